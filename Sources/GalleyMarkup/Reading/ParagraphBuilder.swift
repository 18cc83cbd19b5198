/// Joins the text of one paragraph, with HTML's rules for white space and line breaks.
struct ParagraphBuilder {
  /// A space that waits for more text on its line.
  private struct Space {
    enum Kind: Comparable {
      /// It is there only if two words would touch without it.
      case betweenWords
      case plain
      /// It stands for a newline, which in Chinese and Japanese is no space.
      case newline
    }

    var kind: Kind
    var attributes: TextAttributes
  }

  private var text = AttributedText()
  private var space: Space?
  /// Line breaks, which wait for more text in their paragraph.
  private var breaks: [TextAttributes] = []
  /// Controls that open an isolate, which wait for the space before them.
  private var opening: String = ""

  var isEmpty: Bool { text.isEmpty }
  /// The character that more text would touch, or nil where there is space before that.
  var last: Unicode.Scalar? { space == nil && breaks.isEmpty ? text.string.unicodeScalars.last : nil }
  var endsCombined: Bool { last != nil && text.spans.last?.attributes.orientation == .combined }

  mutating func appendSpace(_ attributes: TextAttributes, isNewline: Bool = false) {
    wait(for: isNewline ? .newline : .plain, attributes)
  }

  /// Keeps the words on the two sides of this place apart.
  mutating func separateWords(_ attributes: TextAttributes) { wait(for: .betweenWords, attributes.forSurroundingText) }

  private mutating func wait(for kind: Space.Kind, _ attributes: TextAttributes) {
    guard !text.isEmpty, breaks.isEmpty else { return }
    let first: Space? = space?.kind == .betweenWords ? nil : space
    space = Space(kind: max(kind, first?.kind ?? kind), attributes: first?.attributes ?? attributes)
  }

  mutating func appendBreak(_ attributes: TextAttributes) {
    space = nil
    breaks.append(attributes.forSurroundingText)
  }

  mutating func openIsolate(_ controls: String) { opening += controls }

  mutating func closeIsolate(_ controls: String, _ attributes: TextAttributes) {
    guard opening.isEmpty else {
      return opening.unicodeScalars.removeLast(min(controls.unicodeScalars.count, opening.unicodeScalars.count))
    }
    if !text.isEmpty { text.append(AttributedText(controls, attributes: attributes)) }
  }

  mutating func append(_ piece: AttributedText) {
    guard let first = piece.string.unicodeScalars.first, let style = piece.spans.first?.attributes else { return }
    for attributes in exchange(&breaks, with: []) { text.append(AttributedText("\u{2028}", attributes: attributes)) }
    if let space = space.take(), let last = text.string.unicodeScalars.last, last != "\t" {
      let isKept: Bool =
        switch space.kind {
        case .betweenWords: last.isLetterOrDigit && first.isLetterOrDigit
        case .plain: true
        case .newline: !EastAsianMarkup.joinsLines(last, first)
        }
      if isKept { text.append(AttributedText(" ", attributes: space.attributes)) }
    }
    if !opening.isEmpty {
      text.append(AttributedText(exchange(&opening, with: ""), attributes: style.forSurroundingText))
    }
    text.append(piece)
  }

  /// Returns the paragraph, which may be empty, and starts the next.
  mutating func finish() -> AttributedText {
    // The last break only ends its line.
    if let last = breaks.popLast(), text.isEmpty || !breaks.isEmpty {
      append(AttributedText("\u{200B}", attributes: last))
    }
    space = nil
    return exchange(&text, with: AttributedText())
  }
}
