import CHarfBuzz

/// Shapes text so that each mark has a cluster of its own.
package struct MarkShaper {
  private static var longestCluster: Int { 32 }
  /// As many characters as HarfBuzz looks at on each side.
  private static var contextLength: Int { 5 }
  private static var endOfCyrillic: UInt16 { 0x530 }

  private let text: MeasuredText
  private let plan: ShapingPlan
  private let style: SizedStyle
  private let buffer = HarfBuzzBuffer(keepsMarksApart: true)

  /// What to draw for each glyph of a run, with the unit that it comes from as its `cluster`. Returns nil for a run
  /// that is not text, or is upright.
  ///
  /// Where one glyph stands for a letter and a mark of another colour, the font's separate glyphs take its place.
  package static func glyphsByCharacter(in run: PlacedRun, of layout: TextLayout, baseline: Double) -> [[PlacedGlyph]]?
  {
    let text: MeasuredText = layout.source(of: run)
    guard let plan = text.shaped.setting(of: run.stretch).textPlan, text.orientation(of: run.stretch) != .upright else {
      return nil
    }
    let baseline: Double = baseline + text.drop(of: run.stretch).points
    let shaper = MarkShaper(text: text, plan: text.plan(plan), style: text.style(of: run.stretch))
    var shaped = BufferOf<ShapedGlyph>()
    shaper.buffer.shape(run.start..<run.end, of: shaper.utf16, plan: shaper.plan, into: &shaped)
    var rest: ArraySlice<ShapedGlyph> = shaper.leftToRight(shaped.array)[...]
    // Justification may have added tatweels.
    var glyphs: [[PlacedGlyph]] = layout.placed[run.glyphs].map { glyph in
      var own: PlacedGlyph = glyph
      if rest.first?.id == glyph.id { own.cluster = rest.removeFirst().cluster }
      return [own]
    }
    let boxes: [ClusterBox] = ClusterBox.boxes(of: run, in: layout)
    for (index, box) in boxes.enumerated() {
      let isAlone: Bool = [index - 1, index + 1].allSatisfy {
        !boxes.indices.contains($0) || boxes[$0].glyphs != box.glyphs
      }
      let own: Range<Int> =
        run.firstGlyph.distance(to: box.glyphs.lowerBound)..<run.firstGlyph.distance(to: box.glyphs.upperBound)
      guard isAlone, !own.isEmpty, !shaper.showsEveryColor(of: box.units, in: glyphs[own].joined()),
        let apart = shaper.separate(box.units, at: Point(x: box.minX, y: baseline))
      else { continue }
      glyphs.replaceSubrange(own, with: [apart] + repeatElement([], count: own.count - 1))
    }
    return glyphs
  }

  private var utf16: PerUnit<UInt16> { text.analysis.utf16 }

  private func leftToRight(_ glyphs: [ShapedGlyph]) -> [ShapedGlyph] { plan.isRightToLeft ? glyphs.reversed() : glyphs }
  private func color(at unit: Int) -> RGBA { text.color(of: text.span(at: unit)) }

  /// Whether the first character of each colour has ink of its own.
  private func showsEveryColor(of cluster: Range<Int>, in glyphs: some Sequence<PlacedGlyph>) -> Bool {
    cluster.dropFirst().allSatisfy { unit in
      color(at: unit) == color(at: unit - 1)
        || Unicode.Scalar(utf16[unit])?.properties.isDefaultIgnorableCodePoint == true
        || glyphs.contains { $0.cluster == unit && plan.font.inkBounds(of: $0.id).width > 0 }
    }
  }

  /// The unit at `position`. An i or a j under an accent is replaced by its dotless form, if the font has that.
  private func bare(_ position: Int, in cluster: Range<Int>) -> UInt16 {
    let isUnderAccent: Bool = utf16[position + 1..<cluster.upperBound].contains {
      Unicode.Scalar($0)?.properties.canonicalCombiningClass == .above
    }
    let dotless: UInt16? = isUnderAccent ? [0x69: 0x131, 0x6A: 0x237][utf16[position]] : nil
    return dotless.flatMap { plan.font.glyph(for: UInt32($0)) == nil ? nil : $0 } ?? utf16[position]
  }

  /// A cluster with its marks apart, or nil if the font cannot set it so.
  private func separate(_ cluster: Range<Int>, at origin: Point) -> [PlacedGlyph]? {
    guard !plan.font.hasColor, cluster.count <= MarkShaper.longestCluster else { return nil }
    let unfused: ShapingPlan = plan.turningOff([Tag(tag: "ccmp"), Tag(tag: "nukt"), Tag(tag: "abvs"), Tag(tag: "blws")])
    let unwanted: [UInt32?] = [0, plan.font.glyph(for: .dottedCircle)]
    // U+034F keeps HarfBuzz from composing two characters, and a font may join them by its own rules.
    for (isKeptApart, plan) in [(true, plan), (false, unfused), (true, unfused)] {
      var units: [UInt16] = Array(utf16[..<cluster.lowerBound].suffix(MarkShaper.contextLength))
      var positions: [Int] = []
      for position in cluster {
        let isEdge: Bool =
          isKeptApart && position > cluster.lowerBound && color(at: position) != color(at: position - 1)
        units +=
          (isEdge ? [.graphemeJoiner] : []) + [
            position == cluster.lowerBound ? bare(position, in: cluster) : utf16[position]
          ]
        positions += repeatElement(position, count: isEdge ? 2 : 1)
      }
      let range: Range<Int> = units.count - positions.count..<units.count
      var pen: Double = origin.x
      func points(_ ems: Ems) -> Double { ems.at(style.size).points }
      let glyphs: [PlacedGlyph] = leftToRight(
        buffer.glyphs(
          of: units + utf16[cluster.upperBound...].prefix(MarkShaper.contextLength), range: range, plan: plan)
      ).map { glyph in
        defer { pen += points(glyph.advance) }
        return PlacedGlyph(
          x: pen + points(glyph.dx), y: origin.y - style.lengths.baselineOffset.points - points(glyph.dy),
          advance: points(glyph.advance),
          cluster: Int32(positions[glyph.position - range.lowerBound]), id: glyph.id)
      }
      if showsEveryColor(of: cluster, in: glyphs) && !glyphs.contains(where: { unwanted.contains(UInt32($0.id)) }) {
        return centred(glyphs, on: cluster.lowerBound)
      }
    }
    return nil
  }

  /// Centres a loose accent over its letter, since a font that has the composed letter seldom says where one goes on a
  /// plain letter.
  private func centred(_ glyphs: [PlacedGlyph], on letter: Int) -> [PlacedGlyph] {
    var base: UInt32 = 0
    var accent: UInt32 = 0
    guard glyphs.count == 2, utf16[letter] < MarkShaper.endOfCyrillic, !plan.isRightToLeft,
      Unicode.Scalar(utf16[letter + 1])?.properties.canonicalCombiningClass == .above,
      hb_unicode_decompose(hb_unicode_funcs_get_default(), UInt32(utf16[letter]), &base, &accent) == 0
    else { return glyphs }
    let body: Rect = plan.font.inkBounds(of: glyphs[0].id)
    let mark: Rect = plan.font.inkBounds(of: glyphs[1].id)
    let size: Double = style.size.points
    let gap: Double = 0.04
    var moved: PlacedGlyph = glyphs[1]
    moved.x = glyphs[0].x + (body.center.x - mark.center.x) * size
    moved.y = min(moved.y, glyphs[0].y + (body.y - gap - mark.maxY) * size)
    return [glyphs[0], moved]
  }
}
