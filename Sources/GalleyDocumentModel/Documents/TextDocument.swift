/// The keys that give a cell, a view or a run its text in one string.
public struct TextDocument: Hashable, Sendable {
  var textSource, markdownSource, htmlSource: TextSource?
  /// Whether Markdown's blocks and HTML are laid out as such. By default they are laid out only in text of several
  /// lines that has blocks.
  public var hasBlocks: Bool?

  /// Creates a value with no keys.
  public init() {}

  /// Plain text.
  public var text: String? {
    get { textSource?.markup.string }
    set { textSource = newValue.map(TextSource.init) }
  }

  /// Markdown.
  public var markdown: String? {
    get { markdownSource?.markup.string }
    set { markdownSource = newValue.map(TextSource.init) }
  }

  /// HTML.
  public var html: String? {
    get { htmlSource?.markup.string }
    set { htmlSource = newValue.map(TextSource.init) }
  }

  static let keys: [KeyTable<Self>.Entry] = [
    // Plain text has no markup that a value could become, so it can be written even once it is filled.
    KeyTable.Entry(name: "text", read: { $1.textSource = try TextSource(document: $0) }, value: { $0.text }),
    .key("markdown", \.markdownSource), .key("html", \.htmlSource),
    .key("blocks", \.hasBlocks),
  ]

  var isEmpty: Bool { textSource == nil && markdownSource == nil && htmlSource == nil }

  /// Whether the text has a value that each locale writes in its own way.
  package var followsLocale: Bool {
    textSource?.followsLocale ?? markdownSource?.followsLocale ?? htmlSource?.followsLocale ?? false
  }

  /// This text with its values as `locale` writes them, or nil where they are written so already.
  package func rewritten(for locale: String?) throws -> TextDocument? {
    guard let source = try (htmlSource ?? markdownSource ?? textSource)?.rewritten(for: locale) else { return nil }
    var own: TextDocument = self
    if htmlSource != nil {
      own.htmlSource = source
    } else if markdownSource != nil {
      own.markdownSource = source
    } else {
      own.textSource = source
    }
    return own
  }

  package func validate(in object: String) throws {
    if hasBlocks != nil { try require("markdown", markdownSource != nil, for: ["blocks": true], in: object) }
  }

  /// The paths of the images that the Markdown or the HTML names.
  func imagePaths() throws -> [String] {
    if let html = htmlSource?.markup { return try MarkupReader.imagePaths(in: html, as: .html) }
    guard let markdown = markdownSource?.markup, markdown.string.utf8.contains(where: "!<".utf8.contains) else {
      return []
    }
    return try MarkupReader.imagePaths(in: markdown, as: .markdown(hasBlocks: hasBlocks))
  }

  package func attributedText(images: ImageFolder?) throws -> AttributedText {
    if let html = htmlSource?.markup {
      return try withKey("html") { try MarkupReader.read(html, as: .html, images: images) }
    }
    guard let markdown = markdownSource?.markup.isolatingValues else {
      return textSource?.markup.isolatingValues.plainText ?? ""
    }
    return try withKey("markdown") {
      try MarkupReader.read(markdown, as: .markdown(hasBlocks: hasBlocks), images: images)
    }
  }
}
