/// What some lookups of a face do to pairs of plain characters: which kerning records each meets, and which other rules
/// it starts. That is the same at every weight, so the pair tables of a variable font share it.
final class PairRules {
  typealias Rule = IndexOf<RuleTrees.Rule>

  /// A character's nominal glyph, with its place in the grid.
  struct Glyph: BitwiseCopyable {
    var id: GlyphID = 0
    var row: PairGrid.Row = .none
    var column: PairGrid.Column = .none
  }

  struct Pair: BitwiseCopyable {
    /// It is `unknown` where the pair is left to HarfBuzz.
    var records: KerningRecords.Number = .none
    /// The rules that start with this pair, which the glyphs around it decide on.
    fileprivate var firstRule: IndexOf<Rule> = .first
    fileprivate var endRule: IndexOf<Rule> = .first

    var hasRules: Bool { firstRule != endRule }
  }

  /// What is kept of a glyph that has a place in the grid or starts a pair.
  private struct Known: BitwiseCopyable {
    var glyph: Glyph
    var kerning: KerningRecords.First
    var tree: RuleTrees.Tree?
  }

  /// A pair that starts more is left to HarfBuzz.
  private static var mostRules: Int { 512 }

  let finder: WindowFinder
  private(set) var grid = PairGrid()
  private(set) var records: KerningRecords
  private let lookups: FaceLookups
  private let index: RuleIndex
  private var known = IntegerTable<Known>(capacity: 128)
  /// The pairs that the grid cannot hold.
  private var pairs = IntegerTable<Pair>(capacity: 128)
  private var rules = BufferOf<Rule>()

  /// Nil where a rule cannot be read.
  init?(applied: ShapingPlan.Lookups, of lookups: FaceLookups) {
    guard let subtables = lookups.subtables(of: applied) else { return nil }
    self.lookups = lookups
    index = RuleIndex(subtables, of: lookups, for: .matching)
    finder = WindowFinder(applied: applied, index: index)
    records = KerningRecords(subtables, of: lookups)
  }

  var byteCount: Int {
    grid.byteCount + records.byteCount + index.byteCount + finder.byteCount + known.byteCount + pairs.byteCount
      + rules.byteCount
  }

  /// Nil where the font does more to the glyph than can be followed.
  func glyph(_ id: GlyphID, of unit: UInt16) -> Glyph? {
    if let own = known[UInt64(unit)] { return own.glyph }
    let summary: RuleIndex.Summary = index.summary(of: id)
    guard summary.isComplete, !lookups.face.isMark(id) else { return nil }
    var own = Known(glyph: Glyph(id: id, row: .inert), kerning: records.readRows(of: id), tree: summary.tree)
    let isInert: Bool = own.kerning.isEmpty && own.tree == nil
    // The ideographs would take every column.
    guard !isInert || unit < .ideographicSpace else { return own.glyph }
    if !isInert { own.glyph.row = grid.makeRow() }
    own.glyph.column = grid.makeColumn()
    known.insert(own, for: UInt64(unit))
    return own.glyph
  }

  /// `second` is nil at the end of the text, and its unit is then 0.
  @inline(__always)
  func pair(_ first: Glyph, _ second: Glyph?, units: (UInt16, UInt16)) -> Pair {
    let column: PairGrid.Column = second?.column ?? .end
    guard grid.reader[first.row, column] == .unknown else { return Pair(records: grid.reader[first.row, column]) }
    // Keyed by character, since HarfBuzz is asked about characters.
    let key: UInt64 = UInt64(units.0) << 16 | UInt64(units.1)
    if let pair = pairs[key] { return pair }
    let pair: Pair = learnPair(first.id, second?.id, units: units)
    if pair.hasRules || pair.records == .unknown || !grid.set(pair.records, first.row, column) {
      pairs.insert(pair, for: key)
    }
    return pair
  }

  /// Whether a rule of the pair at `position` matches there.
  func hasMatch(of pair: Pair, at position: Int, in text: NominalGlyphs) -> Bool {
    for rule in rules.view.slice(from: pair.firstRule, count: pair.firstRule.distance(to: pair.endRule))
    where lookups.trees.matches(rule, neighbour: { text[position &+ $0].map(lookups.trees.sets.probe) }) {
      return true
    }
    return false
  }

  @inline(never)
  private func learnPair(_ first: GlyphID, _ second: GlyphID?, units: (UInt16, UInt16)) -> Pair {
    guard let own = known[UInt64(units.0)] else { return Pair(records: .unknown) }
    var pair = Pair(firstRule: rules.endIndex)
    if let tree = own.tree {
      lookups.trees.forEachRule(in: tree, before: second.map(lookups.trees.sets.probe)) { rules.append($0) }
    }
    guard pair.firstRule.distance(to: rules.endIndex) <= PairRules.mostRules else {
      rules.remove(from: pair.firstRule)
      return Pair(records: .unknown)
    }
    pair.endRule = rules.endIndex
    guard let second else { return pair }
    pair.records =
      records.number(of: own.kerning, second) {
        // What another rule does to this pair is no kerning. That rule also matches in any text, so a window has the pair.
        let isAlone: Bool =
          !index.hasEffect(on: first, beside: second, at: 1) && !index.hasEffect(on: second, beside: first, at: -1)
        return isAlone ? KerningRecords.Sample(units: units, ids: (first, second)) : nil
      } ?? .unknown
    return pair
  }
}
