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
  init(document decoder: any Decoder) throws {
    self.init(try decoder.single(Double.self, expecting: "a number from 1 to 1000, such as 700 for bold"))
    try value.check(in: Limits.weight)
  }

  func encode(document encoder: any Encoder) throws { try encoder.single(value) }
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

  init(document decoder: any Decoder) throws {
    if let text = decoder.filled?.string ?? (try? decoder.singleValueContainer().decode(String.self)) {
      self.init(text)
      if case .fixed = storage { return }
      if let key = AssetCatalog.decoderKey, let own = (decoder.userInfo[key] as? AssetCatalog)?.colors[text] {
        self = own
        return
      }
      // A name may be one of a theme's, which is not known yet. Broken hex is wrong under any theme.
      if case .named = storage, let error = Color.malformed(text, key: nil) { throw error }
      return
    }
    guard (try? decoder.container(keyedBy: DocumentKey.self)) != nil else {
      throw decoder.mismatch(expecting: "a colour such as \"#ff9500\" or \"label\"")
    }
    let parts = try Parts(document: decoder)
    switch (parts.light, parts.dark, parts.color, parts.gradient) {
    case (let light?, let dark?, nil, nil): self.init(light: light, dark: dark)
    case (nil, nil, let color?, nil): self = color
    case (nil, nil, nil, let gradient?): self.init(gradient: gradient)
    default: throw GalleyError(.invalidValue, "give light and dark, or color, or gradient")
    }
    if let increased = parts.increasedContrast { self = inIncreasedContrast(increased) }
    if let opacity = parts.opacity { self = self.opacity(opacity) }
  }

  func encode(document encoder: any Encoder) throws {
    switch storage {
    case .fixed(let rgba): try encoder.single(rgba.description)
    case .system(let system): try encoder.single(system.rawValue)
    case .named(let name): try encoder.single(name)
    case .adaptive(let light, let dark): try Parts(light: light, dark: dark).encode(document: encoder)
    case .contrasting(let normal, let increased):
      try Parts(color: normal, increasedContrast: increased).encode(document: encoder)
    case .translucent(let color, let opacity): try Parts(color: color, opacity: opacity).encode(document: encoder)
    case .gradient(let gradient): try Parts(gradient: gradient).encode(document: encoder)
    }
  }
}

extension Insets: DocumentValue {
  init(document decoder: any Decoder) throws {
    let all: Double? = try? Double(document: decoder)
    guard let sides = all.map({ [$0, $0, $0, $0] }) ?? (try? [Double](document: decoder)), sides.count == 4 else {
      throw decoder.mismatch(expecting: "a number, or four as [top, leading, bottom, trailing]")
    }
    self.init(top: sides[0], leading: sides[1], bottom: sides[2], trailing: sides[3])
  }

  func encode(document encoder: any Encoder) throws { try encoder.single([top, leading, bottom, trailing]) }
}

extension Point: DocumentValue {
  init(document decoder: any Decoder) throws {
    guard let both = try? [Double](document: decoder), both.count == 2 else {
      throw decoder.mismatch(expecting: "two numbers as [x, y]")
    }
    self.init(x: both[0], y: both[1])
  }

  func encode(document encoder: any Encoder) throws { try encoder.single([x, y]) }
}

extension CalendarDay: DocumentValue {
  init(document decoder: any Decoder) throws {
    let parts: [Substring] =
      (try? String(document: decoder))?.split(separator: "-", omittingEmptySubsequences: false) ?? []
    let numbers: [Int] = parts.compactMap { Int($0) }
    guard parts.count == 3, numbers.count == 3, parts[0].count == 4 else {
      throw decoder.mismatch(expecting: "a date as YYYY-MM-DD")
    }
    self.init(year: numbers[0], month: numbers[1], day: numbers[2])
    guard exists else { throw GalleyError(.invalidValue, "there is no day \(self)") }
  }

  func encode(document encoder: any Encoder) throws { try encoder.single(description) }
}

extension Stroke: DocumentValue {
  private struct Parts: DocumentObject {
    var width: Double?
    var color: Color?

    static let keys = KeyTable<Parts>([.key("width", \.width, in: Limits.effect), .key("color", \.color)])
  }

  init(document decoder: any Decoder) throws {
    let parts = try Parts(document: decoder)
    self.init(width: parts.width ?? 1, color: parts.color)
  }

