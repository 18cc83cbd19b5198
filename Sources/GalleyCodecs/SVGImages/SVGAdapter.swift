/// Rewrites an SVG file so that librsvg draws it as a browser does, or refuses it with the name of what stands in the
/// way.
struct SVGAdapter {
  /// An SVG inside an SVG becomes a PNG of this longer side, since librsvg would enlarge it from its own size.
  private static let nestedSide: Double = 1_024
  private static let deepestNesting: Int = 4

  /// The colour that the outermost element has behind it.
  private(set) var background: RGBA?
  private(set) var hasBlends: Bool = false
  /// Whether a style may give the outermost element another size than its attributes do.
  private var mayRestyleSize: Bool = false
  /// What reading its embedded images has taken, in the steps of a `WorkBudget`.
  private(set) var work: Double = 0
  private var tree: SVGTree
  private let name: String
  private let depth: Int
  private let substitution: CSSSubstitution

  var file: [UInt8] { tree.edited }

  /// The characters of its text, or nil if it has none.
  var text: String? {
    let texts: [SVGTree.Element] = tree.elements.filter { $0.name == "text" && !$0.content.isEmpty }
    // A text inside another is a part of that one's content.
    return texts.first.map {
      tree.text(in: $0.content.lowerBound..<(texts.map(\.content.upperBound).max() ?? $0.content.upperBound))
    }
  }

  /// The size that the outermost element gives in whole pixels, by its width and height or else by its view box. It is
  /// nil for any other size, which only librsvg can settle.
  var plainSize: Size? {
    guard let root = tree.elements.first, root.name == "svg", !mayRestyleSize else { return nil }
    var sides: [String] = ["width", "height"].compactMap { tree[root, $0] }.map {
      $0.hasSuffix("px") ? String($0.dropLast(2)) : $0
    }
    if sides.isEmpty, let box = tree[root, "viewBox"]?.split(separator: " "), box.count == 4,
      box.allSatisfy({ Int($0) != nil })
    {
      sides = box.suffix(2).map(String.init)
    }
    let lengths: [Double] = sides.compactMap { UInt16($0) }.filter { $0 > 0 }.map(Double.init)
    return lengths.count == 2 ? Size(width: lengths[0], height: lengths[1]) : nil
  }

  /// Reads and adapts `file`, which errors call `name`. `depth` counts the SVG files around it.
  init(_ file: [UInt8], name: String, depth: Int) throws {
    let tree = SVGTree(file)
    let elements: [SVGTree.Element] = tree.drawnElements
    let sheets: [SVGTree.Element] = elements.filter { $0.name == "style" }
    let selectors = SVGSelectors(tree)
    let given: [CSSRule] = sheets.flatMap { CSSRule.all(in: tree.css(in: $0)) }.filter(selectors.mayApply)
    let styles: [(rule: CSSRule, isOfRoot: Bool)] = elements.compactMap { element in
      tree[element, "style"].flatMap { $0.contains("--") ? (CSSRule(body: $0), element.parent == nil) : nil }
    }
    self.tree = tree
    self.name = name
    self.depth = depth
    substitution = CSSSubstitution(given.map { ($0, selectors.selectsRoot($0)) } + styles)
    var rules: [CSSRule] = []
    for sheet in sheets {
      rules += CSSRule.all(in: resolve(tree.css(in: sheet), at: sheet.content)).filter(selectors.mayApply)
    }
    let gaps = LibrsvgGaps(tree, sheets: rules)
    for rule in rules {
      try refuse(gaps.gap(inHeadOf: rule) ?? gaps.gap(inAttributes: [], style: rule.declarations, of: nil))
      try note(rule, isOfRoot: selectors.selectsRoot(rule))
    }
    for element in elements { try adapt(element, gaps: gaps) }
  }

  private func refuse(_ gap: String?) throws {
    guard let gap else { return }
    throw GalleyError(
      .unavailable, "\(name) uses \(gap), which Galley cannot draw; export it without that, or as a PNG")
  }

