import GalleyText

extension RasterContext {
  /// The widest blur, as a standard deviation in pixels, that is done at full size.
  static let widestBlur: Double = 12

  func draw(_ shadow: Drawing.CastShadow, on canvas: Canvas, by transform: Transform) throws {
    guard let ink = shadow.items.compactMap(\.inkBounds).union else { return }
    // A wider blur is done on a smaller image and enlarged, so that its cost does not grow with its radius.
    let deviation: Double = shadow.blur * transform.scale / 2
    let step: Int = Int(deviation / RasterContext.widestBlur) + 1
    let small = Transform(
      scale: transform.scale / Double(step), x: transform.x(shadow.offset.x) / Double(step),
      y: transform.y(shadow.offset.y) / Double(step))
    let radii: [Int] = RasterContext.boxRadii(deviation: deviation / Double(step))
    let margin: Int = radii.reduce(3, +)
    let clip: PixelRect = canvas.clip
    let visible = PixelRect(
      left: clip.left / step, top: clip.top / step, right: clip.right / step, bottom: clip.bottom / step)
    let area: PixelRect = small.rounded(ink).outset(x: margin, y: margin).intersection(
      visible.outset(x: margin, y: margin))
    guard !area.isEmpty else { return }

    var mask: [UInt8] = try coverage(of: shadow.items, in: area, by: small)
    for radius in radii where radius > 0 {
      RasterContext.blur(&mask, radius: radius, lines: area.height, lineStep: area.width, length: area.width, step: 1)
      RasterContext.blur(&mask, radius: radius, lines: area.width, lineStep: 1, length: area.height, step: area.width)
    }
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
    var row = [UInt8](repeating: 0, count: large.width + Bitmap.slack)
    for y in large.top..<large.bottom {
      let (above, below, down): (Int, Int, Int) = neighbours(y, start: area.top, count: area.height)
      for (x, column) in columns.enumerated() {
        func sample(_ line: Int) -> Int {
          Int(mask[line * area.width + column.first]) * (2 * step - column.share) + Int(
            mask[line * area.width + column.second]) * column.share
        }
        row[x] = UInt8((sample(above) * (2 * step - down) + sample(below) * down + 2 * step * step) / (4 * step * step))
      }
      canvas.blend(
        mask: row, bytesPerRow: 0, in: PixelRect(left: large.left, top: y, right: large.right, bottom: y + 1),
        color: shadow.color)
    }
  }

  /// Three box blurs come close to a Gaussian. A box of radius r has a variance of r(r + 1) / 3.
  private static func boxRadii(deviation: Double) -> [Int] {
    var radii: [Int] = [0, 0, 0]
    func variance() -> Double { radii.reduce(0) { $0 + Double($1 * ($1 + 1)) / 3 } }
    var next: Int = 0
    while variance() + Double(radii[next] + 1) / 3 < deviation * deviation {
      radii[next] += 1
      next = (next + 1) % 3
    }
    return radii
  }

  private static func blur(_ mask: inout [UInt8], radius: Int, lines: Int, lineStep: Int, length: Int, step: Int) {
    var padded = [UInt8](repeating: 0, count: length + 2 * radius + 1)
    let reciprocal: Int = (1 << 24) / (2 * radius + 1) + 1
    for line in 0..<lines {
      for index in 0..<length { padded[radius &+ index] = mask[line &* lineStep &+ index &* step] }
      var sum: Int = padded[..<(2 * radius + 1)].reduce(radius) { $0 &+ Int($1) }
      for index in 0..<length {
        mask[line &* lineStep &+ index &* step] = UInt8(truncatingIfNeeded: (sum &* reciprocal) >> 24)
        sum &+= Int(padded[index &+ 2 &* radius &+ 1]) &- Int(padded[index])
      }
    }
  }
}
