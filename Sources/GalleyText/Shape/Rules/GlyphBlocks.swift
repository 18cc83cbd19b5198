/// A quick test of whether some subtables may cover a glyph, with one bit for each block of 64 glyphs.
///
/// Most glyphs of a large font are in no covered block, and need no search of the subtables. The test may pass a glyph
/// that is not covered, but never fails one that is.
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
