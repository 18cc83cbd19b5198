/// Sets the glyphs of a short horizontal text in one square of a vertical line.
struct Square {
  /// How many widths the glyphs can be narrowed to. Each is a font of its own, so there are few.
  private static var widthSteps: Double { 32 }

  private let glyphs: BufferWriter<IndexOf<ShapedGlyph>, ShapedGlyph>
  private let width: Double
  /// The factor that makes the glyphs together no wider than an em.
  let narrowing: Double

  init(_ glyphs: BufferWriter<IndexOf<ShapedGlyph>, ShapedGlyph>) {
    self.glyphs = glyphs
    width = glyphs.view.reduce(0) { $0 + $1.advance.value }
    narrowing = width > 1 ? max((Square.widthSteps / width).rounded(.down), 1) / Square.widthSteps : 1
  }

  /// Makes the glyphs one cluster of one em, with the middle of their capitals in its middle.
  func arrange(at position: Int, in font: FontInstance, isRightToLeft: Bool, isTracked: Bool) {
    if isRightToLeft { glyphs.reverse() }
    let baseline: Double = (1 + font.metrics.capHeight.value) / 2
    var pen: Double = -width / 2
    for index in glyphs.view.indices {
      let own: ShapedGlyph = glyphs[index]
      let isLast: Bool = index == (isRightToLeft ? glyphs.view.startIndex : glyphs.view.lastIndex)
      var flags: ShapedGlyph.Flags = isLast ? [.isOffset, .endsCluster] : .isOffset
      if isLast && isTracked { flags.insert(.isTracked) }
      glyphs[index] = ShapedGlyph(
        cluster: Int32(position), advance: isLast ? Ems(1) : .zero, dx: Ems(baseline - own.dy.value),
        dy: Ems((pen + own.dx.value) * narrowing), id: own.id, flags: flags)
      pen += own.advance.value
    }
  }
}
