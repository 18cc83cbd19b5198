/// Finds all the rules that start at a glyph in some subtables of a face.
///
/// A font lists its rules by subtable, so this searches every subtable that may cover the glyph, once, and keeps a
/// `Summary` whose tree is in the face's `RuleTrees`. `PairRules` has an index to match rules against a text, and
/// `GlyphDescent` and `SeamRules` have one to follow what they may make of it. No rule is dropped silently: a summary
/// that could not take them all says so, and HarfBuzz then shapes the stretch.
final class RuleIndex {
  /// What the rules that start at one glyph come to. An index for `matching` fills in only `tree` and `isComplete`.
  struct Summary: BitwiseCopyable {
    fileprivate var substitutes = Extent<Substitute>()
    /// The tree of the glyph's rules, or nil if it has none or the summary is not complete.
    var tree: RuleTrees.Tree?
    /// Whether no part of a text can be trusted to hold what happens to the glyph. That is so if it may be deleted or
    /// has too many substitutes, or if a rule for it can depend on text at any distance.
    var isUnbounded: Bool = false
    /// Whether the font makes the glyph a mark, which a rule may pass over.
    var isMark: Bool = false
    /// Whether a rule may attach the glyph to an earlier one, as a mark or cursively.
    var attaches: Bool = false
    /// Whether a rule may put several glyphs in the place of this one.
    var multiplies: Bool = false
    /// False if the glyph's rules are too many or too long to follow.
    var isComplete: Bool = true
  }

  /// A glyph that a rule may put in the place of another.
  struct Substitute: Equatable, BitwiseCopyable {
    var id: GlyphID
    /// False for a glyph that the rule puts after the first of several.
    var isFirst: Bool
  }

  /// What the summaries are for.
  enum Purpose {
    /// To tell which rules match the nominal glyphs of a text.
    case matching
    /// To tell what rules may make of a glyph, and how far they look. A tree then leaves out the rules that look at no
    /// other glyph. Most glyphs have no such rule, and so share the tree that was made for matching.
    case following
  }

  private struct Member: BitwiseCopyable {
    var bounds: GlyphBounds
    var subtable: FaceLookups.SubtableIndex
  }

  let lookups: FaceLookups
  /// The most glyphs that a rule looks at on each side, over all the glyphs that have been asked for.
  private(set) var longest: (before: Int, after: Int) = (0, 0)
  private let purpose: Purpose
  private var members = BufferOf<Member>()
  private var blocks = GlyphBlocks()
  private var summaries = BufferOf<Summary>()
  /// Where `summaries` has the summary of each glyph that has been searched for. The first summary is an empty one, for
  /// the glyphs that `blocks` rules out.
  private var places = ScalarTable<IndexOf<Summary>?>(absent: nil)
  private var substitutes = BufferOf<Substitute>()
  private var ruleSets = Buffer<Int, (subtable: IndexOf<LookupSubtable>, rules: RuleSet)>()

  init(_ subtables: [FaceLookups.SubtableIndex], of lookups: FaceLookups, for purpose: Purpose) {
    self.lookups = lookups
    self.purpose = purpose
    summaries.append(Summary())
    members.removeAll(expecting: subtables.count)
    for index in subtables {
      members.append(Member(bounds: lookups.subtables[index].bounds, subtable: index))
      if purpose == .matching { blocks.include(lookups.subtables.view.borrow(index)) }
    }
  }

  var byteCount: Int {
    members.byteCount + summaries.byteCount + places.byteCount + substitutes.byteCount + ruleSets.byteCount
  }

  @inline(__always)
  func summary(of glyph: GlyphID) -> Summary {
    let place: IndexOf<Summary> =
      places.reader[glyph] ?? (purpose == .following || blocks.mayHave(glyph) ? summarize(glyph) : .first)
    return summaries[place]
  }

  /// Returns the glyphs that any subtable may put in the place of a summary's glyph, ligatures aside. They are valid
  /// until the next call of `summary(of:)`.
  func substitutes(in summary: Summary) -> ValuesOf<Substitute> { substitutes[summary.substitutes] }

  /// Whether a rule that starts at `glyph` matches and does anything, in a text of only that glyph and `neighbour`.
  /// `distance` is 1 if the neighbour comes after the glyph, and -1 if it comes before.
  func hasEffect(on glyph: GlyphID, beside neighbour: GlyphID, at distance: Int) -> Bool {
    guard let tree = summary(of: glyph).tree else { return false }
    let probe: GlyphSetBits.Probe = lookups.trees.sets.probe(neighbour)
    var isFound: Bool = false
    lookups.trees.forEachRule(in: tree, before: distance == 1 ? probe : nil) { rule in
      isFound = isFound || lookups.trees.matches(rule) { $0 == distance ? probe : nil }
    }
    return isFound
  }

  @inline(never)
  private func summarize(_ glyph: GlyphID) -> IndexOf<Summary> {
    var summary = Summary(substitutes: Extent(start: substitutes.endIndex))
    ruleSets.removeAll()
    var rest: BorrowedSequence<Member> = members.view.borrowed
    while true {
      rest.take { !$0.value.bounds.contains(glyph) }
      guard let member = rest.next()?.value else { break }
      let subtable: Borrowed<LookupSubtable> = lookups.subtables.view.borrow(member.subtable)
      guard let covered = subtable.value.coverageIndex(of: glyph) else { continue }
      let rules: RuleSet = subtable.value.rules(startingAt: glyph, coverageIndex: covered)
      guard !rules.isEmpty else { continue }
      if purpose == .following { add(subtable, of: glyph, coverageIndex: covered, to: &summary) }
      if purpose == .matching || rules.looksAround { ruleSets.append((member.subtable, rules)) }
    }
    summary.substitutes.end = substitutes.endIndex
    summary.isMark = purpose == .following && lookups.face.isMark(glyph)
    if !ruleSets.isEmpty {
      summary.tree = lookups.trees.tree(of: ruleSets.view)
      summary.isComplete = summary.tree != nil
    }
    if let tree = summary.tree {
      longest = (max(longest.before, Int(tree.before)), max(longest.after, Int(tree.after)))
    }
    places.set(summaries.endIndex, for: UInt32(glyph))
    return summaries.append(summary)
  }

  private func add(
    _ subtable: Borrowed<LookupSubtable>, of glyph: GlyphID, coverageIndex: Int, to summary: inout Summary
  ) {
    let mostSubstitutes: Int = 256
    var count: Int = 0
    subtable.value.forEachSubstitute(for: glyph, coverageIndex: coverageIndex) {
      count += 1
      if substitutes.extent(from: summary.substitutes.start).count == mostSubstitutes {
        summary.isUnbounded = true
      } else {
        substitutes.appendIfNew(Substitute(id: $0, isFirst: count == 1), from: summary.substitutes.start)
      }
    }
    let isMultiple: Bool = subtable.value.kind == .multipleSubstitution
    if subtable.value.isUnbounded || (isMultiple && count == 0) { summary.isUnbounded = true }
    if isMultiple && count > 1 { summary.multiplies = true }
    if subtable.value.kind == .attachment { summary.attaches = true }
  }
}
