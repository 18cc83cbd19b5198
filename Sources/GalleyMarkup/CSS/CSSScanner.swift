/// Reads the tokens of CSS Syntax 3 from the start of some bytes.
struct CSSScanner {
  static var deepestNesting: Int { 16 }

  var rest: ArraySlice<UInt8>

  /// Passes over `text` if that comes next.
  mutating func take(_ text: String) -> Bool {
    guard rest.starts(with: text.utf8) else { return false }
    rest.removeFirst(text.utf8.count)
    return true
  }

  /// Passes over white space, and returns whether there was any.
  @discardableResult
  mutating func skipSpace() -> Bool {
    let start: Int = rest.startIndex
    rest = rest.drop { $0 <= 0x20 }
    return rest.startIndex > start
  }

  /// The name that comes next, as it is written but for its escapes. It may be empty.
  mutating func name() -> String {
    var bytes: [UInt8] = []
    while let byte = rest.first, byte.isInName || byte == UInt8(ascii: "\\") { takeCharacter(into: &bytes) }
    return String(decoding: bytes, as: UTF8.self)
  }

  /// The string that comes next, or nil if no quotation mark does.
  mutating func string() -> String? {
    guard let quote = rest.first, "\"'".utf8.contains(quote) else { return nil }
    rest.removeFirst()
    var bytes: [UInt8] = []
    while let byte = rest.first, byte != quote { takeCharacter(into: &bytes) }
    rest = rest.dropFirst()
    return String(decoding: bytes, as: UTF8.self)
  }

  /// Returns all that comes before the next of `stops` that is in no string or brackets, and stays at that.
  mutating func text(upTo stops: String) -> ArraySlice<UInt8> {
    let whole: ArraySlice<UInt8> = rest
    var depth: Int = 0
    while let byte = rest.first, depth > 0 || !stops.utf8.contains(byte) {
      rest.removeFirst()
      switch Unicode.Scalar(byte) {
      case "(", "[", "{": depth += 1
      case ")", "]", "}": depth = max(depth - 1, 0)
      case "\\": rest = rest.dropFirst()
      case "\"", "'": skipString(endingWith: byte)
      default: break
      }
    }
    return whole[..<rest.startIndex]
  }

  /// Returns `text` without its comments.
  static func withoutComments(_ text: String) -> ArraySlice<UInt8> {
    var scanner = CSSScanner(rest: Array(text.utf8)[...])
    var kept: [UInt8] = []
    while let byte = scanner.rest.first {
      let start: ArraySlice<UInt8> = scanner.rest
      if scanner.take("/*") {
        while !scanner.rest.isEmpty && !scanner.take("*/") { scanner.rest.removeFirst() }
        kept.append(0x20)
        continue
      }
      scanner.rest.removeFirst()
      if "\"'".utf8.contains(byte) { scanner.skipString(endingWith: byte) }
      kept += start[..<scanner.rest.startIndex]
    }
    return kept[...]
  }

  /// Passes over the rest of a string. One that is not closed ends with its line.
  private mutating func skipString(endingWith quote: UInt8) {
    while let byte = rest.popFirst(), byte != quote, byte != 0x0A {
      if byte == UInt8(ascii: "\\") { rest = rest.dropFirst() }
    }
  }

  /// The values that come next, as far as the end or the parenthesis that closes them.
  mutating func values(depth: Int) -> [CSSValue]? {
    guard depth < CSSScanner.deepestNesting else { return nil }
    var values: [CSSValue] = []
    while true {
      skipSpace()
      guard let first = rest.first, !(depth > 0 && take(")")) else { return values }
      if let string = string() {
        values.append(.string(string))
      } else if let number = number() {
        values.append(.number(number, unit: take("%") ? "%" : name().asciiLowercased))
      } else if take("#") {
        values.append(.hash(name()))
      } else if "(\\".utf8.contains(first) || (first.isInName && !rest.starts(with: "- ".utf8)) {
        guard let value = wordOrFunction(depth: depth) else { return nil }
        values.append(value)
      } else {
        values.append(.mark(Unicode.Scalar(rest.removeFirst())))
      }
    }
  }

  private mutating func wordOrFunction(depth: Int) -> CSSValue? {
    let name: String = name().asciiLowercased
    guard take("(") else { return .word(name) }
    guard name == "url" else { return values(depth: depth + 1).map { .function(name, $0) } }
    // Nothing is fetched, so an address is not kept.
    _ = text(upTo: ")")
    rest = rest.dropFirst()
    return .function(name, [])
  }

  private mutating func number() -> Double? {
    func afterDigits(_ start: ArraySlice<UInt8>, following marks: String = "") -> ArraySlice<UInt8>? {
      let digits: ArraySlice<UInt8> = start.dropFirst(start.first.map(marks.utf8.contains) == true ? 1 : 0)
      return digits.first?.isDigit == true ? digits.drop(while: \.isDigit) : nil
    }
    let unsigned: ArraySlice<UInt8> = rest.dropFirst(rest.first.map("+-".utf8.contains) == true ? 1 : 0)
    guard var end = afterDigits(unsigned, following: ".") else { return nil }
    if unsigned.first != UInt8(ascii: "."), end.first == UInt8(ascii: ".") {
      end = afterDigits(end, following: ".") ?? end
    }
    if end.first.map("eE".utf8.contains) == true { end = afterDigits(end.dropFirst(), following: "+-") ?? end }
    defer { rest = end }
    // Any number beyond this is as good as infinite, and sums of such stay finite.
    return min(max(Double(String(decoding: rest[..<end.startIndex], as: UTF8.self)) ?? 0, -1e9), 1e9)
  }

  /// Takes one byte, or one escape.
  private mutating func takeCharacter(into bytes: inout [UInt8]) {
    guard take("\\") else { return bytes.append(rest.removeFirst()) }
    let digits: ArraySlice<UInt8> = rest.prefix(6).prefix { Character(Unicode.Scalar($0)).isHexDigit }
    guard let value = UInt32(String(decoding: digits, as: UTF8.self), radix: 16) else {
      if let byte = rest.popFirst(), byte != 0x0A { bytes.append(byte) }
      return
    }
    rest = rest[digits.endIndex...]
    if rest.first.map({ $0 <= 0x20 }) == true { rest.removeFirst() }
    bytes += String(Unicode.Scalar(value == 0 ? 0xFFFD : value) ?? "\u{FFFD}").utf8
  }
}

extension UInt8 {
  fileprivate var isDigit: Bool { (UInt8(ascii: "0")...UInt8(ascii: "9")).contains(self) }

  fileprivate var isInName: Bool {
    isDigit || (UInt8(ascii: "a")...UInt8(ascii: "z")).contains(self | 0x20) || self >= 0x80 || "-_".utf8.contains(self)
  }
}
