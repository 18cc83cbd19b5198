/// Replaces `var()` and `light-dark()` in CSS, which librsvg does not know, with the values that they stand for.
///
/// A variable is replaced only where the whole file agrees on its value. Any other `var()` is left as it is.
struct CSSSubstitution {
  /// The most bytes of a value that is replaced. No colour, length or transform is longer, and so no small file can
  /// grow large.
  private static let longestValue: Int = 200
  private static let deepestChain: Int = 8

  /// The value of each variable, which is nil for one whose value depends on where it is used.
  private var values: [String: String?] = [:]

  /// Collects the variables of `rules`. Each says whether it is the outermost element's, whose variables all others
  /// inherit.
  init(_ rules: [(rule: CSSRule, isOfRoot: Bool)]) {
    for (rule, isOfRoot) in rules {
      for (name, value) in rule.declarations where name.hasPrefix("--") {
        let isAgreed: Bool =
          isOfRoot && values[name] ?? value == value && value.utf8.count <= CSSSubstitution.longestValue
        values[name] = .some(isAgreed ? value : nil)
      }
    }
    // One variable may be given by another.
    for _ in 0..<CSSSubstitution.deepestChain where values.values.contains(where: { $0.flatMap(applied) != nil }) {
      values = values.mapValues {
        $0.map { applied(to: $0) ?? $0 }.flatMap { $0.utf8.count <= CSSSubstitution.longestValue ? $0 : nil }
      }
    }
  }

  /// Returns `css` with its functions replaced, or nil if there is nothing to replace.
  func applied(to css: String) -> String? {
    var bytes: [UInt8] = []
    var openings: [Int] = []
    var hasChanged: Bool = false
    for byte in css.utf8 {
      bytes.append(byte)
      if byte == UInt8(ascii: "(") { openings.append(bytes.count) }
      guard byte == UInt8(ascii: ")"), let start = openings.popLast(),
        bytes.count - start <= 2 * CSSSubstitution.longestValue,
        let function = ["var(", "light-dark("].first(where: {
          bytes[..<start].suffix($0.utf8.count).elementsEqual($0.utf8)
        })
      else { continue }
      let (first, rest): (String, String?) = CSSSubstitution.split(bytes[start...].dropLast())
      guard let value = function == "var(" ? values[first] ?? rest : first else { continue }
      bytes.replaceSubrange((start - function.utf8.count)..., with: value.utf8)
      hasChanged = true
    }
    return hasChanged ? String(decoding: bytes, as: UTF8.self) : nil
  }

  /// The first argument, and all that follows its comma.
  private static func split(_ arguments: ArraySlice<UInt8>) -> (first: String, rest: String?) {
    var depth: Int = 0
    let comma: Int? = arguments.firstIndex { byte in
      depth += byte == UInt8(ascii: "(") ? 1 : byte == UInt8(ascii: ")") ? -1 : 0
      return depth == 0 && byte == UInt8(ascii: ",")
    }
    func text(_ part: ArraySlice<UInt8>) -> String { String(decoding: part, as: UTF8.self).trimmingSpace }
    return (text(arguments[..<(comma ?? arguments.endIndex)]), comma.map { text(arguments[($0 + 1)...]) })
  }
}
