/// The glyphs of one stretch on one line, from left to right.
package struct PlacedRun: Sendable, BitwiseCopyable {
  /// Its units in the text that `TextLayout.source(of:)` gives.
  package var start, end: Int
  package var x, width: Double
  var firstGlyph, endGlyph: IndexOf<PlacedGlyph>
  package var stretch: IndexOf<Stretch>
  /// The insert that the run is part of, or nil for the text itself.
  var insert: IndexOf<Insert>?
  /// Tells the runs of one insert from those of the text, and of another.
  package var insertNumber: Int? { insert?.offset }
  var isRightToLeft: Bool
  /// Whether it is one space, which has no ink.
  package var isBlank: Bool

  package var glyphs: Range<IndexOf<PlacedGlyph>> { firstGlyph..<endGlyph }
}

/// One glyph with its origin and its advance in points, as it lies on a flat line.
@usableFromInline package struct PlacedGlyph: Sendable, BitwiseCopyable {
  package var x, y, advance: Double
  @usableFromInline var label: GlyphLabel

  package init(x: Double, y: Double, advance: Double, cluster: Int32, id: UInt16) {
    self.init(GlyphLabel(cluster: cluster, id: id), at: Point(x: x, y: y), advance: advance)
  }

  init(_ label: GlyphLabel, at point: Point, advance: Double) {
    x = point.x
    y = point.y
    self.advance = advance
    self.label = label
  }

  /// The first unit of its cluster.
  package var cluster: Int32 {
    get { label.cluster }
    set { label = GlyphLabel(cluster: newValue, id: id) }
  }

  @inlinable package var id: UInt16 { label.id }
}

/// Some placed glyphs, which keep the memory that they are in.
package struct PlacedGlyphs: Sendable {
  private struct Copy {
    let values: ValuesOf<PlacedGlyph>
    let original: PlacedGlyphs?
    /// Whether each glyph is the original's own, in another place.
    let isMoved: Bool
  }

  package let values: OwnedValues<PlacedGlyph>

  init(_ values: OwnedValues<PlacedGlyph>) { self.values = values }

  private var owner: AnyObject { values.owner }

  /// Returns the glyphs in `range`, which counts from 0.
  package func part(_ range: Range<Int>) -> PlacedGlyphs {
    PlacedGlyphs(
      values[values.startIndex.advanced(by: range.lowerBound)..<values.startIndex.advanced(by: range.upperBound)])
  }

  /// The glyphs of a layout whose text these stand for.
  var original: PlacedGlyphs? { (owner as? Block<Copy>)?.contents.original }

  /// These glyphs where they were before `moved(by:)`, or nil if they have not been moved.
  var unmoved: PlacedGlyphs? {
    guard (owner as? Block<Copy>)?.contents.isMoved == true else { return nil }
    return original?.part(values.startIndex.offset..<values.endIndex.offset)
  }

  /// Returns a copy of the glyphs, each at the point that `move` gives for it. They keep their text.
  package func moved(by move: (Point) -> Point) -> PlacedGlyphs {
    let glyphs: [PlacedGlyph] = values.map { glyph in
      let point: Point = move(Point(x: glyph.x, y: glyph.y))
      return PlacedGlyph(x: point.x, y: point.y, advance: glyph.advance, cluster: glyph.cluster, id: glyph.id)
    }
    return PlacedGlyphs(glyphs, original: unmoved ?? self, isMoved: true)
  }

  package init(_ glyphs: [PlacedGlyph], standingFor original: PlacedGlyphs? = nil) {
    self.init(glyphs, original: original, isMoved: false)
  }

  private init(_ glyphs: [PlacedGlyph], original: PlacedGlyphs?, isMoved: Bool) {
    let block: Block<Copy> = Block.make(byteCount: Arena.byteCount(glyphs.count, of: PlacedGlyph.self)) {
      arena in
      let values: BufferWriter<IndexOf<PlacedGlyph>, PlacedGlyph> = arena.make(count: glyphs.count)
      for index in values.view.indices { values[index] = glyphs[index.offset] }
      return Copy(values: values.view, original: original, isMoved: isMoved)
    }
    self.init(OwnedValues(block.contents.values, owner: block))
  }
}
