/// Draws images and gradients.
struct PicturePainter {
  /// An image of up to this many pixels is scaled whole, however little of it shows.
  static let largestWholeImage: Double = 1e6

  let tiles: TileCache
  let loops: Loops
  /// Told of each stage as it begins.
  let observer: ((RasterStage) -> Void)?

  func draw(_ gradient: ResolvedGradient, in rect: PixelRect, on canvas: Canvas) {
    guard !rect.intersection(canvas.clip).isEmpty else { return }
    observer?(.gradients)
    let painter = GradientPainter(gradient, in: rect)
    guard painter.isCostly, isWorthATile(rect, on: canvas, alwaysUpTo: 0) else {
      return painter.paint(on: canvas)
    }
    let key = TileCache.Key(width: rect.width, height: rect.height, gradient: gradient)
    let tile: Bitmap = tiles.tile(for: key) {
      var bitmap = Bitmap(width: rect.width, height: rect.height, format: .rgba, filledWith: RGBA(packed: 0))
      Canvas.draw(on: &bitmap, x: rect.left, y: rect.top, loops: loops, painter.paint)
      bitmap.isKnownOpaque = gradient.isOpaque
      return bitmap
    }
    draw(tile, in: rect, on: canvas)
  }

  /// Draws an image, and then any `gradient` in the same place.
  func draw(
    _ image: Image, fillsByCropping: Bool, in rect: PixelRect, opacity: UInt8 = 255,
    under gradient: ResolvedGradient? = nil, on canvas: Canvas
  ) throws {
    let visible: PixelRect = rect.intersection(canvas.clip)
    guard !visible.isEmpty else { return }
    let image: Image = image.rendition(width: rect.width, height: rect.height)
    let crop: Rect = image.crop(
      filling: fillsByCropping ? Size(width: Double(rect.width), height: Double(rect.height)) : nil)
    let whole: PixelRect = rect.offset(x: -rect.left, y: -rect.top)
    // The first pass may keep a row of the result for each row of the source, so a wide result is made in strips.
    guard isWorthATile(rect, on: canvas, alwaysUpTo: PicturePainter.largestWholeImage),
      rect.width * image.height <= 16_000_000
    else {
      let resampler: Resampler = try resampler(of: image, crop: crop, to: rect)
      let strip: Int = max(4_000_000 / max(visible.height, resampler.image.height), 1)
      for left in stride(from: visible.left, to: visible.right, by: strip) {
        let part = PixelRect(
          left: left, top: visible.top, right: min(left + strip, visible.right), bottom: visible.bottom)
        let bitmap: Bitmap = resampler.bitmap(of: part.offset(x: -rect.left, y: -rect.top))
        draw(bitmap, in: part, opacity: opacity, on: canvas)
      }
      if let gradient { draw(gradient, in: rect, on: canvas) }
      return
    }
    let key = TileCache.Key(
      width: rect.width, height: rect.height, image: image.pixels.identifier, crop: crop,
      sampling: image.sampling, tint: image.tint, gradient: gradient)
    let tile: Bitmap = try tiles.tile(for: key) {
      var tile: Bitmap = try resampler(of: image, crop: crop, to: rect).bitmap(of: whole)
      // The gradient goes into the tile only over an opaque image. Over a translucent one, that order of blending would
      // round differently.
      if let gradient, tile.isKnownOpaque {
        observer?(.gradients)
        Canvas.draw(on: &tile, loops: loops, GradientPainter(gradient, in: whole).paint)
        observer?(.images)
      }
      return tile
    }
    draw(tile, in: rect, opacity: opacity, on: canvas)
    if let gradient, !tile.isKnownOpaque { draw(gradient, in: rect, on: canvas) }
  }

  /// Whether to keep a picture as a tile. A tile is drawn whole, which for one of over `area` pays only where most of
  /// it shows.
  private func isWorthATile(_ rect: PixelRect, on canvas: Canvas, alwaysUpTo area: Double) -> Bool {
    tiles.hasRoom(for: rect) && rect.area <= max(area, 2 * rect.intersection(canvas.clip).area)
  }

  private func draw(_ tile: Bitmap, in rect: PixelRect, opacity: UInt8 = 255, on canvas: Canvas) {
    tile.bytes.withByteView { canvas.composite($0, in: rect, isOpaque: tile.isKnownOpaque, opacity: opacity) }
  }

  /// Decodes the image at the smallest size that is sharp. At half size it needs a pixel for each one that is shown. At
  /// a quarter or an eighth its pixels are coarse averages, so it needs half as many again for the filter to hide their
  /// moiré.
  private func resampler(of image: Image, crop: Rect, to rect: PixelRect) throws -> Resampler {
    if let svg = image.svgImage {
      let drawn: Image = try image.origin.blaming {
        try svg.pixels(
          width: Double(image.width * rect.width) / crop.width, height: Double(image.height * rect.height) / crop.height
        )
      }
      // The crop lies on whole pixels, so that the filter changes nothing.
      let width: Double = (crop.width * Double(drawn.width) / Double(image.width)).rounded()
      let height: Double = (crop.height * Double(drawn.height) / Double(image.height)).rounded()
      let part = Rect(
        x: ((Double(drawn.width) - width) / 2).rounded(.down), y: ((Double(drawn.height) - height) / 2).rounded(.down),
        width: max(width, 1), height: max(height, 1))
      return Resampler(
        image: drawn, crop: part, width: rect.width, height: rect.height, sampling: .smooth, tint: image.tint,
        loops: loops)
    }
    let shrinking: Double = min(crop.width / Double(rect.width), crop.height / Double(rect.height))
    var reduction: Int = image.sampling == .nearest ? 1 : image.largestReduction
    while reduction > 1 && Double(reduction) * (reduction > 2 ? 1.5 : 1) > shrinking + 1e-9 { reduction /= 2 }
    if image.pixels.source != nil { observer?(.decoding) }
    let decoded: Image = try image.decoded(reducedBy: reduction)
    if image.pixels.source != nil { observer?(.images) }
    let moved: Rect = crop.moved(by: decoded.pixels.overhang)
    let factor = Double(reduction)
    return Resampler(
      image: decoded,
      crop: Rect(x: moved.x / factor, y: moved.y / factor, width: moved.width / factor, height: moved.height / factor),
      width: rect.width, height: rect.height, sampling: image.sampling, tint: image.tint, loops: loops)
  }
}
