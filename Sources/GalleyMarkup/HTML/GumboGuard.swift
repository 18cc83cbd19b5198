/// Prepares HTML for Gumbo, the parser. It refuses input that would take Gumbo too long, and disguises SVG and MathML,
/// since Gumbo's rules for those can abort the process.
///
/// An `svg` or a `math` element becomes an `object`, whose first attribute is the old name.
struct GumboGuard {
  /// The most tags in a document. Gumbo's time grows with the square of their number, and of one tag's attributes.
  private static let mostTags: Int = 20_000
  private static let mostAttributes: Int = 500

  private var prepared: [UInt8] = []
  private var tagCount: Int = 0
  private var foreignDepth: Int = 0
  /// The tag that is being read.
  private var tag: (name: String, wordCount: Int)?
  private var quote: UInt8?
  /// The last byte that is no space.
  private var previous: UInt8 = 0

  static func prepare(_ html: [UInt8]) throws -> [UInt8] {
    var state = GumboGuard()
    for (index, byte) in html.enumerated() {
      state.prepared.append(byte)
      if byte == UInt8(ascii: "<") {
        state.openTag(before: html[(index + 1)...])
      } else if state.tag != nil {
        state.readInTag(byte, after: html[index - 1])
      }
      if byte > 0x20 { state.previous = byte }
      guard state.tagCount <= mostTags, state.tag?.wordCount ?? 0 <= 2 * mostAttributes else {
        throw GalleyError(
          .limitExceeded, "over the limit of \(mostTags) elements, or of \(mostAttributes) attributes on one")
      }
    }
    return state.prepared
  }

  /// Notes the tag that a `<` may open. Every `<` counts, also in quotes, since only the parser knows what is a tag.
  private mutating func openTag(before rest: ArraySlice<UInt8>) {
    let isEnd: Bool = rest.first == UInt8(ascii: "/")
    let letters: [UInt8] = rest.dropFirst(isEnd ? 1 : 0).prefix(16).prefix { $0 > 0x2F && $0 != UInt8(ascii: ">") }
      .map { $0 | 0x20 }
    guard (UInt8(ascii: "a")...UInt8(ascii: "z")).contains(letters.first ?? 0) else { return }
    var name = String(decoding: letters, as: UTF8.self)
    if name == "svg" || name == "math" {
      prepared += (isEnd ? "/object " : "object ").utf8
      foreignDepth = max(foreignDepth + (isEnd ? -1 : 1), 0)
      name = "object"
    }
    tagCount += isEnd ? 0 : 1
    tag = tag ?? (name, 0)
  }

  private mutating func readInTag(_ byte: UInt8, after last: UInt8) {
    if quote != nil || ("\"'".utf8.contains(byte) && previous == UInt8(ascii: "=")) {
      quote = quote == byte ? nil : quote ?? byte
    }
    guard quote == nil else { return }
    if (byte <= 0x20 || "/\"'".utf8.contains(byte)) && last > 0x20 { tag?.wordCount += 1 }
    guard byte == UInt8(ascii: ">"), let name = tag.take()?.name, foreignDepth > 0, last == UInt8(ascii: "/") else {
      return
    }
    // As HTML, a tag that closes itself would stay open, and hide all that follows.
    guard ["object", "title", "style", "script", "none"].contains(name) || name.hasPrefix("m") else { return }
    prepared += "</\(name)>".utf8
    if name == "object" { foreignDepth -= 1 }
  }
}
