extension Drawing {
  /// A line just inside a rounded rectangle.
  public struct Border: Hashable, Sendable {
    /// Its outer edge, each side of which goes to its nearest pixel.
    public var frame: Rect
    /// The radius of its outer corners.
    public var cornerRadius: Double
    /// Its thickness, which is drawn in whole pixels, and at least one.
    public var width: Double
    /// Its colour.
    public var color: RGBA

    /// Creates a border.
    public init(_ frame: Rect, cornerRadius: Double = 0, width: Double, color: RGBA) {
      self.frame = frame
      self.cornerRadius = cornerRadius
      self.width = width
      self.color = color
    }
  }
}
