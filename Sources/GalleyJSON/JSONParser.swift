/// Parses JSON into a tree. Its errors say what a person who typed the text most likely did wrong.
///
/// Beyond RFC 8259, a comma may follow the last item of an array or an object.
package struct JSONParser {
  /// What the text is, which decides how strictly it is read.
  package enum Kind {
    /// A cell, a template or a row of data. It has limits on its size, and a key that is given twice is an error.
    case cell
    /// A file that another tool wrote. Of a key that is given twice, the first counts.
    case file
  }

  private let bytes: [UInt8]
  private let start: Int
  private let kind: Kind
  private var position: Int
  private var depth: Int = 0
  private var valueCount: Int = 0
  /// Whether the fault is one of nesting. That is given without its key, which would be longer than a screen is wide.
  private var isTooDeep: Bool = false

  /// Parses the value at `start`, and gives the index after it. Offsets in the tree and in a fault count from `start`.
  package static func value(in bytes: [UInt8], from start: Int, kind: Kind) -> Result<(JSON, end: Int), JSONFault> {
    withDeepStack {
      var parser = JSONParser(bytes: bytes, start: start, kind: kind, position: start)
      do throws(JSONFault) {
        let value: JSON = try parser.value()
        if kind == .file, parser.nextSign() != nil { throw parser.unexpected("the end of the file") }
        return .success((value, parser.position))
      } catch {
        return .failure(error)
      }
    }
  }

  /// What text that is no JSON seems to be, if that can be told.
  package static func explanation(of text: ArraySlice<UInt8>) -> String? {
    if MergeConflict.isMarker(text) { return MergeConflict.explanation }
    if ["//", "/*", "#"].contains(where: { text.starts(with: $0.utf8) }) {
      return "JSON has no comments; remove this one"
    }
    guard ["'", "“", "”", "‘", "„"].contains(where: { text.starts(with: $0.utf8) }) else { return nil }
    return "a string must be in straight double quotes"
  }

  /// Moves past white space, and gives the byte that follows it.
  private mutating func nextSign() -> Unicode.Scalar? {
    while position < bytes.count {
      let byte: UInt8 = bytes[position]
      guard byte == 0x20 || byte == 0x0A || byte == 0x09 || byte == 0x0D else { return Unicode.Scalar(byte) }
      position += 1
    }
    return nil
  }

  private mutating func value() throws(JSONFault) -> JSON {
    let sign: Unicode.Scalar? = nextSign()
    let offset: Int = position - start
    switch sign {
    case "{": return JSON(.object(try object()), at: offset)
    case "[": return JSON(.array(try array()), at: offset)
    case "\"": return JSON(.string(try string()), at: offset)
    default: return JSON(try word(), at: offset)
    }
  }

  // MARK: Objects and arrays

  private mutating func object() throws(JSONFault) -> JSON.Object {
    try open()
    var object = JSON.Object()
    while try hasItem(before: "}", count: object.members.count) {
      guard nextSign() == "\"" else { throw unexpected("a key in double quotes") }
      let offset: Int = position - start
      let name: String = try string()
      do throws(JSONFault) {
        let keyEnd: Int = position
        guard nextSign() == ":" else { throw fault("a colon is missing after the key", at: keyEnd) }
        position += 1
        guard object.add(JSON(try value().value, at: offset), named: name) || kind == .file else {
          throw JSONFault(GalleyError(.invalidValue, "the key is given twice in one object; remove one"), at: offset)
        }
        try passComma(before: "}")
      } catch {
        throw isTooDeep ? error : error.inside(name)
      }
    }
    return object
  }

  private mutating func array() throws(JSONFault) -> [JSON] {
    try open()
    var items: [JSON] = []
    while try hasItem(before: "]", count: items.count) {
      let index: Int = items.count
      do throws(JSONFault) {
        items.append(try value())
        try passComma(before: "]")
      } catch {
        throw isTooDeep ? error : error.inside("[\(index)]")
      }
    }
    return items
  }

  private mutating func open() throws(JSONFault) {
    isTooDeep = depth == Limits.nesting
    guard !isTooDeep else { throw overLimit("it nests deeper than the limit of \(Limits.nesting)") }
    depth += 1
    position += 1
  }

  /// Whether another item follows the `count` that have been read. Otherwise it moves past the closing bracket.
  private mutating func hasItem(before closer: Unicode.Scalar, count: Int) throws(JSONFault) -> Bool {
    let end: Int = position
    guard let sign = nextSign(), sign == closer || JSONParser.mayStartItem(sign, before: closer) else {
      throw fault("a \(closer) is missing", at: end)
    }
    guard sign != closer else {
      depth -= 1
      position += 1
      return false
    }
    valueCount += count > 0 ? 1 : 0
    guard kind == .file || (count < Limits.runs && valueCount <= Limits.cellValues) else {
      throw overLimit(
        "over the limit of \(Limits.runs) runs or other items, or of \(Limits.cellValues) values in a cell")
    }
    return true
  }

  /// Moves past the comma after an item. Where no item follows, it leaves `hasItem` to find the closing bracket.
  private mutating func passComma(before closer: Unicode.Scalar) throws(JSONFault) {
    let end: Int = position
    guard let sign = nextSign(), JSONParser.mayStartItem(sign, before: closer) else {
      position = end
      return
    }
    guard sign != "," else {
      position += 1
      return
    }
    guard JSONParser.explanation(of: bytes[position...]) == nil else { throw unexpected("a comma") }
    let touchesString: Bool = position == end && bytes[end - 1] == UInt8(ascii: "\"") && sign != "\""
    throw fault(
      touchesString ? #"the string ends here; write a quote inside it as \""# : "a comma is missing after this value",
      at: end)
  }

  /// Whether `sign` may start an item. A brace where a key should be most likely starts the next cell, so this one was
  /// left open.
  private static func mayStartItem(_ sign: Unicode.Scalar, before closer: Unicode.Scalar) -> Bool {
    sign != "]" && sign != "}" && (closer == "]" || sign != "{")
  }

  // MARK: Numbers and words

  private mutating func word() throws(JSONFault) -> JSON.Value {
    var end: Int = position
    while end < bytes.count, JSONParser.mayBeInWord(bytes[end]) { end += 1 }
    let text = String(decoding: bytes[position..<end], as: UTF8.self)
    let value: JSON.Value
    if isNumber(upTo: end) {
      value = .number(text)
    } else if text == "true" || text == "false" {
      value = .boolean(text == "true")
    } else if text == "null" {
      value = .null
    } else if text.isEmpty || JSONParser.explanation(of: bytes[position..<end]) != nil {
      throw unexpected("a value")
    } else {
      throw fault("\(text.prefix(24)) is not a number, a string in double quotes, true, false or null")
    }
    position = end
    return value
  }

  private static func mayBeInWord(_ byte: UInt8) -> Bool {
    switch Unicode.Scalar(byte) {
    case ",", "]", "}", "\"", "/": false
    default: byte > 0x20
    }
  }

  /// Whether the bytes up to `end` are a number by the grammar of RFC 8259, section 6.
  private func isNumber(upTo end: Int) -> Bool {
    var next: Int = position
    func take(_ first: Unicode.Scalar, or second: Unicode.Scalar? = nil) -> Bool {
      guard next < end, Unicode.Scalar(bytes[next]) == first || Unicode.Scalar(bytes[next]) == second else {
        return false
      }
      next += 1
      return true
    }
    func takeDigits() -> Bool {
      let first: Int = next
      while next < end, bytes[next] &- UInt8(ascii: "0") < 10 { next += 1 }
      return next > first
    }
    _ = take("-")
    guard take("0") || takeDigits(), !take(".") || takeDigits() else { return false }
    if take("e", or: "E") {
      _ = take("+", or: "-")
      guard takeDigits() else { return false }
    }
    return next == end
  }

  // MARK: Strings

  private mutating func string() throws(JSONFault) -> String {
    let opening: Int = position
    position += 1
    var text: String = try unescapedText()
    while position < bytes.count, bytes[position] != 0x0A, bytes[position] != 0x0D {
      switch bytes[position] {
      case UInt8(ascii: "\""):
        position += 1
        return text
      case UInt8(ascii: "\\"):
        text.unicodeScalars.append(try escape())
        text += try unescapedText()
      case 0x09:
        throw fault(#"a string holds a tab; write it as \t"#)
      case let byte:
        throw fault(
          "a string holds a control character; write it as \\u00\(byte < 16 ? "0" : "")\(String(byte, radix: 16))")
      }
    }
    throw fault(#"a string is not closed on its line; write a newline as \n"#, at: opening)
  }

  /// The text up to the next quote, backslash or control character.
  private mutating func unescapedText() throws(JSONFault) -> String {
    var end: Int = position
    var allBits: UInt8 = 0
    while end < bytes.count, bytes[end] >= 0x20, bytes[end] != UInt8(ascii: "\""), bytes[end] != UInt8(ascii: "\\") {
      allBits |= bytes[end]
      end += 1
    }
    let part: ArraySlice<UInt8> = bytes[position..<end]
    // ASCII needs no check, and is decoded faster without one.
    guard let text = allBits < 0x80 ? String(decoding: part, as: UTF8.self) : String(validating: part, as: UTF8.self)
    else {
      let bad: Int = part.firstIndexThatIsNotUTF8 ?? position
      throw JSONFault(.notUTF8(bytes[bad]), at: bad - start)
    }
    position = end
    return text
  }

  private mutating func escape() throws(JSONFault) -> Unicode.Scalar {
    let simple: Unicode.Scalar? =
      switch bytes[position...].dropFirst().first.map(Unicode.Scalar.init) {
      case "\"": "\""
      case "\\": "\\"
      case "/": "/"
      case "b": "\u{8}"
      case "f": "\u{C}"
      case "n": "\n"
      case "r": "\r"
      case "t": "\t"
      default: nil
      }
    if let simple {
      position += 2
      return simple
    }
    guard let first = escapedUnit(at: position) else {
      let shown = String(String(decoding: bytes[position...].prefix(5), as: UTF8.self).unicodeScalars.prefix(2))
      throw fault(shown + #" is no escape; write a backslash as \\, or use / in a path"#)
    }
    if let whole = Unicode.Scalar(first) {
      position += 6
      return whole
    }
    guard first < 0xDC00, let second = escapedUnit(at: position + 6), (0xDC00...0xDFFF).contains(second),
      let joined = Unicode.Scalar(0x10000 + (first - 0xD800) << 10 + (second - 0xDC00))
    else { throw fault("this escape is half of a character, whose other half is missing") }
    position += 12
    return joined
  }

  /// The UTF-16 unit of a `\u` and four hex digits at `index`.
  private func escapedUnit(at index: Int) -> UInt32? {
    guard index + 6 <= bytes.count, bytes[index] == UInt8(ascii: "\\"), bytes[index + 1] == UInt8(ascii: "u") else {
      return nil
    }
    var unit: UInt32 = 0
    for byte in bytes[index + 2..<index + 6] {
      switch Unicode.Scalar(byte) {
      case "0"..."9": unit = unit << 4 + UInt32(byte - UInt8(ascii: "0"))
      case "a"..."f", "A"..."F": unit = unit << 4 + UInt32((byte | 0x20) - UInt8(ascii: "a")) + 10
      default: return nil
      }
    }
    return unit
  }

  // MARK: Faults

  private func unexpected(_ expected: String) -> JSONFault {
    let rest: ArraySlice<UInt8> = bytes[position...]
    guard let first = rest.first else { return fault("the file ends before \(expected)") }
    guard rest.prefix(4).firstIndexThatIsNotUTF8 != position else {
      return JSONFault(.notUTF8(first), at: position - start)
    }
    return fault(JSONParser.explanation(of: rest) ?? "expected \(expected)")
  }

  private func fault(_ reason: String, at index: Int? = nil) -> JSONFault {
    JSONFault(.syntax(reason), at: (index ?? position) - start)
  }

  private func overLimit(_ message: String) -> JSONFault {
    JSONFault(GalleyError(.limitExceeded, message), at: position - start)
  }
}
