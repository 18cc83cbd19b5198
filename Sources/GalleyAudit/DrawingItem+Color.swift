extension Drawing.Item {
  /// The colour that a box, gradient or image has at `point`, without drawing it.
  func color(at point: Point) throws -> Pixel? {
    switch self {
    case .box(let box) where box.frame.contains(point):
      return Pixel(premultiplying: box.color)
    case .gradient(let fill) where fill.frame.contains(point):
      let size = Size(width: fill.frame.width, height: fill.frame.height)
      let inside = Point(x: point.x - fill.frame.x, y: point.y - fill.frame.y)
      return fill.gradient.color(at: fill.gradient.axis(in: size).progress(at: inside))
    case .image(let placed) where placed.frame.contains(point):
      let image: Image = placed.image
      let frame: Rect = placed.frame
      let crop: Rect = placed.crop
      let x: Int = min(Int(crop.x + (point.x - frame.x) / frame.width * crop.width), image.width - 1)
      let y: Int = min(Int(crop.y + (point.y - frame.y) / frame.height * crop.height), image.height - 1)
      let pixel = Pixel(try image.decoded().pixels.bytes[((y * image.width + x) * 4)...].prefix(4))
      return image.tint.map { Pixel(premultiplying: $0).faded(to: pixel.w) } ?? pixel
    default:
      return nil
    }
  }
}
