/// A length of a view. A number is so many points.
public enum ViewLength: Hashable, Sendable, ExpressibleByIntegerLiteral, ExpressibleByFloatLiteral {
  /// Left to layout. A size then fits the content, and a margin takes the room that is left over.
  case auto
  /// So many points.
  case points(Double)
  /// So many hundredths of the view's parent.
  case percent(Double)

  /// Creates a length in points.
  public init(integerLiteral points: Int) { self = .points(Double(points)) }

  /// Creates a length in points.
  public init(floatLiteral points: Double) { self = .points(points) }

  /// The length in points, or nil if it is `auto`, or a percentage of a `whole` that is not known.
  package func resolved(in whole: Double?) -> Double? {
    switch self {
    case .auto: nil
    case .points(let points): points
    case .percent(let percent): whole.map { $0 * percent / 100 }
    }
  }

  package var isPercent: Bool { if case .percent = self { true } else { false } }

  /// Throws an error that names `key` if the number of points, or of per cent, is outside `range`.
  package func check(in range: ClosedRange<Double>, key: @autoclosure () -> String) throws {
    try resolved(in: 100)?.checked(in: range, key: key())
  }
}

/// A length for each edge of a view. `leading` is on the right under right-to-left traits.
public struct EdgeLengths: Hashable, Sendable {
  /// The length at the top.
  public var top: ViewLength
  /// The length on the side where lines start.
  public var leading: ViewLength
  /// The length at the bottom.
  public var bottom: ViewLength
  /// The length on the side where lines end.
  public var trailing: ViewLength

  /// Creates lengths for the four edges.
  public init(top: ViewLength, leading: ViewLength, bottom: ViewLength, trailing: ViewLength) {
    (self.top, self.leading, self.bottom, self.trailing) = (top, leading, bottom, trailing)
  }

  /// Creates the same length for every edge.
  public init(_ all: ViewLength) { self.init(top: all, leading: all, bottom: all, trailing: all) }

  package func check(key: String) throws {
    try top.check(in: Limits.length, key: key)
    try leading.check(in: Limits.length, key: key)
    try bottom.check(in: Limits.length, key: key)
    try trailing.check(in: Limits.length, key: key)
  }
}
