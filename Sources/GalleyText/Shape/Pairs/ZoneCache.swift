/// What a font's rules may make of some glyphs in a row, and how those rules go on to each side.
struct Zone: BitwiseCopyable {
  fileprivate var firstGlyph, endGlyph: IndexOf<GlyphID>
  fileprivate var firstDoor, endDoor: IndexOf<Door>
}

/// The rules that leave a zone on one side, and need the same of the first glyph outside it.
struct Door: BitwiseCopyable {
  var set: GlyphSet
  var isForward: Bool
  fileprivate var lastExit: IndexOf<RuleExit>?
}

/// A rule that starts inside a zone and leaves it.
private struct RuleExit: BitwiseCopyable {
  var rules: RuleSet
  /// Nil for any of them.
  var rule: Int?
  /// The place of the first glyph outside the zone, among those that follow the rule's start or in its backtrack.
  var index: Int
  /// The one before it at the same door.
  var previous: IndexOf<RuleExit>?
}

/// The zones that have been met, under all the lookups that a plan can come to apply.
final class ZoneCache {
  /// A font that can make more of a few glyphs is not worth following.
  private static var mostGlyphs: Int { 96 }
  private static var mostExits: Int { 1 << 18 }

  private let font: FontInstance
  private let index: RuleIndex
  @exclusivity(unchecked) private var numbers = SequenceNumbers()
  @exclusivity(unchecked) private var zones = IntegerTable<Zone?>()
  @exclusivity(unchecked) private var glyphs = RowBuffer<GlyphID>()
  @exclusivity(unchecked) private var exits = RowBuffer<RuleExit>()
  @exclusivity(unchecked) private var doors = RowBuffer<Door>()

  /// Nil where a contextual rule applies one that cannot be read.
  init?(lookups: ShapingPlan.Lookups, of font: FontInstance) {
    guard let substitutions = LayoutTable(.substitutions, of: font).subtables(reachedFrom: lookups.substitutions),
      let positions = LayoutTable(.positions, of: font).subtables(reachedFrom: lookups.positions)
    else { return nil }
    let subtables: [LookupSubtable] = substitutions + positions
    guard !subtables.contains(where: { $0.kind == .unknown }) else { return nil }
    self.font = font
    index = RuleIndex(subtables)
  }

  var byteCount: Int {
    index.byteCount + numbers.byteCount + zones.byteCount + glyphs.byteCount + exits.byteCount + doors.byteCount
  }

  /// Every glyph that may stand in the zone at some time.
  func glyphs(of zone: Zone) -> Rows<GlyphID> { glyphs.view[zone.firstGlyph..<zone.endGlyph] }
  /// They leave out the rules that need one of the zone's own glyphs next.
  func doors(of zone: Zone) -> Rows<Door> { doors.view[zone.firstDoor..<zone.endDoor] }

