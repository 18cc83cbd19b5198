/// Finds where the lines of a text may break.
struct OpportunityFinder: ~Copyable {
  private let fonts: FontCache
  private let hyphenation: HyphenationLibrary
  private let usesFastPaths: Bool
  /// A table for each set of rules that has been met, of which there are few.
  private var tables: [BreakTable] = []
  private var words, phrases: WordIterator?
  private var found = BufferOf<BreakOpportunity>()
  /// The span that holds the start of the text in hand.
  private var span: SpanIndex = .first

  init(fonts: FontCache, hyphenation: HyphenationLibrary, usesFastPaths: Bool) {
    self.fonts = fonts
    self.hyphenation = hyphenation
    self.usesFastPaths = usesFastPaths
  }

  var breaks: ValuesOf<BreakOpportunity> { found.view }

  mutating func begin() {
    found.removeAll()
    span = .first
  }

  /// Adds the opportunities of a hard line that shows `line` and ends at `end`, and returns their indices.
  mutating func findBreaks(
    in line: Range<Int>, end: Int, of text: DecodedText, styles: ResolvedStyles,
    paragraph: IndexOf<ParagraphStyle>
  ) throws -> Range<IndexOf<BreakOpportunity>> {
    let first: IndexOf<BreakOpportunity> = found.endIndex
    text.spanEnds.move(&span, to: line.lowerBound)
    let firstSpan: SpanIndex = span
    switch styles.paragraphStyles[paragraph].wrap {
    case .never:
      break
    case .characters:
      for position in line.dropFirst() { addBreak(at: position, in: line, of: text) }
    case .words:
      try addWordBreaks(
        in: line, of: text, styles: styles, keepingPhrases: styles.paragraphStyles[paragraph].keepsPhrases)
      guard styles.paragraphStyles[paragraph].hyphenates else { break }
      try addHyphens(in: line, from: firstSpan, of: text, styles: styles)
      found.writer(from: first).sort { $0.position < $1.position }
    }
    found.append(BreakOpportunity(position: end, visibleEnd: line.upperBound, addsHyphen: false))
    return first..<found.endIndex
  }

  /// Adds the opportunities between the words of `line`. Each character follows the rules of its own run's language,
  /// which see the text before it too.
  private mutating func addWordBreaks(
    in line: Range<Int>, of text: DecodedText, styles: ResolvedStyles, keepingPhrases: Bool
  ) throws {
    var start: Int = line.lowerBound
    var context: BreakContext?
    while start < line.upperBound {
      text.spanEnds.move(&span, to: start)
      let own: LineRules = styles.runStyle(of: span).lineRules
      while text.spanEnds[span] < line.upperBound && styles.runStyle(of: span.next).lineRules == own {
        span = span.next
      }
      let rules: LineRules = keepingPhrases ? own.keepingPhrases : own
      let table: BreakTable = table(for: rules)
      let first: IndexOf<BreakOpportunity> = found.endIndex
      var state: BreakTable.State = context.map(table.state) ?? .start
      let end: Int = try addBreaks(
        in: start..<min(text.spanEnds[span], line.upperBound), by: table, from: &state, in: line, of: text)
      if rules.keepsPhrases { try dropBreaksInsidePhrases(from: first, in: start..<end, of: text) }
      if end < line.upperBound { context = table.context(of: state) }
      start = end
    }
  }

  private mutating func table(for rules: LineRules) -> BreakTable {
    for index in tables.indices where tables[index].rules == rules { return tables[index] }
    tables.append(BreakTable(rules, remembers: usesFastPaths))
    return tables[tables.count - 1]
  }

