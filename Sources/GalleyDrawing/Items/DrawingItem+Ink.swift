extension Drawing.Item {
  /// A box that holds all of the item's ink before that is rounded to pixels, or nil if it has none.
  public var inkBounds: Rect? {
    if let turnedBack { return turnedBack.inkBounds?.turned }
    switch self {
    case .glyphs(let run):
      // Synthetic bold and slant reach a little beyond the font's own boxes.
      let bold: Double = run.face.font.variant.isEmboldened ? FontVariant.emboldening / 2 : 0
      let slant: Double = run.face.font.variant.isSlanted ? FontVariant.slant : 0
      return run.glyphs.placed.values.compactMap { glyph -> Rect? in
        let ink: Rect = run.face.font.inkBounds(of: glyph.id)
        guard ink.width > 0, ink.height > 0 else { return nil }
        return Rect(
          x: glyph.x + (ink.x - slant * ink.maxY) * run.size, y: glyph.y + ink.y * run.size,
          width: (ink.width + slant * ink.height) * run.size, height: ink.height * run.size
        ).outset(x: run.strokeWidth + bold * run.size, y: run.strokeWidth + bold * run.size)
      }.union
    case .box(let box), .hairline(let box):
      return box.frame
    case .image(let image):
      return image.frame
    case .gradient(let fill):
      return fill.frame
    case .group(let group):
      return group.frame
    case .border(let border):
      return border.frame
    case .figure(let figure):
      return figure.frame
    case .rotation(let rotation):
      return rotation.items.compactMap(\.inkBounds).union.map(rotation.matrix.apply)
    case .gradientText(let text):
      return text.runs.compactMap { Drawing.Item.glyphs($0).inkBounds }.union
    case .rule(let rule):
      let thickness: Double = max(rule.frame.height, 0)
      let height: Double = thickness * rule.style.thicknesses
      return Rect(
        x: rule.frame.x, y: rule.frame.y - (rule.isBelowText ? 0 : (height - thickness) / 2),
        width: rule.frame.width, height: height)
    case .shadow(let shadow):
      return shadow.silhouette?.outset(x: shadow.reach, y: shadow.reach)
    }
  }

  /// For sideways glyphs and for a vertical rule, the horizontal item that becomes this one when it is turned a quarter
  /// clockwise about the origin. A back end can draw that item under such a transform.
  public var turnedBack: Drawing.Item? {
    switch self {
    case .glyphs(let run) where run.orientation == .sideways: .glyphs(run.turnedBack)
    case .rule(let rule) where rule.isVertical: .rule(rule.turnedBack)
    default: nil
    }
  }
}

extension Drawing.CastShadow {
  /// How far the blur spreads ink, which is three standard deviations.
  package var reach: Double { 1.5 * blur }

  /// The box of its ink before the blur.
  package var silhouette: Rect? { items.compactMap(\.inkBounds).union?.moved(by: offset) }
}

extension [Rect] {
  package var union: Rect? { first.map { first in reduce(first) { $0.union($1) } } }
}
