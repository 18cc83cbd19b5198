import GalleyPlatform

extension AttributeScopes {
  /// Galley's attributes for Foundation's `AttributedString`.
  public var galley: GalleyAttributes.Type { GalleyAttributes.self }

  /// Keys for the properties of `TextAttributes`. Links and languages use Foundation's own keys.
  public struct GalleyAttributes: AttributeScope {
    /// `TextAttributes.font`.
    public let font: FontKey
    /// `TextAttributes.fallbackFonts`.
    public let fallbackFonts: FallbackFontsKey
    /// `TextAttributes.size`.
    public let size: SizeKey
    /// `TextAttributes.weight`.
    public let weight: WeightKey
    /// `TextAttributes.isItalic`.
    public let isItalic: IsItalicKey
    /// `TextAttributes.textStyle`.
    public let textStyle: TextStyleKey
    /// `TextAttributes.color`.
    public let color: ColorKey
    /// `TextAttributes.object`.
    public let object: ObjectKey
    /// `TextAttributes.accessibilityName`.
    public let accessibilityName: AccessibilityNameKey
    /// `TextAttributes.tracking`.
    public let tracking: TrackingKey
    /// `TextAttributes.baselineOffset`.
    public let baselineOffset: BaselineOffsetKey
    /// `TextAttributes.features`.
    public let features: FeaturesKey
    /// `TextAttributes.variations`.
    public let variations: VariationsKey
    /// `TextAttributes.underline`.
    public let underline: UnderlineKey
    /// `TextAttributes.underlineColor`.
    public let underlineColor: UnderlineColorKey
    /// `TextAttributes.strikethrough`.
    public let strikethrough: StrikethroughKey
    /// `TextAttributes.strikethroughColor`.
    public let strikethroughColor: StrikethroughColorKey
    /// `TextAttributes.highlight`.
    public let highlight: HighlightKey
    /// `TextAttributes.highlightRadius`.
    public let highlightRadius: HighlightRadiusKey
    /// `TextAttributes.highlightPadding`.
    public let highlightPadding: HighlightPaddingKey
    /// `TextAttributes.stroke`.
    public let stroke: StrokeKey
    /// `TextAttributes.shadow`.
    public let shadow: ShadowKey
    /// `TextAttributes.alignment`.
    public let alignment: AlignmentKey
    /// `TextAttributes.lineHeight`.
    public let lineHeight: LineHeightKey
    /// `TextAttributes.lineSpacing`.
    public let lineSpacing: LineSpacingKey
    /// `TextAttributes.paragraphSpacing`.
    public let paragraphSpacing: ParagraphSpacingKey
    /// `TextAttributes.spacingBefore`.
    public let spacingBefore: SpacingBeforeKey
    /// `TextAttributes.firstLineIndent`.
    public let firstLineIndent: FirstLineIndentKey
    /// `TextAttributes.indent`.
    public let indent: IndentKey
    /// `TextAttributes.trailingIndent`.
    public let trailingIndent: TrailingIndentKey
    /// `TextAttributes.tabs`.
    public let tabs: TabsKey
    /// `TextAttributes.wrap`.
    public let wrap: WrapKey
    /// `TextAttributes.breaking`.
    public let breaking: BreakingKey
    /// `TextAttributes.hyphenates`.
    public let hyphenates: HyphenatesKey
    /// `TextAttributes.paragraphMaxLines`.
    public let paragraphMaxLines: ParagraphMaxLinesKey
    /// Foundation's own keys, of which Galley reads `link` and `languageIdentifier`.
    public let foundation: FoundationAttributes
  }
}

extension AttributeScopes.GalleyAttributes {
  /// The key of `TextAttributes.font`.
  public enum FontKey: AttributedStringKey, Sendable {
    /// The attribute's type.
    public typealias Value = String
    /// The key's name.
    public static let name: String = "Galley.font"
  }

  /// The key of `TextAttributes.fallbackFonts`.
  public enum FallbackFontsKey: AttributedStringKey, Sendable {
    /// The attribute's type.
    public typealias Value = [String]
    /// The key's name.
    public static let name: String = "Galley.fallbackFonts"
  }

  /// The key of `TextAttributes.size`.
  public enum SizeKey: AttributedStringKey, Sendable {
    /// The attribute's type.
    public typealias Value = Double
    /// The key's name.
    public static let name: String = "Galley.size"
  }

