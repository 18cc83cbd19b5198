/// The glyphs of short stretches that have been shaped before, for all the shapers of a context.
///
/// It holds whole stretches only, never words cut out of one, since fonts shape across spaces. In text that a
/// fallback font draws, the spaces come from the run's own font, so there each word is a stretch.
final class WordCache {
  static let longestWord: Int = 24
  /// Some twenty thousand words. Past that it starts again in the same memory, which keeps an endless stream flat.
  private static let mostGlyphs: Int = 1 << 17
  private static let mostWords: Int = 30_000

  private struct Entry: BitwiseCopyable {
    var shaper, unit, glyph: Int32
    var unitCount, glyphCount: Int16
  }

  @exclusivity(unchecked) private var entries = IntegerTable<Entry>(capacity: 4)
  @exclusivity(unchecked) private var units: [UInt16] = []
  @exclusivity(unchecked) private var glyphs: [RawGlyph] = []

  var byteCount: Int { entries.byteCount + 2 * units.count + MemoryLayout<RawGlyph>.stride * glyphs.count }

  func find(_ text: [UInt16], range: Range<Int>, shaper: Int32, into found: inout [RawGlyph]) -> Bool {
    guard let entry = entries[WordCache.hash(text, range, shaper)], entry.shaper == shaper,
      entry.unitCount == range.count,
      units.withUnsafeBufferPointer({ $0[Int(entry.unit)...].starts(with: text[range]) })
    else { return false }
    glyphs.withUnsafeBufferPointer {
      found += UnsafeBufferPointer(rebasing: $0[Int(entry.glyph)..<Int(entry.glyph) + Int(entry.glyphCount)])
    }
    return true
  }

  func insert(_ text: [UInt16], range: Range<Int>, shaper: Int32, glyphs shaped: [RawGlyph]) {
    guard let glyphCount = Int16(exactly: shaped.count) else { return }
    if max(glyphs.count + shaped.count, units.count + range.count) > WordCache.mostGlyphs
      || entries.count == WordCache.mostWords
    {
      entries.removeAll()
      units.removeAll(keepingCapacity: true)
      glyphs.removeAll(keepingCapacity: true)
    }
    // Room that is never written to costs nothing, and growing by steps would copy the glyphs each time.
    if glyphs.count > 1_024 { glyphs.reserveCapacity(WordCache.mostGlyphs) }
    let entry = Entry(
      shaper: shaper, unit: Int32(units.count), glyph: Int32(glyphs.count), unitCount: Int16(range.count),
      glyphCount: glyphCount)
    entries.insert(entry, for: WordCache.hash(text, range, shaper))
    units += text[range]
    glyphs += shaped
  }

  /// FNV-1a, less its top bit.
  private static func hash(_ text: [UInt16], _ range: Range<Int>, _ shaper: Int32) -> UInt64 {
    range.reduce(0xCBF2_9CE4_8422_2325 &+ UInt64(shaper) << 20) { ($0 ^ UInt64(text[$1])) &* 0x100_0000_01B3 }
      & (.max >> 1)
  }
}
