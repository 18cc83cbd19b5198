/// The style that an element passes to its text.
struct HTMLStyle: Hashable {
  private static let headingSizes: [String: Double] = ["h1": 1.8, "h2": 1.4, "h3": 1.2, "h4": 1.05, "h5": 1, "h6": 0.9]

  private var own = TextAttributes()
  /// A block's background. It is drawn only behind text with a colour of its own, which may need it.
  private var ground: Color?
  private var textIndent: Double = 0
  /// The relative size of the surrounding element, which sets how far a subscript or a superscript moves.
  private var outerSize: Double = 1
  private(set) var relative = RelativeStyle()
  private(set) var keepsSpace: Bool = false
  private(set) var isHidden: Bool = false
  /// What a paragraph starts with, to take a direction.
  var directionMark: String = ""

  var attributes: TextAttributes {
    var attributes: TextAttributes = own
    if relative != RelativeStyle() { attributes.relativeStyle = relative }
    if own.color != nil { attributes.highlight = own.highlight ?? ground }
    if textIndent != 0 || own.indent != nil { attributes.firstLineIndent = max((own.indent ?? 0) + textIndent, 0) }
    return attributes
  }

  /// Creates the style of `element` inside `outer`. `text` turns a piece of markup into what it stands for.
  init(of element: HTMLElement, inside outer: HTMLStyle?, isBlock: Bool, text: (String) -> String) {
    if let outer { self = outer }
    outerSize = relative.size
    func value(_ name: String) -> String? { element.attributes[name].map(text) }
    apply(tag: element.name)
    if element.name == "a", let link = value("href") { own.link = link }
    if let tag = value("lang"), (try? LanguageTag(validating: tag, key: "lang")) != nil { own.language = tag }
    if isBlock, let direction = value("dir")?.lowercased(),
      let mark = ["ltr": "\u{200E}", "rtl": "\u{200F}"][direction]
    {
      directionMark = mark
      own.alignment = own.alignment == .center ? .center : direction == "rtl" ? .right : .left
    }
    if element.attributes["hidden"] != nil { isHidden = true }
    for (name, property) in [("color", "color"), ("face", "font-family"), ("align", "text-align")] {
      if let given = value(name) { apply(property, given, isBlock: isBlock) }
    }
    for declaration in (element.attributes["style"] ?? "").split(separator: ";") {
      let parts: [String] = declaration.split(separator: ":", maxSplits: 1).map { String($0).trimmingSpace }
      guard parts.count == 2 else { continue }
      // A list and a quote have their own indents.
      guard !parts[0].hasSuffix("-left") || element.name == "p" else { continue }
      apply(parts[0].lowercased(), text(parts[1].replacing("!important", with: "")).trimmingSpace, isBlock: isBlock)
    }
  }

  private mutating func apply(tag: String) {
    if let factor = HTMLStyle.headingSizes[tag] {
      scale(by: factor)
      own.weight = .bold
    }
    switch tag {
    case "b", "strong", "th", "dt": own.weight = .bold
    case "i", "em", "cite", "dfn", "var": own.isItalic = true
    case "u", "ins": own.underline = .single
    case "s", "strike", "del": own.strikethrough = .single
    case "code", "kbd", "samp", "tt", "pre":
      if own.font == nil { scale(by: 0.9) }
      own.font = "monospace"
      relative.wishedFonts = []
      keepsSpace = keepsSpace || tag == "pre"
    case "sub", "sup":
      apply("vertical-align", tag == "sub" ? "sub" : "super", isBlock: false)
      scale(by: 0.7)
    case "small", "figcaption": scale(by: 0.85)
    case "big": scale(by: 1.2)
    case "mark": own.highlight = Color.yellow.opacity(0.4)
    case "center": own.alignment = .center
    case "head", "script", "style", "title", "iframe", "noembed", "noframes", "select", "datalist", "rp":
      isHidden = true
    default: break
    }
  }

