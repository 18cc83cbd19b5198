/// Lays the tables of one flow out. Each cell is a small flow of its own, which `FlowFiller` fills.
final class TableFiller {
  /// The lines of a table or of a cell, in the order of the text.
  struct Content {
    var lines: [BrokenLine] = []
    /// How many lines lie below each other, which is what a limit of lines counts.
    var tierCount: Int = 0
    var bottom: Length = .zero
    /// Whether the box's limits leave any of it out.
    var isCut: Bool = false
  }

  /// A cell with its place along the lines.
  private struct Slot {
    var node: Int
    var rows: Range<Int>
    var left, right: Length
  }

  /// A cell that has its lines, and waits for the bottom of its last row.
  private struct OpenCell {
    var slot: Slot
    var lines: Range<Int>
    var top, contentBottom, leastBottom: Length
    /// How far its first baseline is above the lowest of those that it lines up with.
    var baselineDrop: Length
    var endTier: Int
  }

  /// Below this many ems, a column that splits its words is too narrow to read, and a table's cells stand below each
  /// other.
  private static var leastColumn: Double { 2 }

  private(set) var places: TableFrames
  private let widths: ContentWidths
  /// For each of the outermost tables, the room that its label has beyond its last column.
  private var freeRooms: [Int: Length] = [:]

  var tree: BlockTree { places.tree }

  init(measurer: LineMeasurer, tree: BlockTree) {
    places = TableFrames(tree: tree)
    widths = ContentWidths(measurer: measurer, tree: tree)
  }

  /// Lays `table` out from the top of `box`, with as many rows as that has room for. With `showsFirstRow`, it has at
  /// least one. `fillCell` gives the content of a cell.
  func fill(
    _ table: Int, in box: FlowFiller.Box, showsFirstRow: Bool, fillCell: (Int, FlowFiller.Box) throws -> Content
  ) throws -> Content {
    let node: BlockTree.Node = tree.nodes[table]
    let spacing: Length = node.table?.rowSpacing.length(em: node.em, scale: tree.scale) ?? .zero
    let limit: Length = box.bottom == .unbounded ? .unbounded : box.bottom - spacing - node.insets.bottom
    var slots: ArraySlice<Slot> = try place(table, in: box.width)[...]
    var content = Content(bottom: box.top + node.insets.top)
    var open: [OpenCell] = []
    while let first = slots.first, content.tierCount < box.maxLines {
      let row: ArraySlice<Slot> = slots.prefix { $0.rows.lowerBound == first.rows.lowerBound }
      let top: Length = content.bottom + spacing
      let cells: [Content] = try row.map { slot in
        let insets: BoxSides<Length> = tree.nodes[slot.node].insets
        places.frames[slot.node] = TableFrames.Frame(left: slot.left, right: slot.right, top: top, bottom: top)
        return try fillCell(
          slot.node,
          FlowFiller.Box(
            width: max(slot.right - slot.left - insets.left - insets.right, .zero), top: top + insets.top,
            bottom: limit == .unbounded ? limit : limit - insets.bottom, maxLines: box.maxLines - content.tierCount))
      }
      let fits: Bool = cells.allSatisfy { $0.lines.allSatisfy { $0.bottom <= limit } }
      guard fits || (showsFirstRow && content.lines.isEmpty) else { break }
      open += add(cells, in: row, from: top, limit: limit, to: &content)
      slots = slots[row.endIndex...]
      let nextRow: Int = slots.first?.rows.lowerBound ?? .max
      content.bottom = top
      close(open.filter { $0.slot.rows.upperBound <= nextRow }, in: &content)
      open.removeAll { $0.slot.rows.upperBound <= nextRow }
      if zip(row, cells).contains(where: { $1.isCut && $0.rows.upperBound <= nextRow }) { break }
    }
    close(open, in: &content)
    content.isCut = content.isCut || !slots.isEmpty
    content.bottom += spacing + node.insets.bottom
    places.frames[table]?.top = box.top
    places.frames[table]?.bottom = content.bottom
    return content
  }

  /// How far a line of `paragraph` could reach past the end of its cell without meeting anything.
  func freeRoom(after paragraph: ParagraphIndex, isRightToLeft: Bool) -> Length {
    guard let cell = tree.cell(of: paragraph).map({ tree.nodes[$0] }), let table = cell.parent,
      cell.cell?.columns.upperBound == tree.nodes[table].table?.columnCount,
      tree.nodes[table].isRightToLeft == isRightToLeft
    else { return .zero }
    return max(freeRooms[table] ?? .zero, .zero)
  }