  /// The key of `TextAttributes.weight`.
  public enum WeightKey: AttributedStringKey, Sendable {
    /// The attribute's type.
    public typealias Value = FontWeight
    /// The key's name.
    public static let name: String = "Galley.weight"
  }

  /// The key of `TextAttributes.isItalic`.
  public enum IsItalicKey: AttributedStringKey, Sendable {
    /// The attribute's type.
    public typealias Value = Bool
    /// The key's name.
    public static let name: String = "Galley.isItalic"
  }

  /// The key of `TextAttributes.textStyle`.
  public enum TextStyleKey: AttributedStringKey, Sendable {
    /// The attribute's type.
    public typealias Value = TextStyle
    /// The key's name.
    public static let name: String = "Galley.textStyle"
  }

  /// The key of `TextAttributes.color`.
  public enum ColorKey: AttributedStringKey, Sendable {
    /// The attribute's type.
    public typealias Value = Color
    /// The key's name.
    public static let name: String = "Galley.color"
  }

  /// The key of `TextAttributes.object`.
  public enum ObjectKey: AttributedStringKey, Sendable {
    /// The attribute's type.
    public typealias Value = InlineObject
    /// The key's name.
    public static let name: String = "Galley.object"
  }

  /// The key of `TextAttributes.accessibilityName`.
  public enum AccessibilityNameKey: AttributedStringKey, Sendable {
    /// The attribute's type.
    public typealias Value = String
    /// The key's name.
    public static let name: String = "Galley.accessibilityName"
  }

  /// The key of `TextAttributes.tracking`.
  public enum TrackingKey: AttributedStringKey, Sendable {
    /// The attribute's type.
    public typealias Value = Double
    /// The key's name.
    public static let name: String = "Galley.tracking"
  }

  /// The key of `TextAttributes.baselineOffset`.
  public enum BaselineOffsetKey: AttributedStringKey, Sendable {
    /// The attribute's type.
    public typealias Value = Double
    /// The key's name.
    public static let name: String = "Galley.baselineOffset"
  }

  /// The key of `TextAttributes.features`.
  public enum FeaturesKey: AttributedStringKey, Sendable {
    /// The attribute's type.
    public typealias Value = [String: Int]
    /// The key's name.
    public static let name: String = "Galley.features"
  }

  /// The key of `TextAttributes.variations`.
  public enum VariationsKey: AttributedStringKey, Sendable {
    /// The attribute's type.
    public typealias Value = [String: Double]
    /// The key's name.
    public static let name: String = "Galley.variations"
  }

  /// The key of `TextAttributes.underline`.
  public enum UnderlineKey: AttributedStringKey, Sendable {
    /// The attribute's type.
    public typealias Value = LineStyle
    /// The key's name.
    public static let name: String = "Galley.underline"
  }

  /// The key of `TextAttributes.underlineColor`.
  public enum UnderlineColorKey: AttributedStringKey, Sendable {
    /// The attribute's type.
    public typealias Value = Color
    /// The key's name.
    public static let name: String = "Galley.underlineColor"
  }

  /// The key of `TextAttributes.strikethrough`.
  public enum StrikethroughKey: AttributedStringKey, Sendable {
    /// The attribute's type.
    public typealias Value = LineStyle
    /// The key's name.
    public static let name: String = "Galley.strikethrough"
  }

  /// The key of `TextAttributes.strikethroughColor`.
  public enum StrikethroughColorKey: AttributedStringKey, Sendable {
    /// The attribute's type.
    public typealias Value = Color
    /// The key's name.
    public static let name: String = "Galley.strikethroughColor"
  }

  /// The key of `TextAttributes.highlight`.
  public enum HighlightKey: AttributedStringKey, Sendable {
    /// The attribute's type.
    public typealias Value = Color
    /// The key's name.
    public static let name: String = "Galley.highlight"
  }

  /// The key of `TextAttributes.highlightRadius`.
  public enum HighlightRadiusKey: AttributedStringKey, Sendable {
    /// The attribute's type.
    public typealias Value = Double
    /// The key's name.
    public static let name: String = "Galley.highlightRadius"
  }

  /// The key of `TextAttributes.highlightPadding`.
  public enum HighlightPaddingKey: AttributedStringKey, Sendable {
    /// The attribute's type.
    public typealias Value = Double
    /// The key's name.
    public static let name: String = "Galley.highlightPadding"
  }

