extension Rect {
  /// How far `point` is outside this rectangle with its corners rounded. The distance is negative for a point inside.
  func distance(to point: Point, cornerRadius: Double) -> Double {
    let radius: Double = min(cornerRadius, width / 2, height / 2)
    let across: Double = abs(point.x - center.x) - width / 2 + radius
    let down: Double = abs(point.y - center.y) - height / 2 + radius
    let outside = SIMD2(max(across, 0), max(down, 0))
    return (outside * outside).sum().squareRoot() + min(max(across, down), 0) - radius
  }
}
