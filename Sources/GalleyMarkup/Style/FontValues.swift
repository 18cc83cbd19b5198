/// Reads the values of the properties of fonts and letters.
enum FontValues {
  static let capitals: [String: [String]] = [
    "small-caps": ["smcp"], "all-small-caps": ["smcp", "c2sc"], "petite-caps": ["pcap"],
    "all-petite-caps": ["pcap", "c2pc"], "unicase": ["unic"], "titling-caps": ["titl"],
  ]
  static let numbers: [String: [String]] = [
    "lining-nums": ["lnum"], "oldstyle-nums": ["onum"], "proportional-nums": ["pnum"], "tabular-nums": ["tnum"],
    "diagonal-fractions": ["frac"], "stacked-fractions": ["afrc"], "ordinal": ["ordn"], "slashed-zero": ["zero"],
  ]

  /// The pixels of each keyword in a browser whose own size is 16.
  private static let sizes: [String: Double] = [
    "xx-small": 9, "x-small": 10, "small": 13, "medium": 16, "large": 18, "x-large": 24, "xx-large": 32,
    "xxx-large": 48,
  ]
  /// What stands for each generic family. An empty name is the label's own font.
  private static let generics: [String: String] = [
    "monospace": "monospace", "ui-monospace": "monospace", "serif": "Noto Serif", "ui-serif": "Noto Serif",
    "sans-serif": "", "ui-sans-serif": "", "system-ui": "",
  ]
  /// Editors name these without a generic family after them.
  private static let codeFonts: Set<String> = [
    "courier", "courier new", "consolas", "menlo", "monaco", "lucida console", "roboto mono", "source code pro",
  ]

  static func size(_ values: [CSSValue]) -> CSSLength? {
    guard let word = values.only?.word else {
      return values.only.flatMap(CSSLength.init).flatMap { $0.isNegative ? nil : $0.withShareAsEms }
    }
    return sizes[word].map { CSSLength(rootEms: $0 / 16) }
      ?? ["larger": 1.2, "smaller": 1 / 1.2][word].map { CSSLength(ems: $0) }
  }

  static func size(_ given: CSSLength, inside outer: InheritedValues.FontSize) -> InheritedValues.FontSize {
    guard given.points != 0 || given.rootEms != 0 else {
      return InheritedValues.FontSize(points: outer.points, factor: min(outer.factor * given.ems, 10))
    }
    guard given.points != 0 || given.ems != 0 else { return InheritedValues.FontSize(factor: min(given.rootEms, 10)) }
    let points: Double = given.points + given.ems * outer.usualPoints + given.rootEms * MarkupLength.usualEm
    return InheritedValues.FontSize(points: min(max(points, 1), 500))
  }

  /// Returns what gives the weight from that of the parent.
  static func weight(_ values: [CSSValue]) -> (@Sendable (FontWeight) -> FontWeight?)? {
    switch values.only {
    case .word("normal"): { _ in .regular }
    case .word("bold"): { _ in .bold }
    case .word("bolder"): { $0.value < 350 ? .regular : $0.value < 550 ? .bold : .black }
    case .word("lighter"): { $0.value < 550 ? .thin : $0.value < 750 ? .regular : .bold }
    case .number(let weight, "") where Limits.weight.contains(weight): { _ in FontWeight(weight) }
    default: nil
    }
  }

  /// The names of a list of families, as far as its first generic one.
  static func families(_ values: [CSSValue]) -> [String]? {
    var names: [String] = []
    for group in values.betweenCommas.prefix(Limits.listedFonts) {
      guard let name = group.only?.string?.asciiLowercased ?? group.words?.joined(separator: " ") else { return nil }
      if let generic = generics[name] { return names + [generic] }
      names.append(name)
    }
    return names.contains(where: codeFonts.contains) ? names + ["monospace"] : names
  }

  static func hasFallback(_ families: [String]) -> Bool { generics.values.contains { $0 == families.last } }

  static func features(_ values: [CSSValue], by table: [String: [String]]) -> [String: Int]? {
    guard let words = values.words, words == ["normal"] || words.allSatisfy({ table[$0] != nil }) else { return nil }
    return Dictionary(words.flatMap { table[$0] ?? [] }.map { ($0, 1) }) { first, _ in first }
  }

  /// Reads a list of OpenType tags, each with its number.
  static func settings(_ values: [CSSValue], in range: ClosedRange<Double>) -> [String: Double]? {
    var settings: [String: Double] = [:]
    for group in values.betweenCommas.prefix(Limits.listedFonts) where values != [.word("normal")] {
      guard let tag = group.first?.string, tag.utf8.count == 4, tag.allSatisfy({ $0.isLetter || $0.isNumber }),
        tag.count == 4,
        let number: Double = group.count == 1 ? 1 : group[1].number ?? ["on": 1, "off": 0][group[1].word],
        range.contains(number)
      else { return nil }
      settings[tag] = number
    }
    return settings
  }

  static func lineHeight(_ values: [CSSValue]) -> InheritedValues.LineHeight?? {
    guard values != [.word("normal")] else { return .some(nil) }
    guard let given = values.only.flatMap({ $0.number.map { CSSLength(ems: min($0, 100)) } ?? CSSLength($0) }),
      !given.isNegative
    else { return nil }
    let length: CSSLength = given.withShareAsEms
    // E-mail sets a line height of zero around its images. That is ignored, since it would print lines over each other.
    guard length.usualPoints >= 0.1 else { return .some(nil) }
    return length.points == 0 && length.rootEms == 0
      ? .percent(min(length.ems, 100) * 100) : .points(length.usualPoints)
  }

  /// Reads the first of a list of shadows.
  static func shadow(_ values: [CSSValue]) -> Shadow?? {
    guard values != [.word("none")] else { return .some(nil) }
    let first: [CSSValue] = values.betweenCommas[0]
    let lengths: [Double] = first.compactMap { CSSLength($0)?.usualPoints }
    guard (2...3).contains(lengths.count) else { return nil }
    let blur: Double = min(max(lengths.dropFirst(2).first ?? 0, 0), Limits.effect.upperBound)
    return Shadow(
      x: lengths[0], y: lengths[1], blur: blur,
      color: first.lazy.compactMap(CSSColor.color).first?.withOpacity ?? .label)
  }

  static func emphasis(_ words: [String]) -> EmphasisMark? {
    let shapes: [String: (filled: EmphasisMark, open: EmphasisMark)] = [
      "dot": (.dot, .openDot), "circle": (.circle, .openCircle), "double-circle": (.doubleCircle, .openDoubleCircle),
      "triangle": (.triangle, .openTriangle), "sesame": (.sesame, .openSesame), "none": (.off, .off),
    ]
    let names: [String] = words.filter { $0 != "filled" && $0 != "open" }
    return names.count > 1 ? nil : shapes[names.first ?? "circle"].map { words.contains("open") ? $0.open : $0.filled }
  }
}