  /// Gives each rule that takes `glyph` as the first outside the zone, with that glyph's place in it.
  @inline(__always)
  func forEachExit(at door: Door, to glyph: GlyphID, _ body: (SequenceRule, _ index: Int) -> Void) {
    guard door.set.contains(glyph) else { return }
    var next: IndexOf<RuleExit>? = door.lastExit
    while let index = next {
      let exit: RuleExit = exits[index]
      if let rule = exit.rule {
        body(exit.rules[rule], exit.index)
      } else {
        for rule in exit.rules where rule.acceptsFollowing(glyph, at: 0) { body(rule, 0) }
      }
      next = exit.previous
    }
  }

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
    guard let length = addSubstitutes(from: firstGlyph, length: range.count) else {
      glyphs.remove(from: firstGlyph)
      return nil
    }
    let own: Rows<GlyphID> = glyphs.view(from: firstGlyph)
    let firstDoor: IndexOf<Door> = doors.endIndex
    for glyph in own {
      for number in index.summary(of: glyph).entries {
        let entry: RuleIndex.Entry = index.entries[number]
        guard exits.count + entry.rules.count <= ZoneCache.mostExits else { return nil }
        if entry.subtable.kind == .ligatureSubstitution && !own.contains(where: entry.secondGlyphs.contains) {
          // A letter has many ligatures with marks, and they are read only where the text could have one.
          let exit: IndexOf<RuleExit> = exits.append(RuleExit(rules: entry.rules, rule: nil, index: 0, previous: nil))
          doors.append(Door(set: .within(entry.secondGlyphs), isForward: true, lastExit: exit))
        } else {
          addExits(of: entry.rules, from: own, length: length, firstDoor: firstDoor)
        }
      }
    }
    return Zone(firstGlyph: firstGlyph, endGlyph: glyphs.endIndex, firstDoor: firstDoor, endDoor: doors.endIndex)
  }

  private func add(_ glyph: GlyphID, from first: IndexOf<GlyphID>) {
    if !glyphs.view(from: first).contains(glyph) { glyphs.append(glyph) }
  }

  /// Adds whatever any lookup makes of the glyphs from `first` on, whatever their context, until nothing is new.
  /// Returns the most glyphs that the zone can hold at a time.
  private func addSubstitutes(from first: IndexOf<GlyphID>, length: Int) -> Int? {
    var length: Int = length
    var end: IndexOf<GlyphID> = first
    var hasGrown: Bool = false
    while end < glyphs.endIndex || hasGrown {
      // With one glyph at a time there is no ligature, and only the new glyphs can bring more.
      let start: IndexOf<GlyphID> = length == 1 ? end : first
      end = glyphs.endIndex
      hasGrown = false
      guard first.distance(to: end) <= ZoneCache.mostGlyphs else { return nil }
      for place in start..<end {
        let glyph: GlyphID = glyphs[place]
        guard !font.isMark(UInt32(glyph)) else { return nil }
        for number in index.summary(of: glyph).entries {
          let entry: RuleIndex.Entry = index.entries[number]
          var count: Int = 0
          guard !entry.subtable.isUnbounded else { return nil }
          entry.subtable.forEachSubstitute(for: glyph, coverageIndex: entry.coverageIndex) {
            add($0, from: first)
            count += 1
          }
          if entry.subtable.kind == .multipleSubstitution && count != 1 {
            guard count > 0 else { return nil }
            hasGrown = hasGrown || length < .max
            length = .max
          }
          guard entry.subtable.kind == .ligatureSubstitution else { continue }
          addLigatures(of: entry, from: first, length: length)
        }
      }
    }
    return length
  }

  private func addLigatures(of entry: RuleIndex.Entry, from first: IndexOf<GlyphID>, length: Int) {
    // A ligature of one glyph leaves its second glyphs open.
    guard
      entry.secondGlyphs == .all
        || (length > 1 && glyphs.view(from: first).contains(where: entry.secondGlyphs.contains))
    else { return }
    for rule in entry.rules
    where rule.input.count < length && rule.input.values.allSatisfy({ glyphs.view(from: first).contains(GlyphID($0)) })
    {
      if let ligature = rule.ligatureGlyph { add(ligature, from: first) }
    }
  }

  private func addExits(of rules: RuleSet, from own: Rows<GlyphID>, length: Int, firstDoor: IndexOf<Door>) {
    for number in rules.indices {
      let rule: SequenceRule = rules[number]
      /// Returns whether the rule can also stay inside the zone at this place.
      func addExit(_ set: GlyphSet, index: Int, isForward: Bool) -> Bool {
        if case .one(let only) = set, own.contains(only) { return index + 1 < length }
        let door: IndexOf<Door> =
          doors.view(from: firstDoor).lastIndex { $0.isForward == isForward && $0.set.isSame(as: set) }
          ?? doors.append(Door(set: set, isForward: isForward))
        doors[door].lastExit = exits.append(
          RuleExit(rules: rules, rule: number, index: index, previous: doors[door].lastExit))
        return index + 1 < length && own.contains(where: set.contains)
      }
      var index: Int = 0
      while index < rule.followingCount && addExit(rule.following(index), index: index, isForward: true) { index += 1 }
      index = 0
      while index < rule.backtrack.count && addExit(rule.backtrack.set(at: index), index: index, isForward: false) {
        index += 1
      }
    }
  }
}
