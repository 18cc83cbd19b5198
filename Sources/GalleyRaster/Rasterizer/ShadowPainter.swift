/// Draws the blurred silhouette of some items.
struct ShadowPainter {
  /// A wide blur is done on a smaller image and enlarged, so that its cost does not grow with its radius.
  struct Reduction {
    /// The widest blur, as a standard deviation in pixels, that is done at full size.
    private static let widestBlur: Double = 12

    /// How many pixels of the image lie along one of the small image.
    let step: Int
    let deviation: Double
    let transform: Transform

    init(of shadow: Drawing.CastShadow, by full: Transform) {
      let wide: Double = shadow.blur * full.scale / 2
      step = Int(wide / Reduction.widestBlur) + 1
      deviation = wide / Double(step)
      transform = Transform(
        scale: full.scale / Double(step), x: full.x(shadow.offset.x) / Double(step),
        y: full.y(shadow.offset.y) / Double(step))
    }

    func reduced(_ area: PixelRect) -> PixelRect {
      PixelRect(left: area.left / step, top: area.top / step, right: area.right / step, bottom: area.bottom / step)
    }
  }

  let items: ItemPainter

  func draw(_ shadow: Drawing.CastShadow, on canvas: Canvas, by transform: Transform) throws {
    guard let ink = shadow.items.compactMap(\.inkBounds).union else { return }
    let reduction = Reduction(of: shadow, by: transform)
    let (step, small): (Int, Transform) = (reduction.step, reduction.transform)
    let blur = BoxBlur(deviation: reduction.deviation)
    let margin: Int = blur.reach + 3
    let clip: PixelRect = canvas.clip
    let area: PixelRect = small.rounded(ink).outset(x: margin, y: margin).intersection(
      reduction.reduced(clip).outset(x: margin, y: margin))
    guard !area.isEmpty else { return }

    var mask: [UInt8] = try items.coverage(of: shadow.items, in: area, by: small)
    blur.apply(to: &mask, width: area.width, height: area.height)
    guard step > 1 else { return canvas.blend(mask: mask, bytesPerRow: area.width, in: area, color: shadow.color) }

    let large: PixelRect = PixelRect(
      left: area.left * step, top: area.top * step, right: area.right * step, bottom: area.bottom * step
    )
    .intersection(clip)
    guard !large.isEmpty else { return }
    MaskEnlarger(area: area, step: step).forEachRow(of: mask, in: large) { y, row in
      canvas.blend(
        mask: row, bytesPerRow: 0, in: PixelRect(left: large.left, top: y, right: large.right, bottom: y + 1),
        color: shadow.color)
    }
  }
}
