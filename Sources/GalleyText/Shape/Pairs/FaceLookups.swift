/// What one thread has read of a face's GSUB and GPOS. Every script, language and weight of the face shares it.
final class FaceLookups {
  typealias SubtableIndex = IndexOf<LookupSubtable>

  /// One lookup that has been read.
  private struct Entry: BitwiseCopyable {
    var firstSubtable, endSubtable: SubtableIndex
    /// Where `nested` has the lookups that its contextual rules apply, once they have been read.
    var nested: (start: Int, end: Int)?
  }

  let face: HarfBuzzFace
  private(set) var subtables = BufferOf<LookupSubtable>()
  var trees = RuleTrees()
  private let substitutions, positions: LayoutTable
  private var entries = IntegerTable<Entry>(capacity: 128)
  private var nested = Buffer<Int, UInt16>()
  /// What reading may still cost. Only a broken font uses it up.
  private var steps: Int = 1_000_000

  init(of font: FontInstance) {
    face = font.tables
    substitutions = LayoutTable(.substitutions, of: font)
    positions = LayoutTable(.positions, of: font)
  }

  var byteCount: Int { subtables.byteCount + trees.byteCount + entries.byteCount + nested.byteCount }

  /// The subtables of some lookups, in order. Nil where one cannot be read.
  func subtables(of lookups: ShapingPlan.Lookups) -> [SubtableIndex]? {
    var found: [SubtableIndex] = []
    found.reserveCapacity(subtables.count + 256)
    for index in lookups.substitutions where !append(index, in: substitutions, to: &found) { return nil }
    for index in lookups.positions where !append(index, in: positions, to: &found) { return nil }
    return found
  }

  /// The same, with all that their contextual rules can come to apply.
  func subtables(reachedFrom lookups: ShapingPlan.Lookups) -> [SubtableIndex]? {
    guard let first = reach(from: lookups.substitutions, in: substitutions),
      let second = reach(from: lookups.positions, in: positions)
    else { return nil }
    return subtables(of: ShapingPlan.Lookups(substitutions: first, positions: second))
  }

  private func append(_ lookup: Int, in table: LayoutTable, to found: inout [SubtableIndex]) -> Bool {
    let entry: Entry = entry(of: lookup, in: table)
    for index in entry.firstSubtable..<entry.endSubtable {
      guard subtables[index].kind != .unknown else { return false }
      found.append(index)
    }
    return steps > 0
  }

  private func reach(from lookups: [Int], in table: LayoutTable) -> [Int]? {
    var isReached = [Bool](repeating: false, count: table.lookupCount)
    var reached: [Int] = []
    reached.reserveCapacity(table.lookupCount)
    func add(_ lookup: Int) {
      guard lookup < isReached.count, !isReached[lookup] else { return }
      isReached[lookup] = true
      reached.append(lookup)
    }
    lookups.forEach(add)
    var next: Int = 0
    while next < reached.count {
      for lookup in nestedLookups(of: reached[next], in: table) { add(Int(lookup)) }
      guard steps > 0 else { return nil }
      next += 1
    }
    return reached
  }

  private func entry(of lookup: Int, in table: LayoutTable) -> Entry {
    if let known = entries[FaceLookups.key(of: lookup, in: table)] { return known }
    let first: SubtableIndex = subtables.endIndex
    if steps > 0 { table.forEachSubtable(ofLookup: lookup) { subtables.append($0) } }
    steps -= first.distance(to: subtables.endIndex)
    let entry = Entry(firstSubtable: first, endSubtable: subtables.endIndex)
    entries.insert(entry, for: FaceLookups.key(of: lookup, in: table))
    return entry
  }

  private func nestedLookups(of lookup: Int, in table: LayoutTable) -> BufferView<Int, UInt16> {
    var entry: Entry = entry(of: lookup, in: table)
    if let (start, end) = entry.nested { return nested.view[start..<end] }
    let start: Int = nested.count
    for index in entry.firstSubtable..<entry.endSubtable {
      subtables[index].forEachNestedLookup(steps: &steps) { nested.append(UInt16(truncatingIfNeeded: $0)) }
    }
    entry.nested = (start, nested.count)
    entries.insert(entry, for: FaceLookups.key(of: lookup, in: table))
    return nested.view(from: start)
  }

  private static func key(of lookup: Int, in table: LayoutTable) -> UInt64 {
    UInt64(lookup) << 1 | (table.kind == .positions ? 1 : 0)
  }
}
