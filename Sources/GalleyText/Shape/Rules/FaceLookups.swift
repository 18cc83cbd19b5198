/// What one thread has read of a face's GSUB and GPOS: the subtables of its lookups, and the trees of their rules.
///
/// Reading a large font's rules is slow, so each lookup is read once, when a plan first needs it. What a lookup holds
/// depends on no script, language or weight, so all the tables of the face share this object. Where a lookup
/// cannot be read it gives no subtables at all, rather than some, and the text is left to HarfBuzz.
final class FaceLookups {
  typealias SubtableIndex = IndexOf<LookupSubtable>

  /// One lookup that has been read.
  private struct Entry: BitwiseCopyable {
    var firstSubtable, endSubtable: SubtableIndex
    /// The range of the buffer `nested` that lists the lookups which this lookup's contextual rules apply. It is nil
    /// until they have been read.
    var nested: (start: Int, end: Int)?
  }

  let face: HarfBuzzFace
  private(set) var subtables = BufferOf<LookupSubtable>()
  var trees = RuleTrees()
  private let substitutions, positions: LayoutTable
  private var entries = IntegerTable<Entry>(capacity: 128)
  private var nested = Buffer<Int, UInt16>()
  /// How many more subtables and rules may be read. Only a broken font uses the allowance up.
  private var steps: Int = 1_000_000

  init(of font: FontInstance) {
    face = font.tables
    substitutions = LayoutTable(.substitutions, of: font)
    positions = LayoutTable(.positions, of: font)
  }

  var byteCount: Int { subtables.byteCount + trees.byteCount + entries.byteCount + nested.byteCount }

  /// Returns the subtables of `lookups` in order, or nil if one is of an unknown kind or `steps` has run out.
  func subtables(of lookups: ShapingPlan.Lookups) -> [SubtableIndex]? {
    var found: [SubtableIndex] = []
    found.reserveCapacity(subtables.count + 256)
    for index in lookups.substitutions where !append(index, in: substitutions, to: &found) { return nil }
    for index in lookups.positions where !append(index, in: positions, to: &found) { return nil }
    return found
  }

  /// Returns the subtables of `lookups` and of every lookup that their contextual rules can come to apply, or nil if
  /// one cannot be read.
  func subtables(reachedFrom lookups: ShapingPlan.Lookups) -> [SubtableIndex]? {
    guard let first = reach(from: lookups.substitutions, in: substitutions),
      let second = reach(from: lookups.positions, in: positions)
    else { return nil }
    return subtables(of: ShapingPlan.Lookups(substitutions: first, positions: second))
  }

  /// Returns `subtables` without those of pair kerning, which `KerningRecords` reads.
  func withoutKerning(_ subtables: [SubtableIndex]) -> [SubtableIndex] {
    subtables.filter { self.subtables[$0].kerning == nil }
  }

  /// Whether `predicate` holds for any rule of a contextual subtable. It is also true if `steps` runs out.
  func mayHaveRule(in subtable: SubtableIndex, where predicate: (SequenceRule) -> Bool) -> Bool {
    var isFound: Bool = false
    subtables[subtable].forEachContextualRule(steps: &steps) { isFound = isFound || predicate($0) }
    return isFound || steps <= 0
  }

  /// Returns the subtables of every lookup that the contextual rules of some positioning `lookups` can come to apply,
  /// or nil if one cannot be read.
  func subtables(nestedInPositions lookups: [Int]) -> [SubtableIndex]? {
    let applied: [Int] = lookups.flatMap { nestedLookups(of: $0, in: positions).map(Int.init) }
    return subtables(reachedFrom: ShapingPlan.Lookups(positions: applied))
  }

  private func append(_ lookup: Int, in table: LayoutTable, to found: inout [SubtableIndex]) -> Bool {
    let entry: Entry = entry(of: lookup, in: table)
    for index in entry.firstSubtable..<entry.endSubtable {
      guard subtables[index].kind != .unknown else { return false }
      found.append(index)
    }
    return steps > 0
  }

  /// Returns `lookups` and all that they apply, directly or through one another, or nil if `steps` has run out.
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
      subtables[index].forEachContextualRule(steps: &steps) { rule in
        for lookup in rule.nestedLookups { nested.append(UInt16(truncatingIfNeeded: lookup)) }
      }
    }
    entry.nested = (start, nested.count)
    entries.insert(entry, for: FaceLookups.key(of: lookup, in: table))
    return nested.view(from: start)
  }

  private static func key(of lookup: Int, in table: LayoutTable) -> UInt64 {
    UInt64(lookup) << 1 | (table.kind == .positions ? 1 : 0)
  }
}
