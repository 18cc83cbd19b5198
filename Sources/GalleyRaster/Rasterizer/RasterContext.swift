import GalleyText

/// Draws items, with the caches of glyphs and scaled images. It is for one thread at a time.
final class RasterContext: PooledContext {
  private struct ScaledImage: Hashable {
    var identifier, width, height: Int
    var crop: Rect
  }

  /// How many colours are worked out along a gradient.
  static let gradientSteps: Int = 2_048

  let usesFastPaths: Bool
  let glyphs: GlyphCache
  private let imageBudget: Int
  @exclusivity(unchecked) private var scaledImages: BoundedCache<ScaledImage, [UInt8]>

  init(budget: Int, usesFastPaths: Bool) throws {
    self.usesFastPaths = usesFastPaths
    glyphs = try GlyphCache(budget: budget)
    imageBudget = budget / 2
    scaledImages = BoundedCache(budget: imageBudget)
  }

  var byteCount: Int { glyphs.byteCount + scaledImages.cost }

  func draw(_ items: [Drawing.Item], on canvas: Canvas, by transform: Transform) throws {
    var ledgers = InkLedgers(bounds: canvas.clip)
    var hollows: Brush.Hollows??
    for item in items {
      ledgers.cover(with: item, by: transform)
      switch item {
      case .glyphs(let run) where run.color.alpha == 255 && run.strokeWidth == 0:
        try draw(run, on: canvas, by: transform, with: nil)
      case .glyphs(let run)
      where run.face.font.hasColor && (run.face.font.hasLayers || run.glyphs.placed.rows.count > 1)
        && run.strokeWidth == 0:
        try drawFaded(run, on: canvas, by: transform)
      case .glyphs(let run):
        if run.strokeWidth > 0 && hollows == nil {
          hollows = try self.hollows(of: items, in: canvas.clip, by: transform)
        }
        let brush = Brush(ledger: ledgers.ledger(for: run.color), hollows: run.strokeWidth > 0 ? hollows ?? nil : nil)
        try draw(run, on: canvas, by: transform, with: brush)
      case .box(let box) where box.mergesOverlaps:
        try drawMerging(box, on: canvas, by: transform, ledger: ledgers.ledger(for: box.color, isHighlight: true))
      case .box(let box):
        canvas.clipped(to: transform.rounded(box.frame), radius: box.cornerRadius * transform.scale) {
          $0.fill($0.clip, with: box.color)
        }
      case .rule(let rule):
        try draw(rule, on: canvas, by: transform, with: Brush(ledger: ledgers.ledger(for: rule.color)))
      case .image(let placed):
        let rect: PixelRect = transform.snapped(placed.frame)
        try canvas.clipped(to: rect, radius: placed.cornerRadius * transform.scale) {
          try draw(placed.image, fillsByCropping: placed.fillsByCropping, in: rect, opacity: 255, on: $0)
        }
      case .gradient(let fill):
        draw(fill.gradient, in: transform.rounded(fill.frame), on: canvas)
      case .shadow(let shadow):
        try draw(shadow, on: canvas, by: transform)
      case .hairline(let box):
        canvas.fill(transform.hairline(box.frame), with: box.color)
      case .group(let group):
        // Moving by whole pixels gives the items the pixels that they have on their own.
        let moved = Transform(
          scale: transform.scale, x: Double(transform.x(group.offset.x).nearest),
          y: Double(transform.y(group.offset.y).nearest), edge: group.offset == .zero ? transform.edge : nil)
        try canvas.clipped(to: transform.rounded(group.frame), radius: group.cornerRadius * transform.scale) {
          try draw(group.items, on: $0, by: moved)
        }
      }
    }
  }

  /// How much of each pixel of `area` the items cover, with `Bitmap.slack` after the last.
  func coverage(of items: [Drawing.Item], in area: PixelRect, by transform: Transform) throws -> [UInt8] {
    let layer: Bitmap = try layer(of: items, in: area, by: transform)
    return (0..<area.width * area.height).map { layer.bytes[$0 &* 4 &+ 3] } + repeatElement(0, count: Bitmap.slack)
  }

  /// The items on a clear background.
  func layer(of items: [Drawing.Item], in area: PixelRect, by transform: Transform) throws -> Bitmap {
    var layer = Bitmap(width: area.width, height: area.height, format: .rgba, filledWith: RGBA(packed: 0))
    try Canvas.draw(on: &layer, x: area.left, y: area.top, usesVectors: usesFastPaths) {
      try draw(items, on: $0, by: transform)
    }
    return layer
  }

  @inline(__always)
  private func draw(_ run: borrowing Drawing.GlyphRun, on canvas: Canvas, by transform: Transform, with brush: Brush?)
    throws
  {
    let opacity: UInt8 = run.color.alpha
    try glyphs.draw(run, on: canvas, by: transform, with: brush) { image, rect, canvas in
      try draw(image, fillsByCropping: false, in: rect, opacity: opacity, on: canvas)
    }
  }

  private func draw(_ image: Image, fillsByCropping: Bool, in rect: PixelRect, opacity: UInt8, on canvas: Canvas) throws
  {
    let visible: PixelRect = rect.intersection(canvas.clip)
    guard !visible.isEmpty else { return }
    let crop: Rect = image.crop(
      filling: fillsByCropping ? Size(width: Double(rect.width), height: Double(rect.height)) : nil)
    func scaled(_ part: PixelRect, of source: Image) -> [UInt8] {
      Resampler.scale(
        source, crop: crop, width: rect.width, height: rect.height, window: part.offset(x: -rect.left, y: -rect.top))
    }
    let size: Int = rect.width * rect.height * 4
    let key = ScaledImage(identifier: image.pixels.identifier, width: rect.width, height: rect.height, crop: crop)
    if let known = scaledImages[key] { return canvas.composite(known, in: rect, opacity: opacity) }
    let source: Image = try image.decoded()
    // The first pass keeps a row of the result for each row of the source, so a wide result is made in strips.
    let strip: Int = max(4_000_000 / max(visible.height, source.height), 1)
    guard size <= imageBudget, rect.width * source.height <= 16_000_000 else {
      for left in stride(from: visible.left, to: visible.right, by: strip) {
        let part = PixelRect(
          left: left, top: visible.top, right: min(left + strip, visible.right), bottom: visible.bottom)
        canvas.composite(scaled(part, of: source), in: part, opacity: opacity)
      }
      return
    }
    let bytes: [UInt8] = scaled(rect, of: source)
    scaledImages.insert(bytes, cost: size + 128, for: key)
    canvas.composite(bytes, in: rect, opacity: opacity)
  }

  private func draw(_ gradient: ResolvedGradient, in rect: PixelRect, on canvas: Canvas) {
    let steps: Int = RasterContext.gradientSteps
    let colors: [Pixel] = (0...steps).map { gradient.color(at: Double($0) / Double(steps)) }
    let size = Size(width: Double(rect.width), height: Double(rect.height))
    canvas.composite(in: rect) { x, y in
      let point = Point(x: Double(x &- rect.left) + 0.5, y: Double(y &- rect.top) + 0.5)
      return colors[Int(gradient.progress(at: point, in: size) * Double(steps) + 0.5)]
    }
  }
}
