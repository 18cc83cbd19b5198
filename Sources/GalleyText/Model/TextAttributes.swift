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
  /// The less common attributes are stored apart, so that text without them is small and quick to copy.
  private var storage: Storage = .empty

  private enum Storage: Hashable, Sendable {
    case empty
    indirect case some(Extras)
  }

  struct Extras: Hashable, Sendable {
    var object: InlineObject?
    var accessibilityName: String?
    var fallbackFonts: [String]?
    var tracking: Double?
    var baselineOffset: Double?
    var features: [String: Int]?
    var variations: [String: Double]?
    var underline: LineStyle?
    var underlineColor: Color?
    var strikethrough: LineStyle?
    var strikethroughColor: Color?
    var highlight: Color?
    var highlightRadius: Double?
    var highlightPadding: Double?
    var stroke: Stroke?
    var shadow: Shadow?
    var link: String?
    var alignment: TextAlignment?
    var lineHeight: Double?
    var lineSpacing: Double?
    var paragraphSpacing: Double?
    var spacingBefore: Double?
    var firstLineIndent: Double?
    var indent: Double?
    var trailingIndent: Double?
    var tabs: [TabStop]?
    var wrap: Wrap?
    var breaking: LineBreaking?
    var hyphenates: Bool?
    var paragraphMaxLines: Int?
    var listIndent: ListIndent?
  }

  /// Creates attributes that are all nil.
  public init() {}

  var hasExtras: Bool { if case .some = storage { true } else { false } }

  var extras: Extras {
    get { if case .some(let extras) = storage { extras } else { Extras() } }
    set { storage = newValue == Extras() ? .empty : .some(newValue) }
  }

  /// Reads one of the extras without copying the others.
  @inline(__always)
  func extra<Value>(_ read: (Extras) -> Value?) -> Value? {
    if case .some(let extras) = storage { read(extras) } else { nil }
  }

  /// Takes each attribute that is nil from `defaults`. Features and variations are merged tag by tag.
  public mutating func inherit(from defaults: TextAttributes) {
    // A font and its fallbacks are one list, which is taken whole or not at all.
    let fallbacks: [String]? = fallbackFonts ?? (font == nil ? defaults.fallbackFonts : nil)
    font = font ?? defaults.font
    size = size ?? defaults.size
    weight = weight ?? defaults.weight
    isItalic = isItalic ?? defaults.isItalic
    textStyle = textStyle ?? defaults.textStyle
    color = color ?? defaults.color
    language = language ?? defaults.language
    guard defaults.hasExtras else { return }
    if hasExtras { extras.inherit(from: defaults.extras) } else { storage = defaults.storage }
    if fallbackFonts != fallbacks { fallbackFonts = fallbacks }
  }

  /// These attributes for a newline, marker or token that is added beside their text.
  package var forSurroundingText: TextAttributes {
    guard hasExtras else { return self }
    var attributes: TextAttributes = self
    (attributes.object, attributes.accessibilityName, attributes.link) = (nil, nil, nil)
    (attributes.underline, attributes.strikethrough, attributes.highlight) = (nil, nil, nil)
    return attributes
  }
}

extension TextAttributes.Extras {
  fileprivate mutating func inherit(from defaults: Self) {
    object = object ?? defaults.object
    accessibilityName = accessibilityName ?? defaults.accessibilityName
    tracking = tracking ?? defaults.tracking
    baselineOffset = baselineOffset ?? defaults.baselineOffset
    features = features?.merging(defaults.features ?? [:]) { own, _ in own } ?? defaults.features
    variations = variations?.merging(defaults.variations ?? [:]) { own, _ in own } ?? defaults.variations
    underline = underline ?? defaults.underline
    underlineColor = underlineColor ?? defaults.underlineColor
    strikethrough = strikethrough ?? defaults.strikethrough
    strikethroughColor = strikethroughColor ?? defaults.strikethroughColor
    highlight = highlight ?? defaults.highlight
    highlightRadius = highlightRadius ?? defaults.highlightRadius
    highlightPadding = highlightPadding ?? defaults.highlightPadding
    stroke = stroke ?? defaults.stroke
    shadow = shadow ?? defaults.shadow
    link = link ?? defaults.link
    alignment = alignment ?? defaults.alignment
    lineHeight = lineHeight ?? defaults.lineHeight
    lineSpacing = lineSpacing ?? defaults.lineSpacing
    paragraphSpacing = paragraphSpacing ?? defaults.paragraphSpacing
    spacingBefore = spacingBefore ?? defaults.spacingBefore
    firstLineIndent = firstLineIndent ?? defaults.firstLineIndent
    indent = indent ?? defaults.indent
    trailingIndent = trailingIndent ?? defaults.trailingIndent
    tabs = tabs ?? defaults.tabs
    wrap = wrap ?? defaults.wrap
    breaking = breaking ?? defaults.breaking
    hyphenates = hyphenates ?? defaults.hyphenates
    paragraphMaxLines = paragraphMaxLines ?? defaults.paragraphMaxLines
    listIndent = listIndent ?? defaults.listIndent
  }
}
