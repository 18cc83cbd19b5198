/// Shapes the text of one stretch, by the quickest way that gives HarfBuzz's glyphs.
final class StretchShaper {
  let plans: PlanCache
  /// How many units have been given to HarfBuzz.
  var harfBuzzUnitCount: Int = 0
  private let usesFastPaths: Bool
  private var buffer = HarfBuzzBuffer()
  private var words = WordCache()
  private var splicer = WindowSplicer()

  init(characters: CharacterTable, fonts: FontCache, usesFastPaths: Bool) {
    plans = PlanCache(characters: characters, fonts: fonts, usesFastPaths: usesFastPaths)
    self.usesFastPaths = usesFastPaths
  }

  var byteCount: Int { plans.byteCount + words.byteCount }

  /// Gives back the memory that a long text took.
  func releaseScratch() {
    buffer = HarfBuzzBuffer()
    splicer = WindowSplicer()
  }

  /// Appends the glyphs of `range` in logical order. The text around it decides how letters join.
  ///
  /// Returns whether each unit has a glyph of its own, with no tracking and a safe cut before it.
  @inline(__always)
  func shape(
    _ range: Range<Int>, of text: Analysis, by plan: IndexOf<PlanCache.Entry>, isTracked: Bool,
    into glyphs: inout BufferOf<ShapedGlyph>
  ) -> Bool {
    let first: IndexOf<ShapedGlyph> = glyphs.endIndex
    var isOneToOne: Bool = false
    let isSpace: Bool = range.lowerBound &+ 1 == range.upperBound && text.utf16[range.lowerBound] == .space
    if isSpace && plans.entries[plan].hasLoneSpace {
      glyphs.append(plans.entries[plan].loneSpace)
      glyphs.last.label.move(by: range.lowerBound)
      isOneToOne = true
    } else {
      if let pairs = plans.pairs(of: plan, for: range) {
        isOneToOne = shapePairs(range, of: text, by: plan, table: pairs, into: &glyphs)
      } else {
        shapeWhole(range, of: text, by: plan, into: &glyphs)
      }
      if isSpace && usesFastPaths && glyphs.endIndex == first.next {
        plans.entries[plan].keep(loneSpace: glyphs[first])
      }
    }
    guard isTracked else { return isOneToOne }
    let isRightToLeft: Bool = plans.entries[plan].plan.object.isRightToLeft
    StretchShaper.track(
      glyphs.writer(from: first), upTo: range.upperBound, flags: text.flags, isRightToLeft: isRightToLeft)
    return false
  }

  /// Shapes `range` by its pair table, and by HarfBuzz where that is not enough. Returns whether the table could do it
  /// all.
  @inline(never)
  private func shapePairs(
    _ range: Range<Int>, of text: Analysis, by plan: IndexOf<PlanCache.Entry>, table: Reference<PairTable>,
    into glyphs: inout BufferOf<ShapedGlyph>
  ) -> Bool {
    let first: IndexOf<ShapedGlyph> = glyphs.endIndex
    let fit: PairTable.Fit = table.withObject { $0.shape(text.utf16[range], into: glyphs.extend(by: range.count)) }
    if fit == .whole { return true }
    if fit == .none || !splice(table.withObject { $0.windows }, of: text.utf16, by: plan, replacing: first, in: &glyphs)
    {
      glyphs.remove(from: first)
      shapeWhole(range, of: text, by: plan, into: &glyphs)
    }
    return false
  }

  @inline(never)
  private func splice(
    _ windows: ValuesOf<Window>, of text: PerUnit<UInt16>, by plan: IndexOf<PlanCache.Entry>,
    replacing first: IndexOf<ShapedGlyph>, in glyphs: inout BufferOf<ShapedGlyph>
  ) -> Bool {
    splicer.splice(windows, into: &glyphs, from: first) { shapeAlone(text[$0], by: plan, into: &$1) }
  }

