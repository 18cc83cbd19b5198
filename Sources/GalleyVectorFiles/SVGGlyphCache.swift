/// The glyphs that SVG files have defined. Spelling them out takes longer than all the rest of a file.
enum SVGGlyphCache {
  private struct Key: Hashable {
    var font: Int
    var glyph: UInt16
  }

  private static let glyphs = Locked(BoundedCache<Key, SVGGlyph>(budget: 8 << 20))

  static func source(for renderer: Renderer) -> SVGGlyph.Source {
    { glyph, face in
      let key = Key(font: face.font.identifier, glyph: glyph)
      if renderer.usesFastPaths, let known = glyphs.withLock({ $0[key] }) { return known }
      let made = try SVGGlyph(glyph, in: face, renderer: renderer)
      glyphs.withLock { $0.insert(made, cost: made.element.bytes.count + 200, for: key) }
      return made
    }
  }
}
