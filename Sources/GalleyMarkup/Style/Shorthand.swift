/// A property that sets several longhands, or another name for one.
struct Shorthand: Sendable {
  private let longhands: [Int]
  /// Returns the value of each longhand, which is empty for one that is left out, or nil if the whole is wrong.
  let split: @Sendable ([CSSValue]) -> [[CSSValue]]?

  /// The places in `Property.all` of what a property sets, or nil if Galley does not read it.
  static func longhands(of name: String) -> [Int]? { Property.indices[name].map { [$0] } ?? all[name]?.longhands }

  static let all: [String: Shorthand] = {
    var all: [String: Shorthand] = [
      "font": Shorthand("font-style font-variant-caps font-weight font-size line-height font-family", split: font),
      "font-variant": inAnyOrder("font-variant-caps font-variant-numeric", passingOver: { $0.word != nil }),
      "text-decoration": inAnyOrder(
        "text-decoration-line text-decoration-style text-decoration-color",
        passingOver: { CSSLength($0) != nil || $0.word == "auto" || $0.word == "from-font" }),
      "text-emphasis": inAnyOrder("text-emphasis-style", passingOver: { CSSColor.color($0) != nil }),
      "white-space": Shorthand("white-space-collapse text-wrap-mode", split: whiteSpace),
      "list-style": Shorthand("list-style-position list-style-type", split: listStyle),
      "background": Shorthand("background-color background-image background-clip", split: background),
      "overflow": Shorthand("overflow-x overflow-y") { $0.count <= 2 ? [[$0[0]], [$0[$0.count - 1]]] : nil },
      "flex-flow": inAnyOrder("flex-direction", passingOver: { $0.word != nil }),
      "border": Shorthand(Side.allCases.map(borderNames).joined(separator: " ")) { values in
        inAnyOrder(borderNames(.top)).split(values).map { Array(repeatElement($0, count: 4).joined()) }
      },
    ]
    for (name, pattern) in [
      ("margin", "margin-*"), ("padding", "padding-*"), ("border-width", "border-*-width"),
      ("border-style", "border-*-style"), ("border-color", "border-*-color"), ("inset", "*"),
    ] {
      let names: [String] = Side.allCases.map { side in pattern.map { $0 == "*" ? side.name : String($0) }.joined() }
      all[name] = Shorthand(names.joined(separator: " "), split: fourSides)
      guard name == "margin" || name == "padding" else { continue }
      all[name + "-block"] = Shorthand("\(names[0]) \(names[2])", split: twoSides)
      all[name + "-inline"] = Shorthand("\(names[3]) \(names[1])", split: twoSides)
      for (side, logical) in zip(names, logicalSides) { all["\(name)-\(logical)"] = Shorthand(side) { [$0] } }
    }
    for (side, logical) in zip(Side.allCases, logicalSides) {
      all["border-\(side.name)"] = inAnyOrder(borderNames(side))
      all["border-\(logical)"] = inAnyOrder(borderNames(side))
    }
    for (old, name) in [
      ("text-wrap", "text-wrap-mode"), ("-webkit-text-fill-color", "color"),
      ("-webkit-background-clip", "background-clip"),
      ("-webkit-text-combine", "text-combine-upright"), ("-epub-text-combine", "text-combine-upright"),
      ("-webkit-text-emphasis-style", "text-emphasis-style"), ("-epub-text-emphasis-style", "text-emphasis-style"),
      ("-webkit-ruby-position", "ruby-position"), ("-webkit-clip-path", "clip-path"),
      ("-webkit-line-clamp", "line-clamp"), ("animation-name", "animation"),
    ] { all[old] = Shorthand(name) { [$0] } }
    all["-webkit-text-emphasis"] = all["text-emphasis"]
    return all
  }()

  /// The logical sides, as they lie in horizontal text that runs left to right.
  private static let logicalSides: [String] = ["block-start", "inline-end", "block-end", "inline-start"]

