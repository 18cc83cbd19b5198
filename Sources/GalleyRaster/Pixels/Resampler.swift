import GalleyText

/// Scales premultiplied pixels with a Catmull-Rom filter, widened when shrinking so that nothing aliases.
///
/// At the same size it copies exactly. Its weights are integers from a polynomial, the same on every CPU.
enum Resampler {
  private static let precision: Int32 = 22

  private struct Taps {
    var first: Int
    var weights: [Int32]
  }

  /// The pixels of `window`, a part of the image that `crop` of the source gives at `width` by `height`.
  static func scale(_ image: Image, crop: Rect, width: Int, height: Int, window: PixelRect) -> [UInt8] {
    let columns: [Taps] = (window.left..<window.right).map {
      taps(for: $0, start: crop.x, step: crop.width / Double(width), limit: image.width)
    }
    let rows: [Taps] = (window.top..<window.bottom).map {
      taps(for: $0, start: crop.y, step: crop.height / Double(height), limit: image.height)
    }
    let firstRow: Int = rows.map(\.first).min() ?? 0
    let endRow: Int = rows.map { $0.first + $0.weights.count }.max() ?? 0

    var narrow: [Pixel] = []
    narrow.reserveCapacity((endRow - firstRow) * columns.count)
    image.pixels.bytes.withByteView { source in
      for y in firstRow..<endRow {
        for column in columns {
          let start: Int = y * image.width + column.first
          narrow.append(
            filter(column.weights) { source.pixel(at: (start &+ $0) &* 4) })
        }
      }
    }
    return [UInt8](count: rows.count * columns.count * 4) { scaled in
      for (y, row) in rows.enumerated() {
        for x in columns.indices {
          let pixel: Pixel = filter(row.weights) { narrow[(row.first &- firstRow &+ $0) &* columns.count &+ x] }
          scaled.write(pixel, at: (y &* columns.count &+ x) &* 4)
        }
      }
    }
  }

  @inline(__always)
  private static func filter(_ weights: [Int32], _ pixel: (Int) -> Pixel) -> Pixel {
    var sum = SIMD4<Int32>(repeating: 1 << (precision - 1))
    for index in weights.indices { sum &+= SIMD4<Int32>(truncatingIfNeeded: pixel(index)) &* weights[index] }
    sum &>>= precision
    // The filter overshoots at edges, and a premultiplied channel must not pass its alpha.
    let alpha: Int32 = min(max(sum.w, 0), 255)
    func channel(_ value: Int32) -> UInt8 { UInt8(truncatingIfNeeded: min(max(value, 0), alpha)) }
    return Pixel(channel(sum.x), channel(sum.y), channel(sum.z), channel(alpha))
  }

  private static func taps(for index: Int, start: Double, step: Double, limit: Int) -> Taps {
    let center: Double = start + (Double(index) + 0.5) * step
    let stretch: Double = max(step, 1)
    let first: Int = min(max((center - 2 * stretch).nearest, 0), limit - 1)
    let end: Int = max(min((center + 2 * stretch).nearest, limit), first + 1)
    let weights: [Double] = (first..<end).map { source in
      let x: Double = abs(Double(source) + 0.5 - center) / stretch
      return x < 1 ? (1.5 * x - 2.5) * x * x + 1 : x < 2 ? ((2.5 - 0.5 * x) * x - 4) * x + 2 : 0
    }
    let total: Double = weights.reduce(0, +)
    guard total > 0.01 else { return Taps(first: first, weights: [1 << precision]) }
    // Rounding the running sum keeps the total exact, so flat colour stays flat.
    var sum: Double = 0
    var given: Int = 0
    return Taps(
      first: first,
      weights: weights.map { weight in
        sum += weight
        let next: Int = (sum / total * Double(1 << precision)).nearest
        defer { given = next }
        return Int32(clamping: next - given)
      })
  }
}
