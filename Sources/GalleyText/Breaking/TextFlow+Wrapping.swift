extension TextFlow {
  /// Appends the lines of a hard line, or as many as bring the count to `limit`.
  mutating func wrap(_ hardLine: Int, in paragraph: borrowing ResolvedParagraph, stoppingAt limit: Int) throws {
    let first: Int = lines.count
    try wrapGreedily(hardLine, in: paragraph, narrowedBy: 0, stoppingAt: limit)
    guard paragraph.breaking != .greedy, lines.count - first > 1, lines.count < limit else { return }
    if paragraph.breaking == .balanced {
      try balance(from: first, in: paragraph)
    } else {
      try evenOut(from: first, in: paragraph)
    }
  }

  mutating func wrapGreedily(
    _ index: Int, in paragraph: borrowing ResolvedParagraph, narrowedBy narrowing: Fixed, stoppingAt limit: Int
  ) throws {
    let text: ShapedText = text
    let hardLine: HardLine = text.hardLines[index]
    var start: Int = hardLine.start
    var next: Int = hardLine.firstBreak
    var indent: Fixed = index == paragraph.hardLines.lowerBound ? paragraph.firstLineIndent : paragraph.indent
    while next <= hardLine.lastBreak && lines.count < limit {
      let room: Fixed = room(in: paragraph, indent: indent) - narrowing
      var chosen: Int = next
      if paragraph.wrap != .never {
        chosen =
          firstOverflow(from: start, breaks: next..<hardLine.lastBreak + 1, room: room, line: hardLine, indent: indent)
          - 1
        while chosen >= next && text.breaks[chosen].addsHyphen {
          let hyphenated: LineSpan = try line(from: start, to: chosen, in: index, indent: indent)
          if fits(hyphenated, room: room) { break }
          chosen -= 1
        }
      }
      var line: LineSpan = try line(from: start, to: max(chosen, next), in: index, indent: indent)
      if chosen < next { split(&line, room: room) }
      lines.append(line)
      (start, next, indent) = (line.end, line.splitsWord ? next : line.lastBreak + 1, paragraph.indent)
    }
  }

  /// The first of `breaks` that would make a line from `start` too wide, hyphens aside.
  @inline(__always)
  private func firstOverflow(from start: Int, breaks: Range<Int>, room: Fixed, line: HardLine, indent: Fixed) -> Int {
    let first: TextUnit = text.units[start]
    // The advances leave tabs out, so by them a line could seem to reach the end of the text.
    let index: Int = line.hasTabs ? breaks.lowerBound : text.firstBreak(in: breaks, endingAfter: first.x + room)
    if !line.needsGathering && !first.has(.unsafeToCut) && text.isFirst(index, in: breaks, endingAfter: first.x + room)
    {
      return index
    }
    return breaks.partitionPoint(near: index) {
      !text.fits(start..<max(Int(text.breaks[$0].visibleEnd), start), in: room, line: line, indent: indent)
    }
  }

  /// The line from `start` to a break opportunity, with its hyphen.
  @inline(__always)
  mutating func line(from start: Int, to index: Int, in hardLine: Int, indent: Fixed) throws -> LineSpan {
    let opportunity: BreakOpportunity = text.breaks[index]
    var line = LineSpan(
      start: start, visibleEnd: max(Int(opportunity.visibleEnd), start), end: Int(opportunity.position),
      hardLine: hardLine, lastBreak: index, indent: indent, endsHardLine: index == text.hardLines[hardLine].lastBreak)
    if opportunity.addsHyphen { line.insert = try hyphen(after: max(line.visibleEnd - 1, start)) }
    return line
  }

  func fits(_ line: LineSpan, room: Fixed) -> Bool {
    let hyphen: Fixed = line.insert < 0 ? 0 : inserts[Int(line.insert)].width
    return text.fits(
      line.head, in: room - hyphen, line: text.hardLines[line.hardLine], indent: line.indent, isPart: line.insert >= 0)
  }

  /// Cuts a line of one word that is too wide between its clusters, keeping at least one.
  @inline(never)
  private func split(_ line: inout LineSpan, room: Fixed) {
    guard !line.head.isEmpty else { return }
    let fitting: Int = text.longestPrefix(
      of: line.start..<text.clusterStart(atOrBefore: line.visibleEnd - 1), in: room,
      line: text.hardLines[line.hardLine],
      indent: line.indent, isPart: false)
    var cut: Int = max(fitting, text.clusterStart(atOrAfter: line.start + 1))
    while cut < line.visibleEnd && text.units[cut].has(.hangs) { cut += 1 }
    guard cut < line.visibleEnd else { return }
    (line.visibleEnd, line.end) = (text.trimmingEnd(line.start..<cut).upperBound, cut)
    (line.insert, line.endsHardLine, line.splitsWord) = (-1, false, true)
  }

  /// The width of the widest part that cannot be broken, with its indents.
  mutating func narrowestWidth() throws -> Fixed {
    var widest: Fixed = 0
    for (index, hardLine) in text.hardLines.enumerated() {
      let paragraph: ResolvedParagraph = text.paragraphs[hardLine.paragraph]
      var start: Int = hardLine.start
      var indent: Fixed = index == paragraph.hardLines.lowerBound ? paragraph.firstLineIndent : paragraph.indent
      for opportunity in hardLine.firstBreak...hardLine.lastBreak {
        let line: LineSpan = try line(from: start, to: opportunity, in: index, indent: indent)
        widest = max(widest, indent + width(of: line) + paragraph.trailingIndent)
        (start, indent) = (line.end, paragraph.indent)
      }
    }
    return widest
  }
}
