import ICUShim

extension LanguageTag {
  private static let maximalForms: Locked<[LanguageTag: [String]]> = Locked([:])

  private static let lineages: Locked<[LanguageTag: [LanguageTag]]> = Locked([:])

  /// The tag that best serves this one: of its language and script, with its region, a parent's region or none.
  /// Only then comes a parent of another language, as Norwegian for Nynorsk.
  package func nearest(among tags: [LanguageTag]) -> LanguageTag? {
    guard !tags.contains(self) else { return self }
    func rank(_ tag: LanguageTag, for wanted: [LanguageTag]) -> (Int, String) {
      let isRegional: Bool = tag.subtags.dropFirst().prefix { $0.count > 1 }.contains { $0.count < 4 }
      return (isRegional ? wanted.firstIndex { $0.maximal == tag.maximal } ?? wanted.count + 1 : wanted.count, tag.text)
    }
    func kin(of tag: LanguageTag) -> [LanguageTag] { tags.filter { $0.maximal.prefix(2) == tag.maximal.prefix(2) } }
    var found: [LanguageTag] = kin(of: self)
    guard found.count != 1 else { return found[0] }
    let wanted: [LanguageTag] = lineage
    if found.isEmpty { found = wanted.lazy.map(kin).first { !$0.isEmpty } ?? [] }
    return found.min { rank($0, for: wanted) < rank($1, for: wanted) }
  }

  /// This tag and the parents that CLDR names: `es-MX` gives `es-419`.
  private var lineage: [LanguageTag] {
    LanguageTag.lineages.withLock { known in
      if let found = known[self] { return found }
      var found: [LanguageTag] = [self]
      while found.count < 6, let parent = found.last?.parent, !found.contains(parent) { found.append(parent) }
      // Few apps have World English, and British stands for it, as on iOS.
      if found.contains(LanguageTag("en-001")) { found.append(LanguageTag("en-GB")) }
      if known.count > 512 { known = [:] }
      known[self] = found
      return found
    }
  }

  private var parent: LanguageTag? {
    let parts: [String] = maximal
    guard parts.count == 3 else { return nil }
    for subtags in [parts, [parts[0], parts[2]], [parts[0], parts[1]], [parts[0]]] {
      let identifier: String = LanguageTag(subtags.joined(separator: "-")).conventionalText.replacing("-", with: "_")
      var bytes = [CChar](repeating: 0, count: 40)
      let count = Int(galley_locale_parent(identifier, &bytes, Int32(bytes.count)))
      guard count > 0 else { continue }
      let name = String(decoding: bytes.prefix(count).map(UInt8.init), as: UTF8.self)
      return name == "root" ? nil : LanguageTag(name)
    }
    return nil
  }

  /// The script that the language is most likely written in, in small letters.
  package var likelyScript: String? { maximal.dropFirst().first { $0.count == 4 } }

  /// The language with its likely script and region: `zh-TW` gives zh, hant, tw.
  private var maximal: [String] {
    LanguageTag.maximalForms.withLock { known in
      if let found = known[self] { return found }
      var bytes = [CChar](repeating: 0, count: 200)
      let count = Int(galley_locale_maximize(text, &bytes, Int32(bytes.count)))
      var found: [String] =
        count > 0 ? LanguageTag(String(decoding: bytes[..<count].map(UInt8.init), as: UTF8.self)).subtags : subtags
      found[0] = ["no": "nb", "iw": "he", "in": "id", "tl": "fil"][found[0]] ?? found[0]
      if known.count > 512 { known = [:] }
      known[self] = Array(found.prefix(3))
      return Array(found.prefix(3))
    }
  }
}
