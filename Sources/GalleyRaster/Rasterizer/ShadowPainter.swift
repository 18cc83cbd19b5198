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
    /// The two small pixels around a large one, and the second's share out of `2 * step`.
    func neighbours(_ position: Int, start: Int, count: Int) -> (first: Int, second: Int, share: Int) {
      let halves: Int = max(2 * (position - start * step) + 1 - step, 0)
      return (halves / (2 * step), min(halves / (2 * step) + 1, count - 1), halves % (2 * step))
    }
    let columns: [(first: Int, second: Int, share: Int)] = (large.left..<large.right).map {
      neighbours($0, start: area.left, count: area.width)
    }
    /// A row of the small mask, enlarged across.
    func widened(_ line: Int) -> [Int32] {
      columns.map {
        Int32(Int(mask[line * area.width + $0.first]) * (2 * step - $0.share))
          + Int32(Int(mask[line * area.width + $0.second]) * $0.share)
      }
    }
    var widenedRows: (line: Int, above: [Int32], below: [Int32]) = (-1, [], [])
    var row = [UInt8](repeating: 0, count: large.width + Bitmap.slack)
    // A product with this is a division by `4 * step * step`, exactly, for sums of up to 256 times that.
    let reciprocal: Int = (1 << 54) / (4 * step * step) + 1
    for y in large.top..<large.bottom {
      let (above, below, down): (Int, Int, Int) = neighbours(y, start: area.top, count: area.height)
      if widenedRows.line != above { widenedRows = (above, widened(above), widened(below)) }
      row.withByteWriter { row in
        for x in 0..<large.width {
          let sum: Int = Int(widenedRows.above[x]) &* (2 &* step &- down) &+ Int(widenedRows.below[x]) &* down
          row[x] = UInt8(truncatingIfNeeded: ((sum &+ 2 &* step &* step) &* reciprocal) >> 54)
        }
      }
      canvas.blend(
        mask: row, bytesPerRow: 0, in: PixelRect(left: large.left, top: y, right: large.right, bottom: y + 1),
        color: shadow.color)
    }
  }
}
