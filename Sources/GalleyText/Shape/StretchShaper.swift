/// Shapes the text of one stretch, by the quickest way that gives HarfBuzz's glyphs.
final class StretchShaper {
  struct Outcome {
    /// How many units were given to HarfBuzz.
    var harfBuzzUnitCount: Int = 0
    /// Whether the pair table gave each unit a glyph, with no tracking.
    var isPaired: Bool = false
  }

  let plans: PlanCache
  private let usesFastPaths: Bool
  @exclusivity(unchecked) private var buffer = HarfBuzzBuffer()
  @exclusivity(unchecked) private var words = WordCache()
  @exclusivity(unchecked) private var splicer = WindowSplicer()

  init(characters: CharacterTable, usesFastPaths: Bool) {
    plans = PlanCache(characters: characters, usesFastPaths: usesFastPaths)
    self.usesFastPaths = usesFastPaths
  }

  var byteCount: Int { plans.byteCount + words.byteCount }

  /// Gives back the memory that a long text took.
  func releaseScratch() {
    buffer = HarfBuzzBuffer()
    splicer = WindowSplicer()
  }

  /// Appends the glyphs of `range` in logical order. The text around it decides how letters join.
  @inline(__always)
  func shape(
    _ range: Range<Int>, of text: Analysis, by plan: IndexOf<PlanCache.Entry>, isTracked: Bool,
    into glyphs: inout RowBuffer<ShapedGlyph>
  ) -> Outcome {
    let first: IndexOf<ShapedGlyph> = glyphs.endIndex
    var outcome = Outcome(isPaired: !isTracked)
    let fit: PairTable.Fit =
      plans.entries[plan].pairs?.object.shape(text.utf16[range], into: glyphs.extend(by: range.count)) ?? .none
    if fit != .whole {
      outcome = shapeWithHarfBuzz(
        range, of: text, by: plan, inWindows: fit == .outsideWindows, replacing: first, in: &glyphs)
    }
    if isTracked {
      let isRightToLeft: Bool = plans.entries[plan].plan.object.isRightToLeft
      StretchShaper.track(
        glyphs.writer(from: first), upTo: range.upperBound, flags: text.flags, isRightToLeft: isRightToLeft)
    }
    return outcome
  }

  @inline(never)
  private func shapeWithHarfBuzz(
    _ range: Range<Int>, of text: Analysis, by plan: IndexOf<PlanCache.Entry>, inWindows: Bool,
    replacing first: IndexOf<ShapedGlyph>, in glyphs: inout RowBuffer<ShapedGlyph>
  ) -> Outcome {
    let entry: PlanCache.Entry = plans.entries[plan]
    let utf16: PerUnit<UInt16> = text.utf16
    var outcome = Outcome()
    if inWindows, let windows = entry.pairs?.object.windows {
      let isSpliced: Bool = splicer.splice(windows, into: &glyphs, from: first) { range, shaped in
        outcome.harfBuzzUnitCount += shapeAlone(utf16[range], by: plan, into: &shaped)
      }
      if isSpliced { return outcome }
    }
    glyphs.remove(from: first)
    if usesFastPaths && !StretchShaper.mayJoin(at: range.lowerBound, text.flags)
      && !StretchShaper.mayJoin(at: range.upperBound, text.flags)
    {
      outcome.harfBuzzUnitCount = shapeAlone(utf16[range], by: plan, into: &glyphs)
    } else {
      buffer.shape(range, of: utf16, plan: entry.plan.object, into: &glyphs)
      outcome.harfBuzzUnitCount = range.count
    }
    if !usesFastPaths || entry.plan.object.isAgainstScript {
      for index in first..<glyphs.endIndex { glyphs[index].flags.formUnion(.unsafeToCut) }
    }
    return outcome
  }

  /// Returns how many units were given to HarfBuzz.
  @inline(__always)
  private func shapeAlone(
    _ text: PerUnit<UInt16>, by plan: IndexOf<PlanCache.Entry>, into glyphs: inout RowBuffer<ShapedGlyph>
  )
    -> Int
  {
    let key: UInt64? = text.count <= WordCache.longestWord ? WordCache.key(of: text, plan: plan) : nil
    if let key, words.find(text, key: key, plan: plan, into: &glyphs) { return 0 }
    let first: IndexOf<ShapedGlyph> = glyphs.endIndex
    buffer.shape(text.indices, of: text, plan: plans.entries[plan].plan.object, into: &glyphs)
    if let key { words.insert(text, key: key, plan: plan, glyphs: glyphs.view(from: first)) }
    return text.count
  }

  /// HarfBuzz reads the text around a stretch only to join letters, so one that cannot join stands alone.
  @inline(__always)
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