  /// The key of `TextAttributes.stroke`.
  public enum StrokeKey: AttributedStringKey, Sendable {
    /// The attribute's type.
    public typealias Value = Stroke
    /// The key's name.
    public static let name: String = "Galley.stroke"
  }

  /// The key of `TextAttributes.shadow`.
  public enum ShadowKey: AttributedStringKey, Sendable {
    /// The attribute's type.
    public typealias Value = Shadow
    /// The key's name.
    public static let name: String = "Galley.shadow"
  }

  /// The key of `TextAttributes.alignment`.
  public enum AlignmentKey: AttributedStringKey, Sendable {
    /// The attribute's type.
    public typealias Value = TextAlignment
    /// The key's name.
    public static let name: String = "Galley.alignment"
  }

  /// The key of `TextAttributes.lineHeight`.
  public enum LineHeightKey: AttributedStringKey, Sendable {
    /// The attribute's type.
    public typealias Value = Double
    /// The key's name.
    public static let name: String = "Galley.lineHeight"
  }

  /// The key of `TextAttributes.lineSpacing`.
  public enum LineSpacingKey: AttributedStringKey, Sendable {
    /// The attribute's type.
    public typealias Value = Double
    /// The key's name.
    public static let name: String = "Galley.lineSpacing"
  }

  /// The key of `TextAttributes.paragraphSpacing`.
  public enum ParagraphSpacingKey: AttributedStringKey, Sendable {
    /// The attribute's type.
    public typealias Value = Double
    /// The key's name.
    public static let name: String = "Galley.paragraphSpacing"
  }

  /// The key of `TextAttributes.spacingBefore`.
  public enum SpacingBeforeKey: AttributedStringKey, Sendable {
    /// The attribute's type.
    public typealias Value = Double
    /// The key's name.
    public static let name: String = "Galley.spacingBefore"
  }

  /// The key of `TextAttributes.firstLineIndent`.
  public enum FirstLineIndentKey: AttributedStringKey, Sendable {
    /// The attribute's type.
    public typealias Value = Double
    /// The key's name.
    public static let name: String = "Galley.firstLineIndent"
  }

  /// The key of `TextAttributes.indent`.
  public enum IndentKey: AttributedStringKey, Sendable {
    /// The attribute's type.
    public typealias Value = Double
    /// The key's name.
    public static let name: String = "Galley.indent"
  }

  /// The key of `TextAttributes.trailingIndent`.
  public enum TrailingIndentKey: AttributedStringKey, Sendable {
    /// The attribute's type.
    public typealias Value = Double
    /// The key's name.
    public static let name: String = "Galley.trailingIndent"
  }

  /// The key of `TextAttributes.tabs`.
  public enum TabsKey: AttributedStringKey, Sendable {
    /// The attribute's type.
    public typealias Value = [TabStop]
    /// The key's name.
    public static let name: String = "Galley.tabs"
  }

  /// The key of `TextAttributes.wrap`.
  public enum WrapKey: AttributedStringKey, Sendable {
    /// The attribute's type.
    public typealias Value = Wrap
    /// The key's name.
    public static let name: String = "Galley.wrap"
  }

  /// The key of `TextAttributes.breaking`.
  public enum BreakingKey: AttributedStringKey, Sendable {
    /// The attribute's type.
    public typealias Value = LineBreaking
    /// The key's name.
    public static let name: String = "Galley.breaking"
  }

  /// The key of `TextAttributes.hyphenates`.
  public enum HyphenatesKey: AttributedStringKey, Sendable {
    /// The attribute's type.
    public typealias Value = Bool
    /// The key's name.
    public static let name: String = "Galley.hyphenates"
  }

  /// The key of `TextAttributes.paragraphMaxLines`.
  public enum ParagraphMaxLinesKey: AttributedStringKey, Sendable {
    /// The attribute's type.
    public typealias Value = Int
    /// The key's name.
    public static let name: String = "Galley.paragraphMaxLines"
  }
}

extension AttributeDynamicLookup {
  /// Lets Galley's attributes be read and set as properties of an `AttributedString`.
  // It is disfavoured so that `font` and `shadow` mean UIKit's attributes in an app that sees both sets.
  @_disfavoredOverload
  public subscript<Key: AttributedStringKey>(dynamicMember keyPath: KeyPath<AttributeScopes.GalleyAttributes, Key>)
    -> Key
  {
    self[Key.self]
  }
}
