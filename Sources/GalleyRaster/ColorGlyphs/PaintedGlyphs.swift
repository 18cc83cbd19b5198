/// Draws the glyphs of COLR version 1, and keeps their pixels for each size and phase.
struct PaintedGlyphs {
  struct Key: Hashable {
    var scaler: Int
    var glyph: UInt16
    var size: Double
    var phase: Int
    var palette: UInt16
    var textColor: RGBA
  }

  /// The most pixels of a glyph that is kept. A larger one is drawn afresh, only where it shows, and in bands of this
  /// many pixels.
  private static let largestKept: Int = 1 << 18

  private var rasterizer: PaintRasterizer
  private var kept: BoundedCache<Key, (area: PixelRect, pixels: [UInt8])>

  init(library: FreeTypeLibrary, budget: Int) {
    rasterizer = PaintRasterizer(library: library)
    kept = BoundedCache(budget: budget)
  }

  var byteCount: Int { kept.cost }

  mutating func beginDrawing() { rasterizer.visits = 0 }

  /// Draws a glyph whose origin is at `x` and `y`, and the key's phase further right. `makePaint` is called only if its
  /// pixels are not kept.
  mutating func draw(_ key: Key, x: Int, y: Int, on canvas: Canvas, paint makePaint: () throws -> Drawing.GlyphPaint)
    throws
  {
    func show(_ pixels: [UInt8], in area: PixelRect) {
      pixels.withByteView { canvas.composite($0, in: area.offset(x: x, y: y), isOpaque: false) }
    }
    if let known = kept[key] { return show(known.pixels, in: known.area) }
    let paint: Drawing.GlyphPaint = try makePaint()
    let matrix = Drawing.Matrix(a: key.size, d: key.size, e: Double(key.phase) / 4)
    let whole: PixelRect = PaintRasterizer.area(of: paint, by: matrix)
    let visible: PixelRect = whole.intersection(canvas.clip.offset(x: -x, y: -y))
    guard !visible.isEmpty else { return }
    guard whole.area > Double(PaintedGlyphs.largestKept) else {
      let pixels: [UInt8] = try rasterizer.pixels(of: paint, by: matrix, in: whole)
      kept.insert((whole, pixels), cost: pixels.count + 128, for: key)
      return show(pixels, in: whole)
    }
    let height: Int = max(PaintedGlyphs.largestKept / visible.width, 1)
    for top in stride(from: visible.top, to: visible.bottom, by: height) {
      let band = PixelRect(
        left: visible.left, top: top, right: visible.right, bottom: min(top + height, visible.bottom))
      show(try rasterizer.pixels(of: paint, by: matrix, in: band), in: band)
    }
  }
}
