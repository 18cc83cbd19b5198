/// A paragraph's attributes, checked. Shrinking scales the line height with the fonts, and leaves the other lengths
/// alone.
struct ParagraphStyle: Equatable, Sendable, BitwiseCopyable {
  var alignment: TextAlignment = .start
  var wrap: Wrap = .words
  var breaking: LineBreaking = .greedy
  var hyphenates: Bool = false
  var keepsPhrases: Bool = false
  var direction: ParagraphDirection?
  /// As in a `UILabel`, a text style's leading stands between lines and not around them.
  var hasLeadingBetweenLines: Bool
  /// As in a `UILabel`, the second of two lines is not left with one word.
  var pushesWordDown: Bool
  var maxLines: Int = 0
  var lineHeight: Double?
  /// Whether each line is exactly as tall as its runs' least line heights, which are then a share of their sizes.
  var hasRelativeLineHeight: Bool = false
  var lineHeightRule: LineHeightRule?
  var lineSpacing: Length = .zero
  var spacingAfter: Length = .zero
  var spacingBefore: Length = .zero
  var firstLineIndent: Length = .zero
  var indent: Length = .zero
  var trailingIndent: Length = .zero
  /// The paragraph's range of the resolved tab stops, which are in the order of their positions.
  var tabStops: Range<IndexOf<ResolvedTabStop>> { firstTabStop..<endTabStop }
  var firstTabStop: IndexOf<ResolvedTabStop> = .first
  var endTabStop: IndexOf<ResolvedTabStop> = .first

  init(metrics: TextMetrics) {
    hasLeadingBetweenLines = metrics == .iOS
    pushesWordDown = metrics == .iOS
  }

  /// Creates the style that `attributes` give, without tab stops, which `StyleResolver` adds.
  init(_ attributes: TextAttributes, fontSize: Double, metrics: TextMetrics) throws {
    self.init(metrics: metrics)
    if attributes.breaking != nil { pushesWordDown = false }
    alignment = attributes.alignment ?? .start
    wrap = attributes.wrap ?? .words
    breaking = attributes.breaking ?? .greedy
    hyphenates = attributes.hyphenates ?? false
    keepsPhrases = attributes.keepsPhrases ?? false
    direction = attributes.relativeStyle?.direction
    maxLines = attributes.paragraphMaxLines ?? 0
    try Double(maxLines).checked(in: 0...(.infinity), key: "paragraphMaxLines")
    lineHeight = try attributes.lineHeight.map {
      attributes.relativeStyle?.hasLineHeightWithUnit == true
        ? $0 : try ParagraphStyle.checked(lineHeight: $0, fontSize: fontSize)
    }
    lineHeightRule = attributes.lineHeightRule
    if lineHeightRule != nil { hasLeadingBetweenLines = true }
    hasRelativeLineHeight = lineHeight == nil && attributes.lineHeightPercent != nil
    if hasRelativeLineHeight { hasLeadingBetweenLines = false }
    lineSpacing = Length(points: attributes.lineSpacing ?? 0)
    spacingAfter = Length(points: attributes.paragraphSpacing ?? 0)
    spacingBefore = Length(points: attributes.spacingBefore ?? 0)
    firstLineIndent = Length(points: attributes.firstLineIndent ?? 0)
    indent = Length(points: attributes.indent ?? 0)
    trailingIndent = Length(points: attributes.trailingIndent ?? 0)
  }

  /// Returns `lineHeight`, or throws for one that looks like a multiple of the size, which is how CSS takes a bare
  /// number. As points, it would print the lines over each other.
  private static func checked(lineHeight: Double, fontSize: Double) throws -> Double {
    guard Limits.lineHeightMultiples.contains(lineHeight), lineHeight < fontSize / 2 else { return lineHeight }
    let percent: String = (lineHeight * 100).rounded().plain
    throw GalleyError(
      .invalidValue, key: "lineHeight",
      "\(lineHeight.plain) is taken as points; for \(lineHeight.plain) times the size, write \"\(percent)%\", "
        + "or lineHeight(percent: \(percent)) in Swift")
  }
}

/// A tab stop that has been checked. One at the trailing edge has the position `unbounded`.
struct ResolvedTabStop: Sendable, BitwiseCopyable {
  var position: Length
  var kind: TabStop.Kind

  /// The stop that follows `x` where a paragraph has no more of its own.
  static func standard(after x: Length) -> ResolvedTabStop { regular(after: x, every: Length(points: 28), from: .zero) }

  /// The first after `x` of some stops at even distances from `origin`.
  static func regular(after x: Length, every interval: Length, from origin: Length) -> ResolvedTabStop {
    let past = Length(raw: ((x - origin).raw % interval.raw + interval.raw) % interval.raw)
    return ResolvedTabStop(position: x + interval - past, kind: .left)
  }
}
