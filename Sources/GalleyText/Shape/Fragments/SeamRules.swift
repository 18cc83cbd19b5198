/// Tells whether any of some rules could match across the seam between two fragments.
///
/// It errs only towards yes. A rule is followed through every glyph that its fragment may hold, in any order, and
/// counts as crossing once it could take one glyph beyond the seam.
final class SeamRules {
  /// The glyphs that one fragment may have while the rules are applied.
  struct Glyphs {
    var all: ValuesOf<GlyphID>
    /// Those that a rule could take first as it comes in from before the fragment, and from after it.
    var leading, trailing: ValuesOf<GlyphID>
    /// The most that there are at a time.
    var length: Int
    /// Whether a rule could pass over them all.
    var mayBeSkipped: Bool = false
  }

  /// What is kept of one fragment: the glyphs that face each seam, and the doors by which its own rules get there.
  struct Edges: BitwiseCopyable {
    fileprivate var leading = Extent<GlyphID>()
    fileprivate var trailing = Extent<GlyphID>()
    fileprivate var forwardDoors = Extent<Door>()
    fileprivate var backwardDoors = Extent<Door>()
    fileprivate var mayBeSkipped: Bool = false

    var looksForward: Bool { !forwardDoors.isEmpty }
    var looksBack: Bool { !backwardDoors.isEmpty }
  }

  let index: RuleIndex
  private let lookups: FaceLookups
  private var glyphs = BufferOf<GlyphID>()
  private var doors = BufferOf<Door>()
  /// For the fragment in hand: the trees of its glyphs, and the rules that look back from anywhere in it.
  private var trees = BufferOf<RuleTrees.Tree>()
  private var inner = BufferOf<Door>()

  /// `index` must be for `following`, and hold every rule that could cross, with those of nested lookups.
  init(index: RuleIndex) {
    self.index = index
    lookups = index.lookups
  }

  var byteCount: Int { index.byteCount + glyphs.byteCount + doors.byteCount + inner.byteCount }

  /// Returns the edges of a fragment, or nil if one of its rules can reach any distance or they are too many to follow.
  func edges(of fragment: Glyphs) -> Edges? {
    trees.removeAll()
    for glyph in fragment.all {
      let summary: RuleIndex.Summary = index.summary(of: glyph)
      guard summary.isComplete, !summary.isUnbounded else { return nil }
      if let tree = summary.tree { trees.appendIfNew(tree, from: .first) }
    }
    var edges = Edges(
      leading: glyphs.keep(fragment.leading), trailing: glyphs.keep(fragment.trailing),
      mayBeSkipped: fragment.mayBeSkipped)
    guard !trees.isEmpty else { return edges }
    let own: GlyphSetBits.Probe = lookups.trees.sets.probe(anyOf: fragment.all)
    let first: IndexOf<Door> = doors.endIndex
    inner.removeAll()
    guard lookups.trees.addDoors(of: trees.view, forward: false, through: own, length: fragment.length, to: &inner),
      lookups.trees.addDoors(of: trees.view, forward: true, through: own, length: fragment.length, to: &doors)
    else { return nil }
    edges.forwardDoors = doors.extent(from: first)
    // A rule leaves backwards only from a leading glyph: the one that it starts at, or the last that it took.
    for glyph in fragment.leading {
      if let tree = index.summary(of: glyph).tree {
        lookups.trees.add(Door(node: tree.backtrack, depth: 0), to: &doors)
      }
    }
    let leading: GlyphSetBits.Probe = lookups.trees.sets.probe(anyOf: fragment.leading)
    for door in inner.view {
      lookups.trees.addDoors(after: door, through: leading, length: fragment.length, to: &doors)
    }
    edges.backwardDoors = doors.extent(from: edges.forwardDoors.end)
    return edges
  }

  func trailingGlyphs(of edges: Edges) -> ValuesOf<GlyphID> { glyphs[edges.trailing] }

  /// Whether a rule that starts in either fragment could take a glyph of the other, or of one beyond it.
  func mayCross(between first: Edges, and second: Edges) -> Bool {
    leads(first.forwardDoors, into: second.leading, of: second)
      || leads(second.backwardDoors, into: first.trailing, of: first)
  }

  private func leads(_ own: Extent<Door>, into facing: Extent<GlyphID>, of other: Edges) -> Bool {
    guard !own.isEmpty else { return false }
    let probe: GlyphSetBits.Probe = lookups.trees.sets.probe(anyOf: glyphs[facing])
    return other.mayBeSkipped
      || doors[own].contains { lookups.trees.hasChild(of: $0.node, taking: probe) { _ in true } }
  }
}
