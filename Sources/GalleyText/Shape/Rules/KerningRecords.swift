/// Sorts pairs of glyphs by the value records that they meet in a face's pair kerning, so that HarfBuzz need not be
/// asked about each pair.
///
/// Pairs that meet equal records in the same subtables are moved alike at every weight, so they share a `Number`. The
/// records are only compared, and never applied: `Kernings` learns what a number does by having HarfBuzz shape its one
/// `Sample`.
struct KerningRecords: ~Copyable {
  /// Identifies the records that a pair meets. Pairs with the same number are kerned alike.
  struct Number: Equatable, BufferIndex {
    fileprivate let raw: UInt16

    /// The number of a pair that has not been looked up, or that must be left to HarfBuzz.
    static var unknown: Number { Number(offset: 0) }
    /// The number of a pair that is not kerned.
    static var none: Number { Number(offset: 1) }

    init(offset: Int) { raw = UInt16(truncatingIfNeeded: offset) }

    var offset: Int { Int(raw) }

    func advanced(by count: Int) -> Number { Number(offset: offset + count) }
    func distance(to other: Number) -> Int { other.offset - offset }
  }

  /// Two characters and their nominal glyphs, which set off no rule but kerning, so that shaping them shows the kerning
  /// alone.
  struct Sample: BitwiseCopyable {
    var units: (UInt16, UInt16)
    var ids: (GlyphID, GlyphID)
  }

  /// The kerning of one first glyph, as a range of `rows`: one for each subtable that covers the glyph.
  struct First: BitwiseCopyable {
    fileprivate var start: IndexOf<Row> = .first
    fileprivate var end: IndexOf<Row> = .first

    var isEmpty: Bool { start == end }
  }

  /// The row of one subtable's kerning table that belongs to one first glyph.
  struct Row: BitwiseCopyable {
    var subtable: IndexOf<Subtable>
    var row: PairAdjustment.Row
  }

  struct Subtable: BitwiseCopyable {
    var lookup: LookupSubtable
    var pairs: PairAdjustment
  }

  /// For each number, a pair that meets its records. The entries for `unknown` and `none` are placeholders.
  private(set) var samples = Buffer<Number, Sample>()
  private var subtables = BufferOf<Subtable>()
  private var blocks = GlyphBlocks()
  private var rows = BufferOf<Row>()
  /// The class of each second glyph in each subtable.
  private var classes = IntegerTable<UInt16>(capacity: 128)
  /// Numbers each sequence of records that a pair has met. `numbers` maps the result to a `Number`.
  private var sequences = SequenceNumbers()
  private var numbers = IntegerTable<Number>(capacity: 128)

  init(_ all: [FaceLookups.SubtableIndex], of lookups: FaceLookups) {
    for index in all {
      guard let pairs = lookups.subtables[index].kerning else { continue }
      subtables.append(Subtable(lookup: lookups.subtables[index], pairs: pairs))
      blocks.include(lookups.subtables.view.borrow(index))
    }
    samples.append(Sample(units: (0, 0), ids: (0, 0)), count: Number.none.offset + 1)
  }

  var byteCount: Int {
    samples.byteCount + subtables.byteCount + rows.byteCount + classes.byteCount + sequences.byteCount
      + numbers.byteCount
  }

  mutating func readRows(of glyph: GlyphID) -> First {
    guard blocks.mayHave(glyph) else { return First() }
    let start: IndexOf<Row> = rows.endIndex
    for index in subtables.view.indices {
      guard let covered = subtables[index].lookup.coverageIndex(of: glyph),
        let row = subtables[index].pairs.row(of: glyph, coverageIndex: covered)
      else { continue }
      rows.append(Row(subtable: index, row: row))
    }
    return First(start: start, end: rows.endIndex)
  }

  /// Returns the number of the records that a pair meets, or nil if the records are new and no number is left.
  ///
  /// `sample` is called only for new records. If it gives nil, the pair counts as not kerned.
  @inline(__always)
  mutating func number(of first: First, _ second: GlyphID, sample: () -> Sample?) -> Number? {
    var records: SequenceNumbers.Number = .empty
    guard extend(&records, by: first, second) else { return Number.none }
    if let number = numbers[records.key] { return number }
    guard let sample = sample() else { return Number.none }
    guard samples.count < UInt16.max else { return nil }
    let number: Number = samples.append(sample)
    numbers.insert(number, for: records.key)
    return number
  }

  /// Identifies the records that each of several glyphs meets before `second`. Returns nil if none of them is kerned.
  mutating func records(of firsts: ValuesOf<First>, _ second: GlyphID) -> SequenceNumbers.Number? {
    var records: SequenceNumbers.Number = .empty
    var isKerned: Bool = false
    for index in firsts.indices {
      // `.max` is no subtable's number, so it separates one glyph's records from the next one's.
      if index > firsts.startIndex { sequences.extend(&records, by: .max) }
      if extend(&records, by: firsts[index], second) { isKerned = true }
    }
    return isKerned ? records : nil
  }

  /// Extends `records` by those that a pair meets, and returns whether any of them is more than zeros.
  @inline(__always)
  private mutating func extend(_ records: inout SequenceNumbers.Number, by first: First, _ second: GlyphID) -> Bool {
    var isKerned: Bool = false
    for index in first.start..<first.end {
      let subtable: IndexOf<Subtable> = rows[index].subtable
      let column: Int = column(of: second, in: subtable)
      guard let value = subtables[subtable].pairs.value(in: rows[index].row, column: column) else { continue }
      let isZero: Bool = value.isZero
      // A zero only matters where it keeps a later subtable from applying.
      if isZero && !isKerned && index.next == first.end { break }
      isKerned = isKerned || !isZero
      // Some versions of HarfBuzz pass over class 0, so a pair in that class must not share a number with other pairs.
      sequences.extend(&records, by: UInt32(truncatingIfNeeded: subtable.offset) << 1 | (column == 0 ? 1 : 0))
      value.describe { sequences.extend(&records, by: $0) }
    }
    return isKerned
  }

  /// Returns what `subtable` looks a second glyph up by: the glyph's class or, in a subtable without classes, its id.
  private mutating func column(of second: GlyphID, in subtable: IndexOf<Subtable>) -> Int {
    guard subtables[subtable].pairs.hasClasses else { return Int(second) }
    let key: UInt64 = UInt64(truncatingIfNeeded: subtable.offset) << GlyphID.bitWidth | UInt64(second)
    if let known = classes[key] { return Int(known) }
    let found: Int = subtables[subtable].pairs.glyphClass(ofSecond: second)
    classes.insert(UInt16(truncatingIfNeeded: found), for: key)
    return found
  }
}
