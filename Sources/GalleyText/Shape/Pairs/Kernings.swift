/// How far one font, at its own axes, moves the first glyph of a pair for each `KerningRecords.Number`.
///
/// The records are shared by all weights of a face, but the distances differ, so each `PairTable` has its own kernings.
/// Each is learnt on first use, by having HarfBuzz shape the number's sample and taking the nominal advance away. So it
/// is HarfBuzz's own value, with its variations and its rounding.
struct Kernings: ~Copyable {
  /// The offset that kerning gives the first glyph of a pair, and what it adds to that glyph's advance.
  struct Kerning: BitwiseCopyable {
    var dx: Ems = .zero
    var advance: Ems = .zero
  }

  /// Gives a loop the kernings that have been learnt and only change an advance, and nil for any other. It is valid
  /// until the next call of `makeRoom` or `kerning`.
  struct Reader {
    fileprivate let advances: BufferView<KerningRecords.Number, Ems>

    subscript(number: KerningRecords.Number) -> Ems? { advances[number] == Kernings.unset ? nil : advances[number] }
  }

  private static var unset: Ems { Ems(raw: .max) }

  private let plan: ShapingPlan
  private let buffer: HarfBuzzBuffer
  private var advances = Buffer<KerningRecords.Number, Ems>()
  /// By number, the kernings that do more than change an advance. The value is nil for one that does more than a
  /// `Kerning` can hold.
  private var others = IntegerTable<Kerning?>()
  private var units = UnitBuffer<UInt16>()
  private var shaped = BufferOf<ShapedGlyph>()

  init(plan: ShapingPlan, buffer: HarfBuzzBuffer) {
    self.plan = plan
    self.buffer = buffer
    advances.append(Kernings.unset, count: KerningRecords.Number.none.offset + 1)
    advances[.none] = .zero
  }

  var byteCount: Int { advances.byteCount + others.byteCount }
  var reader: Reader { Reader(advances: advances.view) }

  /// Grows the table of advances, so that a `Reader` may be asked about any of the first `count` numbers.
  mutating func makeRoom(for count: Int) {
    if advances.count < count { advances.append(Kernings.unset, count: count &- advances.count) }
  }

  /// Returns the kerning of the pairs with `number`, learning it on first use, or nil if they are left to HarfBuzz.
  @inline(__always)
  mutating func kerning(
    by number: KerningRecords.Number, among samples: BufferView<KerningRecords.Number, KerningRecords.Sample>
  ) -> Kerning? {
    makeRoom(for: samples.count)
    guard number != .unknown else { return nil }
    if let advance = reader[number] { return Kerning(advance: advance) }
    if let known = others[UInt64(number.offset)] { return known }
    let kerning: Kerning? = askHarfBuzz(about: samples[number])
    if let kerning, kerning.dx == .zero, kerning.advance != Kernings.unset {
      advances[number] = kerning.advance
    } else {
      others.insert(kerning, for: UInt64(number.offset))
    }
    return kerning
  }

  /// Shapes a sample, and returns how its first glyph moved along the line, or nil if anything else changed.
  @inline(never)
  private mutating func askHarfBuzz(about sample: KerningRecords.Sample) -> Kerning? {
    shaped.removeAll()
    units.removeAll()
    units.append(sample.units.0)
    units.append(sample.units.1)
    buffer.shape(0..<units.count, of: units.view, plan: plan, into: &shaped)
    guard shaped.count == 2 else { return nil }
    let first: ShapedGlyph = shaped[.first]
    let second: ShapedGlyph = shaped[shaped.lastIndex]
    guard (first.id, second.id) == sample.ids, first.dy == .zero, second.dx == .zero, second.dy == .zero,
      second.advance == plan.font.advance(of: UInt32(second.id))
    else { return nil }
    return Kerning(dx: first.dx, advance: first.advance - plan.font.advance(of: UInt32(first.id)))
  }
}
