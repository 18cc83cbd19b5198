/// Finds where the lines of a text may break.
struct OpportunityFinder: ~Copyable {
  private let hyphenation: HyphenationLibrary
  private let usesFastPaths: Bool
  private let plain = PlainBreaks()
  private var iterators: [LineIterator] = []
  private var found = RowBuffer<BreakOpportunity>()
  /// The span that holds the start of the text in hand.
  private var span: SpanIndex = .first

  init(hyphenation: HyphenationLibrary, usesFastPaths: Bool) {
    self.hyphenation = hyphenation
    self.usesFastPaths = usesFastPaths
  }

  var breaks: Rows<BreakOpportunity> { found.view }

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
      if styles.paragraphStyles[paragraph].keepsPhrases {
        try askICU(about: line, in: line, of: text, styles: styles, keepingPhrases: true)
      } else if usesFastPaths, let table = plainTable(for: line, of: text, styles: styles) {
        try findPlainBreaks(in: line, by: table, of: text, styles: styles)
      } else {
        try askICU(about: line, in: line, of: text, styles: styles)
      }
      guard styles.paragraphStyles[paragraph].hyphenates else { break }
      try addHyphens(in: line, from: firstSpan, of: text, styles: styles)
      found.writer(from: first).sort { $0.position < $1.position }
    }
    found.append(BreakOpportunity(position: end, visibleEnd: line.upperBound, addsHyphen: false))
    return first..<found.endIndex
  }

  @inline(never)
  private mutating func addHyphens(
    in line: Range<Int>, from span: SpanIndex, of text: DecodedText, styles: ResolvedStyles
  )
    throws
  {
    try Hyphenator(library: hyphenation, text: text, styles: styles).forEachPoint(in: line, from: span) {
      found.append(BreakOpportunity(position: $0, visibleEnd: $0, addsHyphen: true))
    }
  }

  /// Nil where a language of the line keeps phrases whole.
  private func plainTable(for line: Range<Int>, of text: DecodedText, styles: ResolvedStyles) -> PlainBreaks.Table? {
    var span: SpanIndex = span
    var isStrict: Bool = true
    while !styles.runStyle(of: span).lineRules.keepsPhrases {
      isStrict = isStrict && styles.runStyle(of: span).lineRules.isStrict
      guard text.spanEnds[span] < line.upperBound else { return plain.table(isStrict: isStrict) }
      span = span.next
    }
    return nil
  }

  @inline(never)
  private mutating func findPlainBreaks(
    in line: Range<Int>, by steps: PlainBreaks.Table, of text: DecodedText, styles: ResolvedStyles
  )
    throws
  {
    var position: Int = line.lowerBound
    var state: PlainBreaks.State = .space
    while true {
      let lastBreak: Int = addPlainBreaks(in: line, by: steps, from: &position, state: &state, of: text)
      guard position < line.upperBound else { return }
      while let step = steps.skip(from: &position, in: text.characters.view[line], state: &state) {
        state = step.state
        position += 1
        if step.verdict == .break { break }
      }
      // ICU sees one character past the next certain break, as a rule may look ahead.
      try askICU(about: lastBreak..<position, in: line, of: text, styles: styles)
      guard position < line.upperBound else { return }
    }
  }

  /// Goes on until ICU is needed, and returns the last certain break. `position` starts after one, or at the line's start.
  @inline(never)
  private mutating func addPlainBreaks(
    in line: Range<Int>, by steps: PlainBreaks.Table, from cursor: inout Int, state last: inout PlainBreaks.State,
    of text: DecodedText
  ) -> Int {
    let characters: PerUnit<CharacterProperties> = text.characters.view[line]
    var position: Int = cursor
    var state: PlainBreaks.State = last
    var lastBreak: Int = max(position &- 1, line.lowerBound)
    while let step = steps.skip(from: &position, in: characters, state: &state), step.verdict == .break {
      if position > line.lowerBound && (state == .space || !BreakTailoring.isInsideKoreanWord(position, in: text)) {
        addBreak(at: position, in: line, of: text)
      }
      lastBreak = position
      state = step.state
      position &+= 1
      if state == .word || state == .ideograph {
        (position, lastBreak) =
          state == .word
          ? addSpacedWords(in: characters, after: lastBreak) : addIdeographs(in: characters, after: lastBreak)
      }
    }
    cursor = position
    last = state
    return lastBreak
  }

  /// What the table would do after the first letter of a word, for as long as there are only words and single spaces.
  @inline(never)
  private mutating func addSpacedWords(in line: PerUnit<CharacterProperties>, after start: Int)
    -> (position: Int, lastBreak: Int)
  {
    var lastBreak: Int = start
    var position: Int = start &+ 1
    while true {
      if position < line.lastIndex {
        position = Range(from: position, to: line.lastIndex).end { line[$0].breakRole.continuesWord }
      }
      guard position < line.lastIndex, line[position].breakRole == .space, line[position &+ 1].breakRole == .letter
      else {
        return (position, lastBreak)
      }
      lastBreak = position &+ 1
      found.append(BreakOpportunity(position: lastBreak, visibleEnd: position, addsHyphen: false))
      position &+= 2
    }
  }

  /// The same after an ideograph, for as long as there are more.
  @inline(never)
  private mutating func addIdeographs(in line: PerUnit<CharacterProperties>, after start: Int)
    -> (position: Int, lastBreak: Int)
  {
    var position: Int = start &+ 1
    while position < line.endIndex && line[position].breakRole == .ideograph {
      found.append(BreakOpportunity(position: position, visibleEnd: position, addsHyphen: false))
      position &+= 1
    }
    return (position, position &- 1)
  }

  /// Adds the breaks inside `part`. Each follows the rules of the language after it, which see all of the part.
  @inline(never)
  private mutating func askICU(
    about part: Range<Int>, in line: Range<Int>, of text: DecodedText, styles: ResolvedStyles,
    keepingPhrases: Bool = false
  ) throws {
    text.spanEnds.move(&span, to: part.lowerBound)
    var rules: LineRules? = styles.runStyle(of: span).lineRules
    var others: [LineRules] = []
    var later: SpanIndex = span
    while text.spanEnds[later] < part.upperBound {
      later = later.next
      let own: LineRules = styles.runStyle(of: later).lineRules
      if own != rules && !others.contains(own) { others.append(own) }
    }
    let first: IndexOf<BreakOpportunity> = found.endIndex
    let isMixed: Bool = !others.isEmpty
    while let current = rules {
      var after: SpanIndex = span
      for boundary in try iterator(for: keepingPhrases ? current.keepingPhrases : current).boundaries(
        in: part, of: text)
      {
        let position: Int = part.lowerBound + Int(boundary)
        if isMixed { text.spanEnds.move(&after, to: position) }
        guard !isMixed || styles.runStyle(of: after).lineRules == current,
          !BreakTailoring.isInsideKoreanWord(position, in: text),
          !BreakTailoring.partsQuotation(position, in: line, of: text)
        else { continue }
        addBreak(at: position, in: line, of: text)
      }
      rules = others.popLast()
    }
    if isMixed { found.writer(from: first).sort { $0.position < $1.position } }
  }

  private mutating func iterator(for rules: LineRules) throws -> LineIterator {
    for index in iterators.indices where iterators[index].rules == rules { return iterators[index] }
    let iterator = try LineIterator(rules, remembers: usesFastPaths && !rules.keepsPhrases)
    iterators.append(iterator)
    return iterator
  }

  @inline(__always)
  private mutating func addBreak(at position: Int, in line: Range<Int>, of text: DecodedText) {
    // A break before a space would only start the next line with it.
    guard text.flags[position].intersection([.startsCluster, .hangs]) == .startsCluster else { return }
    let addsHyphen: Bool = text.utf16[position &- 1] == .softHyphen
    let visibleEnd: Int = text.flags.view.visibleEnd(of: line.lowerBound..<(addsHyphen ? position &- 1 : position))
    found.append(BreakOpportunity(position: position, visibleEnd: visibleEnd, addsHyphen: addsHyphen))
  }
}
