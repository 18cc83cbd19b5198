/// Every attribute of text. To add one, give it a case, a definition and a property, all in this file.
///
/// Storage and inheritance follow from the case. Documents, their schema and Foundation's strings follow from the
/// definition.
package enum Attribute: UInt8, CaseIterable, Sendable {
  case font, size, weight, isItalic, textStyle, color, language
  case link, highlight, highlightRadius, highlightPadding, highlightTakesRoom, underline, underlineColor, strikethrough,
    strikethroughColor,
    stroke, shadow
  case tracking, baselineOffset, features, variations, palette, accessibilityName, mirrors
  case alignment, lineHeight, lineSpacing, paragraphSpacing, spacingBefore, firstLineIndent, indent, trailingIndent,
    tabs, wrap, breaking, hyphenates, paragraphMaxLines, keepsPhrases
  case fallbackFonts, object, blockPath, lineHeightPercent, lineHeightRule, relativeStyle
  /// Each case from here on makes its text go through the `Typographer`.
  case writingMode, orientation, uprightDigits
  case ruby, rubySide, rubyOverhangs, emphasis, emphasisSide, punctuation, hangsPunctuation, scriptGap
  case dropCap, linkDetection, unbrokenGroup

  package var definition: any AttributeDefinition {
    switch self {
    case .font: Definition(\.fontList, key: "font", "A family or PostScript name, or a list of them to try in order.")
    case .size: Definition(\.size, key: "size", in: Limits.fontSize, "The font size in points.")
    case .weight: Definition(\.weight, key: "weight", "400 is regular and 700 bold.")
    case .isItalic: Definition(\.isItalic, key: "italic", "Whether the text is italic.")
    case .textStyle: Definition(\.textStyle, key: "textStyle", "A style that follows contentSize.")
    case .color: Definition(\.color, key: "color", "The colour of text and icons.")
    case .language: Definition(\.language, key: "language", "A BCP 47 tag.")
    case .link: Definition(\.link, key: "link", "A URL.")
    case .highlight: Definition(\.highlight, key: "highlight", "The colour of a box behind the text.")
    case .highlightRadius:
      Definition(\.highlightRadius, key: "highlightRadius", in: Limits.extent, "The radius of the highlight's corners.")
    case .highlightPadding:
      Definition(
        \.highlightPadding, key: "highlightPadding", in: Limits.length, "How far the highlight reaches beyond the text."
      )
    case .highlightTakesRoom:
      Definition(
        \.highlightTakesRoom, key: "highlightTakesRoom", "Makes the highlight's padding push its neighbours aside.")
    case .underline: Definition(\.underline, key: "underline", "A line under the text.")
    case .underlineColor: Definition(\.underlineColor, key: "underlineColor", "The underline's colour.")
    case .strikethrough: Definition(\.strikethrough, key: "strikethrough", "A line through the text.")
    case .strikethroughColor: Definition(\.strikethroughColor, key: "strikethroughColor", "The strikethrough's colour.")
    case .stroke: Definition(\.stroke, key: "stroke", "An outline around the letters.")
    case .shadow: Definition(\.shadow, key: "shadow", "A shadow behind the letters.")
    case .tracking: Definition(\.tracking, key: "tracking", in: Limits.length, "Points after each letter.")
    case .baselineOffset:
      Definition(\.baselineOffset, key: "baselineOffset", in: Limits.length, "Points by which the text is raised.")
    case .features: Definition(\.features, key: "features", "OpenType features by tag, such as {\"tnum\": 1}.")
    case .variations:
      Definition(\.variations, key: "variations", "Axes of a variable font by tag, such as {\"wght\": 650}.")
    case .accessibilityName:
      Definition(\.accessibilityName, key: "alt", "What a screen reader calls an icon or an image.")
    case .palette: Definition(\.palette, key: "palette", "Which of a colour font's palettes to use, from 0.")
    case .mirrors: Definition(\.mirrors, key: "mirrors", "Mirrors icons in a right-to-left paragraph.")
    case .alignment: Definition(\.alignment, key: "alignment", "Where a paragraph's lines stand.")
    case .lineHeight:
      Definition(
        \.lineHeight, key: "lineHeight", in: Limits.extent,
        "An exact pitch for lines: points, or a share of the size such as \"140%\".")
    case .lineSpacing: Definition(\.lineSpacing, key: "lineSpacing", in: Limits.length, "Space between lines.")
    case .paragraphSpacing:
      Definition(\.paragraphSpacing, key: "paragraphSpacing", in: Limits.length, "Space after a paragraph.")
    case .spacingBefore:
      Definition(\.spacingBefore, key: "spacingBefore", in: Limits.length, "Space before a paragraph.")
    case .firstLineIndent:
      Definition(\.firstLineIndent, key: "firstLineIndent", in: Limits.length, "The indent of the first line.")
    case .indent: Definition(\.indent, key: "indent", in: Limits.length, "The indent of the other lines.")
    case .trailingIndent:
      Definition(\.trailingIndent, key: "trailingIndent", in: Limits.length, "The indent where lines end.")
    case .tabs: Definition(\.tabs, key: "tabs", "Tab stops, in points from the inset.")
    case .wrap: Definition(\.wrap, key: "wrap", "Where lines may break.")
    case .breaking: Definition(\.breaking, key: "breaking", "How a paragraph chooses its breaks.")
    case .hyphenates: Definition(\.hyphenates, key: "hyphenate", "Hyphenates words by their language.")
    case .paragraphMaxLines:
      Definition(\.paragraphMaxLines, key: "paragraphMaxLines", "Truncates the paragraph; 0 for no limit.")
    case .keepsPhrases: Definition(\.keepsPhrases, key: "keepPhrases", "Breaks Japanese only between phrases.")
    case .fallbackFonts: Definition(\.fallbackFonts)
    case .object: Definition(\.object)
    case .blockPath: Definition(\.blockPath)
    case .lineHeightPercent: Definition(\.lineHeightPercent, in: Limits.lineHeightPercent)
    case .lineHeightRule: Definition(\.lineHeightRule)
    case .relativeStyle: Definition(\.relativeStyle)
    case .unbrokenGroup: Definition(\.unbrokenGroup)
    case .writingMode: Definition(\.writingMode, key: "writingMode", "How lines lie on the page.")
    case .orientation: Definition(\.orientation, key: "orientation", "How characters stand in vertical text.")
    case .uprightDigits:
      Definition(
        \.uprightDigits, key: "uprightDigits", in: Limits.uprightDigits,
        "The most digits in one square of vertical text.")
    case .dropCap:
      Definition(\.dropCap, key: "dropCap", in: Limits.dropCap, "How many lines a paragraph's first letter is tall.")
    case .linkDetection:
      Definition(\.linkDetection, key: "detectLinks", "Makes links of URLs, e-mail addresses, @mentions and #tags.")
    case .ruby: Definition(\.ruby)
    case .rubySide: Definition(\.rubySide, key: "rubySide", "The side of the line that ruby is on.")
    case .rubyOverhangs:
      Definition(\.rubyOverhangs, key: "rubyOverhang", "Lets long ruby reach over the kana beside its base.")
    case .emphasis: Definition(\.emphasis, key: "emphasis", "A mark beside each letter.")
    case .emphasisSide: Definition(\.emphasisSide, key: "emphasisSide", "The side of the line that those marks are on.")
    case .punctuation:
      Definition(\.punctuation, key: "punctuation", "What becomes of the blank half of full-width punctuation.")
    case .hangsPunctuation:
      Definition(
        \.hangsPunctuation, key: "hangPunctuation", "Lets a comma or a full stop stand past the end of a line.")
    case .scriptGap:
      Definition(\.scriptGap, key: "scriptGap", in: 0...1, "Ems between Han or kana and other letters or digits.")
    }
  }
}

