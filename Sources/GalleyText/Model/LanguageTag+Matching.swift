import ICUShim

extension LanguageTag {
  private static let maximalForms: Locked<[LanguageTag: [String]]> = Locked([:])

  /// The tag that best serves this one: the same language and script, and the same region or none if there is one.
  package func nearest(among tags: [LanguageTag]) -> LanguageTag? {
    guard !tags.contains(self) else { return self }
    let wanted: [String] = maximal
    func rank(_ tag: LanguageTag) -> (Int, String) {
      (tag.region == nil ? 1 : tag.region == wanted.last ? 0 : 2, tag.text)
    }
    return tags.filter { $0.maximal.prefix(2) == wanted.prefix(2) }.min { rank($0) < rank($1) }
  }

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
