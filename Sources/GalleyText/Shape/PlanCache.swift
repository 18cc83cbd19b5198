/// The plans that one thread has shaped by, each with its pair table.
final class PlanCache {
  struct Entry: BitwiseCopyable {
    let plan: Reference<ShapingPlan>
    let pairs: Reference<PairTable>?
    /// What the font needs of a line, or zero where it takes the pitch of the text around it.
    let ascent, descent: Ems
    /// Its place among the plans of the last text that used it.
    var lastUse: IndexOf<ShapingPlan> = .first
  }

  /// Languages that a font treats alike share a plan, and so share what is learnt by it.
  private struct Key: Hashable {
    var font: Int
    var script: Tag
    var languageSystems: [UInt32]?
    var language: LanguageTag?
    var isRightToLeft: Bool
    var features: [FontSetting]
  }

  private let characters: CharacterTable
  private let usesFastPaths: Bool
  @exclusivity(unchecked) var entries = RowBuffer<Entry>()
  private var plans: [ShapingPlan] = []
  private var byKey: [Key: IndexOf<Entry>] = [:]
  @exclusivity(unchecked) private var byPlan = IntegerTable<IndexOf<Entry>>()
  private var pairTables: [PairTable.Key: PairTable] = [:]

  init(characters: CharacterTable, usesFastPaths: Bool) {
    self.characters = characters
    self.usesFastPaths = usesFastPaths
  }

  var byteCount: Int {
    let planBytes: Int = 1_024
    return planBytes * plans.count + pairTables.values.reduce(0) { $0 + $1.byteCount }
  }

  @inline(__always)
  func entry(chain: Reference<FontChain>, slot: FontSlot, script: Tag, isRightToLeft: Bool) -> IndexOf<Entry> {
    let key: UInt64 = UInt64(script) << 32 | UInt64(truncatingIfNeeded: slot.offset) << 1 | (isRightToLeft ? 1 : 0)
    if let known = chain.withObject({ $0.plans[key] }) { return known }
    let index: IndexOf<Entry> = findEntry(chain: chain.object, slot: slot, script: script, isRightToLeft: isRightToLeft)
    chain.object.plans.insert(index, for: key)
    return index
  }

  /// The plan may be one that another thread made.
  func entry(of plan: ShapingPlan) -> IndexOf<Entry> {
    if let known = byPlan[UInt64(plan.identifier)] { return known }
    var pairs: PairTable?
    if usesFastPaths, let key = PairTable.Key(plan) {
      pairs = pairTables[key] ?? PairTable(key, plan: plan, characters: characters)
      pairTables[key] = pairs
    }
    let font: FontInstance = plan.font
    let index: IndexOf<Entry> = entries.append(
      Entry(
        plan: Reference(plan), pairs: pairs.map(Reference.init), ascent: font.keepsPitch ? .zero : font.metrics.ascent,
        descent: font.keepsPitch ? .zero : font.metrics.descent))
    plans.append(plan)
    byPlan.insert(index, for: UInt64(plan.identifier))
    return index
  }

  @inline(never)
  private func findEntry(chain: FontChain, slot: FontSlot, script: Tag, isRightToLeft: Bool) -> IndexOf<Entry> {
    let plan = ShapingPlan(
      font: chain.font(at: slot), script: script, language: chain.language, isRightToLeft: isRightToLeft,
      features: chain.request.features)
    let systems: [UInt32]? = usesFastPaths ? plan.languageSystems : nil
    let key = Key(
      font: plan.font.identifier, script: script, languageSystems: systems,
      language: systems == nil ? chain.language : nil, isRightToLeft: isRightToLeft, features: chain.request.features)
    let index: IndexOf<Entry> = byKey[key] ?? entry(of: plan)
    byKey[key] = index
    return index
  }
}