/// The attributes that are lengths of a run. Text is shaped apart where they differ, and they shrink with it.
@usableFromInline
package struct RunLengths<Value: Equatable & Sendable & BitwiseCopyable>: Equatable, Sendable, BitwiseCopyable {
  @usableFromInline package var tracking, baselineOffset: Value

  @inlinable
  init(tracking: Value, baselineOffset: Value) {
    self.tracking = tracking
    self.baselineOffset = baselineOffset
  }

  @inline(__always)
  @inlinable package func map<Other>(_ transform: (Value) -> Other) -> RunLengths<Other> {
    RunLengths<Other>(tracking: transform(tracking), baselineOffset: transform(baselineOffset))
  }
}

extension RunLengths<Double> {
  @inline(__always)
  package init(_ attributes: TextAttributes) {
    self.init(tracking: attributes.tracking ?? 0, baselineOffset: attributes.baselineOffset ?? 0)
  }

  package static var zero: RunLengths { RunLengths(TextAttributes()) }
}

extension TextAttributes {
  /// What each U+FFFC in the range stands for.
  public var object: InlineObject? {
    get { extras[.object] }
    set { extras[.object] = newValue }
  }

  /// What an icon or a picture is called in the accessibility label.
  public var accessibilityName: String? {
    get { extras[.accessibilityName] }
    set { extras[.accessibilityName] = newValue }
  }

  /// Whether icons are mirrored in a right-to-left paragraph, as an arrow that points onwards should be.
  public var mirrors: Bool? {
    get { extras[.mirrors] }
    set { extras[.mirrors] = newValue }
  }

