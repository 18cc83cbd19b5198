/// For some pixels along one axis of a scaled image, the pixels of the source that each is made of, and their weights.
///
/// The filter is Catmull-Rom, widened when shrinking so that nothing aliases. At the same size it copies exactly. Its
/// weights are integers from a polynomial, the same on every CPU.
struct Taps {
  /// A pixel's weights add up to 1 in this many binary places.
  static let precision: Int32 = 22

  /// How many neighbours each pixel is made of. One that needs fewer has weights of 0.
  let count: Int
  /// Where each pixel's neighbours start.
  private(set) var firsts: [Int32] = []
  /// The weights of the neighbours, `count` of them for each pixel.
  private(set) var weights: [Int32]

  /// Works out the taps of `pixels`. A pixel is `step` of the source long, and pixel 0 begins at `start`. The source is
  /// `limit` long.
  init(for pixels: Range<Int>, start: Double, step: Double, limit: Int, sampling: Image.Sampling) {
    var all: [Int32] = []
    var exact: [Double] = []
    let spans: [(first: Int, weights: Range<Int>)] = pixels.map { index in
      let center: Double = start + (Double(index) + 0.5) * step
      var kept: Range<Int> = all.count..<all.count + 1
      guard sampling == .smooth else {
        all.append(1 << Taps.precision)
        return (min(max(Int(center), 0), limit - 1), kept)
      }
      var first: Int = Taps.weigh(around: center, stretch: max(step, 1), limit: limit, exact: &exact, into: &all)
      kept = kept.lowerBound..<all.count
      while all[kept.lowerBound] == 0 {
        kept.removeFirst()
        first += 1
      }
      while all[kept.upperBound - 1] == 0 { kept.removeLast() }
      return (first, kept)
    }
    count = spans.reduce(1) { max($0, $1.weights.count) }
    weights = [Int32](repeating: 0, count: count * spans.count)
    firsts.reserveCapacity(spans.count)
    for (index, span) in spans.enumerated() {
      let first: Int = min(span.first, limit - count)
      firsts.append(Int32(first))
      for (tap, weight) in all[span.weights].enumerated() { weights[index * count + span.first - first + tap] = weight }
    }
  }

  /// Whether the result is a part of the source as it is.
  var isCopy: Bool { count == 1 && firsts.indices.allSatisfy { Int(firsts[$0] - firsts[0]) == $0 } }

  /// The pixels of the source that some pixels read, or that all do.
  func extent(of pixels: Range<Int>? = nil) -> Range<Int> {
    let own: ArraySlice<Int32> = firsts[pixels ?? firsts.indices]
    return Int(own.min() ?? 0)..<Int(own.max() ?? 0) + count
  }

  /// Appends one pixel's weights, and returns where they start in the source.
  private static func weigh(
    around center: Double, stretch: Double, limit: Int, exact: inout [Double], into weights: inout [Int32]
  ) -> Int {
    let first: Int = min(max((center - 2 * stretch).nearest, 0), limit - 1)
    exact.removeAll(keepingCapacity: true)
    for source in first..<max(min((center + 2 * stretch).nearest, limit), first + 1) {
      let x: Double = abs(Double(source) + 0.5 - center) / stretch
      exact.append(x < 1 ? (1.5 * x - 2.5) * x * x + 1 : x < 2 ? ((2.5 - 0.5 * x) * x - 4) * x + 2 : 0)
    }
    let total: Double = exact.reduce(0, +)
    guard total > 0.01 else {
      weights.append(1 << precision)
      return first
    }
    // Rounding the running sum keeps the total exact, so flat colour stays flat.
    var sum: Double = 0
    var given: Int = 0
    for weight in exact {
      sum += weight
      let next: Int = (sum / total * Double(1 << precision)).nearest
      weights.append(Int32(clamping: next - given))
      given = next
    }
    return first
  }
}
