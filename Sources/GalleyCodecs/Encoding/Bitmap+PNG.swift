import CISAL

extension Bitmap {
  /// The image as a PNG file: grey, with a palette, RGB or RGBA, whichever is the least that holds its pixels.
  public func png(compression: Compression = .fast) -> [UInt8] { png(compression: compression, text: [:]) }

  /// Writes a PNG file, whole or not at all.
  ///
  /// - Throws: A `GalleyError` for a file that cannot be written.
  public func writePNG(to path: String, compression: Compression = .fast) throws {
    try Files.write(png(compression: compression), to: path)
  }

  package func png(
    compression: Compression, text: [String: [UInt8]], bandPixels: Int? = nil, loops: Loops = .fastest
  ) -> [UInt8] {
    let scanlines = Scanlines(
      self, bandPixels: bandPixels ?? (compression == .fast ? 120_000 : 4_000_000), loops: loops)
    var file: [UInt8] = []
    file.reserveCapacity(96 + 4 * scanlines.palette.count)
    file += [0x89, 0x50, 0x4E, 0x47, 0x0D, 0x0A, 0x1A, 0x0A]
    file.appendChunk("IHDR") {
      $0.append(width, size: 4)
      $0.append(height, size: 4)
      $0 += [8, scanlines.colorType.rawValue, 0, 0, 0]
    }
    file.appendChunk("pHYs") {
      for _ in 0..<2 { $0.append((dotsPerInch / 0.0254).nearest, size: 4) }
      // The unit is the metre.
      $0.append(1)
    }
    if scanlines.colorType == .palette {
      file.appendChunk("PLTE") { chunk in
        for color in scanlines.palette {
          chunk.append(color.red)
          chunk.append(color.green)
          chunk.append(color.blue)
        }
      }
      if scanlines.palette.contains(where: { $0.alpha != 255 }) {
        file.appendChunk("tRNS") { $0 += scanlines.palette.map(\.alpha) }
      }
    }
    for (keyword, value) in text.sorted(by: { $0.key < $1.key }) {
      // Compressed UTF-8, with no language and no translated keyword.
      file.appendChunk("iTXt") {
        $0 += Array(keyword.utf8) + [0, 1, 0, 0, 0]
        Deflater.compress(value, count: value.count, .small, into: &$0)
      }
    }
    if let band = scanlines.bandHeight {
      var encoder = BandEncoder(self, scanlines: scanlines, bandHeight: band, compression: compression)
      while !encoder.isFinished { file.appendChunk("IDAT") { encoder.appendNext(to: &$0) } }
    } else {
      file.appendChunk("IDAT") { Deflater.compress(scanlines.bytes, count: scanlines.count, compression, into: &$0) }
    }
    file.appendChunk("IEND") { _ in }
    return file
  }
}

extension [UInt8] {
  fileprivate mutating func appendChunk(_ type: String, content: (inout [UInt8]) -> Void) {
    let start: Int = count
    append(0, size: 4)
    self += type.utf8
    content(&self)
    for index in 0..<4 { self[start + index] = UInt8(truncatingIfNeeded: (count - start - 8) >> (24 - 8 * index)) }
    let checksum: UInt32 = self[(start + 4)...].withUnsafeBufferPointer {
      crc32_gzip_refl(0, $0.baseAddress, UInt64($0.count))
    }
    append(Int(checksum), size: 4)
  }
}
