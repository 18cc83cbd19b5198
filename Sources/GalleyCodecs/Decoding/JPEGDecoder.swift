import CTurboJPEG

/// Decodes a JPEG that libjpeg only warns of, and refuses one that has lost any of its picture.
final class JPEGDecoder {
  /// Parts of the messages of those warnings that leave the picture whole. A warning is known by its message, since
  /// TurboJPEG reports any error that follows a warning as a warning too.
  private static let harmless: [String] = [
    "extraneous bytes", "Invalid SOS parameters", "Inconsistent progression", "Unknown Adobe color",
    "unknown JFIF revision",
    "bad Huffman code", "bad arithmetic code",
  ]

  let width, height: Int
  let hasInks: Bool
  private let file: [UInt8]
  /// The index of the marker that ends the picture. Phones put more pictures, or a film, after it.
  private let end: Int
  private let library: JPEGLibrary
  private let handle: tjhandle?

  /// Reads the header of `file`. `scans` is the end of the file, from its first scan on.
  init(_ file: [UInt8], scans: ArraySlice<UInt8>) throws {
    let library: JPEGLibrary = try Codecs.jpeg.get()
    let handle: tjhandle? = library.tjInitDecompress()
    var width: Int32 = 0
    var height: Int32 = 0
    var sampling: Int32 = 0
    var colorSpace: Int32 = 0
    // This also fails for a warning, or for a sampling that has no name, and has then read the header all the same.
    _ = library.tjDecompressHeader3(handle, file, UInt(file.count), &width, &height, &sampling, &colorSpace)
    guard width > 0, let end = JPEGDecoder.end(of: file, from: file.count - scans.count) else {
      defer { _ = library.tjDestroy(handle) }
      throw DecodingFault(
        reason: width > 0 ? "it ends before its picture does" : library.lastFault(of: handle))
    }
    self.file = file
    self.end = end
    self.library = library
    self.handle = handle
    self.width = Int(width)
    self.height = Int(height)
    hasInks = colorSpace == TJCS_CMYK.rawValue || colorSpace == TJCS_YCCK.rawValue
  }

  deinit { _ = library.tjDestroy(handle) }

  /// The most that the sides can be divided by in decoding. TurboJPEG picks a scale by the size that is asked for, and
  /// in a tiny image several scales give one size.
  var largestReduction: Int { [8, 4, 2].first { max(width, height) >= 8 * $0 } ?? 1 }

  /// Four bytes for each pixel, with each side divided by `reduction` and rounded up.
  func pixels(reducedBy reduction: Int) throws -> [UInt8] {
    let (pixels, warns): ([UInt8], Bool) = try decode(file, reducedBy: reduction)
    guard warns else { return pixels }
    // libjpeg reports only its first warning, which may hide that the data ran out. If the data did run out, adding
    // bytes before the end marker changes the picture, though perhaps only at its full size.
    var longer: [UInt8] = file
    longer.insert(contentsOf: repeatElement(0xA5, count: 256), at: end)
    let whole: [UInt8] = reduction == 1 ? pixels : try decode(file, reducedBy: 1).pixels
    guard (try? decode(longer, reducedBy: 1).pixels) == whole else {
      throw DecodingFault(reason: "its data ends before its picture does")
    }
    return pixels
  }

  private func decode(_ file: [UInt8], reducedBy reduction: Int) throws -> (pixels: [UInt8], warns: Bool) {
    let (columns, rows): (Int, Int) = (width.divided(roundingUpBy: reduction), height.divided(roundingUpBy: reduction))
    // The accurate transform is the one whose SIMD and plain forms agree to the bit.
    let flags: Int32 = TJFLAG_ACCURATEDCT | TJFLAG_LIMITSCANS
    let format: TJPF = hasInks ? TJPF_CMYK : TJPF_RGBA
    var status: Int32 = 0
    let pixels = [UInt8](count: columns * rows * 4) {
      status = library.tjDecompress2(
        handle, file, UInt(file.count), $0.address, Int32(columns), 0, Int32(rows), format.rawValue, flags)
    }
    guard status != 0 else { return (pixels, false) }
    let reason: String = library.lastFault(of: handle)
    guard JPEGDecoder.harmless.contains(where: { reason.firstRange(of: $0) != nil }) else {
      throw DecodingFault(reason: reason)
    }
    return (pixels, true)
  }

  /// Returns the index of the marker that ends the picture, or nil if there is none. It walks the scans and the
  /// segments between them, whose own bytes may look like markers.
  private static func end(of file: [UInt8], from first: Int) -> Int? {
    file.withByteView { bytes in
      var next: Int = first
      while let start = bytes.firstOffset(of: 0xFF, from: next), start + 1 < file.count {
        // Most bytes of 0xFF are a scan's own data, which a zero after them tells from a marker.
        let isStuffed: Bool = file[start + 1] == 0
        if !isStuffed && file[start...].number(at: 0, size: 2) == JPEGMarker.endOfImage { return start }
        next = start + (isStuffed ? 1 : JPEGMarker.length(of: file[start...]))
      }
      return nil
    }
  }
}

extension Int {
  func divided(roundingUpBy divisor: Int) -> Int { (self + divisor - 1) / divisor }
}
