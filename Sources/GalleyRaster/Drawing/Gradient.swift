import GalleyText

/// Colours that blend along a line, or outwards from a centre.
public struct Gradient: Hashable, Sendable {
  /// The shape of the bands of equal colour.
  public enum Kind: String, CaseIterable, Sendable {
    /// Straight bands across the line from `start` to `end`.
    case linear
    /// Circles around `start`, the last of which passes through `end`.
    case radial
  }

  /// At least two colours.
  public var colors: [Color]
  /// Where each colour stands, rising from 0 to 1, or nil to spread them evenly.
  public var locations: [Double]?
  /// Where the first colour is, from (0, 0) at the top left to (1, 1) at the bottom right.
  public var start: Point
  /// Where the last colour is.
  public var end: Point
  /// The shape of the bands.
  public var kind: Kind

  /// Creates a gradient, by default from top to bottom.
  public init(
    colors: [Color], locations: [Double]? = nil, start: Point = Point(x: 0.5, y: 0), end: Point = Point(x: 0.5, y: 1),
    kind: Kind = .linear
  ) {
    self.colors = colors
    self.locations = locations
    self.start = start
    self.end = end
    self.kind = kind
  }

  package func resolved(for traits: Traits) throws -> ResolvedGradient {
    guard colors.count >= 2 else {
      throw GalleyError(.invalidValue, key: "gradient.colors", "a gradient needs at least two colours")
    }
    let locations: [Double] = locations ?? colors.indices.map { Double($0) / Double(colors.count - 1) }
    for location in locations { try location.checked(in: 0...1, key: "gradient.locations") }
    guard locations.count == colors.count, locations == locations.sorted() else {
      throw GalleyError(.invalidValue, key: "gradient.locations", "give one location for each colour, in rising order")
    }
    for value in [start.x, start.y] { try value.checked(in: Limits.length, key: "gradient.start") }
    for value in [end.x, end.y] { try value.checked(in: Limits.length, key: "gradient.end") }
    guard start != end else {
      throw GalleyError(.invalidValue, key: "gradient.end", "start and end are the same point")
    }
    return ResolvedGradient(
      colors: try colors.map { try $0.resolved(for: traits, key: "gradient.colors") }, locations: locations,
      start: start,
      end: end, kind: kind)
  }
}

package struct ResolvedGradient: Sendable {
  package var colors: [RGBA]
  var locations: [Double]
  var start, end: Point
  var kind: Gradient.Kind

  /// How far along the gradient a point of a box of `size` is, from 0 to 1.
  @inline(__always)
  package func progress(at point: Point, in size: Size) -> Double {
    let dx: Double = (end.x - start.x) * size.width
    let dy: Double = (end.y - start.y) * size.height
    let x: Double = point.x - start.x * size.width
    let y: Double = point.y - start.y * size.height
    let length: Double = max(dx * dx + dy * dy, 1e-12)
    return min(max(kind == .linear ? (x * dx + y * dy) / length : ((x * x + y * y) / length).squareRoot(), 0), 1)
  }

  /// Blended premultiplied, so that a fade to clear does not turn grey.
  package func color(at progress: Double) -> Pixel {
    let after: Int = max((0..<colors.count - 1).partitionPoint { locations[$0] > progress }, 1)
    let gap: Double = locations[after] - locations[after - 1]
    let share: Double =
      gap > 0 ? min(max((progress - locations[after - 1]) / gap, 0), 1) : progress < locations[after] ? 0 : 1
    let from = SIMD4<Double>(Pixel(premultiplying: colors[after - 1]))
    let to = SIMD4<Double>(Pixel(premultiplying: colors[after]))
    return Pixel(from + (to - from) * share + 0.5)
  }
}
