extension Appearance: DocumentValue {}
extension TextMetrics: DocumentValue {}
extension ContentSize: DocumentValue {}
extension Direction: DocumentValue {}
extension Gradient.Kind: DocumentValue {}
extension Image.Sampling: DocumentValue {}
extension LineBreaking: DocumentValue {}
extension LineStyle: DocumentValue {}
extension Picture.Alignment: DocumentValue {}
extension TabStop.Kind: DocumentValue {}
extension TextAlignment: DocumentValue {}
extension TextStyle: DocumentValue {}
extension Truncation: DocumentValue {}
extension VerticalAlignment: DocumentValue {}
extension Wrap: DocumentValue {}
extension LineSide: DocumentValue {}
extension EmphasisMark: DocumentValue {}
extension PunctuationSpacing: DocumentValue {}
extension WritingMode: DocumentValue {}
extension TextOrientation: DocumentValue {}

extension FontWeight: DocumentValue {
  /// The names that CSS, OpenType and Swift give to weights, in lower case and without hyphens or spaces.
  private static let names: [String: FontWeight] = [
    "thin": .thin, "hairline": .thin, "extralight": .extraLight, "ultralight": .extraLight, "light": .light,
    "normal": .regular, "regular": .regular, "medium": .medium, "semibold": .semibold, "demibold": .semibold,
    "bold": .bold, "extrabold": .heavy, "ultrabold": .heavy, "heavy": .heavy, "black": .black,
  ]

  init(document source: DocumentSource) throws {
    let name: String? = source.json.string?.prefix(20).lowercased().filter { !"-_ ".contains($0) }
    let number: Double? =
      source.json.number ?? name.flatMap { FontWeight.names[$0]?.value ?? JSON(.untyped($0)).number }
    self.init(try source.require(number, expecting: "a number from 1 to 1000, or a name such as \"bold\""))
    try value.check(in: Limits.weight)
  }

  var json: JSON { value.json }
}

extension Color: DocumentValue {
  private struct Parts: DocumentObject {
    var light, dark, color, increasedContrast: Color?
    var opacity: Double?
    var gradient: Gradient?

    static let keys = KeyTable<Parts>([
      .key("gradient", \.gradient), .key("light", \.light), .key("dark", \.dark), .key("color", \.color),
      .key("increasedContrast", \.increasedContrast), .key("opacity", \.opacity, in: 0...1),
    ])
  }

  init(document source: DocumentSource) throws {
    if let text = source.json.string {
      self = Color(text)
      if case .fixed = storage { return }
      if let own = source.context.colorSets[text] {
        self = own
        return
      }
      if text.contains("("), !text.lowercased().hasPrefix("rgb") {
        self = try Color(css: text)
        return
      }
      // A name may be one of a theme's, which is not known yet. Broken hex is wrong under any theme.
      if case .named = storage, let error = Color.malformed(text, key: nil) { throw error }
      return
    }
    guard source.json.object != nil else {
      throw source.mismatch(expecting: "a colour such as \"#ff9500\" or \"label\"")
    }
    let parts = try Parts(document: source)
    switch (parts.light, parts.dark, parts.color, parts.gradient) {
    case (let light?, let dark?, nil, nil): self = Color(light: light, dark: dark)
    case (nil, nil, let color?, nil): self = color
    case (nil, nil, nil, let gradient?): self = Color(gradient: gradient)
    default: throw GalleyError(.invalidValue, "give light and dark, or color, or gradient")
    }
    if let increased = parts.increasedContrast { self = inIncreasedContrast(increased) }
    if let opacity = parts.opacity { self = self.opacity(opacity) }
  }

  var json: JSON {
    get throws {
      switch storage {
      case .fixed(let rgba): rgba.description.json
      case .system(let system): system.rawValue.json
      case .named(let name): name.json
      case .adaptive(let light, let dark): try Parts(light: light, dark: dark).json
      case .contrasting(let normal, let increased):
        try Parts(color: normal, increasedContrast: increased).json
      case .translucent(let color, let opacity): try Parts(color: color, opacity: opacity).json
      case .gradient(let gradient): try Parts(gradient: gradient).json
      }
    }
  }
}

extension Insets: DocumentValue {
  init(document source: DocumentSource) throws {
    let (top, leading, bottom, trailing): (DocumentLength, DocumentLength, DocumentLength, DocumentLength) =
      try source.edges(of: DocumentLength.self)
    self.init(top: top.points, leading: leading.points, bottom: bottom.points, trailing: trailing.points)
  }

  var json: JSON { get throws { try [top, leading, bottom, trailing].json } }
}

extension Point: DocumentValue {
  init(document source: DocumentSource) throws {
    guard let both = try? [Double](document: source), both.count == 2 else {
      throw source.mismatch(expecting: "two numbers as [x, y]")
    }
    self.init(x: both[0], y: both[1])
  }

  var json: JSON { get throws { try [x, y].json } }
}

extension CalendarDay: DocumentValue {
  init(document source: DocumentSource) throws {
    let parts: [Substring] =
      source.json.string?.split(separator: "-", omittingEmptySubsequences: false) ?? []
    let numbers: [Int] = parts.compactMap { Int($0) }
    guard parts.count == 3, numbers.count == 3, parts[0].count == 4 else {
      throw source.mismatch(expecting: "a date as YYYY-MM-DD")
    }
    self.init(year: numbers[0], month: numbers[1], day: numbers[2])
    guard exists else { throw GalleyError(.invalidValue, "there is no day \(self)") }
  }

