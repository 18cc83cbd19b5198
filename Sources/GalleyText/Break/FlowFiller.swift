/// Fills a box with the lines of a text, paragraph by paragraph, and truncates what its limits leave out.
struct FlowFiller {
  /// The room that a text has.
  struct Box {
    /// Heights that were rounded for printing or to fixed lengths must still hold their lines.
    private static var heightTolerance: Length { Length(raw: 65) }

    let width: Length
    /// Where the first line starts.
    var top: Length = .zero
    /// No line may end past this.
    let bottom: Length
    let maxLines: Int
    var obstacles = BufferView<Int, Obstacle>()
    /// Whether its width is the text's own, which was found without a limit.
    var hasNaturalWidth: Bool = false

    var isLimited: Bool { maxLines < .max - 1 || bottom < .unbounded }

    /// Creates a box from lengths in points, which must have been checked. Nil, or a `maxLines` of 0, means no limit.
    init(width: Double?, height: Double?, maxLines: Int) {
      self.width = width.map(Length.init(points:)) ?? .unbounded
      bottom = height.map { Length(points: $0) + Box.heightTolerance } ?? .unbounded
      self.maxLines = maxLines == 0 ? .max - 1 : min(maxLines, .max - 1)
    }

    /// Creates the box of a table's cell.
    init(width: Length, top: Length, bottom: Length, maxLines: Int) {
      self.width = width
      self.top = top
      self.bottom = bottom
      // A limit near `Int.max` is "no limit" less the lines of the rows above, and must still count as no limit.
      self.maxLines = maxLines > .max / 2 ? .max - 1 : maxLines
    }
  }

  /// How many bytes of each truncation token do not count towards `Limits.repeatedBytes`.
  private static var usualTokenBytes: Int { 64 }

  private let measurer: LineMeasurer
  private var box: Box
  private let fitting: TextFitting
  private let isTrial: Bool
  /// Whether text is hidden that shrinking should bring back.
  private var lacksRoom: Bool = false
  /// The bytes by which the tokens so far are longer than `usualTokenBytes`, added up.
  private var repeatedByteCount: Int = 0
  /// Where the text of the box ends, which for a table's cell is before the end of the whole text.
  private var textEnd: Int
  private var tables: TableFiller?
  /// The end of the last table's lines, which have their places and are never stacked again.
  private var tableEnd: IndexOf<BrokenLine> = .first

  /// Breaks and stacks the lines of `text`. The flow is valid until the context makes another. With `isTrial`, a flow
  /// that lacks room leaves its truncated lines empty, so it tells how the text fits but must not be placed.
  static func flow(
    _ text: MeasuredText, in box: Box, fitting: TextFitting, isTrial: Bool = false, context: TextContext
  ) throws -> TextFlow {
    var filler = FlowFiller(
      measurer: LineMeasurer(text: text, context: context), box: box, fitting: fitting, isTrial: isTrial,
      textEnd: text.analysis.count)
    context.inserts.beginFlow()
    context.lines.removeAll()
    context.content.followsShapes = !box.obstacles.isEmpty || text.hasTypography
    var floor: Length = .zero
    if text.hasTypography || !box.obstacles.isEmpty || text.blocks != nil {
      if let tree = text.blocks, tree.hasTables { filler.tables = TableFiller(measurer: filler.measurer, tree: tree) }
      floor = try filler.fillTiers(&context.lines, inside: nil).floor
    } else {
      var arranger = OpenArranger(wrapper: LineWrapper(measurer: filler.measurer, width: box.width))
      for index in text.analysis.paragraphs.indices {
        if try filler.add(paragraph: index, to: &context.lines, by: &arranger) { break }
      }
    }
    let flow = TextFlow(
      measurer: filler.measurer, box: box, lines: context.lines.view, lacksRoom: filler.lacksRoom, floor: floor,
      tables: filler.tables)
    flow.checkInvariants()
    return flow
  }

  /// Fills the box with text that has typography, obstacles or blocks: with all of it, or with the cell `container`.
  /// Returns the least height that its drop caps and blocks need, and whether the box's limits leave anything out.
  @inline(never)
  private mutating func fillTiers(_ lines: inout BufferOf<BrokenLine>, inside container: Int?) throws
    -> (floor: Length, isCut: Bool)
  {
    let text: MeasuredText = measurer.text
    let tree: BlockTree? = text.blocks
    let paragraphs: Range<ParagraphIndex> =
      container.flatMap { tree?.nodes[$0].paragraphs } ?? text.analysis.paragraphs.indices
    var (index, isCut): (ParagraphIndex, Bool) = (paragraphs.lowerBound, false)
    box.top += tree?.insets(around: index, inside: container).top ?? .zero
    var arranger = TierArranger(measurer: measurer, box: box)
    while index < paragraphs.upperBound && !isCut {
      if let tables, let table = tables.tree.table(around: index, inside: container) {
        isCut = try add(table: table, of: tables, to: &lines, by: &arranger)
        index = tables.tree.nodes[table].paragraphs.upperBound
      } else {
        isCut = try add(paragraph: index, to: &lines, by: &arranger)
        index = index.next
      }
    }
    let floor: Length = arranger.floor(of: lines.view)
    guard let tree, let last = lines.view.last else { return (floor, isCut) }
    let inset: Length = tree.insets(around: text.analysis.hardLines[last.hardLine].paragraph, inside: container).bottom
    return (max(floor, last.bottom + last.clearance, min(last.bottom + last.clearance + inset, box.bottom)), isCut)
  }

