/// Adds a table as a grid or, where the table only arranges the parts of an e-mail, as the blocks that it holds.
struct TableReader {
  /// The padding of a cell that has none of its own. Many columns have less, to leave their text room.
  private static func usualPadding(on side: Side, in grid: TableGrid) -> MarkupLength {
    MarkupLength(ems: side == .top || side == .bottom ? 0.25 : grid.columnCount < 5 ? 0.5 : 0.3)
  }

  let reader: BlockReader

  func add(_ table: StyledNode, inside parent: Style) throws {
    let grid = try TableGrid(table.children, style: table.style, source: reader.source)
    let captions: [StyledNode] = table.nodes.filter { $0.style.display == .caption }
    func addCaptions(below: Bool) throws {
      for caption in captions where caption.style.text.hasCaptionBelow == below {
        try reader.add(block: caption, inside: table.style)
      }
    }
    guard !TableReader.onlyStacks(grid, of: table) else {
      return try reader.add(block: table, inside: parent) {
        try addCaptions(below: false)
        try addAsBlocks(grid, style: table.style)
        try addCaptions(below: true)
      }
    }
    try reader.withMargins(of: table) {
      try addCaptions(below: false)
      var style = TableStyle()
      style.width = table.style.box.width?.length
      style.alignment = BlockReader.alignment(of: table, inside: parent) ?? .start
      style.isForLayout = table.holdsTable || ["presentation", "none"].contains(table.element.attributes["role"])
      try add(grid, as: style, box: table.style.boxStyle, style: table.style)
      try addCaptions(below: true)
    }
  }

  /// Adds rows or cells that are in an element which is no table.
  func add(looseParts parts: [StyledNode.Child], style: Style) throws {
    let grid = try TableGrid(parts, style: style, source: reader.source)
    guard grid.columnCount > 1 else { return try addAsBlocks(grid, style: style) }
    var table = TableStyle()
    table.isForLayout = true
    try add(grid, as: table, box: BoxStyle(), style: style)
  }

  /// Adds a block that is no wider than its content or its own width, such as a button, as a table of one cell.
  func add(hugging node: StyledNode, inside parent: Style) throws {
    var (table, outer, box): (TableStyle, BoxStyle, BoxStyle) = (TableStyle(), BoxStyle(), node.style.boxStyle)
    (table.columnCount, table.width, table.direction) = (1, node.style.box.width?.length, node.style.text.direction)
    table.alignment = BlockReader.alignment(of: node, inside: parent) ?? .start
    swap(&outer.margin, &box.margin)
    reader.flow.open(BlockStyle(.table(table), box: outer), margins: .vanish)
    reader.flow.open(BlockStyle(.cell(TableCellStyle(rows: 0..<1, columns: 0..<1)), box: box), margins: .vanish)
    try reader.add(node.children, style: node.style)
    reader.flow.close()
    reader.flow.close()
  }

  /// Whether a table only stacks its content, and so can be added as plain blocks. It must have one column of content
  /// and, unless it holds another table, neither header cells nor a painted box that should be as narrow as that
  /// content.
  private static func onlyStacks(_ grid: TableGrid, of table: StyledNode) -> Bool {
    let filled: [TableGrid.Cell] = grid.cells.filter { !$0.node.isBlank }
    let hasOneColumn: Bool = zip(filled, filled.dropFirst()).allSatisfy {
      $0.rows.lowerBound != $1.rows.lowerBound && $0.columns.overlaps($1.columns)
    }
    guard hasOneColumn, !grid.cells.contains(where: { $0.node.name == "th" && !$0.node.holdsTable }) || table.holdsTable
    else { return false }
    let isPainted: Bool = ([table] + grid.cells.flatMap { [$0.node] + $0.around }).contains {
      $0.style.boxStyle.isPainted
    }
    let fillsWidth: Bool = table.style.box.width?.length.map { $0.share >= 1 } ?? false
    return table.holdsTable || !isPainted || (fillsWidth && grid.columnCount == 1)
  }

  private func addAsBlocks(_ grid: TableGrid, style: Style) throws {
    let counts: [Int: Int] = grid.cells.reduce(into: [:]) { $0[$1.rows.lowerBound, default: 0] += 1 }
    // A blank cell beside others is a margin, and one that is a row of its own is a gap or a line.
    for cell in grid.cells where !cell.node.isBlank || counts[cell.rows.lowerBound] == 1 {
      var box = BoxStyle()
      box.background = cell.around.lazy.compactMap(\.style.box.background).first
      reader.flow.open(box.isPainted ? BlockStyle(.plain, box: box) : nil, margins: .collapse)
      if cell.isImplied {
        try reader.add(cell.node.children, style: cell.node.style)
      } else {
        let children: [StyledNode.Child] =
          cell.node.isBlank && cell.node.style.box.height != nil ? [] : cell.node.children
        try reader.add(block: cell.node, inside: style) { try reader.add(children, style: cell.node.style) }
      }
      reader.flow.close()
    }
  }

