/// The cells of a table in their rows and columns, by HTML's rules for spans.
struct TableGrid {
  struct Cell {
    var node: StyledNode
    /// The cell's row, and then the row's group, such as a `tbody`. Their backgrounds and borders lie behind the
    /// cell's.
    var around: [StyledNode]
    var rows, columns: Range<Int>
    /// Whether it stands for content that was in no cell, and so has its parent's style and no box of its own.
    var isImplied: Bool = false
  }

  private static var mostColumns: Int { 1_000 }

  private(set) var cells: [Cell] = []
  private(set) var columnCount: Int = 0
  private(set) var rowCount: Int = 0
  /// The `col` element of each column that has one.
  private(set) var columns: [Int: StyledNode] = [:]
  private let source: MarkupSource

  /// Finds the cells among the children of a table whose style is `style`.
  init(_ children: [StyledNode.Child], style: Style, source: MarkupSource) throws {
    self.source = source
    let nodes: [StyledNode] = children.compactMap(\.node)
    let header: StyledNode? = nodes.first { $0.style.display == .headerGroup }
    let footer: StyledNode? = nodes.first { $0.style.display == .footerGroup }
    let body: [StyledNode.Child] = children.filter { child in
      guard let node = child.node else { return true }
      return node !== header && node !== footer && node.style.display != .caption && node.style.display != .column
    }
    let ordered: [StyledNode.Child] = (header.map { [.node($0)] } ?? []) + body + (footer.map { [.node($0)] } ?? [])
    for (group, rows) in TableGrid.parts(of: ordered, where: \.isRowGroup) {
      try add(rows, of: group, style: group?.style ?? style)
    }
    let given: [StyledNode] = nodes.filter { $0.style.display == .column }.flatMap {
      $0.nodes.isEmpty ? [$0] : $0.nodes
    }
    var start: Int = 0
    for column in given where start < TableGrid.mostColumns {
      let count: Int = span("span", of: column).map { min(max($0, 1), TableGrid.mostColumns) } ?? 1
      for index in start..<start + count { columns[index] = column }
      start += count
    }
    dropUnusedColumns()
  }

  /// Cuts children into the nodes that are of a kind, each with its own children, and what lies between those.
  private static func parts(of children: [StyledNode.Child], where isOfKind: (OwnValues.Display) -> Bool)
    -> [(node: StyledNode?, children: [StyledNode.Child])]
  {
    var parts: [(node: StyledNode?, children: [StyledNode.Child])] = []
    for child in children {
      if let node = child.node, isOfKind(node.style.display) {
        parts.append((node, node.children))
      } else if !parts.isEmpty && parts[parts.count - 1].node == nil {
        parts[parts.count - 1].children.append(child)
      } else if child.node != nil || !child.isBlank {
        parts.append((nil, [child]))
      }
    }
    return parts
  }

  private func span(_ name: String, of node: StyledNode) -> Int? {
    node.element.attributes[name].flatMap { source.string($0).leadingInteger }
  }

  private mutating func add(_ children: [StyledNode.Child], of group: StyledNode?, style: Style) throws {
    let rows: [(node: StyledNode?, children: [StyledNode.Child])] = TableGrid.parts(of: children) { $0 == .row }
    let end: Int = rowCount + rows.count
    // For each column, the first row that no cell above reaches into.
    var freeFrom: [Int] = []
    for (row, children) in rows {
      var column: Int = 0
      for (own, content) in TableGrid.parts(of: children, where: { $0 == .cell }) {
        while column < freeFrom.count && freeFrom[column] > rowCount { column += 1 }
        guard column < TableGrid.mostColumns else {
          throw GalleyError(.limitExceeded, "a table is over the limit of \(TableGrid.mostColumns) columns")
        }
        let node: StyledNode = own ?? StyledNode(Element("td"), style: row?.style ?? style, children: content)
        // A `colspan` is cut short at a cell that reaches down from above. A browser would print the two over each
        // other.
        let taken: Int = freeFrom.dropFirst(column).firstIndex { $0 > rowCount } ?? TableGrid.mostColumns
        let width: Int = min(max(span("colspan", of: node) ?? 1, 1), taken - column)
        let height: Int = span("rowspan", of: node).map { $0 == 0 ? end : max($0, 1) } ?? 1
        let cell = Cell(
          node: node, around: [row, group].compactMap { $0 }, rows: rowCount..<min(rowCount + height, end),
          columns: column..<column + width, isImplied: own == nil)
        try WorkBudget.spend(300 * Double(width) + 20 * Double(freeFrom.count), remedy: "give its tables fewer cells")
        freeFrom += repeatElement(0, count: max(cell.columns.upperBound - freeFrom.count, 0))
        for index in cell.columns { freeFrom[index] = cell.rows.upperBound }
        cells.append(cell)
        column += width
      }
      rowCount += 1
    }
  }

  /// Drops the columns in which no cell starts, such as those of a `colspan` that is meant as "all".
  private mutating func dropUnusedColumns() {
    let used: [Int] = Set(cells.map(\.columns.lowerBound)).sorted()
    func place(_ column: Int) -> Int { used.indices.partitionPoint { used[$0] >= column } }
    for index in cells.indices {
      cells[index].columns = place(cells[index].columns.lowerBound)..<place(cells[index].columns.upperBound)
    }
    columns = used.enumerated().reduce(into: [:]) { $0[$1.offset] = columns[$1.element] }
    columnCount = used.count
  }
}
