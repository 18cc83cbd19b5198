/// The last stage: aligns, justifies and reorders each line of a flow, and gives every glyph its place.
///
/// It works in lengths along a line and across it. Only `LineAxes` and its pen know how those lie on the page.
struct LinePlacer: ~Copyable {
  private var justifier = Justifier()
  private var runs = RowBuffer<PlacedRun>()
  private var glyphs = RowBuffer<PlacedGlyph>()

  /// `width` is that of a box that had none.
  mutating func place(
    _ flow: borrowing TextFlow, origin: Point, width: Double, content: inout LineContent, inserts: borrowing InsertStore
  ) -> TextLayout {
    let text: MeasuredText = flow.measurer.text
    let axes = LineAxes(origin: origin)
    let boxWidth: Length = flow.box.width == .unbounded ? Length(points: width) : flow.box.width
    runs.removeAll()
    glyphs.removeAll(expecting: flow.lacksRoom ? 0 : text.shaped.glyphs.count)
    var lines: [TextLayout.Line] = []
    lines.reserveCapacity(flow.lines.count)
    for index in flow.lines.indices {
      let span: LineSpan = flow.lines[index]
      let slot: LineSlot = span.slot.shortened(by: flow.box.width - boxWidth)
      let paragraph: ParagraphIndex = text.analysis.hardLines[span.hardLine].paragraph
      let alignment: TextAlignment = text.measures.paragraphs[paragraph].style.alignment
      let isRightToLeft: Bool = text.analysis.paragraphs[paragraph].isRightToLeft
      content.gather(span, of: text, inserts: inserts)
      var added = BufferView<IndexOf<ShapedGlyph>, Length>()
      if alignment == .justified && !span.endsHardLine {
        added = justifier.justify(&content, adding: slot.length - content.width, text: text)
      }
      LinePlacer.reorder(content.pieces.writer)
      let length: Length = content.width
      let left: Length =
        (isRightToLeft ? boxWidth - slot.end : slot.start)
        + alignment.offset(forSlack: slot.length - length, isRightToLeft: isRightToLeft)

      let firstRun: IndexOf<PlacedRun> = runs.endIndex
      let start = LinePoint(along: left, across: span.baseline)
      placeRuns(of: content, added: added, from: LinePen(at: start, axes: axes), text: text, inserts: inserts)
      let corner: Point = axes.point(LinePoint(along: left, across: span.top))
      lines.append(
        TextLayout.Line(
          byteRange: text.analysis.bytes(span.start..<span.end), x: corner.x, width: length.points, top: corner.y,
          height: span.height.points, baseline: axes.point(start).y,
          isRightToLeft: isRightToLeft, isTruncated: span.isTruncated, splitsWord: span.splitsWord,
          runs: firstRun..<runs.endIndex, index: index))
    }
    let layout = TextLayout(
      lines: lines, frame: Rect(x: origin.x, y: origin.y, width: width, height: flow.height), text: text,
      inserts: inserts.inserts, spans: flow.lines, runs: runs.view, glyphs: &glyphs)
    layout.checkInvariants()
    return layout
  }

