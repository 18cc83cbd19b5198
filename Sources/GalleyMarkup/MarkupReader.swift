/// Reads Markdown and HTML. Both become one tree, which is styled and then turned into paragraphs.
package enum MarkupReader {
  /// Loads the image at `path`. Where a template's value is part of the path, `writtenStart` is what the markup itself
  /// has before that value. Otherwise it is nil.
  typealias ImageLoader = (_ path: String, _ writtenStart: String?) throws -> Image?

  package enum Language {
    case html
    /// Markdown with or without blocks. With nil, blocks are read only if the text has several lines and
    /// `MarkdownParser.showsBlocks` finds one that was clearly meant.
    case markdown(hasBlocks: Bool?)
  }

  package static func read(_ markup: Markup, as language: Language, images: ImageFolder?) throws -> AttributedText {
    try read(markup, as: language) { try Image(dataURI: $0, in: images) ?? images?.image(at: $0, chosenAfter: $1) }
  }

  /// The paths of the images that some markup names.
  package static func imagePaths(in markup: Markup, as language: Language) throws -> [String] {
    var paths: [String] = []
    _ = try read(markup, as: language) { path, _ in
      paths.append(path)
      return nil
    }
    return paths
  }

  /// Reads Markdown without blocks. `source` must have been made with `guardsBlocks`, so that no line starts a block.
  package static func read(inline source: MarkupSource) throws -> AttributedText {
    try WorkBudget.joining {
      var source: MarkupSource = source
      let document: Element = try nodes(of: &source, hasBlocks: false)
      let root: Element = try MarkdownParser.tree(of: document, byteCount: source.byteCount, hasBlocks: false)
      return try text(of: root, defaults: DefaultStyles.inlineMarkdown, source: source) { _, _ in nil }
    }
  }

  /// Reads Markdown without blocks, and keeps its spaces and newlines as they are.
  package static func read(keepingSpaceOf markdown: String) throws -> AttributedText {
    var source = MarkupSource()
    source.append(keepingSpaceOf: markdown)
    return try read(inline: source)
  }

  /// Reads Markdown's blocks and keeps only their words and emphasis, with nothing between two blocks. That is what a
  /// label shows of Markdown that Foundation has read.
  package static func readWithoutLayout(markdown: String) throws -> AttributedText {
    func words(of node: Element) -> AttributedText {
      var text = AttributedText(node.name == "linebreak" ? "\n" : "")
      for child in node.children {
        switch child {
        case .text(let own): text.append(own == "\n" ? " " : own)
        case .element(let inner): text.append(words(of: inner))
        }
      }
      return switch node.name {
      case "emph": text.italic()
      case "strong": text.bold()
      case "code": text.font("monospace")
      case "strikethrough": text.strikethrough()
      case "link": text.link(node.attributes["url"] ?? "")
      default: text
      }
    }
    return try WorkBudget.joining {
      let document: Element = try MarkdownParser.nodes(of: markdown, hasBlocks: true)
      return withDeepStack { words(of: document) }
    }
  }

  private static func read(_ markup: Markup, as language: Language, loadImage: @escaping ImageLoader) throws
    -> AttributedText
  {
    try WorkBudget.joining {
      guard case .markdown(let hasBlocks) = language else {
        let source: MarkupSource = markup.source(isInline: false)
        let root: Element = try HTMLParser.tree(of: source.checkedText())
        return try text(of: root, defaults: DefaultStyles.elements, source: source, loadImage: loadImage)
      }
      guard hasBlocks ?? markup.hasSeveralLines else { return try read(inline: markup.source(isInline: true)) }
      var source: MarkupSource = markup.source(isInline: false)
      let document: Element = try nodes(of: &source, hasBlocks: true)
      guard hasBlocks ?? MarkdownParser.showsBlocks(document) else {
        return try read(inline: markup.source(isInline: true))
      }
      let root: Element = try MarkdownParser.tree(of: document, byteCount: source.byteCount, hasBlocks: true)
      return try text(of: root, defaults: DefaultStyles.elements, source: source, loadImage: loadImage)
    }
  }

  private static func nodes(of source: inout MarkupSource, hasBlocks: Bool) throws -> Element {
    source.adaptEastAsianMarkdown()
    return try MarkdownParser.nodes(of: source.checkedText(), hasBlocks: hasBlocks)
  }

  private static func text(
    of root: Element, defaults: StyleSheet, source: MarkupSource, loadImage: @escaping ImageLoader
  )
    throws -> AttributedText
  {
    // An element's reference to its parent is unowned, so the root must stay alive while the styled nodes are read.
    defer { extendLifetime(root) }
    guard let tree = try Styler.tree(of: root, defaults: defaults, source: source) else { return AttributedText() }
    return try BlockReader(source: source, loadImage: loadImage).text(of: [.node(tree)], style: .root)
  }
}
