/// A shape that text flows beside: a rectangle, one with round corners, or a circle.
///
/// - Each gap beside a shape that is two ems long and holds a word gets a line of its own, in the order of reading.
///   Alignment and indents hold within each gap, and `maxLines` counts the lines at one height once.
/// - Beside a shape, breaking is greedy, and tabs still count from the inset.
/// - A cell grows to hold a floating image or a drop cap, and not an exclusion. Where it has no width, exclusions stand
///   in the width that the text has without them. Vertical text needs a width for exclusions and for floating images.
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