  private init(_ names: String, split: @escaping @Sendable ([CSSValue]) -> [[CSSValue]]?) {
    longhands = names.words.compactMap { Property.indices[$0] }
    self.split = split
    assert(longhands.count == names.words.count)
  }

  private static func borderNames(_ side: Side) -> String {
    ["width", "style", "color"].map { "border-\(side.name)-\($0)" }.joined(separator: " ")
  }

  private static func accepts(_ name: String, _ values: [CSSValue]) -> Bool {
    Property.indices[name].flatMap { Property.all[$0].read(values) } != nil
  }

  /// A shorthand whose each part goes to the first longhand that takes it. `passingOver` allows the parts of longhands
  /// that Galley does not have.
  private static func inAnyOrder(
    _ names: String, passingOver: @escaping @Sendable (CSSValue) -> Bool = { _ in false }
  ) -> Shorthand {
    let list: [String] = names.words
    return Shorthand(names) { values in
      var parts: [[CSSValue]] = Array(repeating: [], count: list.count)
      guard values.count <= 16 else { return nil }
      for value in values {
        if let index = list.indices.first(where: { accepts(list[$0], parts[$0] + [value]) }) {
          parts[index].append(value)
        } else if !passingOver(value) {
          return nil
        }
      }
      return parts
    }
  }

  private static func fourSides(_ values: [CSSValue]) -> [[CSSValue]]? {
    [[0, 0, 0, 0], [0, 1, 0, 1], [0, 1, 2, 1], [0, 1, 2, 3]].dropFirst(values.count - 1).first?.map { [values[$0]] }
  }

  private static func twoSides(_ values: [CSSValue]) -> [[CSSValue]]? {
    values.count <= 2 ? [[values[0]], [values[values.count - 1]]] : nil
  }

  private static func font(_ values: [CSSValue]) -> [[CSSValue]]? {
    let isSize: (CSSValue) -> Bool = { ($0.number ?? 0) == 0 && FontValues.size([$0]) != nil }
    guard let size = values.firstIndex(where: isSize) else { return nil }
    let hasHeight: Bool = values.dropFirst(size + 1).first == .mark("/")
    let families: [CSSValue] = Array(values.dropFirst(size + (hasHeight ? 3 : 1)))
    guard !families.isEmpty else { return nil }
    let leading: [[CSSValue]] = ["font-style", "font-variant-caps", "font-weight"].map { name in
      [values[..<size].first { $0.word != "normal" && accepts(name, [$0]) } ?? .word("normal")]
    }
    return leading + [[values[size]], hasHeight ? [values[size + 2]] : [], families]
  }

  private static func whiteSpace(_ values: [CSSValue]) -> [[CSSValue]]? {
    let classic: [String?: String] = [
      "normal": "collapse wrap", "pre": "preserve nowrap", "pre-wrap": "preserve wrap",
      "pre-line": "preserve-breaks wrap",
    ]
    return inAnyOrder("white-space-collapse text-wrap-mode").split(
      classic[values.only?.word].map { $0.words.map(CSSValue.word) } ?? values)
  }

  private static func listStyle(_ values: [CSSValue]) -> [[CSSValue]]? {
    let position: [CSSValue] = values.filter { accepts("list-style-position", [$0]) }
    let types: [CSSValue] = values.filter { !position.contains($0) && ($0.word != nil || $0.string != nil) }
    // Where there are two, `none` is the image.
    return [position, (types.first { $0.word != "none" } ?? types.first).map { [$0] } ?? []]
  }

  private static func background(_ values: [CSSValue]) -> [[CSSValue]]? {
    let image: CSSValue? = values.first { BoxValues.backgroundImage([$0]).flatMap { $0 } != nil }
    let color: CSSValue? = values.betweenCommas.last?.first { CSSColor.color($0) != nil }
    return [color, image, values.first { $0.word == "text" }].map { $0.map { [$0] } ?? [] }
  }
}
