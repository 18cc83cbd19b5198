/// What a font's rules may make of some glyphs in a row, and how those rules go on to each side.
struct Zone: BitwiseCopyable {
  fileprivate var firstGlyph, endGlyph: IndexOf<GlyphID>
  fileprivate var firstDoor, endDoor: IndexOf<Door>
}

/// Some rules that start inside a zone, and whose next glyph on one side may be the first outside it.
struct Door: BitwiseCopyable {
  var node: IndexOf<RuleTrees.Node>
  /// How many glyphs lie between their first and that one.
  var depth: Int32
  var isForward: Bool
}

/// The zones that have been met, under all the lookups that a plan can come to apply.
final class ZoneCache {
  /// A font that can make more of a few glyphs is not worth following.
  private static var mostGlyphs: Int { 96 }
  private static var mostDoors: Int { 1_024 }

  private let face: HarfBuzzFace
  let index: RuleIndex
  @exclusivity(unchecked) private var numbers = SequenceNumbers()
  @exclusivity(unchecked) private var zones = IntegerTable<Zone?>()
  @exclusivity(unchecked) private var glyphs = RowBuffer<GlyphID>()
  @exclusivity(unchecked) private var made = RowBuffer<GlyphID>()
  @exclusivity(unchecked) private var doors = RowBuffer<Door>()

  /// Nil where a contextual rule applies one that cannot be read.
  init?(lookups: ShapingPlan.Lookups, of font: FontInstance) {
    guard let substitutions = LayoutTable(.substitutions, of: font).subtables(reachedFrom: lookups.substitutions),
      let positions = LayoutTable(.positions, of: font).subtables(reachedFrom: lookups.positions)
    else { return nil }
    let subtables: [LookupSubtable] = substitutions + positions
    guard !subtables.contains(where: { $0.kind == .unknown }) else { return nil }
    face = font.variant.face.tables
    index = RuleIndex(subtables)
  }

  var byteCount: Int {
    index.byteCount + numbers.byteCount + zones.byteCount + glyphs.byteCount + doors.byteCount
  }

  /// Every glyph that may stand in the zone at some time.
  func glyphs(of zone: Zone) -> Rows<GlyphID> { glyphs.view[zone.firstGlyph..<zone.endGlyph] }
  func doors(of zone: Zone) -> Rows<Door> { doors.view[zone.firstDoor..<zone.endDoor] }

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
      guard let tree = index.summary(of: glyph).tree,
        !doors.view(from: firstDoor).contains(where: { $0.node == tree.following || $0.node == tree.backtrack })
      else { continue }
      addDoor(Door(node: tree.following, depth: 0, isForward: true))
      addDoor(Door(node: tree.backtrack, depth: 0, isForward: false))
    }
    // A rule may take some more of the zone's own glyphs before it leaves.
    let probe: GlyphSetBits.Probe = index.trees.sets.probe(anyOf: own)
    var next: IndexOf<Door> = firstDoor
    while next < doors.endIndex && firstDoor.distance(to: doors.endIndex) <= ZoneCache.mostDoors {
      let door: Door = doors[next]
      next = next.next
      guard Int(door.depth) + 1 < length else { continue }
      index.trees.forEachChild(of: door.node, taking: probe) {
        addDoor(Door(node: $0, depth: door.depth + 1, isForward: door.isForward))
      }
    }
    guard next == doors.endIndex else {
      doors.remove(from: firstDoor)
      return nil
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
        let summary: RuleIndex.Summary = index.summary(of: glyph)
        guard summary.isComplete, !summary.isUnbounded, !face.isMark(glyph) else { return nil }
        for number in summary.substitutions {
          let subtable: Borrowed<LookupSubtable> = index.subtables.view.borrow(index.entries[number].subtable)
          var count: Int = 0
          subtable.value.forEachSubstitute(for: glyph, coverageIndex: index.entries[number].coverageIndex) {
            add($0, from: first)
            count += 1
          }
          if subtable.value.kind == .multipleSubstitution && count != 1 {
            guard count > 0 else { return nil }
            hasGrown = hasGrown || length < .max
            length = .max
          }
        }
        if let tree = summary.tree, tree.hasLigatures { addLigatures(in: tree, from: first, length: length) }
      }
    }
    return length
  }

  private func addLigatures(in tree: RuleTrees.Tree, from first: IndexOf<GlyphID>, length: Int) {
    made.removeAll()
    let own: Rows<GlyphID> = glyphs.view(from: first)
    index.trees.forEachRule(in: tree, before: length > 1 ? index.trees.sets.probe(anyOf: own) : nil) { link in
      guard let ligature = index.trees[link].ligatureGlyph else { return }
      let input: FontArray = index.trees[link].input.values
      if input.count < length && input.allSatisfy({ own.contains(GlyphID($0)) }) { made.append(ligature) }
    }
    for ligature in made.view { add(ligature, from: first) }
  }

  private func addDoor(_ door: Door) { if !index.trees.nodes[door.node].isLeaf { doors.append(door) } }
}
