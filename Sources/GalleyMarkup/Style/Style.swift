/// How one element looks: its properties, and what those and its ancestors' make of its text.
///
/// Elements that the same rules match share one `Style`, so a style is never changed.
final class Style: Sendable {
  /// What an element's tag and attributes say beside CSS.
  struct Facts: Hashable {
    var language: String?
    /// Whether it is a link. The address is no part of a style, so that links can share one.
    var isLink: Bool = false
    /// Whether it is marked with HTML's own yellow, unless CSS gives it a background.
    var isMarked: Bool = false
    /// Whether it is a cell that heads others, which is centred unless its table says otherwise.
    var isHeader: Bool = false
    /// Whether nothing else is on its lines, so that it can be a box though it is inline.
    var standsAlone: Bool = false
    /// The direction of its first letter, where all of its paragraphs take that.
    var direction: ParagraphDirection?
  }

  static let root = Style()

  let values: StyleValues
  /// How it is laid out, which for a button or an item of a flexbox is not what its `display` says.
  let display: OwnValues.Display
  /// Whether it is a block that is only as wide as its content, or as its own width.
  let hugs: Bool
  /// The attributes of its text, but for those of the paragraph. A link's address is empty here.
  let attributes: TextAttributes
  let paragraph: ParagraphFormat
  /// The last opaque background behind its text.
  private let ground: Color?
  /// Whether a background image, which Galley does not fetch, should be behind its text. The text's colour may have
  /// been chosen for that image, and be unreadable without it.
  private let lacksPicture: Bool

  /// Its margins, padding and paint.
  let boxStyle: BoxStyle
  /// Whether nothing of the element shows, and whether its own text shows. Its children's text may show even where its
  /// own does not.
  let isHidden, showsText: Bool

  var text: InheritedValues { _read { yield values.text } }
  var box: OwnValues { _read { yield values.box } }

  /// Whether it starts some text that is not to wrap. A label cannot scroll, so preformatted text wraps anyway.
  private static func startsUnbrokenText(_ values: StyleValues, inside parent: Style) -> Bool {
    !values.text.wraps && values.text.spaces == .collapse && parent.attributes.unbrokenGroup == nil
  }

  private init() {
    (values, display, hugs, attributes, paragraph, ground) = (StyleValues(), .block, false, .init(), .init(), nil)
    (boxStyle, isHidden, showsText, lacksPicture) = (BoxStyle(), false, true, false)
  }

  /// Creates the style of a child of `parent`. `number` tells the element from all others.
  init(_ given: StyleValues, facts: Facts, inside parent: Style, number: Int) {
    var values: StyleValues = given
    Style.adjust(&values, facts: facts, inside: parent)
    let box: OwnValues = values.box
    let boxStyle: BoxStyle = box.box
    let background: MarkupColor? = boxStyle.background
    let isButton: Bool = facts.standsAlone && box.display.isInline && boxStyle.isPainted && Style.hasRoomAbove(box)
    let isStacked: Bool = parent.box.display == .grid || (parent.box.display == .flex && parent.box.stacksChildren)
    display = box.display.isInline && (isButton || isStacked) ? .block : box.display
    hugs = isButton || (display == .block && boxStyle.isPainted && (box.width == .content || Style.hasOwnWidth(box)))
    paragraph = display.isInline ? parent.paragraph : ParagraphFormat(values)
    let ownGround: Color? = background.flatMap { $0.alpha > 0.6 ? $0.color : nil }
    ground = ownGround ?? parent.ground
    lacksPicture = if case .picture = box.backgroundImage { true } else { parent.lacksPicture && ownGround == nil }
    self.values = values

    var attributes: TextAttributes = parent.attributes
    var relative: RelativeStyle = attributes.relativeStyle ?? RelativeStyle()
    if facts.isLink { attributes.link = "" }
    attributes.language = facts.language ?? attributes.language
    if facts.language != nil { relative.hasOwnLanguage = true }
    Style.setFont(values.text, &attributes, &relative)
    Style.setColor(values.text, on: ground, inside: parent, &attributes, &relative)
    if lacksPicture && attributes.color != nil { relative.ground = ground ?? Color(light: .white, dark: .black) }
    if !box.isAnimated { relative.opacity *= box.opacity }
    Style.addLines(of: box, to: &attributes)
    if display.isInline {
      if case let border = boxStyle.borders.bottom, border.width != .zero, border.color.alpha > 0,
        boxStyle.borders.top.width == .zero
      {
        (attributes.underline, attributes.underlineColor) = (border.style, border.color.withOpacity)
      }
      Style.addHighlight(
        background?.withOpacity ?? (facts.isMarked && box.backgroundColor == nil ? .yellow.opacity(0.4) : nil), of: box,
        to: &attributes)
      if case .script(let ems) = box.verticalAlignment {
        relative.rise += ems * (parent.attributes.relativeStyle?.size ?? 1)
      }
      if case .raised(let length) = box.verticalAlignment {
        relative.rise += length.ems
        if length.points != 0 { attributes.baselineOffset = length.points }
      }
    }
    if Style.startsUnbrokenText(values, inside: parent) {
      attributes.unbrokenGroup = number
    } else if values.text.wraps {
      attributes.unbrokenGroup = nil
    }
    attributes.relativeStyle = relative == RelativeStyle() ? nil : relative
    (self.attributes, self.boxStyle, isHidden) = (attributes, boxStyle, box.isHidden)
    showsText =
      values.text.isVisible && values.text.size.usualPoints >= 2 && relative.opacity != 0
      && values.text.color?.alpha != 0
      && paragraph.firstLineIndent.usualPoints > OwnValues.farOff
  }

