/// HTML, as editors and feeds give it. Nothing is fetched and nothing is run.
///
/// A value that is interpolated into a literal stays text:
///
///     HTMLText("<p><b>\(user.name)</b> replied</p>")
public struct HTMLText: TextContent, ExpressibleByStringInterpolation {
  /// Collects the markup and the values of a literal.
  public struct StringInterpolation: StringInterpolationProtocol {
    fileprivate var parts: [Markup.Part] = []

    /// Starts a literal.
    public init(literalCapacity: Int, interpolationCount: Int) {}

    /// Adds markup.
    public mutating func appendLiteral(_ literal: String) { parts.append(.source(literal)) }

    /// Inserts text, which keeps its own attributes.
    public mutating func appendInterpolation(_ content: some TextContent) {
      parts.append(.value(content.attributedText))
    }

    /// Inserts a value's description.
    @_disfavoredOverload
    public mutating func appendInterpolation(_ value: some CustomStringConvertible) {
      appendInterpolation(value.description)
    }
  }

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
  public init(stringInterpolation: StringInterpolation) {
    self.init(Markup(parts: stringInterpolation.parts), images: nil)
  }
}
