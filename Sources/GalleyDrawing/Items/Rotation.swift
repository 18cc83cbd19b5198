extension Drawing {
  /// Items that are turned about a point.
  public struct Rotation: Sendable {
    /// The items before they are turned, from the back to the front.
    public var items: [Item]
    /// The angle, clockwise.
    public var degrees: Double
    /// The point that stays where it is.
    public var center: Point

    /// Creates a rotation.
    public init(of items: [Item], degrees: Double, about center: Point) {
      self.items = items
      self.degrees = degrees
      self.center = center
    }

    /// The transform that takes the items to where they show.
    public var matrix: Matrix {
      let unit = Point(atDegrees: degrees)
      return Matrix(e: center.x, f: center.y) * Matrix(a: unit.x, b: unit.y, c: -unit.y, d: unit.x)
        * Matrix(e: -center.x, f: -center.y)
    }

    /// Whether it takes whole pixels to whole pixels, as quarter turns do.
    package var isSquare: Bool { degrees.truncatingRemainder(dividingBy: 90) == 0 }
  }
}

extension Point {
  /// Creates the point of the unit circle that is so far clockwise from its right. It uses only arithmetic, since
  /// libm's sine differs between machines, and is exact for quarter turns.
  init(atDegrees degrees: Double) {
    let reduced: Double = degrees.isFinite ? degrees.truncatingRemainder(dividingBy: 360) : 0
    let quarters: Int = (reduced / 90).nearest
    let angle: Double = (reduced - 90 * Double(quarters)) * .pi / 180
    // Taylor's series, from its smallest term. Within an eighth of a turn, nine terms are exact to the last bit or so.
    var (cosine, sine): (Double, Double) = (1, 1)
    for term in stride(from: 18.0, through: 2, by: -2) {
      cosine = 1 - cosine * angle * angle / (term * (term - 1))
      sine = 1 - sine * angle * angle / (term * (term + 1))
    }
    self.init(x: cosine, y: sine * angle)
    for _ in 0..<quarters & 3 { self = Point(x: -y, y: x) }
  }
}
