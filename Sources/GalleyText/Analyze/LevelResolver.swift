import CHarfBuzz

/// Gives each character its bidi level (Unicode Standard Annex 9).
///
/// The text has no control characters for its isolates, so ICU gets a copy of each paragraph with U+2068 and U+2069
/// around them. Where right-to-left or Latin words stand in a row, the copy has only their last letter, since the
/// others would all get the same level.
struct LevelResolver: ~Copyable {
  /// A place where an isolate starts or ends, with the number that are open after it.
  struct Edge: BitwiseCopyable {
    var position: Int
    var opens: Bool
    var depth: Int = 0

    func isBefore(_ other: Edge) -> Bool { (position, opens ? 1 : 0) < (other.position, other.opens ? 1 : 0) }
  }

  /// A part of the paragraph, with where it is in the copy.
  struct Part: BitwiseCopyable {
    var position: Int
    /// How many units before it are left out of the copy, and take the level of its first.
    var leftOut: Int
    var start, end: Int
  }

  struct Outcome {
    var paragraph: UInt8 = 0
    /// Whether all its characters are known to have one level.
    var isUniform: Bool = true
  }

  /// The bidi algorithm pairs no bracket deeper than this (rule BD16). ICU pairs them all, in quadratic time.
  private static var mostOpenBrackets: Int { 63 }

  private let usesFastPaths: Bool
  private var algorithm: BidiAlgorithm?
  private var edges = BufferOf<Edge>()
  /// The places of the values that a template put in.
  private var values: [Range<Int>] = []
  private var copy = UnitBuffer<UInt16>()
  private var parts = BufferOf<Part>()
  private var foundGaps = BufferOf<IsolateGap>()

  init(usesFastPaths: Bool) { self.usesFastPaths = usesFastPaths }

  var gaps: ValuesOf<IsolateGap> { foundGaps.view }

  /// Starts a text, and finds the places of its `isolates` and its inserted `values`, which are UTF-8 ranges.
  mutating func begin(isolates: [Range<Int>], values: [Range<Int>], in text: DecodedText) {
    edges.removeAll()
    foundGaps.removeAll()
    if !self.values.isEmpty { self.values.removeAll(keepingCapacity: true) }
    guard !isolates.isEmpty || !values.isEmpty else { return }
    let offsets: PerUnit<Int32> = text.byteOffsets
    func position(_ byte: Int) -> Int { (0..<offsets.lastIndex).partitionPoint { offsets[$0] >= byte } }
    for range in values { self.values.append(position(range.lowerBound)..<position(range.upperBound)) }
    for index in isolates.indices {
      edges.append(Edge(position: position(isolates[index].lowerBound), opens: true))
      edges.append(Edge(position: position(isolates[index].upperBound), opens: false))
    }
    edges.writer.sort { $0.isBefore($1) }
    var depth: Int = 0
    for index in edges.view.indices {
      depth += edges[index].opens ? 1 : -1
      edges[index].depth = depth
    }
  }

