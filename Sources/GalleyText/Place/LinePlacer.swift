/// The last stage: aligns, justifies and reorders each line of a flow, and gives every glyph its place.
///
/// It works in lengths along a line and across it. Vertical text is placed as if it were horizontal, and turned when it
/// is read.
struct LinePlacer: ~Copyable {
  private let usesFastPaths: Bool
  private var justifier = Justifier()
  private var runs = RunPlacer()
  private var parts = BufferOf<PlainLine.Part>()

  init(usesFastPaths: Bool) { self.usesFastPaths = usesFastPaths }

  /// Places the lines of `flow`, with its box's top left corner at `origin`. `width` is used if the box had none.
  mutating func place(
    _ flow: borrowing TextFlow, origin: Point, width: Double, content: inout LineContent, inserts: borrowing InsertStore
  ) -> TextLayout {
    let text: MeasuredText = flow.measurer.text
    let axes = LineAxes(origin: origin)
    let boxWidth: Length = flow.box.width == .unbounded ? Length(points: width) : flow.box.width
    runs.begin(expectingGlyphs: flow.lacksRoom ? 0 : text.shaped.glyphs.count)
    var lines: [TextLayout.Line] = []
    lines.reserveCapacity(flow.lines.count)
    for index in flow.lines.indices {
      let broken: BrokenLine = flow.lines[index]
      let paragraph: ParagraphIndex = text.analysis.hardLines[broken.hardLine].paragraph
      let cell: (left: Length, right: Length)? = flow.tables?.places.room(of: paragraph)
      let slot: LineSlot = cell == nil ? broken.slot.shortened(by: flow.box.width - boxWidth) : broken.slot
      let alignment: TextAlignment = text.measures.paragraphs[paragraph].style.alignment
      let isRightToLeft: Bool = text.analysis.paragraphs[paragraph].isRightToLeft
      let isJustified: Bool = alignment == .justified && !broken.endsHardLine
      let firstRun: IndexOf<PlacedRun> = runs.placed.endIndex
      func lineStart(length: Length) -> LinePoint {
        let edge: Length = isRightToLeft ? (cell?.right ?? boxWidth) - slot.end : (cell?.left ?? .zero) + slot.start
        return LinePoint(
          along: edge + alignment.offset(forSlack: slot.length - length, isRightToLeft: isRightToLeft),
          across: broken.baseline)
      }

      let length: Length
      let start: LinePoint
      if usesFastPaths, !isJustified, let plain = PlainLine(broken, of: text) {
        length = plain.width
        start = lineStart(length: length)
        var pen = LinePen(at: start, axes: axes)
        plain.forEachPart(in: text, using: &parts) { runs.add($0, of: text, at: &pen) }
      } else {
        content.gather(broken, of: text, inserts: inserts)
        content.fill(slot.length)
        let added: BufferView<IndexOf<ShapedGlyph>, Length> =
          isJustified ? justifier.justify(&content, adding: slot.length - content.width, text: text) : BufferView()
        content.reorder()
        length = content.width
        start = lineStart(length: length)
        runs.add(content, added: added, of: text, inserts: inserts, from: LinePen(at: start, axes: axes))
      }
      let corner: Point = axes.point(LinePoint(along: start.along, across: broken.top))
      lines.append(
        TextLayout.Line(
          byteRange: text.analysis.bytes(broken.start..<broken.end), x: corner.x, width: length.points, top: corner.y,
          height: broken.height.points, baseline: axes.point(start).y,
          isRightToLeft: isRightToLeft, isTruncated: broken.isTruncated, splitsWord: broken.splitsWord,
          runs: firstRun..<runs.placed.endIndex, index: index))
    }
    var frame = Rect(x: origin.x, y: origin.y, width: width, height: flow.height)
    var notes: PlacedNotes?
    if text.hasTypography {
      notes = TypographyPlacer(text: text, brokenLines: flow.lines).finish(
        &lines, in: &frame, runs: &runs, content: &content, inserts: inserts)
    }
    let layout = TextLayout(
      lines: lines, frame: frame, text: text,
      inserts: inserts.inserts, notes: notes, tables: flow.tables, brokenLines: flow.lines, runs: runs.placed.view,
      glyphs: &runs.glyphs)
    layout.checkInvariants()
    return layout
  }
}

extension TextAlignment {
  /// How far a line stands from the left of its slot. One that is too wide keeps its start in view.
  func offset(forSlack slack: Length, isRightToLeft: Bool) -> Length {
    switch slack < .zero ? .start : self {
    case .start, .justified: isRightToLeft ? slack : .zero
    case .end: isRightToLeft ? .zero : slack
    case .left: .zero
    case .right: slack
    case .center: slack / 2
    }
  }
}
