/// The kerning records of the pairs of the first glyphs seen, which in an alphabet are nearly all pairs.
struct PairGrid: ~Copyable {
  struct Row: Equatable, BitwiseCopyable {
    fileprivate var number: UInt8

    static var none: Row { Row(number: 0) }
    /// For all the glyphs that nothing after them can move.
    static var inert: Row { Row(number: 1) }
  }

  struct Column: Equatable, BitwiseCopyable {
    fileprivate var number: UInt8

    static var none: Column { Column(number: 0) }
    /// For the end of the text.
    static var end: Column { Column(number: 1) }
  }

  /// Valid until a row is made.
  struct Reader {
    fileprivate let values: BufferView<Int, KerningRecords.Number>

    subscript(row: Row, column: Column) -> KerningRecords.Number { values[PairGrid.place(row, column)] }
  }

  private static var side: Int { 256 }

  private var values = Buffer<Int, KerningRecords.Number>()
  private var columnCount: Int = Int(Column.end.number) + 1

  init() {
    values.append(.unknown, count: PairGrid.side)
    values.append(.none, count: PairGrid.side)
  }

  var byteCount: Int { values.byteCount }
  var reader: Reader { Reader(values: values.view) }

  mutating func makeRow() -> Row {
    let number: Int = values.count / PairGrid.side
    guard number < PairGrid.side else { return .none }
    values.append(.unknown, count: PairGrid.side)
    return Row(number: UInt8(number))
  }

  mutating func makeColumn() -> Column {
    guard columnCount < PairGrid.side else { return .none }
    columnCount += 1
    return Column(number: UInt8(columnCount - 1))
  }

  /// Returns whether there is a place for it.
  mutating func set(_ number: KerningRecords.Number, _ row: Row, _ column: Column) -> Bool {
    guard row != .none, column != .none else { return false }
    values[PairGrid.place(row, column)] = number
    return true
  }

  private static func place(_ row: Row, _ column: Column) -> Int { Int(row.number) &* side &+ Int(column.number) }
}
