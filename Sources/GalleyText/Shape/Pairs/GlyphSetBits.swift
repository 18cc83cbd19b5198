/// Gives a bit to each of the first sets of glyphs that rules name, so that a glyph is looked for in each only once.
final class GlyphSetBits {
  /// Stands for some sets, or for some glyphs. If a glyph is in a set, their masks overlap.
  struct Mask: BitwiseCopyable {
    fileprivate var sets: UInt64 = 0
    /// A bit for the low bits of each glyph. A set that has no bit of its own goes by these.
    fileprivate var glyphs: UInt64 = 0

    var isEmpty: Bool { sets | glyphs == 0 }
    /// For one set, whether it has every glyph whose mask overlaps this.
    var isExact: Bool { sets != 0 }

    func overlaps(_ other: Mask) -> Bool { sets & other.sets | glyphs & other.glyphs != 0 }

    mutating func formUnion(_ other: Mask) {
      sets |= other.sets
      glyphs |= other.glyphs
    }
  }

  /// One glyph, or any of several. It knows the bits that had been given when it was made.
  struct Probe: BitwiseCopyable {
    let mask: Mask
    fileprivate let glyph: GlyphID
    fileprivate let others: ValuesOf<GlyphID>

    /// For a set that has no bit.
    func meets(_ set: GlyphSet) -> Bool {
      guard case .one(let only) = set else { return isInTable(of: set) }
      return glyph == only || others.contains(only)
    }

    @inline(never)
    private func isInTable(of set: GlyphSet) -> Bool { set.contains(glyph) || others.contains(where: set.contains) }
  }

  /// A glyph's bits among the first `count`.
  private struct Known: BitwiseCopyable {
    var bits: UInt64 = 0
    var count: Int = 0
  }

  private var sets = Buffer<Int, GlyphSet>()
  private var known = ScalarTable(absent: Known())

  var byteCount: Int { sets.byteCount + known.byteCount }

  func mask(for set: GlyphSet) -> Mask {
    switch set {
    case .one(let glyph): return Mask(glyphs: GlyphSetBits.bit(of: glyph))
    case .all: return Mask(glyphs: .max)
    case .ofClass, .covered:
      if let index = sets.view.firstIndex(where: set.isSame) { return Mask(sets: 1 &<< UInt64(index)) }
      return sets.count < UInt64.bitWidth ? Mask(sets: 1 &<< UInt64(sets.append(set))) : Mask(glyphs: .max)
    }
  }

  func probe(_ glyph: GlyphID) -> Probe { Probe(mask: mask(of: glyph), glyph: glyph, others: ValuesOf()) }

  /// There must be one at least.
  func probe(anyOf glyphs: ValuesOf<GlyphID>) -> Probe {
    Probe(
      mask: glyphs.reduce(into: Mask()) { $0.formUnion(mask(of: $1)) }, glyph: glyphs[glyphs.startIndex],
      others: glyphs.slice(from: glyphs.startIndex.next, count: glyphs.count &- 1))
  }

  private static func bit(of glyph: GlyphID) -> UInt64 { 1 &<< UInt64(glyph) }

  @inline(__always)
  private func mask(of glyph: GlyphID) -> Mask {
    let found: Known = known.reader[glyph]
    return Mask(sets: found.count == sets.count ? found.bits : learn(glyph), glyphs: GlyphSetBits.bit(of: glyph))
  }

  @inline(never)
  private func learn(_ glyph: GlyphID) -> UInt64 {
    var tester = GlyphTester(glyph)
    var found: Known = known.reader[glyph]
    for index in found.count..<sets.count where tester.isIn(sets[index]) { found.bits |= 1 &<< UInt64(index) }
    found.count = sets.count
    known.set(found, for: UInt32(glyph))
    return found.bits
  }
}
