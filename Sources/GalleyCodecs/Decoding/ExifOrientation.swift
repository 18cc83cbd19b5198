/// How a file's pixels must be turned to stand upright: EXIF's tag 0x0112, from 1 (as stored) to 8.
struct ExifOrientation {
  var value: Int

  var swapsAxes: Bool { (5...8).contains(value) }
  private var flipsX: Bool { [2, 3, 7, 8].contains(value) }
  private var flipsY: Bool { [3, 4, 6, 7].contains(value) }

  /// How much of what hangs over the right and the bottom of the stored pixels comes to be at the left and the top.
  func overhang(of stored: Point) -> Point {
    let flipped = Point(x: flipsX ? stored.x : 0, y: flipsY ? stored.y : 0)
    return swapsAxes ? Point(x: flipped.y, y: flipped.x) : flipped
  }

  /// Returns the pixels turned upright. `width` and `height` are those of the stored pixels.
  func upright(_ stored: [UInt8], width: Int, height: Int) -> [UInt8] {
    guard (2...8).contains(value) else { return stored }
    let first: Int = (flipsX ? width - 1 : 0) + (flipsY ? (height - 1) * width : 0)
    let steps: (Int, Int) = (flipsX ? -1 : 1, flipsY ? -width : width)
    let (across, down): (Int, Int) = swapsAxes ? (steps.1, steps.0) : steps
    let (columns, rows): (Int, Int) = swapsAxes ? (height, width) : (width, height)
    return stored.withByteView { stored in
      [UInt8](count: stored.count) { turned in
        // The pixels are turned in strips, so that the rows that a strip reads across stay in the CPU's cache.
        for left in stride(from: 0, to: columns, by: 64) {
          for y in 0..<rows {
            for x in left..<min(left + 64, columns) {
              turned.write(stored.pixel(at: (first &+ x &* across &+ y &* down) &* 4), at: (y &* columns &+ x) &* 4)
            }
          }
        }
      }
    }
  }
}
