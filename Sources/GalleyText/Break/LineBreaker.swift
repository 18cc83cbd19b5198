/// The fifth stage: breaks one hard line into lines, one at a time, each as full as the slot that it is given.
///
/// A copy goes on from the same place, so a caller can try a slot and go back.
struct LineBreaker {
  private let measurer: LineMeasurer
  let hardLine: IndexOf<HardLine>
  private let lastBreak: IndexOf<BreakOpportunity>
  private let wraps: Bool
  private var start: Int
  private var next: IndexOf<BreakOpportunity>

  init(_ hardLine: IndexOf<HardLine>, measurer: LineMeasurer) {
    let own: HardLine = measurer.text.analysis.hardLines[hardLine]
    self.measurer = measurer
    self.hardLine = hardLine
    lastBreak = own.lastBreak
    wraps = measurer.text.measures.paragraphs[own.paragraph].style.wrap != .never
    start = own.start
    next = own.firstBreak
  }

  var isFinished: Bool { next > lastBreak }

  /// Returns the next line, as full as `slot` allows and not yet stacked. It has at least one cluster, even where that
  /// does not fit.
  @inline(__always)
  mutating func nextLine(in slot: LineSlot) throws -> BrokenLine {
    var chosen: IndexOf<BreakOpportunity> = next
    if wraps {
      chosen = firstOverflow(of: slot).previous
      while chosen >= next && measurer.text.analysis.breaks[chosen].addsHyphen {
        if measurer.fits(try line(from: start, to: chosen, in: slot)) { break }
        chosen = chosen.previous
      }
    }
    var line: BrokenLine = try line(from: start, to: max(chosen, next), in: slot)
    if chosen < next { split(&line) }
    start = line.end
    if !line.splitsWord { next = line.lastBreak.next }
    return line
  }

  /// Where the next line starts.
  var position: Int { start }

  /// A line of only the text up to `end`, which may be inside a word, and the spaces after it.
  mutating func nextLine(endingAt end: Int, in slot: LineSlot) -> BrokenLine {
    let breaks: ValuesOf<BreakOpportunity> = measurer.text.analysis.breaks
    while next < lastBreak && breaks[next].position < end { next = next.next }
    let endsWord: Bool = breaks[next].visibleEnd <= end
    let line = BrokenLine(
      start: start, visibleEnd: end, end: endsWord ? breaks[next].position : end, slot: slot, hardLine: hardLine,
      lastBreak: next, endsHardLine: endsWord && next == lastBreak)
    start = line.end
    if endsWord { next = next.next }
    return line
  }

  /// The line from `start` to a break opportunity, with its hyphen.
  @inline(__always)
  func line(from start: Int, to index: IndexOf<BreakOpportunity>, in slot: LineSlot) throws -> BrokenLine {
    let opportunity: BreakOpportunity = measurer.text.analysis.breaks[index]
    var line = BrokenLine(
      start: start, visibleEnd: max(opportunity.visibleEnd, start), end: opportunity.position, slot: slot,
      hardLine: hardLine,
      lastBreak: index, endsHardLine: index == lastBreak)
    if opportunity.addsHyphen { line.insert = try measurer.inserter.hyphen(after: max(line.visibleEnd - 1, start)) }
    return line
  }

  /// The first opportunity that would make the line too wide, hyphens aside.
  @inline(__always)
  private func firstOverflow(of slot: LineSlot) -> IndexOf<BreakOpportunity> {
    let text: MeasuredText = measurer.text
    let candidates: Range<IndexOf<BreakOpportunity>> = next..<lastBreak.next
    let first: UnitEdge = text.measures.units[start]
    let limit: Length = first.x + slot.length
    // The advances give tabs no width, so a guess from them could run as far as the end of the hard line.
    let guess: IndexOf<BreakOpportunity> =
      text.analysis.hardLines[hardLine].hasTabs ? next : text.firstBreak(in: candidates, endingAfter: limit)
    if !text.needsGathering(hardLine) && !first.isUnsafeToCut && text.isFirst(guess, in: candidates, endingAfter: limit)
    {
      return guess
    }
    return candidates.partitionPoint(near: guess) {
      !measurer.fits(start..<max(text.analysis.breaks[$0].visibleEnd, start), of: hardLine, in: slot)
    }
  }

  /// Cuts a line of one word that is too wide between its clusters, keeping at least one.
  @inline(never)
  private func split(_ line: inout BrokenLine) {
    guard !line.head.isEmpty else { return }
    let analysis: Analysis = measurer.text.analysis
    let allButLast: Range<Int> = line.start..<analysis.clusterStart(atOrBefore: line.visibleEnd - 1)
    let fitting: Int = measurer.longestPrefix(of: allButLast, of: hardLine, in: line.slot, isPart: false)
    var cut: Int = max(fitting, analysis.clusterStart(atOrAfter: line.start + 1))
    while cut < line.visibleEnd && analysis.flags[cut].contains(.hangs) { cut += 1 }
    guard cut < line.visibleEnd else { return }
    if measurer.text.typography?.spans[analysis.span(at: cut).offset].unbrokenGroup != nil {
      // Words that were to stay together part at a space, rather than inside one.
      cut =
        (line.start..<cut).last { analysis.flags[$0].contains(.hangs) }.map { analysis.clusterStart(atOrAfter: $0 + 1) }
        ?? cut
    }
    line.visibleEnd = analysis.trimmingEnd(line.start..<cut).upperBound
    line.end = cut
    line.insert = nil
    line.endsHardLine = false
    line.splitsWord = true
  }
}

extension MeasuredText {
  /// Guesses, from the advances alone, the first of some break opportunities that ends past `x`. The guess is the same
  /// without fast paths.
  func firstBreak(in range: Range<IndexOf<BreakOpportunity>>, endingAfter x: Length) -> IndexOf<BreakOpportunity> {
    let edges: BufferView<IndexOf<BreakOpportunity>, Length> = measures.breakEdges
    var index: IndexOf<BreakOpportunity> = range.lowerBound
    while index < range.upperBound && edges[index] <= x { index = index.next }
    return index
  }

  /// Whether `index`, a guess of `firstBreak(in:endingAfter:)`, is known to be right without shaping anything again,
  /// even if `x` is off by `margin`.
  @inline(__always)
  func isFirst(
    _ index: IndexOf<BreakOpportunity>, in range: Range<IndexOf<BreakOpportunity>>, endingAfter x: Length,
    margin: Length = .zero
  ) -> Bool {
    if index < range.upperBound {
      let after: Int = analysis.breaks[index].visibleEnd
      guard !measures.units[after].isUnsafeToCut, endX(at: after) - spareBlank(before: after) > x + margin else {
        return false
      }
    }
    guard index > range.lowerBound else { return true }
    let before: Int = analysis.breaks[index.previous].visibleEnd
    return !measures.units[before].isUnsafeToCut && endX(at: before) <= x - margin
  }
}
