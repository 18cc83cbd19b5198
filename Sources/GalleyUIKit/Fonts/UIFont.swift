import Foundation
import Galley
import UIKitEnvironment

/// A font. One that is preferred or scaled follows the variant's content size, as in a label that adjusts its font.
open class UIFont: UIKitObject, @unchecked Sendable {
  public static let labelFontSize: CGFloat = 17
  public static let buttonFontSize: CGFloat = 18
  public static let systemFontSize: CGFloat = 14
  public static let smallSystemFontSize: CGFloat = 12

  let wanted: FontDescription

  init(_ wanted: FontDescription) { self.wanted = wanted }

  public override convenience init() { self.init(FontDescription(size: .points(12))) }

  /// Creates a font by name, and never returns nil. A device has fonts that Galley lacks, so an unknown name is an
  /// error where the font is used.
  public convenience init?(name fontName: String, size fontSize: CGFloat) {
    self.init(descriptor: UIFontDescriptor(name: fontName, size: fontSize), size: 0)
  }

  public convenience init(descriptor: UIFontDescriptor, size pointSize: CGFloat) {
    var wanted: FontDescription = descriptor.wanted
    if pointSize > 0 { wanted.size = .points(pointSize) }
    if wanted.size == .points(0) { wanted.size = .points(12) }
    self.init(wanted)
  }

  public static func systemFont(ofSize fontSize: CGFloat) -> UIFont { systemFont(ofSize: fontSize, weight: .regular) }

  public static func systemFont(ofSize fontSize: CGFloat, weight: Weight) -> UIFont {
    UIFont(FontDescription(size: .points(fontSize), weight: weight.openType))
  }

  public static func systemFont(ofSize fontSize: CGFloat, weight: Weight, width: Width) -> UIFont {
    systemFont(ofSize: fontSize, weight: weight).changing { $0.fault = width == .standard ? nil : .otherWidth }
  }

  /// The system font in semibold, which is what iOS gives for bold.
  public static func boldSystemFont(ofSize fontSize: CGFloat) -> UIFont {
    systemFont(ofSize: fontSize, weight: .semibold)
  }

  public static func italicSystemFont(ofSize fontSize: CGFloat) -> UIFont {
    systemFont(ofSize: fontSize).changing { $0.isItalic = true }
  }

  public static func monospacedDigitSystemFont(ofSize fontSize: CGFloat, weight: Weight) -> UIFont {
    systemFont(ofSize: fontSize, weight: weight).changing { $0.features["tnum"] = 1 }
  }

  public static func monospacedSystemFont(ofSize fontSize: CGFloat, weight: Weight) -> UIFont {
    systemFont(ofSize: fontSize, weight: weight).changing { $0.design = .monospaced }
  }

  public static func preferredFont(forTextStyle style: TextStyle) -> UIFont {
    preferredFont(forTextStyle: style, compatibleWith: nil)
  }

  public static func preferredFont(forTextStyle style: TextStyle, compatibleWith traitCollection: UITraitCollection?)
    -> UIFont
  {
    UIFont(descriptor: .preferredFontDescriptor(withTextStyle: style, compatibleWith: traitCollection), size: 0)
  }

  public static var familyNames: [String] { Environment.current.renderer.fonts.families }

  public func withSize(_ fontSize: CGFloat) -> UIFont { changing { $0.size = .points(fontSize) } }

  public var fontDescriptor: UIFontDescriptor { UIFontDescriptor(wanted) }
  public var pointSize: CGFloat { wanted.size.points(under: Environment.current.traits) }
  public var familyName: String { wanted.familyName }
  public var fontName: String { wanted.fontName }

  public var ascender: CGFloat { scaled { $0.metrics.ascent.value } }
  public var descender: CGFloat { scaled { -$0.metrics.descent.value } }
  public var capHeight: CGFloat { scaled { $0.metrics.capHeight.value } }
  public var xHeight: CGFloat { scaled(\.xHeight) }
  public var lineHeight: CGFloat { ascender - descender }

  public var leading: CGFloat {
    guard let style = wanted.style, wanted.name == nil else { return 0 }
    return max(style.leading(at: pointSize, under: Environment.current.traits) - lineHeight, 0)
  }

  public override func isEqual(_ object: Any?) -> Bool { (object as? UIFont)?.wanted == wanted }
  public override var hash: Int { wanted.hashValue }

  func changing(_ change: (inout FontDescription) -> Void) -> UIFont {
    var changed: FontDescription = wanted
    change(&changed)
    return UIFont(changed)
  }

  private func scaled(_ ems: (FontInstance) -> Double) -> CGFloat { (wanted.face.map(ems) ?? 0) * pointSize }
}

/// Scales fonts and lengths as one of the text styles scales.
public final class UIFontMetrics: UIKitObject, @unchecked Sendable {
  public static let `default` = UIFontMetrics(forTextStyle: .body)

  private let style: UIFont.TextStyle

  public init(forTextStyle textStyle: UIFont.TextStyle) { style = textStyle }

  public func scaledFont(for font: UIFont) -> UIFont { scaledFont(for: font, compatibleWith: nil) }

  public func scaledFont(for font: UIFont, maximumPointSize: CGFloat) -> UIFont {
    scaledFont(for: font, maximumPointSize: maximumPointSize, compatibleWith: nil)
  }

  public func scaledFont(for font: UIFont, compatibleWith traitCollection: UITraitCollection?) -> UIFont {
    scaledFont(for: font, maximumPointSize: 0, compatibleWith: traitCollection)
  }

  public func scaledFont(
    for font: UIFont, maximumPointSize: CGFloat, compatibleWith traitCollection: UITraitCollection?
  )
    -> UIFont
  {
    let size: FontDescription.Size = .scaled(
      font.pointSize, like: style, most: maximumPointSize > 0 ? maximumPointSize : .infinity)
    return font.changing { $0.size = size.pinned(to: traitCollection) }
  }

  public func scaledValue(for value: CGFloat) -> CGFloat { scaledValue(for: value, compatibleWith: nil) }

  /// `value` scaled for the content size, to the nearest pixel.
  public func scaledValue(for value: CGFloat, compatibleWith traitCollection: UITraitCollection?) -> CGFloat {
    let current: Traits = Environment.current.traits
    let scaled: CGFloat = value * style.scale(under: traitCollection?.applied(to: current) ?? current)
    return (scaled * UITraitCollection.phoneScale).rounded() / UITraitCollection.phoneScale
  }
}
