/// Draws a border as four straight sides and four corners, so that its inside costs nothing.
enum BorderPainter {
  static func draw(_ border: Drawing.Border, on canvas: Canvas, by transform: Transform) {
    let rect: PixelRect = transform.rounded(border.frame)
    guard border.width > 0, !rect.isEmpty else { return }
    let half: Double = Double(min(rect.width, rect.height)) / 2
    let width: Int = max((border.width * transform.scale).nearest, 1)
    let radius: Double = min(border.cornerRadius * transform.scale, half)
    let corner: Int = max(Int(radius.rounded(.up)), width)
    /// The edges that cut a side into its corners and its middle.
    func cuts(_ low: Int, _ high: Int) -> [Int] {
      let middle: Int = (low + high) / 2
      return [low, min(low + corner, middle), max(high - corner, middle), high]
    }
    let xs: [Int] = cuts(rect.left, rect.right)
    let ys: [Int] = cuts(rect.top, rect.bottom)
    let sides: [PixelRect] = [
      PixelRect(left: xs[1], top: ys[0], right: xs[2], bottom: min(ys[0] + width, ys[1])),
      PixelRect(left: xs[1], top: max(ys[3] - width, ys[2]), right: xs[2], bottom: ys[3]),
      PixelRect(left: xs[0], top: ys[1], right: min(xs[0] + width, xs[1]), bottom: ys[2]),
      PixelRect(left: max(xs[3] - width, xs[2]), top: ys[1], right: xs[3], bottom: ys[2]),
    ]
    for side in sides { canvas.fill(side, with: border.color) }
    for (column, row) in [(0, 0), (2, 0), (0, 2), (2, 2)] {
      let area: PixelRect = PixelRect(left: xs[column], top: ys[row], right: xs[column + 1], bottom: ys[row + 1])
        .intersection(canvas.clip)
      guard !area.isEmpty else { continue }
      var mask = [UInt8](repeating: 0, count: area.width + Bitmap.slack)
      for y in area.top..<area.bottom {
        let down = Double(min(y - rect.top, rect.bottom - 1 - y))
        for x in area.left..<area.right {
          let across = Double(min(x - rect.left, rect.right - 1 - x))
          let inner: Double = coverage(across - Double(width), down - Double(width), radius: radius - Double(width))
          mask[x - area.left] = UInt8((max(coverage(across, down, radius: radius) - inner, 0) * 255).nearest)
        }
        let line = PixelRect(left: area.left, top: y, right: area.right, bottom: y + 1)
        canvas.blend(mask: mask, bytesPerRow: 0, in: line, color: border.color)
      }
    }
  }

  /// How much a rounded rectangle covers of the pixel that is `across` and `down` from the two edges of a corner. The
  /// curve is that of `RoundedClip`.
  private static func coverage(_ across: Double, _ down: Double, radius: Double) -> Double {
    guard across >= 0, down >= 0 else { return 0 }
    let dx: Double = radius - across - 0.5
    let dy: Double = radius - down - 0.5
    return dx > 0 && dy > 0 ? min(max(radius + 0.5 - (dx * dx + dy * dy).squareRoot(), 0), 1) : 1
  }
}
