import Foundation
import Galley
import UIKitEnvironment

/// How a string is measured.
public struct NSStringDrawingOptions: OptionSet, Hashable, Sendable {
  public let rawValue: Int

  public init(rawValue: Int) { self.rawValue = rawValue }

  public static let usesLineFragmentOrigin = NSStringDrawingOptions(rawValue: 1 << 0)
  public static let usesFontLeading = NSStringDrawingOptions(rawValue: 1 << 1)
  public static let usesDeviceMetrics = NSStringDrawingOptions(rawValue: 1 << 3)
  public static let truncatesLastVisibleLine = NSStringDrawingOptions(rawValue: 1 << 5)
}

/// Lets measured text shrink, and says how far it did.
public final class NSStringDrawingContext: UIKitObject {
  public var minimumScaleFactor: CGFloat = 0
  public fileprivate(set) var actualScaleFactor: CGFloat = 1
  public fileprivate(set) var totalBounds: CGRect = .zero
}

extension NSAttributedString {
  public func size() -> CGSize {
    boundingRect(with: .zero, options: [.usesLineFragmentOrigin, .usesFontLeading], context: nil).size
  }

  public func boundingRect(with size: CGSize, options: NSStringDrawingOptions = [], context: NSStringDrawingContext?)
    -> CGRect
  {
    let environment: Environment = .current
    let bounds: CGRect? = environment.attempt {
      try measure(in: size, options: options, context: context, environment: environment)
    }
    context?.totalBounds = bounds ?? .zero
    return bounds ?? .zero
  }

  private func measure(
    in size: CGSize, options: NSStringDrawingOptions, context: NSStringDrawingContext?, environment: Environment
  ) throws -> CGRect {
    if options.contains(.usesDeviceMetrics) { throw GalleyError.unsupported("usesDeviceMetrics") }
    func limit(_ side: CGFloat) -> Double? { side > 0 && side <= Limits.extent.upperBound ? side : nil }
    let isOneLine: Bool = !options.contains(.usesLineFragmentOrigin)
    let converter = TextConverter(environment, for: .measuring(usesLeading: options.contains(.usesFontLeading)))
    var text: AttributedText = try converter.text(of: self)
    // UIKit counts the spaces at the end, which Galley lets hang.
    if isOneLine || limit(size.width) == nil {
      for index in text.string.indices.reversed().prefix(while: { text.string[$0] == " " }) {
        text.replaceSubrange(
          index..<text.string.index(after: index),
          with: AttributedText("\u{A0}", attributes: text.attributes(at: index)))
      }
    }
    // An empty string is as tall as one line.
    if text.isEmpty { text = try converter.text(of: NSAttributedString(string: "\u{200B}")) }
    let leastScale = Double(context?.minimumScaleFactor ?? 0)
    let fitting = TextFitting(
      maxLines: isOneLine ? 1 : 0, truncation: options.contains(.truncatesLastVisibleLine) ? .tail : .clip,
      minimumScale: leastScale > 0 ? leastScale : 1)
    let layout: TextLayout = try environment.renderer.prepare(
      isOneLine ? text.wrap(.never) : text, traits: converter.traits
    )
    .layout(width: limit(size.width), height: isOneLine ? nil : limit(size.height), fitting: fitting)
    context?.actualScaleFactor = layout.fontScale
    guard let first = layout.lines.first, let last = layout.lines.last else { return .zero }
    let bottom: Double = last.top + last.height
    let width: Double = layout.lines.map(\.width).max() ?? 0
    // Without a line fragment's origin, the origin is on the baseline.
    return CGRect(
      x: 0, y: isOneLine ? first.baseline - bottom : 0,
      width: min(width.roundedUpToHundredth, limit(size.width) ?? .infinity),
      height: bottom - first.top)
  }
}

extension StringProtocol {
  public func size(withAttributes attributes: [NSAttributedString.Key: Any]? = nil) -> CGSize {
    NSString(string: String(self)).size(withAttributes: attributes)
  }

  public func boundingRect(
    with size: CGSize, options: NSStringDrawingOptions = [], attributes: [NSAttributedString.Key: Any]? = nil,
    context: NSStringDrawingContext?
  ) -> CGRect {
    NSString(string: String(self)).boundingRect(with: size, options: options, attributes: attributes, context: context)
  }
}

extension NSString {
  public func size(withAttributes attributes: [NSAttributedString.Key: Any]? = nil) -> CGSize {
    attributed(attributes).size()
  }

  public func boundingRect(
    with size: CGSize, options: NSStringDrawingOptions = [], attributes: [NSAttributedString.Key: Any]? = nil,
    context: NSStringDrawingContext?
  ) -> CGRect {
    attributed(attributes).boundingRect(with: size, options: options, context: context)
  }

  /// This string with `attributes`. An empty one becomes a zero-width space, since an empty attributed string cannot
  /// keep its font.
  private func attributed(_ attributes: [NSAttributedString.Key: Any]?) -> NSAttributedString {
    NSAttributedString(string: length == 0 ? "\u{200B}" : String(describing: self), attributes: attributes)
  }
}
