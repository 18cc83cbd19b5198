extension Path {
  /// How far a cubic's control points are from a quarter circle's corner, as a share of its radius.
  private static let pull: Double = 1 - 0.552_284_75

  /// Creates a rectangle with round corners. It runs clockwise, or the other way for a hole.
  init(_ rect: Rect, radius wanted: Double, isHole: Bool = false) {
    let radius: Double = Swift.min(wanted, rect.width / 2, rect.height / 2)
    let (left, right): (Double, Double) = isHole ? (rect.maxX, rect.x) : (rect.x, rect.maxX)
    guard radius > 0 else {
      self.init(Rect(x: left, y: rect.y, width: right - left, height: rect.height))
      return
    }
    let across: Double = isHole ? -radius : radius
    self = [.move(to: Point(x: left + across, y: rect.y))]
    // Each corner, with the way to where its curve starts and to where it ends.
    let corners: [(SIMD2<Double>, SIMD2<Double>, SIMD2<Double>)] = [
      ([right, rect.y], [-across, 0], [0, radius]), ([right, rect.maxY], [0, -radius], [-across, 0]),
      ([left, rect.maxY], [across, 0], [0, -radius]), ([left, rect.y], [0, radius], [across, 0]),
    ]
    for (corner, start, end) in corners {
      append(.line(to: Point(corner + start)))
      append(
        .cubic(
          to: Point(corner + end), control1: Point(corner + start * Path.pull),
          control2: Point(corner + end * Path.pull)))
    }
    append(.close)
  }

  /// Each segment as the points of a Bézier curve, from where the last one ended. A contour starts with one point.
  var curves: [[SIMD2<Double>]] {
    var pen: SIMD2<Double> = .zero
    return compactMap { segment in
      let points: [SIMD2<Double>] = segment.points.map { SIMD2($0.x, $0.y) }
      guard let end = points.last else { return nil }
      defer { pen = end }
      if case .move = segment { return points }
      return [pen] + points
    }
  }
}

extension [SIMD2<Double>] {
  /// The point at `share`, from 0 to 1, of the Bézier curve that has these control points.
  func point(at share: Double) -> SIMD2<Double> {
    count == 1 ? self[0] : zip(self, dropFirst()).map { $0 + ($1 - $0) * share }.point(at: share)
  }
}

extension Point {
  init(_ vector: SIMD2<Double>) { self.init(x: vector.x, y: vector.y) }
}
