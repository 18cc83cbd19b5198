/// Gives a bit to each of the first sets of glyphs that rules name, so that a glyph is looked for in each only once.
final class GlyphSetBits {
  /// One glyph, or any of several. It knows the bits that had been given when it was made.
  struct Probe: BitwiseCopyable {
    /// Those of the sets that it is in.
    let bits: UInt64
    fileprivate let glyph: GlyphID
    fileprivate let others: Rows<GlyphID>

    /// For a set that has no bit.
    @inline(__always)
    func meets(_ set: GlyphSet) -> Bool {
      guard case .one(let only) = set else { return isInTable(of: set) }
      return glyph == only || others.contains(only)
    }

    @inline(never)
    private func isInTable(of set: GlyphSet) -> Bool { set.contains(glyph) || others.contains(where: set.contains) }
  }

  @exclusivity(unchecked) private var sets = Buffer<Int, GlyphSet>()
  /// For each glyph, its bits among the first `count`.
  @exclusivity(unchecked) private var known = IntegerTable<(bits: UInt64, count: Int)>(capacity: 128)

  var byteCount: Int { sets.byteCount + known.byteCount }

  /// 0 for a single glyph, and once all have been given.
  func bit(for set: GlyphSet) -> UInt64 {
    if case .one = set { return 0 }
    if let index = sets.view.firstIndex(where: set.isSame) { return 1 << UInt64(index) }
    return sets.count < UInt64.bitWidth ? 1 << UInt64(sets.append(set)) : 0
  }

  @inline(__always)
  func probe(_ glyph: GlyphID) -> Probe { Probe(bits: bits(of: glyph), glyph: glyph, others: Rows()) }

  /// There must be one at least.
  func probe(anyOf glyphs: Rows<GlyphID>) -> Probe {
    Probe(bits: glyphs.reduce(0) { $0 | bits(of: $1) }, glyph: glyphs[glyphs.startIndex], others: glyphs.dropFirst())
  }

  @inline(__always)
  private func bits(of glyph: GlyphID) -> UInt64 {
    let found: (bits: UInt64, count: Int) = known[UInt64(glyph)] ?? (0, 0)
    return found.count == sets.count ? found.bits : learn(glyph, from: found.count, adding: found.bits)
  }

  @inline(never)
  private func learn(_ glyph: GlyphID, from first: Int, adding earlier: UInt64) -> UInt64 {
    var tester = GlyphTester(glyph)
    var bits: UInt64 = earlier
    for index in first..<sets.count where tester.isIn(sets[index]) { bits |= 1 << UInt64(index) }
    known.insert((bits, sets.count), for: UInt64(glyph))
    return bits
  }
}
