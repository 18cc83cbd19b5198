/// A shape that text flows beside: a rectangle, one with round corners, or a circle.
public struct Exclusion: Hashable, Sendable {
  /// Where the shape is, from the top left corner of the cell, or else of the text's own box. It is never mirrored.
  public var frame: Rect
  /// The radius of its corners.
  public var cornerRadius: Double

  /// Creates a rectangle.
  public init(_ frame: Rect, cornerRadius: Double = 0) {
    self.frame = frame
    self.cornerRadius = cornerRadius
  }

  /// Creates a circle.
  public init(center: Point, radius: Double) {
    self.init(Rect(x: center.x, y: center.y, width: 0, height: 0).outset(x: radius, y: radius), cornerRadius: radius)
  }

  package func check(key: @autoclosure () -> String) throws {
    try frame.x.checked(in: Limits.length, key: key() + ".x")
    try frame.y.checked(in: Limits.length, key: key() + ".y")
    try frame.width.checked(in: Limits.extent, key: key() + ".width")
    try frame.height.checked(in: Limits.extent, key: key() + ".height")
    try cornerRadius.checked(in: Limits.extent, key: key() + ".cornerRadius")
  }
}
