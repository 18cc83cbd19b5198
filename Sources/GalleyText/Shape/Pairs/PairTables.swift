/// One thread's pair tables. Those of one face share what they learn of its rules, which is the same at every weight.
struct PairTables {
  private struct RulesKey: Hashable {
    var face: ObjectIdentifier
    var lookups: ShapingPlan.Lookups
  }

  private let characters: CharacterTable
  private var tables: [PairTable.Key: PairTable] = [:]
  /// Nil where a font has a rule that cannot be read.
  private var rules: [RulesKey: (subtables: [LookupSubtable], finder: WindowFinder)?] = [:]

  init(characters: CharacterTable) { self.characters = characters }

  var byteCount: Int {
    tables.values.reduce(0) { $0 + $1.byteCount } + rules.values.reduce(0) { $0 + ($1?.finder.byteCount ?? 0) }
  }

  /// Nil where HarfBuzz must shape all text. The plan's face must live as long as the tables do.
  mutating func table(for plan: ShapingPlan) -> PairTable? {
    guard let key = PairTable.Key(plan) else { return nil }
    if let known = tables[key] { return known }
    guard let (subtables, finder) = rules(of: plan.font, lookups: key.lookups) else { return nil }
    let table = PairTable(plan: plan, subtables: subtables, finder: finder, characters: characters)
    tables[key] = table
    return table
  }

  private mutating func rules(of font: FontInstance, lookups: ShapingPlan.Lookups) -> (
    subtables: [LookupSubtable], finder: WindowFinder
  )? {
    let key = RulesKey(face: ObjectIdentifier(font.variant.face.tables), lookups: lookups)
    if let known = rules[key] { return known }
    let subtables: [LookupSubtable] =
      LayoutTable(.substitutions, of: font).subtables(ofLookups: lookups.substitutions)
      + LayoutTable(.positions, of: font).subtables(ofLookups: lookups.positions)
    let found: (subtables: [LookupSubtable], finder: WindowFinder)? =
      subtables.contains { $0.kind == .unknown }
      ? nil : (subtables, WindowFinder(lookups: lookups, subtables: subtables, of: font))
    rules.updateValue(found, forKey: key)
    return found
  }
}
