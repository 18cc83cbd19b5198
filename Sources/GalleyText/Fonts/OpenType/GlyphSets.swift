/// The index of a glyph in its font.
@usableFromInline typealias GlyphID = UInt16

/// A Coverage table: the glyphs that a subtable applies to, each with an index.
struct Coverage: BitwiseCopyable {
  private let table: FontTable

  init(_ table: FontTable) { self.table = table }

  var format: Int { table[0] }
  private var glyphCount: Int { table[2] }
  private var ranges: GlyphRanges { GlyphRanges(table: table) }

  /// Bounds outside which `index(of:)` finds no glyph, even in a table that is out of order.
  var bounds: GlyphBounds {
    var bounds = GlyphBounds()
    // A search that always turns one way probes the entries that any glyph beyond that end would be compared with. A
    // glyph outside all of those is never found.
    for direction in stride(from: -1, through: 1, by: 2) {
      _ = FontTable.search(glyphCount) { index in
        bounds.include(format == 1 ? table[4 + 2 * index] : ranges.startGlyphID(index))
        if format != 1 { bounds.include(ranges.endGlyphID(index)) }
        return direction
      }
    }
    return bounds
  }

  /// Gives the first and last glyph of some ranges, which together hold all that it covers.
  func forEachRange(_ body: (Int, Int) -> Void) {
    let mostRanges: Int = 2_048
    guard glyphCount <= mostRanges else { return body(Int(GlyphID.min), Int(GlyphID.max)) }
    for index in 0..<glyphCount {
      if format == 1 {
        body(table[4 + 2 * index], table[4 + 2 * index])
      } else {
        body(ranges.startGlyphID(index), ranges.endGlyphID(index))
      }
    }
  }

  func index(of glyph: GlyphID) -> Int? {
    switch format {
    case 1: table.record(Int(glyph), from: 4, count: glyphCount, stride: 2)
    case 2: ranges.index(of: glyph).map { ranges.value($0) + Int(glyph) - ranges.startGlyphID($0) }
    default: nil
    }
  }
}

/// A Class Definition table.
struct ClassDefinition: BitwiseCopyable {
  let table: FontTable

  init(_ table: FontTable) { self.table = table }

  private var format: Int { table[0] }
  private var startGlyphID: Int { table[2] }
  private var classValues: FontArray { table.array(countedAt: 4) }

  func glyphClass(of glyph: GlyphID) -> Int {
    switch format {
    case 1:
      let index: Int = Int(glyph) - startGlyphID
      return classValues.indices.contains(index) ? classValues[index] : 0
    case 2:
      let ranges = GlyphRanges(table: table)
      return ranges.index(of: glyph).map(ranges.value) ?? 0
    default:
      return 0
    }
  }
}

/// The range records of a Coverage or a Class Definition table of format 2.
private struct GlyphRanges {
  let table: FontTable

  var rangeCount: Int { table[2] }

  func startGlyphID(_ index: Int) -> Int { table[4 &+ 6 &* index] }
  func endGlyphID(_ index: Int) -> Int { table[6 &+ 6 &* index] }
  /// `startCoverageIndex` or `class`.
  func value(_ index: Int) -> Int { table[8 &+ 6 &* index] }

  func index(of glyph: GlyphID) -> Int? { table.range(with: Int(glyph), from: 4, count: rangeCount) }
}

/// The glyphs that a rule takes at one place.
enum GlyphSet: BitwiseCopyable {
  case one(GlyphID)
  case ofClass(ClassDefinition, Int)
  /// The glyphs of a Coverage table.
  case covered(FontTable)
  case all

  func contains(_ glyph: GlyphID) -> Bool {
    switch self {
    case .one(let own): own == glyph
    case .ofClass(let classes, let own): classes.glyphClass(of: glyph) == own
    case .covered(let table): Coverage(table).index(of: glyph) != nil
    case .all: true
    }
  }

  /// Whether both are written in the same bytes, and so are equal.
  func isSame(as other: GlyphSet) -> Bool {
    switch (self, other) {
    case (.one(let a), .one(let b)): a == b
    case (.ofClass(let a, let own), .ofClass(let b, let theirs)): a.table.isSame(as: b.table) && own == theirs
    case (.covered(let a), .covered(let b)): a.isSame(as: b)
    case (.all, .all): true
    default: false
    }
  }
}

/// Tries one glyph against many sets, and looks its class up once for consecutive sets that share their classes.
struct GlyphTester {
  private let glyph: GlyphID
  private var classes: FontTable = .empty
  private var ownClass: Int = 0

  init(_ glyph: GlyphID) { self.glyph = glyph }

  mutating func isIn(_ set: GlyphSet) -> Bool {
    guard case .ofClass(let definition, let wanted) = set else { return set.contains(glyph) }
    if !definition.table.isSame(as: classes) {
      classes = definition.table
      ownClass = definition.glyphClass(of: glyph)
    }
    return ownClass == wanted
  }
}

/// The lowest and highest of some glyphs, by which most others are ruled out at once.
struct GlyphBounds: Equatable, BitwiseCopyable {
  private(set) var lowest: GlyphID = .max
  private(set) var highest: GlyphID = .min

  mutating func include(_ glyph: Int) {
    lowest = min(lowest, GlyphID(truncatingIfNeeded: glyph))
    highest = max(highest, GlyphID(truncatingIfNeeded: glyph))
  }

  func contains(_ glyph: GlyphID) -> Bool { glyph >= lowest && glyph <= highest }
}
