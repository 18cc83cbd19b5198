/// Where the lines of a paragraph stand.
public enum TextAlignment: String, CaseIterable, Sendable, BitwiseCopyable {
  /// Left in a left-to-right paragraph, and right in a right-to-left one.
  case start
  /// The side opposite `start`.
  case end
  /// On the left in either direction.
  case left
  /// On the right in either direction.
  case right
  /// In the middle.
  case center
  /// Lines fill the width, except the last and those that end at a line separator.
  case justified
}

/// Where a line may break.
public enum Wrap: String, CaseIterable, Sendable, BitwiseCopyable {
  /// Where the language allows.
  case words
  /// Between any two grapheme clusters.
  case characters
  /// Only at newlines. A line that is too wide overflows or, under a line or height limit, is truncated.
  case never = "none"
}

/// How a paragraph chooses among the places where it may break. All three give the same number of lines.
public enum LineBreaking: String, CaseIterable, Sendable, BitwiseCopyable {
  /// Each line takes as much as fits.
  case greedy
  /// Lines are as equal in width as they can be, for headings.
  case balanced
  /// The edge is evened out, and the last line is not left with one short word.
  case pretty
}

/// A place where text after a tab lines up.
public struct TabStop: Hashable, Sendable, ExpressibleByIntegerLiteral, ExpressibleByFloatLiteral {
  /// Which part of the text meets the stop. Left and right swap in a right-to-left paragraph.
  public enum Kind: String, CaseIterable, Sendable, BitwiseCopyable {
    /// The text starts at the stop.
    case left
    /// The text is centred on the stop.
    case center
    /// The text ends at the stop.
    case right
  }

  /// The distance in points from the inset on the side where lines start.
  public var position: Double
  /// Which part of the text meets the stop.
  public var kind: Kind
  /// Whether it is `trailingEdge`, whose position plays no part.
  public private(set) var isAtTrailingEdge: Bool = false

  /// A stop at which text ends where the line does, whatever its width, as a price or a time may.
  public static let trailingEdge: TabStop = {
    var stop = TabStop(0, .right)
    stop.isAtTrailingEdge = true
    return stop
  }()

  /// Creates a stop.
  public init(_ position: Double, _ kind: Kind = .left) {
    self.position = position
    self.kind = kind
  }

  /// Creates a left stop.
  public init(integerLiteral value: Int) { self.init(Double(value)) }

  /// Creates a left stop.
  public init(floatLiteral value: Double) { self.init(value) }
}
