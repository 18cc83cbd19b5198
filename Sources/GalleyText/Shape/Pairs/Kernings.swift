/// How one font moves a glyph by each of its face's kerning records. Each is learnt from HarfBuzz.
struct Kernings: ~Copyable {
  struct Kerning: BitwiseCopyable {
    var dx: Ems = .zero
    var advance: Ems = .zero
  }

  /// Reads the kernings that have been learnt and only change an advance. It is valid until room is made.
  struct Reader {
    fileprivate let advances: BufferView<KerningRecords.Number, Ems>

    subscript(number: KerningRecords.Number) -> Ems? { advances[number] == Kernings.unset ? nil : advances[number] }
  }

  private static var unset: Ems { Ems(raw: .max) }

  private let plan: ShapingPlan
  private let buffer: HarfBuzzBuffer
  private var advances = Buffer<KerningRecords.Number, Ems>()
  /// Those that do more, and nil for those that do more than a `Kerning` can say.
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

  /// Lets the reader be asked about the first `count` numbers.
  mutating func makeRoom(for count: Int) {
    if advances.count < count { advances.append(Kernings.unset, count: count &- advances.count) }
  }

  /// Nil where the pair is left to HarfBuzz.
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
