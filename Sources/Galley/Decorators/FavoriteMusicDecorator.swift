/// A centred prompt to choose favourite artists, or to listen to those that have been chosen.
public struct FavoriteMusicDecorator: Decorator, Hashable {
  /// The listener's favourites.
  public struct Model: Hashable, Sendable {
    /// The artists, best loved first.
    public var artists: [String]

    /// Creates a model.
    public init(artists: [String] = []) { self.artists = artists }

    /// Two invented bands.
    public static let sample = Model(artists: ["The Quiet Otters", "Marble Arcade"])
  }

  /// What the cell shows.
  public var model: Model

  /// Creates a decorator for `model`.
  public init(_ model: Model) { self.model = model }

  public func insets(_ traits: Traits) -> Insets { Insets(16) }

  public func attributedTitle(_ traits: Traits) -> AttributedText {
    // No text style is 25 or 14 points, so they are shares of one, and follow a theme that changes it.
    let point: Double = traits.theme.metrics(of: .subheadline).size / 15
    return AttributedText {
      Icon("radio").size(25 * point).color(.orange).accessibilityName("")
      Paragraph(spacingBefore: 9) { prompt.size(14 * point).isolated() }
    }.style(.subheadline).alignment(.center)
  }

  private var prompt: AttributedText {
    let names: [AttributedText] = model.artists.prefix(3).map { $0.weight(.semibold).isolated() }
    let list: AttributedText
    switch model.artists.count {
    case 0: return "Tell us which artists you love, and we’ll build a station around them."
    case 1: list = names[0]
    case 2: list = names[0] + " and " + names[1]
    case 3: list = names[0] + ", " + names[1] + " and " + names[2]
    default: list = names[0] + ", " + names[1] + " and \(model.artists.count - 2) more"
    }
    return "Your station is ready, with " + list + "."
  }
}
