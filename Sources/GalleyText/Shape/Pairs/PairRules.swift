/// What some lookups of a face do to pairs of plain characters: which kerning records each pair meets, and which other
/// rules may start at it. A character is plain if HarfBuzz only looks it up in the character map.
///
/// Each pair is worked out once, from `KerningRecords` and a `RuleIndex`. One that is at most kerned goes into the
/// `PairGrid` if there is room, and any other into a hash table. Nothing here depends on a font's axes, so the
/// `PairTable`s of all weights share one object, and each learns only its own `Kernings`.
final class PairRules {
  typealias Rule = IndexOf<RuleTrees.Rule>

  /// A character's nominal glyph, which is the one that the character map gives it, with its row and column in the
  /// grid.
  struct Glyph: BitwiseCopyable {
    var id: GlyphID = 0
    var row: PairGrid.Row = .none
    var column: PairGrid.Column = .none
  }

  /// What the font does to one glyph when a certain other follows it.
  struct Pair: BitwiseCopyable {
    /// The kerning records that the pair meets, or `unknown` if the pair is left to HarfBuzz.
    var records: KerningRecords.Number = .none
    /// The range of `rules` that may start with this pair. Whether one matches depends on the glyphs around the pair.
    fileprivate var firstRule: IndexOf<Rule> = .first
    fileprivate var endRule: IndexOf<Rule> = .first

    var hasRules: Bool { firstRule != endRule }
  }

  /// What is kept for one character: its glyph, and the kerning and the tree of rules that start at that glyph.
  private struct Known: BitwiseCopyable {
    var glyph: Glyph
    var kerning: KerningRecords.First
    var tree: RuleTrees.Tree?
  }

  /// The most rules that may start with one pair. A pair that starts more is left to HarfBuzz.
  private static var mostRules: Int { 512 }

  let finder: WindowFinder
  private(set) var grid = PairGrid()
  private(set) var records: KerningRecords
  private let lookups: FaceLookups
  private let index: RuleIndex
  private var known = IntegerTable<Known>(capacity: 128)
  /// The pairs that the grid cannot hold, by their two units: those that start rules, are left to HarfBuzz, or lack a
  /// row or a column.
  private var pairs = IntegerTable<Pair>(capacity: 128)
  private var rules = BufferOf<Rule>()

  /// Creates the rules of the lookups that a plan applies, or returns nil if one of them cannot be read.
  init?(applied: ShapingPlan.Lookups, of lookups: FaceLookups) {
    guard let subtables = lookups.subtables(of: applied) else { return nil }
    self.lookups = lookups
    index = RuleIndex(lookups.withoutKerning(subtables), of: lookups, for: .matching)
    finder = WindowFinder(applied: applied, index: index)
    records = KerningRecords(subtables, of: lookups)
  }

  var byteCount: Int {
    grid.byteCount + records.byteCount + index.byteCount + finder.byteCount + known.byteCount + pairs.byteCount
      + rules.byteCount
  }

  /// Returns the nominal glyph `id` of the character `unit`, with its place in the grid. Returns nil for a mark, and
  /// for a glyph whose rules are too many or too long to follow.
  func glyph(_ id: GlyphID, of unit: UInt16) -> Glyph? {
    if let own = known[UInt64(unit)] { return own.glyph }
    let summary: RuleIndex.Summary = index.summary(of: id)
    guard summary.isComplete, !lookups.face.isMark(id) else { return nil }
    var own = Known(glyph: Glyph(id: id, row: .inert), kerning: records.readRows(of: id), tree: summary.tree)
    let isInert: Bool = own.kerning.isEmpty && own.tree == nil
    // An inert character from U+3000 on gets no column, since the ideographs would take them all.
    guard !isInert || unit < .ideographicSpace else { return own.glyph }
    if !isInert { own.glyph.row = grid.makeRow() }
    own.glyph.column = grid.makeColumn()
    known.insert(own, for: UInt64(unit))
    return own.glyph
  }

  /// Returns what the font does to `first` before `second`, working it out on first use. `units` are their characters.
  /// At the end of the text `second` is nil, and its unit is 0.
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

  /// Whether any of the rules that start with `pair` matches `text` when its first glyph is the one at `position`.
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
        // A pair that another rule changes is no sample, since the change would be taken for kerning. It needs no
        // kerning either: a rule that matches the pair alone matches it in any text, so a window will hold it.
        let isAlone: Bool =
          !index.hasEffect(on: first, beside: second, at: 1) && !index.hasEffect(on: second, beside: first, at: -1)
        return isAlone ? KerningRecords.Sample(units: units, ids: (first, second)) : nil
      } ?? .unknown
    return pair
  }
}
