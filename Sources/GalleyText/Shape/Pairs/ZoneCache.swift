/// What a font's rules may make of some glyphs in a row, and how those rules go on to each side.
struct Zone: BitwiseCopyable {
  fileprivate var firstGlyph, endGlyph: IndexOf<GlyphID>
  /// Those that lead forward come first.
  fileprivate var firstDoor, firstBackwardDoor, endDoor: IndexOf<Door>
}

/// Some rules that start inside a zone, and whose next glyph on one side may be the first outside it.
struct Door: BitwiseCopyable {
  var node: IndexOf<RuleTrees.Node>
  /// How many glyphs lie between their first and that one.
  var depth: Int32
}

/// The zones that have been met, under all the lookups that a plan can come to apply.
final class ZoneCache {
  /// A font that can make more of a few glyphs is not worth following.
  private static var mostGlyphs: Int { 96 }
  private static var mostDoors: Int { 512 }

  private let lookups: FaceLookups
  private let index: RuleIndex
  private var numbers = SequenceNumbers()
  private var zones = IntegerTable<Zone?>()
  private var glyphs = BufferOf<GlyphID>()
  private var doors = BufferOf<Door>()
  /// For the zone in the making: the trees of its glyphs, and the ligatures that they make.
  private var trees = BufferOf<RuleTrees.Tree>()
  private var made = BufferOf<GlyphID>()

  /// `subtables` are all that a plan can come to apply.
  init(_ subtables: [FaceLookups.SubtableIndex], of lookups: FaceLookups) {
    self.lookups = lookups
    index = RuleIndex(subtables, of: lookups, for: .following)
  }

  var byteCount: Int {
    index.byteCount + numbers.byteCount + zones.byteCount + glyphs.byteCount + doors.byteCount
  }

  /// Every glyph that may stand in the zone at some time.
  func glyphs(of zone: Zone) -> ValuesOf<GlyphID> { glyphs.view[zone.firstGlyph..<zone.endGlyph] }

  func doors(of zone: Zone, forward: Bool) -> ValuesOf<Door> {
    doors.view[forward ? zone.firstDoor..<zone.firstBackwardDoor : zone.firstBackwardDoor..<zone.endDoor]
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
    let probe: GlyphSetBits.Probe = lookups.trees.sets.probe(anyOf: glyphs.view(from: firstGlyph))
    let firstDoor: IndexOf<Door> = doors.endIndex
    let hasFewDoors: Bool = addDoors(forward: true, through: probe, length: length)
    let firstBackwardDoor: IndexOf<Door> = doors.endIndex
    guard hasFewDoors, addDoors(forward: false, through: probe, length: length) else {
      doors.remove(from: firstDoor)
      return nil
    }
    return Zone(
      firstGlyph: firstGlyph, endGlyph: glyphs.endIndex, firstDoor: firstDoor, firstBackwardDoor: firstBackwardDoor,
      endDoor: doors.endIndex)
  }

  /// Adds the doors on one side, and returns false if they are too many. A rule may take some more of the zone's `own`
  /// glyphs before it leaves.
  private func addDoors(forward: Bool, through own: GlyphSetBits.Probe, length: Int) -> Bool {
    let first: IndexOf<Door> = doors.endIndex
    for tree in trees.view { addDoor(Door(node: forward ? tree.following : tree.backtrack, depth: 0)) }
    var next: IndexOf<Door> = first
    while next < doors.endIndex && first.distance(to: doors.endIndex) <= ZoneCache.mostDoors {
      let door: Door = doors[next]
      next = next.next
      guard Int(door.depth) + 1 < length else { continue }
      lookups.trees.forEachChild(of: door.node, taking: own) { addDoor(Door(node: $0, depth: door.depth + 1)) }
    }
    return next == doors.endIndex
  }

  private func add(_ glyph: GlyphID, from first: IndexOf<GlyphID>) {
    if !glyphs.view(from: first).contains(glyph) { glyphs.append(glyph) }
  }

  /// Adds whatever any lookup makes of the glyphs from `first` on, whatever their context, until nothing is new.
  /// Returns the most glyphs that the zone can hold at a time.
  private func addSubstitutes(from first: IndexOf<GlyphID>, length: Int) -> Int? {
    var length: Int = length
    var next: IndexOf<GlyphID> = first
    trees.removeAll()
    while next < glyphs.endIndex {
      guard first.distance(to: glyphs.endIndex) <= ZoneCache.mostGlyphs else { return nil }
      let summary: RuleIndex.Summary = index.summary(of: glyphs[next])
      guard summary.isComplete, !summary.isUnbounded else { return nil }
      for substitute in index.substitutes(in: summary) { add(substitute, from: first) }
      if summary.multiplies { length = .max }
      if let tree = summary.tree, !trees.view.contains(where: { $0.following == tree.following }) { trees.append(tree) }
      next = next.next
      if next == glyphs.endIndex { addLigatures(from: first, length: length) }
    }
    return length
  }

  private func addLigatures(from first: IndexOf<GlyphID>, length: Int) {
    guard trees.view.contains(where: \.hasLigatures) else { return }
    made.removeAll()
    let probe: GlyphSetBits.Probe = lookups.trees.sets.probe(anyOf: glyphs.view(from: first))
    for tree in trees.view where tree.hasLigatures {
      lookups.trees.forEachRule(in: tree, before: length > 1 ? probe : nil) { rule in
        guard let ligature = lookups.trees.rules[rule].ligatureGlyph, lookups.trees.rules[rule].inputCount < length,
          lookups.trees.matches(rule, neighbour: { _ in probe })
        else { return }
        made.append(ligature)
      }
    }
    for ligature in made.view { add(ligature, from: first) }
  }

  private func addDoor(_ door: Door) { if !lookups.trees.nodes[door.node].isLeaf { doors.append(door) } }
}
