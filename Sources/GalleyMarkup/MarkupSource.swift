/// Markup in which each value stands as a number between two private-use characters, which a parser takes for letters.
package struct MarkupSource {
  static let valueStart: Unicode.Scalar = "\u{10FFFC}"
  static let valueEnd: Unicode.Scalar = "\u{10FFFD}"
  /// Goes before a character that would start a block. To Markdown it is a space beside emphasis, but no indent.
  static let blockGuard: Unicode.Scalar = "\u{1680}"
  /// Goes between asterisks or tildes and punctuation. To Markdown it is a letter.
  static let letterGuard: Unicode.Scalar = "\u{10FFFB}"
  static let guards: [Unicode.Scalar] = [blockGuard, letterGuard]

  private var markup: String = ""
  private var values: [AttributedText] = []
  /// How many bytes of markup were given. The bytes themselves are not kept once they are over the limit.
  package private(set) var byteCount: Int = 0
  private var isAtLineStart: Bool = true
  private let guardsBlocks: Bool

  package init(guardsBlocks: Bool = true) { self.guardsBlocks = guardsBlocks }

  package mutating func append(markup text: String) {
    byteCount += text.utf8.count
    guard byteCount <= Limits.textBytes else { return }
    var rest: Substring.UnicodeScalarView = text[...].unicodeScalars
    while !rest.isEmpty {
      // Within a line, only a null and the bytes that this type's own characters start with need a closer look.
      if !(guardsBlocks && isAtLineStart) {
        let plain = Substring(Substring(rest).utf8.prefix { $0 > 0x0D && $0 != 0xF4 && $0 != 0xE1 })
        markup += plain
        rest = rest[plain.endIndex...]
      }
      guard let scalar = rest.popFirst() else { break }
      if scalar == "\0" || scalar == MarkupSource.valueStart || scalar == MarkupSource.valueEnd
        || (!scalar.isASCII && MarkupSource.guards.contains(scalar))
      {
        append(value: AttributedText(String(scalar)))
        continue
      }
      // An indent would make code of the line, and Markdown drops it from any other.
      if guardsBlocks && isAtLineStart && (scalar == " " || scalar == "\t") { continue }
      let isFence: Bool = (scalar == "`" || scalar == "~") && rest.starts(with: [scalar, scalar])
      if guardsBlocks && isAtLineStart && (isFence || "#<>-+*=_[0123456789".unicodeScalars.contains(scalar)) {
        markup.unicodeScalars.append(MarkupSource.blockGuard)
      }
      isAtLineStart = scalar == "\n" || scalar == "\r"
      markup.unicodeScalars.append(scalar)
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
        markup.unicodeScalars.append(MarkupSource.blockGuard)
        append(value: AttributedText(String(space)))
        markup.unicodeScalars.append(MarkupSource.blockGuard)
      }
      append(markup: String(word))
    }
  }

  package mutating func append(value: AttributedText) {
    markup += placeholder(for: value)
    isAtLineStart = false
  }

  /// The markup with its placeholders. Throws if it was over the limit.
  func checkedText() throws -> String {
    guard byteCount <= Limits.textBytes else { throw GalleyError(.limitExceeded, "the text is over the limit of 4 MB") }
    return markup
  }

  mutating func adaptEastAsianMarkdown() {
    // In UTF-8, every East Asian character starts with a byte of 0xE1 or more.
    guard markup.utf8.contains(where: { $0 == UInt8(ascii: "~") || $0 >= 0xE1 }) else { return }
    let tilde: String = placeholder(for: "~")
    markup = String(EastAsianMarkup.adapt(markup.unicodeScalars, plainTilde: tilde))
  }

  private mutating func placeholder(for value: AttributedText) -> String {
    values.append(value)
    return "\(MarkupSource.valueStart)\(values.count - 1)\(MarkupSource.valueEnd)"
  }

  /// The characters of a piece of the markup, with its values put back.
  func string(_ piece: String) -> String { MarkupSource.mayHoldValues(piece) ? expand(piece).string : piece }

  /// Whether `piece` may hold a placeholder or a guard. In UTF-8, each of those starts with one of two bytes.
  private static func mayHoldValues(_ piece: String) -> Bool { piece.utf8.contains { $0 == 0xF4 || $0 == 0xE1 } }

  /// A piece of the markup with its values put back.
  func expand(_ piece: String) -> AttributedText {
    guard MarkupSource.mayHoldValues(piece) else { return AttributedText(piece) }
    var text = AttributedText()
    for part in piece.unicodeScalars.split(separator: MarkupSource.valueStart) {
      var rest: Substring.UnicodeScalarView = part
      if let end = part.firstIndex(of: MarkupSource.valueEnd), let index = Int(String(part[..<end])),
        values.indices.contains(index)
      {
        text.append(values[index])
        rest = part[end...].dropFirst()
      }
      text.append(
        String(
          String.UnicodeScalarView(rest.filter { !MarkupSource.guards.contains($0) }))
      )
    }
    return text
  }
}
