/// Lines just inside a view's frame. They take no room.
public struct ViewBorder: Hashable, Sendable {
  /// How the lines are drawn.
  public enum Style: String, CaseIterable, Sendable {
    /// Without a break.
    case solid
    /// In dashes about three times as long as they are thick.
    case dashed
    /// In round dots.
    case dotted
  }

  /// The thickness at each edge. An edge of 0 has no line.
  public var widths: Insets
  /// The colour, or nil for `separator`.
  public var color: Color?
  /// How the lines are drawn.
  public var style: Style

  /// Creates a border.
  public init(widths: Insets = Insets(1), color: Color? = nil, style: Style = .solid) {
    self.widths = widths
    self.color = color
    self.style = style
  }
}
