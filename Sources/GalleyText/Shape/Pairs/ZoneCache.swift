/// Every glyph that a font's rules may make of some consecutive glyphs, and the doors by which the rules that start at
/// those glyphs reach out on each side. Both are ranges of a `ZoneCache`'s buffers.
struct Zone: BitwiseCopyable {
  fileprivate var firstGlyph, endGlyph: IndexOf<GlyphID>
  /// The zone's doors: first those that lead forwards, and from `firstBackwardDoor` those that lead backwards.
  fileprivate var firstDoor, firstBackwardDoor, endDoor: IndexOf<Door>
}

/// A way out of a zone: a node of the rules that start inside it, and whose next glyph on one side may be the first
/// outside it.
struct Door: BitwiseCopyable {
  var node: IndexOf<RuleTrees.Node>
  /// How many glyphs lie between the glyph that the rules start at and the next one that they test.
  var depth: Int32
}

/// Works out, and remembers, the `Zone` of each sequence of glyphs that `WindowFinder` asks about.
///
/// To know how far rules reach, the finder must know which glyphs could come to stand in a window, and only HarfBuzz
/// knows which do. So a zone takes in every substitute and ligature of every lookup that the plan can come to apply,
/// whatever its context or order, until nothing is new. It may hold glyphs that never appear, but lacks none that does.
/// It depends on nothing around its sequence, and so holds for any text.
final class ZoneCache {
  /// The most glyphs in a zone. A font that can make more of a few glyphs is not worth following.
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

  /// Creates an empty cache. `subtables` must be all that a plan can come to apply, with those of nested lookups.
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

  /// Returns the zone of the glyphs in `range`. Returns nil if a rule could pass over them, delete them or reach any
  /// distance from them, or if the zone is too large to follow.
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

  /// Adds the doors on one side of the zone in the making, and returns false if they are too many.
  ///
  /// A rule may take more of the zone's `own` glyphs before it leaves, so a door may be at any depth below `length`,
  /// the most glyphs that the zone holds at a time.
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
  ///
  /// Returns the most glyphs that the zone can hold at a time, which is `length` unless a rule multiplies one. Returns
  /// nil if the zone cannot be followed.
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

  /// Adds each ligature that can be made of at most `length` of the glyphs from `first` on.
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
