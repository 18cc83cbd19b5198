/// Truncates a line. The line takes on the range of all the text that is hidden, and shows what fits beside a token.
struct Truncator {
  let measurer: LineMeasurer
  let fitting: TextFitting

  /// Extends `line` to cover all the text up to `end`. Returns whether that hides anything new. If it does, the line
  /// shows nothing until `fill` is called.
  func extend(_ line: inout BrokenLine, through end: Int) -> Bool {
    let text: MeasuredText = measurer.text
    let contentEnd: Int = text.analysis.trimmingEnd(line.start..<end).upperBound
    // Spaces and empty lines hide nothing.
    let hidesNothing: Bool = contentEnd <= (line.isTruncated ? line.end : line.visibleEnd)
    line.end = end
    line.endsHardLine = true
    if hidesNothing
      && (line.isTruncated || text.paragraph(of: line.hardLine).style.wrap != .never || measurer.fits(line))
    {
      return false
    }
    line.isTruncated = true
    line.splitsWord = false
    line.visibleEnd = line.start
    line.tailStart = 0
    line.tailEnd = 0
    return true
  }

  /// Shows as much of an extended line as fits beside the token.
  func fill(_ line: inout BrokenLine) throws {
    let hardLines: ValuesOf<HardLine> = measurer.text.analysis.hardLines
    let contentEnd: Int = measurer.text.analysis.trimmingEnd(line.start..<line.end).upperBound
    // The start comes from the line's own hard line, and the end from the last one that has any text.
    let heads: Range<Int> = line.start..<max(hardLines[line.hardLine].visibleEnd, line.start)
    let last: IndexOf<HardLine> = hardLines.indices.partitionPoint { hardLines[$0].end >= contentEnd }
    let tails: Range<Int> = min(max(hardLines[last].start, line.start), contentEnd)..<contentEnd
    switch fitting.truncation {
    case .tail, .clip: try keepStart(of: heads, on: &line, room: line.slot.length)
    case .head: try keepEnd(of: tails, in: last, on: &line)
    case .middle: try keepBoth(heads, and: tails, in: last, on: &line)
    }
  }

  /// Fills an extended line that is in a table's cell, or starts with a picture of markup. `wrapped` is the line as it
  /// was before it was extended.
  ///
  /// The token may take `freeRoom` beyond the slot. A cell's only word may be a number, which would be misread if it
  /// were cut, and a line without its picture would be empty. So where such a word or picture does not fit beside the
  /// token, it stays and the token is dropped.
  func fillInBlock(_ line: inout BrokenLine, wrapped: BrokenLine, isInCell: Bool, freeRoom: Length) throws {
    var own: TextFitting = fitting
    // Head and middle truncation show the end of the text, which is in another cell.
    if isInCell && own.truncation != .clip { own.truncation = .tail }
    if wrapped.endsHardLine { line.slot.length += freeRoom }
    try Truncator(measurer: measurer, fitting: own).fill(&line)
    let analysis: Analysis = measurer.text.analysis
    let isOneWord: Bool = wrapped.endsHardLine && !analysis.flags[wrapped.head].contains { $0.contains(.hangs) }
    let losesPicture: Bool = line.head.isEmpty && line.tail.isEmpty && measurer.startsWithPicture(wrapped)
    if !wrapped.isTruncated && line.visibleEnd < wrapped.visibleEnd && (losesPicture || (isInCell && isOneWord)) {
      (line.visibleEnd, line.insert) = (wrapped.visibleEnd, nil)
    }
    line.slot.length = max(wrapped.slot.length, min(measurer.width(of: line), line.slot.length))
  }

  /// Shows as much of the start of `range` as fits beside the token, in `room` divided by `share`. The token takes the
  /// style of the text before it, so each span is tried with its own, from the last.
  private func keepStart(of range: Range<Int>, on line: inout BrokenLine, room: Length, share: Int = 1) throws {
    let text: MeasuredText = measurer.text
    let hardLine: IndexOf<HardLine> = line.hardLine
    let start: Length = line.slot.start
    func kept(upTo end: Int, room: Length) -> Int {
      let slot = LineSlot(start: start, length: room / share)
      let cut: Int = measurer.longestPrefix(of: range.lowerBound..<end, of: hardLine, in: slot, isPart: true)
      return text.analysis.trimmingEnd(range.lowerBound..<cut).upperBound
    }
    var end: Int = kept(upTo: range.upperBound, room: room)
    while true {
      let position: Int = max(end - 1, range.lowerBound)
      let span: SpanIndex = text.span(at: position)
      var level: UInt8 = paragraphLevel(of: line)
      if fitting.truncation == .middle {
        // Between two parts of one direction, the token goes with them.
        level = max(
          level,
          min(measurer.text.level(at: position), measurer.text.level(at: line.tail.isEmpty ? position : line.tailStart))
        )
      }
      line.insert = try measurer.inserter.token(span: span, level: level, fitting: fitting)
      line.visibleEnd = kept(upTo: end, room: room - measurer.context.inserts.width(of: line.insert))
      let spanStart: Int = span == .first ? 0 : text.analysis.clusterStart(atOrBefore: text.end(of: span.previous))
      if line.visibleEnd > spanStart || spanStart <= range.lowerBound { return }
      end = text.analysis.trimmingEnd(range.lowerBound..<spanStart).upperBound
    }
  }

  private func keepEnd(of range: Range<Int>, in hardLine: IndexOf<HardLine>, on line: inout BrokenLine) throws {
    let text: MeasuredText = measurer.text
    let end: Int = range.upperBound
    var start: Int = measurer.longestSuffix(of: range, of: hardLine, in: line.slot)
    while true {
      let span: SpanIndex = text.span(at: min(start, end - 1))
      line.insert = try measurer.inserter.token(span: span, level: paragraphLevel(of: line), fitting: fitting)
      let slot: LineSlot = line.slot.advanced(by: measurer.context.inserts.width(of: line.insert))
      line.tailStart = measurer.longestSuffix(of: start..<end, of: hardLine, in: slot)
      line.tailEnd = end
      let spanEnd: Int = text.analysis.clusterStart(atOrAfter: text.end(of: span))
      if line.tailStart < spanEnd || spanEnd >= end { return }
      start = measurer.longestSuffix(of: spanEnd..<end, of: hardLine, in: line.slot)
    }
  }

  private func keepBoth(
    _ heads: Range<Int>, and tails: Range<Int>, in last: IndexOf<HardLine>, on line: inout BrokenLine
  )
    throws
  {
    try keepStart(of: heads, on: &line, room: line.slot.length, share: 2)
    let slot: LineSlot = line.slot.advanced(by: measurer.width(of: line) + measurer.outerTracking(of: line))
    let after: Int = min(max(tails.lowerBound, line.visibleEnd), tails.upperBound)
    line.tailStart = measurer.longestSuffix(of: after..<tails.upperBound, of: last, in: slot)
    line.tailEnd = tails.upperBound
    // What the end leaves over goes back to the start, unless a tab would then move the end.
    let hardLines: ValuesOf<HardLine> = measurer.text.analysis.hardLines
    guard !hardLines[line.hardLine].hasTabs, !hardLines[last].hasTabs else { return }
    let room: Length = line.slot.length - measurer.width(of: line.tail, in: last, from: .zero, isPart: true)
    try keepStart(of: line.start..<min(heads.upperBound, line.tailStart), on: &line, room: room)
  }

  private func paragraphLevel(of line: BrokenLine) -> UInt8 {
    measurer.text.analysis.paragraph(of: line.hardLine).level
  }
}
