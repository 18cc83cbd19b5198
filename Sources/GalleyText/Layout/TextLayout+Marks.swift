extension ShapedText {
  /// Whether a colour changes inside a grapheme cluster.
  package var colorsMarks: Bool {
    spans.indices.dropLast().contains { !startsCluster(at: spans[$0].end) && spans[$0].color != spans[$0 + 1].color }
  }

  package func startsCluster(at position: Int) -> Bool { units[position].has(.startsCluster) }
}

extension TextLayout {
  /// What to draw for each glyph of a run of text, with the unit that it comes from as its `cluster`.
  ///
  /// Where one glyph stands for a letter and a mark of another colour, the font's separate glyphs take its place.
  package func glyphsByCharacter(in run: GlyphRun, baseline: Double) -> [[PlacedGlyph]] {
    let text: ShapedText = source(of: run)
    let stretch: Stretch = text.stretches[Int(run.stretch)]
    let shaper = MarkShaper(text: text, plan: text.plans[Int(stretch.plan)], style: text.styles[Int(stretch.style)])
    var rest: ArraySlice<RawGlyph> = shaper.shape(text.utf16, range: run.start..<run.end, plan: shaper.plan)[...]
    // Justification may have added tatweels.
    var glyphs: [[PlacedGlyph]] = placed[run.firstGlyph..<run.endGlyph].map { glyph in
      var own: PlacedGlyph = glyph
      if rest.first?.id == glyph.id { own.cluster = Int32(run.start) + rest.removeFirst().cluster }
      return [own]
    }
    let boxes: [ClusterBox] = clusterBoxes(of: run)
    for (index, box) in boxes.enumerated() {
      let isAlone: Bool = [index - 1, index + 1].allSatisfy {
        !boxes.indices.contains($0) || boxes[$0].glyphs != box.glyphs
      }
      let own: Range<Int> = box.glyphs.lowerBound - run.firstGlyph..<box.glyphs.upperBound - run.firstGlyph
      guard isAlone, !own.isEmpty, !shaper.showsEveryColor(of: box.units, in: glyphs[own].joined()),
        let apart = shaper.separate(box.units, at: Point(x: box.minX, y: baseline))
      else { continue }
      glyphs.replaceSubrange(own, with: [apart] + repeatElement([], count: own.count - 1))
    }
    return glyphs
  }
}
