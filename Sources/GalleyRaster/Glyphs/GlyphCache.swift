import PixelKernels

/// Draws glyphs, keeping each one's coverage at four horizontal phases of a pixel. Baselines are on whole pixels.
final class GlyphCache {
  /// A glyph whose size and stroke pass this many pixels is drawn afresh, and only where it shows.
  static let largestCachedSize: Double = 256

  private struct Strike: BitwiseCopyable {
    var font, scaler: Int
    var size, stroke: Double
    /// The number by which the shared `MaskStore` knows this font, size and stroke. It is part of each mask's key.
    var number: Int

    func key(_ glyph: UInt16, phase: Int) -> UInt64 {
      UInt64(truncatingIfNeeded: number &<< 18 | Int(glyph) &<< 2 | phase)
    }
  }

  let library: FreeTypeLibrary
  private let budget: Int
  private var scalers: [GlyphScaler] = []
  private var scalerIndices: [FontVariant: Int] = [:]
  private var pictures: BoundedCache<Int, (image: Image, frame: Rect)?>
  private var painted: PaintedGlyphs
  private var store: MaskStore?
  private var storeIdentifier: Int = 0
  /// The strike for a font's identifier and a size, which spares hashing its variant for each run.
  private var strikes = IntegerTable<Strike>()
  /// The part of the store's index that this thread has needed, which it reads without a lock.
  private var entries = IntegerTable<MaskStore.Entry>(capacity: 256)
  private var mask: [UInt8] = []

  /// Creates an empty cache. `budget` is the memory for outlines and colour bitmaps.
  init(budget: Int) throws {
    library = try FreeTypeLibrary()
    self.budget = budget
    pictures = BoundedCache(budget: budget / 4)
    painted = PaintedGlyphs(library: library, budget: budget / 4)
  }

  var byteCount: Int {
    mask.capacity + entries.byteCount + strikes.byteCount + pictures.cost + painted.byteCount
      + scalers.reduce(0) { $0 + $1.byteCount }
  }

  /// Keeps masks in `store` while `body` runs, or nowhere if it is nil.
  func using(_ store: MaskStore?, _ body: () throws -> Void) rethrows {
    if let store, store.identifier != storeIdentifier {
      strikes = IntegerTable()
      entries = IntegerTable(capacity: 256)
      storeIdentifier = store.identifier
    }
    self.store = store
    painted.beginDrawing()
    defer { self.store = nil }
    try body()
  }

  /// The area outside which a glyph's origin cannot put ink into `clip`. Skipping those glyphs keeps a tall text cheap
  /// in a short image.
  static func reach(around clip: PixelRect, size: Double, stroke: Double) -> PixelRect {
    clip.outset(x: (16 * size + stroke).nearest + 2, y: (8 * size + stroke).nearest + 2)
  }

  /// Draws a run whose points become pixels by `transform`. `drawPicture` draws colour bitmaps. Opaque text needs no
  /// `brush`.
  func draw(
    _ run: borrowing Drawing.GlyphRun, on canvas: Canvas, by transform: Transform, with brush: Brush?,
    drawPicture: (Image, PixelRect, Canvas) throws -> Void
  ) throws {
    let strike: Strike = try strike(
      for: run.face.font, size: run.size * transform.scale, stroke: run.strokeWidth * transform.scale)
    var canvas: Canvas = canvas
    if run.minX.isFinite || run.maxX.isFinite {
      var part: PixelRect = canvas.clip
      if run.minX.isFinite { part.left = transform.x(run.minX).nearest }
      if run.maxX.isFinite { part.right = transform.x(run.maxX).nearest }
      canvas = canvas.clipped(to: part)
    }
    let isPlain: Bool = brush == nil && store != nil
    func draw(_ glyph: UInt16, quarters: Int, y: Int, color: RGBA) {
      guard isPlain, let entry = entries[strike.key(glyph, phase: quarters & 3)] else {
        return drawFirst(glyph, strike, quarters: quarters, y: y, color: color, on: canvas, with: brush)
      }
      let area: PixelRect = entry.area.offset(x: quarters >> 2, y: y)
      canvas.blend(mask: entry.rows, bytesPerRow: area.width, in: area, color: color)
    }
    let hasColor: Bool = run.face.font.hasColor && strike.stroke == 0
    let reach: PixelRect = GlyphCache.reach(around: canvas.clip, size: strike.size, stroke: strike.stroke)
    if isPlain && entries.count > 4_096 { prefetch(run, strike, by: transform) }
    try run.glyphs.placed.values.withSpan { glyphs in
      for index in glyphs.indices {
        let glyph: PlacedGlyph = glyphs[index]
        let quarters: Int = (transform.x(glyph.x) * 4).nearest
        let x: Int = quarters >> 2
        let y: Int = transform.y(glyph.y).nearest
        guard reach.contains(x: x, y: y) else { continue }
        guard hasColor else {
          draw(glyph.id, quarters: quarters, y: y, color: run.color)
          continue
        }
        if run.face.font.colorTable?.paint(of: Int(glyph.id)) != nil {
          let key = PaintedGlyphs.Key(
            scaler: strike.scaler, glyph: glyph.id, size: strike.size, phase: quarters & 3, palette: run.palette,
            textColor: run.color)
          try drawPainted(key, x: x, y: y, on: canvas)
          continue
        }
        if let (image, frame) = picture(of: glyph.id, scaler: strike.scaler) {
          try drawPicture(
            image, Transform(scale: strike.size, x: Double(quarters) / 4, y: Double(y)).snapped(frame), canvas)
          continue
        }
        for layer in scalers[strike.scaler].layers(of: glyph.id, palette: run.palette) {
          draw(layer.glyph, quarters: quarters, y: y, color: layer.color ?? run.color)
        }
      }
    }
  }

