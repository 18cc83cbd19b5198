import CHarfBuzz

extension ShapedText {
  /// Whether a colour changes inside a grapheme cluster.
  package var colorsMarks: Bool {
    spans.indices.dropLast().contains { !startsCluster(at: spans[$0].end) && spans[$0].color != spans[$0 + 1].color }
  }

  package func startsCluster(at position: Int) -> Bool { units[position].has(.startsCluster) }
}

extension TextLayout {
  /// The unit that each glyph of a run of text comes from. A mark has its own, where its cluster is its letter's.
  package func unitsOfGlyphs(in run: GlyphRun) -> [Int] {
    let text: ShapedText = source(of: run)
    var raw: [RawGlyph] = []
    HarfBuzzBuffer(keepsMarksApart: true).shape(
      text.utf16, range: run.start..<run.end, context: 0..<text.count,
      plan: text.plans[Int(text.stretches[Int(run.stretch)].plan)], into: &raw)
    var rest: ArraySlice<RawGlyph> = run.isRightToLeft ? raw.reversed()[...] : raw[...]
    // Justification may have added tatweels.
    return placed[run.firstGlyph..<run.endGlyph].map { glyph in
      rest.first?.id == glyph.id ? run.start + Int(rest.removeFirst().cluster) : Int(glyph.cluster)
    }
  }

  /// Where the font has one glyph for a letter at `unit` and the accent after it: the height that parts the two.
  package func accent(ofGlyph index: Int, at unit: Int, in run: GlyphRun) -> (edge: Double, isAbove: Bool)? {
    let text: ShapedText = source(of: run)
    guard unit + 1 < run.end, !text.startsCluster(at: unit + 1), let letter = Unicode.Scalar(text.utf16[unit]) else {
      return nil
    }
    let stretch: Stretch = text.stretches[Int(run.stretch)]
    let font: FontInstance = text.plans[Int(stretch.plan)].font
    var composed: hb_codepoint_t = 0
    guard
      hb_unicode_compose(hb_unicode_funcs_get_default(), letter.value, UInt32(text.utf16[unit + 1]), &composed) != 0,
      font.glyph(for: composed) == UInt32(placed[index].id),
      // The accent takes the place of the dot of an i.
      let base = font.glyph(for: letter.properties.isSoftDotted ? 0x131 : letter.value).flatMap(UInt16.init(exactly:))
    else { return nil }
    let (bare, whole): (Rect, Rect) = (font.inkBounds(of: base), font.inkBounds(of: placed[index].id))
    let isAbove: Bool = bare.y - whole.y >= whole.maxY - bare.maxY
    let edge: Double = isAbove ? bare.y - 0.03 : bare.maxY + 0.01
    return (placed[index].y + edge * text.styles[Int(stretch.style)].size.points, isAbove)
  }
}
