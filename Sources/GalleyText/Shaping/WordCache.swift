/// The glyphs of short stretches that have been shaped before.
///
/// It holds whole stretches only, never words cut out of one, since fonts shape across spaces. In text that a
/// fallback font draws, the spaces come from the run's own font, so there each word is a stretch.
struct WordCache: ~Copyable {
  static let longestWord: Int = 24
  /// Some twelve thousand words. Past that it starts again, so that an endless stream does not keep growing it.
  private static let mostGlyphs: Int = 1 << 16

  struct Entry: BitwiseCopyable {
    var unit, glyph: Int32
    var unitCount, glyphCount: Int32
  }

  private var entries = IntegerTable<Entry>(capacity: 4)
  private var units: [UInt16] = []
  private var glyphs: [RawGlyph] = []

  var byteCount: Int { entries.byteCount + 2 * units.capacity + MemoryLayout<RawGlyph>.stride * glyphs.capacity }

  func find(_ text: [UInt16], range: Range<Int>, into found: inout [RawGlyph]) -> Bool {
    guard let entry = entries[WordCache.hash(text, range)], entry.unitCount == range.count else { return false }
    let isSame: Bool = units.withUnsafeBufferPointer { $0[Int(entry.unit)...].starts(with: text[range]) }
    guard isSame else { return false }
    glyphs.withUnsafeBufferPointer {
      found += UnsafeBufferPointer(rebasing: $0[Int(entry.glyph)..<Int(entry.glyph + entry.glyphCount)])
    }
    return true
  }

  mutating func insert(_ text: [UInt16], range: Range<Int>, glyphs shaped: [RawGlyph]) {
    if glyphs.count + shaped.count > WordCache.mostGlyphs || units.count > WordCache.mostGlyphs {
      self = WordCache()
    }
    let entry = Entry(
      unit: Int32(units.count), glyph: Int32(glyphs.count), unitCount: Int32(range.count),
      glyphCount: Int32(shaped.count))
    entries.insert(entry, for: WordCache.hash(text, range))
    units += text[range]
    glyphs += shaped
  }

  /// FNV-1a, less its top bit.
  private static func hash(_ text: [UInt16], _ range: Range<Int>) -> UInt64 {
    range.reduce(0xCBF2_9CE4_8422_2325 as UInt64) { ($0 ^ UInt64(text[$1])) &* 0x100_0000_01B3 } & (.max >> 1)
  }
}