  private func add(_ grid: TableGrid, as given: TableStyle, box own: BoxStyle, style: Style) throws {
    var (table, box): (TableStyle, BoxStyle) = (given, own)
    (table.columnCount, table.direction) = (grid.columnCount, style.text.direction)
    var boxes: [BoxStyle] = grid.cells.map { TableReader.box(of: $0, in: grid, table: own, style: style) }
    if style.text.collapsesBorders {
      // The outer cells have the table's borders, and half of each lies outside them.
      box.padding = BoxSides(all: .zero)
      for (cell, own) in zip(grid.cells, boxes) {
        for side in TableReader.outerSides(of: cell, in: grid, style: style)
        where own.borders[side].width.usualPoints / 2 > box.padding[side].usualPoints {
          box.padding[side] = own.borders[side].width * 0.5
        }
      }
      box.borders = BoxSides(all: BoxBorder())
    } else {
      let usual = MarkupLength(points: own.isPainted || boxes.contains(where: \.isPainted) ? 2 : 0)
      (table.columnSpacing, table.rowSpacing) = (
        style.text.borderSpacing.first ?? usual, style.text.borderSpacing.last ?? usual
      )
    }
    if !own.isPainted && !boxes.contains(where: { $0.background != nil || $0.borders.left.width != .zero }) {
      // Without a frame, the outer columns line up with the text around the table.
      for (index, cell) in grid.cells.enumerated() {
        for side in TableReader.outerSides(of: cell, in: grid, style: style)
        where (side == .left || side == .right) && cell.node.style.box.padding[side] == nil {
          boxes[index].padding[side] = .zero
        }
      }
    }
    reader.flow.open(BlockStyle(.table(table), box: box), margins: .vanish)
    for (cell, box) in zip(grid.cells, boxes) { try add(cell, in: grid, box: box) }
    reader.flow.close()
  }

  private func add(_ cell: TableGrid.Cell, in grid: TableGrid, box: BoxStyle) throws {
    let style: Style = cell.node.style
    var place = TableCellStyle(rows: cell.rows, columns: cell.columns)
    if !cell.isImplied {
      let column: MarkupLength? =
        cell.columns.count == 1 ? grid.columns[cell.columns.lowerBound]?.style.box.width?.length : nil
      place.width = style.box.width?.length.flatMap { $0 == .zero ? nil : $0 } ?? column
      place.height = (style.box.height ?? cell.around.first?.style.box.height)?.length
      if case .cell(let alignment) = style.box.verticalAlignment { place.alignment = alignment }
    }
    reader.flow.open(BlockStyle(.cell(place), box: box), margins: .vanish)
    let outer: ParagraphFormat = exchange(&reader.flow.format, with: style.paragraph)
    try reader.add(cell.node.children, style: style)
    let isNeeded: Bool = box.isPainted || place.width != nil || place.height != nil
    reader.flow.close(placeholder: isNeeded ? 0 : nil, attributes: style.attributes)
    reader.flow.format = outer
  }

  /// The box of a cell, with the background of its row and, where borders collapse, those of its row and its table.
  private static func box(of cell: TableGrid.Cell, in grid: TableGrid, table: BoxStyle, style: Style) -> BoxStyle {
    let own: OwnValues = cell.isImplied ? OwnValues() : cell.node.style.box
    var box: BoxStyle = own.box
    box.margin = BoxSides(all: .zero)
    for side in Side.allCases where own.padding[side] == nil && !cell.isImplied {
      box.padding[side] = usualPadding(on: side, in: grid)
    }
    box.background =
      box.background ?? cell.around.lazy.compactMap(\.style.box.background).first
      ?? grid.columns[cell.columns.lowerBound]?.style.box.background
    guard style.text.collapsesBorders else { return box }
    box.sharesBorders = true
    let outer: [Side] = outerSides(of: cell, in: grid, style: style)
    let row: BoxSides<BoxBorder>? = cell.around.first?.style.box.borders
    for side in Side.allCases {
      let isOuter: Bool = outer.contains(side)
      let others: [BoxBorder?] = [
        isOuter || side == .top || side == .bottom ? row?[side] : nil, isOuter ? table.borders[side] : nil,
      ]
      for case let other? in others where other.width.usualPoints > box.borders[side].width.usualPoints {
        box.borders[side] = other
      }
    }
    return box
  }

  private static func outerSides(of cell: TableGrid.Cell, in grid: TableGrid, style: Style) -> [Side] {
    let (start, end): (Side, Side) = style.text.direction?.isRightToLeft == true ? (.right, .left) : (.left, .right)
    return [
      cell.rows.lowerBound == 0 ? .top : nil, cell.rows.upperBound == grid.rowCount ? .bottom : nil,
      cell.columns.lowerBound == 0 ? start : nil, cell.columns.upperBound == grid.columnCount ? end : nil,
    ].compactMap { $0 }
  }
}
