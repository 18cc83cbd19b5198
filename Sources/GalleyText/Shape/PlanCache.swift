/// The plans that one thread has shaped by, each with its pair table or its fragment table.
final class PlanCache {
  struct Entry: BitwiseCopyable {
    let plan: Reference<ShapingPlan>
    fileprivate(set) var pairs: Reference<PairTable>?
    /// Whether it has yet to be tried for a pair table.
    fileprivate var awaitsPairs: Bool
    fileprivate(set) var fragments: Reference<FragmentTable>?
    /// How many more units HarfBuzz is to shape before the plan is tried for a fragment table. It is 0 after that.
    fileprivate var unitsBeforeFragments: Int32
    /// What the font needs of a line, or zero for a font that takes the line height of the text around it.
    let ascent, descent: Ems
    /// Its place among the plans of the last text that used it.
    var lastUse: IndexOf<ShapingPlan> = .first
    /// The glyph of a stretch that is one space. Such stretches are common, since the spaces between the words of a
    /// fallback font come from the run's own font.
    private(set) var loneSpace = ShapedGlyph(cluster: 0, advance: .zero, id: 0)
    private(set) var hasLoneSpace: Bool = false

    mutating func keep(loneSpace glyph: ShapedGlyph) {
      loneSpace = glyph
      loneSpace.label.move(by: -glyph.position)
      hasLoneSpace = true
    }
  }

  /// All that decides a plan. Languages that a font treats alike have one key, and so share a plan and what is learnt
  /// by it.
  private struct Key: Hashable {
    var font: Int
    var script: Tag
    var languageSystems: LanguageSystems?
    var language: LanguageTag?
    var isRightToLeft: Bool
    var features: [FontSetting]
  }

  private struct Derivation: Hashable {
    var entry: IndexOf<Entry>
    var font: Int
    var isUpright: Bool
  }

  /// How many units HarfBuzz shapes by a plan before the plan gets a fragment table. Reading a complex script's rules
  /// takes as long as shaping some hundreds of units, so a process that draws one cell is quicker without the table.
  private static var unitsBeforeFragments: Int32 { 256 }

  private let usesFastPaths: Bool
  var entries = BufferOf<Entry>()
  private var plans: [ShapingPlan] = []
  private var byKey: [Key: IndexOf<Entry>] = [:]
  private var byPlan = IntegerTable<IndexOf<Entry>>()
  private var derived: [Derivation: IndexOf<Entry>] = [:]
  private var tables: ShapingTables

  init(characters: CharacterTable, fonts: FontCache, usesFastPaths: Bool) {
    tables = ShapingTables(characters: characters, fonts: fonts)
    self.usesFastPaths = usesFastPaths
  }

  var byteCount: Int {
    let planBytes: Int = 1_024
    return planBytes * plans.count + tables.byteCount
  }

  func entry(fonts: Reference<RunFonts>, rank: FontRank, script: Tag, isRightToLeft: Bool) -> IndexOf<Entry> {
    let key: UInt64 = UInt64(script) << 32 | UInt64(truncatingIfNeeded: rank.offset) << 1 | (isRightToLeft ? 1 : 0)
    if let known = fonts.withObject({ $0.plans[key] }) { return known }
    let index: IndexOf<Entry> = findEntry(fonts: fonts.object, rank: rank, script: script, isRightToLeft: isRightToLeft)
    fonts.object.plans.insert(index, for: key)
    return index
  }

  /// The table to shape `range` by. A font's rules are not read for lone characters, which are all that many fallback
  /// fonts ever draw.
  func pairs(of index: IndexOf<Entry>, for range: Range<Int>) -> Reference<PairTable>? {
    if entries[index].awaitsPairs && range.count > 1 { makePairs(of: index) }
    return entries[index].pairs
  }

  @inline(never)
  private func makePairs(of index: IndexOf<Entry>) {
    entries[index].pairs = tables.pairTable(for: entries[index].plan.object).map(Reference.init)
    entries[index].awaitsPairs = false
  }

  /// Notes that HarfBuzz has shaped `count` units by a plan, and makes the plan's fragment table once that is worth it.
  func noteHarfBuzzUnits(_ count: Int, by index: IndexOf<Entry>) {
    guard entries[index].unitsBeforeFragments > 0 else { return }
    entries[index].unitsBeforeFragments = max(entries[index].unitsBeforeFragments - Int32(clamping: count), 0)
    guard entries[index].unitsBeforeFragments == 0 else { return }
    entries[index].fragments = tables.makeFragmentTable(for: entries[index].plan.object).map(Reference.init)
  }

  /// Returns the entry of a plan for vertical text that is derived from the one at `index`: one that runs down, or one
  /// in a narrower form of its font.
  func entry(like index: IndexOf<Entry>, in font: FontInstance, isUpright: Bool) -> IndexOf<Entry> {
    let key = Derivation(entry: index, font: font.identifier, isUpright: isUpright)
    if let known = derived[key] { return known }
    let made: IndexOf<Entry> = entry(of: ShapingPlan(entries[index].plan.object, font: font, isUpright: isUpright))
    derived[key] = made
    return made
  }

  /// Returns the entry of `plan`, adding it on first use. The plan may be one that another thread made.
  func entry(of plan: ShapingPlan) -> IndexOf<Entry> {
    if let known = byPlan[UInt64(plan.identifier)] { return known }
    let font: FontInstance = plan.font
    let index: IndexOf<Entry> = entries.append(
      Entry(
        plan: Reference(plan), awaitsPairs: usesFastPaths,
        unitsBeforeFragments: usesFastPaths ? PlanCache.unitsBeforeFragments : 0,
        ascent: font.keepsPitch ? .zero : font.metrics.ascent,
        descent: font.keepsPitch ? .zero : font.metrics.descent))
    plans.append(plan)
    byPlan.insert(index, for: UInt64(plan.identifier))
    return index
  }

  @inline(never)
  private func findEntry(fonts: RunFonts, rank: FontRank, script: Tag, isRightToLeft: Bool) -> IndexOf<Entry> {
    let font: FontInstance = fonts.chain.font(at: rank)
    let systems: LanguageSystems? =
      usesFastPaths
      ? LanguageSystems(for: .init(script: script, language: fonts.language, isRightToLeft: isRightToLeft), in: font)
      : nil
    let key = Key(
      font: font.identifier, script: script, languageSystems: systems,
      language: systems == nil ? fonts.language : nil, isRightToLeft: isRightToLeft, features: fonts.request.features)
    if let known = byKey[key] { return known }
    let index: IndexOf<Entry> = entry(
      of: ShapingPlan(
        font: font, script: script, language: fonts.language, isRightToLeft: isRightToLeft, features: key.features))
    byKey[key] = index
    return index
  }
}
