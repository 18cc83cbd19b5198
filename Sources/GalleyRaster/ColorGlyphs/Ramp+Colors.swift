extension Drawing.Ramp {
  /// The location that a point has, or nil outside a radial gradient's cone.
  func location(at point: Point) -> Double? {
    switch shape {
    case .linear(let start, let end):
      let line = SIMD2(end.x - start.x, end.y - start.y)
      return (SIMD2(point.x - start.x, point.y - start.y) * line).sum() / (line * line).sum()
    case .radial(let start, let radius, let end, let endRadius):
      // The last of the circles between and beyond the two that goes through the point.
      let line = SIMD2(end.x - start.x, end.y - start.y)
      let offset = SIMD2(point.x - start.x, point.y - start.y)
      let growth: Double = endRadius - radius
      let a: Double = (line * line).sum() - growth * growth
      let b: Double = (offset * line).sum() + radius * growth
      let c: Double = (offset * offset).sum() - radius * radius
      // Rounding must not leave a hole at the cone's tip.
      let slack: Double = 1e-12
      guard b * b - a * c > -slack else { return nil }
      let root: Double = max(b * b - a * c, 0).squareRoot()
      let isFlat: Bool = abs(a) < slack
      let one: Double = isFlat ? c / (2 * b) : (b + root) / a
      let other: Double = isFlat ? one : (b - root) / a
      if radius + max(one, other) * growth > -1e-6 { return max(one, other) }
      return radius + min(one, other) * growth > -1e-6 ? min(one, other) : nil
    case .sweep(let center, let start, let end):
      let angle: Double = Drawing.Ramp.turns(x: point.x - center.x, y: center.y - point.y)
      guard start == end else { return (angle - start) / (end - start) }
      return spread != .pad ? nil : angle < start ? -1 : 2
    }
  }

  /// Returns the colour at `location`, premultiplied and from 0 to 1. `colors` are those of the stops.
  package func color(at location: Double, of colors: [SIMD4<Float>]) -> SIMD4<Float> {
    guard location.isFinite else { return .zero }
    let place: Double =
      switch spread {
      case .pad: location
      case .repeat: location - location.rounded(.down)
      case .reflect: abs(location - 2 * (location / 2).rounded())
      }
    let after: Int = stops.indices.partitionPoint { stops[$0].location > place }
    guard after > 0, after < stops.count else { return colors[max(after - 1, 0)] }
    let share = Float((place - stops[after - 1].location) / (stops[after].location - stops[after - 1].location))
    return colors[after - 1] + (colors[after] - colors[after - 1]) * share
  }

  /// A direction's angle from 0 to 1, by Abramowitz and Stegun's polynomial 4.4.47, since libm's varies by CPU.
  private static func turns(x: Double, y: Double) -> Double {
    let ratio: Double = x == 0 && y == 0 ? 0 : min(abs(x), abs(y)) / max(abs(x), abs(y))
    let square: Double = ratio * ratio
    let tail: Double = 0.180141 + square * (-0.085133 + square * 0.0208351)
    var angle: Double = ratio * (0.999866 + square * (-0.3302995 + square * tail)) / (2 * .pi)
    if abs(y) > abs(x) { angle = 0.25 - angle }
    if x < 0 { angle = 0.5 - angle }
    return y < 0 ? 1 - angle : angle
  }
}
