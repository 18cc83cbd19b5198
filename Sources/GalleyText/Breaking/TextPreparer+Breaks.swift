extension TextPreparer {
  /// Appends the break opportunities of a hard line that has been shaped.
  mutating func findBreaks(in line: HardLine, paragraph: borrowing ResolvedParagraph, firstSpan: Int) throws {
    let visible: Range<Int> = line.start..<line.visibleEnd
    switch paragraph.wrap {
    case .never:
      break
    case .characters:
      for position in visible.dropFirst() { addBreak(at: position, in: visible) }
    case .words:
      if !context.usesFastPaths || !findBreaksAtSpaces(in: visible) {
        try findBreaksByRules(in: visible, firstSpan: firstSpan)
      }
      if paragraph.hyphenates {
        try addHyphenationPoints(in: visible, firstBreak: line.firstBreak, firstSpan: firstSpan)
      }
    }
    breaks.append(opportunity(at: line.end, visibleEnd: line.visibleEnd, addsHyphen: false))
  }

  /// Each break follows the rules of the language after it, which see the whole line.
  private mutating func findBreaksByRules(in line: Range<Int>, firstSpan: Int) throws {
    func rules(_ span: Int) -> LineRules { chains[styles[Int(spans[span].style)].chain].lineRules }
    var others: [LineRules] = []
    var (span, first): (Int, LineRules) = (firstSpan, rules(firstSpan))
    while spans[span].end < line.upperBound {
      span += 1
      if rules(span) != first && !others.contains(rules(span)) { others.append(rules(span)) }
    }
    let (firstBreak, isMixed): (Int, Bool) = (breaks.count, !others.isEmpty)
    while true {
      span = firstSpan
      try context.lineFinder(for: first).forEachBoundary(in: utf16, range: line) { position in
        guard position < line.upperBound, !isInsideKoreanWord(position), !partsQuotation(position, in: line) else {
          return
        }
        while isMixed && spans[span].end <= position { span += 1 }
        if !isMixed || rules(span) == first { addBreak(at: position, in: line) }
      }
      guard let next = others.popLast() else { break }
      first = next
    }
    if isMixed { breaks[firstBreak...].sort { $0.position < $1.position } }
  }

  /// Whether only spaces lie between a break and the quotation mark that belongs with the other side, as in French.
  /// These are rules LB15a and LB15b of Unicode 15.1.
  @inline(__always)
  private func partsQuotation(_ position: Int, in line: Range<Int>) -> Bool {
    guard characters[position - 1].has(.breakingSpace), utf16[position - 1] != 9 else { return false }
    func isBoundary(_ position: Int, or flags: CharacterProperties.Flags) -> Bool {
      !line.contains(position) || characters[position].has([.breakingSpace, .opensQuote, .closesQuote, flags])
        || [0x22, 0x27, 0xA0, 0x200B, 0x202F].contains(utf16[position])
    }
    if characters[position].has(.closesQuote)
      && (isBoundary(position + 1, or: .closesBracket) || "!,./:;?\u{2060}、。".utf16.contains(utf16[position + 1]))
    {
      return true
    }
    var mark: Int = position - 1
    while mark > line.lowerBound && characters[mark].has(.breakingSpace) { mark -= 1 }
    return characters[mark].has(.opensQuote) && isBoundary(mark - 1, or: .opensBracket)
  }

  /// Finds the breaks of a line that is only words, each followed by closing punctuation or none and then by spaces.
  /// Under Unicode Standard Annex 14 and all of ICU's tailorings, those are after the spaces. Returns false, having
  /// changed nothing, for any other line.
  private mutating func findBreaksAtSpaces(in line: Range<Int>) -> Bool {
    // For each role, a bit for each role that may follow it.
    let follows: UInt64 = 0b00000_01100_00101_01111_01111
    let first: Int = breaks.count
    var previous: CharacterProperties.WordRole = .space
    for position in line {
      let role: CharacterProperties.WordRole = characters[position].wordRole
      guard follows &>> (5 &* previous.rawValue &+ role.rawValue) & 1 == 1 else {
        breaks.removeLast(breaks.count - first)
        return false
      }
      if previous == .space && role == .letter && position > line.lowerBound { addBreak(at: position, in: line) }
      previous = role
    }
    return true
  }

  @inline(__always)
  private mutating func addBreak(at position: Int, in line: Range<Int>) {
    // A break before a space would only start the next line with it.
    guard position < line.upperBound, units[position].has(.startsCluster), !units[position].has(.hangs) else { return }
    let addsHyphen: Bool = utf16[position - 1] == 0xAD
    var visibleEnd: Int = addsHyphen ? position - 1 : position
    while visibleEnd > line.lowerBound && units[visibleEnd - 1].has(.hangs) { visibleEnd -= 1 }
    breaks.append(opportunity(at: position, visibleEnd: visibleEnd, addsHyphen: addsHyphen))
  }

  @inline(__always)
  func opportunity(at position: Int, visibleEnd: Int, addsHyphen: Bool) -> BreakOpportunity {
    BreakOpportunity(
      x: units[visibleEnd].x, kerning: units[visibleEnd].kerning, position: Int32(truncatingIfNeeded: position),
      visibleEnd: Int32(truncatingIfNeeded: visibleEnd), addsHyphen: addsHyphen,
      isUnsafe: units[visibleEnd].has(.unsafeToCut))
  }

  /// ICU allows a break between any two Hangul syllables. As on iOS, a Korean word stays whole, with its particles.
  @inline(__always)
  private func isInsideKoreanWord(_ position: Int) -> Bool {
    let (before, after): (CharacterProperties, CharacterProperties) = (characters[position - 1], characters[position])
    guard before.script == .hangul || after.script == .hangul else { return false }
    func isHangul(_ character: CharacterProperties) -> Bool {
      (0xAC00...0xD7FF).contains(character.scalar) || (0x1100...0x11FF).contains(character.scalar)
        || (0x3131...0x318E).contains(character.scalar)
    }
    if isHangul(after) {
      return before.has([.letter, .number, .mark, .closesBracket]) || [0x25, 0x2019, 0x201D].contains(before.scalar)
    }
    var base: Int = position - 1
    while base > 0 && !units[base].has(.startsCluster) { base -= 1 }
    return isHangul(characters[base]) && after.has([.letter, .number])
  }
}
