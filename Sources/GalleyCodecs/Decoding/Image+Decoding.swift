extension Image {
  /// Reads a PNG, JPEG, WebP or GIF file, converts it to sRGB by its colour profile, and turns it upright. It also
  /// reads an SVG.
  ///
  /// A JPEG is only checked here. It is decoded when it is drawn, and only as large as it is shown.
  ///
  /// A GIF gives its first frame, and a WebP must be still. EXIF's orientation is applied. A colour profile, or a
  /// camera's mark of Adobe RGB, is converted to sRGB; PNG's gamma and a broken profile are ignored. A JPEG that
  /// libjpeg only warns of is decoded, and one that has lost any of its picture is refused.
  ///
  /// - Throws: A `GalleyError` for a file that cannot be read, is broken, is in another format or is over a limit, an
  ///   SVG with a feature that Galley cannot draw, or a codec that the machine lacks.
  public init(contentsOfFile path: String) throws { try self.init(file: Files.read(path), name: path) }

  /// Reads the bytes of a PNG, JPEG, WebP, GIF or SVG file, as `init(contentsOfFile:)` reads the file.
  ///
  /// - Throws: A `GalleyError` for bytes that are broken, are in another format or are over a limit, an SVG with a
  ///   feature that Galley cannot draw, or a codec that the machine lacks.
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

  /// Decodes a file at once. Each side is divided by `reduction`, or by the most that the file allows.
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
    /// The size in pixels, once the image is upright.
    package var width, height: Int
    package var largestReduction: Int
    /// Whether the header shows that the image is opaque. It is false where only the pixels can tell.
    package var isOpaque: Bool
  }

  package static func header(ofFile file: [UInt8], name: String, mostPixels: Int = Limits.pixelsIn) throws -> Header {
    try ImageDecoder(file: file, name: name, mostPixels: mostPixels, reduction: nil).header
  }
}
