import GalleyText

extension Drawing.Item {
  /// This item or, for a group, all that it holds.
  package var leaves: [Drawing.Item] {
    if case .group(_, _, _, let items) = self { items.flatMap(\.leaves) } else { [self] }
  }

  /// The colour that a box, gradient or image has at `point`, without drawing it.
  package func color(at point: Point) -> Pixel? {
    switch self {
    case .box(let frame, _, let color) where frame.contains(point):
      return Pixel(premultiplying: color)
    case .gradient(let frame, let gradient) where frame.contains(point):
      let size = Size(width: frame.width, height: frame.height)
      return gradient.color(at: gradient.progress(at: Point(x: point.x - frame.x, y: point.y - frame.y), in: size))
    case .image(let frame, _, let image, let fillsByCropping) where frame.contains(point):
      let crop: Rect = image.crop(filling: fillsByCropping ? Size(width: frame.width, height: frame.height) : nil)
      let x: Int = min(Int(crop.x + (point.x - frame.x) / frame.width * crop.width), image.width - 1)
      let y: Int = min(Int(crop.y + (point.y - frame.y) / frame.height * crop.height), image.height - 1)
      return Pixel(image.pixels.bytes[((y * image.width + x) * 4)...].prefix(4))
    default:
      return nil
    }
  }
}

extension Drawing.Glyphs {
  package var isIcon: Bool { font.variant.face.family == "Material Icons" }
}

extension Image {
  /// The largest part around the middle that has the aspect of `size`, or the whole image for nil.
  func crop(filling size: Size?) -> Rect {
    let whole = Rect(x: 0, y: 0, width: Double(width), height: Double(height))
    guard let size else { return whole }
    let step: Double = min(whole.width / size.width, whole.height / size.height)
    return whole.outset(x: (step * size.width - whole.width) / 2, y: (step * size.height - whole.height) / 2)
  }
}
