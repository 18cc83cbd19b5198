import ICUShim

extension LanguageTag {
  private static let maximalForms: Locked<[LanguageTag: [String]]> = Locked([:])

  private static let matches: Locked<[[LanguageTag]: LanguageTag]> = Locked([:])

  /// The tag of the same language and script that best serves this one. `es-MX` takes `es-419` before `es`.
  package func nearest(among tags: [LanguageTag]) -> LanguageTag? {
    guard !tags.contains(self) else { return self }
    let wanted: [String] = maximal
    var kin: [LanguageTag] = tags.filter { $0.maximal.prefix(2) == wanted.prefix(2) }
    guard kin.count > 1 else { return kin.first }
    // ICU takes the first of those that are equally near.
    func rank(_ tag: LanguageTag) -> (Int, Int, String) {
      (tag.region == wanted.last ? 0 : 1, tag.subtags.count, tag.text)
    }
    kin.sort { rank($0) < rank($1) }
    let offered: String = kin.map { $0.maximal.joined(separator: "_") + "\0" }.joined()
    return LanguageTag.matches.withLock { known in
      if let found = known[[self] + kin] { return found }
      let best: LanguageTag = kin[
        Int(max(galley_locale_match(wanted.joined(separator: "_"), offered, Int32(kin.count)), 0))]
      if known.count > 512 { known = [:] }
      known[[self] + kin] = best
      return best
    }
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
