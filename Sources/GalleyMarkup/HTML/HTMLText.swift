/// HTML, as editors and feeds give it. Nothing is fetched and nothing is run.
///
/// A value that is interpolated into a literal stays text:
///
///     HTMLText("<p><b>\(user.name)</b> replied</p>")
public struct HTMLText: TextContent, ExpressibleByStringInterpolation {
  /// The text without its markup.
  public let attributedText: AttributedText

  private init(_ markup: Markup, images: ImageFolder?) {
    attributedText = AttributedText(catching: { try MarkupReader.read(markup, as: .html, images: images) })
  }

  /// Reads all of `source` as markup. An image that is not in `images` or in a `data:` URI shows its `alt`.
  public init(source: String, images: ImageFolder? = nil) { self.init(Markup(source), images: images) }

  /// Reads a literal as markup.
  public init(stringLiteral value: String) { self.init(source: value) }

  /// Reads a literal as markup, and its values as text.
  public init(stringInterpolation: MarkupInterpolation) {
    self.init(stringInterpolation.markup, images: nil)
  }
}
