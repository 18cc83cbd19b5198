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

  /// The insets, which are 16 points on every side.
  public func insets(_ traits: Traits) -> Insets { Insets(16) }

  /// A radio above the prompt, which names up to three artists.
  public func attributedTitle(_ traits: Traits) -> AttributedText {
    // No text style is 25 or 14 points, so they are shares of one, and follow a theme that changes it.
    let point: Double = traits.theme.metrics(of: .subheadline).size / 15
    return AttributedText {
      Icon("radio").size(25 * point).color(.orange).accessibilityName("")
      Paragraph(spacingBefore: 9) { prompt(BuiltInStrings(traits)).size(14 * point).isolated() }
    }.style(.subheadline).alignment(.center)
  }

  private func prompt(_ strings: BuiltInStrings) -> AttributedText {
    guard !model.artists.isEmpty else { return strings("music.empty") }
    var items: [AttributedText] = model.artists.prefix(model.artists.count > 3 ? 2 : 3).map {
      $0.weight(.semibold).isolated()
    }
    if model.artists.count > 3 { items.append(strings("music.more", model.artists.count - 2)) }
    return strings("music.ready", strings.formats.list(items))
  }
}
