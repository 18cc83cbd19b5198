import CISAL
import GalleyText

/// What a PNG encoder spends its time on. Both are lossless.
public enum PNGCompression: Sendable {
  /// The least time, for images that are served or thrown away.
  case fast
  /// The least bytes, for images that are kept, as goldens are. It takes many times as long.
  case small
}

extension Bitmap {
  /// The image as a PNG file: grey, with a palette, RGB or RGBA, whichever is the least that holds its pixels.
  public func png(compression: PNGCompression = .fast) -> [UInt8] { png(compression: compression, text: [:]) }

  /// Writes a PNG file, whole or not at all.
  public func writePNG(to path: String, compression: PNGCompression = .fast) throws {
    try Files.write(png(compression: compression), to: path)
  }

  package func png(compression: PNGCompression, text: [String: [UInt8]], bandPixels: Int = 1_000_000) -> [UInt8] {
    var scanlines = Scanlines(self, bandPixels: bandPixels)
    var file: [UInt8] = []
    file.reserveCapacity(64 + 4 * scanlines.palette.count)
    file += [0x89, 0x50, 0x4E, 0x47, 0x0D, 0x0A, 0x1A, 0x0A]
    file.appendChunk("IHDR") {
      $0.append(bigEndian: width)
      $0.append(bigEndian: height)
      $0 += [8, scanlines.colorType.rawValue, 0, 0, 0]
    }
    if scanlines.colorType == .palette {
      file.appendChunk("PLTE") { for color in scanlines.palette { $0 += [color.red, color.green, color.blue] } }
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
      let stream = DeflateStream(compression)
      for top in stride(from: 0, to: height, by: band) {
        scanlines.load(top..<min(top + band, height), of: self)
        file.appendChunk("IDAT") { stream.compress(scanlines.bytes, isLast: top + band >= height, into: &$0) }
      }
    } else {
      file.appendChunk("IDAT") { Deflater.compress(scanlines.bytes, count: scanlines.count, compression, into: &$0) }
    }
    file.appendChunk("IEND") { _ in }
    return file
  }
}

extension [UInt8] {
  fileprivate mutating func append(bigEndian value: Int) {
    Swift.withUnsafeBytes(of: UInt32(truncatingIfNeeded: value).bigEndian) { append(contentsOf: $0) }
  }

  fileprivate mutating func appendChunk(_ type: String, content: (inout [UInt8]) -> Void) {
    let start: Int = count
    append(bigEndian: 0)
    self += type.utf8
    content(&self)
    for index in 0..<4 { self[start + index] = UInt8(truncatingIfNeeded: (count - start - 8) >> (24 - 8 * index)) }
    let checksum: UInt32 = self[(start + 4)...].withUnsafeBufferPointer {
      crc32_gzip_refl(0, $0.baseAddress, UInt64($0.count))
    }
    append(bigEndian: Int(checksum))
  }
}
