/// Markup in which each value stands as a number between two private-use characters, which md4c takes for letters.
package struct MarkdownSource {
  static let valueStart: Unicode.Scalar = "\u{10FFFC}"
  static let valueEnd: Unicode.Scalar = "\u{10FFFD}"
  /// Goes before a character that would start a block. To md4c it is a space beside emphasis, but no indent.
  static let blockGuard: Unicode.Scalar = "\u{1680}"
  /// Goes between asterisks and punctuation. To md4c it is a letter.
  static let letterGuard: Unicode.Scalar = "\u{10FFFB}"
  /// Goes between two tildes and a letter, where only md4c before 0.5 would see them. To md4c it is punctuation.
  static let punctuationGuard: Unicode.Scalar = "\u{1400}"
  static let guards: [Unicode.Scalar] = [blockGuard, letterGuard, punctuationGuard]

  private(set) var markup = String.UnicodeScalarView()
  private(set) var values: [AttributedText] = []
  /// How many bytes of markup were given. The bytes themselves are not kept once they are over the limit.
  package private(set) var byteCount: Int = 0
  private var isAtLineStart: Bool = true
  private let guardsBlocks: Bool

  package init(guardsBlocks: Bool = true) { self.guardsBlocks = guardsBlocks }

  package mutating func append(markup text: String) {
    byteCount += text.utf8.count
    guard byteCount <= Limits.textBytes else { return }
    var rest: Substring.UnicodeScalarView = text[...].unicodeScalars
    while let scalar = rest.popFirst() {
      if scalar == "\0" || scalar == MarkdownSource.valueStart || scalar == MarkdownSource.valueEnd
        || (!scalar.isASCII && MarkdownSource.guards.contains(scalar))
      {
        append(value: AttributedText(String(scalar)))
        continue
      }
      let isFence: Bool = (scalar == "`" || scalar == "~") && rest.starts(with: [scalar, scalar])
      if guardsBlocks && isAtLineStart && (isFence || "#>-+*=_[0123456789".unicodeScalars.contains(scalar)) {
        markup.append(MarkdownSource.blockGuard)
      }
      isAtLineStart = scalar == "\n" || scalar == "\r" || (isAtLineStart && (scalar == " " || scalar == "\t"))
      markup.append(scalar)
    }
  }

  /// Adds markup whose newlines and spaces all show, where Markdown would join or drop them.
  package mutating func append(keepingSpaceOf text: String) {
    var rest: Substring = text[...]
    while !rest.isEmpty {
      let space: Substring = rest.prefix { $0.isNewline || $0 == " " || $0 == "\t" }
      let word: Substring = rest[space.endIndex...].prefix { !($0.isNewline || $0 == " " || $0 == "\t") }
      rest = rest[word.endIndex...]
      if space == " " && !markup.isEmpty && !word.isEmpty {
        append(markup: " ")
      } else if !space.isEmpty {
        markup.append(MarkdownSource.blockGuard)
        append(value: AttributedText(String(space)))
        markup.append(MarkdownSource.blockGuard)
      }
      append(markup: String(word))
    }
  }

  package mutating func append(value: AttributedText) {
    for scalar in placeholder(for: value).unicodeScalars { markup.append(scalar) }
    isAtLineStart = false
  }

  /// Ends the markup.
  mutating func finish() {
    let tilde: String = placeholder(for: "~")
    markup = EastAsianMarkup.adapt(markup, plainTilde: tilde)
  }

  private mutating func placeholder(for value: AttributedText) -> String {
    values.append(value)
    return "\(MarkdownSource.valueStart)\(values.count - 1)\(MarkdownSource.valueEnd)"
  }

  /// A piece of the markup with its values put back.
  func expand(_ piece: String) -> AttributedText {
    // Every special character starts with one of these two bytes.
    guard piece.utf8.contains(where: { $0 == 0xF4 || $0 == 0xE1 }) else { return AttributedText(piece) }
    var text = AttributedText()
    for part in piece.unicodeScalars.split(separator: MarkdownSource.valueStart) {
      var rest: Substring.UnicodeScalarView = part
      if let end = part.firstIndex(of: MarkdownSource.valueEnd), let index = Int(String(part[..<end])),
        values.indices.contains(index)
      {
        text.append(values[index])
        rest = part[end...].dropFirst()
      }
      text.append(
        String(
          String.UnicodeScalarView(rest.filter { !MarkdownSource.guards.contains($0) }))
      )
    }
    return text
  }
}
