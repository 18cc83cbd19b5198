/// Draws the items of one drawing, each by the painter of its kind.
struct ItemPainter {
  let glyphs: GlyphCache
  let pictures: PicturePainter

  func draw(_ items: [Drawing.Item], on canvas: Canvas, by transform: Transform) throws {
    var ledgers = InkLedgers(bounds: canvas.clip)
    var hollows: Brush.Hollows??
    // A gradient that was drawn with the image before it.
    var drawnIndex: Int?
    for (index, item) in items.enumerated() where index != drawnIndex {
      pictures.observer?(item.stage)
      ledgers.cover(with: item, by: transform)
      switch item {
      case .glyphs(let run) where run.color.alpha == 255 && run.strokeWidth == 0 && run.orientation != .sideways:
        try draw(run, on: canvas, by: transform, with: nil)
      case .glyphs(let run)
      where run.face.font.hasColor && (run.face.font.hasLayers || run.glyphs.placed.values.count > 1)
        && run.strokeWidth == 0 && run.orientation != .sideways:
        try drawFaded(run, on: canvas, by: transform)
      case .glyphs(let run):
        if run.strokeWidth > 0 && hollows == nil {
          hollows = try self.hollows(of: items, in: canvas.clip, by: transform)
        }
        let brush = Brush(ledger: ledgers.ledger(for: run.color), hollows: run.strokeWidth > 0 ? hollows ?? nil : nil)
        if run.orientation == .sideways {
          try SidewaysPainter(items: self).draw(run, on: canvas, by: transform, with: brush)
        } else {
          try draw(run, on: canvas, by: transform, with: brush)
        }
      case .box(let box) where box.mergesOverlaps:
        try drawMerging(box, on: canvas, by: transform, ledger: ledgers.ledger(for: box.color, isHighlight: true))
      case .box(let box):
        RoundedClip.draw(in: transform.rounded(box.frame), radius: box.cornerRadius * transform.scale, on: canvas) {
          $0.fill($0.clip, with: box.color)
        }
      case .rule(let rule) where rule.isVertical:
        try SidewaysPainter(items: self).draw(
          rule, on: canvas, by: transform, with: Brush(ledger: ledgers.ledger(for: rule.color)))
      case .rule(let rule):
        try RulePainter(items: self).draw(
          rule, on: canvas, by: transform, with: Brush(ledger: ledgers.ledger(for: rule.color)))
      case .image(let placed):
        let rect: PixelRect = transform.snapped(placed.frame)
        var veil: ResolvedGradient?
        if placed.cornerRadius == 0, case .gradient(let fill)? = items.dropFirst(index + 1).first,
          fill.frame == placed.frame, transform.rounded(fill.frame) == rect
        {
          veil = fill.gradient
          drawnIndex = index + 1
        }
        try RoundedClip.draw(in: rect, radius: placed.cornerRadius * transform.scale, on: canvas) {
          try pictures.draw(placed.image, fillsByCropping: placed.fillsByCropping, in: rect, under: veil, on: $0)
        }
      case .gradient(let fill):
        pictures.draw(fill.gradient, in: transform.rounded(fill.frame), on: canvas)
      case .shadow(let shadow):
        try ShadowPainter(items: self).draw(shadow, on: canvas, by: transform)
      case .hairline(let box):
        canvas.fill(transform.hairline(box.frame), with: box.color)
      case .group(let group):
        // Moving by whole pixels gives the items the pixels that they have on their own.
        let moved = Transform(
          scale: transform.scale, x: Double(transform.x(group.offset.x).nearest),
          y: Double(transform.y(group.offset.y).nearest), edge: group.offset == .zero ? transform.edge : nil)
        try RoundedClip.draw(
          in: transform.rounded(group.frame), radius: group.cornerRadius * transform.scale, on: canvas
        ) { inside in
          guard group.opacity < 1 else { return try draw(group.items, on: inside, by: moved) }
          try layer(of: group.items, in: inside.clip, by: moved).bytes.withByteView {
            inside.composite($0, in: inside.clip, isOpaque: false, opacity: UInt8((group.opacity * 255).nearest))
          }
        }
      case .border(let border):
        BorderPainter.draw(border, on: canvas, by: transform)
      case .figure(let figure):
        FigurePainter(library: glyphs.library).draw(figure, on: canvas, by: transform)
      case .rotation(let rotation):
        try RotationPainter(items: self).draw(rotation, on: canvas, by: transform)
      case .gradientText(let text):
        try draw(text, on: canvas, by: transform)
      }
    }
  }

