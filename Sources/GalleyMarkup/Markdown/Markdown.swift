/// Markdown, as GitHub reads it.
///
/// A value that is interpolated into a literal stays text, whatever characters it holds:
///
///     Markdown("**\(user.name)** replied to [your post](\(url))")
///
/// Text of several lines that has a list, a table, a fence, a heading or a quote is laid out with its blocks. Any other
/// is only styled, so `# 1` and `<b>` are shown as they are typed. `init(blocks:images:)` always reads blocks and HTML.
public struct Markdown: TextContent, ExpressibleByStringInterpolation {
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
  public init(stringInterpolation: MarkupInterpolation) {
    self.init(stringInterpolation.markup)
  }
}

extension Markdown: CustomStringConvertible {
  /// The characters without their markup and attributes.
  public var description: String { attributedText.string }
}
