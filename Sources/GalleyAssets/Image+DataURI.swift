extension Image {
  /// The budget of a cache of images from `data:` URIs, since a template's logo comes again with every row of data.
  static let embeddedBytes: Int = 32 << 20
  private static let embeddedWithoutFolder = ImageCache<String>(budget: embeddedBytes)

  /// Creates the image in a `data:` URI, or returns nil for any other string. The image is decoded at once or on
  /// demand, as the files of `folder` are.
  package init?(dataURI uri: String, in folder: ImageFolder?) throws {
    guard DataURI.isOne(uri) else { return nil }
    self = try (folder?.embedded ?? Image.embeddedWithoutFolder).image(named: uri, keyCost: 2 * uri.utf8.count) {
      let file: [UInt8] = try DataURI.bytes(of: uri)
      return try Image(name: "the data: URI", decodingOnDemandInto: folder?.decoded) { file }
    }
    try payForReading(byteCount: uri.utf8.count, identifier: uri.hashValue)
  }
}
