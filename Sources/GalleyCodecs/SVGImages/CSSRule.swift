/// A rule of a style sheet, or the style of one element.
struct CSSRule {
  /// The selectors, or an at-rule with its condition. It is empty for an element's own style.
  let head: String
  let declarations: [(property: String, value: String)]
  /// Whether it has rules inside it.
  let isNested: Bool

  init(head: String = "", body: String, isNested: Bool = false) {
    self.head = head
    self.isNested = isNested
    declarations = CSSRule.withoutComments(body).split(separator: UInt8(ascii: ";")).compactMap { declaration in
      let parts: [String] = declaration.split(separator: UInt8(ascii: ":"), maxSplits: 1).map {
        String(decoding: $0, as: UTF8.self).trimmingSpace
      }
      guard parts.count == 2 else { return nil }
      return (
        parts[0], parts[1].hasSuffix("important") ? String(parts[1].prefix { $0 != "!" }).trimmingSpace : parts[1]
      )
    }
  }

  static func all(in sheet: String) -> [CSSRule] {
    let bytes: [UInt8] = withoutComments(sheet)
    func text(_ range: Range<Int>) -> String { String(decoding: bytes[range], as: UTF8.self).trimmingSpace }
    var rules: [CSSRule] = []
    var (start, brace, depth, isNested): (Int, Int, Int, Bool) = (0, 0, 0, false)
    for (index, byte) in bytes.enumerated() {
      if byte == UInt8(ascii: "{") {
        if depth == 0 { brace = index }
        isNested = depth > 0
        depth += 1
      } else if byte == UInt8(ascii: "}") && depth > 1 {
        depth -= 1
      } else if byte == UInt8(ascii: "}") && depth == 1 {
        rules.append(
          CSSRule(head: text(start..<brace), body: isNested ? "" : text(brace + 1..<index), isNested: isNested))
        (start, depth) = (index + 1, 0)
      } else if byte == UInt8(ascii: ";") && depth == 0 {
        rules.append(CSSRule(head: text(start..<index), body: ""))
        start = index + 1
      }
    }
    return rules
  }

  private static func withoutComments(_ text: String) -> [UInt8] {
    var (kept, isInComment): ([UInt8], Bool) = ([], false)
    var rest: ArraySlice<UInt8> = Array(text.utf8)[...]
    while let byte = rest.popFirst() {
      if byte == UInt8(ascii: isInComment ? "*" : "/") && rest.first == UInt8(ascii: isInComment ? "/" : "*") {
        isInComment.toggle()
        rest.removeFirst()
      } else if !isInComment {
        kept.append(byte)
      }
    }
    return kept
  }
}
