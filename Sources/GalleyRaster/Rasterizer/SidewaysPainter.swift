/// Draws glyphs on their sides, and vertical rules: as horizontal ones, whose pixels are then turned. So they stand on
/// quarter pixels along their line, and on whole pixels across it, as all others do.
struct SidewaysPainter {
  let items: ItemPainter

  /// The pixels that an item may touch.
  static func area(of item: Drawing.Item, in clip: PixelRect, by transform: Transform) -> PixelRect {
    guard var ink = item.inkBounds else { return .nothing }
    // Layers may reach beyond the box of the glyph that names them.
    if case .glyphs(let run) = item, run.face.font.hasColor { ink = ink.outset(x: run.size, y: run.size) }
    return transform.rounded(ink).outset(x: 3, y: 3).intersection(clip)
  }

  @inline(never)
  func draw(_ run: Drawing.GlyphRun, on canvas: Canvas, by transform: Transform, with brush: Brush) throws {
    var flat: Drawing.GlyphRun = run.turnedBack
    let area: PixelRect = SidewaysPainter.area(of: .glyphs(run), in: canvas.clip, by: transform)
    guard !area.isEmpty else { return }
    guard !run.face.font.hasColor || run.strokeWidth > 0 else {
      let layer: Bitmap = try items.layer(of: [.glyphs(flat)], in: area.turnedBack, by: transform.turnedBack)
      return SidewaysPainter.turned(layer.bytes, pixelSize: 4, into: area).withByteView {
        canvas.composite($0, in: area, isOpaque: false)
      }
    }
    flat.color = RGBA(packed: .max)
    try blend(.glyphs(flat), color: run.color, in: area, on: canvas, by: transform, with: brush)
  }

  @inline(never)
  func draw(_ rule: Drawing.Rule, on canvas: Canvas, by transform: Transform, with brush: Brush) throws {
    var flat: Drawing.Rule = rule.turnedBack
    flat.color = RGBA(packed: .max)
    let area: PixelRect = SidewaysPainter.area(of: .rule(rule), in: canvas.clip, by: transform)
    if !area.isEmpty { try blend(.rule(flat), color: rule.color, in: area, on: canvas, by: transform, with: brush) }
  }

  private func blend(
    _ flat: Drawing.Item, color: RGBA, in area: PixelRect, on canvas: Canvas, by transform: Transform, with brush: Brush
  ) throws {
    let mask: [UInt8] = try items.coverage(of: [flat], in: area.turnedBack, by: transform.turnedBack)
    SidewaysPainter.turned(mask, pixelSize: 1, into: area).withByteView {
      brush.blend(mask: $0, in: area, color: color, on: canvas)
    }
  }

  private static func turned(_ flat: [UInt8], pixelSize: Int, into area: PixelRect) -> [UInt8] {
    let count: Int = area.width * area.height * pixelSize
    return flat.withByteView { flat in
      [UInt8](count: count + Bitmap.slack) { bytes in
        for y in 0..<area.height {
          for x in 0..<area.width {
            let source: Int = ((area.width &- 1 &- x) &* area.height &+ y) &* pixelSize
            for byte in 0..<pixelSize { bytes[(y &* area.width &+ x) &* pixelSize &+ byte] = flat[source &+ byte] }
          }
        }
        bytes.fill(count..<count + Bitmap.slack, with: 0)
      }
    }
  }
}

extension PixelRect {
  var turnedBack: PixelRect { PixelRect(left: top, top: -right, right: bottom, bottom: -left) }
}

extension Transform {
  var turnedBack: Transform { Transform(scale: scale, x: y, y: -x) }
}
