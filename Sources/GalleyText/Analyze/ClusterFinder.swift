/// Finds where grapheme clusters start (Unicode Standard Annex 29).
///
/// Most clusters are one character and the marks that extend it. ICU is asked about the rest, a knot at a time: some
/// such clusters that each hold a character with rules of its own, and the character after them.
struct ClusterFinder: ~Copyable {
  private static var longestKeptKnot: Int { 8 }
  private static var mostKeptKnots: Int { 4_096 }

  private var iterator: BreakIterator?
  private var numbers = SequenceNumbers()
  /// For each knot, a bit for each unit that starts a cluster.
  private var knots = IntegerTable<UInt8>()

  /// With `byRules`, ICU has all of the range.
  @inline(never)
  mutating func findClusters(in range: Range<Int>, of text: DecodedText, byRules: Bool) throws {
    let characters: PerUnit<CharacterProperties> = text.characters.view
    var position: Int = byRules ? range.upperBound : range.lowerBound
    if byRules { try askICU(about: range, of: text) }
    var start: Int = range.lowerBound
    while position < range.upperBound {
      if !characters[position].has(.affectsClusters) {
        start = position
      } else if position > range.lowerBound {
        ClusterFinder.join(position, in: text)
      }
      guard characters[position].has(.needsClusterRules) else {
        position &+= 1
        continue
      }
      while position < range.upperBound && characters[position].has([.affectsClusters, .needsClusterRules]) {
        position &+= 1
      }
      try untie(start..<min(position + 1, range.upperBound), of: text)
    }
  }

  private mutating func untie(_ knot: Range<Int>, of text: DecodedText) throws {
    guard knot.count <= ClusterFinder.longestKeptKnot, knots.count < ClusterFinder.mostKeptKnots else {
      return try askICU(about: knot, of: text)
    }
    var number: SequenceNumbers.Number = .empty
    for unit in text.utf16[knot] { numbers.extend(&number, by: UInt32(unit)) }
    guard let starts = knots[number.key] else {
      try askICU(about: knot, of: text)
      let starts: UInt8 = knot.reversed().reduce(0) { $0 << 1 | (text.flags[$1].contains(.startsCluster) ? 1 : 0) }
      return knots.insert(starts, for: number.key)
    }
    for position in knot.dropFirst() {
      ClusterFinder.set(position, startsCluster: starts >> (position - knot.lowerBound) & 1 == 1, in: text)
    }
  }

  @inline(never)
  private mutating func askICU(about range: Range<Int>, of text: DecodedText) throws {
    if iterator == nil { iterator = try .graphemes() }
    var rest: BufferView<Int, Int32> = iterator?.boundaries(in: text.utf16[range]) ?? BufferView()
    for position in range.dropFirst() {
      let isBoundary: Bool = rest.first.map(Int.init) == position - range.lowerBound
      if isBoundary { rest.removeFirst() }
      ClusterFinder.set(
        position, startsCluster: isBoundary && !ClusterFinder.continuesConjunct(position, in: text), in: text)
    }
  }

  /// It undoes `join`, which comes first for a character that turns out to start a cluster.
  private static func set(_ position: Int, startsCluster: Bool, in text: DecodedText) {
    guard startsCluster else { return join(position, in: text) }
    text.flags[position].formUnion(.startsCluster)
    text.flags[position - 1].formUnion(text.characters[position - 1].unitFlags.intersection(.hangs))
  }

  /// A space that carries a mark is visible.
  @inline(__always)
  private static func join(_ position: Int, in text: DecodedText) {
    text.flags[position].subtract(.startsCluster)
    text.flags[position &- 1].subtract(.hangs)
  }

  /// ICU 72 keeps the conjuncts of six scripts whole, and not those of Khmer, Burmese or Sinhala.
  private static func continuesConjunct(_ position: Int, in text: DecodedText) -> Bool {
    guard text.characters[position].has(.host) else { return false }
    return text.characters[position - 1].has(.stacksNext)
      || (text.utf16[position - 1] == .zeroWidthJoiner && position > 1 && text.utf16[position - 2] == .sinhalaVirama)
  }
}