  @inline(__always)
  private func shapeWhole(
    _ range: Range<Int>, of text: Analysis, by plan: IndexOf<PlanCache.Entry>, into glyphs: inout BufferOf<ShapedGlyph>
  ) {
    let first: IndexOf<ShapedGlyph> = glyphs.endIndex
    let isAgainstScript: Bool = plans.entries[plan].plan.withObject { $0.isAgainstScript }
    if StretchShaper.mayJoin(at: range.lowerBound, text.flags)
      || StretchShaper.mayJoin(at: range.upperBound, text.flags)
    {
      askHarfBuzz(range, of: text.utf16, by: plan, into: &glyphs)
    } else if usesFastPaths {
      let isShaped: Bool? = plans.entries[plan].fragments?.withObject {
        $0.shape(text.utf16[range], into: &glyphs, harfBuzzUnitCount: &harfBuzzUnitCount)
      }
      if isShaped != true { shapeAlone(text.utf16[range], by: plan, into: &glyphs) }
    } else {
      // HarfBuzz reverses a stretch that runs against its script, and would join its ends to the wrong neighbours.
      askHarfBuzz(range, of: isAgainstScript ? text.utf16[range] : text.utf16, by: plan, into: &glyphs)
    }
    if !usesFastPaths || isAgainstScript {
      for index in first..<glyphs.endIndex { glyphs[index].flags.formUnion(.unsafeToCut) }
    }
  }

  @inline(never)
  private func shapeAlone(
    _ text: PerUnit<UInt16>, by plan: IndexOf<PlanCache.Entry>, into glyphs: inout BufferOf<ShapedGlyph>
  ) {
    guard text.count <= WordCache.longestWord else {
      return askHarfBuzz(text.indices, of: text, by: plan, into: &glyphs)
    }
    let key: UInt64 = WordCache.key(of: text, plan: plan)
    if !words.find(text, key: key, plan: plan, into: &glyphs) { learn(text, key: key, by: plan, into: &glyphs) }
  }

  @inline(never)
  private func learn(
    _ text: PerUnit<UInt16>, key: UInt64, by plan: IndexOf<PlanCache.Entry>, into glyphs: inout BufferOf<ShapedGlyph>
  ) {
    let first: IndexOf<ShapedGlyph> = glyphs.endIndex
    askHarfBuzz(text.indices, of: text, by: plan, into: &glyphs)
    words.insert(text, key: key, plan: plan, glyphs: glyphs.view(from: first))
  }

  private func askHarfBuzz(
    _ range: Range<Int>, of text: PerUnit<UInt16>, by plan: IndexOf<PlanCache.Entry>,
    into glyphs: inout BufferOf<ShapedGlyph>
  ) {
    harfBuzzUnitCount &+= range.count
    plans.entries[plan].plan.withObject { buffer.shape(range, of: text, plan: $0, into: &glyphs) }
    plans.noteHarfBuzzUnits(range.count, by: plan)
  }

  /// Whether letters may join across `edge`. HarfBuzz reads the text around a stretch only to join letters, so a
  /// stretch that cannot join stands alone.
  private static func mayJoin(at edge: Int, _ flags: PerUnit<UnitFlags>) -> Bool {
    edge > 0 && flags[edge &- 1].contains(.mayJoin) && flags[edge].contains(.mayJoin)
  }

  @inline(never)
  private static func track(
    _ glyphs: BufferWriter<IndexOf<ShapedGlyph>, ShapedGlyph>, upTo end: Int, flags: PerUnit<UnitFlags>,
    isRightToLeft: Bool
  ) {
    for index in glyphs.view.indices where glyphs[index].flags.contains(.endsCluster) {
      // HarfBuzz may split a grapheme cluster, as after a half form, and tracking must not.
      let start: Int = glyphs[index].position
      let next: Int = index < glyphs.view.lastIndex ? glyphs[index.next].position : end
      guard !flags[start].contains(.joins), flags[isRightToLeft ? start : next].contains(.startsCluster) else {
        continue
      }
      glyphs[index].flags.formUnion(.isTracked)
    }
  }
}
