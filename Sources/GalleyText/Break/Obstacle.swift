/// A shape that lines flow beside, along them from their left end and across them from the first.
struct Obstacle: BitwiseCopyable {
  var left, right, top, bottom: Length
  var radius: Length = .zero

  /// Returns the range along a line that the obstacle blocks, for a line that reaches from `start` to `end` across, or
  /// nil if it is not in that line's way.
  func blocked(from start: Length, to end: Length) -> Range<Length>? {
    guard end > top, start < bottom, left < right, top < bottom else { return nil }
    let rise: Double = max(top + radius - end, start - (bottom - radius), .zero).points
    let inset: Length = radius - Length(points: max(radius.points * radius.points - rise * rise, 0).squareRoot())
    return left + inset..<max(right - inset, left + inset)
  }

  /// The next place after `start` where a line may find it narrower.
  func nextNarrowing(after start: Length) -> Length {
    start < bottom - radius ? bottom - radius : min(start + max(radius / 16, Length(points: 1)), bottom)
  }
}

extension Obstacle {
  init(_ frame: Rect, cornerRadius: Double) {
    self.init(
      left: Length(points: frame.x), right: Length(points: frame.maxX), top: Length(points: frame.y),
      bottom: Length(points: frame.maxY), radius: Length(points: min(cornerRadius, frame.width / 2, frame.height / 2)))
  }
}

extension [Obstacle] {
  /// The parts of a tier `width` long that no obstacle is in, in the order of reading and from the edge where reading
  /// starts.
  func openParts(of width: Length, from top: Length, to bottom: Length, isRightToLeft: Bool) -> [Range<Length>] {
    let blocked: [Range<Length>] = compactMap { $0.blocked(from: top, to: bottom) }.map {
      isRightToLeft ? width - $0.upperBound..<width - $0.lowerBound : $0
    }.filter { $0.upperBound > .zero && $0.lowerBound < width }
    guard !blocked.isEmpty else { return [.zero..<Swift.max(width, .zero)] }
    var parts: [Range<Length>] = []
    var start: Length = .zero
    for range in blocked.sorted(by: { $0.lowerBound < $1.lowerBound }) {
      if range.lowerBound > start { parts.append(start..<range.lowerBound) }
      start = Swift.max(start, range.upperBound)
    }
    return start < width ? parts + [start..<width] : parts
  }
}
