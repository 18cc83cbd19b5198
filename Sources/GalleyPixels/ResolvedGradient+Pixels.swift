extension ResolvedGradient {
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

  /// Blended premultiplied, so that a fade to clear does not turn grey.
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
