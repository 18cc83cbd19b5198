extension ResolvedGradient {
  /// The line from the start to the end, in a box of some size.
  package struct Axis {
    fileprivate var start: Point
    fileprivate var dx, dy, squaredLength: Double
    fileprivate var kind: Gradient.Kind

    /// How far along the gradient a point is, from 0 to 1.
    package func progress(at point: Point) -> Double {
      let x: Double = point.x - start.x
      let y: Double = point.y - start.y
      let progress: Double =
        kind == .linear ? (x * dx + y * dy) / squaredLength : ((x * x + y * y) / squaredLength).squareRoot()
      return progress > 0 ? (progress < 1 ? progress : 1) : 0
    }
  }

  package func axis(in size: Size) -> Axis {
    let dx: Double = (end.x - start.x) * size.width
    let dy: Double = (end.y - start.y) * size.height
    return Axis(
      start: Point(x: start.x * size.width, y: start.y * size.height), dx: dx, dy: dy,
      squaredLength: max(dx * dx + dy * dy, 1e-12), kind: kind)
  }

  /// The most levels that a channel changes by for a unit of progress. It is infinite at a hard stop.
  var steepness: Double {
    colors.indices.dropFirst().reduce(0) { steepest, after in
      let from = Pixel(premultiplying: colors[after - 1])
      let to = Pixel(premultiplying: colors[after])
      let change = Double((pointwiseMax(from, to) &- pointwiseMin(from, to)).max())
      return change == 0 ? steepest : max(steepest, change / (locations[after] - locations[after - 1]))
    }
  }

  package func color(at progress: Double) -> Pixel {
    let exact: SIMD4<Double> = exactColor(at: progress) + 0.5
    return Pixel(UInt8(exact.x), UInt8(exact.y), UInt8(exact.z), UInt8(exact.w))
  }

  /// The colour at `progress`, not rounded. It is blended premultiplied, so that a fade to clear does not turn grey.
  func exactColor(at progress: Double) -> SIMD4<Double> {
    let after: Int = max((0..<colors.count - 1).partitionPoint { locations[$0] > progress }, 1)
    let gap: Double = locations[after] - locations[after - 1]
    let share: Double =
      gap > 0 ? min(max((progress - locations[after - 1]) / gap, 0), 1) : progress < locations[after] ? 0 : 1
    let from = SIMD4<Double>(Pixel(premultiplying: colors[after - 1]))
    let to = SIMD4<Double>(Pixel(premultiplying: colors[after]))
    return from + (to - from) * share
  }
}
