/// Makes and keeps one thread's pair tables and fragment tables for its `PlanCache`, sharing as much among them as is
/// exact.
///
/// There is one `FaceLookups` for each face, one `PairRules` for each set of its lookups in one direction, and one
/// `PairTable` for each font that applies those. So a further weight of a variable font reads no rule again.
struct ShapingTables {
  private struct RulesKey: Hashable {
    var face: ObjectIdentifier
    var lookups: ShapingPlan.Lookups
    /// A mirrored character is plain in only one direction, and so cannot be a sample in both.
    var isRightToLeft: Bool
  }

  private let characters: CharacterTable
  private let fonts: FontCache
  private let buffer = HarfBuzzBuffer()
  private var pairTables: [PairTable.Key: PairTable] = [:]
  private var fragmentTables: [FragmentTable] = []
  /// The rules that have been read. A value of nil records that the face has a lookup that cannot be read.
  private var rules: [RulesKey: PairRules?] = [:]
  private var faces: [ObjectIdentifier: FaceLookups] = [:]

  init(characters: CharacterTable, fonts: FontCache) {
    self.characters = characters
    self.fonts = fonts
  }

  var byteCount: Int {
    pairTables.values.reduce(0) { $0 + $1.byteCount } + fragmentTables.reduce(0) { $0 + $1.byteCount }
      + rules.values.reduce(0) { $0 + ($1?.byteCount ?? 0) }
      + faces.values.reduce(0) { $0 + $1.byteCount }
  }

  /// Returns the pair table for `plan`, making it on first use, or nil if the plan can have none.
  mutating func pairTable(for plan: ShapingPlan) -> PairTable? {
    guard let key = PairTable.Key(plan) else { return nil }
    if let known = pairTables[key] { return known }
    guard let rules = rules(for: key, of: plan.font) else { return nil }
    let table = PairTable(
      plan: plan, rules: rules, characters: characters, characterMap: fonts.characterMap(of: plan.font), buffer: buffer)
    pairTables[key] = table
    return table
  }

  /// Makes the fragment table for `plan`, or returns nil if the plan can have none.
  mutating func makeFragmentTable(for plan: ShapingPlan) -> FragmentTable? {
    let characterMap: CharacterMap = fonts.characterMap(of: plan.font)
    guard let script = FragmentScript(plan),
      let rules = FragmentRules(plan, script: script, of: lookups(of: plan.font), characterMap: characterMap)
    else { return nil }
    let table = FragmentTable(plan: plan, script: script, rules: rules, characterMap: characterMap, buffer: buffer)
    fragmentTables.append(table)
    return table
  }

  private mutating func lookups(of font: FontInstance) -> FaceLookups {
    let lookups: FaceLookups = faces[ObjectIdentifier(font.tables)] ?? FaceLookups(of: font)
    faces[ObjectIdentifier(font.tables)] = lookups
    return lookups
  }

  private mutating func rules(for table: PairTable.Key, of font: FontInstance) -> PairRules? {
    let key = RulesKey(
      face: ObjectIdentifier(font.tables), lookups: table.lookups, isRightToLeft: table.isRightToLeft)
    if let known = rules[key] { return known }
    let found = PairRules(applied: key.lookups, of: lookups(of: font))
    rules.updateValue(found, forKey: key)
    return found
  }
}
