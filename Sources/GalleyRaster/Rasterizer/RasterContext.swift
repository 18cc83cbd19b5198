/// What drawing keeps from one image to the next. It is for one thread at a time.
final class RasterContext: PooledContext {
  let glyphs: GlyphCache
  let palette = Palette()

  init(budget: Int) throws { glyphs = try GlyphCache(budget: budget) }

  var byteCount: Int { glyphs.byteCount }
}
