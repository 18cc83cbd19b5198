/// Inline Markdown: emphasis, strong, code, strikethrough, links and line breaks.
///
/// A value that is interpolated into a literal stays text, whatever characters it holds:
///
///     Markdown("**\(user.name)** replied to [your post](\(url))")
///
/// Headings, lists, quotes and HTML are shown as they are typed. `init(blocks:images:)` lays the first three out.
public struct Markdown: TextContent, ExpressibleByStringInterpolation {
  /// Collects the markup and the values of a literal.
  public struct StringInterpolation: StringInterpolationProtocol {
    package var source = MarkdownSource()

    /// Starts a literal.
    public init(literalCapacity: Int, interpolationCount: Int) {}

    /// Adds markup.
    public mutating func appendLiteral(_ literal: String) { source.append(markup: literal) }

    /// Inserts text, which keeps its own attributes.
    public mutating func appendInterpolation(_ content: some TextContent) {
      source.append(value: content.attributedText)
    }

    /// Inserts a value's description.
    @_disfavoredOverload
    public mutating func appendInterpolation(_ value: some CustomStringConvertible) {
      source.append(value: AttributedText(value.description))
    }
  }

  /// The text without its markup.
  public let attributedText: AttributedText

  /// Reads all of `source` as markup. Use a literal for text that users have typed.
  public init(source: String) {
    var markup = MarkdownSource()
    markup.append(markup: source)
    attributedText = MarkdownReader.read(markup)
  }

  /// Reads all of `source` as markup, with headings, lists, quotes, fenced code and rules. Images come from `images`.
  public init(blocks source: String, images: ImageFolder? = nil) {
    attributedText = AttributedText(catching: { try HTMLReader.read(markdown: Markup(source), images: images) })
  }

  /// Reads a literal as markup.
  public init(stringLiteral value: String) { self.init(source: value) }

  /// Reads a literal as markup, and its values as text.
  public init(stringInterpolation: StringInterpolation) {
    attributedText = MarkdownReader.read(stringInterpolation.source)
  }
}

extension Markdown: CustomStringConvertible {
  /// The characters without their markup and attributes.
  public var description: String { attributedText.string }
}
