/// The columns that the rows of a grid share. They flex as the views of one row do, each with all that its views ask
/// for.
final class GridColumns {
  private struct Row {
    /// The arranger owns these columns, and so is not owned by them.
    unowned let arranger: RowArranger
    /// The row's padding and margins together.
    let surround: Double
  }

  private let rows: [Row]
  private let count: Int
  private let context: LayoutContext
  /// The most that any row takes beside its columns. Every row leaves that much, so that all have the same room.
  private let overhead: Double
  private var known: (pass: Int, widths: Widths?, lengths: [Int: [Double]]) = (0, nil, [:])

  /// Makes those of `views` that are rows share their columns. Any other view, or a row that wraps, spans the grid.
  static func join(_ views: [NodeLayout], in context: LayoutContext) {
    let rows: [Row] = views.compactMap { view in
      guard let arranger = (view.content as? StackLayout)?.arranger as? RowArranger, !arranger.rules.wraps else {
        return nil
      }
      return Row(arranger: arranger, surround: view.sides + ViewBox(view).width.margins)
    }
    let columns = GridColumns(rows, in: context)
    for (index, row) in rows.enumerated() { row.arranger.grid = (columns, index) }
  }

  private init(_ rows: [Row], in context: LayoutContext) {
    let count: Int = rows.map(\.arranger.views.count).max() ?? 0
    self.rows = rows
    self.count = count
    self.context = context
    overhead = rows.map { $0.surround + $0.arranger.rules.gaps(among: count) }.max() ?? 0
  }

  /// The intrinsic widths of a row's content, which has room for every column even where it has fewer views.
  func widths(ofRow index: Int) throws -> Widths {
    forgetEarlierPass()
    if known.widths == nil {
      var columns = [Widths](repeating: Widths(fixed: 0), count: count)
      try forEachItem(inWidth: nil) { column, item, arranger in
        columns[column] = columns[column].combined(with: try arranger.outerWidths(of: item, inHeight: nil), by: max)
      }
      known.widths = columns.reduce(Widths(fixed: overhead)) { $0.combined(with: $1, by: +) }
    }
    return (known.widths ?? Widths(fixed: 0)).map { $0 - rows[index].surround }
  }

  /// The widths of the views of one row, whose content is `width` wide.
  func lengths(of items: [FlexItem], inRow index: Int, width: Double) throws -> [FlexLength] {
    let room: Double = max(width + rows[index].surround - overhead, 0)
    forgetEarlierPass()
    // Rows with different padding come to the same room by different sums, which differ in their last bits.
    let key: Int = (room * 1_024).nearest
    let columns: [Double] = try known.lengths[key] ?? columnWidths(in: room)
    known.lengths[key] = columns
    return zip(items, columns).map { item, column in
      // A view with a width of its own, or at its limit, leaves the rest of its column empty.
      let own: Double = item.main.fixed ?? item.main.clamped(column - item.main.margins)
      let isShrunk: Bool = item.shrink > 0 || item.main.length == nil
      let length: Double = isShrunk ? min(own, max(column - item.main.margins, 0)) : own
      return FlexLength(
        base: length, length: length, most: length, padding: 0, margins: column - length, grow: 0, shrink: 0,
        shrinksByWeight: false)
    }
  }

  /// The width of each column, with the margins of its views.
  private func columnWidths(in room: Double) throws -> [Double] {
    let empty = FlexLength(
      base: 0, length: 0, most: 0, padding: 0, margins: 0, grow: 0, shrink: 0, shrinksByWeight: false)
    var columns = [FlexLength](repeating: empty, count: count)
    try forEachItem(inWidth: room) { column, item, arranger in
      let own: FlexLength = try arranger.flexLength(of: item, inHeight: nil)
      let old: FlexLength = columns[column]
      // Where some views of a column grow, it is their bases that it grows from.
      let base: Double = own.base + own.margins
      columns[column] = FlexLength(
        base: (own.grow > 0) == (old.grow > 0) ? max(base, old.base) : own.grow > 0 ? base : old.base,
        length: max(own.outerLength, old.length), most: max(own.grow > 0 ? own.most + own.margins : 0, old.most),
        padding: 0, margins: 0, grow: max(own.grow, old.grow), shrink: max(own.shrink, old.shrink),
        shrinksByWeight: own.shrinksByWeight || old.shrinksByWeight)
    }
    var floors: [[Double]] = []
    try columns.resolve(in: room, stages: RowArranger.stages.count) { column, stage in
      while floors.count <= stage { floors.append(try self.floors(stage: floors.count, in: room)) }
      return floors[stage][column]
    }
    return columns.map(\.length)
  }

  private func floors(stage: Int, in room: Double) throws -> [Double] {
    var floors = [Double](repeating: 0, count: count)
    try forEachItem(inWidth: room) { column, item, arranger in
      let wanted: Double = try arranger.flexLength(of: item, inHeight: nil).length
      let own: Double =
        try item.shrink == 0 ? wanted : min(arranger.floor(of: item, stage: stage, inHeight: nil), wanted)
      floors[column] = max(floors[column], own + item.main.margins)
    }
    return floors
  }

  private func forEachItem(inWidth width: Double?, _ body: (_ column: Int, FlexItem, RowArranger) throws -> Void) throws
  {
    for row in rows {
      try WorkBudget.spend(200 * Double(row.arranger.views.count), remedy: "give it fewer views")
      for (column, view) in row.arranger.views.enumerated() {
        try body(column, row.arranger.item(view, inWidth: width, height: nil), row.arranger)
      }
    }
  }

  private func forgetEarlierPass() {
    if known.pass != context.pass { known = (context.pass, nil, [:]) }
  }
}
