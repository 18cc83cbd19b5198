extension Image {
  /// The decoded pixels of images that are decoded on demand. A key is an identifier of the file, and the factor by
  /// which the image was reduced.
  typealias PixelCache = ImageCache<[Int]>

  /// Creates the image in the file that `read` returns. With a cache, the image is only measured until it is drawn, and
  /// `read` is called again then.
  init(name: String, decodingOnDemandInto cache: PixelCache?, read: @escaping @Sendable () throws -> [UInt8]) throws {
    let bytes: [UInt8] = try read()
    guard let cache else {
      try self.init(file: bytes, name: name)
      return
    }
    guard !Image.isSVG(bytes) else {
      self = try SVGImage.image(of: bytes, name: name, isCheckedNow: false)
      return
    }
    let header: Image.Header = try Image.header(ofFile: bytes, name: name)
    @Sendable func decode(reducedBy reduction: Int) throws -> Image {
      let bytes: [UInt8] = try read()
      guard try Image.header(ofFile: bytes, name: name) == header else {
        throw GalleyError(.file, "\(name) was replaced while it was being drawn")
      }
      return try Image.decoding(bytes, name: name, reducedBy: reduction)
    }
    let identifier: Int = uniqueIdentifier()
    let wasDecoded: Locked<Bool> = Locked(false)
    let source = Image.Source(largestReduction: header.largestReduction, isSound: false) { reduction in
      try withKey("image") {
        // A JPEG is cached only from its second decoding on. Most are shown at one size, whose scaled pixels the
        // renderer keeps, and taking new memory for each would slow a batch.
        let shouldKeep: Bool = wasDecoded.withLock { exchange(&$0, with: true) } || header.largestReduction == 1
        guard shouldKeep else { return try decode(reducedBy: reduction) }
        return try cache.image(named: [identifier, reduction]) { try decode(reducedBy: reduction) }
      }
    }
    self.init(width: header.width, height: header.height, isOpaque: header.isOpaque, source: source)
  }

  /// Spends the work of reading this image from the cell's budget. A cell pays for each of its files once, whether or
  /// not a cache has it.
  func payForReading(byteCount: Int, identifier: @autoclosure () -> Int) throws {
    let work: Double = readingWork(byteCount: byteCount)
    if work > 0 {
      try WorkBudget.spend(work, onceFor: identifier(), remedy: "give it fewer SVG images, or fewer very large ones")
    }
  }
}
