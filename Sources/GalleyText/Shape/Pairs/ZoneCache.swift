/// What a font's rules may make of some glyphs in a row, and how those rules go on to each side.
struct Zone: BitwiseCopyable {
  fileprivate var firstGlyph, endGlyph: IndexOf<GlyphID>
  fileprivate var firstExit, endExit: IndexOf<RuleExit>
}

/// A rule that starts inside a zone and leaves it.
struct RuleExit: BitwiseCopyable {
  var rule: IndexOf<SequenceRule>
  /// The place of the first glyph outside the zone, among those that follow the rule's start or in its backtrack.
  var index: Int32
  /// The only glyph that the rule takes there, if it takes only one.
  var onlyGlyph: GlyphID?
  var isForward: Bool
}

/// The zones that have been met, under all the lookups that a plan can come to apply.
final class ZoneCache {
  /// A font that can make more of a few glyphs is not worth following.
  private static var mostGlyphs: Int { 96 }

  private let font: FontInstance
  private let index: RuleIndex
  @exclusivity(unchecked) private var numbers = SequenceNumbers()
  @exclusivity(unchecked) private var zones = IntegerTable<Zone?>()
  @exclusivity(unchecked) private var glyphs = RowBuffer<GlyphID>()
  @exclusivity(unchecked) private var exits = RowBuffer<RuleExit>()
  @exclusivity(unchecked) private(set) var rules = RowBuffer<SequenceRule>()

  /// Nil where a contextual rule applies one that cannot be read.
  init?(lookups: ShapingPlan.Lookups, of font: FontInstance) {
    let subtables: [LookupSubtable] =
      LayoutTable(.substitutions, of: font).subtables(reachedFrom: lookups.substitutions)
      + LayoutTable(.positions, of: font).subtables(reachedFrom: lookups.positions)
    guard !subtables.contains(where: { $0.kind == .unknown }) else { return nil }
    self.font = font
    index = RuleIndex(subtables)
  }

  var byteCount: Int {
    index.byteCount + numbers.byteCount + zones.byteCount + glyphs.byteCount + exits.byteCount + rules.byteCount
  }

  /// Every glyph that may stand in the zone at some time.
  func glyphs(of zone: Zone) -> Rows<GlyphID> { glyphs.view[zone.firstGlyph..<zone.endGlyph] }
  /// They leave out the rules whose next glyph is one of the zone's own.
  func exits(of zone: Zone) -> Rows<RuleExit> { exits.view[zone.firstExit..<zone.endExit] }

  /// Nil where a rule could pass over the glyphs of `range`, delete them, or reach any distance from them.
  func zone(of range: Range<Int>, in text: NominalGlyphs) -> Zone? {
    var number: SequenceNumbers.Number = .empty
    for position in range { numbers.extend(&number, by: UInt32(text[position] ?? 0)) }
    if let known = zones[number.key] { return known }
    let zone: Zone? = makeZone(of: range, in: text)
    zones.insert(zone, for: number.key)
    return zone
  }

  @inline(never)
  private func makeZone(of range: Range<Int>, in text: NominalGlyphs) -> Zone? {
    let firstGlyph: IndexOf<GlyphID> = glyphs.endIndex
    for position in range { add(text[position] ?? 0, from: firstGlyph) }
    guard addSubstitutes(from: firstGlyph) else {
      glyphs.remove(from: firstGlyph)
      return nil
    }
    let own: Rows<GlyphID> = glyphs.view(from: firstGlyph)
    let firstExit: IndexOf<RuleExit> = exits.endIndex
    for glyph in own {
      for entry in index.summary(of: glyph).entries {
        for rule in index.entries[entry].rules { addExits(of: rule, from: own) }
      }
    }
    return Zone(firstGlyph: firstGlyph, endGlyph: glyphs.endIndex, firstExit: firstExit, endExit: exits.endIndex)
  }

  private func add(_ glyph: GlyphID, from first: IndexOf<GlyphID>) {
    if !glyphs.view(from: first).contains(glyph) { glyphs.append(glyph) }
  }

  /// Adds whatever any lookup makes of the glyphs from `first` on, whatever their context, until nothing is new.
  private func addSubstitutes(from first: IndexOf<GlyphID>) -> Bool {
    var end: IndexOf<GlyphID> = first
    while end < glyphs.endIndex {
      end = glyphs.endIndex
      guard first.distance(to: end) <= ZoneCache.mostGlyphs else { return false }
      for place in first..<end {
        let glyph: GlyphID = glyphs[place]
        guard !font.isMark(UInt32(glyph)) else { return false }
        for number in index.summary(of: glyph).entries {
          let entry: RuleIndex.Entry = index.entries[number]
          guard !entry.subtable.isUnbounded,
            let substitutes = entry.subtable.substitutes(for: glyph, coverageIndex: entry.coverageIndex)
          else { return false }
          for substitute in substitutes { add(substitute, from: first) }
          guard entry.subtable.kind == .ligatureSubstitution else { continue }
          for rule in entry.rules where rule.input.values.allSatisfy({ glyphs.view[first..<end].contains(GlyphID($0)) })
          {
            add(rule.ligatureGlyph ?? glyph, from: first)
          }
        }
      }
    }
    return true
  }

  private func addExits(of rule: SequenceRule, from own: Rows<GlyphID>) {
    let first: IndexOf<RuleExit> = exits.endIndex
    /// Returns whether the rule can also stay inside the zone at this place.
    func addExit(_ pattern: GlyphPattern, at place: Int, index: Int, isForward: Bool) -> Bool {
      let only: GlyphID? = pattern.onlyGlyph(at: place)
      if let only, own.contains(only) { return true }
      exits.append(RuleExit(rule: rules.endIndex, index: Int32(index), onlyGlyph: only, isForward: isForward))
      return only == nil && own.contains { pattern.accepts($0, at: place) }
    }
    for index in 0..<rule.followingCount {
      let (pattern, place): (GlyphPattern, Int) = rule.following(index)
      guard addExit(pattern, at: place, index: index, isForward: true) else { break }
    }
    for index in 0..<rule.backtrack.count {
      guard addExit(rule.backtrack, at: index, index: index, isForward: false) else { break }
    }
    if exits.endIndex > first { rules.append(rule) }
  }
}