  /// Sets the levels of a paragraph that has characters of the kinds `seen`.
  mutating func resolve(
    _ range: Range<Int>, of text: DecodedText, direction: Direction, seen: CharacterProperties.Flags,
    table: CharacterTable
  ) throws -> Outcome {
    guard !range.isEmpty else { return Outcome(paragraph: direction == .rightToLeft ? 1 : 0) }
    let all: ValuesOf<Edge> = edges.view
    let first: IndexOf<Edge> = all.indices.partitionPoint { all[$0].position > range.lowerBound }
    let inside: ValuesOf<Edge> = all[first...].prefix { $0.position < range.upperBound }
    let opened: Int = first == .first ? 0 : min(all[first.previous].depth, Limits.nesting)
    let ownValues: [Range<Int>] = values.isEmpty ? [] : values(in: range)
    if opened == 0 && inside.isEmpty && ownValues.isEmpty && direction != .leftToRight && seen.contains(.rightToLeft)
      && !seen.contains(.leavesRightToLeft)
    {
      for position in range { text.characters[position].level = 1 }
      return Outcome(paragraph: 1)
    }
    makeCopy(of: range, in: text, opened: opened, edges: inside, shortens: usesFastPaths)
    hideWhatMisleads(seen: seen, table: table)

    let algorithm: BidiAlgorithm = self.algorithm ?? BidiAlgorithm()
    self.algorithm = algorithm
    var (levels, level): (PerUnit<UInt8>, UInt8) = try algorithm.levels(of: copy.view, direction: direction)
    if direction == .automatic && level == 0 && opened > 0 && inside.allSatisfy({ $0.depth > 0 }) {
      // A paragraph that is one isolate has no strong character outside it, and takes the isolate's direction.
      level = (parts.view.compactMap { levels[$0.start..<$0.end].min() }.min() ?? 0) & 1
    }
    if !ownValues.isEmpty {
      // How the inserted values are kept in order depends on the paragraph's direction. So ICU runs a second time, with
      // the direction that it found the first time.
      let order = ValueOrder(of: ownValues, in: range, of: text, isRightToLeft: level == 1)
      if !order.isolated.isEmpty || !order.leftToRight.isEmpty {
        makeCopy(of: range, in: text, opened: opened, edges: inside, keeping: order)
        hideWhatMisleads(seen: seen, table: table)
        levels = try algorithm.levels(of: copy.view, direction: level == 1 ? .rightToLeft : .leftToRight).units
      }
    }
    // If all the levels are even, nothing is reordered. They are then left at 0, so that they do not split stretches
    // which the fast path without bidi keeps whole.
    guard level == 1 || parts.view.contains(where: { levels[$0.start..<$0.end].contains(where: \.isRightToLeft) })
    else {
      return Outcome(paragraph: level)
    }
    var previousEnd: Int?
    for part in parts.view {
      let first: UInt8 = levels[part.start]
      for position in part.position &- part.leftOut..<part.position { text.characters[position].level = first }
      for index in part.start..<part.end { text.characters[part.position &+ index &- part.start].level = levels[index] }
      if let gap = previousEnd, let lowest = levels[gap..<part.start].min(),
        lowest < min(levels[gap - 1], levels[part.start])
      {
        foundGaps.append(IsolateGap(position: part.position - part.leftOut, level: lowest))
      }
      previousEnd = part.end
    }
    return Outcome(paragraph: level, isUniform: false)
  }

  /// The parts of the inserted values that lie in a paragraph.
  private func values(in paragraph: Range<Int>) -> [Range<Int>] {
    let first: Int = values.indices.partitionPoint { values[$0].upperBound > paragraph.lowerBound }
    return values[first...].prefix { $0.lowerBound < paragraph.upperBound }.map { $0.clamped(to: paragraph) }
  }

  /// Makes ICU's copy of a paragraph. With `shortens`, it has only the last letter of consecutive words.
  private mutating func makeCopy(
    of range: Range<Int>, in text: DecodedText, opened: Int, edges: some Sequence<Edge>, shortens: Bool
  ) {
    copy.removeAll()
    parts.removeAll()
    copy.append(.firstStrongIsolate, count: opened)
    var start: Int = range.lowerBound
    for edge in edges {
      addParts(start..<edge.position, of: text, shortens: shortens)
      copy.append(edge.opens ? .firstStrongIsolate : .popIsolate)
      start = edge.position
    }
    addParts(start..<range.upperBound, of: text, shortens: shortens)
  }

  /// Makes ICU's copy of a paragraph, in which each inserted value is isolated, or replaced by Latin letters, as
  /// `order` says.
  private mutating func makeCopy(
    of range: Range<Int>, in text: DecodedText, opened: Int, edges: ValuesOf<Edge>, keeping order: ValueOrder
  ) {
    let added: [Edge] = order.isolated.flatMap {
      [Edge(position: $0.lowerBound, opens: true), Edge(position: $0.upperBound, opens: false)]
    }
    makeCopy(of: range, in: text, opened: opened, edges: (added + edges).sorted { $0.isBefore($1) }, shortens: false)
    var part: IndexOf<Part> = .first
    for position in order.leftToRight.joined() where !text.characters[position].has([.breakingSpace, .control]) {
      while position >= parts[part].position + parts[part].end - parts[part].start { part = part.next }
      copy[parts[part].start + position - parts[part].position] = UInt16(UInt8(ascii: "a"))
    }
  }

