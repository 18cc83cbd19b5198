import GalleyText

/// Rewrites an SVG file so that librsvg draws it as a browser does, or refuses it with the name of what stands in the way.
struct SVGAdapter {
  /// An SVG inside an SVG becomes a PNG of this longer side, since librsvg would enlarge it from its own size.
  private static let nestedSide: Double = 1_024
  private static let deepestNesting: Int = 4

  /// The colour that the outermost element has behind it, as CSS writes it.
  private(set) var background: String?
  private(set) var hasBlends: Bool = false
  /// What reading its embedded images has taken, in the steps of a `WorkBudget`.
  private(set) var work: Double = 0
  private var tree: SVGTree
  private let name: String
  private let depth: Int
  /// The values that each custom property is given anywhere.
  private var variables: [String: Set<String>] = [:]

  var file: [UInt8] { tree.edited }

  /// The characters of its text, or nil if it has none.
  var text: String? {
    let texts: [SVGTree.Element] = tree.elements.filter { $0.name == "text" && !$0.content.isEmpty }
    // A text inside another is a part of that one's content.
    return texts.first.map {
      tree.text(in: $0.content.lowerBound..<(texts.map(\.content.upperBound).max() ?? $0.content.upperBound))
    }
  }

  /// `depth` counts the SVG files around it.
  init(_ file: [UInt8], name: String, depth: Int) throws {
    tree = SVGTree(file)
    self.name = name
    self.depth = depth
    let elements: [SVGTree.Element] = tree.drawnElements
    let sheets: [SVGTree.Element] = elements.filter { $0.name == "style" }
    let styles: [CSSRule] = elements.compactMap { tree[$0, "style"] }.filter { $0.contains("--") }.map {
      CSSRule(body: $0)
    }
    for (property, value) in (sheets.flatMap { CSSRule.all(in: tree.css(in: $0)) } + styles).filter({ !$0.isIdle })
      .flatMap(\.declarations)
    where property.hasPrefix("--") {
      variables[property, default: []].insert(value)
    }
    var rules: [CSSRule] = []
    for sheet in sheets {
      rules += CSSRule.all(in: resolve(tree.css(in: sheet), at: sheet.content)).filter { !$0.isIdle }
    }
    let gaps = LibrsvgGaps(tree, sheets: rules)
    for rule in rules {
      try refuse(gaps.gap(inHeadOf: rule) ?? gaps.gap(inAttributes: [], style: rule.declarations, of: nil))
      note(rule, isOfRoot: ["svg", ":root"].contains(rule.head))
    }
    for element in elements { try adapt(element, gaps: gaps) }
  }

  private func refuse(_ gap: String?) throws {
    guard let gap else { return }
    throw GalleyError(
      .unavailable, "\(name) uses \(gap), which Galley cannot draw; export it without that, or as a PNG")
  }

  private mutating func note(_ rule: CSSRule, isOfRoot: Bool) {
    for (property, value) in rule.declarations {
      if property == "mix-blend-mode" && value != "normal" { hasBlends = true }
      if isOfRoot && ["background", "background-color"].contains(property) {
        background = ["none", "transparent", "0 0", "initial", "unset", "inherit"].contains(value) ? nil : value
      }
    }
  }

  private mutating func adapt(_ element: SVGTree.Element, gaps: LibrsvgGaps) throws {
    var attributes: [(property: String, value: String)] = []
    var style = CSSRule(body: "")
    for attribute in element.attributes {
      if attribute.name == "style" {
        style = CSSRule(body: resolve(tree.text(in: attribute.value), at: attribute.value))
      } else if attribute.name == "href" && element.name == "a" {
        // An image has no links, and Cairo fails on some.
        tree.replace(attribute.whole, withMarkup: "")
      } else if attribute.name == "href" && ["image", "feImage"].contains(element.name) {
        try embed(tree.text(in: attribute.value).trimmingSpace, at: attribute.value, in: element)
      } else if LibrsvgGaps.judges(attribute: attribute.name),
        element.parent != nil || !["width", "height"].contains(attribute.name)
      {
        attributes.append((attribute.name, resolve(tree.text(in: attribute.value), at: attribute.value).trimmingSpace))
      }
    }
    try refuse(gaps.gap(in: element) ?? gaps.gap(inAttributes: attributes, style: style.declarations, of: element))
    note(style, isOfRoot: element.parent == nil)
    if element.name == "feDropShadow" { spellOut(dropShadow: element) }
  }

  /// Replaces each `var()` whose value does not depend on where it stands. Any other is left, and so is refused.
  private mutating func resolve(_ css: String, at range: Range<Int>) -> String {
    let pieces: [Substring] =
      css.utf8.contains(UInt8(ascii: "(")) ? css.split(separator: "var(", omittingEmptySubsequences: false) : []
    guard pieces.count > 1 else { return css }
    let longest: Int = 200
    // From the last, so that one in another's fallback is done first.
    var done: [Substring] = []
    for piece in pieces.dropFirst().reversed() {
      var text = String(piece)
      while text.utf8.count < longest, text.closingParenthesis == nil, let next = done.popLast() { text += next }
      if let close = text.closingParenthesis, let value = value(ofVariable: text[..<close]), value.utf8.count <= longest
      {
        done.append(value + text[close...].dropFirst())
      } else {
        done.append("var(" + text[...])
      }
    }
    let resolved: String = pieces[0] + done.reversed().joined()
    tree.replace(range, withText: resolved)
    return resolved
  }

