/// What the lookups of one plan could do across the seam between two fragments: match a rule, or only kern.
final class FragmentRules {
  /// All that is kept of the rules that touch one fragment's seams.
  struct Reach: BitwiseCopyable {
    fileprivate var substitutions = SeamRules.Edges()
    fileprivate var positions: SeamRules.Edges
    /// The kerning of its last glyph that is not a mark, and of the marks after that. Glyphs without any are left out.
    fileprivate var kerning: Extent<KerningRecords.First>
    fileprivate var firstGlyph: GlyphID
    /// Whether a glyph of it may be attached to an earlier fragment, or a rule may pass over its first glyph.
    fileprivate var clings: Bool
    /// Whether kerning at its end does nothing but move its last glyph, and so does the same to any such fragment.
    let isKernedPlainly: Bool

    /// A seam has to be checked only if the first fragment reaches forward or the second reaches back.
    var reachesForward: Bool { substitutions.looksForward || positions.looksForward || !kerning.isEmpty }
    var reachesBack: Bool { substitutions.looksBack || positions.looksBack || clings }
  }

  /// What happens at one seam.
  enum Finding {
    case nothing
    /// Pair kerning applies, by these records.
    case kerning(SequenceNumbers.Number)
    /// A rule may match across it, so that the two fragments must be shaped as one.
    case rule
    /// A rule may match across it, and whether it does can depend on any earlier text.
    case unboundedRule
  }

  private let script: FragmentScript
  /// What substitutions could do at a seam, or nil if none can cross one.
  private let substitutions: SubstitutionSeams?
  private let positions: SeamRules
  /// Whether the shaper may put a later part of a glyph that was multiplied first in its syllable.
  private let mayReverseParts: Bool
  private var records: KerningRecords
  private var rows = IntegerTable<KerningRecords.First>()
  private var kernings = BufferOf<KerningRecords.First>()

  /// Reads the lookups of `plan`. Returns nil if one cannot be read, or if fragments could not be exact with them.
  init?(_ plan: ShapingPlan, script: FragmentScript, of lookups: FaceLookups, characterMap: CharacterMap) {
    guard let (plain, applied) = plan.plainForm() else { return nil }
    let common: ShapingPlan.Lookups =
      script.ownFeatures.isEmpty ? applied : plain.turningOff(script.ownFeatures).lookups()
    // Kerning must not depend on a letter's form, and for Arabic without forms HarfBuzz makes rules of its own.
    guard common.positions == applied.positions, script.family != .arabic || common != applied,
      let substituting = lookups.subtables(reachedFrom: .init(substitutions: applied.substitutions)),
      !substituting.contains(where: { lookups.subtables[$0].deletesGlyphs }),
      let positioning = lookups.subtables(of: .init(positions: applied.positions)),
      let nested = lookups.subtables(nestedInPositions: applied.positions)
    else { return nil }
    var crossing: [FaceLookups.SubtableIndex]? = substituting
    if script.family == .indic {
      let leaving: [Int] = applied.substitutions.filter {
        common.substitutions.contains($0) || FragmentRules.mayLeaveSyllable($0, of: lookups)
      }
      crossing = lookups.subtables(reachedFrom: .init(substitutions: leaving))
    }
    guard let crossing else { return nil }
    self.script = script
    substitutions =
      crossing.isEmpty
      ? nil
      : SubstitutionSeams(
        applied: substituting, crossing: crossing, of: lookups, script: script, characterMap: characterMap)
    // Kerning that a contextual rule applies is a rule like any other.
    positions = SeamRules(index: RuleIndex(lookups.withoutKerning(positioning) + nested, of: lookups, for: .following))
    mayReverseParts =
      script.family == .indic && substituting.contains { lookups.subtables[$0].kind == .multipleSubstitution }
    records = KerningRecords(positioning, of: lookups)
  }

  var byteCount: Int {
    (substitutions?.byteCount ?? 0) + positions.byteCount + records.byteCount + rows.byteCount + kernings.byteCount
  }

  /// Returns the reach of the fragment of `units`, which HarfBuzz has shaped to `glyphs`, or nil if it has no bound.
  func reach(of units: PerUnit<UInt16>, shaped glyphs: ValuesOf<GlyphID>) -> Reach? {
    func isLoose(_ index: IndexOf<GlyphID>) -> Bool {
      let summary: RuleIndex.Summary = positions.index.summary(of: glyphs[index])
      return summary.isMark || summary.attaches
    }
    let lastBase: IndexOf<GlyphID> = glyphs.lastIndex { !positions.index.summary(of: $0).isMark } ?? glyphs.startIndex
    let trailing: ValuesOf<GlyphID> = glyphs[lastBase..<glyphs.endIndex]
    guard
      let edges = positions.edges(
        of: SeamRules.Glyphs(
          all: glyphs, leading: glyphs.slice(from: glyphs.startIndex, count: 1), trailing: trailing,
          length: glyphs.count))
    else { return nil }
    // A mark passes over a later part of a multiplied glyph, on its way to a base.
    let mayPassFirst: Bool =
      mayReverseParts && glyphs.count > 1 && isLoose(glyphs.startIndex.next) && script.hasLeftVowelSign(in: units)
    var reach = Reach(
      positions: edges, kerning: readKerning(of: trailing), firstGlyph: glyphs[glyphs.startIndex],
      clings: isLoose(glyphs.startIndex) || mayPassFirst,
      isKernedPlainly: !isLoose(glyphs.lastIndex) && glyphs.allSatisfy { positions.index.summary(of: $0).tree == nil })
    guard let substitutions else { return reach }
    guard let edges = substitutions.edges(of: units, shaped: glyphs) else { return nil }
    reach.substitutions = edges
    return reach
  }

  /// Returns what happens where a fragment with the reach `second` follows one with the reach `first`.
  func finding(between first: Reach, and second: Reach) -> Finding {
    if substitutions?.rules.mayCross(between: first.substitutions, and: second.substitutions) == true {
      return script.family == .indic ? .unboundedRule : .rule
    }
    if second.clings || positions.mayCross(between: first.positions, and: second.positions) { return .rule }
    return records.records(of: kernings[first.kerning], second.firstGlyph).map { .kerning($0) } ?? .nothing
  }

  private func readKerning(of glyphs: ValuesOf<GlyphID>) -> Extent<KerningRecords.First> {
    let start: IndexOf<KerningRecords.First> = kernings.endIndex
    for glyph in glyphs {
      let own: KerningRecords.First = rows[UInt64(glyph)] ?? records.readRows(of: glyph)
      rows.insert(own, for: UInt64(glyph))
      if !own.isEmpty { kernings.append(own) }
    }
    return kernings.extent(from: start)
  }

  /// Whether a lookup that the Indic shaper applies to each syllable may look outside it after all.
  ///
  /// HarfBuzz 6 holds a rule's lookahead within the syllable only if its input is one glyph, and its backtrack only
  /// until the lookup has changed the number of glyphs in the text.
  private static func mayLeaveSyllable(_ lookup: Int, of lookups: FaceLookups) -> Bool {
    guard let reached = lookups.subtables(reachedFrom: .init(substitutions: [lookup])) else { return true }
    let changesCount: Bool = reached.contains {
      lookups.subtables[$0].kind == .ligatureSubstitution || lookups.subtables[$0].kind == .multipleSubstitution
    }
    return reached.contains { subtable in
      lookups.subtables[subtable].kind == .chainedContext
        && lookups.mayHaveRule(in: subtable) {
          ($0.lookahead.count > 0 && $0.input.count > 0) || ($0.backtrack.count > 0 && changesCount)
        }
    }
  }
}
