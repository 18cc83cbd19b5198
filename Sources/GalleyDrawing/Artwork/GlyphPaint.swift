extension Drawing {
  /// What a glyph of COLR version 1 shows, in ems from its origin and with y downwards.
  public indirect enum GlyphPaint: Sendable {
    /// One colour, everywhere.
    case color(RGBA)
    /// A gradient, everywhere.
    case ramp(Ramp)
    /// A paint inside an outline, by the non-zero rule.
    case clipped(GlyphPaint, to: [PathSegment])
    /// A paint that is moved, scaled, turned or skewed.
    case transformed(GlyphPaint, by: Matrix)
    /// Paints from the bottom.
    case layers([GlyphPaint])
    /// Two paints that are each drawn alone, and then combined.
    case blended(GlyphPaint, onto: GlyphPaint, BlendMode)

    /// A box that holds all of it, or nil where it has no end.
    public var bounds: Rect? {
      func union(_ paints: [GlyphPaint]) -> Rect? {
        let all: [Rect] = paints.compactMap(\.bounds)
        return all.count < paints.count
          ? nil : all.filter { !$0.isEmpty }.union ?? Rect(x: 0, y: 0, width: 0, height: 0)
      }
      switch self {
      case .color, .ramp: return nil
      case .clipped(let paint, let outline): return paint.bounds?.intersection(outline.bounds) ?? outline.bounds
      case .transformed(let paint, let matrix): return paint.bounds.map(matrix.apply)
      case .layers(let paints): return union(paints)
      case .blended(let source, let backdrop, let mode):
        switch mode {
        case .source, .sourceOut, .destinationAtop: return source.bounds
        case .destination, .destinationOut, .sourceAtop: return backdrop.bounds
        case .sourceIn, .destinationIn: return source.bounds ?? backdrop.bounds
        default: return union([source, backdrop])
        }
      }
    }
  }

  /// A gradient of a colour glyph. Its colours blend premultiplied.
  public struct Ramp: Sendable {
    /// Where its locations 0 and 1 are.
    public enum Shape: Sendable {
      /// At two points, with bands at right angles to the line between them.
      case linear(from: Point, to: Point)
      /// On two circles.
      case radial(from: Point, radius: Double, to: Point, endRadius: Double)
      /// At two angles, in whole turns anticlockwise from the right.
      case sweep(around: Point, from: Double, to: Double)
    }

    /// What lies beyond those locations.
    public enum Spread: Sendable {
      /// The nearest colour.
      case pad
      /// The gradient again.
      case `repeat`
      /// The gradient again, backwards and forwards in turn.
      case reflect
    }

    /// Each colour with where it stands, rising from 0 to 1. There is at least one.
    public var stops: [(color: RGBA, location: Double)]
    /// Its geometry.
    public var shape: Shape
    /// What lies beyond it.
    public var spread: Spread

    /// Creates a gradient.
    public init(stops: [(color: RGBA, location: Double)], shape: Shape, spread: Spread = .pad) {
      self.stops = stops
      self.shape = shape
      self.spread = spread
    }
  }

  /// The modes of the W3C's Compositing and Blending, with their numbers in COLR.
  public enum BlendMode: Int, Sendable {
    /// One of Porter and Duff's operators.
    case clear, source, destination, sourceOver, destinationOver, sourceIn, destinationIn, sourceOut, destinationOut,
      sourceAtop, destinationAtop, xor, plus
    /// A blend of each channel.
    case screen, overlay, darken, lighten, colorDodge, colorBurn, hardLight, softLight, difference, exclusion, multiply
    /// A blend of whole colours.
    case hue, saturation, color, luminosity
  }
}
