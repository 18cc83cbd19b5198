/// Where views stand across a row or a column, or both ways in an overlay.
public enum StackAlignment: String, CaseIterable, Sendable {
  /// Each is stretched, unless its size is fixed.
  case fill
  /// At the top, or at the leading edge.
  case start
  /// In the middle.
  case center
  /// At the bottom, or at the trailing edge.
  case end
  /// In a horizontal stack, on their first baselines. Elsewhere it is `start`.
  case baseline
}
