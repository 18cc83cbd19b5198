/// An underline or a strikethrough.
public enum LineStyle: String, CaseIterable, Sendable, BitwiseCopyable {
  /// One line of the font's own thickness.
  case single
  /// One line twice as thick.
  case thick
  /// Two lines.
  case double
  /// Round dots.
  case dotted
  /// Dashes.
  case dashed
  /// A wave.
  case wavy
  /// No line, for a run inside text that has one.
  case off = "none"
}

/// An outline around the letters. They keep their fill.
public struct Stroke: Hashable, Sendable {
  /// How far the outline reaches beyond the letters, in points.
  public var width: Double
  /// The outline's colour, or nil for the text's.
  public var color: Color?

  /// Creates a stroke.
  public init(width: Double, color: Color? = nil) {
    self.width = width
    self.color = color
  }
}

/// A shadow behind the letters.
public struct Shadow: Hashable, Sendable {
  /// The offset to the right, in points.
  public var x: Double
  /// The offset downwards, in points.
  public var y: Double
  /// The blur radius in points. As in CSS, it is twice the Gaussian's standard deviation.
  public var blur: Double
  /// The shadow's colour.
  public var color: Color

  /// Creates a shadow. The default colour is black at a third of its opacity, as in UIKit.
  public init(x: Double = 0, y: Double = 0, blur: Double = 0, color: Color = Color("#00000055")) {
    self.x = x
    self.y = y
    self.blur = blur
    self.color = color
  }
}

/// What a U+FFFC in the text stands for.
public enum InlineObject: Hashable, Sendable {
  /// A Material Icons name.
  case icon(String)
  /// An image in the line.
  case picture(Picture)
}

extension LineStyle {
  /// How many times a single line's thickness this style is tall.
  package var thicknesses: Double {
    switch self {
    case .single, .dashed, .off: 1
    case .dotted: 1.5
    case .thick: 2
    case .double, .wavy: 3
    }
  }
}
