/// Reads the text form of a `.strings` file. Foundation's reader refuses or misreads most of its escapes.
struct StringsFile {
  /// What the octal escapes from 200 on stand for: the characters of NeXTSTEP.
  private static let upperHalf: [UInt16] = Array(
    ("\u{A0}ÀÁÂÃÄÅÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖÙÚÛÜÝÞµ×÷©¡¢£⁄¥ƒ§¤’“«‹›ﬁﬂ®–†‡·¦¶•‚„”»…‰¬¿"
      + "¹ˋ´ˆ˜¯˘˙¨²˚¸³˝˛ˇ—±¼½¾àáâãäåçèéêëìÆíªîïðñŁØŒºòóôõöæùúûıüýłøœßþÿ\u{FFFD}\u{FFFD}").utf16)
  private static let controls: [Unicode.Scalar: UInt16] = ["a": 7, "b": 8, "t": 9, "n": 10, "v": 11, "f": 12, "r": 13]

  /// The file as UTF-8. An app's strings are megabytes, which every run of its tests reads in a debug build. So the
  /// ends of strings and comments are found by searching the bytes, and not one character at a time.
  private let bytes: [UInt8]
  private let name: String
  private var position: Int = 0

  /// The strings of a file by their keys. Of two strings with one key, the later counts.
  static func strings(in text: String, named name: String) throws -> [String: String] {
    var file = StringsFile(bytes: Array(text.utf8), name: name)
    var strings: [String: String] = [:]
    let isBraced: Bool = try file.take("{")
    while try isBraced ? !file.take("}") : file.hasMore() {
      let key: String = try file.string(expecting: "a key in double quotes")
      strings[key] = try file.take("=") ? file.string(expecting: "a value in double quotes") : key
      let end: Int = file.position
      guard try file.take(";") else { throw file.failure("a ; is missing", at: end) }
    }
    guard try !file.hasMore() else { throw file.failure("there is text after the last }") }
    return strings
  }

  /// The character at `position`, or nil at the end.
  private var next: Unicode.Scalar? {
    guard position < bytes.count else { return nil }
    if bytes[position] < 0x80 { return Unicode.Scalar(bytes[position]) }
    return String(decoding: bytes[position...].prefix(4), as: UTF8.self).unicodeScalars.first
  }

  /// Moves past the characters that pass `test`, but no more than `limit` bytes of them.
  private mutating func pass(atMost limit: Int = .max, while test: (Unicode.Scalar) -> Bool) {
    let start: Int = position
    while position - start < limit, let scalar = next, test(scalar) { position += UTF8.width(scalar) }
  }

  /// The text from `start` up to `position`.
  private func text(from start: Int) -> String { String(decoding: bytes[start..<position], as: UTF8.self) }

  /// Passes over spaces and comments, and returns whether any text is left.
  private mutating func hasMore() throws -> Bool {
    while let scalar = next {
      let second: Unicode.Scalar? = scalar == "/" && position + 1 < bytes.count ? .init(bytes[position + 1]) : nil
      if second == "/" {
        pass { !["\n", "\r", "\u{2028}", "\u{2029}"].contains($0) }
      } else if second == "*" {
        try passComment()
      } else if scalar.properties.isWhitespace || scalar == "\u{FEFF}" {
        position += UTF8.width(scalar)
      } else {
        return true
      }
    }
    return false
  }

  /// Moves past the `/* … */` that starts at `position`.
  private mutating func passComment() throws {
    var start: Int = min(position + 3, bytes.count)
    while let slash = bytes.firstIndex(of: "/", in: start..<bytes.count) {
      start = slash + 1
      guard bytes[slash - 1] == UInt8(ascii: "*") else { continue }
      position = start
      return
    }
    throw failure("a comment has no end")
  }

  private mutating func take(_ sign: Unicode.Scalar) throws -> Bool {
    guard try hasMore(), next == sign else { return false }
    position += 1
    return true
  }

  private mutating func string(expecting expected: String) throws -> String {
    guard try hasMore(), let first = next else { throw failure("the file ends before \(expected)") }
    if first == "\"" || first == "'" { return try string(inside: first) }
    let start: Int = position
    pass { $0.isASCII && ($0.properties.isXIDContinue || "$/:.-".unicodeScalars.contains($0)) }
    guard position > start else { throw failure("expected \(expected), not \(String(first).debugDescription)") }
    return text(from: start)
  }

  /// Reads the string that `quote` opens at `position`.
  private mutating func string(inside quote: Unicode.Scalar) throws -> String {
    let opening: Int = position
    var (string, closing): (String, Int) = ("", opening)
    position += 1
    while true {
      // The quote that was found last may have been an escaped one.
      if closing < position {
        guard let found = bytes.firstIndex(of: quote, in: position..<bytes.count) else {
          throw failure("a string has no closing quote", at: opening)
        }
        closing = found
      }
      let start: Int = position
      position = bytes.firstIndex(of: "\\", in: start..<closing) ?? closing
      string += text(from: start)
      guard position < closing else { break }
      // Two escapes may be the halves of one character.
      var units: [UInt16] = []
      while next == "\\" { units += escaped() }
      string += String(decoding: units, as: UTF16.self)
    }
    position += 1
    return string
  }

  /// Reads the escape that a backslash starts at `position`, and returns the UTF-16 units that it stands for.
  private mutating func escaped() -> [UInt16] {
    position += 1
    let start: Int = position
    pass(atMost: 3) { $0 >= "0" && $0 <= "7" }
    if position > start, let octal = UInt16(text(from: start), radix: 8) {
      return [octal & 0x80 == 0 ? octal & 0x7F : StringsFile.upperHalf[Int(octal & 0x7F)]]
    }
    guard let scalar = next else { return [] }
    position += UTF8.width(scalar)
    if scalar == "U" || scalar == "u" {
      pass(atMost: 4) { $0.properties.isASCIIHexDigit }
      let digits: String = text(from: start + 1)
      if scalar == "U" || digits.count == 4, let unit = UInt16(digits, radix: 16) { return [unit] }
      position = start + 1
    }
    return StringsFile.controls[scalar].map { [$0] } ?? Array(scalar.utf16)
  }

  private func failure(_ problem: String, at index: Int? = nil) -> GalleyError {
    let isConflict: Bool = MergeConflict.isMarker(bytes[position...])
    let place: TextPlace = TextPlace().advanced(over: bytes[..<(isConflict ? position : index ?? position)])
    return FileFault.at(place, in: name, isConflict ? MergeConflict.explanation : problem)
  }
}
