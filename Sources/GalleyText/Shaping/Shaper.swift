/// Shapes stretches by one plan, by the quickest way that gives HarfBuzz's glyphs.
final class Shaper {
  let plan: ShapingPlan
  /// What the font needs of a line, in ems, or 0 where it takes the pitch of the text around it.
  let ascent: Fixed
  let descent: Fixed
  let pairs: PairTable?
  private let buffer: HarfBuzzBuffer
  private let words: WordCache?
  /// Its index in the context, which tells its words from those of other shapers.
  private let number: Int32
  @exclusivity(unchecked) private var lastUse: (text: Int, index: Int32) = (-1, 0)

  init(plan: ShapingPlan, pairs: PairTable?, buffer: HarfBuzzBuffer, words: WordCache?, number: Int32) {
    self.plan = plan
    self.pairs = pairs
    self.buffer = buffer
    self.words = words
    self.number = number
    ascent = plan.font.keepsPitch ? 0 : plan.font.metrics.ascent
    descent = plan.font.keepsPitch ? 0 : plan.font.metrics.descent
  }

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
    guard let words, standsAlone(range, in: context, characters: characters) else {
      buffer.shape(text, range: range, context: context, plan: plan, into: &glyphs)
      return false
    }
    if words.find(text, range: range, shaper: number, into: &glyphs) { return true }
    buffer.shape(text, range: range, context: range, plan: plan, into: &glyphs)
    words.insert(text, range: range, shaper: number, glyphs: glyphs)
    return false
  }

  /// HarfBuzz reads the text around a stretch only to join letters, so one that cannot join can be cached.
  @inline(__always)
  private func standsAlone(_ range: Range<Int>, in context: Range<Int>, characters: [CharacterProperties]) -> Bool {
    func mayJoin(at edge: Int) -> Bool {
      edge > context.lowerBound && edge < context.upperBound && characters[edge - 1].has(.joining)
        && characters[edge].has(.joining)
    }
    return range.count <= WordCache.longestWord && !mayJoin(at: range.lowerBound)
      && !mayJoin(at: range.upperBound)
  }
}
