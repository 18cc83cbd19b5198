import GalleyScreens

/// An invented film.
public struct Film: Hashable, Sendable {
  /// Its place in the series.
  public var episode: Int
  /// Its name.
  public var title: String
  /// The text that it opens with.
  public var opening: String

  var poster: String { "https://films.example/posters/\(episode).jpg" }

  /// The whole series.
  public static let samples: [Film] = [
    "The Silent Weir", "Raid of the Herons", "The Miller’s Bargain", "A Long Way Downstream, and Longer Back",
    "The Heron Strikes Twice", "Return to the Reeds", "The Ice Awakens", "The Last Ferry", "Rise of the River",
  ].enumerated().map { Film(episode: $0 + 1, title: $1, opening: opening) }

  private static let opening: String = """
    The river has fallen silent. For three summers the great wheel has not turned, and the otters of the old mill \
    have scattered to the far pools.
    One young scout, carrying a stolen map of the sluices, slips past the herons by night. If she reaches the sea \
    before the thaw, the water may yet run again.
    But the miller has sent his fastest boat, and the ice is already beginning to sing…
    """
}

/// Draws each poster, so that the stories need no image file.
struct PosterLoader: ImageLoader {
  func image(at url: String) async throws -> Image {
    let colors: [Color] = [.teal, .orange, .indigo, .green, .pink]
    let color: Color = colors[url.utf8.reduce(0) { $0 + Int($1) } % colors.count]
    let art = PlainDecorator(Icon("waves").size(28).color(.white).alignment(.center), background: color, insets: .zero)
    return Image(try AttributedCell(decorator: art, height: 60).render(width: 40))
  }
}
