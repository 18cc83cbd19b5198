/// A place in a flow's box: along its lines from their left end, and across them from the first.
struct LinePoint {
  var along, across: Length
}

/// Where a flow's box is. Its lines run across it, and are stacked downwards.
struct LineAxes {
  let origin: Point

  func point(_ place: LinePoint) -> Point { point(along: place.along.points, across: place.across.points) }

  fileprivate func point(along: Double, across: Double) -> Point { Point(x: origin.x + along, y: origin.y + across) }
}

/// Sets glyphs along a line, one after another.
struct LinePen {
  private let axes: LineAxes
  /// The pen's place along the line and across it, in points. Both are sums of lengths, which a `Double` holds exactly.
  private var along, across: Double
  /// The y on the page for `across`, which most glyphs are at.
  private var y: Double

  init(at start: LinePoint, axes: LineAxes) {
    self.axes = axes
    along = start.along.points
    across = start.across.points
    y = axes.point(start).y
  }

  var point: Point { Point(x: axes.origin.x + along, y: y) }

  mutating func advance(by length: Length) { along += length.points }

  func raised(by rise: Length) -> LinePen {
    var pen: LinePen = self
    pen.across -= rise.points
    pen.y = axes.origin.y + pen.across
    return pen
  }

  /// Sets glyphs that are in logical order and have no tracking, from the left. With `cutsLast`, no kerning follows
  /// them.
  @inline(never)
  mutating func place(
    _ glyphs: ValuesOf<ShapedGlyph>, isRightToLeft: Bool, cutsLast: Bool, style: Borrowed<SizedStyle>,
    into output: BufferCursor<PlacedGlyph>
  ) {
    let size: Length = style.value.size
    var pen: LinePen = raised(by: style.value.lengths.baselineOffset)
    var next: BufferCursor<PlacedGlyph> = output
    @inline(__always) func place(_ all: BorrowedSequence<ShapedGlyph>) {
      var rest: BorrowedSequence<ShapedGlyph> = all
      while true {
        rest.take { glyph in
          guard !glyph.value.flags.contains(.isOffset) else { return false }
          let advance: Length = glyph.value.advance.at(size)
          next.write(PlacedGlyph(glyph.value.label, at: pen.point, advance: advance.points))
          pen.advance(by: advance)
          return true
        }
        guard let offset = rest.next() else { return }
        next.write(pen.place(offset.value, size: size))
      }
    }
    let isCut: Bool = cutsLast && !glyphs.isEmpty && glyphs[glyphs.lastIndex].changesAtCut
    let whole: ValuesOf<ShapedGlyph> = glyphs.slice(from: glyphs.startIndex, count: glyphs.count &- (isCut ? 1 : 0))
    if !isRightToLeft { place(whole.borrowed) }
    if isCut { next.write(pen.place(glyphs[glyphs.lastIndex].atCut, size: size)) }
    if isRightToLeft { place(whole.backwards) }
    along = pen.along
  }

  @inline(__always)
  mutating func place(_ glyph: ShapedGlyph, size: Length) -> PlacedGlyph {
    place(glyph, size: size, advance: glyph.advance.at(size))
  }

  @inline(__always)
  mutating func place(_ glyph: ShapedGlyph, size: Length, advance length: Length) -> PlacedGlyph {
    let own: Point = glyph.flags.contains(.isOffset) ? point(dx: glyph.dx.at(size), dy: glyph.dy.at(size)) : point
    advance(by: length)
    return PlacedGlyph(glyph.label, at: own, advance: length.points)
  }

  private func point(dx: Length, dy: Length) -> Point {
    axes.point(along: along + dx.points, across: across - dy.points)
  }
}
