import GalleyText

/// Gives a mark on one line the colour of its own run, where that is not the run of its letter.
struct MarkPainter {
  private let layout: TextLayout
  private let baseline: Double
  /// What to draw for each glyph of the last run.
  private var known: (firstGlyph: Int, glyphs: [[TextLayout.PlacedGlyph]]) = (-1, [])

  init(layout: TextLayout, baseline: Double) {
    self.layout = layout
    self.baseline = baseline
  }

  /// Cuts the glyphs of `part` into those of one colour each.
  mutating func split(_ whole: Drawing.Glyphs, of part: Drawing.PaintedPart) -> [Drawing.Glyphs] {
    guard part.source.stretches[Int(part.run.stretch)].kind == .text else { return [whole] }
    if known.firstGlyph != part.run.firstGlyph {
      known = (part.run.firstGlyph, layout.glyphsByCharacter(in: part.run, baseline: baseline))
    }
    var pieces: [Drawing.Glyphs] = []
    for glyph in part.glyphs.flatMap({ known.glyphs[$0 - known.firstGlyph] }) {
      let unit = Int(glyph.cluster)
      var piece: Drawing.Glyphs = whole
      piece.glyphs = []
      if !part.source.startsCluster(at: unit) { piece.color = part.source.spans[part.source.spanIndex(at: unit)].color }
      if pieces.last?.color != piece.color { pieces.append(piece) }
      pieces[pieces.count - 1].glyphs.append(glyph)
    }
    return pieces
  }
}