  /// Adds the lines of a paragraph. Returns whether the box's limits cut the text off there.
  @inline(__always)
  private mutating func add(
    paragraph index: ParagraphIndex, to lines: inout BufferOf<BrokenLine>, by arranger: inout some LineArranger
  ) throws -> Bool {
    let text: MeasuredText = measurer.text
    let first: IndexOf<BrokenLine> = lines.endIndex
    let paragraph: AnalyzedParagraph = text.analysis.paragraphs[index]
    let ownLimit: Int = text.measures.paragraphs[index].style.maxLines
    // A cut at a paragraph's own limit of lines is no reason to shrink a text that has other paragraphs too.
    let isByDesign: Bool = ownLimit > 0 && fitting.minimumScale < 1 && text.analysis.hasSeveralParagraphs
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
    return try cutOff(&lines, from: first, by: arranger)
  }

  /// Adds the lines of a table. Returns whether the box's limits cut the text off there.
  private mutating func add(
    table: Int, of tables: TableFiller, to lines: inout BufferOf<BrokenLine>, by arranger: inout TierArranger
  ) throws -> Bool {
    var room = Box(
      width: box.width,
      top: TierStacker(measurer: measurer, box: box).top(
        below: lines.view, in: tables.tree.nodes[table].paragraphs.lowerBound),
      bottom: box.bottom, maxLines: box.maxLines - (lines.count - arranger.besideCount))
    var content: TableFiller.Content
    while true {
      content = try tables.fill(table, in: room, showsFirstRow: lines.isEmpty) {
        try fill(cell: $0, of: tables, in: $1)
      }
      guard let clear = tables.places.frames[table].flatMap(arranger.bottomOfObstacles) else { break }
      room.top = clear
    }
    if !content.lines.isEmpty {
      arranger.append(content, to: &lines)
      tableEnd = lines.endIndex
    }
    if content.isCut { try endWithToken(&lines, before: lines.endIndex, by: arranger) }
    return content.isCut
  }

  private mutating func fill(cell: Int, of tables: TableFiller, in box: Box) throws -> TableFiller.Content {
    let analysis: Analysis = measurer.text.analysis
    var inner: FlowFiller = self
    inner.box = box
    inner.tableEnd = .first
    inner.textEnd =
      analysis.hardLines[analysis.paragraphs[tables.tree.nodes[cell].paragraphs.upperBound.previous].lastHardLine].end
    var lines = BufferOf<BrokenLine>()
    let (floor, isCut): (Length, Bool) = try withDeepStack { try inner.fillTiers(&lines, inside: cell) }
    (lacksRoom, repeatedByteCount) = (inner.lacksRoom, inner.repeatedByteCount)
    return TableFiller.Content(
      lines: Array(lines.view), tierCount: lines.view.count { !$0.isBeside }, bottom: floor, isCut: isCut)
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
    try endWithToken(&lines, before: end, by: arranger)
    return true
  }

  /// Drops the lines from `end` on, and makes the last one that stays stand for the rest of the box's text.
  private mutating func endWithToken(
    _ lines: inout BufferOf<BrokenLine>, before end: IndexOf<BrokenLine>, by arranger: some LineArranger
  ) throws {
    var end: IndexOf<BrokenLine> = end
    // The text that truncation brings onto the last line, or its token, may make that line too tall in turn.
    repeat {
      lines.remove(from: end)
      end = lines.lastIndex
      try truncate(&lines[end], through: textEnd)
      guard end >= tableEnd else { return }
      arranger.stack(lines.writer, from: end)
    } while end > .first && lines[end].bottom > box.bottom
  }

  private mutating func truncate(_ line: inout BrokenLine, through end: Int, isByDesign: Bool = false) throws {
    let truncator = Truncator(measurer: measurer, fitting: fitting)
    let wrappedEnd: Int? = line.isTruncated || !fitting.clipsAtBreak ? nil : line.visibleEnd
    let wrapped: BrokenLine = line
    guard truncator.extend(&line, through: end) else { return }
    lacksRoom = lacksRoom || !isByDesign
    if isTrial && lacksRoom { return }
    let paragraph: ParagraphIndex = measurer.text.analysis.hardLines[line.hardLine].paragraph
    let isInCell: Bool = tables?.tree.cell(of: paragraph) != nil
    if isInCell || measurer.startsWithPicture(wrapped) && measurer.text.hasBlocks {
      let isRightToLeft: Bool = measurer.text.analysis.paragraphs[paragraph].isRightToLeft
      let freeRoom: Length = tables?.freeRoom(after: paragraph, isRightToLeft: isRightToLeft) ?? .zero
      try truncator.fillInBlock(&line, wrapped: wrapped, isInCell: isInCell, freeRoom: freeRoom)
    } else {
      try truncator.fill(&line)
    }
    if let wrappedEnd { line.visibleEnd = min(line.visibleEnd, wrappedEnd) }
    let tokenBytes: Int = fitting.token?.byteCount ?? 0
    repeatedByteCount += max(tokenBytes - FlowFiller.usualTokenBytes, 0)
    guard repeatedByteCount - tokenBytes <= Limits.repeatedBytes else { throw GalleyError.tooRepetitive(key: "token") }
  }
}
