/// A font's GSUB or GPOS.
struct LayoutTable {
  enum Kind: CaseIterable, BitwiseCopyable {
    case substitutions, positions

    var tag: Tag { self == .substitutions ? Tag(tag: "GSUB") : Tag(tag: "GPOS") }
  }

  let kind: Kind
  private let table: FontTable

  init(_ kind: Kind, of font: FontInstance) {
    self.kind = kind
    table = kind == .substitutions ? font.tables.substitutions : font.tables.positions
  }

  var majorVersion: Int { table[0] }
  var lookupCount: Int { lookupList[0] }
  private var lookupList: FontTable { table.table(at: 8) }

  /// False where none of its scripts has a language system with this tag.
  func mayHaveLanguageSystem(_ tag: Tag) -> Bool {
    let mostRecords: Int = 1_024
    let recordSize: Int = 6
    let scriptList: FontTable = table.table(at: 4)
    let scriptCount: Int = scriptList[0]
    // A later version has wider offsets.
    return majorVersion > 1 || scriptCount > mostRecords
      || (0..<scriptCount).contains { index in
        let script: FontTable = scriptList.table(at: 2 + recordSize * index + 4)
        let langSysCount: Int = script[2]
        return langSysCount > mostRecords || (0..<langSysCount).contains { script.uint32(4 + recordSize * $0) == tag }
      }
  }

  /// Whether any script or language has a feature with this tag.
  func hasFeature(_ tag: Tag) -> Bool {
    let recordSize: Int = 6
    let featureList: FontTable = table.table(at: 6)
    let featureCount: Int = featureList[0]
    return (0..<featureCount).contains { featureList.uint32(2 + recordSize * $0) == tag }
  }

  /// Gives the subtables of a lookup, in order.
  func forEachSubtable(ofLookup index: Int, _ body: (LookupSubtable) -> Void) {
    let lookup = Lookup(table: lookupList.table(index, countedAt: 0))
    for place in 0..<lookup.subTableCount { body(LookupSubtable(lookup.subtable(place), of: lookup, in: kind)) }
  }
}

/// A Lookup table.
struct Lookup {
  private static var ignoreBaseGlyphs: Int { 0x2 }
  private static var ignoreLigatures: Int { 0x4 }
  /// The flags ignoreMarks and useMarkFilteringSet, and the mark attachment class filter.
  private static var markFilters: Int { 0x8 | 0x10 | 0xFF00 }

  let table: FontTable

  var lookupType: Int { table[0] }
  private var lookupFlag: Int { table[2] }
  var subTableCount: Int { table[4] }

  /// Whether it passes over glyphs that are not marks, and so can reach any distance.
  var skipsLetters: Bool { lookupFlag & (Lookup.ignoreBaseGlyphs | Lookup.ignoreLigatures) != 0 }
  /// Whether it passes over some marks, or all of them.
  var skipsMarks: Bool { lookupFlag & Lookup.markFilters != 0 }

  func subtable(_ index: Int) -> FontTable { table.table(index, countedAt: 4) }
}
