/// Names the parts of SVG and CSS that a browser draws, and that librsvg 2.54 passes over without a word.
///
/// The gaps were found by drawing each feature in both. Later versions of librsvg have some of the features, and are
/// held to the same list, so that a file is refused on every machine or on none.
struct LibrsvgGaps {
  /// The properties that librsvg ignores, each with the values at which that does no harm.
  private static let ignored: [String: [String]] = [
    "color-interpolation": ["auto", "srgb"], "mask-image": ["none"],
    "mask-mode": ["match-source"],
  ]
  /// The properties that librsvg ignores in a style. An attribute of one of these names means something else, or
  /// nothing.
  private static let ignoredInStyles: [String: [String]] = [
    "d": [], "rotate": ["none", "0"], "scale": ["none", "1"], "translate": ["none", "0"], "offset-path": ["none"],
  ]
  private static let ignoredInText: [String: [String]] = [
    "dominant-baseline": ["auto", "alphabetic"], "alignment-baseline": ["auto", "baseline", "alphabetic"],
    "word-spacing": ["normal", "0"], "text-transform": ["none"], "text-shadow": ["none"],
    "font-variant": ["normal", "none"], "font-variant-caps": ["normal"],
  ]
  private static let ignoredInTransforms: [String: [String]] = [
    "transform-origin": ["0", "left top", "top left"], "transform-box": ["view-box"],
  ]
  private static let colors: Set<String> = words("fill stroke color stop-color flood-color lighting-color")
  private static let systemColors: Set<String> = words(
    "canvas canvastext linktext buttonface buttontext graytext highlight field fieldtext accentcolor window windowtext")
  private static let lengths: Set<String> = words(
    "x y width height r rx ry cx cy x1 y1 x2 y2 dx dy stroke-width stroke-dasharray stroke-dashoffset font-size "
      + "letter-spacing opacity fill-opacity stroke-opacity stop-opacity")
  private static let unknownUnits: Set<String> = words("vw vh vmin vmax rem ch q lh")
  /// The CSS functions that librsvg has, by the property that they are in.
  private static let functions: [String: Set<String>] = [
    "transform": words("matrix translate translatex translatey scale scalex scaley rotate skew skewx skewy"),
    "filter": words("url blur drop-shadow opacity rgb rgba hsl hsla"), "clip-path": ["url"], "mask": ["url"],
  ]
  private static let colorFunctions: Set<String> = words("url rgb rgba hsl hsla icc-color")
  private static let pseudoClasses: Set<String> = words(
    "root not lang link empty first-child last-child only-child nth-child nth-last-child first-of-type last-of-type "
      + "only-of-type nth-of-type nth-last-of-type")

  private let tree: SVGTree
  private let hasText: Bool
  /// The `symbol` and `svg` elements that have an id, with the start of any width.
  private var viewports: [String: (name: String, width: Substring?)] = [:]
  private let hasTransforms, sheetsHaveTransforms, hasStrokes, hasDashes: Bool

  init(_ tree: SVGTree, sheets: [CSSRule]) {
    self.tree = tree
    hasText = tree.elements.contains { $0.name == "text" }
    for element in tree.elements where ["symbol", "svg"].contains(element.name) {
      if let id = tree[element, "id"] { viewports[id] = (element.name, tree[element, "width"]?.prefix(40)) }
    }
    func isSetInSheets(_ property: String) -> Bool {
      sheets.contains { $0.declarations.contains { $0.property == property && $0.value != "none" } }
    }
    /// Only a file that has `cause` is searched, since few do.
    func isSet(_ property: String, for cause: String) -> Bool {
      tree.mentions(cause)
        && (isSetInSheets(property)
          || tree.elements.contains { element in
            tree[element, property] ?? "none" != "none"
              || CSSRule(body: tree[element, "style"] ?? "").declarations.contains {
                $0.property == property && $0.value != "none"
              }
          })
    }
    sheetsHaveTransforms = isSetInSheets("transform")
    hasTransforms = isSet("transform", for: "transform-")
    hasStrokes = isSet("stroke", for: "non-scaling-")
    hasDashes = isSet("stroke-dasharray", for: "pathLength")
  }