  private func value(ofVariable arguments: Substring) -> Substring? {
    let parts: [String] = arguments.split(separator: ",", maxSplits: 1).map { String($0).trimmingSpace }
    guard let given = variables[parts.first ?? ""] else { return parts.dropFirst().first?[...] }
    return given.count == 1 ? given.first?[...] : nil
  }

  /// librsvg reads only a plain PNG or JPEG under its right type, and leaves a gap for any other image.
  private mutating func embed(_ uri: String, at range: Range<Int>, in element: SVGTree.Element) throws {
    // A `file:` URL means something only on its author's machine. No browser shows that file, and librsvg does not read it.
    guard !uri.isEmpty, !uri.hasPrefix("#"), !uri.hasPrefix("file:") else { return }
    guard DataURI.isOne(uri) else { return try refuse("an <\(element.name)> in another file (\(uri.prefix(60)))") }
    let inner: String = "an image in \(name)"
    var file: [UInt8] = try DataURI.bytes(of: uri)
    let before: Double = WorkBudget.spent
    if Image.isSVG(file) {
      if depth == SVGAdapter.deepestNesting { try refuse("SVG images that nest over \(depth) deep") }
      if tree[element, "width"] == nil { try refuse("an SVG in an <\(element.name)> that has no size") }
      let svg = try SVGImage(file, name: inner, depth: depth + 1)
      let factor: Double = SVGAdapter.nestedSide / max(svg.size.width, svg.size.height)
      try WorkBudget.spend(
        svg.readingWork + svg.work(toDraw: SVGAdapter.nestedSide * SVGAdapter.nestedSide), remedy: "embed fewer images")
      file = try svg.png(width: svg.size.width * factor, height: svg.size.height * factor)
    } else {
      let header: Image.Header = try Image.header(ofFile: file, name: inner)
      try WorkBudget.spend(40 * Double(header.width * header.height), remedy: "embed fewer or smaller images")
      if try !ImageDecoder.isPlain(file, name: inner) {
        file = try Bitmap(Image.decoding(file, name: inner, reducedBy: 1)).png()
      }
    }
    work += WorkBudget.spent - before
    tree.replace(range, withMarkup: DataURI.make(of: file, type: file.first == 0xFF ? "image/jpeg" : "image/png"))
  }

  /// As Filter Effects 1 defines it, in section 9.12.
  private mutating func spellOut(dropShadow element: SVGTree.Element) {
    func kept(_ names: [String]) -> String {
      element.attributes.filter { names.contains($0.name) }.map { " " + tree.source(in: $0.whole) }.joined()
    }
    func kept(_ name: String, or standard: Int) -> String {
      kept([name]).isEmpty ? " \(name)='\(standard)'" : kept([name])
    }
    let shared: String = kept(["x", "y", "width", "height", "color-interpolation-filters", "style", "class"])
    let (prefix, own): (String, String) = (tree.prefix, "galley-\(element.whole.lowerBound)")
    let steps: [String] = [
      "feOffset\(kept(["in"])) result='\(own)'", "feGaussianBlur" + kept("stdDeviation", or: 2),
      "feOffset\(kept("dx", or: 2))\(kept("dy", or: 2)) result='\(own)-moved'",
      "feFlood" + kept(["flood-color", "flood-opacity", "id"]),
      "feComposite in2='\(own)-moved' operator='in' result='\(own)-shade'",
      "feComposite in='\(own)' in2='\(own)-shade'" + kept(["result"]),
    ]
    tree.replace(element.whole, withMarkup: steps.map { "<\(prefix)\($0)\(shared)/>" }.joined())
  }
}

extension SVGTree {
  /// Without what editors keep for themselves, and what is inside an element that is never drawn.
  fileprivate var drawnElements: [Element] {
    var isOpen: [Bool] = []
    return elements.filter { element in
      let isDrawn: Bool =
        element.parent.map { isOpen[$0] } != false && (!element.name.contains(":") || element.name == "xi:include")
      isOpen.append(isDrawn && !["metadata", "foreignObject", "title", "desc", "style"].contains(element.name))
      return isDrawn
    }
  }

  fileprivate func css(in sheet: Element) -> String {
    ["<![CDATA[", "]]>", "<!--", "-->"].reduce(text(in: sheet.content)) { $0.replacing($1, with: "") }
  }
}

extension String {
  /// The first that no opening one before it has taken.
  fileprivate var closingParenthesis: Index? {
    var depth: Int = 0
    return utf8.firstIndex {
      depth += $0 == UInt8(ascii: "(") ? 1 : $0 == UInt8(ascii: ")") ? -1 : 0
      return depth < 0
    }
  }
}