  /// Which of a colour font's palettes to use, from 0. A font that lacks it uses its first.
  public var palette: Int? {
    get { extras[.palette] }
    set { extras[.palette] = newValue }
  }

  /// The fonts to try after `font`, in order, before any other fallback.
  public var fallbackFonts: [String]? {
    get { extras[.fallbackFonts] }
    set { extras[.fallbackFonts] = newValue }
  }

  /// Space between letters, in points. Letters that join, as in Arabic, get none.
  public var tracking: Double? {
    get { extras[.tracking] }
    set { extras[.tracking] = newValue }
  }

  /// Points by which the text is raised.
  public var baselineOffset: Double? {
    get { extras[.baselineOffset] }
    set { extras[.baselineOffset] = newValue }
  }

  /// OpenType features by tag.
  public var features: [String: Int]? {
    get { extras[.features] }
    set { extras[.features] = newValue }
  }

  /// The axes of a variable font by tag.
  public var variations: [String: Double]? {
    get { extras[.variations] }
    set { extras[.variations] = newValue }
  }

  /// A line under the text.
  public var underline: LineStyle? {
    get { extras[.underline] }
    set { extras[.underline] = newValue }
  }

  /// The underline's colour, by default the text's.
  public var underlineColor: Color? {
    get { extras[.underlineColor] }
    set { extras[.underlineColor] = newValue }
  }

  /// A line through the text.
  public var strikethrough: LineStyle? {
    get { extras[.strikethrough] }
    set { extras[.strikethrough] = newValue }
  }

  /// The strikethrough's colour, by default the text's.
  public var strikethroughColor: Color? {
    get { extras[.strikethroughColor] }
    set { extras[.strikethroughColor] = newValue }
  }

  /// The colour of a box behind the text.
  public var highlight: Color? {
    get { extras[.highlight] }
    set { extras[.highlight] = newValue }
  }

  /// The radius of the highlight's corners.
  public var highlightRadius: Double? {
    get { extras[.highlightRadius] }
    set { extras[.highlightRadius] = newValue }
  }

  /// How far the highlight reaches beyond the text on each side, and half as far above and below.
  public var highlightPadding: Double? {
    get { extras[.highlightPadding] }
    set { extras[.highlightPadding] = newValue }
  }

  /// Whether the highlight's padding pushes the text on each side away, as a pill's does.
  public var highlightTakesRoom: Bool? {
    get { extras[.highlightTakesRoom] }
    set { extras[.highlightTakesRoom] = newValue }
  }

  /// An outline around the letters.
  public var stroke: Stroke? {
    get { extras[.stroke] }
    set { extras[.stroke] = newValue }
  }

  /// A shadow behind the letters.
  public var shadow: Shadow? {
    get { extras[.shadow] }
    set { extras[.shadow] = newValue }
  }

  /// A URL.
  public var link: String? {
    get { extras[.link] }
    set { extras[.link] = newValue }
  }

  /// Where the paragraph's lines stand.
  public var alignment: TextAlignment? {
    get { extras[.alignment] }
    set { extras[.alignment] = newValue }
  }

  /// An exact pitch for the paragraph's lines.
  public var lineHeight: Double? {
    get { extras[.lineHeight] }
    set { extras[.lineHeight] = newValue }
  }

  /// A pitch for the paragraph's lines in per cent of the largest size on each, where it has no `lineHeight`.
  public var lineHeightPercent: Double? {
    get { extras[.lineHeightPercent] }
    set { extras[.lineHeightPercent] = newValue }
  }

  /// Space after each of the paragraph's lines that another line follows.
  public var lineSpacing: Double? {
    get { extras[.lineSpacing] }
    set { extras[.lineSpacing] = newValue }
  }

  /// Space between the paragraph and the next.
  public var paragraphSpacing: Double? {
    get { extras[.paragraphSpacing] }
    set { extras[.paragraphSpacing] = newValue }
  }

  /// Space between the paragraph and the one before, beside that one's `paragraphSpacing`.
  public var spacingBefore: Double? {
    get { extras[.spacingBefore] }
    set { extras[.spacingBefore] = newValue }
  }

  /// The indent of the paragraph's first line.
  public var firstLineIndent: Double? {
    get { extras[.firstLineIndent] }
    set { extras[.firstLineIndent] = newValue }
  }

  /// The indent of the paragraph's other lines.
  public var indent: Double? {
    get { extras[.indent] }
    set { extras[.indent] = newValue }
  }

  /// The indent on the side where the paragraph's lines end.
  public var trailingIndent: Double? {
    get { extras[.trailingIndent] }
    set { extras[.trailingIndent] = newValue }
  }

