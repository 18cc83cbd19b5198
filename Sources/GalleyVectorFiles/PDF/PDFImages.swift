/// The images of one PDF, and its blurred shadows, for which PDF has no other form.
final class PDFImages {
  private enum Key: Hashable {
    case image(identifier: Int, size: Size, isCropped: Bool, sampling: Image.Sampling, tint: RGBA?)
    /// The shadow of one box, whose frame counts from the corner of the shadow's image.
    case shadow(of: Drawing.Box, blur: Double, color: RGBA, size: Size, scale: Double)
  }

  private let file: PDFFile
  private let renderer: Renderer
  private var known = BoundedCache<Key, PDFFile.Reference>(budget: 4_096)

  init(file: PDFFile, renderer: Renderer) {
    self.file = file
    self.renderer = renderer
  }

  func image(_ embedded: EmbeddedImage) throws -> PDFFile.Reference {
    let image: Image = embedded.placed.image
    let key: Key = .image(
      identifier: image.pixels.identifier, size: embedded.size, isCropped: embedded.placed.fillsByCropping,
      sampling: image.sampling, tint: image.tint)
    return try remembered(key) {
      // An image that is shown whole, such as a QR code, needs no drawing, which would only fill the renderer's cache.
      let isWhole: Bool =
        image.tint == nil && embedded.size == Size(width: Double(image.width), height: Double(image.height))
      let bitmap: Bitmap = try isWhole ? Bitmap(image.decoded()) : embedded.bitmap(renderer: renderer)
      guard embedded.isPhoto else { return add(bitmap, isSmooth: image.sampling == .smooth) }
      return file.addStream(
        PDFImages.entries(of: bitmap, space: "RGB", isSmooth: true), try bitmap.encoded(as: EmbeddedImage.encoding),
        filter: "DCTDecode")
    }
  }

  /// An image of the part of `shadow` that is in `bounds`, with its frame, or nil if none of it is.
  func shadow(_ shadow: Drawing.CastShadow, in bounds: Rect, scale: Double) throws -> (PDFFile.Reference, Rect)? {
    guard let ink = Drawing.Item.shadow(shadow).inkBounds?.outset(x: 1, y: 1).intersection(bounds), !ink.isEmpty else {
      return nil
    }
    let origin = Point(x: ink.x.rounded(.down), y: ink.y.rounded(.down))
    let size = Size(width: ink.maxX.rounded(.up) - origin.x, height: ink.maxY.rounded(.up) - origin.y)
    let back = Point(x: -origin.x, y: -origin.y)
    // A wide blur has no detail that a second pixel for each point would show.
    let scale: Double = shadow.blur >= 4 ? min(scale, 1) : scale
    var key: Key?
    if shadow.items.count == 1, case .box(var box) = shadow.items[0] {
      box.frame = box.frame.moved(by: back).moved(by: shadow.offset)
      key = .shadow(of: box, blur: shadow.blur, color: shadow.color, size: size, scale: scale)
    }
    let image: PDFFile.Reference = try remembered(key) {
      var drawing = try Drawing(size: size)
      try drawing.append(.group(Drawing.Group([.shadow(shadow)], offset: back, clippedTo: drawing.bounds)))
      return add(try renderer.render(drawing, scale: scale), in: shadow.color, isSmooth: true)
    }
    return (image, Rect(x: origin.x, y: origin.y, width: size.width, height: size.height))
  }

  private func remembered(_ key: Key?, make: () throws -> PDFFile.Reference) rethrows -> PDFFile.Reference {
    if let found = key.flatMap({ known[$0] }) { return found }
    let reference: PDFFile.Reference = try make()
    if let key { known.insert(reference, cost: 1, for: key) }
    return reference
  }

  private static func entries(of bitmap: Bitmap, space: Code, bits: Int = 8, isSmooth: Bool) -> Code {
    let smoothing: Code = isSmooth ? "/Interpolate true" : ""
    return
      "/Subtype/Image/Width \(bitmap.width)/Height \(bitmap.height)/BitsPerComponent \(bits)/ColorSpace/Device\(space)\(smoothing)"
  }

  /// A bit for each pixel, where all are black or white, as a bar code's are.
  private static func bits(of bytes: [UInt8], width: Int) -> [UInt8]? {
    let rowLength: Int = (width + 7) / 8
    var bits = [UInt8](repeating: 0, count: bytes.count / 4 / width * rowLength)
    for y in 0..<bytes.count / 4 / width {
      for x in 0..<width {
        let start: Int = 4 * (y * width + x)
        let level: UInt8 = bytes[start]
        // One test covers both 0 and 255, since a branch on the colour of a barcode's next square cannot be predicted.
        guard level &+ 1 < 2, bytes[start + 1] == level, bytes[start + 2] == level, bytes[start + 3] == 255 else {
          return nil
        }
        bits[y * rowLength + x / 8] |= level & (0x80 >> (x & 7))
      }
    }
    return bits
  }

  /// Writes a bitmap as an image. With a `color`, only the bitmap's alpha counts.
  private func add(_ bitmap: Bitmap, in color: RGBA? = nil, isSmooth: Bool) -> PDFFile.Reference {
    let bytes: [UInt8] = bitmap.rgbaBytes
    if color == nil, let bits = PDFImages.bits(of: bytes, width: bitmap.width) {
      return file.addStream(PDFImages.entries(of: bitmap, space: "Gray", bits: 1, isSmooth: isSmooth), bits)
    }
    let pixels: StrideTo<Int> = stride(from: 0, to: bytes.count, by: 4)
    let alphas: [UInt8] = pixels.map { bytes[$0 + 3] }
    let isGray: Bool = color == nil && pixels.allSatisfy { bytes[$0] == bytes[$0 + 1] && bytes[$0] == bytes[$0 + 2] }
    let neighbours: [Int] = [1, bitmap.width, bitmap.width - 1, bitmap.width + 1].flatMap { [$0, -$0] }
    var colors: [UInt8] = []
    colors.reserveCapacity(3 * alphas.count)
    for index in alphas.indices {
      // Readers scale colour and alpha apart, so a clear pixel takes its neighbour's colour, or an edge would turn
      // dark.
      let step: Int? =
        alphas[index] > 0 || color != nil
        ? 0 : neighbours.first { alphas.indices.contains(index + $0) && alphas[index + $0] > 0 }
      let own: RGBA =
        color ?? step.map { 4 * (index + $0) }.map { RGBA(red: bytes[$0], green: bytes[$0 + 1], blue: bytes[$0 + 2]) }
        ?? .white
      colors.append(own.red)
      guard !isGray else { continue }
      colors.append(own.green)
      colors.append(own.blue)
    }
    var entries: Code = PDFImages.entries(of: bitmap, space: isGray ? "Gray" : "RGB", isSmooth: isSmooth)
    if alphas.contains(where: { $0 < 255 }) {
      entries += "/SMask \(file.addStream(PDFImages.entries(of: bitmap, space: "Gray", isSmooth: isSmooth), alphas))"
    }
    return file.addStream(entries, colors)
  }
}
