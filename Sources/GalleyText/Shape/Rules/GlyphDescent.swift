/// Works out every glyph that a font's substitutions may make of some consecutive glyphs.
///
/// To know how far rules reach, one must know which glyphs could come to stand in a place, and only HarfBuzz knows
/// which do. So this takes in every substitute and ligature of every lookup that a plan can come to apply, whatever its
/// context or order, until nothing is new. The result may hold glyphs that never appear, but lacks none that does.
final class GlyphDescent {
  /// The most descendants. A font that can make more of a few glyphs is not worth following.
  private static var mostGlyphs: Int { 96 }

  let index: RuleIndex
  /// The different trees of the glyphs that were last followed.
  private(set) var trees = BufferOf<RuleTrees.Tree>()
  private let lookups: FaceLookups
  private var ligatures = BufferOf<GlyphID>()

  /// `subtables` must be all that a plan can come to apply, with those of nested lookups.
  init(_ subtables: [FaceLookups.SubtableIndex], of lookups: FaceLookups) {
    self.lookups = lookups
    index = RuleIndex(subtables, of: lookups, for: .following)
  }

  /// Appends all that any lookup may make of the glyphs from `first` on, which stand for a sequence of `length`.
  ///
  /// Returns the most glyphs that the sequence can have at a time, which is `length` unless a rule multiplies one.
  /// Returns nil if a rule could delete one of them or reach any distance, or if they are too many to follow.
  func addDescendants(to glyphs: inout BufferOf<GlyphID>, from first: IndexOf<GlyphID>, length: Int) -> Int? {
    follow(&glyphs, from: first, length: length, leading: nil)
  }

  /// Appends all that may come to stand first in a sequence that starts with one of `glyphs`. The glyphs `all` and the
  /// `length` are what `addDescendants` gave for the whole sequence.
  func addLeaders(to glyphs: inout BufferOf<GlyphID>, of all: ValuesOf<GlyphID>, length: Int) -> Bool {
    follow(&glyphs, from: .first, length: length, leading: all) != nil
  }

  private func follow(
    _ glyphs: inout BufferOf<GlyphID>, from first: IndexOf<GlyphID>, length: Int, leading all: ValuesOf<GlyphID>?
  ) -> Int? {
    var length: Int = length
    var next: IndexOf<GlyphID> = first
    trees.removeAll()
    while next < glyphs.endIndex {
      guard first.distance(to: glyphs.endIndex) <= GlyphDescent.mostGlyphs else { return nil }
      let summary: RuleIndex.Summary = index.summary(of: glyphs[next])
      guard summary.isComplete, !summary.isUnbounded else { return nil }
      for substitute in index.substitutes(in: summary) where substitute.isFirst || all == nil {
        glyphs.appendIfNew(substitute.id, from: first)
      }
      if summary.multiplies { length = .max }
      if let tree = summary.tree { trees.appendIfNew(tree, from: .first) }
      next = next.next
      guard next == glyphs.endIndex else { continue }
      findLigatures(with: all ?? glyphs.view(from: first), length: length)
      for ligature in ligatures.view { glyphs.appendIfNew(ligature, from: first) }
    }
    return length
  }

  /// Finds each ligature that starts at a glyph of `trees`, goes on with `components`, and takes at most `length`.
  private func findLigatures(with components: ValuesOf<GlyphID>, length: Int) {
    ligatures.removeAll()
    guard trees.view.contains(where: \.hasLigatures) else { return }
    let probe: GlyphSetBits.Probe = lookups.trees.sets.probe(anyOf: components)
    for tree in trees.view where tree.hasLigatures {
      lookups.trees.forEachRule(in: tree, before: length > 1 ? probe : nil) { rule in
        guard let ligature = lookups.trees.rules[rule].ligatureGlyph, lookups.trees.rules[rule].inputCount < length,
          lookups.trees.matches(rule, neighbour: { _ in probe })
        else { return }
        ligatures.append(ligature)
      }
    }
  }
}
