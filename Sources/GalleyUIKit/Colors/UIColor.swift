import Foundation
import Galley
import UIKitEnvironment

/// A colour. One that is dynamic, named or the system's takes its value when it is drawn, so it can be kept in a
/// constant.
open class UIColor: UIKitObject, @unchecked Sendable {
  private enum Source {
    case fixed(ColorComponents)
    case semantic(Color)
    case named(String)
    case dynamic((UITraitCollection) -> UIColor)
  }

  private let source: Source
  /// The alpha that `withAlphaComponent(_:)` has put in the place of the source's own.
  private let alpha: CGFloat?

  private init(_ source: Source, alpha: CGFloat? = nil) {
    self.source = source
    self.alpha = alpha
  }

  convenience init(semantic color: Color) { self.init(.semantic(color)) }

  public override convenience init() { self.init(white: 0, alpha: 0) }

  public init(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
    source = .fixed(ColorComponents(red: red, green: green, blue: blue, alpha: alpha))
    self.alpha = nil
  }

  public init(white: CGFloat, alpha: CGFloat) {
    source = .fixed(ColorComponents(white: white, alpha: alpha))
    self.alpha = nil
  }

  public convenience init(hue: CGFloat, saturation: CGFloat, brightness: CGFloat, alpha: CGFloat) {
    self.init(.fixed(ColorComponents(hue: hue, saturation: saturation, brightness: brightness, alpha: alpha)))
  }

  public convenience init(displayP3Red red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
    let channels: [Double] = SRGB.channels(ofDisplayP3: [red, green, blue].map { min(max($0, 0), 1) }.map(Double.init))
    self.init(red: channels[0], green: channels[1], blue: channels[2], alpha: alpha)
  }

  public convenience init(cgColor: CGColor) { self.init(.fixed(cgColor.values)) }

  public convenience init(dynamicProvider: @escaping (UITraitCollection) -> UIColor) {
    self.init(.dynamic(dynamicProvider))
  }

  public convenience init?(named name: String) { self.init(named: name, in: nil, compatibleWith: nil) }

  public convenience init?(named name: String, in bundle: Bundle?, compatibleWith traitCollection: UITraitCollection?) {
    if let assets = Environment.forResources.traits.assets, assets.colors[name] == nil { return nil }
    self.init(.named(name))
  }

  public convenience init(resource: ColorResource) { self.init(.named(resource.name)) }

  public required convenience init(_colorLiteralRed red: Float, green: Float, blue: Float, alpha: Float) {
    self.init(red: CGFloat(red), green: CGFloat(green), blue: CGFloat(blue), alpha: CGFloat(alpha))
  }

  public var cgColor: CGColor { CGColor(values: current) }

  public func withAlphaComponent(_ alpha: CGFloat) -> UIColor {
    guard case .fixed(let components) = source else { return UIColor(source, alpha: alpha) }
    return UIColor(.fixed(components.with(alpha: alpha)))
  }

  public func resolvedColor(with traitCollection: UITraitCollection) -> UIColor {
    var resolved: UIColor = self
    traitCollection.performAsCurrent { resolved = UIColor(.fixed(current)) }
    return resolved
  }

  @discardableResult
  public func getRed(
    _ red: UnsafeMutablePointer<CGFloat>?, green: UnsafeMutablePointer<CGFloat>?, blue: UnsafeMutablePointer<CGFloat>?,
    alpha: UnsafeMutablePointer<CGFloat>?
  ) -> Bool {
    let own: ColorComponents = current
    return UIColor.write([own.red, own.green, own.blue, own.alpha], to: [red, green, blue, alpha])
  }

  @discardableResult
  public func getWhite(_ white: UnsafeMutablePointer<CGFloat>?, alpha: UnsafeMutablePointer<CGFloat>?) -> Bool {
    let own: ColorComponents = current
    return UIColor.write([own.white, own.alpha], to: [white, alpha])
  }

  @discardableResult
  public func getHue(
    _ hue: UnsafeMutablePointer<CGFloat>?, saturation: UnsafeMutablePointer<CGFloat>?,
    brightness: UnsafeMutablePointer<CGFloat>?, alpha: UnsafeMutablePointer<CGFloat>?
  ) -> Bool {
    let own: ColorComponents = current
    return UIColor.write(
      [own.hue, own.saturation, own.brightness, own.alpha], to: [hue, saturation, brightness, alpha])
  }

  open override func isEqual(_ object: Any?) -> Bool {
    guard let other = object as? UIColor, alpha == other.alpha else { return false }
    return switch (source, other.source) {
    case (.fixed(let a), .fixed(let b)): a == b
    case (.semantic(let a), .semantic(let b)): a == b
    case (.named(let a), .named(let b)): a == b
    default: self === other
    }
  }

  open override var hash: Int { if case .fixed(let components) = source { components.hashValue } else { 0 } }

  func color(in environment: Environment) throws -> Color { Color(try components(in: environment).rgba) }

  private var current: ColorComponents {
    let environment: Environment = .current
    return environment.attempt { try components(in: environment) } ?? ColorComponents(white: 0, alpha: 0)
  }

  private func components(in environment: Environment, depth: Int = 0) throws -> ColorComponents {
    guard depth < Limits.nesting else {
      throw GalleyError(.invalidValue, key: "UIColor", "dynamic colours refer to each other in a circle")
    }
    let traits: Traits = environment.traits
    let own: ColorComponents =
      switch source {
      case .fixed(let components): components
      case .semantic(let color): ColorComponents(try color.resolved(for: traits))
      case .named(let name): ColorComponents(try environment.assets(for: name).color(named: name).resolved(for: traits))
      case .dynamic(let provider): try provider(UITraitCollection(traits)).components(in: environment, depth: depth + 1)
      }
    return alpha.map(own.with) ?? own
  }

  private static func write(_ values: [CGFloat], to places: [UnsafeMutablePointer<CGFloat>?]) -> Bool {
    for (value, place) in zip(values, places) { place?.pointee = value }
    return true
  }
}

extension UIColor: _ExpressibleByColorLiteral {}

/// The type of `#colorLiteral`.
public typealias _ColorLiteralType = UIColor
