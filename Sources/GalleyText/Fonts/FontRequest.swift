/// A style of text, as far as it chooses fonts.
struct FontRequest: Hashable {
  var name: String
  var weight: Double?
  var isItalic: Bool?
  var language: String?
  /// The size in points where some font of the library changes with it, and otherwise 0.
  var size: Double = 0
  /// The less common parts of the request. It is nil for a text with one font, no settings and a theme without
  /// languages, which is then quick to compare.
  var details: Details?

  final class Details: Hashable {
    let features, variations: [FontSetting]
    let alternatives: Alternatives?
    let systemFit: SystemFontFit?

    init?(features: [FontSetting], variations: [FontSetting], alternatives: Alternatives?, systemFit: SystemFontFit?) {
      guard !features.isEmpty || !variations.isEmpty || alternatives != nil || systemFit != nil else { return nil }
      self.features = features
      self.variations = variations
      self.alternatives = alternatives
      self.systemFit = systemFit
    }

    static func == (a: Details, b: Details) -> Bool {
      a.features == b.features && a.variations == b.variations && a.alternatives == b.alternatives
        && a.systemFit == b.systemFit
    }

    func hash(into hasher: inout Hasher) {
      hasher.combine(features)
      hasher.combine(variations)
      hasher.combine(alternatives)
      hasher.combine(systemFit)
    }
  }

  /// What a font list and a theme's languages add.
  struct Alternatives: Hashable {
    var fallbacks: [String]
    var familiesByLanguage: [String: [String]]
    /// Whether `name` is the run's own choice, and not the theme's.
    var isNamedByRun: Bool
  }

  var features: [FontSetting] { details?.features ?? [] }
  var variations: [FontSetting] { details?.variations ?? [] }

  /// A hash that is quick to find, and whose high bits differ for the requests of most texts. Equal requests may differ
  /// in it.
  var roughHash: UInt64 {
    var hash: UInt64 = isItalic == true ? 1 : 0
    func mix(_ word: UInt64) { hash = (hash ^ word ^ word >> 32) &* 0x9E37_79B9_7F4A_7C15 }
    mix(StringStorage(name).roughHash)
    mix(StringStorage(language).roughHash)
    mix((weight ?? 0).bitPattern &+ size.bitPattern)
    return hash
  }

  /// Whether two requests are equal, as `==` says, but without a copy of either.
  func isSame(as other: FontRequest) -> Bool {
    weight == other.weight && isItalic == other.isItalic && size == other.size && name == other.name
      && language == other.language && details == other.details
  }

  /// The names to try first, in order, and those that the theme keeps for other languages.
  func names(for language: LanguageTag?) throws -> (own: [String], reserved: [String]) {
    guard let alternatives = details?.alternatives else { return ([name], []) }
    let languages: [(tag: LanguageTag, names: [String])] = try alternatives.familiesByLanguage.sorted {
      $0.key < $1.key
    }.map {
      (try LanguageTag(validating: $0.key, key: "theme.familiesByLanguage"), $0.value)
    }
    let nearest: LanguageTag? = language?.nearest(among: languages.map(\.tag))
    let listed: [String] = [name] + alternatives.fallbacks
    let preferred: [String] = languages.first { $0.tag == nearest }?.names ?? []
    return (
      alternatives.isNamedByRun ? listed + preferred : preferred + listed,
      languages.filter { $0.tag != nearest }.flatMap(\.names)
    )
  }
}
