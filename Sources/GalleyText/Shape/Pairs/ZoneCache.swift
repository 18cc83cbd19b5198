/// Every glyph that a font's rules may make of some consecutive glyphs, and the doors by which the rules that start at
/// those glyphs reach out on each side. All are in the buffers of a `ZoneCache`.
struct Zone: BitwiseCopyable {
  fileprivate var glyphs: Extent<GlyphID>
  fileprivate var forwardDoors, backwardDoors: Extent<Door>
}

/// Works out, and remembers, the `Zone` of each sequence of glyphs that `WindowFinder` asks about. A zone depends on
/// nothing around its sequence, and so holds for any text.
final class ZoneCache {
  private let lookups: FaceLookups
  private let descent: GlyphDescent
  private var numbers = SequenceNumbers()
  private var zones = IntegerTable<Zone?>()
  private var glyphs = BufferOf<GlyphID>()
  private var doors = BufferOf<Door>()

  /// Creates an empty cache. `subtables` must be all that a plan can come to apply, with those of nested lookups.
  init(_ subtables: [FaceLookups.SubtableIndex], of lookups: FaceLookups) {
    self.lookups = lookups
    descent = GlyphDescent(lookups.withoutKerning(subtables), of: lookups)
  }

  var byteCount: Int {
    descent.index.byteCount + numbers.byteCount + zones.byteCount + glyphs.byteCount + doors.byteCount
  }

  /// Every glyph that may stand in the zone at some time.
  func glyphs(of zone: Zone) -> ValuesOf<GlyphID> { glyphs[zone.glyphs] }

  func doors(of zone: Zone, forward: Bool) -> ValuesOf<Door> {
    doors[forward ? zone.forwardDoors : zone.backwardDoors]
  }

  /// Returns the zone of the glyphs in `range`. Returns nil if a rule could pass over them, delete them or reach any
  /// distance from them, or if the zone is too large to follow.
  func zone(of range: Range<Int>, in text: NominalGlyphs) -> Zone? {
    var number: SequenceNumbers.Number = .empty
    for position in range { numbers.extend(&number, by: UInt32(text[position] ?? 0)) }
    if let known = zones[number.key] { return known }
    let (firstGlyph, firstDoor): (IndexOf<GlyphID>, IndexOf<Door>) = (glyphs.endIndex, doors.endIndex)
    let zone: Zone? = makeZone(of: range, in: text)
    if zone == nil {
      glyphs.remove(from: firstGlyph)
      doors.remove(from: firstDoor)
    }
    zones.insert(zone, for: number.key)
    return zone
  }

  @inline(never)
  private func makeZone(of range: Range<Int>, in text: NominalGlyphs) -> Zone? {
    let first: IndexOf<GlyphID> = glyphs.endIndex
    for position in range { glyphs.appendIfNew(text[position] ?? 0, from: first) }
    guard let length = descent.addDescendants(to: &glyphs, from: first, length: range.count),
      !glyphs.view(from: first).contains(where: { descent.index.summary(of: $0).isMark })
    else { return nil }
    let own: GlyphSetBits.Probe = lookups.trees.sets.probe(anyOf: glyphs.view(from: first))
    func addDoors(forward: Bool) -> Extent<Door>? {
      let start: IndexOf<Door> = doors.endIndex
      return lookups.trees.addDoors(of: descent.trees.view, forward: forward, through: own, length: length, to: &doors)
        ? doors.extent(from: start) : nil
    }
    guard let forward = addDoors(forward: true), let backward = addDoors(forward: false) else { return nil }
    return Zone(glyphs: glyphs.extent(from: first), forwardDoors: forward, backwardDoors: backward)
  }
}
