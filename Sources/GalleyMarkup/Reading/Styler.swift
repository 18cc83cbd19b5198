/// Gives each element of a tree its style. It leaves out what is hidden, and adds the text that CSS and controls make.
struct Styler {
  private let cascade: Cascade
  private let source: MarkupSource
  private var quoteDepth: Int = 0
  private var counters = Counters()
  private var depth: Int = 0

  static func tree(of root: Element, defaults: StyleSheet, source: MarkupSource) throws -> StyledNode? {
    var styler = Styler(cascade: try Cascade(for: root, defaults: defaults, expand: source.string), source: source)
    return try styler.node(for: root, inside: .root, standsAlone: true)
  }

  private mutating func node(for element: Element, inside parent: Style, standsAlone: Bool) throws -> StyledNode? {
    let (style, parts): (Style, [String: Style]) = try cascade.styles(
      of: element, facts: facts(of: element, standsAlone: standsAlone), inside: parent)
    guard !style.isHidden else { return nil }
    counters.enter(element, style: style, depth: depth, source: source)
    depth += 1
    defer {
      depth -= 1
      counters.leave(depth: depth)
    }
    let node = StyledNode(element, style: style, children: [])
    node.markerStyle = parts["marker"]
    node.markerText = try generatedText(parts["marker"], of: element, inside: parent)
    node.children = try generated(parts["before"], of: element, inside: parent)
    if element.name == "details" && !element.elements.contains(where: { $0.name == "summary" }) {
      node.children.append(.node(StyledNode(Element("summary"), style: style, children: [.text("▸ Details")])))
    }
    let isClosed: Bool = element.name == "details" && element.attributes["open"] == nil
    let children: [Element.Child] =
      FormControl.text(of: element).map { [.text($0)] }
      ?? (element.name == "math" ? MathML.html(of: element) : element.children)
    // A child stands alone on its lines only if it has no siblings, and its parent is a block or itself stands alone.
    let hasOneChild: Bool = children.lazy.filter { !Styler.isSpace($0) }.dropFirst().first == nil
    for child in children {
      switch child {
      case .text(let text):
        if !isClosed { node.children.append(.text(text)) }
      case .element(let own):
        let isAlone: Bool = hasOneChild && (standsAlone || !style.display.isInline)
        if let own = try self.node(for: own, inside: style, standsAlone: isAlone) { node.children.append(.node(own)) }
      }
    }
    node.children += try generated(parts["after"], of: element, inside: parent)
    return node
  }

  private static func isSpace(_ child: Element.Child) -> Bool {
    if case .text(let text) = child { text.utf8.allSatisfy { $0 <= 0x20 } } else { false }
  }

  private func facts(of element: Element, standsAlone: Bool) -> Style.Facts {
    var facts = Style.Facts(isMarked: element.name == "mark", isHeader: element.name == "th")
    facts.standsAlone = standsAlone || element.elements.contains { $0.name == "table" || $0.name == "div" }
    facts.isLink = element.name == "a" && element.attributes["href"] != nil
    if let tag = element.attributes["lang"].map(source.string), (try? LanguageTag(validating: tag, key: "lang")) != nil
    {
      facts.language = tag
    }
    let isAutomatic: Bool = element.attributes["dir"]?.asciiLowercased == "auto"
    if isAutomatic || ListNumbering.isList(element) || element.name == "table" {
      var bytesLeft: Int = 2_000
      facts.direction = (startsRightToLeft(element, bytesLeft: &bytesLeft) ?? (element.name == "table" ? false : nil))
        .map {
          ParagraphDirection(isRightToLeft: $0, isGuessed: !isAutomatic)
        }
    }
    return facts
  }

  /// Whether the first letter in `element` is right-to-left, or nil if none comes within `bytesLeft`. Code is passed
  /// over, since its direction says nothing of the sentence around it.
  private func startsRightToLeft(_ element: Element, bytesLeft: inout Int) -> Bool? {
    for child in element.children {
      bytesLeft -= 1
      guard bytesLeft > 0 else { break }
      switch child {
      case .text(let text):
        if let found = source.string(String(text.unicodeScalars.prefix(bytesLeft))).startsRightToLeft { return found }
        bytesLeft -= text.utf8.count
      case .element(let own):
        if !["code", "pre", "style", "script", "bdi"].contains(own.name),
          let found = startsRightToLeft(own, bytesLeft: &bytesLeft)
        {
          return found
        }
      }
    }
    return nil
  }

  /// The pseudo-element `::before` or `::after`, if it has content.
  private mutating func generated(_ style: Style?, of element: Element, inside parent: Style) throws -> [StyledNode
    .Child]
  {
    guard let style, let text = try generatedText(style, of: element, inside: parent), !text.isEmpty else { return [] }
    return [.node(StyledNode(Element("::"), style: style, children: [.text(text)]))]
  }

  /// The text of a pseudo-element's `content`. Its quotation marks are those of the text around the element.
  private mutating func generatedText(_ style: Style?, of element: Element, inside parent: Style) throws -> String? {
    guard let style, let content = style.box.content, !style.isHidden else { return nil }
    counters.enter(nil, style: style, depth: depth, source: source)
    var text: String = ""
    for part in content {
      switch part {
      // A private-use character is dropped, since it stands for an icon of a web font that Galley does not fetch.
      case .text(let own):
        text.unicodeScalars += own.unicodeScalars.filter { $0.properties.generalCategory != .privateUse }
      case .attribute(let name): text += element.attributes[name] ?? ""
      case .counter(let name, let separator, let style):
        text += counters.text(of: name, separator: separator, style: style)
      case .quote(let opens):
        if !opens { quoteDepth = max(quoteDepth - 1, 0) }
        text.append(Quotation.mark(opens: opens, isInner: quoteDepth > 0, language: parent.attributes.language))
        if opens { quoteDepth += 1 }
      }
      try WorkBudget.spend(1_000 * Double(text.utf8.count), remedy: "give it less generated content")
    }
    return text
  }
}

/// The quotation marks of a `q` element, by CLDR.
private enum Quotation {
  /// The languages that have each set: the outer marks, and then the inner.
  private static let marks: KeyValuePairs<String, String> = [
    "de cs sk sl et is": "„“‚‘", "fr": "«»«»", "es it ca el": "«»“”", "ru uk": "«»„“", "pl": "„”«»", "nb no": "«»‘’",
    "sv fi he": "””’’", "ja": "「」『』", "hu": "„”»«", "ar": "”“’‘", "fa": "«»‹›", "nl": "‘’‘’",
  ]

  static func mark(opens: Bool, isInner: Bool, language: String?) -> Character {
    let own: String = language.map { LanguageTag($0).language } ?? ""
    return Array(marks.first { $0.key.words.contains(own) }?.value ?? "“”‘’")[(isInner ? 2 : 0) + (opens ? 0 : 1)]
  }
}