  /// Applies one CSS declaration. As in a browser, what cannot be understood is passed over.
  private mutating func apply(_ property: String, _ given: String, isBlock: Bool) {
    let value: String = given.lowercased()
    switch property {
    case "color": own.color = HTMLStyle.color(value) ?? own.color
    case "background", "background-color":
      guard let color = HTMLStyle.color(value) else { return }
      if isBlock { ground = color } else { own.highlight = color }
    case "font-weight":
      let weight: Double? = ["normal": 400, "bold": 700, "bolder": 700, "lighter": 300][value] ?? Double(value)
      if let weight, Limits.weight.contains(weight) { own.weight = FontWeight(weight) }
    case "font-style":
      let isItalic: Bool = value == "italic" || value.hasPrefix("oblique")
      if isItalic || value == "normal" { own.isItalic = isItalic }
    case "font-size": setSize(value)
    case "font-family":
      relative.wishedFonts = given.split(separator: ",").prefix(Limits.listedFonts).map {
        let name: String = String($0.filter { $0 != "\"" && $0 != "'" }).trimmingSpace
        return name == "serif" ? "Noto Serif" : name
      }
    case "text-decoration", "text-decoration-line":
      let words: [String] = value.split(separator: " ").map(String.init)
      let line: LineStyle = words.lazy.compactMap(LineStyle.init).first ?? .single
      if words.contains("underline") { own.underline = line }
      if words.contains("line-through") { own.strikethrough = line }
    case "letter-spacing": own.tracking = HTMLStyle.points(value) ?? own.tracking
    case "line-height":
      guard isBlock, let height = HTMLStyle.points(value), height > 0 else { return }
      own.lineHeight = height
      relative.hasLineHeightWithUnit = Limits.lineHeightMultiples.contains(height)
    case "text-indent": if isBlock { textIndent = HTMLStyle.points(value) ?? textIndent }
    case "margin-left", "padding-left": if let length = HTMLStyle.points(value), length > 0 { own.indent = length }
    case "text-align":
      if isBlock { own.alignment = value == "justify" ? .justified : TextAlignment(rawValue: value) ?? own.alignment }
    case "vertical-align" where value == "sub" || value == "super":
      relative.rise += (value == "sub" ? -0.2 : 0.35) * outerSize
    case "ruby-position": own.rubySide = LineSide(rawValue: value) ?? own.rubySide
    case "text-emphasis", "text-emphasis-style": own.emphasis = HTMLStyle.mark(value) ?? own.emphasis
    case "text-combine-upright": if value == "all" { own.orientation = .combined }
    case "text-orientation": own.orientation = TextOrientation(rawValue: value) ?? own.orientation
    case "white-space": keepsSpace = value.hasPrefix("pre") || value == "break-spaces"
    case "display": isHidden = isHidden || value == "none"
    default: break
    }
  }

  private mutating func setSize(_ value: String) {
    func number(before unit: String) -> Double? { value.hasSuffix(unit) ? Double(value.dropLast(unit.count)) : nil }
    if let points = HTMLStyle.points(value), Limits.fontSize.contains(points) {
      own.size = points
      relative.size = 1
    } else if let factor = number(before: "rem"), factor > 0 {
      own.size = nil
      relative.size = 1
      scale(by: factor)
    } else if let factor = number(before: "em") ?? number(before: "%").map({ $0 / 100 }), factor > 0 {
      scale(by: factor)
    }
  }

  private mutating func scale(by factor: Double) { relative.size = min(max(relative.size * factor, 0.2), 10) }

  private static func mark(_ value: String) -> EmphasisMark? {
    let words: [Substring] = value.split(separator: " ")
    let shapes: [Substring: (filled: EmphasisMark, open: EmphasisMark)] = [
      "dot": (.dot, .openDot), "circle": (.circle, .openCircle), "double-circle": (.doubleCircle, .openDoubleCircle),
      "triangle": (.triangle, .openTriangle), "sesame": (.sesame, .openSesame), "none": (.off, .off),
    ]
    let name: Substring? = words.first(where: shapes.keys.contains) ?? words.first { $0 == "filled" || $0 == "open" }
    return name.flatMap { shapes[$0] ?? shapes["circle"] }.map { words.contains("open") ? $0.open : $0.filled }
  }

  private static func color(_ value: String) -> Color? {
    CSSColorNames.values[value[...]].map(Color.init(hex:)) ?? RGBA(css: value).map(Color.init)
  }

  /// A CSS length in points, or nil if it has no absolute unit or is over 10,000. A CSS pixel is a point here, and a
  /// CSS point is four thirds of one.
  static func points(_ value: String) -> Double? {
    let factors: [Substring: Double] = ["px": 1, "pt": 96 / 72, "in": 96, "cm": 96 / 2.54]
    return factors[value.suffix(2)].flatMap { factor in Double(value.dropLast(2)).map { $0 * factor } }.flatMap {
      abs($0) <= 10_000 ? $0 : nil
    }
  }
}
