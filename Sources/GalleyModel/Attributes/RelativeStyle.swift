/// What markup says of a run before the size, the colour and the fonts around it are known.
package struct RelativeStyle: Hashable, Sendable {
  /// A factor for the font's size.
  package var size: Double = 1
  /// Whether `size` has been made smaller so that the run's table fits its label.
  package var isShrunk: Bool = false
  /// The rise of the baseline and the space between letters, both in ems of the font's size without `size`.
  package var rise: Double = 0
  package var tracking: Double = 0
  package var spacingBefore = Gap()
  /// Font names, of which the first that the renderer has takes the place of the run's font.
  package var wishedFonts: [String] = []
  /// Whether the line height was written with its unit, and so is meant as points however small it is.
  package var hasLineHeightWithUnit: Bool = false
  /// Whether the markup names the run's language. A caller who turns hyphenation on cannot know which languages the
  /// markup will name, so a missing dictionary for this one is no error.
  package var hasOwnLanguage: Bool = false
  package var direction: ParagraphDirection?
  /// A factor for the opacity of the text's colour.
  package var opacity: Double = 1
  /// The background that the markup puts behind text whose colour was not chosen for it.
  package var ground: Color?

  package init() {}

  /// Returns `color` with this style's opacity. One that could not be read on `ground` becomes black or white.
  package func adjusted(_ color: RGBA, for traits: Traits) throws -> RGBA {
    /// This is near enough to WCAG's relative luminance, with the 0.05 that its contrast ratio adds. Squaring stands in
    /// for the sRGB curve, which would need libm.
    func luminance(_ color: RGBA) -> Double {
      let (red, green, blue): (Double, Double, Double) = (Double(color.red), Double(color.green), Double(color.blue))
      return (0.2126 * red * red + 0.7152 * green * green + 0.0722 * blue * blue) / (255 * 255) + 0.05
    }
    var color: RGBA = color
    if let behind = try ground.map({ luminance(try $0.resolved(for: traits)) }),
      max(behind, luminance(color)) < 2 * min(behind, luminance(color))
    {
      let level: UInt8 = behind > 0.3 ? 0 : 255
      color = RGBA(red: level, green: level, blue: level, alpha: color.alpha)
    }
    color.alpha = UInt8(Double(color.alpha) * opacity + 0.5)
    return color
  }
}

/// The direction that markup gives a paragraph.
package struct ParagraphDirection: Hashable, Sendable, BitwiseCopyable {
  package var isRightToLeft: Bool
  /// Whether the direction was only guessed from the text's letters, and so gives way to one that the traits have.
  package var isGuessed: Bool

  package init(isRightToLeft: Bool, isGuessed: Bool = false) {
    self.isRightToLeft = isRightToLeft
    self.isGuessed = isGuessed
  }

  package func resolved(in outer: Direction) -> Direction {
    isGuessed && outer != .automatic ? outer : isRightToLeft ? .rightToLeft : .leftToRight
  }
}

/// The space where some margins meet, which is as large as the largest of them.
package struct Gap: Hashable, Sendable {
  private var points: Double = 0
  private var ems: Double = 0

  package init() {}

  /// The gap as one length. Where it has both kinds of margin, a usual size of font decides between them.
  package var length: MarkupLength {
    points > ems * MarkupLength.usualEm ? MarkupLength(points: points) : MarkupLength(ems: ems)
  }

  package mutating func include(_ margin: MarkupLength) {
    if margin.points == 0 { ems = max(ems, margin.ems) } else { points = max(points, margin.usualPoints) }
  }

  package func points(em: Double) -> Double { max(points, ems * em) }
}
