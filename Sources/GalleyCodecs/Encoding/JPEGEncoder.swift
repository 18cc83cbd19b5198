import CTurboJPEG

/// Writes a baseline JPEG with TurboJPEG.
enum JPEGEncoder {
  static let longestSide: Int = 65_500
  /// From this quality on, colour keeps its full resolution, so that small coloured text stays sharp.
  private static let fullColorQuality: Int = 90
  /// Where the JFIF segment, which libjpeg writes first, has its unit and its two densities.
  private static let density: Range<Int> = 13..<18

  static func file(of bitmap: Bitmap, quality: Int) throws -> [UInt8] {
    let library: JPEGLibrary = try Codecs.jpeg.get()
    let isGray: Bool = bitmap.format == .gray
    let isReady: Bool = isGray || (bitmap.format == .rgba && bitmap.isOpaque)
    let pixels: [UInt8] = isReady ? bitmap.bytes : bitmap.bytes { $0.over(Pixel(repeating: 255)) }
    let sampling: TJSAMP = isGray ? TJSAMP_GRAY : quality >= fullColorQuality ? TJSAMP_444 : TJSAMP_420
    let handle: tjhandle? = library.tjInitCompress()
    var buffer: UnsafeMutablePointer<UInt8>?
    var count: UInt = 0
    defer {
      library.tjFree(buffer)
      _ = library.tjDestroy(handle)
    }
    let status: Int32 = pixels.withByteView { pixels in
      // The accurate transform is the one whose SIMD and plain forms agree to the bit.
      library.tjCompress2(
        handle, pixels.dropFirst(isGray ? 1 : 0).address, Int32(bitmap.width), isGray ? Int32(bitmap.bytesPerRow) : 0,
        Int32(bitmap.height), (isGray ? TJPF_GRAY : TJPF_RGBX).rawValue, &buffer, &count, Int32(sampling.rawValue),
        Int32(quality), TJFLAG_ACCURATEDCT)
    }
    guard status == 0 else {
      throw GalleyError(
        .limitExceeded, "the JPEG cannot be written: \(library.lastFault(of: handle))")
    }
    var file: [UInt8] = Array(UnsafeBufferPointer(start: buffer, count: Int(count)))
    var perInch: [UInt8] = [1]
    for _ in 0..<2 { perInch.append(bitmap.dotsPerInch.nearest, size: 2) }
    file.replaceSubrange(density, with: perInch)
    return file
  }
}
