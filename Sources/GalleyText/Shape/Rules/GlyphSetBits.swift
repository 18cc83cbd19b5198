/// Makes it quick to test whether a glyph is in one of the sets of glyphs that a face's rules name.
///
/// Searching a Coverage or Class Definition table is slow, and `RuleTrees` asks about the same glyphs again and again.
/// So each of the first 64 such sets gets a bit, and a glyph is looked for in each of those only once. A test is then
/// an AND of two masks. For any other set the masks can only rule a glyph out, and `Probe.meets` gives the exact
/// answer.
final class GlyphSetBits {
  /// Bits that stand for some sets, or for some glyphs. If a glyph is in a set, their two masks overlap.
  struct Mask: BitwiseCopyable {
    /// A bit for each set that has one. A glyph's mask has the bits of the sets that it is in.
    fileprivate var sets: UInt64 = 0
    /// A bit for each glyph, chosen by the low six bits of its id. A set without a bit of its own is tested by these.
    fileprivate var glyphs: UInt64 = 0

    var isEmpty: Bool { sets | glyphs == 0 }
    /// For the mask of one set, whether an overlap with a glyph's mask proves that the glyph is in the set.
    var isExact: Bool { sets != 0 }

    func overlaps(_ other: Mask) -> Bool { sets & other.sets | glyphs & other.glyphs != 0 }

    mutating func formUnion(_ other: Mask) {
      sets |= other.sets
      glyphs |= other.glyphs
    }
  }

  /// One glyph, or any of several, ready to be tested against sets. Its mask has no bit for a set that was given one
  /// after the probe was made, so a probe must not be kept while trees are built.
  struct Probe: BitwiseCopyable {
    let mask: Mask
    fileprivate let glyph: GlyphID
    fileprivate let others: ValuesOf<GlyphID>

    /// Whether one of the probe's glyphs is in `set`. This is the slow test, for a set that has no bit of its own.
    func meets(_ set: GlyphSet) -> Bool {
      guard case .one(let only) = set else { return isInTable(of: set) }
      return glyph == only || others.contains(only)
    }

    @inline(never)
    private func isInTable(of set: GlyphSet) -> Bool { set.contains(glyph) || others.contains(where: set.contains) }
  }

  /// What is known of one glyph: `bits` says which of the first `count` sets it is in.
  private struct Known: BitwiseCopyable {
    var bits: UInt64 = 0
    var count: Int = 0
  }

  private var sets = Buffer<Int, GlyphSet>()
  private var known = ScalarTable(absent: Known())

  var byteCount: Int { sets.byteCount + known.byteCount }

  /// Returns the mask of `set`. A class or a coverage that is new takes the next bit, while any is left.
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

  /// Returns a probe that is in a set if any of `glyphs` is. There must be at least one glyph.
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

  /// Looks for `glyph` in the sets that it has not been tested against yet, and returns the bits of all that it is in.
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
