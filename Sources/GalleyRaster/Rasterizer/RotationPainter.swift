/// Draws rotated items. They are drawn upright on a layer, whose pixels are then turned. A quarter turn only moves
/// them. For any other angle the layer is finer than the image, so that letters and edges stay sharp.
struct RotationPainter {
  /// Where the pixels come from and where they go.
  struct Plan {
    /// The most pixels of a layer that is finer than the image.
    private static let mostFinePixels: Double = 24e6

    /// The pixels of the image that the items may touch.
    let area: PixelRect
    /// The pixels of the layer that can come to show.
    let layer: PixelRect
    /// What takes the items' points to the layer's pixels.
    let transform: Transform
    /// What takes a place in the image to its place in the layer.
    let back: Drawing.Matrix

    init?(of rotation: Drawing.Rotation, in clip: PixelRect, by outer: Transform) {
      // Colour glyphs and thin lines may reach a little beyond their boxes.
      guard let ink = rotation.items.compactMap(\.inkBounds).union?.outset(x: 2, y: 2) else { return nil }
      let toImage: Drawing.Matrix =
        Drawing.Matrix(a: outer.scale, d: outer.scale, e: outer.x, f: outer.y) * rotation.matrix
      let area: PixelRect = Transform(scale: 1, x: 0, y: 0).rounded(toImage.apply(to: ink)).outset(x: 2, y: 2)
        .intersection(clip)
      guard !area.isEmpty, let toPoints = toImage.inverse else { return nil }
      let shown: Rect = toPoints.apply(
        to: Rect(x: Double(area.left), y: Double(area.top), width: Double(area.width), height: Double(area.height))
      ).intersection(ink)
      let pixels: Double = shown.width * shown.height * outer.scale * outer.scale
      let fineness: Double = rotation.isSquare ? 1 : [3, 2].first { $0 * $0 * pixels <= Plan.mostFinePixels } ?? 1
      self.area = area
      transform = Transform(scale: outer.scale * fineness, x: 0, y: 0)
      layer = transform.rounded(shown).outset(x: 2, y: 2)
      var back: Drawing.Matrix = Drawing.Matrix(a: transform.scale, d: transform.scale) * toPoints
      if rotation.isSquare {
        func whole(_ number: Double) -> Double { Double((number + 1e-6).nearest) }
        back = Drawing.Matrix(
          a: whole(back.a), b: whole(back.b), c: whole(back.c), d: whole(back.d), e: whole(back.e), f: whole(back.f))
      }
      self.back = back
    }
  }

  let items: ItemPainter

  func draw(_ rotation: Drawing.Rotation, on canvas: Canvas, by transform: Transform) throws {
    guard let plan = Plan(of: rotation, in: canvas.clip, by: transform) else { return }
    let upright: Bitmap = try items.layer(of: rotation.items, in: plan.layer, by: plan.transform)
    // A pixel is the mean of four samples, or for a quarter turn the one pixel of the layer under its centre.
    let samples: [Point] =
      rotation.isSquare
      ? [Point(x: 0.5, y: 0.5)] : [0.25, 0.75].flatMap { x in [0.25, 0.75].map { Point(x: x, y: $0) } }
    let area: PixelRect = plan.area
    var row = [UInt8](repeating: 0, count: area.width * 4 + Bitmap.slack)
    upright.bytes.withByteView { layer in
      row.withByteWriter { row in
        for y in area.top..<area.bottom {
          for x in area.left..<area.right {
            var sum: SIMD4<UInt32> = .zero
            for sample in samples {
              let place: Point = plan.back.apply(to: Point(x: Double(x) + sample.x, y: Double(y) + sample.y))
              sum &+= RotationPainter.sample(layer, in: plan.layer, at: place)
            }
            let count = UInt32(samples.count) << 16
            row.write(Pixel(truncatingIfNeeded: (sum &+ count / 2) / count), at: (x - area.left) * 4)
          }
          canvas.composite(
            row.view, in: PixelRect(left: area.left, top: y, right: area.right, bottom: y + 1), isOpaque: false)
        }
      }
    }
  }

  /// The colour between the four nearest pixels of the layer, times 65,536. Outside the layer it is clear.
  @inline(__always)
  private static func sample(_ pixels: ByteView, in layer: PixelRect, at place: Point) -> SIMD4<UInt32> {
    // In 256ths of a pixel, from the centre of the layer's first.
    let x: Int = (place.x * 256).nearest - 128 - layer.left * 256
    let y: Int = (place.y * 256).nearest - 128 - layer.top * 256
    let (column, row): (Int, Int) = (x >> 8, y >> 8)
    guard column >= 0, row >= 0, column + 1 < layer.width, row + 1 < layer.height else { return .zero }
    let (right, below): (UInt32, UInt32) = (UInt32(x & 255), UInt32(y & 255))
    func across(_ index: Int) -> SIMD4<UInt32> {
      SIMD4(truncatingIfNeeded: pixels.pixel(at: index &* 4)) &* (256 &- right)
        &+ SIMD4(truncatingIfNeeded: pixels.pixel(at: index &* 4 &+ 4)) &* right
    }
    let index: Int = row &* layer.width &+ column
    return across(index) &* (256 &- below) &+ across(index &+ layer.width) &* below
  }
}
