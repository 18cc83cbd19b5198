/// Turns the pieces of a line, from left to right, into runs of placed glyphs.
struct RunPlacer: ~Copyable {
  private(set) var placed = BufferOf<PlacedRun>()
  var glyphs = BufferOf<PlacedGlyph>()

  mutating func begin(expectingGlyphs count: Int) {
    placed.removeAll()
    glyphs.removeAll(expecting: count)
  }

  /// Adds a run for each stretch of a part of a plain line, and moves the pen past it.
  @inline(never)
  mutating func add(_ part: PlainLine.Part, of text: MeasuredText, at pen: inout LinePen) {
    let edges: PerUnit<UnitEdge> = text.measures.units
    if part.level.isRightToLeft {
      addRuns(of: part, isRightToLeft: true, in: text, from: pen)
    } else {
      addRuns(of: part, isRightToLeft: false, in: text, from: pen)
    }
    let own: ValuesOf<ShapedGlyph> = text.shaped.glyphs[Range(from: edges[part.start].glyph, to: edges[part.end].glyph)]
    pen.place(
      own, isRightToLeft: part.level.isRightToLeft, cutsLast: true, style: text.measures.styles.borrow(part.style),
      into: glyphs.extend(by: own.count).cursor)
  }

  /// Adds a run for each stretch of `part`. The caller must add their glyphs next.
  @inline(__always)
  private mutating func addRuns(
    of part: PlainLine.Part, isRightToLeft: Bool, in text: MeasuredText, from start: LinePen
  ) {
    let edges: PerUnit<UnitEdge> = text.measures.units
    let utf16: PerUnit<UInt16> = text.analysis.utf16
    let stretches: ValuesOf<Stretch> = text.stretches(in: Range(from: part.start, to: part.end))
    var output: BufferCursor<PlacedRun> = placed.extend(by: stretches.count).cursor
    var index: IndexOf<Stretch> = isRightToLeft ? stretches.lastIndex : stretches.startIndex
    // The left edge of the next run, and how far along the text that is.
    var left: Int = isRightToLeft ? part.end : part.start
    var leftX: Length = isRightToLeft ? text.endX(at: part.end) : edges[left].x
    var pen: LinePen = start
    var glyph: IndexOf<PlacedGlyph> = glyphs.endIndex
    func addRun(upTo right: Int, at rightX: Length) {
      let (first, last): (Int, Int) = isRightToLeft ? (right, left) : (left, right)
      let width: Length = isRightToLeft ? leftX - rightX : rightX - leftX
      let endGlyph: IndexOf<PlacedGlyph> = glyph.advanced(by: edges[first].glyph.distance(to: edges[last].glyph))
      output.write(
        PlacedRun(
          start: first, end: last, x: pen.point.x, width: width.points, firstGlyph: glyph, endGlyph: endGlyph,
          stretch: index, insert: nil, isRightToLeft: isRightToLeft,
          isBlank: last &- first == 1 && utf16[first] == .space))
      pen.advance(by: width)
      glyph = endGlyph
      left = right
      leftX = rightX
      index = index.advanced(by: isRightToLeft ? -1 : 1)
    }
    while index != (isRightToLeft ? stretches.startIndex : stretches.lastIndex) {
      let right: Int = isRightToLeft ? stretches[index].start : stretches[index].end
      addRun(upTo: right, at: edges[right].x)
    }
    addRun(
      upTo: isRightToLeft ? part.start : part.end, at: isRightToLeft ? edges[part.start].x : text.endX(at: part.end))
  }

