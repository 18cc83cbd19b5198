extension Drawing {
  /// What one glyph looks like, in ems from its origin and with y downwards. It has a paint, layers, a picture, or
  /// nothing.
  public struct GlyphArtwork: Sendable {
    /// One filled outline.
    public struct Layer: Hashable, Sendable {
      /// Its contours, which are filled by the non-zero rule.
      public let outline: [PathSegment]
      /// Its own colour, or nil for that of the run.
      public let color: RGBA?

      package init(outline: [PathSegment], color: RGBA?) {
        self.outline = outline
        self.color = color
      }
    }

    /// The glyph's outlines, from the bottom. A plain glyph has one, and a space none.
    public let layers: [Layer]
    /// The image of a glyph that is one, as most emoji are.
    public let picture: PlacedImage?
    /// The paint of a glyph in COLR version 1. Any layers are then the font's stand-in for back ends that cannot paint.
    public package(set) var paint: GlyphPaint?

    package init(layers: [Layer], picture: PlacedImage?, paint: GlyphPaint? = nil) {
      self.layers = layers
      self.picture = picture
      self.paint = paint
    }
  }

  /// One step of an outline.
  public enum PathSegment: Hashable, Sendable {
    /// Starts a contour.
    case move(to: Point)
    /// A straight line.
    case line(to: Point)
    /// A quadratic Bézier curve.
    case quadratic(to: Point, control: Point)
    /// A cubic Bézier curve.
    case cubic(to: Point, control1: Point, control2: Point)
    /// Ends a contour, which has come back to its start.
    case close
  }
}
