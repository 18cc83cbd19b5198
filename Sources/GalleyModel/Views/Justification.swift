/// Where views stand along a row or a column that they do not fill, as CSS's `justify-content` says it.
public enum Justification: String, CaseIterable, Sendable {
  /// Together, at the top or at the leading edge.
  case start
  /// Together, in the middle.
  case center
  /// Together, at the bottom or at the trailing edge.
  case end
  /// With the spare room between them.
  case between
  /// With equal room around each, and so half as much at the ends as between two.
  case around
  /// With equal room between them and at the ends.
  case evenly
}

/// Where the lines of a wrapping row or column stand across it, as CSS's `align-content` says it.
public enum LineAlignment: String, CaseIterable, Sendable {
  /// The lines grow by equal amounts, to take all of the room.
  case fill
  /// Together, at the top or at the leading edge.
  case start
  /// Together, in the middle.
  case center
  /// Together, at the bottom or at the trailing edge.
  case end
  /// With the spare room between them.
  case between
  /// With equal room around each.
  case around
  /// With equal room between them and at the ends.
  case evenly
}
