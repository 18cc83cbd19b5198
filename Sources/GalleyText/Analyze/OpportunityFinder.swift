/// Finds where the lines of a text may break.
struct OpportunityFinder: ~Copyable {
  private let hyphenation: HyphenationLibrary
  private let usesFastPaths: Bool
  private let plain = PlainBreaks()
  private var iterators: [(rules: LineRules, iterator: BreakIterator)] = []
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
    text.move(&span, to: line.lowerBound)
    let firstSpan: SpanIndex = span
    switch styles.paragraphStyles[paragraph].wrap {
    case .never:
      break
    case .characters:
      for position in line.dropFirst() { addBreak(at: position, in: line, of: text) }
    case .words:
      if usesFastPaths && !keepsPhrases(in: line, of: text, styles: styles) {
        try findPlainBreaks(in: line, of: text, styles: styles)
      } else {
        try askICU(about: line, in: line, of: text, styles: styles)
      }
      guard styles.paragraphStyles[paragraph].hyphenates else { break }
      let hyphenator = Hyphenator(library: hyphenation, text: text, styles: styles)
      try hyphenator.forEachPoint(in: line, from: firstSpan) {
        found.append(BreakOpportunity(position: $0, visibleEnd: $0, addsHyphen: true))
      }
      found.writer(from: first).sort { $0.position < $1.position }
    }
    found.append(BreakOpportunity(position: end, visibleEnd: line.upperBound, addsHyphen: false))
    return first..<found.endIndex
  }

  private func keepsPhrases(in line: Range<Int>, of text: DecodedText, styles: ResolvedStyles) -> Bool {
    var span: SpanIndex = span
    while !styles.runStyle(of: span).lineRules.keepsPhrases {
      guard text.spanEnds[span] < line.upperBound else { return false }
      span = span.next
    }
    return true
  }

  @inline(never)
  private mutating func findPlainBreaks(in line: Range<Int>, of text: DecodedText, styles: ResolvedStyles)
    throws
  {
    let steps: PlainBreaks.Table = plain.table
    let characters: PerUnit<CharacterProperties> = text.characters.view
    var state: PlainBreaks.State = .space
    var lastBreak: Int = line.lowerBound
    var needsICU: Bool = false
    for position in line {
      let step: PlainBreaks.Step = steps[state, characters[position].breakRole]
      let previous: PlainBreaks.State = state
      state = step.state
      guard step.verdict != .keep else { continue }
      guard step.verdict == .break else {
        needsICU = true
        continue
      }
      // ICU sees one character past the break, as a rule may look ahead.
      if needsICU { try askICU(about: lastBreak..<position + 1, in: line, of: text, styles: styles) }
      let isKept: Bool = needsICU || (previous != .space && BreakTailoring.isInsideKoreanWord(position, in: text))
      if position > line.lowerBound && !isKept { addBreak(at: position, in: line, of: text) }
      lastBreak = position
      needsICU = false
    }
    if needsICU { try askICU(about: lastBreak..<line.upperBound, in: line, of: text, styles: styles) }
  }

  /// Adds the breaks inside `part`. Each follows the rules of the language after it, which see all of the part.
  @inline(never)
  private mutating func askICU(
    about part: Range<Int>, in line: Range<Int>, of text: DecodedText, styles: ResolvedStyles
  ) throws {
    text.move(&span, to: part.lowerBound)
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
      for boundary in try iterator(for: current).boundaries(in: text.utf16[part]).dropLast() {
        let position: Int = part.lowerBound + Int(boundary)
        if isMixed { text.move(&after, to: position) }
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

  private mutating func iterator(for rules: LineRules) throws -> BreakIterator {
    for index in iterators.indices where iterators[index].rules == rules { return iterators[index].iterator }
    let iterator: BreakIterator = try .lines(rules)
    iterators.append((rules, iterator))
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
