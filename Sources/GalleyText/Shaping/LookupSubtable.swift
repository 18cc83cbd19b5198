import CHarfBuzz

/// One subtable of a font's GSUB or GPOS. It is read only to learn whether a rule could apply, never to apply it.
struct LookupSubtable: BitwiseCopyable {
  enum Table {
    case substitutions, positions

    var tag: Tag { self == .substitutions ? Tag(tag: "GSUB") : Tag(tag: "GPOS") }
  }

  enum Kind: BitwiseCopyable {
    /// Taken to apply to every glyph that it covers.
    case unconditional
    case ligatures, context, chainedContext
    /// Pair positioning that moves only the first glyph.
    case kerning
    /// Of a format that OpenType 1.9 does not have, which a later HarfBuzz might apply to any glyph.
    case unknown
  }

  /// What a rule sees at one place.
  enum Neighbour {
    case glyph(Int)
    /// Outside the stretch.
    case nothing
    /// Not known yet, so it may be whatever the rule asks for.
    case anything
  }

  let kind: Kind
  /// Tells it from the other subtables of its table, also where two lookups share one.
  let number: Int
  private let table: FontTable
  private let coverage: FontTable
  /// The lowest and highest glyphs that it covers.
  private let bounds: (first: Int, last: Int)

  /// The subtables of the lookups that HarfBuzz applies for `plan`.
  static func all(in plan: ShapingPlan, table: Table, features: [hb_feature_t]) -> [LookupSubtable] {
    all(plan.lookups(in: table.tag, extra: features), in: table, of: plan.font)
  }

  static func all(_ lookups: [Int], in table: Table, of font: FontInstance) -> [LookupSubtable] {
    let list: FontTable = font.variant.face.tables.table(table.tag).table(at: 8)
    return lookups.filter { $0 < list[0] }.flatMap { index in
      let lookup: FontTable = list.table(at: 2 + 2 * index)
      return (0..<lookup[4]).map {
        LookupSubtable(
          lookup.table(at: 6 + 2 * $0), number: index << 16 | $0, type: lookup[0], flags: lookup[2], in: table)
      }
    }
  }

  private init(_ subtable: FontTable, number: Int, type: Int, flags: Int, in parent: Table) {
    self.number = number
    let isExtension: Bool = type == (parent == .substitutions ? 7 : 9)
    let type: Int = isExtension ? subtable[2] : type
    table = isExtension ? subtable.advanced(by: subtable.uint32(4)) : subtable
    let kind: Kind =
      switch (parent, type) {
      case (.substitutions, 4): .ligatures
      case (.substitutions, 5), (.positions, 7): .context
      case (.substitutions, 6), (.positions, 8): .chainedContext
      // A value for the second glyph makes HarfBuzz skip it as the first of the next pair.
      case (.positions, 2) where table[6] == 0: .kerning
      default: .unconditional
      }
    switch (kind, table[0]) {
    case (.context, 3): coverage = table.table(at: 6)
    case (.chainedContext, 3): coverage = table.table(at: 6 + 2 * table[2])
    default: coverage = table.table(at: 2)
    }
    bounds = coverage.coverageBounds
    let formats: Int = kind == .context || kind == .chainedContext ? 3 : type <= (parent == .positions ? 2 : 1) ? 2 : 1
    // A lookup that skips bases or ligatures reaches past the neighbours that are looked at here.
    self.kind = table[0] > formats || coverage[0] > 2 ? .unknown : flags & 6 == 0 ? kind : .unconditional
  }

  @inline(__always)
  func covers(_ glyph: Int) -> Bool {
    glyph >= bounds.first && glyph <= bounds.last && coverage.coverageIndex(of: glyph) != nil
  }

  /// Where this kerning subtable keeps its value for the pair, and whether that is zero.
  func kerningRecord(_ first: Int, _ second: Int) -> (address: Int, isZero: Bool)? {
    guard let index = coverage.coverageIndex(of: first) else { return nil }
    let size: Int = 2 * table[4].nonzeroBitCount
    let record: FontTable
    if table[0] == 1 {
      let pairs: FontTable = table.table(at: 10 + 2 * index)
      guard index < table[8], let found = pairs.record(second, from: 2, count: pairs[0], stride: 2 + size) else {
        return nil
      }
      record = pairs.advanced(by: 4 + found * (2 + size))
    } else {
      let (row, column): (Int, Int) = (
        table.table(at: 8).glyphClass(of: first), table.table(at: 10).glyphClass(of: second)
      )
      guard row < table[12], column < table[14] else { return nil }
      record = table.advanced(by: 16 + (row * table[14] + column) * size)
    }
    return (Int(bitPattern: record.bytes.baseAddress), stride(from: 0, to: size, by: 2).allSatisfy { record[$0] == 0 })
  }

