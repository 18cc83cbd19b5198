extension Image {
  /// Reads a PNG, JPEG, WebP or GIF file, converts it to sRGB by its colour profile, and turns it upright. It also reads an SVG.
  ///
  /// A JPEG is only checked now. It is decoded when it is drawn, and only as large as it is shown.
  public init(contentsOfFile path: String) throws { try self.init(file: Files.read(path), name: path) }

  /// The same for the bytes of a file.
  public init(bytes: some Sequence<UInt8>) throws { try self.init(file: Array(bytes), name: "the data") }

  package init(file: [UInt8], name: String, mostPixels: Int = Limits.pixelsIn) throws {
    guard !Image.isSVG(file) else {
      self = try SVGImage.image(of: file, name: name)
      return
    }
    // Even the smallest size reads all of the data, and so shows any fault.
    var decoder = try ImageDecoder(file: file, name: name, mostPixels: mostPixels, reduction: .max)
    let smallest: Image = try decoder.image()
    let header: Header = decoder.header
    guard header.largestReduction > 1 else {
      self = smallest
      return
    }
    let sizes: Locked<[Int: Image]> = Locked([header.largestReduction: smallest])
    let source = Source(largestReduction: header.largestReduction, isSound: true) { reduction in
      try sizes.withLock { sizes in
        let image: Image =
          try sizes[reduction] ?? Image.decoding(file, name: name, mostPixels: mostPixels, reducedBy: reduction)
        sizes[reduction] = image
        return image
      }
    }
    self.init(width: header.width, height: header.height, isOpaque: header.isOpaque, source: source)
  }

  /// Each side is divided by `reduction`, or by the most that the file allows.
  package static func decoding(
    _ file: [UInt8], name: String, mostPixels: Int = Limits.pixelsIn, reducedBy reduction: Int
  ) throws -> Image {
    var decoder = try ImageDecoder(file: file, name: name, mostPixels: mostPixels, reduction: reduction)
    return try decoder.image()
  }

  /// Whether a file is XML, which can only be an SVG.
  package static func isSVG(_ file: [UInt8]) -> Bool {
    file.dropFirst(file.starts(with: [0xEF, 0xBB, 0xBF]) ? 3 : 0).first { $0 > 0x20 } == UInt8(ascii: "<")
  }

  /// What a file says of itself before its pixels.
  package struct Header: Equatable, Sendable {
    /// When it is upright.
    package var width, height: Int
    package var largestReduction: Int
    /// False where only its pixels can tell.
    package var isOpaque: Bool
  }

  package static func header(ofFile file: [UInt8], name: String, mostPixels: Int = Limits.pixelsIn) throws -> Header {
    try ImageDecoder(file: file, name: name, mostPixels: mostPixels, reduction: nil).header
  }
}
