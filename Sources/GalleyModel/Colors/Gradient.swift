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
  /// Whether a fine pattern hides the steps between close colours. It makes a PNG several times as large.
  public var isDithered: Bool = false

  /// Creates a gradient. By default a linear one runs from top to bottom, and a radial one from the middle to the
  /// corners.
  public init(colors: [Color], locations: [Double]? = nil, start: Point? = nil, end: Point? = nil, kind: Kind = .linear)
  {
    let middle = Point(x: 0.5, y: 0.5)
    let startsInMiddle: Bool = kind == .radial && start == nil && end != middle
    self.colors = colors
    self.locations = locations
    self.start = start ?? (startsInMiddle ? middle : Point(x: 0.5, y: 0))
    self.end = end ?? Point(x: startsInMiddle ? 1 : 0.5, y: 1)
    self.kind = kind
  }

  /// This gradient, dithered.
  public func dithered() -> Gradient {
    var gradient: Gradient = self
    gradient.isDithered = true
    return gradient
  }

  func opacity(_ opacity: Double) -> Gradient {
    var gradient: Gradient = self
    gradient.colors = colors.map { $0.opacity(opacity) }
    return gradient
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
      end: end, kind: kind, isDithered: isDithered)
  }
}

/// A gradient that has been checked, with its colours under some traits.
package struct ResolvedGradient: Hashable, Sendable {
  package var colors: [RGBA]
  package var locations: [Double]
  package var start, end: Point
  package var kind: Gradient.Kind
  package var isDithered: Bool

  package var isOpaque: Bool { colors.allSatisfy { $0.alpha == 255 } }
}
