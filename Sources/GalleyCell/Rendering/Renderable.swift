/// Anything that can be laid out as a `Drawing`.
public protocol Renderable: Sendable {
  /// Lays the content out at `width`, or at its natural width for nil.
  ///
  /// - Throws: A `GalleyError` for a width that is out of range, or a value in the content that is unknown, out of
  ///   range or over a limit.
  func drawing(width: Double?, traits: Traits, renderer: Renderer) throws -> Drawing
  /// Lays the content out at `width`, for an image of `scale` pixels to a point. A renderer calls this, and by default
  /// the scale plays no part.
  ///
  /// - Throws: A `GalleyError` for a width that is out of range, or a value in the content that is unknown, out of
  ///   range or over a limit.
  func drawing(width: Double?, scale: Double, traits: Traits, renderer: Renderer) throws -> Drawing
}

extension Renderable {
  /// Returns `drawing(width:traits:renderer:)`, whatever the scale.
  ///
  /// - Throws: Whatever `drawing(width:traits:renderer:)` throws.
  public func drawing(width: Double?, scale: Double, traits: Traits, renderer: Renderer) throws -> Drawing {
    try drawing(width: width, traits: traits, renderer: renderer)
  }

  /// Lays the content out and draws it, with `scale` pixels to a point. A nil `width` fits it without wrapping.
  ///
  /// - Throws: A `GalleyError` for content that cannot be laid out, a scale that is out of range, an image over the
  ///   limits of size or work, or a picture or a font that cannot be drawn.
  public func render(width: Double? = 375, scale: Double = 2, traits: Traits = Traits(), renderer: Renderer = .shared)
    throws -> Bitmap
  {
    try renderer.render(RenderRequest(self, width: width, scale: scale, traits: traits))
  }
}

/// Content with all that its image depends on.
public struct RenderRequest: Sendable {
  /// What to draw.
  public var content: any Renderable
  /// The width in points, or nil to fit the content without wrapping.
  public var width: Double?
  /// Pixels to a point.
  public var scale: Double
  /// The appearance, content size, direction, locale and theme.
  public var traits: Traits
  /// What reading its document has taken of its `WorkBudget`.
  package var spentWork: Double = 0

  /// Creates a request.
  public init(_ content: some Renderable, width: Double? = 375, scale: Double = 2, traits: Traits = Traits()) {
    self.content = content
    self.width = width
    self.scale = scale
    self.traits = traits
  }

  /// Returns the request's drawing without regard to its scale, so that the limit on an image's pixels does not apply.
  package func unscaledDrawing(renderer: Renderer) throws -> Drawing {
    try budgeted { try content.drawing(width: width, traits: traits, renderer: renderer) }
  }

  /// Runs `layOut` on what is left of the request's `WorkBudget`, and records in the drawing how much has been spent,
  /// so that later steps go on from that sum.
  func budgeted(_ layOut: () throws -> Drawing) rethrows -> Drawing {
    try WorkBudget.continuing(from: spentWork) {
      var drawing: Drawing = try layOut()
      let workPerByteOfText: Double = 150
      drawing.spentWork =
        WorkBudget.spent + drawing.texts.reduce(0) { $0 + workPerByteOfText * Double($1.layout.text.byteCount) }
      return drawing
    }
  }
}
