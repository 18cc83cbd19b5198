import CTurboJPEG

/// Decodes a JPEG that libjpeg only warns of, and refuses one that has lost any of its picture.
final class JPEGDecoder {
  struct Fault: Error {
    var reason: String
  }

  /// Parts of the warnings that leave the picture whole. TurboJPEG calls an error a warning once there has been one.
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
  private let handle: tjhandle?

  init(_ file: [UInt8], scans: ArraySlice<UInt8>) throws {
    let handle: tjhandle? = tjInitDecompress()
    var width: Int32 = 0
    var height: Int32 = 0
    var sampling: Int32 = 0
    var colorSpace: Int32 = 0
    // This also fails for a warning, or for a sampling that has no name, and has then read the header all the same.
    _ = tjDecompressHeader3(handle, file, UInt(file.count), &width, &height, &sampling, &colorSpace)
    guard width > 0, let end = JPEGDecoder.end(of: scans) else {
      defer { tjDestroy(handle) }
      throw Fault(reason: width > 0 ? "it ends before its picture does" : String(cString: tjGetErrorStr2(handle)))
    }
    self.file = file
    self.end = end
    self.handle = handle
    self.width = Int(width)
    self.height = Int(height)
    hasInks = colorSpace == TJCS_CMYK.rawValue || colorSpace == TJCS_YCCK.rawValue
  }

  deinit { tjDestroy(handle) }

  /// `pixels` has four bytes for each.
  func decode(into pixels: inout [UInt8]) throws {
    guard try warns(decoding: file, into: &pixels) else { return }
    // libjpeg tells only its first warning, which may hide that the data ran out. Then more data changes the picture.
    var other = [UInt8](repeating: 0, count: pixels.count)
    var longer: [UInt8] = file
    longer.insert(contentsOf: repeatElement(0xA5, count: 256), at: end)
    guard (try? warns(decoding: longer, into: &other)) != nil, other == pixels else {
      throw Fault(reason: "its data ends before its picture does")
    }
  }

  private func warns(decoding file: [UInt8], into pixels: inout [UInt8]) throws -> Bool {
    // The accurate transform is the one whose SIMD and plain forms agree to the bit.
    let flags: Int32 = TJFLAG_ACCURATEDCT | TJFLAG_LIMITSCANS
    let format: TJPF = hasInks ? TJPF_CMYK : TJPF_RGBA
    guard
      tjDecompress2(handle, file, UInt(file.count), &pixels, Int32(width), 0, Int32(height), format.rawValue, flags)
        != 0
    else { return false }
    let reason = String(cString: tjGetErrorStr2(handle))
    guard JPEGDecoder.harmless.contains(where: { reason.firstRange(of: $0) != nil }) else {
      throw Fault(reason: reason)
    }
    return true
  }

  /// Walks the scans and the segments between them, whose own bytes may look like markers.
  private static func end(of scans: ArraySlice<UInt8>) -> Int? {
    var rest: ArraySlice<UInt8> = scans
    while let start = rest.firstIndex(of: 0xFF), start + 1 < rest.endIndex {
      rest = rest[start...]
      // Most are a stuffed byte of a scan.
      let isStuffed: Bool = rest[start + 1] == 0
      if !isStuffed && rest.number(at: 0, size: 2) == JPEGMarker.endOfImage { return start }
      rest = rest.dropFirst(isStuffed ? 1 : JPEGMarker.length(of: rest))
    }
    return nil
  }
}