  /// Gives a table its place in a container that is `width` wide, and returns those of its cells.
  private func place(_ table: Int, in width: Length) throws -> [Slot] {
    let node: BlockTree.Node = tree.nodes[table]
    let style: TableStyle = node.table ?? TableStyle()
    let columns: TableColumns = try widths.columns(of: table)
    let range: WidthRange = try widths.range(ofTable: table)
    let room: Length = width == .unbounded ? range.most : max(width - node.outer.left - node.outer.right, .zero)
    let given: Length? =
      width == .unbounded
      ? nil : style.width?.length(em: node.em, scale: tree.scale, of: room) ?? (columns.fillsRoom ? room : nil)
    let own: Length = min(max(given ?? range.most, range.least), room)
    let container: Int? = node.parent.flatMap { parent in
      sequence(first: parent) { self.tree.nodes[$0].parent }.first { self.tree.nodes[$0].cell != nil }
    }
    if container == nil {
      let needed: Length = try widths.room(forTable: table).most
      let taken: Length = width == .unbounded ? needed : columns.fillsRoom ? room : min(needed, room)
      places.naturalWidth = max(places.naturalWidth, node.outer.left + taken + node.outer.right)
    }
    let left: Length =
      (container.flatMap(places.room)?.left ?? .zero) + node.outer.left
      + style.alignment.offset(forSlack: room - own, isRightToLeft: node.isRightToLeft)
    places.frames[table] = TableFrames.Frame(left: left, right: left + own, top: .zero, bottom: .zero)

    if container == nil && width != .unbounded {
      freeRooms[table] = node.isRightToLeft ? left - node.outer.left : width - node.outer.right - left - own
    }

    let spacing: Length = style.columnSpacing.length(em: node.em, scale: tree.scale)
    let (start, end): (Length, Length) = (left + node.insets.left + spacing, left + own - node.insets.right - spacing)
    let columnWidths: [Length] = columns.widths(in: own - node.insets.left - node.insets.right)
    let isCramped: Bool = !columns.isReadable(
      in: own - node.insets.left - node.insets.right, least: Length(points: TableFiller.leastColumn * node.em))
    let stacks: Bool = range.least > room && (style.isForLayout || isCramped)
    let edges: [Length] = columnWidths.reduce(into: [.zero]) { $0.append($0[$0.count - 1] + $1 + spacing) }
    return tree.children(of: table).enumerated().compactMap { row, index in
      guard let cell = tree.nodes[index].cell else { return nil }
      guard !stacks else { return Slot(node: index, rows: row..<row + 1, left: start, right: max(end, start)) }
      let (near, far): (Length, Length) = (edges[cell.columns.lowerBound], edges[cell.columns.upperBound] - spacing)
      return node.isRightToLeft
        ? Slot(node: index, rows: cell.rows, left: end - far, right: end - near)
        : Slot(node: index, rows: cell.rows, left: start + near, right: start + far)
    }
  }

  /// Adds the lines of the cells that start in one row.
  private func add(
    _ cells: [Content], in row: ArraySlice<Slot>, from top: Length, limit: Length, to content: inout Content
  ) -> [OpenCell] {
    let baselines: [Length?] = zip(row, cells).map {
      tree.nodes[$0.node].cell?.alignment == .baseline ? $1.lines.first?.baseline : nil
    }
    let lowest: Length = baselines.compactMap { $0 }.max() ?? .zero
    return zip(row, cells.indices).map { slot, index in
      let (node, cell): (BlockTree.Node, Content) = (tree.nodes[slot.node], cells[index])
      let drop: Length = baselines[index].map { lowest - $0 } ?? .zero
      let bottom: Length = cell.bottom + node.insets.bottom
      let height: Length = node.cell?.height?.length(em: node.em, scale: tree.scale) ?? .zero
      content.lines += cell.lines
      content.isCut = content.isCut || cell.isCut
      return OpenCell(
        slot: slot, lines: content.lines.count - cell.lines.count..<content.lines.count, top: top,
        contentBottom: bottom, leastBottom: max(bottom, min(max(bottom + drop, top + height), limit)),
        baselineDrop: drop, endTier: content.tierCount + cell.tierCount)
    }
  }

  /// Ends a row with the cells that end in it, and aligns their content.
  private func close(_ cells: [OpenCell], in content: inout Content) {
    content.bottom = cells.reduce(content.bottom) { max($0, $1.leastBottom) }
    content.tierCount = cells.reduce(content.tierCount) { max($0, $1.endTier) }
    for cell in cells {
      let slack: Length = content.bottom - cell.contentBottom
      let distance: Length =
        switch tree.nodes[cell.slot.node].cell?.alignment ?? .top {
        case .top: .zero
        case .middle: slack / 2
        case .bottom: slack
        case .baseline: min(cell.baselineDrop, slack)
        }
      places.frames[cell.slot.node]?.bottom = content.bottom
      guard distance > .zero else { continue }
      places.lowerContent(of: cell.slot.node, by: distance)
      for index in cell.lines {
        content.lines[index].top += distance
        content.lines[index].baseline += distance
      }
    }
  }
}
