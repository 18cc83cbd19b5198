extension Drawing {
  /// A shape in one colour that is fitted to the pixels at each scale: a barcode, or a border that is dashed, dotted or
  /// not alike on all of its edges.
  public struct Figure: Sendable {
    package enum Shape: Sendable {
      case border(BorderShape)
      case barcode(BarcodeShape)
    }

    /// The rectangle that holds it.
    public let frame: Rect
    /// Its colour.
    public let color: RGBA
    package let shape: Shape

    package init(_ shape: Shape, in frame: Rect, color: RGBA) {
      self.shape = shape
      self.frame = frame
      self.color = color
    }

    /// Its outline in points, for an image of `scale` pixels to a point. It is filled by the non-zero rule.
    ///
    /// - Throws: A `GalleyError` for a scale that is out of range, or at which the outline has too many parts.
    public func outline(scale: Double) throws -> [PathSegment] {
      try scale.checked(in: Limits.scale, key: "scale")
      try WorkBudget.check(work(scale: scale), remedy: "give it smaller borders, or a lower scale")
      func pixel(_ points: Double) -> Double { Double((points * scale).nearest) }
      let (left, top): (Double, Double) = (pixel(frame.x), pixel(frame.y))
      let pixels = Rect(x: left, y: top, width: pixel(frame.maxX) - left, height: pixel(frame.maxY) - top)
      return polygons(inPixels: pixels, scale: scale).flatMap { polygon in
        [PathSegment](polygon: polygon.map { Point(x: $0.x / scale, y: $0.y / scale) })
      }
    }

    /// A barcode's outline in points where there are no pixels to fit, so that it fills its frame. A border has none.
    public var exactOutline: [PathSegment]? {
      guard case .barcode(let code) = shape, !frame.isEmpty else { return nil }
      return code.bars(filling: frame).flatMap { [PathSegment]($0) }
    }

    /// Its parts, each of which runs clockwise, where its frame is the whole pixels of `rect`.
    package func polygons(inPixels rect: Rect, scale: Double) -> [[Point]] {
      guard !rect.isEmpty else { return [] }
      return switch shape {
      case .border(let border): border.polygons(inPixels: rect, scale: scale)
      case .barcode(let code): code.bars(inPixels: rect).map(\.corners)
      }
    }

    /// The most that making and filling its parts can take of a `WorkBudget`.
    package func work(scale: Double) -> Double {
      switch shape {
      case .border(let border): 4_000 * border.mostParts(in: frame, scale: scale)
      case .barcode(let code): 1_000 * Double(code.modules.count)
      }
    }
  }
}

extension Rect {
  /// Its corners, clockwise.
  var corners: [Point] { [origin, Point(x: maxX, y: y), Point(x: maxX, y: maxY), Point(x: x, y: maxY)] }
}
