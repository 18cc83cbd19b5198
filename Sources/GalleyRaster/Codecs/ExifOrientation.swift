import GalleyText

/// How a file's pixels must be turned to stand upright: EXIF's tag 0x0112, from 1 (as stored) to 8.
struct ExifOrientation {
  private var value: Int = 1

  init(in file: [UInt8]) {
    guard let block = ExifOrientation.exifBlock(in: file) else { return }
    let tiff: ArraySlice<UInt8> = block.starts(with: "Exif\0\0".utf8) ? block.dropFirst(6) : block
    func number(_ offset: Int, _ size: Int) -> Int {
      tiff.number(at: offset, size: size, isBigEndian: tiff.first == UInt8(ascii: "M"))
    }
    let directory: Int = number(4, 4)
    for entry in (0..<number(directory, 2)).map({ directory + 2 + 12 * $0 }) where number(entry, 2) == 0x0112 {
      value = number(entry + 8, 2)
    }
  }

  /// Walks JPEG's segments, PNG's chunks or WebP's chunks.
  private static func exifBlock(in file: [UInt8]) -> ArraySlice<UInt8>? {
    let isJPEG: Bool = file.first == 0xFF
    let isPNG: Bool = file.first == 0x89
    var rest: ArraySlice<UInt8> = file.dropFirst(isJPEG ? 2 : isPNG ? 8 : 12)
    while rest.count > 8 {
      if isJPEG {
        let (marker, length): (Int, Int) = (rest.number(at: 0, size: 2), rest.number(at: 2, size: 2))
        guard marker >> 8 == 0xFF, marker != 0xFFDA else { return nil }
        if marker == 0xFFE1 && rest.dropFirst(4).starts(with: "Exif".utf8) { return rest.dropFirst(4).prefix(length) }
        rest = rest.dropFirst(marker == 0xFFFF ? 1 : 2 + length)
      } else {
        let length: Int = rest.number(at: isPNG ? 0 : 4, size: 4, isBigEndian: isPNG)
        if rest.dropFirst(isPNG ? 4 : 0).starts(with: (isPNG ? "eXIf" : "EXIF").utf8) {
          return rest.dropFirst(8).prefix(length)
        }
        rest = rest.dropFirst(8 + length + (isPNG ? 4 : length & 1))
      }
    }
    return nil
  }

  func upright(_ image: Image) -> Image {
    guard (2...8).contains(value) else { return image }
    let swapsAxes: Bool = value >= 5
    let flipsX: Bool = [2, 3, 7, 8].contains(value)
    let flipsY: Bool = [3, 4, 6, 7].contains(value)
    let (width, height): (Int, Int) = swapsAxes ? (image.height, image.width) : (image.width, image.height)
    let stored: [UInt8] = image.pixels.bytes
    var bytes = [UInt8](repeating: 0, count: stored.count)
    for y in 0..<height {
      for x in 0..<width {
        let (column, row): (Int, Int) = swapsAxes ? (y, x) : (x, y)
        let source: Int =
          (flipsY ? image.height - 1 - row : row) * image.width + (flipsX ? image.width - 1 - column : column)
        for channel in 0..<4 { bytes[(y &* width &+ x) &* 4 &+ channel] = stored[source &* 4 &+ channel] }
      }
    }
    return Image(width: width, height: height, premultiplied: bytes)
  }
}

extension ArraySlice<UInt8> {
  /// The unsigned number at `offset` from the slice's start. Bytes past the end are left out.
  func number(at offset: Int, size: Int, isBigEndian: Bool = true) -> Int {
    let bytes: ArraySlice<UInt8> = dropFirst(offset).prefix(size)
    return (isBigEndian ? Array(bytes) : bytes.reversed()).reduce(0) { $0 << 8 | Int($1) }
  }
}
