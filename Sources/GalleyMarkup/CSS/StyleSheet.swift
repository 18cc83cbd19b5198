/// The rules of some CSS, by what an element must have to match them.
struct StyleSheet: Sendable {
  struct Rule: Sendable {
    let selector: Selector
    let declarations: Declarations
    /// Its place in the sheet, which decides between rules that are equally specific.
    let order: Int
  }

  private var rules: [String: [Rule]] = [:]
  private var count: Int = 0

  var isEmpty: Bool { count == 0 }

  init(_ css: String = "") { add(css) { $0 } }

  /// Adds the rules of `css`. `expand` puts a template's values into the value of a declaration.
  mutating func add(_ css: String, expand: (String) -> String) {
    add(CSSScanner.withoutComments(css), depth: 0, expand: expand)
  }

  /// The rules that match `element` or one of its pseudo-elements, from the weakest. `keys` are its name, its classes
  /// and its id, as `Selector.key` has them.
  func rules(for element: Element, keys: [String], stepsLeft: inout Int) -> [Rule] {
    var found: [Rule] = []
    for key in keys where !isEmpty {
      for rule in rules[key] ?? [] where rule.selector.matches(element, stepsLeft: &stepsLeft) { found.append(rule) }
    }
    return found.count < 2
      ? found : found.sorted { ($0.selector.specificity, $0.order) < ($1.selector.specificity, $1.order) }
  }

  private mutating func add(_ css: ArraySlice<UInt8>, depth: Int, expand: (String) -> String) {
    var scanner = CSSScanner(rest: css)
    while !scanner.rest.isEmpty && depth < 4 {
      // Word puts its sheets in a comment of HTML.
      guard !scanner.skipSpace(), !scanner.take("<!--"), !scanner.take("-->") else { continue }
      let keyword: String? = scanner.take("@") ? scanner.name().asciiLowercased : nil
      let head: ArraySlice<UInt8> = scanner.text(upTo: keyword == nil ? "{" : "{;")
      guard scanner.rest.popFirst() == UInt8(ascii: "{") else { continue }
      let body: ArraySlice<UInt8> = scanner.text(upTo: "}")
      scanner.rest = scanner.rest.dropFirst()
      let condition = String(decoding: head, as: UTF8.self)
      // A browser of today supports nearly all that a page asks about.
      let isSupported: Bool = keyword == "supports" && condition.words.first?.asciiLowercased != "not"
      if keyword == "layer" || isSupported || (keyword == "media" && MediaQuery.matches(condition)) {
        add(body, depth: depth + 1, expand: expand)
      }
      guard keyword == nil, case let declarations = Declarations(body, expand: expand), !declarations.isEmpty else {
        continue
      }
      for selector in Selector.list(head) {
        rules[selector.key, default: []].append(Rule(selector: selector, declarations: declarations, order: count))
        count += 1
      }
    }
  }
}
