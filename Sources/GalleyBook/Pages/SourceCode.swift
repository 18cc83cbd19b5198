/// Swift or JSON as tokens: enough to find where a story's call ends, and to colour it.
struct SourceCode {
  enum Kind: String {
    case space, comment, string, number, keyword, type, name, symbol
  }

  struct Token {
    var kind: Kind
    var text: Substring.UnicodeScalarView
  }

  private static let keywords: Set<String> = Set(
    "as async await break case catch continue default defer do else enum false for func guard if in init is let nil null return self some struct switch throw throws true try var where while"
      .split(separator: " ").map(String.init))

  private var tokens: [Token]
  /// The spaces before the code's first line, which are taken off the other lines too.
  private var indent: Int = 0

  init(_ text: String) { tokens = Array(SourceCode.tokens(of: text[...].unicodeScalars)) }

  /// The call to `Story` on a line of a file, with its closure and the modifiers after it.
  init?(storyAt line: Int, in file: String) {
    let lines: [Substring.UnicodeScalarView] = file.unicodeScalars.split(
      separator: "\n", omittingEmptySubsequences: false)
    guard lines.indices.contains(line - 1) else { return nil }
    let own: Substring.UnicodeScalarView = lines[line - 1]
    indent = own.prefix { $0 == " " || $0 == "\t" }.count
    // A helper of the user's may stand in Story's place, passing on its own caller's line.
    let start: String.Index =
      own.firstRange(of: "Story(".unicodeScalars)?.lowerBound ?? own.dropFirst(indent).startIndex
    tokens = []
    var depth: Int = 0
    var complete: Int? = nil
    for token in SourceCode.tokens(of: file[start...].unicodeScalars) {
      let symbol: Unicode.Scalar? = token.kind == .symbol ? token.text.first : nil
      if complete != nil && token.kind != .space && token.kind != .comment {
        guard symbol == "." || symbol == "{" else { break }
        complete = nil
      }
      tokens.append(token)
      if symbol == "(" || symbol == "{" || symbol == "[" { depth += 1 }
      if symbol == ")" || symbol == "}" || symbol == "]" {
        depth -= 1
        if depth <= 0 { complete = tokens.count }
      }
    }
    guard let complete else { return nil }
    tokens.removeLast(tokens.count - complete)
  }

  var html: HTML {
    let parts: [HTML] = tokens.map { token in
      let lines: [Substring.UnicodeScalarView] = token.text.split(separator: "\n", omittingEmptySubsequences: false)
      let text: String = lines.enumerated().map { number, line in
        String(line.dropFirst(number == 0 ? 0 : line.prefix(indent).prefix { $0 == " " || $0 == "\t" }.count))
      }.joined(separator: "\n")
      return [.space, .name, .symbol].contains(token.kind)
        ? "\(text)" : "<span class=\"\(token.kind.rawValue)\">\(text)</span>"
    }
    return "\(parts)"
  }

  private static func tokens(of text: Substring.UnicodeScalarView) -> some Sequence<Token> {
    sequence(state: text) { rest in
      let start: Substring.UnicodeScalarView = rest
      return skipToken(in: &rest, depth: 0).map { Token(kind: $0, text: start[..<rest.startIndex]) }
    }
  }

  private static func skipToken(in rest: inout Substring.UnicodeScalarView, depth: Int) -> Kind? {
    func skip(_ prefix: String) -> Bool {
      guard rest.starts(with: prefix.unicodeScalars) else { return false }
      rest = rest.dropFirst(prefix.unicodeScalars.count)
      return true
    }
    func isWordy(_ scalar: Unicode.Scalar) -> Bool { scalar.properties.isXIDContinue || scalar == "$" }
    guard let first = rest.first else { return nil }
    if first.properties.isWhitespace {
      rest = rest.drop { $0.properties.isWhitespace }
      return .space
    }
    if skip("//") {
      rest = rest.drop { $0 != "\n" }
      return .comment
    }
    if skip("/*") {
      var open: Int = 1
      while open > 0 && !rest.isEmpty {
        if skip("*/") { open -= 1 } else if skip("/*") { open += 1 } else { rest = rest.dropFirst() }
      }
      return .comment
    }
    let hashes = String(rest.prefix { $0 == "#" })
    if let quotes = ["\"\"\"", "\""].first(where: { skip(hashes + $0) }) {
      while !rest.isEmpty && !skip(quotes + hashes) {
        if depth < Limits.nesting && skip("\\\(hashes)(") {
          var open: Int = 1
          while open > 0, let next = rest.first, skipToken(in: &rest, depth: depth + 1) != nil {
            open += next == "(" ? 1 : next == ")" ? -1 : 0
          }
        } else {
          _ = skip("\\" + hashes)
          rest = rest.dropFirst()
        }
      }
      return .string
    }
    guard isWordy(first) else {
      rest = rest.dropFirst()
      return .symbol
    }
    let word = String(rest.prefix(while: isWordy))
    rest = rest.drop(while: isWordy)
    return ("0"..."9").contains(first)
      ? .number : keywords.contains(word) ? .keyword : first.properties.isUppercase ? .type : .name
  }
}
