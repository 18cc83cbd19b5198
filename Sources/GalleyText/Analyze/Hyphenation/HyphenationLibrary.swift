/// The hyphenation dictionaries in one folder, each loaded on first use.
final class HyphenationLibrary: Sendable {
  private struct Request: Hashable {
    var language: LanguageTag
    var script: Tag
  }

  /// Languages that do not hyphenate, and so need no dictionary.
  private static let unhyphenated: Set<String> = [
    "ar", "fa", "he", "ja", "km", "ko", "lo", "my", "th", "ur", "vi", "yue", "zh",
  ]

  private let folder: String
  private let known: Locked<[Request: HyphenationDictionary]> = Locked([:])

  init(folder: String) { self.folder = folder }

  /// The dictionary for a word in `script`, or nil for a language that does not hyphenate.
  func dictionary(for language: LanguageTag, script: Tag) throws -> HyphenationDictionary? {
    guard !HyphenationLibrary.unhyphenated.contains(language.language) else { return nil }
    let request = Request(language: language, script: script)
    if let dictionary = known.withLock({ $0[request] }) { return dictionary }
    let dictionary: HyphenationDictionary = try .shared(at: path(for: request))
    known.withLock { $0[request] = dictionary }
    return dictionary
  }

  /// Returns the path of the dictionary that best serves a request. A language may have one for each of its scripts, as
  /// Serbian has, and the word's own letters choose among them.
  private func path(for request: Request) throws -> String {
    let (prefix, suffix): (String, String) = ("hyph_", ".dic")
    let names: [String] = Files.names(in: folder).sorted().filter { $0.hasPrefix(prefix) && $0.hasSuffix(suffix) }
    let tags: [LanguageTag] = names.map { LanguageTag(String($0.dropFirst(prefix.count).dropLast(suffix.count))) }
    let given: LanguageTag = request.language
    // Without a region, a language is taken to be that of the country with its name, as Portuguese is Portugal's.
    let region: String? =
      given.region ?? tags.first { $0.language == given.language && $0.region == $0.language }?.region
    let written = LanguageTag(
      ([given.language, request.script.text] + [region].compactMap(\.self)).joined(separator: "-"))
    guard let index = (written.nearest(among: tags) ?? given.nearest(among: tags)).flatMap(tags.firstIndex) else {
      let language: String = given.language
      let package: String = "hyphen-" + (["en": "en-us", "pt": "pt-pt", "nb": "no", "nn": "no"][language] ?? language)
      let name: String = LanguageTag(given.subtags.prefix { $0.count > 1 }.joined(separator: "-")).conventionalText
      // A server may pass the error on, so it does not say where the folder is.
      throw GalleyError(
        .unavailable, key: "hyphenate",
        "no hyphenation dictionary for \"\(name)\"; put hyph_\(name.replacing("-", with: "_")).dic in the folder of "
          + "dictionaries, or install Debian's \(package) if it has one")
    }
    return try Files.resolved("\(folder)/\(names[index])")
  }
}
