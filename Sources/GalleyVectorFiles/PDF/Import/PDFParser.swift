/// Reads objects by PDF's grammar, however they are spaced. ISO 32000-1, 7.2 and 7.3.
struct PDFParser {
  private(set) var rest: ArraySlice<UInt8>

  init(_ bytes: ArraySlice<UInt8>) { rest = bytes }

  /// Moves past `keyword` if that comes next.
  mutating func take(_ keyword: String) -> Bool {
    skipSpace()
    guard rest.starts(with: keyword.utf8) else { return false }
    rest = rest.dropFirst(keyword.utf8.count)
    return true
  }

  /// The next whole number. It must be from 0 to `limit`, so that arithmetic on it cannot overflow.
  mutating func count(upTo limit: Int) throws -> Int {
    guard let number = try atom().integer, (0...limit).contains(number) else {
      throw GalleyError.unreadablePDF("a count or an offset is out of range")
    }
    return number
  }

  mutating func object(depth: Int = 0) throws -> PDFObject {
    guard depth < Limits.nesting else { throw GalleyError.unreadablePDF("its objects nest too deep") }
    if take("<<") {
      var entries: [(key: String, value: PDFObject)] = []
      while !take(">>") {
        guard let name = try atom().text, name.hasPrefix("/") else {
          throw GalleyError.unreadablePDF("a key is no name")
        }
        entries.append((String(name.dropFirst()), try object(depth: depth + 1)))
      }
      return .dictionary(entries)
    }
    if take("[") {
      var items: [PDFObject] = []
      while !take("]") { items.append(try object(depth: depth + 1)) }
      return .array(items)
    }
    let first: PDFObject = try atom()
    // A reference is two whole numbers and an R.
    var ahead: PDFParser = self
    guard let number = first.integer, (try? ahead.atom())?.integer != nil, (try? ahead.atom())?.text == "R" else {
      return first
    }
    self = ahead
    return .reference(number)
  }

  mutating func atom() throws -> PDFObject {
    skipSpace()
    let end: Int? =
      switch rest.first.map(Unicode.Scalar.init) {
      case "(": endOfString()
      case "<": rest.firstIndex(of: UInt8(ascii: ">")).map { $0 + 1 }
      case "/": rest.dropFirst().prefix(while: PDFParser.isRegular).endIndex
      default: rest.prefix(while: PDFParser.isRegular).endIndex
      }
    guard let end, end > rest.startIndex else { throw GalleyError.unreadablePDF("a value is missing or cut off") }
    defer { rest = rest[end...] }
    return .atom(rest[..<end])
  }

  /// The index after the string that comes next, or nil if it is not closed. Parentheses in a string come in pairs, or
  /// have a backslash before them.
  private func endOfString() -> Int? {
    var depth: Int = 0
    var isEscaped: Bool = false
    for index in rest.indices {
      if !isEscaped { depth += rest[index] == UInt8(ascii: "(") ? 1 : rest[index] == UInt8(ascii: ")") ? -1 : 0 }
      if depth == 0 { return index + 1 }
      isEscaped = !isEscaped && rest[index] == UInt8(ascii: "\\")
    }
    return nil
  }

  /// Moves past white space and comments.
  private mutating func skipSpace() {
    rest = rest.drop(while: PDFParser.isSpace)
    while rest.first == UInt8(ascii: "%") {
      rest = rest.drop { $0 != 0x0A && $0 != 0x0D }.drop(while: PDFParser.isSpace)
    }
  }

  private static func isSpace(_ byte: UInt8) -> Bool {
    switch byte {
    case 0x00, 0x09, 0x0A, 0x0C, 0x0D, 0x20: true
    default: false
    }
  }

  private static func isRegular(_ byte: UInt8) -> Bool { !isSpace(byte) && !"()<>[]{}/%".utf8.contains(byte) }
}
