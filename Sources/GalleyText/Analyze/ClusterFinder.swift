/// Finds where grapheme clusters start (Unicode Standard Annex 29).
struct ClusterFinder: ~Copyable {
  private var iterator: BreakIterator?

  /// Without `byRules`, each character that affects clusters must be a mark that only extends the one before it.
  mutating func findClusters(in range: Range<Int>, of text: DecodedText, byRules: Bool) throws {
    let flags: BufferWriter<Int, UnitFlags> = text.flags
    for position in range.dropFirst() where byRules || text.characters[position].has(.affectsClusters) {
      flags[position].remove(.startsCluster)
    }
    if byRules {
      if iterator == nil { iterator = try .graphemes() }
      for position in iterator?.boundaries(in: text.utf16[range]) ?? BufferView() {
        flags[range.lowerBound &+ Int(position)].formUnion(.startsCluster)
      }
      for position in range.dropFirst() where ClusterFinder.continuesConjunct(position, in: text) {
        flags[position].remove(.startsCluster)
      }
    }
    // A space that carries a mark is visible.
    for position in range where !flags[position &+ 1].contains(.startsCluster) { flags[position].remove(.hangs) }
  }

  /// ICU 72 keeps the conjuncts of six scripts whole, and not those of Khmer, Burmese or Sinhala.
  @inline(__always)
  private static func continuesConjunct(_ position: Int, in text: DecodedText) -> Bool {
    guard text.characters[position].has(.host) else { return false }
    return text.characters[position &- 1].has(.stacksNext)
      || (text.utf16[position &- 1] == .zeroWidthJoiner && position > 1 && text.utf16[position &- 2] == .sinhalaVirama)
  }
}
