/// A position in points, with y downwards.
public struct Point: Hashable, Sendable {
  /// The distance from the left edge.
  public var x: Double
  /// The distance from the top edge.
  public var y: Double

  /// Creates a point.
  public init(x: Double, y: Double) {
    self.x = x
    self.y = y
  }

  /// The top left corner.
  public static let zero = Point(x: 0, y: 0)

  package func moved(by offset: Point) -> Point { Point(x: x + offset.x, y: y + offset.y) }
}

/// A width and a height in points.
public struct Size: Hashable, Sendable {
  /// The horizontal extent.
  public var width: Double
  /// The vertical extent.
  public var height: Double

  /// Creates a size.
  public init(width: Double, height: Double) {
    self.width = width
    self.height = height
  }
}

/// A rectangle in points.
public struct Rect: Hashable, Sendable {
  /// The left edge.
  public var x: Double
  /// The top edge.
  public var y: Double
  /// The horizontal extent.
  public var width: Double
  /// The vertical extent.
  public var height: Double

  /// Creates a rectangle from its top left corner and its size.
  public init(x: Double, y: Double, width: Double, height: Double) {
    self.x = x
    self.y = y
    self.width = width
    self.height = height
  }

  /// The right edge.
  public var maxX: Double { x + width }
  /// The bottom edge.
  public var maxY: Double { y + height }

  /// Whether `point` is inside. The right and bottom edges are not.
  public func contains(_ point: Point) -> Bool { point.x >= x && point.x < maxX && point.y >= y && point.y < maxY }

  package func holds(_ other: Rect) -> Bool { other.x >= x && other.y >= y && other.maxX <= maxX && other.maxY <= maxY }

  /// The middle.
  public var center: Point { Point(x: x + width / 2, y: y + height / 2) }

  /// Larger than anything that the limits allow.
  package static let everywhere = Rect(x: -1e9, y: -1e9, width: 2e9, height: 2e9)

  /// The top left corner.
  public var origin: Point { Point(x: x, y: y) }
  /// Whether it has no area.
  public var isEmpty: Bool { width <= 0 || height <= 0 }

  /// This rectangle in another place.
  public func moved(by offset: Point) -> Rect { Rect(x: x + offset.x, y: y + offset.y, width: width, height: height) }

  /// The part that both cover, which may be empty.
  public func intersection(_ other: Rect) -> Rect {
    let left: Double = max(x, other.x)
    let top: Double = max(y, other.y)
    return Rect(
      x: left, y: top, width: max(min(maxX, other.maxX) - left, 0), height: max(min(maxY, other.maxY) - top, 0))
  }

  package func inset(by insets: Insets, isRightToLeft: Bool) -> Rect {
    Rect(
      x: x + (isRightToLeft ? insets.trailing : insets.leading), y: y + insets.top,
      width: max(width - insets.leading - insets.trailing, 0), height: max(height - insets.top - insets.bottom, 0))
  }

  /// The least rectangle that holds both.
  public func union(_ other: Rect) -> Rect {
    let left: Double = min(x, other.x)
    let top: Double = min(y, other.y)
    return Rect(x: left, y: top, width: max(maxX, other.maxX) - left, height: max(maxY, other.maxY) - top)
  }

  /// This rectangle with each edge further out.
  public func outset(x dx: Double, y dy: Double) -> Rect {
    Rect(x: x - dx, y: y - dy, width: width + 2 * dx, height: height + 2 * dy)
  }
}

/// Space around content, in points. `leading` is on the right under right-to-left traits.
public struct Insets: Hashable, Sendable {
  /// The space above.
  public var top: Double
  /// The space on the side where lines start.
  public var leading: Double
  /// The space below.
  public var bottom: Double
  /// The space on the side where lines end.
  public var trailing: Double

  /// Creates insets from their four sides.
  public init(top: Double, leading: Double, bottom: Double, trailing: Double) {
    self.top = top
    self.leading = leading
    self.bottom = bottom
    self.trailing = trailing
  }

  /// Creates the same inset on every side.
  public init(_ all: Double) { self.init(top: all, leading: all, bottom: all, trailing: all) }

  /// No space.
  public static let zero = Insets(0)
  /// The margins of an iOS table cell: 11 above and below, 16 at the sides.
  public static let standard = Insets(top: 11, leading: 16, bottom: 11, trailing: 16)

  /// These insets, or an error that names `key` if one is out of range.
  package func checked(key: String) throws -> Insets {
    try top.checked(in: Limits.length, key: key)
    try leading.checked(in: Limits.length, key: key)
    try bottom.checked(in: Limits.length, key: key)
    try trailing.checked(in: Limits.length, key: key)
    return self
  }
}
