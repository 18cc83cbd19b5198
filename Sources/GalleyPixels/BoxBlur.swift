/// Blurs a mask by three boxes, which come close to a Gaussian.
package struct BoxBlur {
  private var radii: [Int] = [0, 0, 0]

  /// Chooses boxes that come close to a standard deviation in pixels. A box of radius r has a variance of r(r + 1) / 3.
  package init(deviation: Double) {
    func variance() -> Double { radii.reduce(0) { $0 + Double($1 * ($1 + 1)) / 3 } }
    var next: Int = 0
    while variance() + Double(radii[next] + 1) / 3 < deviation * deviation {
      radii[next] += 1
      next = (next + 1) % 3
    }
  }

  /// How many pixels the blur spreads ink by.
  package var reach: Int { radii.reduce(0, +) }

  package func apply(to mask: inout [UInt8], width: Int, height: Int) {
    var across = [UInt8](repeating: 0, count: width * height)
    mask.withByteWriter { mask in
      across.withByteWriter { across in
        for radius in radii where radius > 0 {
          let box = Box(radius: radius, width: width, height: height)
          box.blurRows(mask.view, into: across)
          box.blurColumns(across.view, into: mask)
        }
      }
    }
  }
}

/// One pass of a box blur. Its inner loops carry nothing from one pixel to the next but one sum, so that the compiler
/// makes vectors of them.
private struct Box {
  let radius, width, height: Int
  private let reciprocal: UInt32

  init(radius: Int, width: Int, height: Int) {
    self.radius = radius
    self.width = width
    self.height = height
    reciprocal = (1 << 24) / UInt32(2 * radius + 1) + 1
  }

  private func mean(_ sum: UInt32) -> UInt8 {
    UInt8(truncatingIfNeeded: ((sum &+ UInt32(truncatingIfNeeded: radius)) &* reciprocal) >> 24)
  }

  func blurRows(_ source: ByteView, into target: ByteWriter) {
    let side: Int = 2 * radius + 1
    // The sum of all that is left of each place, in a row with `radius` zeros at each end.
    Scratch<UInt32>.with(count: width + side) { sums in
      for start in stride(from: 0, to: width * height, by: width) {
        // Most rows of a box are like the one before.
        if start > 0 && source.dropFirst(start).hasPrefix(of: source.dropFirst(start - width), count: width) {
          target.dropFirst(start).copy(target.view.dropFirst(start - width), count: width)
          continue
        }
        var sum: UInt32 = 0
        for x in 0..<width {
          sum &+= UInt32(source[start &+ x])
          sums[radius &+ 1 &+ x] = sum
        }
        for x in 0..<radius { sums[radius &+ 1 &+ width &+ x] = sum }
        for x in 0..<width { target[start &+ x] = mean(sums[x &+ side] &- sums[x]) }
      }
    }
  }

  func blurColumns(_ source: ByteView, into target: ByteWriter) {
    Scratch<UInt32>.with(count: width) { sums in
      for y in -radius..<height {
        if y + radius < height {
          let entering: ByteView = source.dropFirst((y + radius) * width)
          for x in 0..<width { sums[x] &+= UInt32(entering[x]) }
        }
        guard y >= 0 else { continue }
        for x in 0..<width { target[y &* width &+ x] = mean(sums[x]) }
        guard y >= radius else { continue }
        let leaving: ByteView = source.dropFirst((y - radius) * width)
        for x in 0..<width { sums[x] &-= UInt32(leaving[x]) }
      }
    }
  }
}
