/// The counters of CSS Lists 3, as a walk through the tree meets them. Google Docs numbers its lists with these.
struct Counters {
  /// For each name, its counters from the outermost, each with the depth of the element that made it.
  private var counters: [String: [(value: Int, depth: Int)]] = [:]
  /// The names of all the counters, in the order in which they were made.
  private var made: [(name: String, depth: Int)] = []

  /// Applies what an element, which is `depth` deep, does to counters.
  mutating func enter(_ element: Element?, style: Style, depth: Int, source: MarkupSource) {
    func integer(_ name: String) -> Int? { element?.attributes[name].flatMap { source.string($0).leadingInteger } }
    if let element, ListNumbering.isList(element) { reset("list-item", to: (integer("start") ?? 1) - 1, depth: depth) }
    for change in style.box.counterResets { reset(change.name, to: change.number ?? 0, depth: depth) }
    if style.display == .listItem { update("list-item", depth: depth) { integer("value") ?? $0 + 1 } }
    for change in style.box.counterIncrements { update(change.name, depth: depth) { $0 + (change.number ?? 1) } }
    for change in style.box.counterSets { update(change.name, depth: depth) { _ in change.number ?? 0 } }
  }

  /// Ends the counters that the children of an element have made. Each lasts for its later siblings.
  mutating func leave(depth: Int) {
    while let last = made.last, last.depth > depth { counters[made.removeLast().name]?.removeLast() }
  }

  /// The text of the innermost counter of a name or, with a `separator`, of all of them.
  func text(of name: String, separator: String?, style: CounterStyle) -> String {
    let values: [Int] = counters[name]?.map(\.value) ?? []
    return (values.isEmpty ? [0] : values).suffix(separator == nil ? 1 : .max).map(style.number).joined(
      separator: separator ?? "")
  }

  private mutating func reset(_ name: String, to value: Int, depth: Int) {
    // A counter that an earlier sibling has made gives way.
    guard counters[name]?.last?.depth != depth else { return update(name, depth: depth) { _ in value } }
    counters[name, default: []].append((value, depth))
    made.append((name, depth))
  }

  private mutating func update(_ name: String, depth: Int, _ change: (Int) -> Int) {
    if counters[name]?.isEmpty != false { reset(name, to: 0, depth: depth) }
    guard let last = counters[name]?.popLast() else { return }
    counters[name]?.append((change(last.value), last.depth))
  }
}
