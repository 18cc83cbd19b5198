import CHarfBuzz

/// Shapes text so that each mark has a cluster of its own.
struct MarkShaper {
  let text: ShapedText
  let plan: ShapingPlan
  let style: RunStyle
  let buffer = HarfBuzzBuffer(keepsMarksApart: true)

  /// The glyphs from left to right.
  func shape(_ units: [UInt16], range: Range<Int>, plan: ShapingPlan) -> [RawGlyph] {
    var raw: [RawGlyph] = []
    buffer.shape(units, range: range, context: units.indices, plan: plan, into: &raw)
    return plan.isRightToLeft ? raw.reversed() : raw
  }

  private func color(at unit: Int) -> RGBA { text.spans[text.spanIndex(at: unit)].color }

  /// Whether the first character of each colour has ink of its own.
  func showsEveryColor(of cluster: Range<Int>, in glyphs: some Sequence<TextLayout.PlacedGlyph>) -> Bool {
    cluster.dropFirst().allSatisfy { unit in
      color(at: unit) == color(at: unit - 1)
        || Unicode.Scalar(text.utf16[unit])?.properties.isDefaultIgnorableCodePoint == true
        || glyphs.contains { $0.cluster == unit && plan.font.inkBounds(of: $0.id).width > 0 }
    }
  }

  /// The unit at `position`, or for an i under an accent, one without its dot.
  private func bare(_ position: Int, in cluster: Range<Int>) -> UInt16 {
    let isUnderAccent: Bool = text.utf16[position + 1..<cluster.upperBound].contains {
      Unicode.Scalar($0)?.properties.canonicalCombiningClass == .above
    }
    let dotless: UInt16? = isUnderAccent ? [0x69: 0x131, 0x6A: 0x237][text.utf16[position]] : nil
    return dotless.flatMap { plan.font.glyph(for: UInt32($0)) == nil ? nil : $0 } ?? text.utf16[position]
  }

  /// A cluster with its marks apart, or nil if the font cannot set it so.
  func separate(_ cluster: Range<Int>, at origin: Point) -> [TextLayout.PlacedGlyph]? {
    guard !plan.font.hasColor, cluster.count <= 32 else { return nil }
    let unfused: ShapingPlan = plan.turningOff([Tag(tag: "ccmp"), Tag(tag: "nukt"), Tag(tag: "abvs"), Tag(tag: "blws")])
    let unwanted: [UInt32?] = [0, plan.font.glyph(for: 0x25CC)]
    // U+034F keeps HarfBuzz from composing two characters, and a font may join them by its own rules.
    for (isKeptApart, plan) in [(true, plan), (false, unfused), (true, unfused)] {
      var units: [UInt16] = Array(text.utf16[..<cluster.lowerBound].suffix(5))
      var positions: [Int] = []
      for position in cluster {
        let isEdge: Bool =
          isKeptApart && position > cluster.lowerBound && color(at: position) != color(at: position - 1)
        units +=
          (isEdge ? [0x34F] : []) + [
            position == cluster.lowerBound ? bare(position, in: cluster) : text.utf16[position]
          ]
        positions += repeatElement(position, count: isEdge ? 2 : 1)
      }
      let range: Range<Int> = units.count - positions.count..<units.count
      var pen: Double = origin.x
      func points(_ ems: Int32) -> Double { Int(ems).scaled(to: style.size).points }
      let glyphs: [TextLayout.PlacedGlyph] = shape(
        units + text.utf16[cluster.upperBound...].prefix(5), range: range, plan: plan
      ).map { glyph in
        defer { pen += points(glyph.advance) }
        return TextLayout.PlacedGlyph(
          x: pen + points(glyph.dx), y: origin.y - style.baselineOffset.points - points(glyph.dy),
          advance: points(glyph.advance),
          cluster: Int32(positions[Int(glyph.cluster)]), id: glyph.id)
      }
      if showsEveryColor(of: cluster, in: glyphs) && !glyphs.contains(where: { unwanted.contains(UInt32($0.id)) }) {
        return centred(glyphs, on: cluster.lowerBound)
      }
    }
    return nil
  }

  /// A font that has the composed letter seldom says where a loose accent goes on a plain one.
  private func centred(_ glyphs: [TextLayout.PlacedGlyph], on letter: Int) -> [TextLayout.PlacedGlyph] {
    var (base, accent): (UInt32, UInt32) = (0, 0)
    guard glyphs.count == 2, text.utf16[letter] < 0x530, !plan.isRightToLeft,
      Unicode.Scalar(text.utf16[letter + 1])?.properties.canonicalCombiningClass == .above,
      hb_unicode_decompose(hb_unicode_funcs_get_default(), UInt32(text.utf16[letter]), &base, &accent) == 0
    else { return glyphs }
    let (body, mark, size): (Rect, Rect, Double) = (
      plan.font.inkBounds(of: glyphs[0].id), plan.font.inkBounds(of: glyphs[1].id), style.size.points
    )
    var moved: TextLayout.PlacedGlyph = glyphs[1]
    moved.x = glyphs[0].x + (body.center.x - mark.center.x) * size
    moved.y = min(moved.y, glyphs[0].y + (body.y - 0.04 - mark.maxY) * size)
    return [glyphs[0], moved]
  }
}