  /// The other components of each ligature that starts with `glyph`.
  func ligatures(startingWith glyph: Int) -> [[Int]] {
    guard kind == .ligatures, let index = coverage.coverageIndex(of: glyph) else { return [] }
    let set: FontTable = table.table(at: 6 + 2 * index)
    return (0..<set[0]).map { set.table(at: 2 + 2 * $0) }.map { rule in (1..<max(rule[2], 1)).map { rule[2 + 2 * $0] } }
  }

  /// Whether a rule's input could start at `glyph`. `neighbour` gives the glyph at a distance from it.
  ///
  /// A rule that applies no lookup is passed over. It is there to stop later rules, which are looked at anyway.
  func matches(_ glyph: Int, neighbour: (Int) -> Neighbour) -> Bool {
    guard let index = coverage.coverageIndex(of: glyph) else { return false }
    guard kind != .unconditional else { return true }

    /// Tests `count` numbers of `rule` from `offset` against the neighbours from `distance`, `step` apart.
    func all(
      _ rule: FontTable, _ offset: Int, _ count: Int, from distance: Int, step: Int = 1, _ test: (Int, Int) -> Bool
    )
      -> Bool
    {
      (0..<max(count, 0)).allSatisfy { item in
        switch neighbour(distance + item * step) {
        case .glyph(let glyph): test(rule[offset + 2 * item], glyph)
        case .nothing: false
        case .anything: true
        }
      }
    }
    func anyRule(in set: FontTable, _ test: (FontTable) -> Bool) -> Bool {
      (0..<set[0]).contains { test(set.table(at: 2 + 2 * $0)) }
    }
    /// Backtrack, input and lookahead, each after its count. Only format 3 lists the first glyph of the input.
    func chain(_ rule: FontTable, listsFirst: Bool, _ test: (_ part: Int, Int, Int) -> Bool) -> Bool {
      let input: Int = 2 + 2 * rule[0]
      let rest: Int = max(rule[input] - 1, 0)
      let restOffset: Int = input + (listsFirst ? 4 : 2)
      let ahead: Int = restOffset + 2 * rest
      return rule[ahead + 2 + 2 * rule[ahead]] > 0 && all(rule, restOffset, rest, from: 1) { test(1, $0, $1) }
        && all(rule, ahead + 2, rule[ahead], from: rest + 1) { test(2, $0, $1) }
        && all(rule, 2, rule[0], from: -1, step: -1) { test(0, $0, $1) }
    }
    func isCovered(_ offset: Int, _ glyph: Int) -> Bool { table.advanced(by: offset).coverageIndex(of: glyph) != nil }
    /// The rule set for the first glyph's class, in a list whose count is at `offset`.
    func classSet(at offset: Int, classes: FontTable) -> FontTable {
      let own: Int = classes.glyphClass(of: glyph)
      return own < table[offset] ? table.table(at: offset + 2 + 2 * own) : .empty
    }

    switch (kind, table[0]) {
    case (.ligatures, 1):
      return anyRule(in: table.table(at: 6 + 2 * index)) { all($0, 4, $0[2] - 1, from: 1, ==) }
    case (.context, 1):
      return anyRule(in: table.table(at: 6 + 2 * index)) { $0[2] > 0 && all($0, 4, $0[0] - 1, from: 1, ==) }
    case (.context, 2):
      let classes: FontTable = table.table(at: 4)
      return anyRule(in: classSet(at: 6, classes: classes)) {
        $0[2] > 0 && all($0, 4, $0[0] - 1, from: 1) { classes.glyphClass(of: $1) == $0 }
      }
    case (.context, 3):
      return table[4] > 0 && all(table, 8, table[2] - 1, from: 1, isCovered)
    case (.chainedContext, 1):
      return anyRule(in: table.table(at: 6 + 2 * index)) { chain($0, listsFirst: false) { $1 == $2 } }
    case (.chainedContext, 2):
      return anyRule(in: classSet(at: 10, classes: table.table(at: 6))) {
        chain($0, listsFirst: false) { table.table(at: 4 + 2 * $0).glyphClass(of: $2) == $1 }
      }
    case (.chainedContext, 3):
      return chain(table.advanced(by: 2), listsFirst: true) { isCovered($1, $2) }
    default:
      return true
    }
  }
}