  /// The paragraph's tab stops.
  public var tabs: [TabStop]? {
    get { extras[.tabs] }
    set { extras[.tabs] = newValue }
  }

  /// Where the paragraph's lines may break.
  public var wrap: Wrap? {
    get { extras[.wrap] }
    set { extras[.wrap] = newValue }
  }

  /// How the paragraph chooses its breaks.
  public var breaking: LineBreaking? {
    get { extras[.breaking] }
    set { extras[.breaking] = newValue }
  }

  /// Whether the paragraph is hyphenated automatically.
  public var hyphenates: Bool? {
    get { extras[.hyphenates] }
    set { extras[.hyphenates] = newValue }
  }

  /// The most lines that the paragraph may take, or 0 for no limit.
  public var paragraphMaxLines: Int? {
    get { extras[.paragraphMaxLines] }
    set { extras[.paragraphMaxLines] = newValue }
  }

  /// How lines lie on the page. A text takes it from its first run.
  public var writingMode: WritingMode? {
    get { extras[.writingMode] }
    set { extras[.writingMode] = newValue }
  }

  /// How characters stand in vertical text.
  public var orientation: TextOrientation? {
    get { extras[.orientation] }
    set { extras[.orientation] = newValue }
  }

  /// The most digits of a number that stands upright in one square of vertical text: 0 to 4, and 2 by default.
  public var uprightDigits: Int? {
    get { extras[.uprightDigits] }
    set { extras[.uprightDigits] = newValue }
  }

  /// Small text beside the range, such as its reading.
  public var ruby: Ruby? {
    get { extras[.ruby] }
    set { extras[.ruby] = newValue }
  }

  /// The side of the line that ruby is on, `over` by default.
  public var rubySide: LineSide? {
    get { extras[.rubySide] }
    set { extras[.rubySide] = newValue }
  }

  /// Whether ruby that is longer than its base may reach over kana and punctuation, as it does by default.
  public var rubyOverhangs: Bool? {
    get { extras[.rubyOverhangs] }
    set { extras[.rubyOverhangs] = newValue }
  }

  /// A mark beside each letter.
  public var emphasis: EmphasisMark? {
    get { extras[.emphasis] }
    set { extras[.emphasis] = newValue }
  }

  /// The side of the line that emphasis marks are on. By default it is `under` in horizontal Chinese, and otherwise
  /// `over`.
  public var emphasisSide: LineSide? {
    get { extras[.emphasisSide] }
    set { extras[.emphasisSide] = newValue }
  }

  /// What becomes of the blank half of full-width punctuation.
  public var punctuation: PunctuationSpacing? {
    get { extras[.punctuation] }
    set { extras[.punctuation] = newValue }
  }

  /// Whether a comma or a full stop may stand past the end of a line that has no room for it.
  public var hangsPunctuation: Bool? {
    get { extras[.hangsPunctuation] }
    set { extras[.hangsPunctuation] = newValue }
  }

  /// The gap in ems, from 0 to 1, where Han or kana meets other letters or digits.
  public var scriptGap: Double? {
    get { extras[.scriptGap] }
    set { extras[.scriptGap] = newValue }
  }

  /// Whether the paragraph's Japanese breaks only between phrases.
  public var keepsPhrases: Bool? {
    get { extras[.keepsPhrases] }
    set { extras[.keepsPhrases] = newValue }
  }

  /// How many lines, up to 20, the paragraph's first letter is tall.
  public var dropCap: Int? {
    get { extras[.dropCap] }
    set { extras[.dropCap] = newValue }
  }

  /// Which parts of the range become links when it is prepared.
  public var linkDetection: LinkDetection? {
    get { extras[.linkDetection] }
    set { extras[.linkDetection] = newValue }
  }

  /// `font` and `fallbackFonts` as one list.
  package var fontList: [String]? {
    get { font.map { [$0] + (fallbackFonts ?? []) } }
    set {
      font = newValue?.first
      fallbackFonts = newValue.flatMap { $0.count > 1 ? Array($0.dropFirst()) : nil }
    }
  }

  package var lineHeightRule: LineHeightRule? {
    get { extras[.lineHeightRule] }
    set { extras[.lineHeightRule] = newValue }
  }

  package var relativeStyle: RelativeStyle? {
    get { extras[.relativeStyle] }
    set { extras[.relativeStyle] = newValue }
  }

  package var blockPath: BlockPath? {
    get { extras[.blockPath] }
    set { extras[.blockPath] = newValue }
  }

  /// The number of the group that the range belongs to, as for CSS's `white-space: nowrap`. Neighbouring text with the
  /// same number is broken only where no line could hold all of it.
  package var unbrokenGroup: Int? {
    get { extras[.unbrokenGroup] }
    set { extras[.unbrokenGroup] = newValue }
  }
}
