/// Walks JSON that has failed, to say where and why. Foundation's decoder says neither.
struct JSONInspector {
  /// A fault of syntax, with the key that it is in.
  struct Fault: Error {
    var offset: Int
    var error: GalleyError
  }

  private let bytes: ArraySlice<UInt8>
  private var at: Int
  /// Keys, and indices in brackets.
  private var path: [String] = []
  private let wanted: [String]
  /// The deepest place so far that is on the way to `wanted`.
  private var nearest: (depth: Int, offset: Int)
  private let refusesRepeatedKeys: Bool

  private init(_ bytes: ArraySlice<UInt8>, wanted: [String] = [], refusesRepeatedKeys: Bool = false) {
    self.bytes = bytes
    self.wanted = wanted
    self.refusesRepeatedKeys = refusesRepeatedKeys
    at = bytes.startIndex + (bytes.starts(with: [0xEF, 0xBB, 0xBF]) ? 3 : 0)
    nearest = (0, at)
  }

  /// The first fault of the value that `bytes` start with, placed from `start`.
  static func fault(in bytes: ArraySlice<UInt8>, from start: TextPlace, isWholeFile: Bool = false) -> GalleyError? {
    var inspector = JSONInspector(bytes, refusesRepeatedKeys: !isWholeFile)
    do {
      try inspector.value()
      if isWholeFile, inspector.next() != nil { throw inspector.unexpected("the end of the file") }
      return nil
    } catch {
      guard var fault = error as? Fault else { return nil }
      fault.error.place = start.advanced(over: bytes[..<min(fault.offset, bytes.endIndex)])
      return fault.error
    }
  }

  /// Where the key or the item at `path` stands, or else the nearest thing that holds it.
  static func place(of path: [String], in bytes: ArraySlice<UInt8>, from start: TextPlace) -> TextPlace {
    var inspector = JSONInspector(bytes, wanted: path)
    try? inspector.value()
    return start.advanced(over: bytes[..<inspector.nearest.offset])
  }

  /// The steps of a key such as `runs[1].size`.
  static func path(of key: String) -> [String] { key.replacing("[", with: ".[").split(separator: ".").map(String.init) }

  /// What text that is no JSON seems to be.
  static func explanation(of text: ArraySlice<UInt8>) -> String? {
    if MergeConflict.isMarker(text) { return MergeConflict.explanation }
    if ["//", "/*", "#"].contains(where: { text.starts(with: $0.utf8) }) {
      return "JSON has no comments; remove this one"
    }
    guard ["'", "“", "”", "‘", "„"].contains(where: { text.starts(with: $0.utf8) }) else { return nil }
    return "a string must be in straight double quotes"
  }

  private mutating func next() -> UInt8? {
    at = bytes[at...].firstIndex { ![0x20, 0x09, 0x0A, 0x0D].contains($0) } ?? bytes.endIndex
    return bytes[at...].first
  }

  private mutating func value() throws(Fault) {
    switch next().map(Unicode.Scalar.init) {
    case "{": try items(closer: "}")
    case "[": try items(closer: "]")
    case "\"": _ = try string()
    default:
      let word: ArraySlice<UInt8> = bytes[at...].prefix { $0 > 0x20 && !",]}\"/".utf8.contains($0) }
      guard !word.isEmpty, JSONInspector.explanation(of: word) == nil else { throw unexpected("a value") }
      let text = String(decoding: word.prefix(400), as: UTF8.self)
      let digits: Substring = text.drop { $0 == "-" }
      let isNumber: Bool =
        Double(text) != nil && digits.first?.isNumber == true && text.last?.isNumber == true
        && !text.contains { "xXpP".contains($0) }
        && !(digits.first == "0" && digits.dropFirst().first?.isNumber == true)
      guard isNumber || ["true", "false", "null"].contains(text) else {
        throw fault("\(text.prefix(24)) is not a number, a string in double quotes, true, false or null")
      }
      at = word.endIndex
    }
  }

