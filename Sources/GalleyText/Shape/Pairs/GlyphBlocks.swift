/// The blocks of glyphs in which some subtables may cover one. Most of a large font's are in none.
struct GlyphBlocks: BitwiseCopyable {
  private static var blockSize: Int { 64 }

  private var words = SIMD16<UInt64>()

  mutating func include(_ subtable: Borrowed<LookupSubtable>) {
    subtable.value.forEachCoveredRange { first, last in
      var block: Int = first / GlyphBlocks.blockSize
      while block &* GlyphBlocks.blockSize <= last {
        words[block / UInt64.bitWidth] |= 1 &<< UInt64(truncatingIfNeeded: block)
        block &+= 1
      }
    }
  }

  func mayHave(_ glyph: GlyphID) -> Bool {
    let block: Int = Int(glyph) / GlyphBlocks.blockSize
    return words[block / UInt64.bitWidth] & 1 &<< UInt64(truncatingIfNeeded: block) != 0
  }
}
