/// Joins text into paragraphs, with HTML's rules for white space, line breaks and margins.
struct BlockFlow {
  private var text = AttributedText()
  private var isInParagraph: Bool = false
  /// A space that waits for more text on its line, as `breaks` wait for more text in their paragraph.
  private var space: (attributes: TextAttributes, isNewline: Bool)?
  private var breaks: [TextAttributes] = []
  /// The margin before the next paragraph, in ems.
  private var gap: Double = 0
  /// Controls that open an isolate, which wait for the space before them.
  private var opening: String = ""

  /// The paragraphs so far. Call `endBlock(margin:)` before reading them.
  var paragraphs: AttributedText { text }

  /// Ends any paragraph. Margins that meet are one.
  mutating func endBlock(margin: Double) {
    // The last break only ends its line.
    if let last = breaks.popLast(), !isInParagraph || !breaks.isEmpty {
      append(AttributedText("\u{200B}", attributes: last), mark: "")
    }
    isInParagraph = false
    space = nil
    gap = max(gap, margin)
  }

  mutating func appendSpace(_ attributes: TextAttributes, isNewline: Bool) {
    if isInParagraph && breaks.isEmpty {
      space = (space?.attributes ?? attributes, isNewline || space?.isNewline == true)
    }
  }

  /// Adds the gap between two cells of an HTML table's row.
  mutating func appendGap(_ attributes: TextAttributes) {
    guard isInParagraph && breaks.isEmpty else { return }
    append(AttributedText("\u{2003}", attributes: attributes), mark: "")
  }

  mutating func appendBreak(_ attributes: TextAttributes) {
    space = nil
    breaks.append(attributes.forSurroundingText)
  }

  mutating func openIsolate(_ control: String) { opening += control }

  mutating func closeIsolate(_ attributes: TextAttributes) {
    if opening.unicodeScalars.popLast() == nil && isInParagraph {
      text.append(AttributedText("\u{2069}", attributes: attributes))
    }
  }

  /// Adds inline text. If that starts a paragraph, `mark` goes before it to give the paragraph a direction.
  mutating func append(_ piece: AttributedText, mark: String) {
    guard let first = piece.string.unicodeScalars.first, let style = piece.spans.first?.attributes else { return }
    var lead = AttributedText(isInParagraph ? "" : mark, attributes: style)
    for attributes in exchange(&breaks, with: []) { lead.append(AttributedText("\u{2028}", attributes: attributes)) }
    if let (attributes, isNewline) = space.take(),
      !(isNewline && EastAsianMarkup.joinsLines(text.string.unicodeScalars.last ?? " ", first))
    {
      lead.append(AttributedText(" ", attributes: attributes))
    }
    lead.append(AttributedText(exchange(&opening, with: ""), attributes: style))
    lead.append(piece)
    if isInParagraph { text.append(lead) } else { begin(with: lead) }
    isInParagraph = true
  }

  mutating func append(paragraphs: AttributedText, margin: Double) {
    endBlock(margin: margin)
    if !paragraphs.isEmpty { begin(with: paragraphs) }
    endBlock(margin: margin)
  }

  private mutating func begin(with start: AttributedText) {
    var start: AttributedText = start
    if !text.isEmpty && gap > 0 { start.setSpacingBefore(ems: gap) }
    gap = 0
    // Inline text stays in the paragraph of the runs around it.
    text.append((text.isEmpty ? start : Paragraph { start }.attributedText).withOpenEnd)
  }
}

extension AttributedText {
  /// Sets the space before the text's first paragraph.
  mutating func setSpacingBefore(ems: Double) {
    guard let end = spans.first?.end else { return }
    updateAttributes(in: range(ofBytes: 0..<end)) { attributes in
      var relative: RelativeStyle = attributes.relativeStyle ?? RelativeStyle()
      relative.spacingBefore = ems
      attributes.relativeStyle = relative
    }
  }
}
