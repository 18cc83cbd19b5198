/// Shapes stretches by one plan, by the quickest way that gives HarfBuzz's glyphs.
final class Shaper {
  let plan: ShapingPlan
  /// What the font needs of a line, in ems, or 0 where it takes the pitch of the text around it.
  let ascent: Fixed
  let descent: Fixed
  let pairs: PairTable?
  private let buffer: HarfBuzzBuffer
  private let cachesWords: Bool
  @exclusivity(unchecked) private var words = WordCache()
  @exclusivity(unchecked) private var lastUse: (text: Int, index: Int32) = (-1, 0)

  init(plan: ShapingPlan, pairs: PairTable?, buffer: HarfBuzzBuffer, cachesWords: Bool) {
    self.plan = plan
    self.pairs = pairs
    self.buffer = buffer
    self.cachesWords = cachesWords
    ascent = plan.font.keepsPitch ? 0 : plan.font.metrics.ascent
    descent = plan.font.keepsPitch ? 0 : plan.font.metrics.descent
  }

  var byteCount: Int { 1_024 + words.byteCount }

  /// The index of this shaper's plan in the `plans` of one text, where it is added on first use.
  func planIndex(in plans: inout [ShapingPlan], text: Int) -> Int32 {
    if lastUse.text != text {
      lastUse = (text, Int32(plans.count))
      plans.append(plan)
    }
    return lastUse.index
  }

  /// Fills the empty `glyphs` from HarfBuzz. Returns true where the same stretch had been shaped before.
  func shape(
    _ text: [UInt16], characters: [CharacterProperties], range: Range<Int>, context: Range<Int>,
    into glyphs: inout [RawGlyph]
  ) -> Bool {
    guard standsAlone(range, in: context, characters: characters) else {
      buffer.shape(text, range: range, context: context, plan: plan, into: &glyphs)
      return false
    }
    if words.find(text, range: range, into: &glyphs) { return true }
    buffer.shape(text, range: range, context: range, plan: plan, into: &glyphs)
    words.insert(text, range: range, glyphs: glyphs)
    return false
  }

  /// HarfBuzz reads the text around a stretch only to join letters, so one that cannot join can be cached.
  @inline(__always)
  private func standsAlone(_ range: Range<Int>, in context: Range<Int>, characters: [CharacterProperties]) -> Bool {
    func mayJoin(at edge: Int) -> Bool {
      edge > context.lowerBound && edge < context.upperBound && characters[edge - 1].has(.joining)
        && characters[edge].has(.joining)
    }
    return cachesWords && range.count <= WordCache.longestWord && !mayJoin(at: range.lowerBound)
      && !mayJoin(at: range.upperBound)
  }
}
