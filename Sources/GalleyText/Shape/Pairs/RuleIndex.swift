/// The rules of some subtables, pair kerning aside, by the glyph that they start at.
final class RuleIndex {
  /// The rules of one subtable that start at one glyph.
  struct Entry: BitwiseCopyable {
    var subtable: LookupSubtable
    var coverageIndex: Int
    var rules: RuleSet
    /// No rule matches where the next glyph is outside these.
    var secondGlyphs = GlyphBounds()
  }

  /// All the rules that start at one glyph.
  struct Summary: BitwiseCopyable {
    fileprivate var start, end: IndexOf<Entry>
    /// The most glyphs that any of them looks at on each side.
    var before: Int32 = 0
    var after: Int32 = 0

    var entries: Range<IndexOf<Entry>> { start..<end }
  }

  /// The same over all the glyphs that have been asked for.
  @exclusivity(unchecked) private(set) var longest: (before: Int, after: Int) = (0, 0)
  @exclusivity(unchecked) private(set) var entries = RowBuffer<Entry>()
  @exclusivity(unchecked) private var subtables = RowBuffer<LookupSubtable>()
  @exclusivity(unchecked) private var summaries = IntegerTable<Summary>()

  /// For each block of glyphs, whether any subtable may cover one. Most of a large font's have no rule.
  @exclusivity(unchecked) private var isBlockCovered = Buffer<Int, Bool>()
  private static var blockSize: Int { 64 }

  init(_ all: [LookupSubtable]) {
    isBlockCovered.append(false, count: (Int(GlyphID.max) + 1) / RuleIndex.blockSize)
    for subtable in all where subtable.kerning == nil {
      subtables.append(subtable)
      subtable.coverage.forEachRange { first, last in
        for block in stride(from: first / RuleIndex.blockSize, through: last / RuleIndex.blockSize, by: 1) {
          isBlockCovered[block] = true
        }
      }
    }
  }

  var byteCount: Int { subtables.byteCount + entries.byteCount + summaries.byteCount }

  @inline(__always)
  func summary(of glyph: GlyphID) -> Summary {
    guard isBlockCovered[Int(glyph) / RuleIndex.blockSize] else { return Summary(start: .first, end: .first) }
    return summaries[UInt64(glyph)] ?? summarize(glyph)
  }

  /// Gives the rules of `glyph` that do not rule out `next`, which is nil at the end of the text.
  @inline(__always)
  func forEachRule(of glyph: GlyphID, before next: GlyphID?, _ body: (SequenceRule) -> Void) {
    for index in summary(of: glyph).entries where next.map(entries[index].secondGlyphs.contains) ?? true {
      for rule in entries[index].rules
      where rule.followingCount == 0 || next.map({ rule.acceptsFollowing($0, at: 0) }) == true {
        body(rule)
      }
    }
  }

  /// Whether a rule of `glyph` matches and does anything. `neighbour` gives the glyph at a distance from it.
  func hasEffect(on glyph: GlyphID, neighbour: (Int) -> GlyphID?) -> Bool {
    var isFound: Bool = false
    forEachRule(of: glyph, before: neighbour(1)) {
      isFound = isFound || ($0.hasEffect && $0.matches(neighbour: neighbour))
    }
    return isFound
  }

  @inline(never)
  private func summarize(_ glyph: GlyphID) -> Summary {
    var summary = Summary(start: entries.endIndex, end: entries.endIndex)
    for index in subtables.view.indices {
      guard let covered = subtables[index].coverageIndex(of: glyph) else { continue }
      let subtable: LookupSubtable = subtables[index]
      var entry = Entry(
        subtable: subtable, coverageIndex: covered, rules: subtable.rules(startingAt: glyph, coverageIndex: covered))
      for rule in entry.rules {
        summary.before = max(summary.before, Int32(rule.backtrack.count))
        summary.after = max(summary.after, Int32(rule.followingCount))
        if rule.followingCount > 0, case .one(let second) = rule.following(0) {
          entry.secondGlyphs.include(Int(second))
        } else {
          entry.secondGlyphs = .all
        }
      }
      if !entry.rules.isEmpty { entries.append(entry) }
    }
    summary.end = entries.endIndex
    longest = (max(longest.before, Int(summary.before)), max(longest.after, Int(summary.after)))
    summaries.insert(summary, for: UInt64(glyph))
    return summary
  }
}