  @inline(never)
  private func drawPainted(_ key: PaintedGlyphs.Key, x: Int, y: Int, on canvas: Canvas) throws {
    let scaler: GlyphScaler = scalers[key.scaler]
    try painted.draw(key, x: x, y: y, on: canvas) {
      try scaler.paint(of: key.glyph, palette: key.palette, textColor: key.textColor) ?? .layers([])
    }
  }

  /// Draws a glyph that needs a brush or that this thread has no entry for, from the store or afresh.
  @inline(never)
  private func drawFirst(
    _ glyph: UInt16, _ strike: Strike, quarters: Int, y: Int, color: RGBA, on canvas: Canvas, with brush: Brush?
  ) {
    let x: Int = quarters >> 2
    let key: UInt64 = strike.key(glyph, phase: quarters & 3)
    let isLarge: Bool = strike.size + strike.stroke > GlyphCache.largestCachedSize
    let known: MaskStore.Entry? = isLarge ? nil : entries[key]
    if !isLarge, let store, let entry = known ?? store[key] {
      if known == nil { entries.insert(entry, for: key) }
      let area: PixelRect = entry.area.offset(x: x, y: y)
      return canvas.blend(mask: entry.rows, in: area, color: color, with: brush)
    }
    mask.removeAll(keepingCapacity: mask.capacity < 1 << 20)
    let area: PixelRect = scalers[strike.scaler].render(
      glyph, size: strike.size, phase: quarters & 3, stroke: strike.stroke,
      window: isLarge ? canvas.clip.offset(x: -x, y: -y) : nil, into: &mask)
    mask.appendZeros(Bitmap.slack)
    if !isLarge, let entry = store?.add(mask, in: area, for: key) { entries.insert(entry, for: key) }
    mask.withByteView { canvas.blend(mask: $0, in: area.offset(x: x, y: y), color: color, with: brush) }
  }

  /// Prefetches the masks of all of a run's glyphs at once, since those of a large script are far more than the CPU's
  /// cache holds.
  private func prefetch(
    _ run: borrowing Drawing.GlyphRun, _ strike: Strike, by transform: Transform
  ) {
    func key(_ glyph: PlacedGlyph) -> UInt64 {
      strike.key(glyph.id, phase: (transform.x(glyph.x) * 4).nearest & 3)
    }
    for glyph in run.glyphs.placed.values {
      let addresses: (key: UnsafeRawPointer, value: UnsafeRawPointer) = entries.addresses(of: key(glyph))
      galley_prefetch(addresses.key)
      galley_prefetch(addresses.value)
    }
    for glyph in run.glyphs.placed.values {
      guard let rows = entries[key(glyph)]?.rows else { continue }
      for line in stride(from: 0, to: min(rows.count, 1_024), by: 64) {
        galley_prefetch(rows.dropFirst(line).address)
      }
    }
  }

  private func strike(for font: FontInstance, size: Double, stroke: Double) throws -> Strike {
    let key: UInt64 =
      (size.bitPattern &+ stroke.bitPattern &* 31 &+ UInt64(truncatingIfNeeded: font.identifier)) & (.max >> 1)
    if let known = strikes[key], known.font == font.identifier, known.size == size, known.stroke == stroke {
      return known
    }
    let strike = Strike(
      font: font.identifier, scaler: try scalerIndex(for: font), size: size, stroke: stroke,
      number: store?.number(of: MaskStore.Strike(variant: font.variant, size: size, stroke: stroke)) ?? 0)
    strikes.insert(strike, for: key)
    return strike
  }

  private func scalerIndex(for font: FontInstance) throws -> Int {
    if let known = scalerIndices[font.variant] { return known }
    scalers.append(try GlyphScaler(font, library: library, budget: budget / 4))
    scalerIndices[font.variant] = scalers.count - 1
    return scalers.count - 1
  }

  /// What `draw` paints for a glyph.
  func artwork(of glyph: UInt16, in font: FontInstance, palette: UInt16, textColor: RGBA) throws -> Drawing.GlyphArtwork
  {
    let index: Int = try scalerIndex(for: font)
    if font.hasColor, let (image, frame) = picture(of: glyph, scaler: index) {
      return Drawing.GlyphArtwork(layers: [], picture: Drawing.PlacedImage(image, in: frame))
    }
    let layers: [Drawing.GlyphArtwork.Layer] =
      (font.hasColor ? scalers[index].layers(of: glyph, palette: palette) : [(glyph, nil)]).map {
        Drawing.GlyphArtwork.Layer(outline: scalers[index].outline(of: $0.glyph), color: $0.color)
      }
    return Drawing.GlyphArtwork(
      layers: layers.filter { !$0.outline.isEmpty }, picture: nil,
      paint: try scalers[index].paint(of: glyph, palette: palette, textColor: textColor))
  }

  private func picture(of glyph: UInt16, scaler: Int) -> (image: Image, frame: Rect)? {
    let key: Int = scaler << 16 | Int(glyph)
    if let known = pictures[key] { return known }
    let picture: (image: Image, frame: Rect)? = scalers[scaler].picture(of: glyph)
    pictures.insert(picture, cost: 64 + (picture?.image.pixels.bytes.count ?? 0), for: key)
    return picture
  }
}