  var json: JSON { description.json }
}

extension Stroke: DocumentValue {
  private struct Parts: DocumentObject {
    var width: Double?
    var color: Color?

    static let keys = KeyTable<Parts>([.length("width", \.width, in: Limits.effect), .key("color", \.color)])
  }

  init(document source: DocumentSource) throws {
    let parts = try Parts(document: source)
    self.init(width: parts.width ?? 1, color: parts.color)
  }

  var json: JSON { get throws { try Parts(width: width, color: color).json } }
}

extension Exclusion: DocumentValue {
  private struct Parts: DocumentObject {
    var x, y, width, height, cornerRadius: Double?

    static let keys = KeyTable<Parts>([
      .length("x", \.x, in: Limits.length), .length("y", \.y, in: Limits.length),
      .length("width", \.width, in: Limits.extent),
      .length("height", \.height, in: Limits.extent), .length("cornerRadius", \.cornerRadius, in: Limits.extent),
    ])
  }

  init(document source: DocumentSource) throws {
    let parts = try Parts(document: source)
    guard let width = parts.width, let height = parts.height else {
      throw GalleyError(.invalidValue, "an exclusion needs a width and a height")
    }
    self.init(
      Rect(x: parts.x ?? 0, y: parts.y ?? 0, width: width, height: height), cornerRadius: parts.cornerRadius ?? 0)
  }

  var json: JSON {
    get throws {
      try Parts(x: frame.x, y: frame.y, width: frame.width, height: frame.height, cornerRadius: cornerRadius).json
    }
  }
}

extension LinkDetection: DocumentValue {
  private struct Parts: DocumentObject {
    var urls, addresses: Bool?
    var mentions, tags: String?

    static let keys = KeyTable<Parts>([
      .key("urls", \.urls), .key("addresses", \.addresses), .key("mentions", \.mentions), .key("tags", \.tags),
    ])
  }

  /// Reads `true`, `false` or an object. An object turns on only the kinds of link that it names.
  init(document source: DocumentSource) throws {
    if let isOn = source.json.boolean {
      self = isOn ? LinkDetection() : .off
      return
    }
    guard source.json.object != nil else {
      throw source.mismatch(expecting: "true, false, or an object with urls, addresses, mentions or tags")
    }
    let parts = try Parts(document: source)
    self.init(
      findsURLs: parts.urls ?? false, findsAddresses: parts.addresses ?? false, mentionPrefix: parts.mentions,
      tagPrefix: parts.tags)
  }

  var json: JSON {
    get throws {
      try Parts(urls: findsURLs, addresses: findsAddresses, mentions: mentionPrefix, tags: tagPrefix).json
    }
  }
}

extension Shadow: DocumentValue {
  private struct Parts: DocumentObject {
    var x, y, blur: Double?
    var color: Color?

    static let keys = KeyTable<Parts>([
      .length("x", \.x, in: Limits.length), .length("y", \.y, in: Limits.length),
      .length("blur", \.blur, in: Limits.effect),
      .key("color", \.color),
    ])
  }

  init(document source: DocumentSource) throws {
    let parts = try Parts(document: source)
    self.init(x: parts.x ?? 0, y: parts.y ?? 0, blur: parts.blur ?? 0, color: parts.color ?? Shadow().color)
  }

  var json: JSON {
    get throws {
      try Parts(x: x, y: y, blur: blur, color: color).json
    }
  }
}

extension TabStop: DocumentValue {
  private struct Parts: DocumentObject {
    var position: Double?
    var kind: Kind?

    static let keys = KeyTable<Parts>([.length("position", \.position, in: Limits.length), .key("kind", \.kind)])
  }

  init(document source: DocumentSource) throws {
    guard source.json.string?.lowercased() != "end" else {
      self = .trailingEdge
      return
    }
    let isObject: Bool = source.json.object != nil
    let parts: Parts = try isObject ? Parts(document: source) : Parts(position: DocumentLength(document: source).points)
    guard let position = parts.position else { throw GalleyError(.invalidValue, "a tab stop needs a position") }
    self.init(position, parts.kind ?? .left)
  }

  var json: JSON {
    get throws {
      guard !isAtTrailingEdge else { return "end".json }
      return try kind == .left ? position.json : Parts(position: position, kind: kind).json
    }
  }
}

extension Gradient: DocumentValue {
  private struct Parts: DocumentObject {
    var colors: [Color]?
    var locations: [Double]?
    var start, end: Point?
    var kind: Kind?
    var dither: Bool?

    static let keys = KeyTable<Parts>([
      .key("colors", \.colors), .key("locations", \.locations), .key("start", \.start), .key("end", \.end),
      .key("kind", \.kind), .key("dither", \.dither),
    ])
  }

  init(document source: DocumentSource) throws {
    let parts = try Parts(document: source)
    self.init(
      colors: parts.colors ?? [], locations: parts.locations, start: parts.start, end: parts.end,
      kind: parts.kind ?? .linear)
    isDithered = parts.dither ?? false
  }

  var json: JSON {
    get throws {
      try Parts(
        colors: colors, locations: locations, start: start, end: end, kind: kind, dither: isDithered ? true : nil
      ).json
    }
  }
}
