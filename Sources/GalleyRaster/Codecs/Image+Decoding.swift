import CSPNG
import CWebP
import GalleyText

extension Image {
  /// Decodes a PNG, JPEG or WebP file, converts it to sRGB by its colour profile, and turns it upright.
  public init(contentsOfFile path: String) throws { try self.init(file: Files.read(path), name: path) }

  /// Decodes the bytes of a PNG, JPEG or WebP file.
  public init(bytes: some Sequence<UInt8>) throws { try self.init(file: Array(bytes), name: "the data") }

  package init(file: [UInt8], name: String, mostPixels: Int = Limits.pixelsIn) throws {
    var decoder = try ImageDecoder(file: file, name: name, mostPixels: mostPixels, wantsPixels: true)
    try decoder.convertToSRGB()
    decoder.premultiply()
    self = ExifOrientation(value: decoder.blocks.exif?.orientation ?? 1).upright(
      Image(width: decoder.width, height: decoder.height, premultiplied: decoder.bytes))
  }

  /// The size when upright, from the headers alone.
  package static func size(ofFile file: [UInt8], name: String, mostPixels: Int = Limits.pixelsIn) throws -> (
    width: Int, height: Int
  ) {
    let decoder = try ImageDecoder(file: file, name: name, mostPixels: mostPixels, wantsPixels: false)
    return (5...8).contains(decoder.blocks.exif?.orientation ?? 1)
      ? (decoder.height, decoder.width) : (decoder.width, decoder.height)
  }
}

/// Calls the three libraries for rows of red, green, blue and alpha.
private struct ImageDecoder {
  let file: [UInt8]
  let blocks: ImageFile
  let name: String
  let mostPixels: Int
  var width: Int = 0
  var height: Int = 0
  var bytes: [UInt8] = []
  /// Whether the bytes are inverted cyan, magenta, yellow and black, as Photoshop writes them.
  var areInks: Bool = false
  /// A PNG's profile, which libspng unpacks.
  var unpackedProfile: [UInt8]?
  let wantsPixels: Bool

  init(file: [UInt8], name: String, mostPixels: Int, wantsPixels: Bool) throws {
    self.file = file
    self.name = name
    self.mostPixels = mostPixels
    self.wantsPixels = wantsPixels
    blocks = ImageFile(file)
    if file.starts(with: [0x89, 0x50, 0x4E, 0x47]) {
      try decodePNG()
    } else if file.starts(with: [0xFF, 0xD8]) {
      try decodeJPEG()
    } else if file.starts(with: "RIFF".utf8) && file.dropFirst(8).starts(with: "WEBP".utf8) {
      try decodeWebP()
    } else {
      throw GalleyError(.corruptData, "\(name) is not a PNG, JPEG or WebP image")
    }
  }

  /// The limit is checked from the header, before any memory is taken.
  private mutating func allocate(width: Int, height: Int) throws {
    guard width > 0, height > 0 else { throw broken("it has no pixels") }
    guard max(width, height) <= Limits.imageSide, width * height <= mostPixels else {
      throw GalleyError(
        .limitExceeded,
        "\(name) is \(width) by \(height) pixels, over the limit of 65,535 a side and \(mostPixels / 1_000_000) megapixels"
      )
    }
    self.width = width
    self.height = height
    if wantsPixels { bytes = [UInt8](repeating: 0, count: width * height * 4) }
  }

  private func broken(_ reason: String) -> GalleyError {
    GalleyError(.corruptData, "\(name) is broken or cut off: \(reason)")
  }

  mutating func decodePNG() throws {
    let context: OpaquePointer? = spng_ctx_new(0)
    defer { spng_ctx_free(context) }
    try file.withUnsafeBytes { file in
      var header = spng_ihdr()
      var status: Int32 = spng_set_png_buffer(context, file.baseAddress, file.count)
      if status == 0 { status = spng_get_ihdr(context, &header) }
      if status == 0 {
        try allocate(width: Int(header.width), height: Int(header.height))
        guard wantsPixels else { return }
        status = spng_decode_image(
          context, &bytes, width * height * 4, Int32(SPNG_FMT_RGBA8.rawValue), Int32(SPNG_DECODE_TRNS.rawValue))
      }
      guard status == 0 else { throw broken(String(cString: spng_strerror(status))) }
      var chunk = spng_iccp()
      guard spng_get_iccp(context, &chunk) == 0 else { return }
      unpackedProfile = Array(UnsafeRawBufferPointer(start: chunk.profile, count: chunk.profile_len))
    }
  }

  mutating func decodeJPEG() throws {
    do {
      let decoder = try JPEGDecoder(file, scans: blocks.scans)
      try allocate(width: decoder.width, height: decoder.height)
      if wantsPixels { try decoder.decode(into: &bytes) }
      areInks = decoder.hasInks
    } catch let fault as JPEGDecoder.Fault {
      throw broken(fault.reason)
    }
  }

  mutating func decodeWebP() throws {
    var features = WebPBitstreamFeatures()
    guard WebPGetFeatures(file, file.count, &features) == VP8_STATUS_OK else {
      throw broken("its header cannot be read")
    }
    guard features.has_animation == 0 else {
      throw GalleyError(.corruptData, "\(name) is an animated WebP; give one frame")
    }
    try allocate(width: Int(features.width), height: Int(features.height))
    guard !wantsPixels || WebPDecodeRGBAInto(file, file.count, &bytes, width * height * 4, features.width * 4) != nil
    else {
      throw broken("its pixels cannot be read")
    }
  }

  mutating func convertToSRGB() throws {
    let profile: ColorProfile? =
      (unpackedProfile ?? blocks.profile).map(ColorProfile.icc) ?? (blocks.exif?.isAdobeRGB == true ? .adobeRGB : nil)
    let isConverted: Bool = try profile?.convert(&bytes, areInks: areInks, name: name) ?? false
    guard areInks else { return }
    for start in stride(from: 0, to: bytes.count, by: 4) {
      for channel in start..<start + 3 where !isConverted {
        bytes[channel] = mix(0, bytes[channel], by: bytes[start + 3])
      }
      bytes[start + 3] = 255
    }
  }

  mutating func premultiply() {
    for pixel in 0..<width * height where bytes[pixel &* 4 &+ 3] != 255 {
      for channel in pixel * 4..<pixel * 4 + 3 { bytes[channel] = mix(0, bytes[channel], by: bytes[pixel * 4 + 3]) }
    }
  }
}
