/// The keys that give a cell, a view or a run its text in one string.
public struct TextDocument: Hashable, Sendable {
  var textSource, markdownSource, htmlSource: Markup?
  /// Whether Markdown's blocks and HTML are laid out as such. By default they are in text of several lines that has blocks.
  public var hasBlocks: Bool?

  /// Creates a value with no keys.
  public init() {}

  /// Plain text.
  public var text: String? {
    get { textSource?.string }
    set { textSource = newValue.map(Markup.init) }
  }

  /// Markdown.
  public var markdown: String? {
    get { markdownSource?.string }
    set { markdownSource = newValue.map(Markup.init) }
  }

  /// HTML.
  public var html: String? {
    get { htmlSource?.string }
    set { htmlSource = newValue.map(Markup.init) }
  }

  static let keys: [KeyTable<Self>.Entry] = [
    // Plain text has no markup that a value could become, so it can be written even once it is filled.
    KeyTable.Entry(name: "text", read: { $1.textSource = try Markup(document: $0) }, value: { $0.text }),
    .key("markdown", \.markdownSource), .key("html", \.htmlSource),
    .key("blocks", \.hasBlocks),
  ]

  var isEmpty: Bool { textSource == nil && markdownSource == nil && htmlSource == nil }

  package func validate(in object: String) throws {
    if hasBlocks != nil { try require("markdown", markdownSource != nil, for: ["blocks": true], in: object) }
  }

  /// The paths of the images that the Markdown or the HTML names.
  func imagePaths() throws -> [String] {
    if let htmlSource { return try MarkupReader.imagePaths(in: htmlSource, as: .html) }
    guard let markdownSource, markdownSource.string.utf8.contains(where: "!<".utf8.contains) else { return [] }
    return try MarkupReader.imagePaths(in: markdownSource, as: .markdown(hasBlocks: hasBlocks))
  }

  package func attributedText(images: ImageFolder?) throws -> AttributedText {
    if let htmlSource { return try withKey("html") { try MarkupReader.read(htmlSource, as: .html, images: images) } }
    guard let markdown = markdownSource?.isolatingValues else { return textSource?.isolatingValues.plainText ?? "" }
    return try withKey("markdown") {
      try MarkupReader.read(markdown, as: .markdown(hasBlocks: hasBlocks), images: images)
    }
  }
}

extension Markup: DocumentValue {
  init(document source: DocumentSource) throws {
    guard case .joined(let pieces) = source.json.value else {
      self.init(try String(document: source))
      return
    }
    self.init(
      parts: pieces.map {
        if case .inserted(let value) = $0 { .value(AttributedText(value)) } else { .source($0.text) }
      })
  }

  var json: JSON {
    get throws {
      guard parts.contains(where: { if case .value = $0 { true } else { false } }) else { return string.json }
      throw GalleyError(
        .invalidValue, "markup that a template has filled cannot be written, since its values would become markup")
    }
  }
}