  private static func hasRoomAbove(_ box: OwnValues) -> Bool {
    (box.padding.top ?? .zero).usualPoints + box.borders.top.width.usualPoints >= 4
  }

  private static func hasOwnWidth(_ box: OwnValues) -> Bool { box.width?.length.map { $0.share < 1 } ?? false }

  /// Does to an element's values what a browser does after the cascade.
  private static func adjust(_ values: inout StyleValues, facts: Facts, inside parent: Style) {
    if values.box.display == .table && values.text.alignment.movesBlocks { values.text.alignment = .init() }
    if facts.isHeader && values.text.alignment.text == nil { values.text.alignment.text = .center }
    if let direction = facts.direction, !direction.isGuessed || values.text.direction == nil {
      values.text.direction = direction
    }
    // Google Docs writes this for text that was given no colour, which must still show in the dark appearance.
    if values.text.color == MarkupColor(Color(hex: 0)) && values.box.backgroundColor?.alpha == 0 {
      values.text.color = nil
    }
    if values.box.fillsLettersWithBackground, values.text.color?.alpha == 0 {
      values.text.color = values.box.background
    }
  }

  private static func setFont(
    _ text: InheritedValues, _ attributes: inout TextAttributes, _ relative: inout RelativeStyle
  ) {
    attributes.size = text.size.points
    relative.size = max(text.size.factor, 0.2)
    (attributes.weight, attributes.isItalic) = (text.weight, text.isItalic)
    attributes.font = text.families.last == "monospace" ? "monospace" : nil
    relative.wishedFonts = text.families.filter { !$0.isEmpty && $0 != "monospace" }
    let features: [String: Int] = text.capsFeatures.merging(text.numberFeatures) { $1 }.merging(text.ownFeatures) { $1 }
    attributes.features = features.isEmpty ? nil : features
    attributes.variations = text.variations.isEmpty ? nil : text.variations
    attributes.tracking = text.tracking.points == 0 ? nil : text.tracking.points
    relative.tracking = text.tracking.ems
    attributes.shadow = text.shadow
    (attributes.rubySide, attributes.emphasis, attributes.emphasisSide) = (
      text.rubySide, text.emphasis, text.emphasisSide
    )
    attributes.orientation = text.isCombined ? .combined : text.orientation
  }

  private static func setColor(
    _ text: InheritedValues, on ground: Color?, inside parent: Style, _ attributes: inout TextAttributes,
    _ relative: inout RelativeStyle
  ) {
    let own: Color? = text.color?.color
    // A link has the link's colour by itself, unless the label has a colour of its own.
    let isLeftToLabel: Bool = own == nil || (own == .link && attributes.link != nil && parent.attributes.color == nil)
    attributes.color = isLeftToLabel ? nil : text.color?.withOpacity
    relative.ground = own == nil || own == .link || own == .label ? ground : nil
    if own == nil, let opacity = text.color?.opacity, opacity != parent.text.color?.opacity {
      relative.opacity *= opacity
    }
  }

  private static func addLines(of box: OwnValues, to attributes: inout TextAttributes) {
    let color: Color? = box.decorationColor.withOpacity
    if box.decorationLines.contains("underline") {
      (attributes.underline, attributes.underlineColor) = (box.decorationStyle, color)
    }
    if box.decorationLines.contains("line-through") {
      (attributes.strikethrough, attributes.strikethroughColor) = (box.decorationStyle, color)
    }
  }

  private static func addHighlight(_ color: Color?, of box: OwnValues, to attributes: inout TextAttributes) {
    guard let color else { return }
    // A highlight makes no room above and below, so much padding would cover other lines.
    let padding: Double = min((box.padding.left ?? .zero).usualPoints, 6)
    let radius: Double = max(box.cornerRadius.points(em: MarkupLength.usualEm, width: MarkupLength.usualEm), 0)
    attributes.highlight = color
    attributes.highlightPadding = padding > 0 ? padding : nil
    attributes.highlightTakesRoom = padding > 0 ? true : nil
    attributes.highlightRadius = radius > 0 ? min(radius, 1_000) : nil
  }
}
