/// A table of `KerningRecords.Number`s, with a row for the first glyph of a pair and a column for the second, so that
/// the inner loop of `PairTable` finds a pair's kerning without hashing.
///
/// `PairRules` gives the 256 rows and columns out to glyphs as it meets them, which in an alphabet is enough for nearly
/// all pairs. It enters a pair only if that starts no rule but kerning. Every other pair reads as `unknown`, which
/// sends it to the slower path.
struct PairGrid: ~Copyable {
  struct Row: Equatable, BitwiseCopyable {
    fileprivate var number: UInt8

    /// The row of a glyph that has none of its own. All its pairs read as `unknown`.
    static var none: Row { Row(number: 0) }
    /// The row shared by all glyphs that start no kerning and no rule. All its pairs read as not kerned.
    static var inert: Row { Row(number: 1) }
  }

  struct Column: Equatable, BitwiseCopyable {
    fileprivate var number: UInt8

    /// The column of a glyph that has none of its own. No pair is ever entered in it.
    static var none: Column { Column(number: 0) }
    /// The column that stands for the end of the text, where there is no second glyph.
    static var end: Column { Column(number: 1) }
  }

  /// Reads the grid from a loop. It is valid until the next call of `makeRow`.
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

  /// Enters the number of a pair. Returns false, and enters nothing, if the pair lacks a row or a column.
  mutating func set(_ number: KerningRecords.Number, _ row: Row, _ column: Column) -> Bool {
    guard row != .none, column != .none else { return false }
    values[PairGrid.place(row, column)] = number
    return true
  }

  private static func place(_ row: Row, _ column: Column) -> Int { Int(row.number) &* side &+ Int(column.number) }
}
