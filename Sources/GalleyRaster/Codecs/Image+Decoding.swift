import CSPNG
import CTurboJPEG
import CWebP
import GalleyText

extension Image {
  /// Decodes a PNG, JPEG or WebP file, and turns it upright by its EXIF orientation. Gamma and profiles are ignored.
  public init(contentsOfFile path: String) throws { try self.init(file: Files.read(path), name: path) }

  /// Decodes the bytes of a PNG, JPEG or WebP file.
  public init(bytes: some Sequence<UInt8>) throws { try self.init(file: Array(bytes), name: "the data") }

  package init(file: [UInt8], name: String, mostPixels: Int = Limits.pixelsIn) throws {
    var decoder = ImageDecoder(file: file, name: name, mostPixels: mostPixels)
    if file.starts(with: [0x89, 0x50, 0x4E, 0x47]) {
      try decoder.decodePNG()
    } else if file.starts(with: [0xFF, 0xD8]) {
      try decoder.decodeJPEG()
    } else if file.starts(with: "RIFF".utf8) && file.dropFirst(8).starts(with: "WEBP".utf8) {
      try decoder.decodeWebP()
    } else {
      throw GalleyError(.corruptData, "\(name) is not a PNG, JPEG or WebP image")
    }
    decoder.premultiply()
    self = ExifOrientation(in: file).upright(
      Image(width: decoder.width, height: decoder.height, premultiplied: decoder.bytes))
  }
}

/// Calls the three libraries for rows of red, green, blue and alpha.
private struct ImageDecoder {
  let file: [UInt8]
  let name: String
  let mostPixels: Int
  var width: Int = 0
  var height: Int = 0
  var bytes: [UInt8] = []

  /// The limit is checked from the header, before any memory is taken.
  private mutating func allocate(width: Int, height: Int) throws {
    guard width > 0, height > 0 else { throw broken("it has no pixels") }
    guard max(width, height) <= Limits.imageSide, width * height <= mostPixels else {
      throw GalleyError(
        .limitExceeded,
        "\(name) is \(width) by \(height) pixels, over the limit of 65,535 a side and \(mostPixels / 1_000_000) megapixels"
      )
    }
    (self.width, self.height) = (width, height)
    bytes = [UInt8](repeating: 0, count: width * height * 4)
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
        status = spng_decode_image(
          context, &bytes, width * height * 4, Int32(SPNG_FMT_RGBA8.rawValue), Int32(SPNG_DECODE_TRNS.rawValue))
      }
      guard status == 0 else { throw broken(String(cString: spng_strerror(status))) }
    }
  }

  mutating func decodeJPEG() throws {
    let handle: tjhandle? = tjInitDecompress()
    defer { tjDestroy(handle) }
    var (width, height, sampling, colorSpace): (Int32, Int32, Int32, Int32) = (0, 0, 0, 0)
    guard tjDecompressHeader3(handle, file, UInt(file.count), &width, &height, &sampling, &colorSpace) == 0 else {
      throw broken(String(cString: tjGetErrorStr2(handle)))
    }
    try allocate(width: Int(width), height: Int(height))
    let isCMYK: Bool = colorSpace == TJCS_CMYK.rawValue || colorSpace == TJCS_YCCK.rawValue
    // The accurate transform is the one whose SIMD and plain forms agree to the bit.
    let flags: Int32 = TJFLAG_ACCURATEDCT | TJFLAG_LIMITSCANS
    if tjDecompress2(
      handle, file, UInt(file.count), &bytes, width, 0, height, (isCMYK ? TJPF_CMYK : TJPF_RGBA).rawValue, flags) != 0
    {
      // Cameras leave stray bytes between markers, which libjpeg warns of and which lose nothing.
      let reason = String(cString: tjGetErrorStr2(handle))
      guard tjGetErrorCode(handle) == TJERR_WARNING.rawValue, reason.firstRange(of: "extraneous") != nil else {
        throw broken(reason)
      }
    }
    guard isCMYK else { return }
    // Such files hold inverted inks, as Photoshop writes them.
    for start in stride(from: 0, to: bytes.count, by: 4) {
      for channel in start..<start + 3 { bytes[channel] = mix(0, bytes[channel], by: bytes[start + 3]) }
      bytes[start + 3] = 255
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
    guard WebPDecodeRGBAInto(file, file.count, &bytes, width * height * 4, features.width * 4) != nil else {
      throw broken("its pixels cannot be read")
    }
  }

  mutating func premultiply() {
    for pixel in 0..<width * height where bytes[pixel &* 4 &+ 3] != 255 {
      for channel in pixel * 4..<pixel * 4 + 3 { bytes[channel] = mix(0, bytes[channel], by: bytes[pixel * 4 + 3]) }
    }
  }
}
