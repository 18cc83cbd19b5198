/// Fills a box with the lines of a text, paragraph by paragraph, and truncates what its limits leave out.
struct FlowFiller {
  /// The room that a text has.
  struct Box {
    /// Heights that were rounded for printing or to fixed lengths must still hold their lines.
    private static var heightTolerance: Length { Length(raw: 65) }

    let width: Length
    /// No line may end past this.
    let bottom: Length
    let maxLines: Int
    var obstacles = BufferView<Int, Obstacle>()

    var isLimited: Bool { maxLines < .max - 1 || bottom < .unbounded }

    /// Creates a box from lengths in points, which must have been checked. Nil, or a `maxLines` of 0, means no limit.
    init(width: Double?, height: Double?, maxLines: Int) {
      self.width = width.map(Length.init(points:)) ?? .unbounded
      bottom = height.map { Length(points: $0) + Box.heightTolerance } ?? .unbounded
      self.maxLines = maxLines == 0 ? .max - 1 : min(maxLines, .max - 1)
    }
  }

  /// A token of up to this many bytes is part of what a line costs.
  private static var usualTokenBytes: Int { 64 }

  private let measurer: LineMeasurer
  private let box: Box
  private let fitting: TextFitting
  private let isTrial: Bool
  /// Whether text is hidden that shrinking should bring back.
  private var lacksRoom: Bool = false
  /// What the tokens so far have beyond the usual length.
  private var repeatedByteCount: Int = 0

  /// Breaks and stacks the lines of `text`. The flow is valid until the context makes another. A trial that lacks room
  /// is only good for telling so.
  static func flow(
    _ text: MeasuredText, in box: Box, fitting: TextFitting, isTrial: Bool = false, context: TextContext
  ) throws -> TextFlow {
    var filler = FlowFiller(
      measurer: LineMeasurer(text: text, context: context), box: box, fitting: fitting, isTrial: isTrial)
    context.inserts.beginFlow()
    context.lines.removeAll()
    context.content.followsShapes = !box.obstacles.isEmpty || text.hasTypography
    var floor: Length = .zero
    if text.hasTypography || !box.obstacles.isEmpty {
      floor = try filler.fillTiers(&context.lines)
    } else {
      var arranger = OpenArranger(wrapper: LineWrapper(measurer: filler.measurer, width: box.width))
      try filler.fill(&context.lines, by: &arranger)
    }
    let flow = TextFlow(
      measurer: filler.measurer, box: box, lines: context.lines.view, lacksRoom: filler.lacksRoom, floor: floor)
    flow.checkInvariants()
    return flow
  }

  /// Fills the box with text that has typography or obstacles, and returns the least height that its drop caps need.
  @inline(never)
  private mutating func fillTiers(_ lines: inout BufferOf<BrokenLine>) throws -> Length {
    var arranger = TierArranger(measurer: measurer, box: box)
    try fill(&lines, by: &arranger)
    return arranger.floor(of: lines.view)
  }

  private mutating func fill(_ lines: inout BufferOf<BrokenLine>, by arranger: inout some LineArranger) throws {
    let text: MeasuredText = measurer.text
    // Shrinking the other paragraphs would be a high price for showing more of one that has a limit of its own.
    let keepsOwnLimits: Bool = fitting.minimumScale < 1 && text.analysis.hasSeveralParagraphs
    for index in text.analysis.paragraphs.indices {
      let first: IndexOf<BrokenLine> = lines.endIndex
      let paragraph: AnalyzedParagraph = text.analysis.paragraphs[index]
      let ownLimit: Int = text.measures.paragraphs[index].style.maxLines
      let isByDesign: Bool = ownLimit > 0 && keepsOwnLimits
      let firstTier: Int = first.offset - arranger.besideCount
      let allowed: Int = firstTier + min(ownLimit == 0 ? .max : ownLimit, box.maxLines - firstTier)
      for hardLine in paragraph.hardLines where lines.count - arranger.besideCount <= allowed {
        try arranger.wrap(hardLine, into: &lines, stoppingAt: allowed + 1)
      }
      if ownLimit > 0 && lines.count - arranger.besideCount - firstTier > ownLimit {
        lines.remove(from: IndexOf(offset: firstTier + ownLimit + arranger.besideCount))
        try truncate(
          &lines[lines.lastIndex], through: text.analysis.hardLines[paragraph.lastHardLine].end, isByDesign: isByDesign)
      }
      if text.measures.paragraphs[index].style.wrap == .never
        && (ownLimit > 0 || fitting.maxLines > 0 || box.bottom < .unbounded)
      {
        for line in first..<lines.endIndex
        where !lines[line].isTruncated && measurer.width(of: lines[line]) > lines[line].slot.length {
          try truncate(&lines[line], through: lines[line].end, isByDesign: isByDesign)
        }
      }
      arranger.stack(lines.writer, from: first)
      if try cutOff(&lines, from: first, by: arranger) { break }
    }
  }

  /// Drops the lines from `first` on that are past the box's limits. Returns whether there were any.
  private mutating func cutOff(
    _ lines: inout BufferOf<BrokenLine>, from first: IndexOf<BrokenLine>, by arranger: some LineArranger
  ) throws -> Bool {
    var end = IndexOf<BrokenLine>(offset: min(lines.count - arranger.besideCount, box.maxLines) + arranger.besideCount)
    if box.bottom < .unbounded {
      end = max((first..<max(end, first)).first { lines[$0].bottom > box.bottom } ?? end, IndexOf.first.next)
    }
    guard end < lines.endIndex else { return false }
    // The text that truncation brings onto the last line, or its token, may make that line too tall in turn.
    repeat {
      lines.remove(from: end)
      end = lines.lastIndex
      try truncate(&lines[end], through: measurer.text.analysis.count)
      arranger.stack(lines.writer, from: end)
    } while end > .first && lines[end].bottom > box.bottom
    return true
  }

  private mutating func truncate(_ line: inout BrokenLine, through end: Int, isByDesign: Bool = false) throws {
    let truncator = Truncator(measurer: measurer, fitting: fitting)
    let wrappedEnd: Int? = line.isTruncated || !fitting.clipsAtBreak ? nil : line.visibleEnd
    guard truncator.extend(&line, through: end) else { return }
    lacksRoom = lacksRoom || !isByDesign
    if isTrial && lacksRoom { return }
    try truncator.fill(&line)
    if let wrappedEnd { line.visibleEnd = min(line.visibleEnd, wrappedEnd) }
    let tokenBytes: Int = fitting.token?.byteCount ?? 0
    repeatedByteCount += max(tokenBytes - FlowFiller.usualTokenBytes, 0)
    guard repeatedByteCount - tokenBytes <= Limits.repeatedBytes else { throw GalleyError.tooRepetitive(key: "token") }
  }
}
