extension Drawing {
  /// Letters that a gradient fills.
  public struct GradientText: Sendable {
    /// The letters, whose own colour plays no part.
    public var runs: [GlyphRun]
    /// The gradient. Nothing is drawn outside its frame.
    public var fill: GradientFill

    /// Creates letters in a gradient.
    public init(_ runs: [GlyphRun], fill: GradientFill) {
      self.runs = runs
      self.fill = fill
    }

    /// The part of the fill that its letters can show. Several items may share one fill.
    package var filledFrame: Rect {
      Item.gradientText(self).inkBounds.map(GradientText.reach)?.intersection(fill.frame)
        ?? Rect(x: 0, y: 0, width: 0, height: 0)
    }

    /// Returns the box that letters with this ink may touch, since antialiasing reaches a little beyond the ink.
    package static func reach(of ink: Rect) -> Rect { ink.outset(x: 1, y: 1) }

    /// The letters in one colour.
    package func items(in color: RGBA) -> [Item] {
      runs.map { run in
        var own: GlyphRun = run
        own.color = color
        return .glyphs(own)
      }
    }
  }
}
