/// Finds what a plan's substitutions could do at the edges of a fragment.
///
/// HarfBuzz gives only a fragment's final glyphs, and a rule may match one that stood there for a while. So this goes
/// by all that could be made of the fragment's characters.
final class SubstitutionSeams {
  let rules: SeamRules
  private let script: FragmentScript
  private let characterMap: CharacterMap
  private let descent: GlyphDescent
  private let skipsMarks: Bool
  private var spelling: Spelling
  /// Numbers each sequence of units, as a key for `known`. A sequence has the same edges whatever its ties are.
  private var numbers = SequenceNumbers()
  private var known = IntegerTable<SeamRules.Edges?>()
  private var all = BufferOf<GlyphID>()
  private var leading = BufferOf<GlyphID>()

  /// `applied` must be all the subtables that the plan can come to apply, and `crossing` those of them whose rules are
  /// not held within a syllable.
  init(
    applied: [FaceLookups.SubtableIndex], crossing: [FaceLookups.SubtableIndex], of lookups: FaceLookups,
    script: FragmentScript, characterMap: CharacterMap
  ) {
    self.script = script
    self.characterMap = characterMap
    spelling = Spelling(script: script)
    if crossing == applied {
      descent = GlyphDescent(applied, of: lookups)
      rules = SeamRules(index: descent.index)
    } else {
      // A contextual rule makes no glyph itself, so the descent need not read those that cannot cross.
      descent = GlyphDescent(applied.filter { !lookups.subtables[$0].isContextual }, of: lookups)
      rules = SeamRules(index: RuleIndex(crossing, of: lookups, for: .following))
    }
    skipsMarks = crossing.contains { lookups.subtables[$0].skipsMarks }
  }

  var byteCount: Int {
    rules.byteCount + numbers.byteCount + known.byteCount
      + (rules.index === descent.index ? 0 : descent.index.byteCount)
  }

  /// Returns the edges of the fragment of `units`, or nil if its rules cannot be followed. `shaped` are its glyphs.
  func edges(of units: PerUnit<UInt16>, shaped: ValuesOf<GlyphID>) -> SeamRules.Edges? {
    var number: SequenceNumbers.Number = .empty
    for unit in units { numbers.extend(&number, by: UInt32(unit)) }
    let edges: SeamRules.Edges? = known[number.key] ?? makeEdges(of: units)
    known.insert(edges, for: number.key)
    // HarfBuzz's own result is a check on the descent.
    guard let edges, shaped.allSatisfy({ rules.trailingGlyphs(of: edges).contains($0) }) else { return nil }
    return edges
  }

  private func makeEdges(of units: PerUnit<UInt16>) -> SeamRules.Edges? {
    let count: Int = spelling.spell(units)
    setSpeltGlyphs(&all, hasMarks: true)
    guard let length = descent.addDescendants(to: &all, from: .first, length: count) else { return nil }
    var glyphs = SeamRules.Glyphs(all: all.view, leading: all.view, trailing: all.view, length: length)
    // An Indic syllable is reordered, so that any of its glyphs may lead. In other scripts its first letter does.
    if script.family != .indic {
      let end: Int =
        units.dropFirst().firstIndex { !Spelling.isMark(UInt32($0)) && !script.isSaraAm($0) } ?? units.endIndex
      if end < units.endIndex { _ = spelling.spell(units[units.startIndex..<end]) }
      setSpeltGlyphs(&leading, hasMarks: false)
      guard descent.addLeaders(to: &leading, of: all.view, length: length) else { return nil }
      glyphs.leading = leading.view
    }
    if skipsMarks && glyphs.leading.contains(where: { descent.index.summary(of: $0).isMark }) {
      glyphs.leading = all.view
      glyphs.mayBeSkipped = true
    }
    return rules.edges(of: glyphs)
  }

  /// Sets `glyphs` to the nominal glyphs of what was last spelt.
  private func setSpeltGlyphs(_ glyphs: inout BufferOf<GlyphID>, hasMarks: Bool) {
    glyphs.removeAll()
    for character in spelling.characters.view where hasMarks || !Spelling.isMark(character) {
      guard let glyph = characterMap.glyph(for: character) else { continue }
      glyphs.appendIfNew(GlyphID(truncatingIfNeeded: glyph), from: .first)
    }
  }
}
