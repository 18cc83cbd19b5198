extension Drawing {
  /// An affine transform, which takes (x, y) to (a x + c y + e, b x + d y + f), as in SVG and PDF.
  public struct Matrix: Hashable, Sendable {
    /// Its six numbers.
    public var a, b, c, d, e, f: Double

    /// Creates a transform. The defaults change nothing.
    public init(a: Double = 1, b: Double = 0, c: Double = 0, d: Double = 1, e: Double = 0, f: Double = 0) {
      (self.a, self.b, self.c, self.d, self.e, self.f) = (a, b, c, d, e, f)
    }

    /// The transform that undoes this one, or nil if this one flattens the plane.
    public var inverse: Matrix? {
      let determinant: Double = a * d - b * c
      guard abs(determinant) > 1e-18, determinant.isFinite else { return nil }
      return Matrix(
        a: d / determinant, b: -b / determinant, c: -c / determinant, d: a / determinant,
        e: (c * f - d * e) / determinant, f: (b * e - a * f) / determinant)
    }

    /// Where it takes a point.
    public func apply(to point: Point) -> Point {
      Point(x: a * point.x + c * point.y + e, y: b * point.x + d * point.y + f)
    }

    /// The box around where it takes a rectangle.
    public func apply(to rect: Rect) -> Rect {
      let center: Point = apply(to: rect.center)
      return Rect(x: center.x, y: center.y, width: 0, height: 0).outset(
        x: (abs(a) * rect.width + abs(c) * rect.height) / 2, y: (abs(b) * rect.width + abs(d) * rect.height) / 2)
    }

    /// Returns the transform that applies `inner`, and then `outer`.
    public static func * (outer: Matrix, inner: Matrix) -> Matrix {
      let origin: Point = outer.apply(to: Point(x: inner.e, y: inner.f))
      return Matrix(
        a: outer.a * inner.a + outer.c * inner.b, b: outer.b * inner.a + outer.d * inner.b,
        c: outer.a * inner.c + outer.c * inner.d, d: outer.b * inner.c + outer.d * inner.d, e: origin.x, f: origin.y)
    }
  }
}

extension Drawing.PathSegment {
  /// Its control points, and then its end.
  public var points: [Point] {
    switch self {
    case .move(let end), .line(let end): [end]
    case .quadratic(let end, let control): [control, end]
    case .cubic(let end, let first, let second): [first, second, end]
    case .close: []
    }
  }
}

extension [Drawing.PathSegment] {
  /// Creates the outline of a rectangle, clockwise.
  public init(_ rect: Rect) { self.init(polygon: rect.corners) }

  package init(polygon points: [Point]) {
    self = points.prefix(1).map(Element.move) + points.dropFirst().map(Element.line) + [.close]
  }

  /// The box around its points, which is empty if it has none.
  public var bounds: Rect {
    flatMap(\.points).map { Rect(x: $0.x, y: $0.y, width: 0, height: 0) }.union ?? Rect(x: 0, y: 0, width: 0, height: 0)
  }
}
