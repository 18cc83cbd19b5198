import GalleyText

/// How a file's pixels must be turned to stand upright: EXIF's tag 0x0112, from 1 (as stored) to 8.
struct ExifOrientation {
  var value: Int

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
