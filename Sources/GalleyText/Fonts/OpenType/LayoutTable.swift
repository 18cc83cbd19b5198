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
    table = font.variant.face.tables.table(kind.tag)
  }

  var majorVersion: Int { table[0] }
  private var lookupList: FontTable { table.table(at: 8) }

  /// The subtables of some lookups, in order.
  func subtables(ofLookups indices: some Sequence<Int>) -> [LookupSubtable] {
    var found: [LookupSubtable] = []
    for index in indices { appendSubtables(ofLookup: index, to: &found) }
    return found
  }

  /// The subtables of some lookups, and of all that their contextual rules can come to apply. Nil for a broken font
  /// that has more rules than any can.
  func subtables(reachedFrom lookups: [Int]) -> [LookupSubtable]? {
    var steps: Int = 1_000_000
    var isReached = [Bool](repeating: false, count: lookupList[0])
    var pending: [Int] = lookups
    var found: [LookupSubtable] = []
    while let index = pending.popLast() {
      guard index < isReached.count, !isReached[index] else { continue }
      isReached[index] = true
      let first: Int = found.count
      appendSubtables(ofLookup: index, to: &found)
      for subtable in found[first...] { subtable.appendNestedLookups(to: &pending, steps: &steps) }
      steps -= found.count - first
      guard steps > 0 else { return nil }
    }
    return found
  }

  private func appendSubtables(ofLookup index: Int, to found: inout [LookupSubtable]) {
    let lookup = Lookup(table: lookupList.table(index, countedAt: 0))
    for place in 0..<lookup.subTableCount { found.append(LookupSubtable(lookup.subtable(place), of: lookup, in: kind)) }
  }
}

/// A Lookup table.
struct Lookup {
  private static var ignoreBaseGlyphs: Int { 0x2 }
  private static var ignoreLigatures: Int { 0x4 }

  let table: FontTable

  var lookupType: Int { table[0] }
  private var lookupFlag: Int { table[2] }
  var subTableCount: Int { table[4] }

  /// Whether it passes over glyphs that are not marks, and so can reach any distance.
  var skipsLetters: Bool { lookupFlag & (Lookup.ignoreBaseGlyphs | Lookup.ignoreLigatures) != 0 }

  func subtable(_ index: Int) -> FontTable { table.table(index, countedAt: 4) }
}