  @inline(never)
  private mutating func placeRuns(
    of content: borrowing LineContent, added: BufferView<IndexOf<ShapedGlyph>, Length>, from start: LinePen,
    text: MeasuredText, inserts: borrowing InsertStore
  ) {
    let shaped: Rows<ShapedGlyph> = content.glyphs.view
    let utf16: PerUnit<UInt16> = text.analysis.utf16
    var next: IndexOf<PlacedGlyph> = glyphs.endIndex
    var output: BufferCursor<PlacedGlyph> = glyphs.extend(by: shaped.count).cursor
    var pen: LinePen = start
    let pieces: Rows<LineContent.Piece> = content.pieces.view
    let placed: BufferWriter<IndexOf<PlacedRun>, PlacedRun> = runs.extend(by: pieces.count)
    var index: IndexOf<PlacedRun> = placed.view.startIndex
    for piece in pieces.borrowed where piece.value.kind != .invisible {
      let first: IndexOf<PlacedGlyph> = next
      next = next.advanced(by: piece.value.firstGlyph.distance(to: piece.value.endGlyph))
      placed[index] = PlacedRun(
        start: piece.value.start, end: piece.value.end, x: pen.point.x, width: piece.value.width.points,
        firstGlyph: first,
        endGlyph: next, stretch: piece.value.stretch, insert: piece.value.insert,
        isRightToLeft: piece.value.level.isRightToLeft,
        isBlank: piece.value.end &- piece.value.start == 1 && piece.value.insert == nil
          && utf16[piece.value.start] == .space)
      index = index.next
      let own: Rows<ShapedGlyph> = shaped[piece.value.glyphs]
      let style: SizedStyle = piece.value.style
      var raised: LinePen = pen.raised(by: style.baselineOffset)
      pen.advance(by: piece.value.width)
      if piece.value.kind == .object {
        let source: MeasuredText = piece.value.insert.map { inserts[$0].text } ?? text
        output = LinePlacer.placeObject(piece.value, glyphs: own, of: source, at: raised, into: output)
      } else if !added.isEmpty || style.tracking != .zero {
        output = LinePlacer.placeSpaced(piece.value, glyphs: own, added: added, at: raised, into: output)
      } else if piece.value.level.isRightToLeft {
        for glyph in own.backwards {
          output.write(raised.place(glyph.value, size: style.size, advance: glyph.value.advance.at(style.size)))
        }
      } else {
        for glyph in own.borrowed {
          output.write(raised.place(glyph.value, size: style.size, advance: glyph.value.advance.at(style.size)))
        }
      }
    }
    runs.remove(from: index)
  }

  /// For a piece with tracking, or on a justified line.
  @inline(never)
  private static func placeSpaced(
    _ piece: LineContent.Piece, glyphs: Rows<ShapedGlyph>, added: BufferView<IndexOf<ShapedGlyph>, Length>,
    at start: LinePen,
    into first: BufferCursor<PlacedGlyph>
  ) -> BufferCursor<PlacedGlyph> {
    var output: BufferCursor<PlacedGlyph> = first
    var pen: LinePen = start
    for step in 0..<glyphs.count {
      let index: IndexOf<ShapedGlyph> =
        piece.level.isRightToLeft ? glyphs.lastIndex.advanced(by: -step) : glyphs.startIndex.advanced(by: step)
      let advance: Length = piece.style.advance(of: glyphs[index]) + (added.isEmpty ? .zero : added[index])
      output.write(pen.place(glyphs[index], size: piece.style.size, advance: advance))
    }
    return output
  }

  @inline(never)
  private static func placeObject(
    _ piece: LineContent.Piece, glyphs: Rows<ShapedGlyph>, of text: MeasuredText, at start: LinePen,
    into first: BufferCursor<PlacedGlyph>
  ) -> BufferCursor<PlacedGlyph> {
    var output: BufferCursor<PlacedGlyph> = first
    let rise: Length = text.measurer(scale: text.measures.fontScale).rise(
      of: text.shaped.stretches[piece.stretch], style: piece.style)
    var pen: LinePen = start.raised(by: rise)
    for glyph in glyphs { output.write(pen.place(glyph, size: piece.style.size, advance: piece.width)) }
    return output
  }

  /// Puts the pieces in the order in which they stand from left to right (rule L2 of the bidi algorithm).
  private static func reorder(_ pieces: BufferWriter<IndexOf<LineContent.Piece>, LineContent.Piece>) {
    var level: UInt8 = pieces.view.reduce(0) { max($0, $1.level) }
    while level > 0 {
      var rest: Rows<LineContent.Piece> = pieces.view
      while !rest.isEmpty {
        let high: Rows<LineContent.Piece> = rest.prefix { $0.level >= level }
        BufferWriter(view: high).reverse()
        rest = rest[high.endIndex...].dropFirst()
      }
      level -= 1
    }
  }
}

extension TextAlignment {
  /// How far a line stands from the left of its slot. One that is too wide keeps its start in view.
  fileprivate func offset(forSlack slack: Length, isRightToLeft: Bool) -> Length {
    switch slack < .zero ? .start : self {
    case .start, .justified: isRightToLeft ? slack : .zero
    case .end: isRightToLeft ? .zero : slack
    case .left: .zero
    case .right: slack
    case .center: slack / 2
    }
  }
}