  /// Whether an attribute of this name is worth reading. A path's data, which may be long, is not.
  static func judges(attribute name: String) -> Bool {
    [ignored, ignoredInText, ignoredInTransforms].contains { $0[name] != nil } || functions[name] != nil
      || colors.contains(name) || lengths.contains(name) || ["vector-effect", "display", "visibility"].contains(name)
  }

  /// Names what librsvg would miss in an element, apart from its styles, or returns nil if there is nothing.
  func gap(in element: SVGTree.Element) -> String? {
    func has(_ name: String) -> Bool { element.attributes.contains { $0.name == name } }
    let parent: String? = element.parent.map { tree.elements[$0].name }
    switch element.name {
    case "textPath": return "<textPath>"
    case "foreignObject": return parent == "switch" || element.content.isEmpty ? nil : "<foreignObject>"
    case "xi:include": return "<xi:include>"
    case "feComposite": return tree[element, "operator"] == "lighter" ? "the operator lighter" : nil
    case "text", "tspan":
      let lists: [String] = ["x", "y", "dx", "dy"].filter {
        (tree[element, $0] ?? "").split { $0 == "," || $0.isWhitespace }.count > 1
      }
      if let list = lists.first { return "a list of places in a text's \(list)" }
      return has("textLength")
        ? "textLength" : LibrsvgGaps.isZero(tree[element, "rotate"] ?? "0") ? nil : "rotate on a text"
    case "image" where has("width") != has("height"): return "an <image> with only one of width and height"
    case "use":
      guard let target = tree[element, "href"]?.trimmingSpace, !target.isEmpty else { break }
      guard target.hasPrefix("#") else { return "a <use> of another file" }
      guard let used = viewports[String(target.dropFirst())] else { break }
      if used.name == "symbol" && used.width != nil && !has("width") {
        return "a <symbol> with a size of its own"
      }
      if used.name == "svg" && has("width") && used.width != tree[element, "width"]?[...] {
        return "a <use> that sizes an <svg>"
      }
    default: break
    }
    return has("pathLength") && hasDashes ? "pathLength" : nil
  }

  /// Names what librsvg would miss in the head of a style sheet's rule, or returns nil if there is nothing.
  func gap(inHeadOf rule: CSSRule) -> String? {
    let head: String = rule.head.lowercased()
    if head.hasPrefix("@font-face") { return hasText ? "@font-face" : nil }
    if head.hasPrefix("@") { return String(head.prefix { !$0.isWhitespace && $0 != "(" }) }
    if head.contains("fedropshadow") { return "a style sheet's rule for feDropShadow" }
    if rule.isNested { return "a CSS rule inside another" }
    let unknown: Substring? = head.split(separator: ":", omittingEmptySubsequences: false).dropFirst()
      .map { $0.prefix { $0.isLetter || $0 == "-" } }.first { !LibrsvgGaps.pseudoClasses.contains(String($0)) }
    return rule.declarations.isEmpty ? nil : unknown.map { "the selector :\($0)" }
  }

  /// Names what librsvg would miss in the attributes and then the style of an element, or in a rule of a style sheet,
  /// or returns nil if there is nothing.
  func gap(
    inAttributes attributes: [(property: String, value: String)], style: [(property: String, value: String)],
    of element: SVGTree.Element?
  ) -> String? {
    let all: [(property: String, value: String)] = attributes + style
    let hasTransform: Bool =
      all.contains { $0.property == "transform" }
      || (element == nil ? hasTransforms : sheetsHaveTransforms)
    var understood: Set<String> = []
    for (index, (property, given)) in all.enumerated() where !property.hasPrefix("--") {
      let value: String = given.lowercased()
      let idleValues: [String]? =
        LibrsvgGaps.ignored[property] ?? (index >= attributes.count ? LibrsvgGaps.ignoredInStyles[property] : nil)
        ?? (hasText ? LibrsvgGaps.ignoredInText[property] : nil)
        ?? (hasTransform ? LibrsvgGaps.ignoredInTransforms[property] : nil)
      if let idleValues,
        !(idleValues + ["inherit", "initial", "unset"]).contains(LibrsvgGaps.isZero(value) ? "0" : value)
      {
        return property
      }
      if property == "vector-effect" && value == "non-scaling-stroke" && hasStrokes { return property }
      if let variable = value.firstRange(of: "var("), !["animation", "transition"].contains(where: property.hasPrefix) {
        return value[variable.lowerBound...].prefix(60).prefix { $0 != ")" } + ") without one value for the whole file"
      }
      if property != property.lowercased() && LibrsvgGaps.judges(attribute: property.lowercased()) {
        return "\(property) in capitals"
      }
      if let element, let gap = gap(in: property, value: value, standingOn: element) { return gap }
      guard let gap = LibrsvgGaps.gap(in: value, of: property) else {
        understood.insert(property)
        continue
      }
      // Design tools write a colour in sRGB, and then in a wider space for those who have it.
      guard understood.contains(property), gap.hasPrefix("color("), LibrsvgGaps.colors.contains(property) else {
        return gap
      }
    }
    return nil
  }

