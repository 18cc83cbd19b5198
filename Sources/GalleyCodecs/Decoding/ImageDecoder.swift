import CSPNG
import CWebP

/// What a library found wrong with a file.
struct DecodingFault: Error {
  var reason: String
}

/// Decodes a PNG, JPEG, WebP or GIF by its library into rows of red, green, blue and alpha, and makes an image of them.
struct ImageDecoder {
  private let file: [UInt8]
  private let blocks: ImageFile
  private let name: String
  private let mostPixels: Int
  private let orientation: ExifOrientation
  /// What the sides are divided by, as far as the file allows, or nil where only the header is wanted.
  private let reduction: Int?
  private var largestReduction: Int = 1
  /// The size in pixels as it is stored, before it is turned or reduced.
  private var width: Int = 0
  private var height: Int = 0
  private var bytes: [UInt8] = []
  private var hasAlpha: Bool = true
  /// Whether the bytes are inverted cyan, magenta, yellow and black, as Photoshop writes them.
  private var areInks: Bool = false
  /// A PNG's profile, which libspng unpacks.
  private var unpackedProfile: [UInt8]?

  init(file: [UInt8], name: String, mostPixels: Int, reduction: Int?) throws {
    self.file = file
    self.name = name
    self.mostPixels = mostPixels
    self.reduction = reduction
    blocks = ImageFile(file)
    orientation = ExifOrientation(value: blocks.exif?.orientation ?? 1)
    do {
      if file.starts(with: [0x89, 0x50, 0x4E, 0x47]) {
        try decodePNG()
      } else if file.starts(with: [0xFF, 0xD8]) {
        try decodeJPEG()
      } else if file.starts(with: "RIFF".utf8) && file.dropFirst(8).starts(with: "WEBP".utf8) {
        try decodeWebP()
      } else if file.starts(with: "GIF8".utf8) {
        try decodeGIF()
      } else if [[0x1F, 0x8B], [0xFF, 0xFE], [0xFE, 0xFF]].contains(where: file.starts) {
        throw GalleyError(
          .corruptData, "\(name) is compressed or in UTF-16; if it is an SVG, save it as a plain one in UTF-8")
      } else if let format = ImageFile.unsupportedFormat(of: file) {
        throw GalleyError(
          .unavailable, "\(name) is \(format), for which Galley has no codec; convert it to PNG or JPEG")
      } else {
        throw GalleyError(.corruptData, "\(name) is not a PNG, JPEG, WebP, GIF or SVG image")
      }
    } catch let fault as DecodingFault {
      throw GalleyError(.corruptData, "\(name) is broken or cut off: \(fault.reason)")
    }
  }

  /// Whether a file is a PNG or a JPEG whose pixels need no turning and no change of colour. It throws for a broken
  /// one.
  static func isPlain(_ file: [UInt8], name: String) throws -> Bool {
    let decoder = try ImageDecoder(file: file, name: name, mostPixels: Limits.pixelsIn, reduction: .max)
    let exif: Exif? = decoder.blocks.exif
    return [0x89, 0xFF].contains(file[0]) && !decoder.areInks
      && decoder.unpackedProfile ?? decoder.blocks.profile == nil
      && exif?.orientation ?? 1 == 1 && exif?.isAdobeRGB != true
  }

  var header: Image.Header {
    Image.Header(
      width: orientation.swapsAxes ? height : width, height: orientation.swapsAxes ? width : height,
      largestReduction: largestReduction, isOpaque: !hasAlpha)
  }

  /// Returns the decoded image, premultiplied and upright. It may be called only once.
  mutating func image() throws -> Image {
    let factor: Int = min(reduction ?? 1, largestReduction)
    let profile: ColorProfile? =
      (unpackedProfile ?? blocks.profile).map(ColorProfile.icc) ?? (blocks.exif?.isAdobeRGB == true ? .adobeRGB : nil)
    let transform: ColorTransform? = try profile?.transform(for: bytes, areInks: areInks, name: name)
    // Converting a pixel costs more than decoding it, and a reduced photo is about to be scaled to fewer still.
    let waitsToConvert: Bool = factor > 1 && !areInks
    if !waitsToConvert { convertToSRGB(by: transform) }
    let isOpaque: Bool = !hasAlpha || bytes.areOpaque(count: bytes.count / 4)
    if !isOpaque { premultiply() }
    let (columns, rows): (Int, Int) = (width.divided(roundingUpBy: factor), height.divided(roundingUpBy: factor))
    return Image(
      width: orientation.swapsAxes ? rows : columns, height: orientation.swapsAxes ? columns : rows,
      premultiplied: orientation.upright(bytes, width: columns, height: rows), isOpaque: isOpaque,
      overhang: orientation.overhang(of: Point(x: Double(columns * factor - width), y: Double(rows * factor - height))),
      convertToSRGB: waitsToConvert ? transform?.convert : nil)
  }