  func encode(document encoder: any Encoder) throws { try Parts(width: width, color: color).encode(document: encoder) }
}

extension Exclusion: DocumentValue {
  private struct Parts: DocumentObject {
    var x, y, width, height, cornerRadius: Double?

    static let keys = KeyTable<Parts>([
      .key("x", \.x, in: Limits.length), .key("y", \.y, in: Limits.length), .key("width", \.width, in: Limits.extent),
      .key("height", \.height, in: Limits.extent), .key("cornerRadius", \.cornerRadius, in: Limits.extent),
    ])
  }

  init(document decoder: any Decoder) throws {
    let parts = try Parts(document: decoder)
    guard let width = parts.width, let height = parts.height else {
      throw GalleyError(.invalidValue, "an exclusion needs a width and a height")
    }
    self.init(
      Rect(x: parts.x ?? 0, y: parts.y ?? 0, width: width, height: height), cornerRadius: parts.cornerRadius ?? 0)
  }

  func encode(document encoder: any Encoder) throws {
    try Parts(x: frame.x, y: frame.y, width: frame.width, height: frame.height, cornerRadius: cornerRadius).encode(
      document: encoder)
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

  /// An object finds only the kinds that it names.
  init(document decoder: any Decoder) throws {
    if let isOn = try? Bool(document: decoder) {
      self = isOn ? LinkDetection() : .off
      return
    }
    guard (try? decoder.container(keyedBy: DocumentKey.self)) != nil else {
      throw decoder.mismatch(expecting: "true, false, or an object with urls, addresses, mentions or tags")
    }
    let parts = try Parts(document: decoder)
    self.init(
      findsURLs: parts.urls ?? false, findsAddresses: parts.addresses ?? false, mentionPrefix: parts.mentions,
      tagPrefix: parts.tags)
  }

  func encode(document encoder: any Encoder) throws {
    try Parts(urls: findsURLs, addresses: findsAddresses, mentions: mentionPrefix, tags: tagPrefix).encode(
      document: encoder)
  }
}

extension Shadow: DocumentValue {
  private struct Parts: DocumentObject {
    var x, y, blur: Double?
    var color: Color?

    static let keys = KeyTable<Parts>([
      .key("x", \.x, in: Limits.length), .key("y", \.y, in: Limits.length), .key("blur", \.blur, in: Limits.effect),
      .key("color", \.color),
    ])
  }

  init(document decoder: any Decoder) throws {
    let parts = try Parts(document: decoder)
    self.init(x: parts.x ?? 0, y: parts.y ?? 0, blur: parts.blur ?? 0, color: parts.color ?? Shadow().color)
  }

  func encode(document encoder: any Encoder) throws {
    try Parts(x: x, y: y, blur: blur, color: color).encode(document: encoder)
  }
}

extension TabStop: DocumentValue {
  private struct Parts: DocumentObject {
    var position: Double?
    var kind: Kind?

    static let keys = KeyTable<Parts>([.key("position", \.position, in: Limits.length), .key("kind", \.kind)])
  }

  init(document decoder: any Decoder) throws {
    guard (try? String(document: decoder))?.lowercased() != "end" else {
      self = .trailingEdge
      return
    }
    let isObject: Bool = (try? decoder.container(keyedBy: DocumentKey.self)) != nil
    let parts: Parts = try isObject ? Parts(document: decoder) : Parts(position: Double(document: decoder))
    guard let position = parts.position else { throw GalleyError(.invalidValue, "a tab stop needs a position") }
    self.init(position, parts.kind ?? .left)
  }

  func encode(document encoder: any Encoder) throws {
    guard !isAtTrailingEdge else { return try encoder.single("end") }
    try kind == .left ? encoder.single(position) : Parts(position: position, kind: kind).encode(document: encoder)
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

  init(document decoder: any Decoder) throws {
    let parts = try Parts(document: decoder)
    self.init(
      colors: parts.colors ?? [], locations: parts.locations, start: parts.start, end: parts.end,
      kind: parts.kind ?? .linear)
    isDithered = parts.dither ?? false
  }

  func encode(document encoder: any Encoder) throws {
    try Parts(colors: colors, locations: locations, start: start, end: end, kind: kind, dither: isDithered ? true : nil)
      .encode(document: encoder)
  }
}