  /// Names a property that librsvg applies to most elements but not to this one, or returns nil for any other.
  private func gap(in property: String, value: String, standingOn element: SVGTree.Element) -> String? {
    let idleValues: [String] = [
      "none", "rotate(0)", "rotate(0deg)", "rotate(360deg)", "scale(1)", "translate(00)", "matrix(100100)",
    ]
    guard !LibrsvgGaps.isZero(value), !idleValues.contains(value.filter { $0 != " " && $0 != "," }) else { return nil }
    guard let parent = element.parent else {
      return ["transform", "border-radius"].contains(property) ? "\(property) on the outermost <svg>" : nil
    }
    if property == "transform" && element.name.hasSuffix("Gradient") { return "transform on a gradient" }
    return property == "clip-path" && [element.name, tree.elements[parent].name].contains("clipPath")
      ? "clip-path inside a <clipPath>" : nil
  }

  private static func gap(in value: String, of property: String) -> String? {
    if property == "mix-blend-mode" { return value.hasPrefix("plus-") ? value : nil }
    let isColor: Bool = colors.contains(property)
    guard let known = isColor ? colorFunctions : lengths.contains(property) ? [] : functions[property] else {
      return nil
    }
    if ["initial", "unset", "revert"].contains(value) || (isColor && systemColors.contains(value)) {
      return "\(property): \(value)"
    }
    let pieces: [Substring] = value.split(separator: "(", omittingEmptySubsequences: false)
    for (before, after) in zip(pieces, pieces.dropFirst()) {
      let name = String(
        before.reversed().drop(while: \.isWhitespace).prefix { $0.isLetter || $0.isNumber || $0 == "-" }.reversed())
      let arguments: [Substring] = after.prefix { $0 != ")" }.split { " ,/\"'".contains($0) }
      guard known.contains(name), isUnderstood(name, arguments: arguments) else {
        return "\(name)(\(after.prefix { $0 != ")" }.prefix(60)))"
      }
    }
    guard lengths.contains(property) else { return nil }
    return value.split { $0 == " " || $0 == "," }.map { String($0.drop { !$0.isLetter }) }.first(
      where: unknownUnits.contains
    )
    .map { "the unit \($0)" }
  }

  private static func isUnderstood(_ function: String, arguments: [Substring]) -> Bool {
    let percentages: Int = arguments.prefix(3).count { $0.hasSuffix("%") }
    return switch function {
    case "url": arguments.first?.hasPrefix("#") != false
    case _ where arguments.contains("none") || arguments.contains("from"): false
    case "rgb", "rgba": percentages == 0 || percentages == 3
    case "hsl", "hsla": percentages == 2
    case "translate", "translatex", "translatey": percentages == 0
    default: true
    }
  }

  /// Whether `value` has only zeros, in any units.
  private static func isZero(_ value: String) -> Bool {
    value.split { $0 == " " || $0 == "," }.allSatisfy { Double($0.prefix { !$0.isLetter && $0 != "%" }) == 0 }
  }

  private static func words(_ list: String) -> Set<String> { Set(list.split(separator: " ").map(String.init)) }
}