  private mutating func note(_ rule: CSSRule, isOfRoot: Bool) throws {
    for (property, given) in rule.declarations {
      let value: String = given.lowercased()
      if property == "mix-blend-mode" && value != "normal" { hasBlends = true }
      if (isOfRoot || !rule.head.isEmpty) && ["width", "height"].contains(property.lowercased()) {
        mayRestyleSize = true
      }
      guard isOfRoot, ["background", "background-color", "background-image"].contains(property) else { continue }
      // Beside its colour, a background may say how an image repeats and where it stands.
      let function: Substring? = value.firstIndex(of: ")").map { value[...$0] }
      let words: [Substring] = function.map { [$0] } ?? value.split(separator: " ")
      let color: RGBA? = words.lazy.compactMap {
        RGBA(css: CSSColorNames.values[$0].map { "#" + String($0 | 1 << 24, radix: 16).dropFirst() } ?? String($0))
      }.first
      if color == nil, let function { try refuse("the background \(function.prefix(60))") }
      if property != "background-image" { background = color }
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
    try note(style, isOfRoot: element.parent == nil)
    if element.name == "feDropShadow" { spellOut(dropShadow: element) }
  }

  /// Replaces the variables in `css`, which stands at `range` in the file, and returns the result.
  private mutating func resolve(_ css: String, at range: Range<Int>) -> String {
    guard let resolved = substitution.applied(to: css) else { return css }
    tree.replace(range, withText: resolved)
    return resolved
  }

  /// Rewrites an embedded image as a plain PNG or JPEG under its right type. librsvg reads only those, and leaves a gap
  /// for any other image.
  private mutating func embed(_ uri: String, at range: Range<Int>, in element: SVGTree.Element) throws {
    // A `file:` URL means something only on its author's machine. No browser shows that file, and librsvg does not read
    // it.
    guard !uri.isEmpty, !uri.hasPrefix("#"), !uri.hasPrefix("file:") else { return }
    guard DataURI.isOne(uri) else { return try refuse("an <\(element.name)> in another file (\(uri.prefix(60)))") }
    let inner: String = "an image in \(name)"
    var file: [UInt8] = try DataURI.bytes(of: uri)
    let before: Double = WorkBudget.spent
    if Image.isSVG(file) {
      if depth == SVGAdapter.deepestNesting { try refuse("SVG images that nest over \(depth) deep") }
      if tree[element, "width"] == nil { try refuse("an SVG in an <\(element.name)> that has no size") }
      let svg = try SVGImage(file, name: inner, depth: depth + 1, isCheckedNow: false)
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

  /// Replaces an `feDropShadow` with the filters that it stands for, as Filter Effects 1 defines them in section 9.12.
  private mutating func spellOut(dropShadow element: SVGTree.Element) {
    func kept(_ names: [String]) -> String {
      element.attributes.filter { names.contains($0.name) }.map { attribute in
        let value: String = tree.text(in: attribute.value)
        return " \(attribute.name)='\(SVGTree.escaped(substitution.applied(to: value) ?? value))'"
      }.joined()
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
  /// The elements, without what editors keep for themselves and what is inside an element that is never drawn.
  fileprivate var drawnElements: [Element] {
    // A `use` can show a part of what is hidden.
    let mayReuse: Bool = elements.contains { $0.name == "use" }
    func isHidden(_ element: Element) -> Bool {
      guard ["image", "text"].contains(element.name) || (element.name == "g" && !mayReuse) else { return false }
      return self[element, "display"] == "none"
        || self[element, "style"]?.utf8.filter { $0 > 0x20 }.firstRange(of: "display:none".utf8) != nil
    }
    var states: [(isOpen: Bool, isHidden: Bool)] = []
    return elements.filter { element in
      let outer: (isOpen: Bool, isHidden: Bool) = element.parent.map { states[$0] } ?? (true, false)
      let isSVG: Bool = outer.isOpen && (!element.name.contains(":") || element.name == "xi:include")
      let hides: Bool =
        !["defs", "filter", "mask", "pattern", "clipPath", "marker", "style"].contains(element.name)
        && (outer.isHidden || isHidden(element))
      states.append((isSVG && !["metadata", "foreignObject", "title", "desc", "style"].contains(element.name), hides))
      return isSVG && (!hides || element.name == "stop")
    }
  }

  fileprivate func css(in sheet: Element) -> String {
    ["<![CDATA[", "]]>", "<!--", "-->"].reduce(text(in: sheet.content)) { $0.replacing($1, with: "") }
  }
}
