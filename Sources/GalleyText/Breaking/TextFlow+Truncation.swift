extension TextFlow {
  struct InsertKey: Hashable {
    var isHyphen: Bool
    var span: Int
    var level: UInt8
  }

  /// Makes a line stand for all the text up to `end`, showing as much of it as fits beside the token.
  mutating func truncate(_ index: Int, through end: Int, fitting: TextFitting, isByDesign: Bool = false) throws {
    var line: LineSpan = lines[index]
    let hardLine: HardLine = text.hardLines[line.hardLine]
    let paragraph: ResolvedParagraph = text.paragraphs[hardLine.paragraph]
    let room: Fixed = room(in: paragraph, indent: line.indent)
    let contentEnd: Int = text.trimmingEnd(line.start..<end).upperBound
    defer { lines[index] = line }
    // Spaces and empty lines hide nothing.
    let hidesNothing: Bool = line.isTruncated ? contentEnd <= line.end : contentEnd <= line.visibleEnd
    (line.end, line.endsHardLine) = (end, true)
    if hidesNothing && (line.isTruncated || paragraph.wrap != .never || fits(line, room: room)) { return }
    (line.isTruncated, line.splitsWord, isTruncated) = (true, false, true)
    lacksRoom = lacksRoom || !isByDesign
    repeatedByteCount += max((fitting.token?.byteCount ?? 0) - 64, 0)
    guard repeatedByteCount - (fitting.token?.byteCount ?? 0) <= Limits.repeatedBytes else {
      throw GalleyError.tooRepetitive(key: "token")
    }

    // The start comes from the line's own hard line, and the end from the last one that has any text.
    let heads: Range<Int> = line.start..<max(hardLine.visibleEnd, line.start)
    let last: HardLine = text.hardLines[text.hardLines.indices.partitionPoint { text.hardLines[$0].end >= contentEnd }]
    let tails: Range<Int> = min(max(last.start, line.start), contentEnd)..<contentEnd
    (line.visibleEnd, line.tailStart, line.tailEnd) = (line.start, 0, 0)
    switch fitting.truncation {
    case .tail, .clip:
      try keepStart(of: heads, on: &line, room: room, fitting: fitting)
    case .head:
      try keepEnd(of: tails, in: last, on: &line, room: room, fitting: fitting)
    case .middle:
      try keepStart(of: heads, on: &line, room: room, share: 2, fitting: fitting)
      let left: Fixed = room - width(of: line) - outerTracking(of: line)
      let after: Int = min(max(tails.lowerBound, line.visibleEnd), contentEnd)
      line.tailStart = text.longestSuffix(
        of: after..<contentEnd, in: left, line: last, indent: room - left + line.indent)
      line.tailEnd = contentEnd
      // What the end leaves over goes back to the start, unless a tab would then move the end.
      guard !hardLine.hasTabs && !last.hasTabs else { return }
      let rest: Range<Int> = line.start..<min(heads.upperBound, line.tailStart)
      try keepStart(
        of: rest, on: &line, room: room - text.width(of: line.tail, in: last, indent: 0, isPart: true), fitting: fitting
      )
    }
  }

  /// The most that a line's start and token can grow by when text follows them.
  private func outerTracking(of line: LineSpan) -> Fixed {
    var content = LineContent()
    content.gather(line, of: self)
    return content.pieces.reduce(0) { max($0, $1.tracking) }
  }

  /// The token takes the style of the text before it, so each span is tried with its own, from the last.
  private mutating func keepStart(
    of range: Range<Int>, on line: inout LineSpan, room: Fixed, share: Int = 1, fitting: TextFitting
  ) throws {
    let hardLine: HardLine = text.hardLines[line.hardLine]
    let indent: Fixed = line.indent
    func kept(upTo end: Int, room: Fixed) -> Int {
      let cut: Int = text.longestPrefix(
        of: range.lowerBound..<end, in: room / share, line: hardLine, indent: indent, isPart: true)
      return text.trimmingEnd(range.lowerBound..<cut).upperBound
    }
    var end: Int = kept(upTo: range.upperBound, room: room)
    while true {
      let position: Int = max(end - 1, range.lowerBound)
      let span: Int = text.spanIndex(at: position)
      var level: UInt8 = text.paragraphs[hardLine.paragraph].level
      if fitting.truncation == .middle {
        // Between two parts of one direction, the token goes with them.
        let after: Int = line.tail.isEmpty ? position : line.tailStart
        level = max(level, [position, after].map { text.stretches[text.stretchIndex(at: $0)].level }.min() ?? level)
      }
      line.insert = try token(span: span, level: level, fitting: fitting)
      line.visibleEnd = kept(upTo: end, room: room - (line.insert < 0 ? 0 : inserts[Int(line.insert)].width))
      let spanStart: Int = span == 0 ? 0 : text.clusterStart(atOrBefore: text.spans[span - 1].end)
      if line.visibleEnd > spanStart || spanStart <= range.lowerBound { return }
      end = text.trimmingEnd(range.lowerBound..<spanStart).upperBound
    }
  }

  private mutating func keepEnd(
    of range: Range<Int>, in hardLine: HardLine, on line: inout LineSpan, room: Fixed, fitting: TextFitting
  ) throws {
    let end: Int = range.upperBound
    var start: Int = text.longestSuffix(of: range, in: room, line: hardLine, indent: line.indent)
    while true {
      let span: Int = text.spanIndex(at: min(start, end - 1))
      line.insert = try token(
        span: span, level: text.paragraphs[text.hardLines[line.hardLine].paragraph].level, fitting: fitting)
      let width: Fixed = line.insert < 0 ? 0 : inserts[Int(line.insert)].width
      line.tailStart = text.longestSuffix(
        of: start..<end, in: room - width, line: hardLine, indent: line.indent + width)
      line.tailEnd = end
      let spanEnd: Int = text.clusterStart(atOrAfter: text.spans[span].end)
      if line.tailStart < spanEnd || spanEnd >= end { return }
      start = text.longestSuffix(of: spanEnd..<end, in: room, line: hardLine, indent: line.indent)
    }
  }

  private mutating func token(span: Int, level: UInt8, fitting: TextFitting) throws -> Int32 {
    guard fitting.truncation != .clip, fitting.token?.isEmpty != true else { return -1 }
    return try insert(InsertKey(isHyphen: false, span: span, level: level), trimsEnd: fitting.truncation == .tail) {
      fitting.token?.styled($0.forSurroundingText) ?? AttributedText("…", attributes: $0)
    }
  }

  /// The hyphen that follows the unit at `position`.
  @inline(never)
  mutating func hyphen(after position: Int) throws -> Int32 {
    let level: UInt8 = text.stretches[text.stretchIndex(at: position)].level
    return try insert(InsertKey(isHyphen: true, span: text.spanIndex(at: position), level: level), trimsEnd: false) {
      AttributedText("-", attributes: $0)
    }
  }

  private mutating func insert(_ key: InsertKey, trimsEnd: Bool, content: (TextAttributes) -> AttributedText) throws
    -> Int32
  {
    if let known = knownInserts[key] { return known }
    var traits: Traits = text.traits
    traits.direction = key.level & 1 == 1 ? .rightToLeft : .leftToRight
    let shaped: ShapedText = try typesetter.shape(
      content(text.source.spans[key.span].attributes), traits: traits, fontScale: text.fontScale)
    let range: Range<Int> = trimsEnd ? shaped.trimmingEnd(0..<shaped.count) : 0..<shaped.count
    let width: Fixed = shaped.width(of: range, in: shaped.hardLines[0], indent: 0, isPart: true)
    inserts.append(Insert(text: shaped, range: range, width: width, level: key.level))
    knownInserts[key] = Int32(inserts.count - 1)
    return Int32(inserts.count - 1)
  }
}
