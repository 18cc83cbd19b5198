/// The last stage: aligns, justifies and reorders each line of a flow, and gives every glyph its place.
///
/// It works in lengths along a line and across it. Only `LineAxes` knows how those lie on the page.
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
      var pen: Length = left
      for piece in content.pieces.view where piece.kind != .invisible {
        let start = LinePoint(along: pen, across: span.baseline - piece.style.baselineOffset)
        let firstGlyph: IndexOf<PlacedGlyph> = glyphs.endIndex
        if piece.kind == .object {
          placeObject(
            piece, glyphs: content.glyphs.view, of: piece.insert.map { inserts[$0].text } ?? text, at: start, axes: axes
          )
        } else {
          placeGlyphs(piece, glyphs: content.glyphs.view, added: added, at: start, axes: axes)
        }
        runs.append(
          PlacedRun(
            start: piece.start, end: piece.end, x: axes.point(start).x, width: piece.width.points,
            firstGlyph: firstGlyph,
            endGlyph: glyphs.endIndex, stretch: piece.stretch, insert: piece.insert,
            isRightToLeft: piece.level.isRightToLeft,
            isBlank: piece.insert == nil && piece.end - piece.start == 1 && text.analysis.utf16[piece.start] == .space))
        pen += piece.width
      }
      let corner: Point = axes.point(LinePoint(along: left, across: span.top))
      lines.append(
        TextLayout.Line(
          byteRange: text.analysis.bytes(span.start..<span.end), x: corner.x, width: length.points, top: corner.y,
          height: span.height.points, baseline: axes.point(LinePoint(along: left, across: span.baseline)).y,
          isRightToLeft: isRightToLeft, isTruncated: span.isTruncated, splitsWord: span.splitsWord,
          runs: firstRun..<runs.endIndex, index: index))
    }
    let layout = TextLayout(
      lines: lines, frame: Rect(x: origin.x, y: origin.y, width: width, height: flow.height), text: text,
      inserts: inserts.inserts, spans: flow.lines, runs: runs.view, glyphs: &glyphs)
    layout.checkInvariants()
    return layout
  }

  @inline(__always)
  private mutating func placeGlyphs(
    _ piece: LineContent.Piece, glyphs shaped: Rows<ShapedGlyph>, added: BufferView<IndexOf<ShapedGlyph>, Length>,
    at start: LinePoint, axes: LineAxes
  ) {
    let placed: BufferWriter<IndexOf<PlacedGlyph>, PlacedGlyph> = glyphs.extend(
      by: piece.firstGlyph.distance(to: piece.endGlyph))
    if added.isEmpty && piece.style.tracking == .zero {
      return piece.level.isRightToLeft
        ? LinePlacer.placePlain(
          shaped[piece.glyphs].reversed(), size: piece.style.size, at: start, axes: axes, into: placed)
        : LinePlacer.placePlain(shaped[piece.glyphs], size: piece.style.size, at: start, axes: axes, into: placed)
    }
    let step: Int = piece.level.isRightToLeft ? -1 : 1
    let size: Length = piece.style.size
    var source: IndexOf<ShapedGlyph> = piece.level.isRightToLeft ? piece.endGlyph.previous : piece.firstGlyph
    var pen: LinePoint = start
    var index: IndexOf<PlacedGlyph> = placed.view.startIndex
    while index < placed.view.endIndex {
      let glyph: ShapedGlyph = shaped[source]
      let advance: Length = piece.style.advance(of: glyph) + (added.isEmpty ? .zero : added[source])
      placed[index] = axes.place(glyph, at: pen, size: size, advance: advance)
      pen.along += advance
      source = source.advanced(by: step)
      index = index.next
    }
  }

  /// The same loop for the most usual piece, whose glyphs have only their own advances.
  @inline(never)
  private static func placePlain(
    _ shaped: some Sequence<ShapedGlyph>, size: Length, at start: LinePoint, axes: LineAxes,
    into placed: BufferWriter<IndexOf<PlacedGlyph>, PlacedGlyph>
  ) {
    var output: BufferCursor<PlacedGlyph> = placed.cursor(at: placed.view.startIndex)
    var pen: LinePoint = start
    for glyph in shaped {
      let advance: Length = glyph.advance.at(size)
      output.write(axes.place(glyph, at: pen, size: size, advance: advance))
      pen.along += advance
    }
  }

  @inline(never)
  private mutating func placeObject(
    _ piece: LineContent.Piece, glyphs shaped: Rows<ShapedGlyph>, of text: MeasuredText, at start: LinePoint,
    axes: LineAxes
  ) {
    let rise: Length = text.measurer(scale: text.measures.fontScale).rise(
      of: text.shaped.stretches[piece.stretch], style: piece.style)
    let point: Point = axes.point(LinePoint(along: start.along, across: start.across - rise))
    for glyph in shaped[piece.glyphs] {
      glyphs.append(
        PlacedGlyph(x: point.x, y: point.y, advance: piece.width.points, cluster: glyph.cluster, id: glyph.id))
    }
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

/// A place in a flow's box: along its lines from their left end, and across them from the first.
private struct LinePoint {
  var along, across: Length
}

/// How lines lie on the page: they run across it, and are stacked downwards.
private struct LineAxes {
  let origin: Point

  func point(_ place: LinePoint) -> Point { Point(x: origin.x + place.along.points, y: origin.y + place.across.points) }

  @inline(__always)
  func place(_ glyph: ShapedGlyph, at pen: LinePoint, size: Length, advance: Length) -> PlacedGlyph {
    let point: Point =
      glyph.isOffset
      ? point(LinePoint(along: pen.along + glyph.dx.at(size), across: pen.across - glyph.dy.at(size))) : point(pen)
    return PlacedGlyph(x: point.x, y: point.y, advance: advance.points, cluster: glyph.cluster, id: glyph.id)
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
