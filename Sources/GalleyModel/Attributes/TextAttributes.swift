/// The attributes of a range of text. Nil means the default.
///
/// A paragraph takes its alignment, spacing, indents and breaking from the range in which it starts.
public struct TextAttributes: Hashable, Sendable {
  /// A family or PostScript name. The default is the theme's family.
  public var font: String?
  /// The font size in points, 17 by default. Beside a text style, it scales with the content size.
  public var size: Double?
  /// The font weight.
  public var weight: FontWeight?
  /// Whether the text is italic.
  public var isItalic: Bool?
  /// A style whose size, weight and least line height follow the content size.
  public var textStyle: TextStyle?
  /// The colour of text and icons, `label` by default.
  public var color: Color?
  /// A BCP 47 tag. The default is the locale.
  public var language: String?
  /// The less common attributes, which `Attribute` lists.
  @usableFromInline package var extras = ExtraAttributes()

  /// Creates attributes that are all nil.
  public init() {}

  @inlinable package var hasExtras: Bool { !extras.isEmpty }

  /// A quick test before `==`: it is false for most attributes that differ, at the cost of comparing a few numbers.
  func mayEqual(_ other: TextAttributes) -> Bool { size == other.size && weight == other.weight }

  /// Takes each attribute that is nil from `defaults`. Features and variations are merged tag by tag.
  public mutating func inherit(from defaults: TextAttributes) {
    let own: TextAttributes = self
    font = font ?? defaults.font
    size = size ?? defaults.size
    weight = weight ?? defaults.weight
    isItalic = isItalic ?? defaults.isItalic
    textStyle = textStyle ?? defaults.textStyle
    color = color ?? defaults.color
    language = language ?? defaults.language
    guard defaults.hasExtras else { return }
    extras.inherit(from: defaults.extras)
    // A font and its fallbacks are one list, which is taken whole or not at all.
    if own.font != nil && fallbackFonts != own.fallbackFonts { fallbackFonts = nil }
    // The two ways to give a line height are one choice.
    if own.lineHeight != nil && own.lineHeightPercent == nil { lineHeightPercent = nil }
    if own.lineHeightPercent != nil && own.lineHeight == nil { lineHeight = nil }
    if let theirs = defaults.features, own.features != nil { features?.merge(theirs) { own, _ in own } }
    if let theirs = defaults.variations, own.variations != nil { variations?.merge(theirs) { own, _ in own } }
  }

  /// These attributes for a newline, marker or token that is added beside their text.
  package var forSurroundingText: TextAttributes {
    guard hasExtras else { return self }
    var attributes: TextAttributes = self
    attributes.object = nil
    attributes.accessibilityName = nil
    attributes.link = nil
    attributes.underline = nil
    attributes.strikethrough = nil
    attributes.highlight = nil
    attributes.ruby = nil
    attributes.emphasis = nil
    return attributes
  }
}
