/// The glyphs of short texts that have been shaped on their own before, for all the plans of a thread.
///
/// It holds whole stretches and the windows of pair tables, never words cut out at spaces, since fonts shape across
/// those. In text that a fallback font draws, the spaces come from the run's own font, so there each word is a stretch.
struct WordCache: ~Copyable {
  static var longestWord: Int { 24 }
  /// The most glyphs that are kept, which is some twenty thousand words. Past that the cache starts again in the same
  /// memory, so that an endless stream does not make it grow.
  private static var mostGlyphs: Int { 1 << 17 }
  private static var mostWords: Int { 30_000 }

  struct Word: BitwiseCopyable {
    var plan: IndexOf<PlanCache.Entry>
    var firstUnit: IndexOf<UInt16>
    var firstGlyph: IndexOf<ShapedGlyph>
    var unitCount, glyphCount: Int16
  }

  private var words = IntegerTable<Word>()
  private var units = BufferOf<UInt16>()
  /// The glyphs of all the words. Their clusters count from the start of their word.
  private var glyphs = BufferOf<ShapedGlyph>()

  var byteCount: Int { words.byteCount + units.byteCount + glyphs.byteCount }

  static func key(of text: PerUnit<UInt16>, plan: IndexOf<PlanCache.Entry>) -> UInt64 {
    var hash = FNVHash()
    hash.combine(UInt64(truncatingIfNeeded: plan.offset) << UInt16.bitWidth)
    for unit in text { hash.combine(UInt64(unit)) }
    return hash.value & (.max >> 1)
  }

  /// Appends the glyphs of `text`, if it is known.
  func find(
    _ text: PerUnit<UInt16>, key: UInt64, plan: IndexOf<PlanCache.Entry>, into found: inout BufferOf<ShapedGlyph>
  )
    -> Bool
  {
    guard let word = words[key], word.plan == plan, word.unitCount == text.count else { return false }
    var known: ValuesOf<UInt16>.Iterator = units.view(from: word.firstUnit).makeIterator()
    for unit in text where known.take() != unit { return false }
    WordCache.copy(
      glyphs.view.slice(from: word.firstGlyph, count: Int(word.glyphCount)), by: text.startIndex, to: &found)
    return true
  }

  mutating func insert(
    _ text: PerUnit<UInt16>, key: UInt64, plan: IndexOf<PlanCache.Entry>, glyphs shaped: ValuesOf<ShapedGlyph>
  ) {
    guard let glyphCount = Int16(exactly: shaped.count) else { return }
    if max(glyphs.count + shaped.count, units.count + text.count) > WordCache.mostGlyphs
      || words.count == WordCache.mostWords
    {
      words.removeAll()
      units.removeAll()
      glyphs.removeAll()
    }
    let word = Word(
      plan: plan, firstUnit: units.endIndex, firstGlyph: glyphs.endIndex, unitCount: Int16(text.count),
      glyphCount: glyphCount)
    words.insert(word, for: key)
    units.append(contentsOf: text)
    WordCache.copy(shaped, by: -text.startIndex, to: &glyphs)
  }

  @inline(__always)
  private static func copy(_ source: ValuesOf<ShapedGlyph>, by distance: Int, to glyphs: inout BufferOf<ShapedGlyph>) {
    var output: BufferCursor<ShapedGlyph> = glyphs.extend(by: source.count).cursor
    for var glyph in source {
      glyph.label.move(by: distance)
      output.write(glyph)
    }
  }
}
