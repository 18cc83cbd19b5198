import MarkupShim

/// Parses Markdown with GitHub's own parser, into the elements that GitHub would write.
struct MarkdownParser {
  private static let names: [String: String] = [
    "paragraph": "p", "emph": "em", "strong": "strong", "strikethrough": "del", "code": "code", "linebreak": "br",
    "block_quote": "blockquote", "thematic_break": "hr", "item": "li", "footnote_definition": "li",
    "footnote_reference": "sup",
  ]

  private let hasBlocks: Bool
  private var hasHTML: Bool = false
  private var addressBytesLeft: Int

  /// Returns cmark's own tree of `markdown`.
  static func nodes(of markdown: String, hasBlocks: Bool) throws -> Element {
    guard galley_markdown_load() else {
      throw GalleyError(.unavailable, "Markdown needs cmark-gfm; on Debian, install libcmark-gfm-extensions-dev")
    }
    try MarkdownCost.spend(on: markdown)
    return try TreeBuilder.tree { galley_markdown_read(markdown, markdown.utf8.count, hasBlocks, $0) }
  }

  /// Whether cmark's tree has a block that nobody writes by chance. A list of one item at the start does not count,
  /// since it could be a line that starts with a date, such as "3. Mai".
  static func showsBlocks(_ document: Element) -> Bool {
    document.elements.contains { node in
      switch node.name {
      case "list": node.elements.count > 1 || node.index > 0 || node.elements.first?.elements.count ?? 0 > 1
      case "code_block": node.attributes["fenced"] == "1"
      default: node.name != "paragraph" && node.name != "html_block"
      }
    }
  }

  /// Returns the elements for cmark's tree of a text of `byteCount`. Without blocks, HTML is text and an image is its
  /// description.
  static func tree(of document: Element, byteCount: Int, hasBlocks: Bool) throws -> Element {
    var parser = MarkdownParser(hasBlocks: hasBlocks, addressBytesLeft: byteCount + Limits.referredBytes)
    let (body, notes): ([Element], [Element]) = (
      document.elements.filter { $0.name != "footnote_definition" },
      document.elements.filter { $0.name == "footnote_definition" }
    )
    let root = Element("body", children: try parser.convert(body.map { .element($0) }))
    if !notes.isEmpty {
      let list = Element("ol", children: try parser.convert(notes.map { .element($0) }))
      root.append(.element(Element("section", ["data-footnotes": ""], children: [.element(list)])))
    }
    // A tag may open in one block and close in another, so only the whole can be parsed.
    return parser.hasHTML ? try HTMLParser.tree(of: HTMLWriter.html(of: root.children)) : root
  }

  private mutating func convert(_ nodes: [Element.Child], isTight: Bool = false) throws -> [Element.Child] {
    var converted: [Element.Child] = []
    for child in nodes {
      guard let node = child.element else {
        // A newline alone is the end of a line of source. One among text was written as `&#10;`, and ends a paragraph.
        guard !hasBlocks, case .text(let text) = child, text != "\n", text.utf8.contains(0x0A) else {
          converted.append(child)
          continue
        }
        converted.append(.text(String(text.map { $0 == "\n" ? "\u{2029}" : $0 })))
        continue
      }
      switch node.name {
      case "paragraph" where isTight: converted += try convert(node.children) + [.text("\n")]
      case "html_inline" where !hasBlocks, "html_block" where !hasBlocks: converted.append(.text(node.text))
      case "image" where !hasBlocks: converted.append(.text(node.text))
      default: converted.append(.element(try element(for: node, isTight: isTight)))
      }
    }
    return converted
  }

  private mutating func element(for node: Element, isTight: Bool) throws -> Element {
    switch node.name {
    case "html_block", "html_inline":
      hasHTML = true
      return Element(HTMLWriter.rawName, children: node.children)
    case "heading":
      return Element("h" + (node.attributes["level"] ?? "1"), children: try convert(node.children))
    case "code_block":
      return Element("pre", children: [.element(Element("code", children: node.children))])
    case "link":
      return Element("a", ["href": try address(of: node)], children: try convert(node.children))
    case "image":
      return Element("img", ["src": try address(of: node), "alt": node.text])
    case "list":
      let items: [Element.Child] = try convert(node.children, isTight: node.attributes["tight"] == "1")
      return node.attributes["start"].map { Element("ol", ["start": $0], children: items) }
        ?? Element("ul", children: items)
    case "tasklist":
      let box = Element("input", ["type": "checkbox"])
      if node.attributes["checked"] == "1" { box.attributes["checked"] = "" }
      // The box goes with the item's first words, and not on a line before them.
      let (first, rest): (ArraySlice<Element.Child>, ArraySlice<Element.Child>) = (
        node.children.prefix(1), node.children.dropFirst()
      )
      let content: [Element.Child] = try convert(Array(first), isTight: true) + convert(Array(rest), isTight: isTight)
      return Element("li", children: [.element(box), .text(" ")] + content)
    case "table":
      return try table(for: node)
    default:
      let children: [Element.Child] = try convert(node.children, isTight: isTight && node.name == "item")
      return Element(MarkdownParser.names[node.name] ?? "span", children: children)
    }
  }

  private mutating func table(for node: Element) throws -> Element {
    let alignments: [String?] = (node.attributes["alignments"] ?? "").map {
      ["l": "left", "c": "center", "r": "right"][$0]
    }
    let rows: [Element.Child] = try node.elements.map { row in
      let cells: [Element.Child] = try zip(row.elements, alignments).map { cell, alignment in
        .element(
          Element(
            row.index == 0 ? "th" : "td", alignment.map { ["align": $0] } ?? [:], children: try convert(cell.children)))
      }
      return .element(Element("tr", children: cells))
    }
    return Element("table", ["data-gfm": ""], children: rows)
  }

  /// The address of a link or an image. References could repeat theirs until a small text is a huge one.
  private mutating func address(of node: Element) throws -> String {
    let url: String = node.attributes["url"] ?? ""
    addressBytesLeft -= url.utf8.count
    guard addressBytesLeft >= 0 else {
      throw GalleyError(.limitExceeded, "its links repeat the addresses of references past the limit of 1 MB")
    }
    return url
  }
}
