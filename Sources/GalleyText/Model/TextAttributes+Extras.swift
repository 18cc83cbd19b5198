extension TextAttributes {
  /// What each U+FFFC in the range stands for.
  public var object: InlineObject? {
    get { extra { $0.object } }
    set { extras.object = newValue }
  }

  /// What an icon or a picture is called in the accessibility label.
  public var accessibilityName: String? {
    get { extra { $0.accessibilityName } }
    set { extras.accessibilityName = newValue }
  }

  /// The fonts to try after `font`, in order, before any other fallback.
  public var fallbackFonts: [String]? {
    get { extra { $0.fallbackFonts } }
    set { extras.fallbackFonts = newValue }
  }

  /// Space between letters, in points. Letters that join, as in Arabic, get none.
  public var tracking: Double? {
    get { extra { $0.tracking } }
    set { extras.tracking = newValue }
  }

  /// Points by which the text is raised.
  public var baselineOffset: Double? {
    get { extra { $0.baselineOffset } }
    set { extras.baselineOffset = newValue }
  }

  /// OpenType features by tag.
  public var features: [String: Int]? {
    get { extra { $0.features } }
    set { extras.features = newValue }
  }

  /// The axes of a variable font by tag.
  public var variations: [String: Double]? {
    get { extra { $0.variations } }
    set { extras.variations = newValue }
  }

  /// A line under the text.
  public var underline: LineStyle? {
    get { extra { $0.underline } }
    set { extras.underline = newValue }
  }

  /// The underline's colour, by default the text's.
  public var underlineColor: Color? {
    get { extra { $0.underlineColor } }
    set { extras.underlineColor = newValue }
  }

  /// A line through the text.
  public var strikethrough: LineStyle? {
    get { extra { $0.strikethrough } }
    set { extras.strikethrough = newValue }
  }

  /// The strikethrough's colour, by default the text's.
  public var strikethroughColor: Color? {
    get { extra { $0.strikethroughColor } }
    set { extras.strikethroughColor = newValue }
  }

  /// The colour of a box behind the text.
  public var highlight: Color? {
    get { extra { $0.highlight } }
    set { extras.highlight = newValue }
  }

  /// The radius of the highlight's corners.
  public var highlightRadius: Double? {
    get { extra { $0.highlightRadius } }
    set { extras.highlightRadius = newValue }
  }

  /// How far the highlight reaches beyond the text on each side, and half as far above and below.
  public var highlightPadding: Double? {
    get { extra { $0.highlightPadding } }
    set { extras.highlightPadding = newValue }
  }

  /// An outline around the letters.
  public var stroke: Stroke? {
    get { extra { $0.stroke } }
    set { extras.stroke = newValue }
  }

  /// A shadow behind the letters.
  public var shadow: Shadow? {
    get { extra { $0.shadow } }
    set { extras.shadow = newValue }
  }

  /// A URL.
  public var link: String? {
    get { extra { $0.link } }
    set { extras.link = newValue }
  }

  /// Where the paragraph's lines stand.
  public var alignment: TextAlignment? {
    get { extra { $0.alignment } }
    set { extras.alignment = newValue }
  }

  /// An exact pitch for the paragraph's lines.
  public var lineHeight: Double? {
    get { extra { $0.lineHeight } }
    set { extras.lineHeight = newValue }
  }

  /// Space after each of the paragraph's lines that another line follows.
  public var lineSpacing: Double? {
    get { extra { $0.lineSpacing } }
    set { extras.lineSpacing = newValue }
  }

  /// Space between the paragraph and the next.
  public var paragraphSpacing: Double? {
    get { extra { $0.paragraphSpacing } }
    set { extras.paragraphSpacing = newValue }
  }

  /// Space between the paragraph and the one before, beside that one's `paragraphSpacing`.
  public var spacingBefore: Double? {
    get { extra { $0.spacingBefore } }
    set { extras.spacingBefore = newValue }
  }

  /// The indent of the paragraph's first line.
  public var firstLineIndent: Double? {
    get { extra { $0.firstLineIndent } }
    set { extras.firstLineIndent = newValue }
  }

  /// The indent of the paragraph's other lines.
  public var indent: Double? {
    get { extra { $0.indent } }
    set { extras.indent = newValue }
  }

  /// The indent on the side where the paragraph's lines end.
  public var trailingIndent: Double? {
    get { extra { $0.trailingIndent } }
    set { extras.trailingIndent = newValue }
  }

  /// The paragraph's tab stops.
  public var tabs: [TabStop]? {
    get { extra { $0.tabs } }
    set { extras.tabs = newValue }
  }

  /// Where the paragraph's lines may break.
  public var wrap: Wrap? {
    get { extra { $0.wrap } }
    set { extras.wrap = newValue }
  }

  /// How the paragraph chooses its breaks.
  public var breaking: LineBreaking? {
    get { extra { $0.breaking } }
    set { extras.breaking = newValue }
  }

  /// Whether the paragraph is hyphenated automatically.
  public var hyphenates: Bool? {
    get { extra { $0.hyphenates } }
    set { extras.hyphenates = newValue }
  }

  /// The most lines that the paragraph may take, or 0 for no limit.
  public var paragraphMaxLines: Int? {
    get { extra { $0.paragraphMaxLines } }
    set { extras.paragraphMaxLines = newValue }
  }

  /// `font` and `fallbackFonts` as one list.
  package var fontList: [String]? {
    get { font.map { [$0] + (fallbackFonts ?? []) } }
    set {
      (font, fallbackFonts) = (newValue?.first, newValue?.count ?? 0 > 1 ? newValue.map { Array($0.dropFirst()) } : nil)
    }
  }

  package var listIndent: ListIndent? {
    get { extra { $0.listIndent } }
    set { extras.listIndent = newValue }
  }
}
