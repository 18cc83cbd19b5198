/// The rules of some subtables, pair kerning aside, by the glyph that they start at.
final class RuleIndex {
  /// A subtable that may replace one glyph.
  struct Entry: BitwiseCopyable {
    var subtable: IndexOf<LookupSubtable>
    var coverageIndex: Int
  }

  /// All the rules that start at one glyph.
  struct Summary: BitwiseCopyable {
    fileprivate var start: IndexOf<Entry> = .first
    fileprivate var end: IndexOf<Entry> = .first
    /// Nil where there are none, or it is not complete.
    var tree: RuleTrees.Tree?
    /// Whether what one of them does can depend on text at any distance.
    var isUnbounded: Bool = false
    /// False where they are too many or too long to follow.
    var isComplete: Bool = true

    var substitutions: Range<IndexOf<Entry>> { start..<end }
  }

  private static var mostRules: Int { 8_192 }
  private static var blockSize: Int { 64 }

  /// The most glyphs that a rule looks at on each side, over all the glyphs that have been asked for.
  @exclusivity(unchecked) private(set) var longest: (before: Int, after: Int) = (0, 0)
  @exclusivity(unchecked) private(set) var subtables = RowBuffer<LookupSubtable>()
  @exclusivity(unchecked) private(set) var entries = RowBuffer<Entry>()
  @exclusivity(unchecked) private(set) var trees = RuleTrees()
  @exclusivity(unchecked) private var summaries = IntegerTable<Summary>(capacity: 256)
  @exclusivity(unchecked) private var ruleSets = RowBuffer<RuleSet>()
  /// Glyphs with the same rule sets, as all digits may have, share a tree.
  @exclusivity(unchecked) private var numbers = SequenceNumbers()
  @exclusivity(unchecked) private var sharedTrees = IntegerTable<RuleTrees.Tree?>()
  /// For each block of glyphs, whether any subtable may cover one. Most of a large font's have no rule.
  @exclusivity(unchecked) private var isBlockCovered = Buffer<Int, Bool>()

  init(_ all: [LookupSubtable]) {
    isBlockCovered.append(false, count: (Int(GlyphID.max) + 1) / RuleIndex.blockSize)
    subtables.removeAll(expecting: all.count)
    for subtable in all where subtable.kerning == nil {
      subtables.append(subtable)
      subtable.forEachCoveredRange { first, last in
        for block in stride(from: first / RuleIndex.blockSize, through: last / RuleIndex.blockSize, by: 1) {
          isBlockCovered[block] = true
        }
      }
    }
  }

  var byteCount: Int {
    subtables.byteCount + entries.byteCount + trees.byteCount + summaries.byteCount + numbers.byteCount
      + sharedTrees.byteCount
  }

  @inline(__always)
  func summary(of glyph: GlyphID) -> Summary {
    guard isBlockCovered[Int(glyph) / RuleIndex.blockSize] else { return Summary() }
    return summaries[UInt64(glyph)] ?? summarize(glyph)
  }

  /// Gives the rules of `glyph` that have an effect and do not rule out `next`, which is nil at the end of the text.
  @inline(__always)
  func forEachRule(of glyph: GlyphID, before next: GlyphID?, _ body: (IndexOf<RuleTrees.Link>) -> Void) {
    if let tree = summary(of: glyph).tree { trees.forEachRule(in: tree, before: next.map(trees.sets.probe), body) }
  }

  /// Whether a rule of `glyph` matches and does anything. `neighbour` gives the glyph at a distance from it.
  func hasEffect(on glyph: GlyphID, neighbour: (Int) -> GlyphID?) -> Bool {
    var isFound: Bool = false
    forEachRule(of: glyph, before: neighbour(1)) { isFound = isFound || trees[$0].matches(neighbour: neighbour) }
    return isFound
  }

  @inline(never)
  private func summarize(_ glyph: GlyphID) -> Summary {
    var summary = Summary(start: entries.endIndex)
    var number: SequenceNumbers.Number = .empty
    ruleSets.removeAll()
    for index in subtables.view.indices {
      guard let covered = subtables[index].coverageIndex(of: glyph) else { continue }
      let rules: RuleSet = subtables[index].rules(startingAt: glyph, coverageIndex: covered)
      guard !rules.isEmpty else { continue }
      ruleSets.append(rules)
      if subtables[index].hasSubstitutes { entries.append(Entry(subtable: index, coverageIndex: covered)) }
      summary.isUnbounded = summary.isUnbounded || subtables[index].isUnbounded
      numbers.extend(&number, by: UInt32(truncatingIfNeeded: index.offset))
      numbers.extend(&number, by: rules.table.identity)
    }
    summary.end = entries.endIndex
    if !ruleSets.isEmpty {
      summary.tree = sharedTrees[number.key] ?? makeTree(of: ruleSets.view)
      summary.isComplete = summary.tree != nil
      sharedTrees.insert(summary.tree, for: number.key)
    }
    summaries.insert(summary, for: UInt64(glyph))
    return summary
  }

  private func makeTree(of ruleSets: Rows<RuleSet>) -> RuleTrees.Tree? {
    guard ruleSets.reduce(0, { $0 + $1.count }) <= RuleIndex.mostRules else { return nil }
    var tree: RuleTrees.Tree = trees.makeTree()
    for rules in ruleSets {
      for rule in rules where !trees.add(rule, to: &tree) { return nil }
    }
    longest = (max(longest.before, Int(tree.before)), max(longest.after, Int(tree.after)))
    return tree
  }
}
