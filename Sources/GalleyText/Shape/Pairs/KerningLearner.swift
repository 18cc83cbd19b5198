/// Learns from HarfBuzz how pair kerning moves a glyph. Pairs that meet equal records are moved alike, so one of them
/// teaches the rest.
struct KerningLearner: ~Copyable {
  struct Kerning: BitwiseCopyable {
    var dx: Ems = .zero
    /// In 1/65,536 em.
    var advance: Int16 = 0
    /// False where HarfBuzz does more to the pair than this can say.
    var isKnown: Bool = true
  }

  /// What the subtables have for one first glyph.
  struct First: BitwiseCopyable {
    var start, end: IndexOf<Row>
  }

  /// Two characters with their nominal glyphs and advances, which set off no other rule.
  struct Sample {
    var units: (UInt16, UInt16)
    var ids: (GlyphID, GlyphID)
    var advances: (Ems, Ems)
  }

  struct Row: BitwiseCopyable {
    var subtable: IndexOf<Subtable>
    var row: PairAdjustment.Row
  }

  struct Subtable: BitwiseCopyable {
    var lookup: LookupSubtable
    var pairs: PairAdjustment
  }

  private let plan: ShapingPlan
  private let buffer = HarfBuzzBuffer()
  private var subtables = RowBuffer<Subtable>()
  private var rows = RowBuffer<Row>()
  private var firsts = IntegerTable<First>()
  private var numbers = SequenceNumbers()
  private var known = IntegerTable<Kerning>()
  private var units = UnitBuffer<UInt16>()
  private var shaped = RowBuffer<ShapedGlyph>()

  init(_ all: [LookupSubtable], plan: ShapingPlan) {
    self.plan = plan
    for lookup in all {
      if let pairs = lookup.kerning { subtables.append(Subtable(lookup: lookup, pairs: pairs)) }
    }
  }

  var byteCount: Int { subtables.byteCount + rows.byteCount + firsts.byteCount + numbers.byteCount + known.byteCount }

  /// Returns whether `glyph` starts any pair.
  mutating func learnRows(of glyph: GlyphID) -> Bool {
    let start: IndexOf<Row> = rows.endIndex
    for index in subtables.view.indices {
      guard let covered = subtables[index].lookup.coverageIndex(of: glyph),
        let row = subtables[index].pairs.row(of: glyph, coverageIndex: covered)
      else { continue }
      rows.append(Row(subtable: index, row: row))
    }
    guard rows.endIndex > start else { return false }
    firsts.insert(First(start: start, end: rows.endIndex), for: UInt64(glyph))
    return true
  }

  /// `sample` is asked for where HarfBuzz must be. Without one, the pair counts as not kerned.
  @inline(__always)
  mutating func kerning(_ glyph: GlyphID, _ second: GlyphID, sample: () -> Sample?) -> Kerning {
    guard let first = firsts[UInt64(glyph)] else { return Kerning() }
    var records: SequenceNumbers.Number = .empty
    var isKerned: Bool = false
    for row in rows.view[first.start..<first.end] {
      let pairs: PairAdjustment = subtables[row.subtable].pairs
      let column: Int = pairs.column(of: second)
      guard let value = pairs.value(in: row.row, column: column) else { continue }
      let isZero: Bool = value.isZero
      // A zero only matters where it keeps a later subtable from applying.
      if isZero && !isKerned && row.subtable == rows[first.end.previous].subtable { break }
      isKerned = isKerned || !isZero
      // Some versions of HarfBuzz pass over class 0.
      numbers.extend(&records, by: UInt32(row.subtable.offset) << 1 | (column == 0 ? 1 : 0))
      value.describe { numbers.extend(&records, by: $0) }
    }
    guard isKerned else { return Kerning() }
    if let kerning = known[records.key] { return kerning }
    guard let sample = sample() else { return Kerning() }
    let kerning: Kerning = askHarfBuzz(sample)
    known.insert(kerning, for: records.key)
    return kerning
  }

  private mutating func askHarfBuzz(_ sample: Sample) -> Kerning {
    units.removeAll()
    units.append(sample.units.0)
    units.append(sample.units.1)
    shaped.removeAll()
    buffer.shape(0..<units.count, of: units.view, plan: plan, into: &shaped)
    guard shaped.count == 2 else { return Kerning(isKnown: false) }
    let first: ShapedGlyph = shaped[.first]
    let second: ShapedGlyph = shaped[shaped.lastIndex]
    guard (first.id, second.id) == sample.ids, first.dy == .zero, second.advance == sample.advances.1,
      second.dx == .zero,
      second.dy == .zero, let advance = Int16(exactly: (first.advance - sample.advances.0).raw)
    else { return Kerning(isKnown: false) }
    return Kerning(dx: first.dx, advance: advance)
  }
}
