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
    let pairs: Reference<PairTable>? = plans.entries[plan].pairs
    switch pairs?.withObject({ $0.shape(text.utf16[range], into: glyphs.extend(by: range.count)) }) ?? .none {
    case .whole:
      break
    case .outsideWindows:
      outcome = Outcome(harfBuzzUnitCount: shapeWindows(range, of: text, by: plan, replacing: first, in: &glyphs))
    case .none:
      glyphs.remove(from: first)
      outcome = Outcome(harfBuzzUnitCount: shapeWhole(range, of: text, by: plan, into: &glyphs))
    }
    if isTracked {
      let isRightToLeft: Bool = plans.entries[plan].plan.object.isRightToLeft
      StretchShaper.track(
        glyphs.writer(from: first), upTo: range.upperBound, flags: text.flags, isRightToLeft: isRightToLeft)
    }
    return outcome
  }

  /// This and the three below return how many units were given to HarfBuzz.
  @inline(never)
  private func shapeWindows(
    _ range: Range<Int>, of text: Analysis, by plan: IndexOf<PlanCache.Entry>, replacing first: IndexOf<ShapedGlyph>,
    in glyphs: inout RowBuffer<ShapedGlyph>
  ) -> Int {
    let utf16: PerUnit<UInt16> = text.utf16
    var count: Int = 0
    let isSpliced: Bool = splicer.splice(
      plans.entries[plan].pairs?.object.windows ?? Rows(), into: &glyphs, from: first
    ) { range, shaped in
      count += shapeAlone(utf16[range], by: plan, into: &shaped)
    }
    if isSpliced { return count }
    glyphs.remove(from: first)
    return shapeWhole(range, of: text, by: plan, into: &glyphs)
  }

  @inline(__always)
  private func shapeWhole(
    _ range: Range<Int>, of text: Analysis, by plan: IndexOf<PlanCache.Entry>, into glyphs: inout RowBuffer<ShapedGlyph>
  ) -> Int {
    let first: IndexOf<ShapedGlyph> = glyphs.endIndex
    var count: Int = range.count
    if usesFastPaths && !StretchShaper.mayJoin(at: range.lowerBound, text.flags)
      && !StretchShaper.mayJoin(at: range.upperBound, text.flags)
    {
      count = shapeAlone(text.utf16[range], by: plan, into: &glyphs)
    } else {
      buffer.shape(range, of: text.utf16, plan: plans.entries[plan].plan.object, into: &glyphs)
    }
    if !usesFastPaths || plans.entries[plan].plan.withObject({ $0.isAgainstScript }) {
      for index in first..<glyphs.endIndex { glyphs[index].flags.formUnion(.unsafeToCut) }
    }
    return count
  }

  @inline(never)
  private func shapeAlone(
    _ text: PerUnit<UInt16>, by plan: IndexOf<PlanCache.Entry>, into glyphs: inout RowBuffer<ShapedGlyph>
  ) -> Int {
    let key: UInt64? = text.count <= WordCache.longestWord ? WordCache.key(of: text, plan: plan) : nil
    if let key, words.find(text, key: key, plan: plan, into: &glyphs) { return 0 }
    return learn(text, key: key, by: plan, into: &glyphs)
  }

  @inline(never)
  private func learn(
    _ text: PerUnit<UInt16>, key: UInt64?, by plan: IndexOf<PlanCache.Entry>, into glyphs: inout RowBuffer<ShapedGlyph>
  ) -> Int {
    let first: IndexOf<ShapedGlyph> = glyphs.endIndex
    plans.entries[plan].plan.withObject { buffer.shape(text.indices, of: text, plan: $0, into: &glyphs) }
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