  /// Adds the opportunities in `part` by one table, going on from the state `last`. Returns where it stopped, which is
  /// past `part` if text that needs a dictionary goes on.
  @inline(never)
  private mutating func addBreaks(
    in part: Range<Int>, by table: BreakTable, from last: inout BreakTable.State, in line: Range<Int>,
    of text: DecodedText
  ) throws -> Int {
    let characters: PerUnit<CharacterProperties> = text.characters.view
    var state: BreakTable.State = last
    var position: Int = part.lowerBound
    while position < part.upperBound {
      let kind: BreakKind = characters[position].breakKind
      let step: BreakTable.Step = table.step(from: state, over: kind)
      if step.flags.contains(.breaks)
        || (step.flags.contains(.looksAhead)
          && OpportunityFinder.looksAhead(from: position, in: characters[line], by: table, state: state))
      {
        addBreak(at: position, in: line, of: text)
      }
      state = step.state
      position &+= 1
      if step.flags.contains(.repeats) {
        position = Range(from: position, to: part.upperBound).end { characters[$0].breakKind == kind }
      } else if step.flags.contains(.needsDictionary) {
        position = try addDictionaryBreaks(from: position &- 1, in: line, of: text)
      }
    }
    last = state
    return position
  }

  /// Whether a line may start at `position`, where the characters after it decide.
  @inline(never)
  private static func looksAhead(
    from position: Int, in line: PerUnit<CharacterProperties>, by table: BreakTable, state: BreakTable.State
  ) -> Bool {
    table.context(of: state).allowsBreak(before: line[position].breakKind, by: table.rules) { distance in
      var rest: PerUnit<CharacterProperties> = line[position...]
      for _ in 0..<distance { rest = rest.dropFirst().drop(while: \.breakKind.isAttached) }
      return rest.first?.breakKind ?? BreakKind(.edge)
    }
  }

  /// Adds the breaks between the words of a script without spaces, and returns where that script ends.
  @inline(never)
  private mutating func addDictionaryBreaks(from start: Int, in line: Range<Int>, of text: DecodedText) throws -> Int {
    let end: Int = (start..<line.upperBound).end {
      text.characters[$0].breakKind.isSoutheastAsian || UTF16.isTrailSurrogate(text.utf16[$0])
    }
    let iterator: WordIterator = try words ?? .southeastAsianWords()
    words = iterator
    for boundary in iterator.boundaries(in: text.utf16[start..<end]) {
      addBreak(at: start + Int(boundary), in: line, of: text)
    }
    return end
  }

  /// Of the opportunities from `first` on that touch Han or kana, keeps those where a phrase ends.
  @inline(never)
  private mutating func dropBreaksInsidePhrases(
    from first: IndexOf<BreakOpportunity>, in part: Range<Int>, of text: DecodedText
  ) throws {
    func isJapanese(_ position: Int) -> Bool { Unicode.Scalar(text.characters[position].scalar)?.isHanOrKana == true }
    let iterator: WordIterator = try phrases ?? .japanesePhrases()
    phrases = iterator
    let ends: Set<Int> = Set(iterator.boundaries(in: text.utf16[part]).map { part.lowerBound + Int($0) })
    let kept: [BreakOpportunity] = found.view(from: first).filter {
      $0.position == part.lowerBound || ends.contains($0.position)
        || !(isJapanese($0.position - 1) || isJapanese($0.position))
    }
    found.remove(from: first)
    for opportunity in kept { found.append(opportunity) }
  }

  @inline(never)
  private mutating func addHyphens(
    in line: Range<Int>, from span: SpanIndex, of text: DecodedText, styles: ResolvedStyles
  )
    throws
  {
    try Hyphenator(library: hyphenation, fonts: fonts, text: text, styles: styles).forEachPoint(in: line, from: span) {
      found.append(BreakOpportunity(position: $0, visibleEnd: $0, addsHyphen: true))
    }
  }

  private mutating func addBreak(at position: Int, in line: Range<Int>, of text: DecodedText) {
    // A break before a space would only start the next line with it.
    guard text.flags[position].intersection([.startsCluster, .hangs]) == .startsCluster else { return }
    let addsHyphen: Bool = text.utf16[position &- 1] == .softHyphen
    let visibleEnd: Int = text.flags.view.visibleEnd(
      of: Range(from: line.lowerBound, to: addsHyphen ? position &- 1 : position))
    found.append(BreakOpportunity(position: position, visibleEnd: visibleEnd, addsHyphen: addsHyphen))
  }
}
