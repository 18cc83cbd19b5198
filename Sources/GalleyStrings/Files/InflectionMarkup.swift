/// Removes Apple's markup for inflection, as in `^[3 apple](inflect: true)`. Galley does not inflect, and shows the
/// words as they are written.
enum InflectionMarkup {
  static func removed(from format: String) -> String {
    let bytes: [UInt8] = Array(format.utf8)
    guard bytes.firstIndex(of: "^", in: 0..<bytes.count) != nil else { return format }
    var isKept = [Bool](repeating: true, count: bytes.count)
    var brackets: [Int] = []
    for index in bytes.indices {
      if bytes[index] == UInt8(ascii: "[") { brackets.append(index) }
      guard bytes[index] == UInt8(ascii: "]"), let start = brackets.popLast(), start > 0,
        bytes[start - 1] == UInt8(ascii: "^"), let end = endOfAttributes(in: bytes[(index + 1)...].prefix(400))
      else { continue }
      for place in [start - 1...start, index...end].joined() { isKept[place] = false }
    }
    return String(decoding: bytes.indices.filter { isKept[$0] }.map { bytes[$0] }, as: UTF8.self)
  }

  /// The index of the closing parenthesis, where `bytes` start as `(name: value)` does. A link's `(https://…)` does
  /// not.
  private static func endOfAttributes(in bytes: ArraySlice<UInt8>) -> Int? {
    guard bytes.first == UInt8(ascii: "("), let end = bytes.firstIndex(of: UInt8(ascii: ")")),
      let colon = bytes[..<end].firstIndex(of: UInt8(ascii: ":"))
    else { return nil }
    return bytes[colon + 1] == UInt8(ascii: "/") ? nil : end
  }
}
