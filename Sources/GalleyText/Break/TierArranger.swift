/// Arranges text that flows beside obstacles, or that has typography. A tier's room depends on its height, so the two
/// are found together.
struct TierArranger: LineArranger {
  private let stacker: TierStacker
  private let wrapper: LineWrapper
  /// The box's obstacles and those of the drop caps so far, without any that the lines have passed.
  private var obstacles: [Obstacle]
  /// The bottom of the last drop cap. As in CSS, the next starts below it.
  private var capBottom: Length?
  private(set) var besideCount: Int = 0

  init(measurer: LineMeasurer, box: FlowFiller.Box) {
    stacker = TierStacker(measurer: measurer, box: box)
    wrapper = LineWrapper(measurer: measurer, width: box.width)
    obstacles = Array(box.obstacles)
  }

  private var measurer: LineMeasurer { wrapper.measurer }
  private var text: MeasuredText { wrapper.measurer.text }

  /// How far down the drop caps of `lines` reach, or zero if they have none.
  func floor(of lines: ValuesOf<BrokenLine>) -> Length {
    lines.reduce(.zero) { floor, line in
      stacker.text.dropCap(of: line).map { max(floor, stacker.bottom(of: $0, on: line)) } ?? floor
    }
  }

  func stack(_ lines: BufferWriter<IndexOf<BrokenLine>, BrokenLine>, from first: IndexOf<BrokenLine>) {
    stacker.stack(lines, from: first)
  }

  /// Appends the lines of a table that has been laid out.
  mutating func append(_ table: TableFiller.Content, to lines: inout BufferOf<BrokenLine>) {
    for (index, var line) in table.lines.enumerated() {
      line.isBeside = index >= table.tierCount
      line.clearance = index == table.lines.count - 1 ? table.bottom - line.bottom : .zero
      lines.append(line)
    }
    besideCount += table.lines.count - table.tierCount
  }

  /// The bottom of the lowest obstacle that `frame` meets. A table moves below those, and does not flow around them.
  func bottomOfObstacles(in frame: TableFrames.Frame) -> Length? {
    obstacles.filter { $0.blocked(from: frame.top, to: frame.bottom)?.overlaps(frame.left..<frame.right) == true }
      .map(\.bottom).max()
  }

  /// Appends the lines of a hard line, up to `limit` tiers. Beside an obstacle they are always wrapped greedily.
  mutating func wrap(_ hardLine: IndexOf<HardLine>, into lines: inout BufferOf<BrokenLine>, stoppingAt limit: Int)
    throws
  {
    let paragraph: ParagraphIndex = text.analysis.hardLines[hardLine].paragraph
    var isFirst: Bool = hardLine == text.analysis.paragraphs[paragraph].firstHardLine
    let top: Length = stacker.top(below: lines.view, in: paragraph)
    obstacles.removeAll { $0.bottom <= top }
    guard !obstacles.isEmpty || (isFirst && text.typography?.dropCaps[paragraph] != nil) else {
      let first: IndexOf<BrokenLine> = lines.endIndex
      try wrapper.wrap(hardLine, into: &lines, stoppingAt: min(limit, .max - besideCount) + besideCount)
      return stacker.stack(lines.writer, from: first)
    }
    var breaker = LineBreaker(hardLine, measurer: measurer)
    while !breaker.isFinished && lines.count - besideCount < limit {
      let tier: [BrokenLine] = try nextTier(by: &breaker, in: paragraph, isFirst: isFirst, below: lines.view)
      // For the tier that is one too many, its first line is enough to show that text is hidden.
      let kept: ArraySlice<BrokenLine> = tier.prefix(lines.count - besideCount + 1 < limit ? tier.count : 1)
      for line in kept { lines.append(line) }
      besideCount += kept.count - 1
      if let cap = stacker.text.dropCap(of: tier[0]) {
        obstacles.append(obstacle(for: cap, on: tier[0], in: paragraph))
        capBottom = obstacles.last?.bottom
      }
      isFirst = false
    }
  }