  /// As in Foundation, a comma may follow the last.
  private mutating func items(closer: Unicode.Scalar) throws(Fault) {
    guard path.count < Limits.nesting else {
      throw Fault(offset: at, error: GalleyError(.limitExceeded, "it nests deeper than the limit of \(Limits.nesting)"))
    }
    at += 1
    var keys: Set<[UInt8]> = []
    for index in 0... {
      var end: Int = at
      guard let first = next(), closer == "]" || first != UInt8(ascii: "{") else {
        throw fault("a \(closer) is missing", at: end)
      }
      if first == closer.value { break }
      let start: Int = at
      if closer == "]" {
        path.append("[\(index)]")
      } else {
        guard first == UInt8(ascii: "\"") else { throw unexpected("a key in double quotes") }
        let key: ArraySlice<UInt8> = try string()
        path.append(String(decoding: key.prefix(200), as: UTF8.self))
        guard !refusesRepeatedKeys || keys.insert(Array(key)).inserted else {
          throw Fault(offset: start, error: .repeatedKey(self.key))
        }
        end = at
        guard next() == UInt8(ascii: ":") else { throw fault("a colon is missing after the key", at: end) }
        at += 1
      }
      if path.count > nearest.depth && wanted.starts(with: path) { nearest = (path.count, start) }
      try value()
      end = at
      let after: UInt8? = next()
      if after.map(UInt32.init) != closer.value && after != UInt8(ascii: ",") {
        guard JSONInspector.explanation(of: bytes[at...]) == nil else { throw unexpected("a comma") }
        let startsItem: Bool =
          after.map { !"]}".utf8.contains($0) && (closer == "]" || $0 != UInt8(ascii: "{")) } ?? false
        if !startsItem { path.removeLast() }
        let touchesString: Bool = at == end && bytes[end - 1] == UInt8(ascii: "\"") && after != UInt8(ascii: "\"")
        throw fault(
          !startsItem
            ? "a \(closer) is missing"
            : touchesString
              ? #"the string ends here; write a quote inside it as \""# : "a comma is missing after this value", at: end
        )
      }
      path.removeLast()
      if after != UInt8(ascii: ",") { break }
      at += 1
    }
    at += 1
  }

  /// Returns what is between the quotes.
  private mutating func string() throws(Fault) -> ArraySlice<UInt8> {
    let start: Int = at
    at += 1
    while at < bytes.endIndex && bytes[at] != 0x0A && bytes[at] != 0x0D {
      switch bytes[at] {
      case UInt8(ascii: "\""):
        at += 1
        return bytes[start + 1..<at - 1]
      case UInt8(ascii: "\\"): try escape()
      case 0x09: throw fault(#"a string holds a tab; write it as \t"#)
      case ..<0x20:
        throw fault(
          "a string holds a control character; write it as \\u00\(bytes[at] < 16 ? "0" : "")\(String(bytes[at], radix: 16))"
        )
      case ..<0x80: at += 1
      default:
        guard let length = bytes[at...].firstScalarLength else { throw Fault(offset: at, error: .notUTF8(bytes[at])) }
        at += length
      }
    }
    throw fault(#"a string is not closed on its line; write a newline as \n"#, at: start)
  }

  private mutating func escape() throws(Fault) {
    func unit(at offset: Int) -> UInt16? {
      let text: ArraySlice<UInt8> = bytes[min(offset, bytes.endIndex)...].prefix(6)
      let digits = String(decoding: text.dropFirst(2), as: UTF8.self)
      return text.starts(with: #"\u"#.utf8) && digits.count(where: \.isHexDigit) == 4 ? UInt16(digits, radix: 16) : nil
    }
    if let letter = bytes[at...].dropFirst().first, #""\/bfnrt"#.utf8.contains(letter) {
      at += 2
      return
    }
    guard let first = unit(at: at) else {
      let shown: String = String(String(decoding: bytes[at...].prefix(5), as: UTF8.self).unicodeScalars.prefix(2))
      throw fault(shown + #" is no escape; write a backslash as \\, or use / in a path"#)
    }
    guard UTF16.isSurrogate(first) else {
      at += 6
      return
    }
    guard UTF16.isLeadSurrogate(first), unit(at: at + 6).map(UTF16.isTrailSurrogate) == true else {
      throw fault("this escape is half of a character, whose other half is missing")
    }
    at += 12
  }

  private var key: String? { path.isEmpty ? nil : path.joined(separator: ".").replacing(".[", with: "[") }

  private func unexpected(_ expected: String) -> Fault {
    guard let first = bytes[at...].first else { return fault("the file ends before \(expected)") }
    guard bytes[at...].firstScalarLength != nil else { return Fault(offset: at, error: .notUTF8(first)) }
    return fault(JSONInspector.explanation(of: bytes[at...]) ?? "expected \(expected)")
  }

  private func fault(_ reason: String, at offset: Int? = nil) -> Fault {
    var error: GalleyError = .syntax(reason)
    error.key = key
    return Fault(offset: offset ?? at, error: error)
  }
}

extension ArraySlice<UInt8> {
  /// The bytes of the first scalar, or nil if they are not UTF-8.
  var firstScalarLength: Int? { (1...4).first { count >= $0 && String(validating: prefix($0), as: UTF8.self) != nil } }
}

extension GalleyError {
  static func syntax(_ reason: String) -> GalleyError { GalleyError(.corruptData, "not valid JSON: \(reason)") }

  static func notUTF8(_ byte: UInt8) -> GalleyError {
    GalleyError(
      .corruptData,
      "the byte 0x\(String(byte, radix: 16, uppercase: true)) is not valid UTF-8; if the file is in Windows-1252 or another old encoding, save it as UTF-8"
    )
  }
}

extension GalleyError {
  static func repeatedKey(_ key: String?) -> GalleyError {
    GalleyError(.invalidValue, key: key, "the key is given twice in one object; remove one")
  }
}
