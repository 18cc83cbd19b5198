/// Turns drawings into bitmaps for any number of threads.
package final class Rasterizer: Sendable {
  private let pool: ContextPool<RasterContext>
  private let maskCapacity: Int
  private let masks: Locked<MaskStore?> = Locked(nil)
  private let tiles: TileCache
  private let loops: Loops

  /// Creates a rasteriser. With scalar loops it has no caches, and uses four bytes for every pixel.
  package init(cacheBytes: Int, loops: Loops) {
    let eighth: Int = loops == .scalar ? 0 : cacheBytes / 8
    self.loops = loops
    maskCapacity = min(3 * eighth, 256 << 20)
    tiles = TileCache(budget: 2 * eighth)
    pool = ContextPool(budget: 3 * eighth) { try RasterContext(budget: 3 * eighth) }
  }

  package var cacheByteCount: Int { pool.byteCount + tiles.byteCount + masks.withLock { $0?.byteCount ?? 0 } }

  /// Draws `drawing` at `scale`, once its size and its work have been checked. `observer` is told of each stage as it
  /// begins.
  package func bitmap(
    of drawing: Drawing, scale: Double, observer: ((RasterStage) -> Void)? = nil
  ) throws -> Bitmap {
    let work: Double = try Rasterizer.checkedWork(of: drawing, scale: scale)
    return try WorkBudget.continuing(from: work) {
      var bitmap: Bitmap = try uncheckedBitmap(of: drawing, scale: scale, observer: observer)
      bitmap.spentWork = WorkBudget.spent
      bitmap.lostText = drawing.lostText
      return bitmap
    }
  }

  private func uncheckedBitmap(
    of drawing: Drawing, scale: Double, observer: ((RasterStage) -> Void)?
  ) throws -> Bitmap {
    let (width, height): (Int, Int) = try Rasterizer.pixelSize(of: drawing.size, scale: scale)
    let transform = Transform(scale: scale, x: 0, y: 0, edge: drawing.size)
    let bounds = PixelRect(left: 0, top: 0, right: width, bottom: height)
    let isBackgroundHidden: Bool = loops != .scalar && drawing.items.first?.hides(bounds, by: transform) == true
    return try pool.withContext { context in
      let painter = ItemPainter(
        glyphs: context.glyphs,
        pictures: PicturePainter(tiles: tiles, loops: loops, observer: observer))
      func draw(as format: Bitmap.Format, palette: Palette? = nil) throws -> Bitmap {
        observer?(.boxes)
        // Where the background is hidden, the first item writes every pixel, so the bitmap need not be filled.
        var bitmap: Bitmap =
          isBackgroundHidden
          ? Bitmap(width: width, height: height) { _ in }
          : Bitmap(width: width, height: height, format: format, filledWith: drawing.background)
        bitmap.isKnownOpaque = isBackgroundHidden || drawing.background.alpha == 255
        bitmap.scale = scale
        try Canvas.draw(on: &bitmap, palette: palette, loops: loops) { canvas in
          try context.glyphs.using(maskStore()) { try painter.draw(drawing.items, on: canvas, by: transform) }
        }
        if let palette { bitmap.palette = palette.colors }
        return bitmap
      }
      guard loops != .scalar else { return try draw(as: .rgba) }
      // One byte for a pixel is enough where all are opaque greys, and mostly is where the colours are flat.
      if drawing.background.alpha == 255 && drawing.background.isGray && drawing.items.allSatisfy(\.isGray) {
        return try draw(as: .gray)
      }
      if drawing.items.allSatisfy(\.isFlat) {
        context.palette.reset(background: drawing.background)
        let bitmap: Bitmap = try draw(as: .indexed, palette: context.palette)
        if !context.palette.hasOverflowed { return bitmap }
      }
      return try draw(as: .rgba)
    }
  }

  package func artwork(of glyph: UInt16, in face: Drawing.Face, palette: UInt16, textColor: RGBA) throws
    -> Drawing.GlyphArtwork
  {
    try face.check(glyph, key: "glyph")
    return try pool.withContext { context in
      try withDeepStack { try context.glyphs.artwork(of: glyph, in: face.font, palette: palette, textColor: textColor) }
    }
  }

  private func maskStore() -> MaskStore? {
    masks.withLock { store in
      if maskCapacity > 0 && store?.isFull != false { store = MaskStore(capacity: maskCapacity) }
      return store
    }
  }

  /// What a drawing's cell will have taken of its `WorkBudget` once it is drawn. It throws past the limits of size or
  /// of work.
  @discardableResult
  package static func checkedWork(of drawing: Drawing, scale: Double) throws -> Double {
    let (width, height): (Int, Int) = try pixelSize(of: drawing.size, scale: scale)
    return try withDeepStack {
      try WorkEstimate.check(
        drawing, in: PixelRect(left: 0, top: 0, right: width, bottom: height),
        by: Transform(scale: scale, x: 0, y: 0, edge: drawing.size))
    }
  }

  package static func pixelSize(of size: Size, scale: Double) throws -> (width: Int, height: Int) {
    try scale.checked(in: Limits.scale, key: "scale")
    let width: Int = Transform.pixels(size.width * scale)
    let height: Int = Transform.pixels(size.height * scale)
    guard max(width, height) <= Limits.imageSide, width * height <= Limits.pixelsOut else {
      throw GalleyError(
        .limitExceeded, key: width > height ? "width" : "height",
        "an image of \(width) by \(height) pixels is over the limit of 65,535 a side and 100 megapixels")
    }
    return (width, height)
  }
}

/// Takes points to pixels.
struct Transform {
  var scale: Double
  var x: Double
  var y: Double
  /// The size of the drawing. The image is rounded up from it, and so is a frame that reaches its edge.
  var edge: Size?

  func x(_ points: Double) -> Double { points * scale + x }
  func y(_ points: Double) -> Double { points * scale + y }

  /// Rounds up, but not for the error in a product such as 0.1 × 30.
  static func pixels(_ length: Double) -> Int { max(Int((length - 1e-6).rounded(.up)), 1) }

  /// The frame on whole pixels, at a size that does not depend on where it stands.
  func snapped(_ frame: Rect) -> PixelRect {
    var rect: PixelRect = rounded(frame)
    if frame.maxX != edge?.width {
      rect.right = rect.left + max((frame.width * scale).nearest, frame.width > 0 ? 1 : 0)
    }
    if frame.maxY != edge?.height {
      rect.bottom = rect.top + max((frame.height * scale).nearest, frame.height > 0 ? 1 : 0)
    }
    return rect
  }

  /// The row of pixels above the bottom edge of the frame.
  func hairline(_ frame: Rect) -> PixelRect {
    var rect: PixelRect = rounded(frame)
    rect.top = rect.bottom - 1
    return rect
  }

  /// The frame with each edge on its nearest pixel, so that frames that touch still do.
  func rounded(_ frame: Rect) -> PixelRect {
    PixelRect(
      left: x(frame.x).nearest, top: y(frame.y).nearest,
      right: frame.maxX == edge?.width ? Transform.pixels(x(frame.maxX)) : x(frame.maxX).nearest,
      bottom: frame.maxY == edge?.height ? Transform.pixels(y(frame.maxY)) : y(frame.maxY).nearest)
  }
}
