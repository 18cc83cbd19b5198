/// Which part of the text goes where it does not fit.
public enum Truncation: String, CaseIterable, Sendable {
  /// The end goes, and the token follows what is kept.
  case tail
  /// The last line shows the token and the end of the text.
  case head
  /// The last line shows its own start, the token, and the end of the text.
  case middle
  /// The end goes, without a token.
  case clip
}

/// Where text stands in a fixed height.
public enum VerticalAlignment: String, CaseIterable, Sendable {
  /// At the top.
  case top
  /// In the middle.
  case center
  /// At the bottom.
  case bottom

  /// How far content `contentHeight` tall stands below the top of `height`.
  package func offset(of contentHeight: Double, in height: Double) -> Double {
    switch self {
    case .top: 0
    case .center: (height - contentHeight) / 2
    case .bottom: height - contentHeight
    }
  }
}

/// What happens to text that has too little room.
///
/// Text that has to shrink goes on until no word is split, if its minimum allows. Shrinking scales fonts, icons,
/// pictures and line heights, and leaves indents and spacing alone. A paragraph with its own line limit is cut, and
/// does not make the others shrink.
///
/// The first line is shown even where it is taller than a fixed height. With `wrap(.never)` a long line overflows,
/// unless there is a limit on lines or on the height; each such line is then truncated.
public struct TextFitting: Hashable, Sendable {
  /// The token and the exclusions. They are boxed, since every cell has a `TextFitting` and few have either of them.
  private enum Extras: Hashable, Sendable {
    case absent
    indirect case present(token: AttributedText?, exclusions: [Exclusion])

    init(token: AttributedText?, exclusions: [Exclusion]) {
      self = token == nil && exclusions.isEmpty ? .absent : .present(token: token, exclusions: exclusions)
    }
  }

  private var extras: Extras = .absent
  /// The most lines to show, or 0 for no limit.
  public var maxLines: Int
  /// Which part of the text goes.
  public var truncation: Truncation
  /// What is drawn where text is cut, or nil for "…". It takes what it does not set from the text beside it.
  public var token: AttributedText? {
    get { if case .present(let token, _) = extras { token } else { nil } }
    set { extras = Extras(token: newValue, exclusions: exclusions) }
  }
  /// The shapes that the text flows beside.
  public var exclusions: [Exclusion] {
    get { if case .present(_, let exclusions) = extras { exclusions } else { [] } }
    set { extras = Extras(token: token, exclusions: newValue) }
  }
  /// The least factor, from 0.01 to 1, by which the text is shrunk before it is truncated.
  public var minimumScale: Double
  /// Where the text stands in a fixed height. For vertical text it is a width, whose top is where its first line is.
  public var verticalAlignment: VerticalAlignment
  /// Whether `clip` leaves the last line as it was wrapped, and does not fill it.
  package var clipsAtBreak: Bool = false

  /// Creates fitting rules. The defaults show all of the text.
  public init(
    maxLines: Int = 0, truncation: Truncation = .tail, token: AttributedText? = nil, minimumScale: Double = 1,
    verticalAlignment: VerticalAlignment = .center
  ) {
    self.maxLines = maxLines
    self.truncation = truncation
    self.minimumScale = minimumScale
    self.verticalAlignment = verticalAlignment
    if let token { extras = .present(token: token, exclusions: []) }
  }

  /// These rules with shapes that the text flows beside.
  public func excluding(_ shapes: Exclusion...) -> TextFitting {
    var fitting: TextFitting = self
    fitting.exclusions += shapes
    return fitting
  }

  /// Whether it has a token or exclusions.
  package var hasExtras: Bool { if case .present = extras { true } else { false } }

  package func check() throws {
    try Double(maxLines).checked(in: 0...(.infinity), key: "maxLines")
    try minimumScale.checked(in: Limits.minimumScale, key: "minimumScale")
    if hasExtras { try checkExtras() }
  }

  @inline(never)
  private func checkExtras() throws {
    guard token?.string.contains(where: \.isNewline) != true else {
      throw GalleyError(.invalidValue, key: "token", "a token stands inside one line, so it cannot hold a newline")
    }
    guard exclusions.count <= Limits.exclusions else {
      throw GalleyError(.limitExceeded, key: "exclusions", "over the limit of \(Limits.exclusions) shapes")
    }
    for (index, shape) in exclusions.enumerated() { try shape.check(key: "exclusions[\(index)]") }
  }
}