  /// Adds the runs and the glyphs of a gathered line. `added` has what justification adds to the advance of each glyph,
  /// or is empty.
  @inline(never)
  mutating func add(
    _ content: borrowing LineContent, added: BufferView<IndexOf<ShapedGlyph>, Length>, of text: MeasuredText,
    inserts: borrowing InsertStore, from start: LinePen
  ) {
    let shaped: ValuesOf<ShapedGlyph> = content.glyphs.view
    let utf16: PerUnit<UInt16> = text.analysis.utf16
    var pen: LinePen = start
    for piece in content.pieces.view.borrowed where piece.value.kind != .invisible {
      guard piece.value.kind != .room else {
        pen.advance(by: piece.value.width)
        continue
      }
      let output: BufferCursor<PlacedGlyph> = addRun(for: piece.value, at: pen, utf16: utf16)
      let own: ValuesOf<ShapedGlyph> = shaped[piece.value.glyphs]
      let style: SizedStyle = piece.value.style
      var plain: LinePen = pen
      let raised: LinePen = pen.raised(by: style.lengths.baselineOffset)
      pen.advance(by: piece.value.width)
      if piece.value.kind == .object {
        let source: MeasuredText = piece.value.insert.map { inserts[$0].text } ?? text
        RunPlacer.placeObject(piece.value, glyphs: own, of: source, at: raised, into: output)
      } else if !added.isEmpty || style.lengths.tracking != .zero {
        RunPlacer.placeSpaced(piece.value, glyphs: own, added: added, at: raised, into: output)
      } else {
        plain.place(
          own, isRightToLeft: piece.value.level.isRightToLeft, cutsLast: false, style: piece.value.sharedStyle,
          into: output)
      }
    }
  }

  /// Marks the runs from `first` on as belonging to `insert`.
  mutating func assign(from first: IndexOf<PlacedRun>, to insert: IndexOf<Insert>) {
    for index in first..<placed.endIndex { placed[index].insert = insert }
  }

  mutating func lower(_ run: IndexOf<PlacedRun>, by distance: Double) {
    for index in placed[run].glyphs { glyphs[index].y += distance }
  }

  /// Adds the run of a piece, with room for its glyphs, and returns a cursor to write them with.
  private mutating func addRun(for piece: LineContent.Piece, at pen: LinePen, utf16: PerUnit<UInt16>)
    -> BufferCursor<PlacedGlyph>
  {
    let own: BufferWriter<IndexOf<PlacedGlyph>, PlacedGlyph> = glyphs.extend(
      by: piece.firstGlyph.distance(to: piece.endGlyph))
    placed.append(
      PlacedRun(
        start: piece.start, end: piece.end, x: pen.point.x, width: piece.width.points, firstGlyph: own.view.startIndex,
        endGlyph: own.view.endIndex, stretch: piece.stretch, insert: piece.insert,
        isRightToLeft: piece.level.isRightToLeft,
        isBlank: piece.end &- piece.start == 1 && piece.insert == nil && utf16[piece.start] == .space))
    return own.cursor
  }

  /// Places the glyphs of a piece that has tracking, or is on a justified line.
  @inline(never)
  private static func placeSpaced(
    _ piece: LineContent.Piece, glyphs: ValuesOf<ShapedGlyph>, added: BufferView<IndexOf<ShapedGlyph>, Length>,
    at start: LinePen,
    into first: BufferCursor<PlacedGlyph>
  ) {
    var output: BufferCursor<PlacedGlyph> = first
    var pen: LinePen = start
    for step in 0..<glyphs.count {
      let index: IndexOf<ShapedGlyph> =
        piece.level.isRightToLeft ? glyphs.lastIndex.advanced(by: -step) : glyphs.startIndex.advanced(by: step)
      let advance: Length = piece.style.advance(of: glyphs[index]) + (added.isEmpty ? .zero : added[index])
      output.write(pen.place(glyphs[index], size: piece.style.size, advance: advance))
    }
  }

  @inline(never)
  private static func placeObject(
    _ piece: LineContent.Piece, glyphs: ValuesOf<ShapedGlyph>, of text: MeasuredText, at start: LinePen,
    into first: BufferCursor<PlacedGlyph>
  ) {
    var output: BufferCursor<PlacedGlyph> = first
    let rise: Length = text.measurer(scale: text.measures.fontScale).rise(
      of: text.shaped.setting(of: piece.stretch), style: piece.style)
    var pen: LinePen = start.raised(by: rise)
    for glyph in glyphs { output.write(pen.place(glyph, size: piece.style.size, advance: piece.width)) }
  }
}
