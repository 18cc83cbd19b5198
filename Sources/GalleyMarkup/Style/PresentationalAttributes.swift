/// What HTML's attributes say of style, as the CSS that each stands for. Any rule of the page's own overrides these.
enum PresentationalAttributes {
  private struct Row: Sendable {
    /// The elements that have the attribute, or none for all.
    let elements: Set<String>
    let css: @Sendable (String) -> String?

    init(_ elements: String = "", css: @escaping @Sendable (String) -> String?) {
      self.elements = Set(elements.words)
      self.css = css
    }
  }

  private static let tableParts: String = "thead tbody tfoot tr td th col colgroup"

  private static let rows: [String: [Row]] = [
    "hidden": [Row { _ in "display: none" }],
    "dir": [
      Row { ["ltr", "rtl"].contains($0) ? "direction: \($0); unicode-bidi: isolate" : nil },
      Row { $0 == "auto" ? "unicode-bidi: plaintext" : nil }, Row("bdo") { _ in "unicode-bidi: isolate-override" },
    ],
    "color": [
      Row("font") { "color: \(color($0))" }, Row("hr") { "border: none; height: 2px; background: \(color($0))" },
    ],
    "text": [Row("body") { "color: \(color($0))" }],
    "link": [Row("body") { "--link-color: \(color($0))" }],
    "bgcolor": [Row("body table marquee " + tableParts) { "background-color: \(color($0))" }],
    "background": [Row("body table " + tableParts) { _ in "background-image: url()" }],
    "bordercolor": [Row("table") { "--border-color: \(color($0))" }],
    "face": [Row("font") { "font-family: \($0)" }],
    "size": [Row("font", css: fontSize)],
    "align": [
      Row("div caption center " + tableParts) { "text-align: \(side($0, prefix: "-webkit-"))" },
      Row("p h1 h2 h3 h4 h5 h6 legend") { "text-align: \(side($0, prefix: ""))" },
      Row("table hr") {
        ["center": "margin-inline: auto", "right": "margin-left: auto", "left": "margin-right: auto"][$0]
      },
      Row("img") { ["middle", "absmiddle", "center"].contains($0) ? "vertical-align: middle" : nil },
    ],
    "valign": [Row(tableParts) { "vertical-align: \($0)" }],
    "nowrap": [Row("td th") { _ in "white-space: nowrap" }],
    "width": [Row("img table hr " + tableParts) { length($0).map { "width: \($0)" } }],
    "height": [Row("img table " + tableParts) { length($0).map { "height: \($0)" } }],
    "cellspacing": [Row("table") { length($0).map { "border-spacing: \($0)" } }],
    "border": [
      Row("table") { $0.leadingInteger == 0 ? nil : "border: \($0.leadingInteger ?? 1)px solid \(borderColor)" }
    ],
    "rules": [Row("table") { _ in "border-collapse: collapse" }],
  ]

  private static let borderColor: String = "var(--border-color, gray)"

  /// The CSS that the attributes of `element` stand for. `expand` puts a template's values into one.
  static func css(of element: Element, expand: (String) -> String) -> String {
    guard !element.attributes.isEmpty || element.name == "td" || element.name == "th" else { return "" }
    var declarations: [String] = []
    if element.name == "td" || element.name == "th" {
      let table: Element? = sequence(first: element, next: \.parent).first { $0.name == "table" }
      declarations += table.map { css(ofCellsIn: $0.attributes, expand: expand) } ?? []
    }
    for (name, given) in element.attributes.filter({ rows[$0.key] != nil }).sorted(by: { $0.key < $1.key }) {
      // A value stays a value: it cannot end its declaration and start another.
      let value: String = String(expand(given).prefix(1_000).prefix { $0 != ";" }).trimmingSpace.asciiLowercased
      for row in rows[name] ?? [] where row.elements.isEmpty || row.elements.contains(element.name) {
        if let css = row.css(value) { declarations.append(css) }
      }
    }
    if element.name == "ol" || element.name == "ul" || element.name == "li", let type = element.attributes["type"] {
      let letters: [String: String] = [
        "1": "decimal", "a": "lower-alpha", "A": "upper-alpha", "i": "lower-roman", "I": "upper-roman",
      ]
      let name: String? =
        letters[expand(type)] ?? ["disc", "circle", "square", "none"].first { $0 == type.asciiLowercased }
      if let name { declarations.append("list-style-type: \(name)") }
    }
    return declarations.joined(separator: ";")
  }

  /// What the attributes of a table say of each of its cells.
  private static func css(ofCellsIn table: [String: String], expand: (String) -> String) -> [String] {
    let hasBorder: Bool = table["border"].map { expand($0).leadingInteger != 0 } ?? false
    let sides: [String?: String] = [
      "all": "solid", "rows": "solid none", "cols": "none solid", "none": "none", "groups": "none",
    ]
    let style: String? = sides[table["rules"]?.asciiLowercased] ?? (hasBorder ? "solid" : nil)
    return [
      style.map { "border: 1px \(borderColor); border-style: \($0)" },
      table["cellpadding"].flatMap { length(expand($0)) }.map { "padding: \($0)" },
    ].compactMap { $0 }
  }

  private static func side(_ value: String, prefix: String) -> String {
    value == "middle" ? prefix + "center" : ["left", "right", "center"].contains(value) ? prefix + value : value
  }

  /// Old pages leave the "#" out.
  private static func color(_ value: String) -> String {
    value.count == 6 && value.allSatisfy(\.isHexDigit) ? "#" + value : value
  }

  /// Pixels or a percentage. Whatever else follows the number is passed over, as in a browser.
  private static func length(_ value: String) -> String? {
    let number: Substring = value.prefix(20).prefix { ($0.isASCII && $0.isNumber) || $0 == "." }
    return Double(number).map { "\($0)" + (value.dropFirst(number.count).first == "%" ? "%" : "px") }
  }

  /// The seven sizes, of which the third is the label's own.
  private static func fontSize(_ value: String) -> String? {
    let names: [String] = "x-small small medium large x-large xx-large xxx-large".words
    return value.leadingInteger.map { number in
      let size: Int = value.hasPrefix("+") || value.hasPrefix("-") ? 3 + number : number
      return "font-size: " + names[min(max(size, 1), 7) - 1]
    }
  }
}
