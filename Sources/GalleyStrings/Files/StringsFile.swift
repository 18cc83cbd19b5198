/// Reads the text form of a `.strings` file. Foundation's reader refuses or misreads most of its escapes.
struct StringsFile {
  /// What the octal escapes from 200 on stand for: the characters of NeXTSTEP.
  private static let upperHalf: [UInt16] = Array(
    ("\u{A0}ÀÁÂÃÄÅÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖÙÚÛÜÝÞµ×÷©¡¢£⁄¥ƒ§¤’“«‹›ﬁﬂ®–†‡·¦¶•‚„”»…‰¬¿"
      + "¹ˋ´ˆ˜¯˘˙¨²˚¸³˝˛ˇ—±¼½¾àáâãäåçèéêëìÆíªîïðñŁØŒºòóôõöæùúûıüýłøœßþÿ\u{FFFD}\u{FFFD}").utf16)
  private static let controls: [Unicode.Scalar: UInt16] = ["a": 7, "b": 8, "t": 9, "n": 10, "v": 11, "f": 12, "r": 13]

  private let text: String
  private let name: String
  private var rest: Substring.UnicodeScalarView

  /// The strings of a file by their keys. Of two strings with one key, the later counts.
  static func strings(in text: String, named name: String) throws -> [String: String] {
    var file = StringsFile(text: text, name: name, rest: text[...].unicodeScalars)
    var strings: [String: String] = [:]
    let isBraced: Bool = try file.take("{")
    while try isBraced ? !file.take("}") : file.hasMore() {
      let key: String = try file.string(expecting: "a key in double quotes")
      strings[key] = try file.take("=") ? file.string(expecting: "a value in double quotes") : key
      let end: String.Index = file.rest.startIndex
      guard try file.take(";") else { throw file.failure("a ; is missing", at: end) }
    }
    guard try !file.hasMore() else { throw file.failure("there is text after the last }") }
    return strings
  }

  /// Passes over spaces and comments, and returns whether any text is left.
  private mutating func hasMore() throws -> Bool {
    while true {
      rest = rest.drop { $0.properties.isWhitespace || $0 == "\u{FEFF}" }
      if rest.starts(with: "//".unicodeScalars) {
        rest = rest.drop { !["\n", "\r", "\u{2028}", "\u{2029}"].contains($0) }
      } else if rest.starts(with: "/*".unicodeScalars) {
        guard let end = rest.dropFirst(2).firstRange(of: "*/".unicodeScalars) else {
          throw failure("a comment has no end")
        }
        rest = rest[end.upperBound...]
      } else {
        return !rest.isEmpty
      }
    }
  }

  private mutating func take(_ sign: Unicode.Scalar) throws -> Bool {
    guard try hasMore(), rest.first == sign else { return false }
    rest.removeFirst()
    return true
  }

  private mutating func string(expecting expected: String) throws -> String {
    guard try hasMore(), let quote = rest.first else { throw failure("the file ends before \(expected)") }
    let start: String.Index = rest.startIndex
    guard quote == "\"" || quote == "'" else {
      rest = rest.drop { $0.isASCII && ($0.properties.isXIDContinue || "$/:.-".unicodeScalars.contains($0)) }
      guard rest.startIndex > start else {
        throw failure("expected \(expected), not \(String(quote).debugDescription)")
      }
      return String(text.unicodeScalars[start..<rest.startIndex])
    }
    rest.removeFirst()
    // Two escapes may be the halves of one character.
    var units: [UInt16] = []
    while let scalar = rest.popFirst() {
      if scalar == quote { return String(decoding: units, as: UTF16.self) }
      if scalar == "\\" { units += escaped() } else { units += scalar.utf16 }
    }
    throw failure("a string has no closing quote", at: start)
  }

  /// Reads the escape after a backslash, and returns the UTF-16 units that it stands for.
  private mutating func escaped() -> [UInt16] {
    func number(_ digits: Substring.UnicodeScalarView, radix: Int) -> UInt16? {
      guard let value = UInt16(String(digits), radix: radix) else { return nil }
      rest = rest[digits.endIndex...]
      return value
    }
    if let octal = number(rest.prefix(3).prefix(while: "01234567".unicodeScalars.contains), radix: 8) {
      return [octal & 0x80 == 0 ? octal & 0x7F : StringsFile.upperHalf[Int(octal & 0x7F)]]
    }
    guard let scalar = rest.popFirst() else { return [] }
    let digits: Substring.UnicodeScalarView = rest.prefix(4).prefix(while: \.properties.isASCIIHexDigit)
    if scalar == "U" || (scalar == "u" && digits.count == 4), let unit = number(digits, radix: 16) { return [unit] }
    return StringsFile.controls[scalar].map { [$0] } ?? Array(scalar.utf16)
  }

  private func failure(_ problem: String, at position: String.Index? = nil) -> GalleyError {
    let position: String.Index = position ?? rest.startIndex
    guard MergeConflict.isMarker(text.utf8[rest.startIndex...]) else {
      return FileFault.at(TextPlace().advanced(over: text.utf8[..<position]), in: name, problem)
    }
    return FileFault.at(
      TextPlace().advanced(over: text.utf8[..<rest.startIndex]), in: name, MergeConflict.explanation)
  }
}