  /// How much of each pixel of `area` the items cover, with `Bitmap.slack` after the last.
  func coverage(of items: [Drawing.Item], in area: PixelRect, by transform: Transform) throws -> [UInt8] {
    let count: Int = area.width * area.height
    return try layer(of: items, in: area, by: transform).bytes.withByteView { pixels in
      [UInt8](count: count + Bitmap.slack) { mask in
        for index in 0..<count { mask[index] = UInt8(truncatingIfNeeded: pixels.packedPixel(at: index &* 4) >> 24) }
        mask.fill(count..<count + Bitmap.slack, with: 0)
      }
    }
  }

  /// Draws the items on a clear background. The observer is not told, so their time counts for the item that needs the
  /// layer.
  func layer(of items: [Drawing.Item], in area: PixelRect, by transform: Transform) throws -> Bitmap {
    var layer = Bitmap(width: area.width, height: area.height, format: .rgba, filledWith: RGBA(packed: 0))
    let unobserved = PicturePainter(
      tiles: pictures.tiles, loops: pictures.loops, observer: nil)
    try Canvas.draw(on: &layer, x: area.left, y: area.top, loops: pictures.loops) {
      try ItemPainter(glyphs: glyphs, pictures: unobserved).draw(items, on: $0, by: transform)
    }
    return layer
  }

  private func draw(_ run: borrowing Drawing.GlyphRun, on canvas: Canvas, by transform: Transform, with brush: Brush?)
    throws
  {
    let opacity: UInt8 = run.color.alpha
    try glyphs.draw(run, on: canvas, by: transform, with: brush) { image, rect, canvas in
      try pictures.draw(image, fillsByCropping: false, in: rect, opacity: opacity, on: canvas)
    }
  }

  /// The letters among `items` that their strokes would show through.
  private func hollows(of items: [Drawing.Item], in clip: PixelRect, by transform: Transform) throws -> Brush.Hollows? {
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
  private func drawFaded(_ run: Drawing.GlyphRun, on canvas: Canvas, by transform: Transform) throws {
    // Layers may reach beyond the box of the glyph that names them.
    guard let line = run.glyphs.placed.values.map({ Rect(x: $0.x, y: $0.y, width: abs($0.advance), height: 0) }).union
    else {
      return
    }
    let reach: Rect = line.outset(x: run.size, y: 2 * run.size)
    let ink: Rect = Drawing.Item.glyphs(run).inkBounds?.union(reach) ?? reach
    let area: PixelRect = transform.rounded(ink).outset(x: 1, y: 1).intersection(canvas.clip)
    guard !area.isEmpty else { return }
    var opaque: Drawing.GlyphRun = run
    opaque.color.alpha = 255
    try layer(of: [.glyphs(opaque)], in: area, by: transform).bytes.withByteView {
      canvas.composite($0, in: area, isOpaque: false, opacity: run.color.alpha)
    }
  }

  private func draw(_ text: Drawing.GradientText, on canvas: Canvas, by transform: Transform) throws {
    let area: PixelRect = transform.rounded(text.filledFrame).outset(x: 1, y: 1)
      .intersection(transform.rounded(text.fill.frame)).intersection(canvas.clip)
    guard !area.isEmpty else { return }
    let mask: [UInt8] = try coverage(of: text.items(in: RGBA(packed: .max)), in: area, by: transform)
    var colors: Bitmap = try layer(of: [.gradient(text.fill)], in: area, by: transform)
    colors.bytes.withByteWriter { pixels in
      for index in 0..<area.width * area.height {
        pixels.write(pixels.view.pixel(at: index &* 4).faded(to: mask[index]), at: index &* 4)
      }
      canvas.composite(pixels.view, in: area, isOpaque: false)
    }
  }

  private func drawMerging(_ box: Drawing.Box, on canvas: Canvas, by transform: Transform, ledger: InkLedger?) throws {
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
