/// Markdown, as GitHub reads it.
///
/// A value that is interpolated into a literal stays text, whatever characters it holds:
///
///     Markdown("**\(user.name)** replied to [your post](\(url))")
///
/// Text of several lines that has a list, a table, a fence, a heading or a quote is laid out with its blocks. Any other
/// is only styled, so `# 1` and `<b>` are shown as they are typed. `init(blocks:images:)` always reads blocks and HTML.
public struct Markdown: TextContent, ExpressibleByStringInterpolation {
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
      parts.append(.value(AttributedText(value.description)))
    }
  }

  /// The text without its markup.
  public let attributedText: AttributedText

  private init(_ markup: Markup, hasBlocks: Bool? = nil, images: ImageFolder? = nil) {
    attributedText = AttributedText(catching: {
      try withKey("markdown") { try MarkupReader.read(markup, as: .markdown(hasBlocks: hasBlocks), images: images) }
    })
  }

  /// Reads all of `source` as markup. Use a literal for text that users have typed.
  public init(source: String) { self.init(Markup(source)) }

  /// Reads all of `source` as a document, with its blocks and its HTML. Images come from `images`.
  public init(blocks source: String, images: ImageFolder? = nil) {
    self.init(Markup(source), hasBlocks: true, images: images)
  }

  /// Reads a literal as markup.
  public init(stringLiteral value: String) { self.init(source: value) }

  /// Reads a literal as markup, and its values as text.
  public init(stringInterpolation: StringInterpolation) {
    self.init(Markup(parts: stringInterpolation.parts))
  }
}

extension Markdown: CustomStringConvertible {
  /// The characters without their markup and attributes.
  public var description: String { attributedText.string }
}
