/// Small text beside its base, such as the reading of a word. It is no part of the text's `string`.
public struct Ruby: Hashable, Sendable {
  /// The ruby's own text. It takes what it does not set from its base, and is drawn at half the base's size.
  public var text: AttributedText
  /// The length of the base, which keeps equal neighbours apart, as in 時時. Without it, the base is all the consecutive
  /// text that has this ruby.
  package var baseByteCount: Int?

  /// Creates ruby.
  @_disfavoredOverload
  public init(_ text: some TextContent) { self.text = text.attributedText }
}

/// The side of a line that ruby or emphasis marks are on.
public enum LineSide: String, CaseIterable, Sendable {
  /// Above a horizontal line, and right of a vertical one.
  case over
  /// Below a horizontal line, and left of a vertical one.
  case under
}

/// A mark beside each letter.
public enum EmphasisMark: String, CaseIterable, Sendable {
  /// •
  case dot
  /// ◦
  case openDot
  /// ●
  case circle
  /// ○
  case openCircle
  /// ◉
  case doubleCircle
  /// ◎
  case openDoubleCircle
  /// ▲
  case triangle
  /// △
  case openTriangle
  /// ﹅
  case sesame
  /// ﹆
  case openSesame
  /// No mark, for a run inside text that has one.
  case off = "none"

  package var character: String? {
    switch self {
    case .dot: "•"
    case .openDot: "◦"
    case .circle: "●"
    case .openCircle: "○"
    case .doubleCircle: "◉"
    case .openDoubleCircle: "◎"
    case .triangle: "▲"
    case .openTriangle: "△"
    case .sesame: "﹅"
    case .openSesame: "﹆"
    case .off: nil
    }
  }
}

/// What becomes of the blank half of full-width punctuation.
public enum PunctuationSpacing: String, CaseIterable, Sendable {
  /// The blank half stays.
  case full
  /// Neighbouring marks share one blank half, and it goes at the end of a line that has no room for it: CSS's
  /// `text-spacing-trim: normal`. This is the default.
  case trimmed
  /// As `trimmed`, and the blank half also goes at both ends of every line: CSS's `trim-both`.
  case flush
}
