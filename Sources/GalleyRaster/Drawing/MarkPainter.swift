import GalleyText

/// Gives a mark the colour of its own run, where that is not the run of its letter.
struct MarkPainter {
  private let layout: TextLayout
  /// The unit that each glyph of the last run stands for.
  private var known: (firstGlyph: Int, units: [Int])?

  init(layout: TextLayout) { self.layout = layout }

  /// Cuts the glyphs of `part` into those of one colour each.
  mutating func split(_ whole: Drawing.Glyphs, of part: Drawing.PaintedPart) -> [Drawing.Glyphs] {
    guard part.source.stretches[Int(part.run.stretch)].kind == .text else { return [whole] }
    let units: [Int] =
      known.flatMap { $0.firstGlyph == part.run.firstGlyph ? $0.units : nil } ?? layout.unitsOfGlyphs(in: part.run)
    known = (part.run.firstGlyph, units)
    func color(at unit: Int) -> RGBA { part.source.spans[part.source.spanIndex(at: unit)].color }

    var pieces: [Drawing.Glyphs] = []
    for index in part.glyphs {
      let unit: Int = units[index - part.run.firstGlyph]
      var piece: Drawing.Glyphs = whole
      piece.glyphs = layout.placed[index...index]
      if !part.source.startsCluster(at: unit) { piece.color = color(at: unit) }
      if let accent = layout.accent(ofGlyph: index, at: unit, in: part.run), color(at: unit + 1) != piece.color {
        var mark: Drawing.Glyphs = piece
        mark.color = color(at: unit + 1)
        if accent.isAbove {
          (mark.maxY, piece.minY) = (accent.edge, accent.edge)
        } else {
          (mark.minY, piece.maxY) = (accent.edge, accent.edge)
        }
        pieces += [piece, mark]
      } else if let last = pieces.last, last.color == piece.color, last.minY == piece.minY, last.maxY == piece.maxY {
        pieces[pieces.count - 1].glyphs = layout.placed[last.glyphs.startIndex...index]
      } else {
        pieces.append(piece)
      }
    }
    return pieces
  }
}
