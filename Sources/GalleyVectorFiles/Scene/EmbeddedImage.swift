/// The part of an image that shows, at the size that a file holds it: never larger than its own pixels.
struct EmbeddedImage {
  /// How a photo is encoded anew, since its own file may be far larger than is needed, on its side, or in other
  /// colours.
  static let encoding: Bitmap.Encoding = .jpeg(quality: 90)

  let placed: Drawing.PlacedImage
  let size: Size

  init(_ placed: Drawing.PlacedImage, resolution: Double) {
    let isSharp: Bool = placed.image.sampling == .nearest
    func side(_ own: Double, shown: Double) -> Double {
      max((isSharp ? own : min(own, shown * resolution)).rounded(), 1)
    }
    size = Size(
      width: side(placed.crop.width, shown: placed.frame.width),
      height: side(placed.crop.height, shown: placed.frame.height))
    self.placed = Drawing.PlacedImage(
      placed.image, in: Rect(x: 0, y: 0, width: size.width, height: size.height),
      fillsByCropping: placed.fillsByCropping)
  }

  var isPhoto: Bool { placed.image.isPhoto && placed.image.tint == nil && placed.image.sampling == .smooth }

  func bitmap(renderer: Renderer) throws -> Bitmap {
    var drawing = try Drawing(size: size)
    try drawing.append(.image(placed))
    return try renderer.render(drawing, scale: 1)
  }
}

extension Drawing.PlacedImage {
  /// The frame of the whole image, with the parts that are cropped away.
  var uncroppedFrame: Rect {
    frame.outset(
      x: frame.width * (Double(image.width) / crop.width - 1) / 2,
      y: frame.height * (Double(image.height) / crop.height - 1) / 2)
  }
}
