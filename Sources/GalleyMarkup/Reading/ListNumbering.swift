/// Counts the items of one list as their author wrote them, and finds the room that their markers need.
struct ListNumbering {
  struct Item {
    var marker: String?
    var indent: Double
    /// How many lists deep it looks. The editor Quill writes nested items as siblings, with a class for their level.
    var level: Int = 0
  }

  private(set) var items: [ObjectIdentifier: Item] = [:]
  /// The list's children, cut wherever items and other content meet.
  private(set) var groups: [(holdsItems: Bool, children: [StyledNode.Child])] = []
  /// The room for markers, in ems.
  let indent: Double

  static func isList(_ element: Element) -> Bool { ["ul", "ol", "menu", "dir"].contains(element.name) }

  /// An item that is in no list.
  static func item(alone node: StyledNode) -> Item {
    let marker: String? = marker(of: node, number: 1)
    return Item(marker: marker, indent: marker.map { BlockStyle.listIndent(forMarkerLength: $0.count) } ?? 0)
  }

  init(_ list: StyledNode, source: MarkupSource) {
    func integer(_ name: String, of node: StyledNode) -> Int? {
      node.element.attributes[name].flatMap { source.string($0).leadingInteger }
    }
    var nodes: [StyledNode] = []
    for child in list.children {
      let own: [StyledNode] = child.node.map(ListNumbering.items) ?? []
      nodes += own
      let holdsItems: Bool = !own.isEmpty || (child.node == nil && child.isBlank && groups.last?.holdsItems != false)
      if groups.last?.holdsItems != holdsItems { groups.append((holdsItems, [])) }
      groups[groups.count - 1].children.append(child)
    }
    let step: Int = list.name == "ol" && list.element.attributes["reversed"] != nil ? -1 : 1
    var next: [Int] = [(list.name == "ol" ? integer("start", of: list) : nil) ?? (step < 0 ? nodes.count : 1)]
    var found: [Item] = []
    for node in nodes {
      let level: Int = ListNumbering.level(of: node)
      next = Array((next + repeatElement(1, count: level)).prefix(level + 1))
      let number: Int = integer("value", of: node) ?? next[level]
      // Quill has bullets and numbers in one list, and counts only the numbers.
      if node.element.attributes["data-list"] ?? "ordered" == "ordered" { next[level] = number + step }
      found.append(Item(marker: ListNumbering.marker(of: node, number: number), indent: 0, level: level))
    }
    let longest: Int? = found.compactMap { $0.marker.map(ListNumbering.length) }.max()
    let isFlush: Bool = list.style.box.padding.left == .zero || list.style.box.padding.right == .zero
    indent = longest == nil && isFlush ? 0 : BlockStyle.listIndent(forMarkerLength: longest ?? 1)
    for (node, item) in zip(nodes, found) {
      items[ObjectIdentifier(node)] = Item(marker: item.marker, indent: indent, level: item.level)
    }
  }

  /// The items that are `node` or in it, but not in a list of their own.
  private static func items(in node: StyledNode) -> [StyledNode] {
    node.style.display == .listItem ? [node] : isList(node.element) ? [] : node.nodes.flatMap(items)
  }

  private static func level(of node: StyledNode) -> Int {
    let prefix: String = "ql-indent-"
    let name: String? = node.element.attributes["class"]?.words.first { $0.hasPrefix(prefix) }
    return name.flatMap { Int($0.dropFirst(prefix.count)) }.map { min(max($0, 0), 9) } ?? 0
  }

  /// A marker's length in digits. An arrow, a check box or an East Asian character is nearly as wide as two.
  private static func length(of marker: String) -> Int {
    marker.count + (3 * marker.unicodeScalars.count { $0.value >= 0x2190 && !(0x25A0...0x25FF).contains($0.value) } + 3)
      / 4
  }

  private static func marker(of node: StyledNode, number: Int) -> String? {
    let counter: CounterStyle = node.style.text.counter
    if !counter.counts, let box = takeCheckBox(from: node) { return box }
    if let own = node.markerText { return CounterStyle.symbol(own).marker(for: number) }
    return node.style.showsText ? counter.marker(for: number) : nil
  }

  /// Removes the check box that an item starts with, and returns its text, since it takes the place of a bullet.
  private static func takeCheckBox(from node: StyledNode) -> String? {
    guard let index = node.children.firstIndex(where: { !$0.isBlank }), let first = node.children[index].node else {
      return nil
    }
    guard FormControl.isCheckBox(first.element) else { return isList(first.element) ? nil : takeCheckBox(from: first) }
    node.children.remove(at: index)
    return FormControl.text(of: first.element)
  }
}
