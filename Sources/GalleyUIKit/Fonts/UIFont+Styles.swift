import Foundation
import Galley

extension UIFont {
  /// A weight, from -1 to 1.
  public struct Weight: RawRepresentable, Hashable, Comparable, Sendable {
    public let rawValue: CGFloat

    public init(rawValue: CGFloat) { self.rawValue = rawValue }
    public init(_ rawValue: CGFloat) { self.rawValue = rawValue }

    public static let ultraLight = Weight(-0.8)
    public static let thin = Weight(-0.6)
    public static let light = Weight(-0.4)
    public static let regular = Weight(0)
    public static let medium = Weight(0.23)
    public static let semibold = Weight(0.3)
    public static let bold = Weight(0.4)
    public static let heavy = Weight(0.56)
    public static let black = Weight(0.62)

    public static func < (a: Weight, b: Weight) -> Bool { a.rawValue < b.rawValue }

    /// The named weights, which stand for OpenType's 100 to 900.
    private static let named: [Weight] = [ultraLight, thin, light, regular, medium, semibold, bold, heavy, black]

    /// Creates the named weight that is nearest to an OpenType weight from 1 to 1000.
    init(openType weight: Double) { self = Weight.named[Int(min(max(weight / 100, 1), 9).rounded()) - 1] }

    /// The OpenType weight of the nearest named weight, which is the face that iOS takes.
    var openType: Double {
      let distances: [CGFloat] = Weight.named.map { abs($0.rawValue - rawValue) }
      return Double(100 + 100 * (distances.min().flatMap(distances.firstIndex) ?? 3))
    }
  }

  /// A width of the system font. Only the standard one can be drawn.
  public struct Width: RawRepresentable, Hashable, Sendable {
    public let rawValue: CGFloat

    public init(rawValue: CGFloat) { self.rawValue = rawValue }
    public init(_ rawValue: CGFloat) { self.rawValue = rawValue }

    public static let compressed = Width(-0.3)
    public static let condensed = Width(-0.2)
    public static let standard = Width(0)
    public static let expanded = Width(0.2)
  }

  /// A style of Dynamic Type.
  public struct TextStyle: RawRepresentable, Hashable, Sendable {
    public let rawValue: String

    public init(rawValue: String) { self.rawValue = rawValue }

    public static let extraLargeTitle = TextStyle(rawValue: "UICTFontTextStyleExtraLargeTitle")
    public static let extraLargeTitle2 = TextStyle(rawValue: "UICTFontTextStyleExtraLargeTitle2")
    public static let largeTitle = TextStyle(rawValue: "UICTFontTextStyleTitle0")
    public static let title1 = TextStyle(rawValue: "UICTFontTextStyleTitle1")
    public static let title2 = TextStyle(rawValue: "UICTFontTextStyleTitle2")
    public static let title3 = TextStyle(rawValue: "UICTFontTextStyleTitle3")
    public static let headline = TextStyle(rawValue: "UICTFontTextStyleHeadline")
    public static let subheadline = TextStyle(rawValue: "UICTFontTextStyleSubhead")
    public static let body = TextStyle(rawValue: "UICTFontTextStyleBody")
    public static let callout = TextStyle(rawValue: "UICTFontTextStyleCallout")
    public static let footnote = TextStyle(rawValue: "UICTFontTextStyleFootnote")
    public static let caption1 = TextStyle(rawValue: "UICTFontTextStyleCaption1")
    public static let caption2 = TextStyle(rawValue: "UICTFontTextStyleCaption2")

    /// Galley's text style for each of UIKit's. The two extra large titles scale like the titles nearest to them.
    private static let counterparts: [TextStyle: GalleyText.TextStyle] = [
      extraLargeTitle: .largeTitle, extraLargeTitle2: .title1, largeTitle: .largeTitle, title1: .title1,
      title2: .title2, title3: .title3, headline: .headline, subheadline: .subheadline, body: .body, callout: .callout,
      footnote: .footnote, caption1: .caption1, caption2: .caption2,
    ]

    private var counterpart: GalleyText.TextStyle { TextStyle.counterparts[self] ?? .body }

    /// The style's weight where that differs from its counterpart's, and otherwise nil.
    var extraWeight: Double? { self == .extraLargeTitle || self == .extraLargeTitle2 ? 700 : nil }

    func checked() throws -> GalleyText.TextStyle {
      guard let style = TextStyle.counterparts[self] else {
        throw GalleyError.unknown("text style", rawValue, key: nil, known: TextStyle.counterparts.keys.map(\.rawValue))
      }
      return style
    }

    func size(under traits: Traits) -> CGFloat {
      traits.theme.metrics(of: counterpart, at: traits.contentSize).size + (self == .extraLargeTitle ? 2 : 0)
    }

    /// The distance between baselines at a font size of `points`.
    func leading(at points: CGFloat, under traits: Traits) -> CGFloat {
      let metrics: GalleyText.TextStyle.Metrics = traits.theme.metrics(of: counterpart, at: traits.contentSize)
      return metrics.leading * points / metrics.size
    }

    /// The factor by which `UIFontMetrics` scales for this style. It follows the style's leading, and not its size.
    func scale(under traits: Traits) -> CGFloat {
      Theme().metrics(of: counterpart, at: traits.contentSize).leading / Theme().metrics(of: counterpart).leading
    }
  }
}
