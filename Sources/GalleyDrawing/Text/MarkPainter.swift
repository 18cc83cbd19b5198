/// Gives a mark on one line the colour of its own run, where that is not the run of its letter.
struct MarkPainter {
  private let layout: TextLayout
  private let baseline: Double
  /// What to draw for each glyph of the last run.
  private var known: (run: IndexOf<PlacedGlyph>, glyphs: [[PlacedGlyph]]?)?

  init(layout: TextLayout, baseline: Double) {
    self.layout = layout
    self.baseline = baseline
  }

  /// Cuts the glyphs of `part` into those of one colour each.
  mutating func split(_ whole: Drawing.GlyphRun, of part: PaintedPart) -> [Drawing.GlyphRun] {
    let first: IndexOf<PlacedGlyph> = part.run.glyphs.lowerBound
    if known?.run != first {
      known = (first, MarkShaper.glyphsByCharacter(in: part.run, of: layout, baseline: baseline))
    }
    guard let byCharacter = known?.glyphs else { return [whole] }
    var pieces: [(color: RGBA, glyphs: [PlacedGlyph])] = []
    for glyph in part.glyphs.flatMap({ byCharacter[first.distance(to: $0)] }) {
      let unit = Int(glyph.cluster)
      let color: RGBA =
        part.source.startsCluster(at: unit) ? whole.color : part.source.color(of: part.source.span(at: unit))
      if pieces.last?.color != color { pieces.append((color, [])) }
      pieces[pieces.count - 1].glyphs.append(glyph)
    }
    return pieces.enumerated().map { index, own in
      var piece: Drawing.GlyphRun = whole
      piece.color = own.color
      piece.glyphs = Drawing.Glyphs(PlacedGlyphs(own.glyphs, standingFor: index == 0 ? whole.glyphs.placed : nil))
      return piece
    }
  }
}
