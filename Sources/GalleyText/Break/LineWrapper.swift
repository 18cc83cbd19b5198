/// Wraps hard lines in a box, by giving the breaker the slots that their paragraphs' indents leave.
struct LineWrapper {
  private static var balancingSteps: Int { 4_096 }
  /// The number of lines past which balancing searches from the full width, since such a paragraph gains another line
  /// almost as soon as it is narrowed.
  private static var manyLines: Int { 256 }

  let measurer: LineMeasurer
  let width: Length

  /// Appends the lines of a hard line, or as many as bring the count to `limit`.
  func wrap(_ hardLine: IndexOf<HardLine>, into lines: inout BufferOf<BrokenLine>, stoppingAt limit: Int) throws {
    let first: IndexOf<BrokenLine> = lines.endIndex
    try wrapGreedily(hardLine, narrowedBy: .zero, into: &lines, stoppingAt: limit)
    let breaking: LineBreaking = measurer.text.paragraph(of: hardLine).style.breaking
    guard first < lines.lastIndex, lines.count < limit else { return }
    switch breaking {
    case .balanced: try balance(&lines, from: first)
    case .pretty: try LineEvener(measurer: measurer).evenOut(lines.writer(from: first))
    case .greedy:
      guard measurer.text.paragraph(of: hardLine).style.pushesWordDown, first.next == lines.lastIndex else { return }
      try pushWordDown(from: first, in: lines.writer)
    }
  }

  /// The width of the widest part that cannot be broken, with its indents.
  func narrowestWidth() throws -> Length {
    try measurer.text.analysis.hardLines.indices.reduce(.zero) { max($0, try narrowestWidth(of: $1)) }
  }

  /// The narrowest width of one hard line. `spare` says how much of a part's width it could do without.
  func narrowestWidth(of index: IndexOf<HardLine>, without spare: ((Range<Int>) -> Length)? = nil) throws -> Length {
    let hardLine: HardLine = measurer.text.analysis.hardLines[index]
    let breaker = LineBreaker(index, measurer: measurer)
    var (widest, start): (Length, Int) = (.zero, hardLine.start)
    for opportunity in hardLine.breaks {
      let slot: LineSlot = slot(of: index, isFirst: opportunity == hardLine.firstBreak)
      let line: BrokenLine = try breaker.line(from: start, to: opportunity, in: slot)
      widest = max(widest, measurer.room(for: line) + width - slot.length - (spare?(line.head) ?? .zero))
      start = line.end
    }
    return widest
  }

  /// The width of a hard line that does not wrap, with its indents.
  func unbrokenWidth(of index: IndexOf<HardLine>) throws -> Length {
    let hardLine: HardLine = measurer.text.analysis.hardLines[index]
    let slot: LineSlot = slot(of: index, isFirst: true)
    let line: BrokenLine = try LineBreaker(index, measurer: measurer).line(
      from: hardLine.start, to: hardLine.lastBreak, in: slot)
    return measurer.width(of: line) + width - slot.length
  }

  private func slot(of hardLine: IndexOf<HardLine>, isFirst: Bool) -> LineSlot {
    let paragraph: ParagraphIndex = measurer.text.analysis.hardLines[hardLine].paragraph
    return measurer.text.measures.paragraphs[paragraph].slot(
      in: width, isFirst: isFirst && hardLine == measurer.text.analysis.paragraphs[paragraph].firstHardLine)
  }

  private func wrapGreedily(
    _ hardLine: IndexOf<HardLine>, narrowedBy narrowing: Length, into lines: inout BufferOf<BrokenLine>,
    stoppingAt limit: Int
  ) throws {
    var breaker = LineBreaker(hardLine, measurer: measurer)
    var slot: LineSlot = slot(of: hardLine, isFirst: true)
    while !breaker.isFinished && lines.count < limit {
      var line: BrokenLine = try breaker.nextLine(in: slot.shortened(by: narrowing))
      line.slot = slot
      lines.append(line)
      slot = self.slot(of: hardLine, isFirst: false)
    }
  }

  /// Where the line after `first` has one word, gives it the word before, if both stand between spaces and fit.
  private func pushWordDown(from first: IndexOf<BrokenLine>, in lines: BufferWriter<IndexOf<BrokenLine>, BrokenLine>)
    throws
  {
    let upper: BrokenLine = lines[first]
    let lower: BrokenLine = lines[first.next]
    let breaks: ValuesOf<BreakOpportunity> = measurer.text.analysis.breaks
    func followsSpace(_ index: IndexOf<BreakOpportunity>) -> Bool { breaks[index].visibleEnd < breaks[index].position }
    guard !upper.splitsWord, followsSpace(upper.lastBreak),
      breaks[upper.lastBreak.next..<lower.lastBreak].allSatisfy(\.addsHyphen),
      let earlier = (measurer.text.analysis.hardLines[upper.hardLine].firstBreak..<upper.lastBreak)
        .last(where: { !breaks[$0].addsHyphen }),
      followsSpace(earlier), breaks[earlier].visibleEnd > upper.start
    else { return }
    let breaker = LineBreaker(upper.hardLine, measurer: measurer)
    let longer: BrokenLine = try breaker.line(from: breaks[earlier].position, to: lower.lastBreak, in: lower.slot)
    guard measurer.fits(longer) else { return }
    lines[first] = try breaker.line(from: upper.start, to: earlier, in: upper.slot)
    lines[first.next] = longer
  }

  /// Wraps the hard line that starts at line `first` again, in the least width that needs no more lines.
  private func balance(_ lines: inout BufferOf<BrokenLine>, from first: IndexOf<BrokenLine>) throws {
    let count: Int = lines.count
    let hardLine: IndexOf<HardLine> = lines[first].hardLine
    let splits: Int = lines.view(from: first).count(where: \.splitsWord)
    let step: Length = max(width / LineWrapper.balancingSteps, Length(raw: 1))
    func wraps(narrowedBy steps: Int) throws -> Bool {
      lines.remove(from: first)
      try wrapGreedily(hardLine, narrowedBy: step * steps, into: &lines, stoppingAt: count + 1)
      return lines.count <= count && lines.view(from: first).count(where: \.splitsWord) <= splits
    }
    let steps: Range<Int> = 1..<LineWrapper.balancingSteps
    let tooNarrow: Int =
      count - first.offset > LineWrapper.manyLines
      ? try steps.partitionPoint(near: 1) { try !wraps(narrowedBy: $0) }
      : try steps.partitionPoint { try !wraps(narrowedBy: $0) }
    _ = try wraps(narrowedBy: tooNarrow - 1)
  }
}