  /// Returns the lines of the next tier, with their heights and places. It moves down until something fits.
  private func nextTier(
    by breaker: inout LineBreaker, in paragraph: ParagraphIndex, isFirst: Bool, below earlier: ValuesOf<BrokenLine>
  )
    throws -> [BrokenLine]
  {
    let cap: DropCap? = isFirst ? text.typography?.dropCaps[paragraph] : nil
    let start = BrokenLine(
      start: breaker.position, visibleEnd: breaker.position, end: breaker.position,
      slot: LineSlot(start: .zero, length: .zero),
      hardLine: breaker.hardLine, lastBreak: .first)
    var metrics: TierMetrics = stacker.metrics(of: [start], in: paragraph, isFirst: earlier.isEmpty)
    var top: Length = stacker.top(below: earlier, in: paragraph)
    if let cap {
      let room: Length =
        text.styles.writingMode.followsUpwards ? metrics.height - metrics.baseline : metrics.baseline
      top = max(top, capBottom.map { $0 + cap.gap } ?? top) + max(cap.headroom - room, .zero)
    }
    while true {
      var trial: LineBreaker = breaker
      let band: Range<Length> = top + metrics.leading..<top + metrics.leading + max(metrics.height, Length(raw: 1))
      var tier: [BrokenLine] = try lines(by: &trial, in: band, of: paragraph, isFirst: isFirst, cap: cap)
      guard !tier.isEmpty else {
        let reach: Length = band.upperBound + (cap?.depth ?? .zero)
        let next: Length? = obstacles.filter { $0.blocked(from: band.lowerBound, to: reach) != nil }.map {
          $0.nextNarrowing(after: band.lowerBound)
        }.min()
        top = (next ?? band.upperBound) - metrics.leading
        continue
      }
      let own: TierMetrics = stacker.metrics(of: tier, in: paragraph, isFirst: earlier.isEmpty)
      // A taller tier may find less room.
      guard own.height <= metrics.height else {
        metrics = own
        continue
      }
      for index in tier.indices {
        own.apply(to: &tier[index], at: band.lowerBound)
        tier[index].isBeside = index > 0
      }
      breaker = trial
      return tier
    }
  }

  /// Returns a line for each part of a tier that has room for a word. A word is split only in a tier that has its full
  /// width.
  private func lines(
    by breaker: inout LineBreaker, in band: Range<Length>, of index: ParagraphIndex, isFirst: Bool, cap: DropCap?
  )
    throws -> [BrokenLine]
  {
    let paragraph: MeasuredParagraph = text.measures.paragraphs[index]
    let whole: LineSlot = paragraph.slot(in: wrapper.width, isFirst: isFirst)
    func slots(reaching bottom: Length) -> [LineSlot] {
      obstacles.openParts(
        of: wrapper.width, from: band.lowerBound, to: bottom,
        isRightToLeft: text.analysis.paragraphs[index].isRightToLeft
      ).map {
        LineSlot(
          start: $0.lowerBound + whole.start, length: $0.upperBound - $0.lowerBound - (wrapper.width - whole.length))
      }
    }
    var open: [LineSlot] = slots(reaching: band.upperBound)
    var tier: [BrokenLine] = []
    if let cap {
      let width: Length = measurer.width(of: cap.units, in: breaker.hardLine, from: whole.start, isPart: true)
      guard let slot = slots(reaching: band.upperBound + cap.depth).first(where: { $0.length >= width || $0 == whole })
      else {
        return []
      }
      tier.append(breaker.nextLine(endingAt: cap.units.upperBound, in: LineSlot(start: slot.start, length: width)))
      let end: Length = slot.start + width + cap.gap + measurer.advance(cap.units.upperBound..<tier[0].end)
      open = open.filter { $0.end > end }.map { $0.advanced(by: max(end - $0.start, .zero)) }
    }
    // A line that may not wrap takes the longest part, if it is going to be truncated there.
    let mustFit: Bool =
      paragraph.style.wrap != .never || (paragraph.style.maxLines == 0 && !stacker.box.isLimited)
    // A sliver would hold a letter or two, which nobody reads as part of the line.
    let least: Length = text.style(of: text.stretch(at: breaker.position)).size * 2
    for slot in mustFit ? open : open.max(by: { $0.length < $1.length }).map({ [$0] }) ?? []
    where !breaker.isFinished && (slot == whole || slot.length >= least) {
      var trial: LineBreaker = breaker
      let line: BrokenLine = try trial.nextLine(in: slot)
      guard slot == whole || !mustFit || (!line.splitsWord && measurer.fits(line)) else { continue }
      tier.append(line)
      breaker = trial
    }
    return tier
  }

  private func obstacle(for cap: DropCap, on line: BrokenLine, in paragraph: ParagraphIndex) -> Obstacle {
    let style: ParagraphStyle = text.measures.paragraphs[paragraph].style
    let end: Length = line.slot.end + cap.gap - style.indent
    let isRightToLeft: Bool = text.analysis.paragraphs[paragraph].isRightToLeft
    return Obstacle(
      left: isRightToLeft ? wrapper.width - end : .zero, right: isRightToLeft ? wrapper.width : end,
      top: line.top,
      bottom: stacker.bottom(of: cap, on: line))
  }
}
