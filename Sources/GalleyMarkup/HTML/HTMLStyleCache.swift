/// Reads long attributes once. HTML's rules open an element such as `<b>` again in each paragraph until it is closed.
final class HTMLStyleCache {
  private struct Key: Hashable {
    var name: String
    /// The attributes' values as bytes, which are much quicker to compare than strings.
    var attributes: [String: [UInt8]]
    var outer: HTMLStyle?
  }

  /// The fewest bytes of attributes whose style is cached. Shorter attributes are as quick to read as to look up.
  private static let leastBytes: Int = 200

  private var known: [Key: HTMLStyle] = [:]

  func style(of element: HTMLElement, inside outer: HTMLStyle?, read: () -> HTMLStyle) throws -> HTMLStyle {
    let remedy: StaticString = "close the tags that have long attributes"
    let byteCount: Int = element.attributes.values.reduce(0) { $0 + $1.utf8.count }
    guard byteCount >= HTMLStyleCache.leastBytes, element.name != "img" else { return read() }
    try WorkBudget.spend(40 * Double(byteCount), remedy: remedy)
    let key = Key(name: element.name, attributes: element.attributes.mapValues { Array($0.utf8) }, outer: outer)
    if let style = known[key] { return style }
    try WorkBudget.spend(650 * Double(byteCount), remedy: remedy)
    let style: HTMLStyle = read()
    known[key] = style
    return style
  }
}
