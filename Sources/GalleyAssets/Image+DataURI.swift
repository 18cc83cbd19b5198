extension Image {
  /// A template's logo comes again with every row.
  static let embeddedBytes: Int = 32 << 20
  private static let embeddedWithoutFolder = ImageCache<String>(budget: embeddedBytes)

  /// Nil for anything but a `data:` URI. It is decoded when the files of `folder` are.
  package init?(dataURI uri: String, in folder: ImageFolder?) throws {
    guard DataURI.isOne(uri) else { return nil }
    self = try (folder?.embedded ?? Image.embeddedWithoutFolder).image(named: uri, keyCost: 2 * uri.utf8.count) {
      let file: [UInt8] = try DataURI.bytes(of: uri)
      return try Image(name: "the data: URI", decodingOnDemandInto: folder?.decoded) { file }
    }
    try payForReading(byteCount: uri.utf8.count, identifier: uri.hashValue)
  }
}
