import Foundation
import Galley
import UIKitEnvironment

/// The attributes that choose a font.
public final class UIFontDescriptor: UIKitObject, @unchecked Sendable {
  let wanted: FontDescription

  init(_ wanted: FontDescription) { self.wanted = wanted }

  public override convenience init() { self.init(FontDescription(size: .points(0))) }

  public convenience init(fontAttributes attributes: [AttributeName: Any]) {
    self.init(UIFontDescriptor().addingAttributes(attributes).wanted)
  }

  public convenience init(name fontName: String, size: CGFloat) {
    self.init(fontAttributes: [.name: fontName, .size: size])
  }

  public static func preferredFontDescriptor(withTextStyle style: UIFont.TextStyle) -> UIFontDescriptor {
    preferredFontDescriptor(withTextStyle: style, compatibleWith: nil)
  }

  public static func preferredFontDescriptor(
    withTextStyle style: UIFont.TextStyle, compatibleWith traitCollection: UITraitCollection?
  ) -> UIFontDescriptor {
    UIFontDescriptor(FontDescription(size: .preferred(style).pinned(to: traitCollection), style: style))
  }

  public var pointSize: CGFloat { wanted.size.points(under: Environment.current.traits) }
  public var postscriptName: String { wanted.fontName }

  public var symbolicTraits: SymbolicTraits {
    var traits: SymbolicTraits = wanted.design == .monospaced ? .traitMonoSpace : []
    guard let variant = wanted.face?.variant else { return traits }
    if variant.weight >= 600 { traits.insert(.traitBold) }
    if variant.isItalic { traits.insert(.traitItalic) }
    return traits
  }

  /// The attributes that the descriptor was given. What Core Text has no key for, such as a design, is under a key of
  /// Galley's.
  public var fontAttributes: [AttributeName: Any] {
    var attributes: [AttributeName: Any] = [.whole: wanted, .size: pointSize]
    attributes[.name] = wanted.name
    attributes[.textStyle] = wanted.style?.rawValue
    return attributes
  }

  public func object(forKey attribute: AttributeName) -> Any? {
    switch attribute {
    case .name: wanted.fontName
    case .family: wanted.familyName
    case .face: wanted.faceName
    case .traits:
      [
        TraitKey.symbolic: symbolicTraits.rawValue,
        .weight: NSNumber(value: Double(UIFont.Weight(openType: wanted.face?.variant.weight ?? 400).rawValue)),
      ] as [TraitKey: Any]
    default: fontAttributes[attribute]
    }
  }

  public func addingAttributes(_ attributes: [AttributeName: Any]) -> UIFontDescriptor {
    var reader = DescriptorReader(wanted: (attributes[.whole] as? FontDescription).map(wanted.overridden) ?? wanted)
    reader.read(attributes)
    return UIFontDescriptor(reader.wanted)
  }

  public func withSymbolicTraits(_ symbolicTraits: SymbolicTraits) -> UIFontDescriptor? {
    addingAttributes([.traits: [TraitKey.symbolic: symbolicTraits.rawValue]])
  }

  /// This descriptor in another design, or nil for a font other than the system's, as on iOS.
  public func withDesign(_ design: SystemDesign) -> UIFontDescriptor? {
    wanted.name == nil ? UIFont(wanted).changing { $0.design = design }.fontDescriptor : nil
  }

  public func withSize(_ newPointSize: CGFloat) -> UIFontDescriptor {
    UIFont(wanted).withSize(newPointSize).fontDescriptor
  }
  public func withFamily(_ newFamily: String) -> UIFontDescriptor { addingAttributes([.family: newFamily]) }
  public func withFace(_ newFace: String) -> UIFontDescriptor { addingAttributes([.face: newFace]) }

  public override func isEqual(_ object: Any?) -> Bool { (object as? UIFontDescriptor)?.wanted == wanted }
  public override var hash: Int { wanted.hashValue }
}

extension UIFontDescriptor.AttributeName {
  /// Holds all of a `FontDescription`, so that a descriptor can be made again from its attributes.
  static let whole = Self(rawValue: "GalleyFontDescription")
}
