import GalleyText

extension RasterContext {
  /// The letters among `items` that their strokes would show through.
  func hollows(of items: [Drawing.Item], in clip: PixelRect, by transform: Transform) throws -> Brush.Hollows? {
    let letters: [Drawing.Item] = items.compactMap { item in
      guard case .glyphs(var run) = item, run.isHollow else { return nil }
      run.color.alpha = 255
      return .glyphs(run)
    }
    guard let ink = letters.compactMap(\.inkBounds).union else { return nil }
    let area: PixelRect = transform.rounded(ink).outset(x: 2, y: 2).intersection(clip)
    return area.isEmpty ? nil : Brush.Hollows(coverage: try coverage(of: letters, in: area, by: transform), area: area)
  }

  /// Fades colour glyphs as a whole, so that lower layers and overlapped neighbours do not show through.
  func drawFaded(_ run: Drawing.GlyphRun, on canvas: Canvas, by transform: Transform) throws {
    // Layers may reach beyond the box of the glyph that names them.
    guard let line = run.glyphs.placed.rows.map({ Rect(x: $0.x, y: $0.y, width: abs($0.advance), height: 0) }).union
    else {
      return
    }
    let reach: Rect = line.outset(x: run.size, y: 2 * run.size)
    let ink: Rect = Drawing.Item.glyphs(run).inkBounds?.union(reach) ?? reach
    let area: PixelRect = transform.rounded(ink).outset(x: 1, y: 1).intersection(canvas.clip)
    guard !area.isEmpty else { return }
    var opaque: Drawing.GlyphRun = run
    opaque.color.alpha = 255
    canvas.composite(
      try layer(of: [.glyphs(opaque)], in: area, by: transform).bytes, in: area, opacity: run.color.alpha)
  }

  func drawMerging(_ box: Drawing.Box, on canvas: Canvas, by transform: Transform, ledger: InkLedger?) throws {
    let area: PixelRect = transform.rounded(box.frame).intersection(canvas.clip)
    guard !area.isEmpty else { return }
    func plain(_ color: RGBA) -> [Drawing.Item] {
      [.box(Drawing.Box(box.frame, cornerRadius: box.cornerRadius, color: color))]
    }
    let mask: [UInt8] = try coverage(of: plain(RGBA(packed: .max)), in: area, by: transform)
    guard let lighter = mask.withByteView({ ledger?.add($0, in: area, clip: area, alpha: box.color.alpha) })
    else {
      return try draw(plain(box.color), on: canvas, by: transform)
    }
    canvas.blend(mask: lighter, bytesPerRow: area.width, in: area, color: box.color)
  }
}
