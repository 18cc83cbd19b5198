import Foundation
import Galley

extension AttributeScopes {
  /// UIKit's attributes for `AttributedString`.
  public var uiKit: UIKitAttributes.Type { UIKitAttributes.self }

  /// The keys by which an `AttributedString` takes UIKit's fonts, colours and styles.
  public struct UIKitAttributes: AttributeScope {
    public let font: FontAttribute
    public let paragraphStyle: ParagraphStyleAttribute
    public let foregroundColor: ForegroundColorAttribute
    public let backgroundColor: BackgroundColorAttribute
    public let ligature: LigatureAttribute
    public let kern: KernAttribute
    public let tracking: TrackingAttribute
    public let baselineOffset: BaselineOffsetAttribute
    public let strikethroughStyle: StrikethroughStyleAttribute
    public let strikethroughColor: StrikethroughColorAttribute
    public let underlineStyle: UnderlineStyleAttribute
    public let underlineColor: UnderlineColorAttribute
    public let strokeColor: StrokeColorAttribute
    public let strokeWidth: StrokeWidthAttribute
    public let shadow: ShadowAttribute
    /// On a device this is one of Foundation's own, which Foundation on Linux lacks.
    public let inlinePresentationIntent: InlinePresentationIntentAttribute
    public let foundation: FoundationAttributes
  }
}

// Each key has the name of its `NSAttributedString.Key`.
extension AttributeScopes.UIKitAttributes {
  public enum FontAttribute: AttributedStringKey, Sendable {
    public typealias Value = UIFont
    public static let name: String = NSAttributedString.Key.font.rawValue
  }

  public enum ParagraphStyleAttribute: AttributedStringKey, Sendable {
    public typealias Value = NSParagraphStyle
    public static let name: String = NSAttributedString.Key.paragraphStyle.rawValue
  }

  public enum ForegroundColorAttribute: AttributedStringKey, Sendable {
    public typealias Value = UIColor
    public static let name: String = NSAttributedString.Key.foregroundColor.rawValue
  }

  public enum BackgroundColorAttribute: AttributedStringKey, Sendable {
    public typealias Value = UIColor
    public static let name: String = NSAttributedString.Key.backgroundColor.rawValue
  }

  public enum LigatureAttribute: AttributedStringKey, Sendable {
    public typealias Value = Int
    public static let name: String = NSAttributedString.Key.ligature.rawValue
  }

  public enum KernAttribute: AttributedStringKey, Sendable {
    public typealias Value = CGFloat
    public static let name: String = NSAttributedString.Key.kern.rawValue
  }

  public enum StrikethroughStyleAttribute: AttributedStringKey, Sendable {
    public typealias Value = NSUnderlineStyle
    public static let name: String = NSAttributedString.Key.strikethroughStyle.rawValue
  }

  public enum StrikethroughColorAttribute: AttributedStringKey, Sendable {
    public typealias Value = UIColor
    public static let name: String = NSAttributedString.Key.strikethroughColor.rawValue
  }

  public enum UnderlineStyleAttribute: AttributedStringKey, Sendable {
    public typealias Value = NSUnderlineStyle
    public static let name: String = NSAttributedString.Key.underlineStyle.rawValue
  }

  public enum UnderlineColorAttribute: AttributedStringKey, Sendable {
    public typealias Value = UIColor
    public static let name: String = NSAttributedString.Key.underlineColor.rawValue
  }

  public enum StrokeColorAttribute: AttributedStringKey, Sendable {
    public typealias Value = UIColor
    public static let name: String = NSAttributedString.Key.strokeColor.rawValue
  }

  public enum StrokeWidthAttribute: AttributedStringKey, Sendable {
    public typealias Value = CGFloat
    public static let name: String = NSAttributedString.Key.strokeWidth.rawValue
  }

  public enum ShadowAttribute: AttributedStringKey, Sendable {
    public typealias Value = NSShadow
    public static let name: String = NSAttributedString.Key.shadow.rawValue
  }

  public enum InlinePresentationIntentAttribute: AttributedStringKey, Sendable {
    public typealias Value = InlinePresentationIntent
    public static let name: String = NSAttributedString.Key.inlinePresentationIntent.rawValue
  }

  // These two are Galley's own keys. Both scopes take a number for them, so the compiler could pick either.
  public typealias TrackingAttribute = AttributeScopes.GalleyAttributes.TrackingKey
  public typealias BaselineOffsetAttribute = AttributeScopes.GalleyAttributes.BaselineOffsetKey
}

extension AttributeDynamicLookup {
  /// Lets UIKit's attributes be read and set as properties of an `AttributedString`.
  public subscript<Key: AttributedStringKey>(dynamicMember keyPath: KeyPath<AttributeScopes.UIKitAttributes, Key>)
    -> Key
  {
    self[Key.self]
  }
}

/// Emphasis that names no font. A label applies it to the font that the text has.
public struct InlinePresentationIntent: OptionSet, Hashable, Sendable {
  public let rawValue: UInt

  public init(rawValue: UInt) { self.rawValue = rawValue }

  public static let emphasized = Self(rawValue: 1 << 0)
  public static let stronglyEmphasized = Self(rawValue: 1 << 1)
  public static let code = Self(rawValue: 1 << 2)
  public static let strikethrough = Self(rawValue: 1 << 5)
  public static let softBreak = Self(rawValue: 1 << 6)
  public static let lineBreak = Self(rawValue: 1 << 7)
  public static let inlineHTML = Self(rawValue: 1 << 8)
  public static let blockHTML = Self(rawValue: 1 << 9)

  /// `font` with this emphasis.
  func applied(to font: UIFont) -> UIFont {
    font.changing { wanted in
      if contains(.emphasized) { wanted.isItalic = true }
      if contains(.stronglyEmphasized) { wanted.weight = max(wanted.weight ?? 0, wanted.boldWeight) }
      if contains(.code) { (wanted.name, wanted.design) = (nil, .monospaced) }
    }
  }
}