  private mutating func addParts(_ range: Range<Int>, of text: DecodedText, shortens: Bool) {
    let characters: PerUnit<CharacterProperties> = text.characters.view
    let special: CharacterProperties.Flags = [.opensBracket, .closesBracket, .needsFontRules]
    func startsPhrase(_ position: Int) -> Bool {
      shortens && characters[position].has([.rightToLeft, .latin]) && !characters[position].has(special)
    }
    /// The last letter of the phrase that starts at `first`.
    func lastLetter(from first: Int) -> Int {
      let isLatin: Bool = characters[first].has(.latin)
      let rest = Range(from: first, to: range.upperBound)
      var end: Int =
        isLatin
        ? rest.end {
          !characters[$0].has(characters[$0].has(.latin) ? special : [special, .leavesRightToLeft, .rightToLeft])
        }
        : rest.end { !characters[$0].has([special, .leavesRightToLeft]) }
      while !characters[end &- 1].has([.latin, .rightToLeft]) { end &-= 1 }
      return end &- 1
    }
    var start: Int = range.lowerBound
    while start < range.upperBound {
      let kept: Int = startsPhrase(start) ? lastLetter(from: start) : start
      var end: Int = kept &+ 1
      while end < range.upperBound && !startsPhrase(end) { end &+= 1 }
      parts.append(Part(position: kept, leftOut: kept - start, start: copy.count, end: copy.count + end - kept))
      for unit in text.utf16[kept..<end] { copy.append(unit) }
      start = end
    }
  }

  /// Replaces, in the copy, the characters that ICU would take wrongly or slowly.
  private mutating func hideWhatMisleads(seen: CharacterProperties.Flags, table: CharacterTable) {
    if seen.contains(.control) { hideSeparators() }
    if seen.contains(.prefersEmoji) { hideNewEmoji(table: table) }
    if seen.contains(.opensBracket) && copy.count > LevelResolver.mostOpenBrackets { hideDeepBrackets(table: table) }
  }

  /// Replaces, in the copy, the controls that end a paragraph to ICU and not to Galley.
  private mutating func hideSeparators() {
    let informationSeparators: ClosedRange<UInt16> = 0x1C...0x1E
    for index in 0..<copy.count {
      if informationSeparators.contains(copy[index]) { copy[index] = .zeroWidthSpace }
      if copy[index] == .nextLine { copy[index] = .lineSeparator }
    }
  }

  /// Replaces the emoji in the copy with an old one, since one that ICU does not know yet would count as a Latin
  /// letter.
  private mutating func hideNewEmoji(table: CharacterTable) {
    let emojiLeads: ClosedRange<UInt16> = 0xD83D...0xD83F
    let old: Unicode.Scalar = "😀"
    for index in 0..<copy.count where emojiLeads.contains(copy[index]) {
      let scalar: UInt32 = 0x10000 + UInt32(copy[index] & 0x3FF) << 10 + UInt32(copy[index + 1] & 0x3FF)
      guard table.properties(of: scalar).has(.prefersEmoji) else { continue }
      copy[index] = UTF16.leadSurrogate(old)
      copy[index + 1] = UTF16.trailSurrogate(old)
    }
  }

  /// Turns the brackets that are too deep into another neutral character.
  private mutating func hideDeepBrackets(table: CharacterTable) {
    let known: ScalarTable<CharacterProperties>.Reader = table.known
    guard copy.view.count(where: { known[$0].has(.opensBracket) }) > LevelResolver.mostOpenBrackets else { return }
    var closers: [UInt32] = []
    for index in 0..<copy.count {
      let character: CharacterProperties = known[copy[index]]
      if character.has(.closesBracket), let pair = closers.lastIndex(of: character.scalar) {
        closers.removeSubrange(pair...)
      } else if character.has(.opensBracket) && closers.count < LevelResolver.mostOpenBrackets {
        closers.append(hb_unicode_mirroring(hb_unicode_funcs_get_default(), character.scalar))
      } else if character.has(.opensBracket) {
        copy[index] = UInt16(UInt8(ascii: "!"))
      }
    }
  }
}
