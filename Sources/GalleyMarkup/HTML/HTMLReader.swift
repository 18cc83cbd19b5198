import CMD4C
import GalleyPlatform

/// Turns a tree of elements into the paragraphs of one label.
package struct HTMLReader {
  private typealias Loader = (_ path: String) throws -> Image?

  /// The space above and below each kind of block, in ems.
  private static let margins: [String: Double] = {
    let groups: [(Double, String)] = [
      (0.9, "h1 h2 h3 h4 h5 h6 pre"), (0.6, "p blockquote ul ol menu dl figure table"),
      (
        0,
        "div li dt dd tr caption figcaption section article aside header footer main nav address center details summary form fieldset hr"
      ),
    ]
    return Dictionary(
      uniqueKeysWithValues: groups.flatMap { margin, names in names.split(separator: " ").map { (String($0), margin) } }
    )
  }()

  private let source: MarkdownSource
  private let load: Loader
  private let styles = HTMLStyleCache()
  private var listDepth: Int = 0

  package static func read(html: Markup, images: ImageFolder?) throws -> AttributedText {
    try read(html: html) { try Image(dataURI: $0, in: images) ?? images?.image(at: $0) }
  }

  package static func read(markdown: Markup, images: ImageFolder?) throws -> AttributedText {
    try read(markdown: markdown) { try Image(dataURI: $0, in: images) ?? images?.image(at: $0) }
  }

  package static func imagePaths(inHTML html: Markup) throws -> [String] {
    try paths { try read(html: html, load: $0) }
  }
  package static func imagePaths(inMarkdown markdown: Markup) throws -> [String] {
    try paths { try read(markdown: markdown, load: $0) }
  }

  private static func paths(askedBy read: (@escaping Loader) throws -> AttributedText) throws -> [String] {
    var paths: [String] = []
    _ = try read {
      paths.append($0)
      return nil
    }
    return paths
  }

  private static func read(html: Markup, load: @escaping Loader) throws -> AttributedText {
    let source: MarkdownSource = try checked(html)
    return try HTMLReader(source: source, load: load).read(String(source.markup))
  }

  /// Reads Markdown with blocks. md4c writes the blocks as HTML, and escapes any that the source has.
  private static func read(markdown: Markup, load: @escaping Loader) throws -> AttributedText {
    var source: MarkdownSource = try checked(markdown)
    source.finish()
    let (md4c, markup): (MarkdownLibrary, String) = (try MarkdownReader.md4c.get(), String(source.markup))
    let flags: Int32 = MD_FLAG_NOHTMLBLOCKS | MD_FLAG_NOHTMLSPANS | MD_FLAG_STRIKETHROUGH | MD_FLAG_TABLES
    try md4c.checkReferences(in: markup, flags: flags)
    var html: String = md4c.html(of: markup, flags: flags)
    // md4c has also escaped the marks around a value, and the guards, that are in a URL.
    for mark in [MarkdownSource.valueStart, MarkdownSource.valueEnd] + MarkdownSource.guards
    where html.utf8.contains(UInt8(ascii: "%")) {
      html.replace(String(mark).utf8.map { "%" + String($0, radix: 16, uppercase: true) }.joined(), with: String(mark))
    }
    return try HTMLReader(source: source, load: load).read(html)
  }

  private static func checked(_ markup: Markup) throws -> MarkdownSource {
    let source: MarkdownSource = markup.source(isInline: false)
    guard source.byteCount <= Limits.textBytes else {
      throw GalleyError(.limitExceeded, "the text is over the limit of 4 MB")
    }
    return source
  }

  private func read(_ html: String) throws -> AttributedText {
    try WorkBudget.joining {
      try WorkBudget.spend(
        300 * Double(html.utf8.count) + 5_000 * Double(html.utf8.count { $0 == UInt8(ascii: "<") }),
        remedy: "give it less markup")
      let root: HTMLElement = try HTMLElement.root(of: html)
      return try paragraphs(of: root.children, style: style(of: root, inside: nil))
    }
  }

  private func style(of element: HTMLElement, inside outer: HTMLStyle?) throws -> HTMLStyle {
    let isBlock: Bool = HTMLReader.margins[element.name] != nil || element.name == "html" || element.name == "body"
    return try styles.style(of: element, inside: outer) {
      HTMLStyle(of: element, inside: outer, isBlock: isBlock) { source.expand($0).string }
    }
  }

  private func paragraphs(of children: [HTMLElement.Child], style: HTMLStyle) throws -> AttributedText {
    var flow = BlockFlow()
    try add(children, style: style, to: &flow)
    flow.endBlock(margin: 0)
    return flow.paragraphs
  }

  private func add(_ children: [HTMLElement.Child], style outer: HTMLStyle, to flow: inout BlockFlow) throws {
    for child in children {
      switch child {
      case .text(let text): add(text, style: outer, to: &flow)
      case .element(let element):
        let style: HTMLStyle = try style(of: element, inside: outer)
        guard !style.isHidden else { continue }
        if let margin = HTMLReader.margins[element.name] {
          try add(block: element, margin: margin, style: style, to: &flow)
        } else {
          try add(inline: element, style: style, to: &flow)
        }
      }
    }
  }

  private func add(_ text: String, style: HTMLStyle, to flow: inout BlockFlow) {
    let attributes: TextAttributes = style.attributes
    func isSpace(_ scalar: Unicode.Scalar) -> Bool {
      scalar == "\n" || (!style.keepsSpace && " \t\r\u{C}".unicodeScalars.contains(scalar))
    }
    var rest: Substring.UnicodeScalarView = text[...].unicodeScalars
    while let first = rest.first {
      guard !isSpace(first) else {
        if style.keepsSpace {
          flow.appendBreak(attributes)
        } else {
          flow.appendSpace(attributes, isNewline: first == "\n")
        }
        rest.removeFirst()
        continue
      }
      let word: Substring.UnicodeScalarView = rest.prefix { !isSpace($0) }
      rest = rest[word.endIndex...]
      flow.append(source.expand(String(word)).styled(attributes), mark: style.directionMark)
    }
  }

  private func add(inline element: HTMLElement, style: HTMLStyle, to flow: inout BlockFlow) throws {
    let given: String = element.attributes["dir"]?.lowercased() ?? (element.name == "bdi" ? "auto" : "")
    let isolate: String? =
      ["html", "body"].contains(element.name) ? nil : ["ltr": "\u{2066}", "rtl": "\u{2067}", "auto": "\u{2068}"][given]
    if let isolate { flow.openIsolate(isolate) }
    let (before, after): (String, String) = element.name == "q" ? ("“", "”") : ("", "")
    switch element.name {
    case "br": flow.appendBreak(style.attributes)
    case "ruby": try add(ruby: element, style: style, to: &flow)
    case "wbr": add("\u{200B}", style: style, to: &flow)
    case "img": try add(image: element, style: style, to: &flow)
    default: try add([.text(before)] + element.children + [.text(after)], style: style, to: &flow)
    }
    if isolate != nil { flow.closeIsolate(style.attributes) }
  }

  /// Adds a `ruby` element. Each `rt` goes with the text before it or, where several `rb` come first, with the one in
  /// its place.
  private func add(ruby element: HTMLElement, style: HTMLStyle, to flow: inout BlockFlow) throws {
    var inner: HTMLStyle = style
    inner.directionMark = ""
    var bases: ArraySlice<[HTMLElement.Child]> = []
    var isOpen: Bool = false
    for child in element.children {
      let own: HTMLElement? = if case .element(let own) = child { own } else { nil }
      if let own, own.name == "rt" {
        let base: AttributedText = try paragraphs(of: bases.popFirst() ?? [], style: inner)
        var reading: AttributedText = try paragraphs(of: own.children, style: self.style(of: own, inside: inner))
        reading.updateAttributes { $0.highlight = nil }
        flow.append(reading.string.contains(where: \.isNewline) ? base : base.ruby(reading), mark: style.directionMark)
        isOpen = false
      } else if own?.name != "rp" {
        if case .text(let text) = child, !isOpen, text.allSatisfy(\.isWhitespace) { continue }
        if isOpen && own?.name != "rb" { bases[bases.endIndex - 1].append(child) } else { bases.append([child]) }
        isOpen = own?.name != "rb"
      }
    }
    try add(Array(bases.joined()), style: style, to: &flow)
  }

  private func add(block element: HTMLElement, margin: Double, style: HTMLStyle, to flow: inout BlockFlow) throws {
    switch element.name {
    case "ul", "ol", "menu":
      flow.append(paragraphs: try list(element, style: style), margin: listDepth == 0 ? margin : 0.2)
    case "blockquote", "dd":
      flow.append(
        paragraphs: try paragraphs(of: element.children, style: style).indented(by: 1, isQuote: element.name != "dd"),
        margin: margin)
    case "pre":
      flow.append(
        paragraphs: try paragraphs(of: element.children, style: style).marked(as: .code).indented(by: 0.6),
        margin: margin)
    case "tr":
      flow.endBlock(margin: margin)
      for (index, cell) in element.elements.enumerated() {
        if index > 0 { flow.appendGap(style.attributes) }
        try add([.element(cell.withoutOnlyParagraph)], style: style, to: &flow)
      }
      flow.endBlock(margin: margin)
    case "hr":
      flow.append(
        paragraphs: AttributedText(style.directionMark + "\u{200B}", attributes: style.attributes).marked(as: .rule),
        margin: margin)
    default:
      flow.endBlock(margin: margin)
      try add(element.children, style: style, to: &flow)
      // A heading is nearer to what it heads.
      flow.endBlock(margin: element.name.hasPrefix("h") ? margin / 3 : margin)
    }
  }

  private func list(_ element: HTMLElement, style: HTMLStyle) throws -> AttributedText {
    var inner: HTMLReader = self
    inner.listDepth += 1
    var items: [AttributedText] = try element.children.map { try inner.paragraphs(of: [$0], style: style) }.filter {
      !$0.isEmpty
    }
    for index in items.indices.dropFirst() { items[index].setSpacingBefore(ems: 0.2) }
    let start: Int = element.attributes["start"].flatMap { Int32(source.expand($0).string) }.map(Int.init) ?? 1
    // The editor Quill writes every list as `ol`.
    let counts: Bool = element.name == "ol" && element.elements.first?.attributes["data-list"] != "bullet"
    return TextList(counts ? .numbers(from: start) : .symbol(listDepth == 0 ? "•" : "◦"), items: items)
      .attributedText
  }

  /// The path that an image's URL stands for. Only the markup's own percent escapes are read, since a value in it is a
  /// path already. A URL that is too long for a path keeps its escapes.
  private func path(from url: String) -> String {
    guard url.utf8.count <= 4_096, url.utf8.contains(UInt8(ascii: "%")) else { return source.expand(url).string }
    let unescaped: String = url.replacing(/(?:%[0-9A-Fa-f]{2})+/) {
      URLComponents(string: String($0.output))?.path ?? ""
    }
    return source.expand(unescaped).string
  }

  /// Adds an `img` element. An image that is on the network or at a site's root, or that there is no folder for, shows
  /// its description.
  private func add(image element: HTMLElement, style: HTMLStyle, to flow: inout BlockFlow) throws {
    func value(_ name: String) -> String? { element.attributes[name].map { source.expand($0).string } }
    func file() throws -> Image? {
      if let uri = value("src"), DataURI.isOne(uri) { return try load(uri) }
      let path: String = path(from: element.attributes["src"] ?? "")
      let isRemote: Bool = path.hasPrefix("/") || path.prefix { $0 != "/" }.contains(":")
      return try isRemote || path.isEmpty ? nil : load(path)
    }
    guard let image = try file() else {
      return add(element.attributes["alt"] ?? "", style: style, to: &flow)
    }
    func side(_ name: String) -> Double? {
      value(name).flatMap { HTMLStyle.points($0) ?? HTMLStyle.points($0 + "px") }.flatMap { $0 >= 0 ? $0 : nil }
    }
    var attributes: TextAttributes = style.attributes
    attributes.accessibilityName = value("alt")
    var picture = Picture(image, width: side("width"), height: side("height"))
    picture.fitsWidth = true
    flow.append(picture.styled(attributes).marked(as: .text), mark: style.directionMark)
  }
}

extension AttributedText {
  fileprivate func marked(as kind: BlockStyle.Kind) -> AttributedText {
    var text: AttributedText = self
    text.updateAttributes { $0.block = $0.block ?? BlockStyle(kind) }
    return text
  }
}
