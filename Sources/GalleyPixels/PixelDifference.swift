/// How two bitmaps differ. They are laid over each other from the top left, and a pixel that one lacks differs.
package struct PixelDifference: CustomStringConvertible {
  private let expected: Bitmap
  private let actual: Bitmap
  private let threshold: Int
  private var count: Int = 0
  private var largest: Int = 0

  package init(expected: Bitmap, actual: Bitmap, threshold: Int = 0) {
    self.expected = expected
    self.actual = actual
    self.threshold = threshold
    for y in 0..<height {
      for x in 0..<width {
        let distance: Int = distance(x: x, y: y)
        if distance > threshold { count += 1 }
        largest = max(largest, distance)
      }
    }
  }

  private var width: Int { max(expected.width, actual.width) }
  private var height: Int { max(expected.height, actual.height) }
  private var isSameSize: Bool { expected.width == actual.width && expected.height == actual.height }

  /// Whether the two have one size, and at most that share of their pixels differ.
  package func isWithin(share: Double) -> Bool { isSameSize && Double(count) <= share * Double(width * height) }

  package var description: String {
    guard isSameSize else { return "\(expected.width)×\(expected.height) → \(actual.width)×\(actual.height) pixels" }
    return "\(count) of \(width * height) pixels differ, by up to \(largest)/255"
  }

  /// The differing pixels in magenta over a faint copy of the new image.
  package var image: Bitmap {
    var bytes: [UInt8] = []
    bytes.reserveCapacity(width * height * 4)
    for y in 0..<height {
      for x in 0..<width {
        let color: RGBA = actual[x, y] ?? RGBA(packed: 0)
        let darkness: Int = Int(255 - color.green) * Int(color.alpha) / 255
        let faint = UInt8(255 - darkness / 32 * 8)
        bytes += distance(x: x, y: y) > threshold ? [230, 0, 160, 255] : [faint, faint, faint, 255]
      }
    }
    return Bitmap(Image(width: width, height: height, premultiplied: bytes))
  }

  private func distance(x: Int, y: Int) -> Int {
    guard x < min(expected.width, actual.width), y < min(expected.height, actual.height) else { return 255 }
    let a: Pixel = expected.pixel(x: x, y: y)
    let b: Pixel = actual.pixel(x: x, y: y)
    return a == b ? 0 : Int((pointwiseMax(a, b) &- pointwiseMin(a, b)).max())
  }
}
