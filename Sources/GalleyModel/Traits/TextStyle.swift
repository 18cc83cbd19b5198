/// A role for text, whose size follows the content size. The figures are those of iOS's Dynamic Type.
public enum TextStyle: String, CaseIterable, Sendable {
  /// 34 points at the default content size.
  case largeTitle
  /// 28 points at the default content size.
  case title1
  /// 22 points at the default content size.
  case title2
  /// 20 points at the default content size.
  case title3
  /// 17 points, semibold, at the default content size.
  case headline
  /// 17 points at the default content size.
  case body
  /// 16 points at the default content size.
  case callout
  /// 15 points at the default content size.
  case subheadline
  /// 13 points at the default content size.
  case footnote
  /// 12 points at the default content size.
  case caption1
  /// 11 points at the default content size.
  case caption2

  /// What a text style sets.
  public struct Metrics: Hashable, Sendable {
    /// The font size in points.
    public var size: Double
    /// The least line height in points.
    public var leading: Double
    /// The font weight.
    public var weight: FontWeight
    /// The family, or nil for the theme's.
    public var family: String?

    /// Creates metrics. With no `leading`, lines are as tall as their fonts need.
    public init(size: Double, leading: Double = 0, weight: FontWeight = .regular, family: String? = nil) {
      self.size = size
      self.leading = leading
      self.weight = weight
      self.family = family
    }
  }

  func standardMetrics(at contentSize: ContentSize) -> Metrics {
    let column: Int = ContentSize.ordered.firstIndex(of: contentSize) ?? 0
    return Metrics(
      size: Double(sizes[column]), leading: Double(leadings[column]), weight: self == .headline ? .semibold : .regular)
  }

  /// The style's font size at each content size, from xs to ax5.
  private var sizes: [UInt8] {
    switch self {
    case .largeTitle: [31, 32, 33, 34, 36, 38, 40, 44, 48, 52, 56, 60]
    case .title1: [25, 26, 27, 28, 30, 32, 34, 38, 43, 48, 53, 58]
    case .title2: [19, 20, 21, 22, 24, 26, 28, 34, 39, 44, 50, 56]
    case .title3: [17, 18, 19, 20, 22, 24, 26, 31, 37, 43, 49, 55]
    case .headline, .body: [14, 15, 16, 17, 19, 21, 23, 28, 33, 40, 47, 53]
    case .callout: [13, 14, 15, 16, 18, 20, 22, 26, 32, 38, 44, 51]
    case .subheadline: [12, 13, 14, 15, 17, 19, 21, 25, 30, 36, 42, 49]
    case .footnote: [12, 12, 12, 13, 15, 17, 19, 23, 27, 33, 38, 44]
    case .caption1: [11, 11, 11, 12, 14, 16, 18, 22, 26, 32, 37, 43]
    case .caption2: [11, 11, 11, 11, 13, 15, 17, 20, 24, 29, 34, 40]
    }
  }

  /// The style's leading at each content size, from xs to ax5.
  private var leadings: [UInt8] {
    switch self {
    case .largeTitle: [38, 39, 40, 41, 43, 46, 48, 52, 57, 61, 66, 70]
    case .title1: [31, 32, 33, 34, 37, 39, 41, 46, 51, 57, 62, 68]
    case .title2: [24, 25, 26, 28, 30, 32, 34, 41, 47, 52, 59, 66]
    case .title3: [22, 23, 24, 25, 28, 30, 32, 38, 44, 51, 58, 65]
    case .headline, .body: [19, 20, 21, 22, 24, 26, 29, 34, 40, 48, 56, 62]
    case .callout: [18, 19, 20, 21, 23, 25, 28, 32, 39, 46, 52, 60]
    case .subheadline: [16, 18, 19, 20, 22, 24, 28, 31, 37, 43, 50, 58]
    case .footnote: [16, 16, 16, 18, 20, 22, 24, 29, 33, 40, 46, 52]
    case .caption1: [13, 13, 13, 16, 19, 21, 23, 28, 32, 39, 44, 51]
    case .caption2: [13, 13, 13, 13, 18, 20, 22, 25, 30, 35, 41, 48]
    }
  }
}

extension ContentSize {
  fileprivate static let ordered: [ContentSize] = allCases
}
