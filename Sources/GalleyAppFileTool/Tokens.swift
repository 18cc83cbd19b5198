/// A word or a sign of Swift source. Comments and the text of string literals have none.
struct Token {
  /// A name with any `@` or `#` before it, or one other character.
  let text: String
  /// Its bytes in the file.
  let range: Range<Int>
  /// Its line, from 1.
  let line: Int
  /// How many brackets of any kind are open around it.
  let depth: Int
}

/// Finds the tokens of a Swift file. It takes a regular expression between slashes for code.
struct Tokenizer {
  private let bytes: [UInt8]
  private var position: Int = 0
  private var line: Int = 1
  private var depth: Int = 0
  private var tokens: [Token] = []

  private init(_ bytes: [UInt8]) { self.bytes = bytes }

  static func tokens(of bytes: [UInt8]) -> [Token] {
    var tokenizer = Tokenizer(bytes)
    while tokenizer.position < bytes.count { tokenizer.readNext() }
    return tokenizer.tokens
  }

  private mutating func readNext() {
    let hashes: Int = bytes[position...].prefix { $0 == UInt8(ascii: "#") }.count
    if isAt("//") {
      while position < bytes.count, !isAt("\n") { advance() }
    } else if isAt("/*") {
      skipComment()
    } else if isAt("\"", after: hashes) || (hashes > 0 && isAt("/", after: hashes)) {
      skipLiteral(hashes: hashes)
    } else if bytes[position] <= UInt8(ascii: " ") {
      advance()
    } else {
      readToken()
    }
  }

  private mutating func readToken() {
    let (start, first): (Int, UInt8) = (position, bytes[position])
    advance()
    if Tokenizer.isInName(first) || "@#".utf8.contains(first) {
      while position < bytes.count, Tokenizer.isInName(bytes[position]) { advance() }
    }
    if ")]}".utf8.contains(first) { depth -= 1 }
    tokens.append(
      Token(
        text: String(decoding: bytes[start..<position], as: UTF8.self), range: start..<position, line: line,
        depth: depth))
    if "([{".utf8.contains(first) { depth += 1 }
  }

  private mutating func skipComment() {
    var open: Int = 0
    repeat {
      let change: Int = isAt("/*") ? 1 : isAt("*/") ? -1 : 0
      open += change
      advance(by: change == 0 ? 1 : 2)
    } while open > 0 && position < bytes.count
  }

  /// Skips a string or a regular expression, and reads the code that is interpolated into it.
  private mutating func skipLiteral(hashes: Int) {
    advance(by: hashes)
    let marks = String(repeating: "#", count: hashes)
    let quote: String = isAt("/") ? "/" : isAt("\"\"\"") ? "\"\"\"" : "\""
    advance(by: quote.count)
    // A quotation mark in a regular expression between slashes is mistaken for the start of a string. Ending a string at
    // the end of its line keeps the damage to that line.
    while position < bytes.count, !isAt(quote + marks), quote != "\"" || !isAt("\n") {
      if isAt("\\" + marks + "("), quote != "/" {
        advance(by: 1 + hashes)
        let outer: Int = depth
        repeat { readNext() } while depth > outer && position < bytes.count
      } else {
        advance(by: isAt("\\" + marks) ? 2 + hashes : 1)
      }
    }
    advance(by: quote.count + hashes)
  }

  private func isAt(_ text: String, after offset: Int = 0) -> Bool {
    bytes.dropFirst(position + offset).starts(with: text.utf8)
  }

  private mutating func advance(by count: Int = 1) {
    let end: Int = min(position + count, bytes.count)
    line += bytes[position..<end].count { $0 == UInt8(ascii: "\n") }
    position = end
  }

  private static func isInName(_ byte: UInt8) -> Bool {
    byte >= 0x80 || byte == UInt8(ascii: "_") || Character(Unicode.Scalar(byte)).isLetter
      || Character(Unicode.Scalar(byte)).isNumber
  }
}
