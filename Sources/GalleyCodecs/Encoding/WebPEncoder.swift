import CWebP

/// Writes a WebP with libwebp.
enum WebPEncoder {
  static let longestSide = Int(WEBP_MAX_DIMENSION)

  /// Returns the bytes of a WebP file, which is lossless without a `quality`.
  static func file(of bitmap: Bitmap, quality: Int?, compression: Bitmap.Compression) throws -> [UInt8] {
    // Without loss, a gradient or a photo takes several times as long as flat colours.
    let hasFewColors: Bool = quality == nil && (bitmap.format != .rgba || PaletteFinder.indexed(bitmap) != nil)
    let lossless: Double = hasFewColors ? 50 : 200
    let stepsForPixel: Double =
      compression == .fast ? (quality == nil ? lossless : 50) : (quality == nil ? 2 * lossless : 200)
    try WorkBudget.check(
      bitmap.spentWork + stepsForPixel * Double(bitmap.width * bitmap.height),
      remedy: "WebP is slow to write, so lower its scale, or use PNG or JPEG")
    let library: WebPLibrary = try Codecs.webP.get()
    let usualQuality: Float = 75
    var settings = WebPConfig()
    var picture = WebPPicture()
    guard library.WebPConfigInitInternal(&settings, WEBP_PRESET_DEFAULT, usualQuality, WEBP_ENCODER_ABI_VERSION) != 0,
      library.WebPPictureInitInternal(&picture, WEBP_ENCODER_ABI_VERSION) != 0
    else {
      throw GalleyError(.unavailable, "the installed libwebp is not the one that Galley was built with")
    }
    if let quality {
      settings.quality = Float(quality)
      settings.method = compression == .fast ? 2 : 6
      settings.use_sharp_yuv = compression == .fast ? 0 : 1
    } else if compression == .fast && !hasFewColors {
      // In full colour, any higher method takes eight times as long, to choose a predictor for each tile. Above a
      // quality of 50, libwebp looks for matches 256 rows back, which text needs. A quality above 51 only slows a
      // photo.
      settings.lossless = 1
      settings.method = 0
      settings.quality = 51
    } else {
      _ = library.WebPConfigLosslessPreset(&settings, compression == .fast ? 1 : 6)
    }
    picture.use_argb = settings.lossless | settings.use_sharp_yuv
    picture.width = Int32(bitmap.width)
    picture.height = Int32(bitmap.height)
    picture.writer = library.WebPMemoryWrite
    var output = WebPMemoryWriter()
    library.WebPMemoryWriterInit(&output)
    defer {
      library.WebPPictureFree(&picture)
      library.WebPMemoryWriterClear(&output)
    }
    let pixels: [UInt8] = bitmap.format == .rgba && bitmap.isOpaque ? bitmap.bytes : bitmap.rgbaBytes
    let isWritten: Bool = withUnsafeMutablePointer(to: &output) { output in
      picture.custom_ptr = UnsafeMutableRawPointer(output)
      return library.WebPPictureImportRGBA(&picture, pixels, picture.width * 4) != 0
        && library.WebPEncode(&settings, &picture) != 0
    }
    guard isWritten else {
      throw GalleyError(
        .limitExceeded, "the image is too large for libwebp, whose error is \(picture.error_code.rawValue); use PNG")
    }
    let plain: [UInt8] = Array(UnsafeBufferPointer(start: output.mem, count: output.size))
    return addingResolution(to: plain, of: bitmap, hasAlpha: library.features(of: plain)?.has_alpha ?? 0 != 0)
  }

  /// Returns a WebP file with the bitmap's resolution added. WebP has no field for one, so it goes in EXIF, which needs
  /// the extended form of the file.
  private static func addingResolution(to plain: [UInt8], of bitmap: Bitmap, hasAlpha: Bool) -> [UInt8] {
    func chunk(_ type: String, _ content: [UInt8]) -> [UInt8] {
      var chunk: [UInt8] = Array(type.utf8)
      chunk.append(content.count, size: 4, isBigEndian: false)
      return chunk + content
    }
    let (alphaFlag, exifFlag): (UInt8, UInt8) = (0x10, 0x08)
    var features: [UInt8] = [exifFlag | (hasAlpha ? alphaFlag : 0), 0, 0, 0]
    for side in [bitmap.width, bitmap.height] { features.append(side - 1, size: 3, isBigEndian: false) }
    let header: [UInt8] = chunk("VP8X", features)
    let chunks: ArraySlice<UInt8> = plain.dropFirst(12)
    let picture: ArraySlice<UInt8> = chunks.starts(with: "VP8X".utf8) ? chunks.dropFirst(header.count) : chunks
    return chunk("RIFF", Array("WEBP".utf8) + header + picture + chunk("EXIF", exif(dotsPerInch: bitmap.dotsPerInch)))
  }

  /// A TIFF directory with XResolution and YResolution, which share the fraction after it, and ResolutionUnit.
  private static func exif(dotsPerInch: Double) -> [UInt8] {
    let (short, fraction, inches, fractionOffset): (Int, Int, Int, Int) = (3, 5, 2, 50)
    var tiff: [UInt8] = Array("MM".utf8) + [0, 42, 0, 0, 0, 8, 0, 3]
    for (tag, type, value) in [
      (0x011A, fraction, fractionOffset), (0x011B, fraction, fractionOffset), (0x0128, short, inches << 16),
    ] {
      for (number, size) in [(tag, 2), (type, 2), (1, 4), (value, 4)] { tiff.append(number, size: size) }
    }
    // No directory follows.
    for number in [0, (dotsPerInch * 100).nearest, 100] { tiff.append(number, size: 4) }
    return tiff
  }
}
