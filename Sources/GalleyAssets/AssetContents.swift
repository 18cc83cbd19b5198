/// The `Contents.json` of a folder in an asset catalog.
struct AssetContents: Sendable {
  static let fileName: String = "Contents.json"

  /// One colour or image file, and when it is used.
  struct Entry {
    let color: AssetColor?
    let filename: String?
    private let scale, idiom, gamut: String?
    private let appearances: [(appearance: String, value: String)]
    let locale: LanguageTag?
    /// The direction that the image was drawn for, if it matters.
    let direction: Direction?
    /// Whether the entry is only for one model or size class.
    private let isSpecial: Bool

    fileprivate init(_ json: JSON) throws {
      func string(_ key: String) throws -> String? { try json[key]?.requiredString() }
      _ = try json.requiredObject()
      color = try json["color"].map(AssetColor.init)
      filename = try string("filename")
      scale = try string("scale")
      idiom = try string("idiom")
      gamut = try string("display-gamut")
      appearances = try (json["appearances"]?.requiredItems() ?? []).map {
        (try $0.required("appearance").requiredString(), try $0.required("value").requiredString())
      }
      locale = try string("locale").map(LanguageTag.init)
      direction = try string("language-direction").map { $0 == "right-to-left" ? .rightToLeft : .leftToRight }
      isSpecial = ["subtype", "width-class", "height-class"].contains { json[$0] != nil }
    }

    var isPDF: Bool { filename?.lowercased().hasSuffix(".pdf") == true }
    /// Whether this entry is used wherever `other` is, but for its scale.
    func hasPlace(of other: Entry) -> Bool {
      (locale, direction) == (other.locale, other.direction)
        && Look.allCases.allSatisfy { rank(for: $0) == other.rank(for: $0) }
    }

    var pixelsToAPoint: Double { scale == "3x" ? 3 : scale == "2x" ? 2 : 1 }

    /// How well the entry suits `look` on an iPhone with an sRGB screen, or nil for an entry of another device.
    fileprivate func rank(for look: Look) -> [Int]? {
      guard [nil, "universal", "iphone"].contains(idiom) else { return nil }
      func fit(_ appearance: String, _ wanted: String) -> Int {
        appearances.first { $0.appearance == appearance }.map { $0.value == wanted ? 1 : -1 } ?? 0
      }
      let fits: [Int] = [
        fit("luminosity", look.isDark ? "dark" : "light"), fit("contrast", look.increasesContrast ? "high" : "normal"),
      ]
      return [isSpecial ? 0 : 1, fits.contains(-1) ? 0 : 1, idiom == "iphone" ? 1 : 0] + fits + [
        gamut == "display-P3" ? 0 : 1
      ]
    }
  }

  let providesNamespace: Bool
  private let renderingIntent: String?
  let colors, images: [Entry]

  /// The entries that suit `look` best. An image set has one for each scale.
  static func best(of entries: [Entry], for look: Look) -> [Entry] {
    let top: [Int]? = entries.compactMap { $0.rank(for: look) }.max { $0.lexicographicallyPrecedes($1) }
    return entries.filter { top != nil && $0.rank(for: look) == top }
  }

  /// The colour set as one colour, or nil for a set that was never filled in, such as a new project's `AccentColor`.
  func color(file: String) throws -> Color? {
    let all: [Entry] = colors.filter { $0.color != nil }
    let filled: [Entry] = all.contains { $0.locale == nil } ? all.filter { $0.locale == nil } : all
    let byLook: [Color] = try Look.allCases.compactMap {
      try AssetContents.best(of: filled, for: $0).first?.color?.color(file: file)
    }
    guard !byLook.isEmpty else { return nil }
    func color(_ light: Look, _ dark: Look) -> Color {
      let (own, other): (Color, Color) = (byLook[light.rawValue], byLook[dark.rawValue])
      return own == other ? own : Color(light: own, dark: other)
    }
    let (normal, increased): (Color, Color) = (color(.light, .dark), color(.lightContrast, .darkContrast))
    return normal == increased ? normal : normal.inIncreasedContrast(increased)
  }

  /// Whether the image set is drawn as a template. Where a set does not say, Xcode goes by the end of its name.
  func isTemplate(named folder: String) -> Bool {
    renderingIntent.map { $0 == "template" } ?? folder.hasSuffix("Template.imageset")
  }
}

extension AssetContents {
  init(file: String) throws {
    self = try JSON.read(file: Files.read(file, isPlainOnly: true), path: file) { json in
      _ = try json.requiredObject()
      return AssetContents(
        providesNamespace: try json["properties"]?["provides-namespace"]?.requiredBoolean() ?? false,
        renderingIntent: try json["properties"]?["template-rendering-intent"]?.requiredString(),
        colors: try (json["colors"]?.requiredItems() ?? []).map(Entry.init),
        images: try (json["images"]?.requiredItems() ?? []).map(Entry.init))
    }
  }
}
