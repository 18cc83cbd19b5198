/// Has HarfBuzz shape a fragment on its own, as it would between the neighbours that it is tied to.
struct FragmentShaper: ~Copyable {
  /// How many units have been given to HarfBuzz.
  private(set) var unitCount: Int = 0
  private let family: FragmentScript.Family
  private let plan: ShapingPlan
  /// The plan for a syllable that does not start a word.
  private let innerPlan: ShapingPlan
  private let buffer: HarfBuzzBuffer
  private var units = UnitBuffer<UInt16>()
  private var shaped = BufferOf<ShapedGlyph>()

  init(plan: ShapingPlan, script: FragmentScript, buffer: HarfBuzzBuffer) {
    self.plan = plan
    self.buffer = buffer
    family = script.family
    innerPlan = script.hasInitialSyllables ? plan.turningOff([Tag(tag: "init")]) : plan
  }

  /// Returns the glyphs of `text`, with clusters that count from its start. They are valid until the next call.
  ///
  /// An Indic text that is tied to what comes before it must not hold the start of another word.
  mutating func shape(_ text: PerUnit<UInt16>, ties: Ties) -> ValuesOf<ShapedGlyph> {
    // A tatweel joins on both sides. HarfBuzz reads it as context, and gives it no glyph.
    let start: Int = family == .arabic && ties.contains(.before) ? 1 : 0
    units.removeAll()
    units.append(.tatweel, count: start)
    units.append(contentsOf: text)
    if ties.contains(.after) { units.append(.tatweel) }
    shaped.removeAll()
    buffer.shape(
      start..<start + text.count, of: units.view, plan: ties.contains(.before) ? innerPlan : plan, into: &shaped)
    unitCount += text.count
    for index in shaped.view.indices {
      shaped[index].label.move(by: -start)
      // HarfBuzz flags a tie only where both of its sides are in the text that it shapes.
      guard ties.contains(.before), shaped[index].position == 0 else { continue }
      shaped[index].flags.formUnion(family == .arabic ? [.unsafeToCut, .allowsKashida] : .unsafeToCut)
    }
    return shaped.view
  }

  /// Whether a fragment of one character has the same glyphs whatever is in the rest of its text. The Indic shaper
  /// decomposes a letter, and composes it again only if there is a mark anywhere.
  mutating func isShapedAlikeAmongMarks(_ unit: UInt16) -> Bool {
    guard family == .indic, let (letter, mark) = Spelling.parts(of: UInt32(unit)), mark != 0 else { return true }
    let alone: [ShapedGlyph] = buffer.glyphs(of: [unit], plan: plan)
    let amongMarks: [ShapedGlyph] = buffer.glyphs(of: [letter, mark].map(UInt16.init(truncatingIfNeeded:)), plan: plan)
    return alone.elementsEqual(amongMarks) { $0.looksLike($1) }
  }
}
