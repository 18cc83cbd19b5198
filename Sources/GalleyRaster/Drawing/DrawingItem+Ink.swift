import GalleyText

extension Drawing.Item {
  /// A box that holds all of the item's ink before that is rounded to pixels, or nil if it has none.
  public var inkBounds: Rect? {
    switch self {
    case .glyphs(let run):
      // Synthetic bold and slant reach a little beyond the font's own boxes.
      let bold: Double = run.face.font.variant.isEmboldened ? GlyphScaler.emboldening / 2 : 0
      let slant: Double = run.face.font.variant.isSlanted ? GlyphScaler.slant : 0
      return run.glyphs.placed.rows.compactMap { glyph -> Rect? in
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
    case .rule(let rule):
      let thickness: Double = max(rule.frame.height, 0)
      let height: Double = thickness * rule.style.thicknesses
      return Rect(
        x: rule.frame.x, y: rule.frame.y - (rule.isBelowText ? 0 : (height - thickness) / 2),
        width: rule.frame.width, height: height)
    case .shadow(let shadow):
      // A blur ends after three standard deviations.
      return shadow.silhouette?.outset(x: 1.5 * shadow.blur, y: 1.5 * shadow.blur)
    }
  }

  /// Whether it has only greys.
  var isGray: Bool {
    switch self {
    case .glyphs(let run): run.color.isGray && !run.face.font.hasColor
    case .box(let box), .hairline(let box): box.color.isGray
    case .rule(let rule): rule.color.isGray
    case .shadow(let shadow): shadow.color.isGray
    case .image, .gradient, .group: false
    }
  }

  /// Whether it has smooth changes of tone, which PNG's filters help to compress.
  var isSmooth: Bool {
    switch self {
    case .gradient: true
    case .image(let image): image.frame.width * image.frame.height > 10_000
    case .group(let group): group.items.contains(where: \.isSmooth)
    default: false
    }
  }
}

extension Drawing.CastShadow {
  /// The box of its ink before the blur.
  var silhouette: Rect? { items.compactMap(\.inkBounds).union?.moved(by: offset) }
}

extension [Rect] {
  package var union: Rect? { first.map { first in reduce(first) { $0.union($1) } } }
}

extension RGBA {
  var isGray: Bool { red == green && green == blue }
}