  private var wantsPixels: Bool { reduction != nil }

  /// Notes the size that the header gives, and checks it against the limits before any memory is taken.
  private mutating func setSize(width: Int, height: Int) throws {
    guard width > 0, height > 0 else { throw DecodingFault(reason: "it has no pixels") }
    guard max(width, height) <= Limits.imageSide, width * height <= mostPixels else {
      throw GalleyError(
        .limitExceeded,
        "\(name) is \(width) by \(height) pixels, over the limit of 65,535 a side and \(mostPixels / 1_000_000) megapixels"
      )
    }
    self.width = width
    self.height = height
  }

  private mutating func allocate(width: Int, height: Int) throws {
    try setSize(width: width, height: height)
    if wantsPixels { bytes = [UInt8](repeating: 0, count: width * height * 4) }
  }

  private mutating func decodePNG() throws {
    let library: PNGLibrary = try Codecs.png.get()
    let context: OpaquePointer? = library.spng_ctx_new(0)
    defer { library.spng_ctx_free(context) }
    try file.withUnsafeBytes { file in
      var header = spng_ihdr()
      var status: Int32 = library.spng_set_png_buffer(context, file.baseAddress, file.count)
      if status == 0 { status = library.spng_get_ihdr(context, &header) }
      if status == 0 {
        try allocate(width: Int(header.width), height: Int(header.height))
        guard wantsPixels else { return }
        status = library.spng_decode_image(
          context, &bytes, width * height * 4, Int32(SPNG_FMT_RGBA8.rawValue), Int32(SPNG_DECODE_TRNS.rawValue))
      }
      guard status == 0 else { throw DecodingFault(reason: library.reason(for: status)) }
      var chunk = spng_iccp()
      guard library.spng_get_iccp(context, &chunk) == 0 else { return }
      unpackedProfile = Array(UnsafeRawBufferPointer(start: chunk.profile, count: chunk.profile_len))
    }
  }

  private mutating func decodeJPEG() throws {
    let decoder = try JPEGDecoder(file, scans: blocks.scans)
    try setSize(width: decoder.width, height: decoder.height)
    largestReduction = decoder.largestReduction
    hasAlpha = false
    areInks = decoder.hasInks
    if let reduction { bytes = try decoder.pixels(reducedBy: min(reduction, largestReduction)) }
  }

  private mutating func decodeGIF() throws {
    try GIFDecoder.open(file, name: name) { decoder in
      try allocate(width: decoder.width, height: decoder.height)
      if wantsPixels { try decoder.decode(into: &bytes) }
    }
  }

  private mutating func decodeWebP() throws {
    let library: WebPLibrary = try Codecs.webP.get()
    guard let features = library.features(of: file) else { throw DecodingFault(reason: "its header cannot be read") }
    guard features.has_animation == 0 else {
      throw GalleyError(.corruptData, "\(name) is an animated WebP; give one frame")
    }
    try allocate(width: Int(features.width), height: Int(features.height))
    guard
      !wantsPixels
        || library.WebPDecodeRGBAInto(file, file.count, &bytes, width * height * 4, features.width * 4) != nil
    else {
      throw DecodingFault(reason: "its pixels cannot be read")
    }
  }

  private mutating func convertToSRGB(by transform: ColorTransform?) {
    transform?.convert(&bytes)
    guard areInks else { return }
    for start in stride(from: 0, to: bytes.count, by: 4) {
      for channel in start..<start + 3 where transform == nil {
        bytes[channel] = mix(0, bytes[channel], by: bytes[start + 3])
      }
      bytes[start + 3] = 255
    }
  }

  private mutating func premultiply() {
    bytes.withByteWriter { bytes in
      for start in stride(from: 0, to: bytes.view.count, by: 4) where bytes[start &+ 3] != 255 {
        let pixel: Pixel = bytes.view.pixel(at: start)
        bytes.write(Pixel(pixel.x, pixel.y, pixel.z, 255).faded(to: pixel.w), at: start)
      }
    }
  }
}
