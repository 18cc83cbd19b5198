/// The hyphenation dictionaries in some folders, each loaded on first use. The first folder that has a language
/// serves it.
final class HyphenationLibrary: Sendable {
  private struct Request: Hashable {
    var language: LanguageTag
    var script: Tag
  }

  /// Languages that do not hyphenate, and so need no dictionary.
  private static let unhyphenated: Set<String> = [
    "ar", "fa", "he", "ja", "km", "ko", "lo", "my", "th", "ur", "vi", "yue", "zh",
  ]

  private let folders: [String]
  private let known: Locked<[Request: HyphenationDictionary]> = Locked([:])

  init(folders: [String]) { self.folders = folders }

  /// The dictionary for a word in `script`, or nil for a language that does not hyphenate.
  func dictionary(for language: LanguageTag, script: Tag) throws -> HyphenationDictionary? {
    guard !HyphenationLibrary.unhyphenated.contains(language.language) else { return nil }
    let request = Request(language: language, script: script)
    if let dictionary = known.withLock({ $0[request] }) { return dictionary }
    let dictionary: HyphenationDictionary = try .shared(at: path(for: request))
    known.withLock { $0[request] = dictionary }
    return dictionary
  }

  private func path(for request: Request) throws -> String {
    for folder in folders {
      if let name = HyphenationLibrary.name(for: request, in: folder) { return try Files.resolved("\(folder)/\(name)") }
    }
    let language: String = request.language.language
    let package: String = "hyphen-" + (["en": "en-us", "pt": "pt-pt", "nb": "no", "nn": "no"][language] ?? language)
    let name: String = LanguageTag(request.language.subtags.prefix { $0.count > 1 }.joined(separator: "-"))
      .conventionalText
    // A server may pass the error on, so it does not say where the folders are.
    throw GalleyError(
      .unavailable, key: "hyphenate",
      "no hyphenation dictionary for \"\(name)\"; put hyph_\(name.replacing("-", with: "_")).dic in a folder, and give "
        + "that as --dictionaries or as Python's dictionaries. A build from source also reads Debian's \(package)")
  }

  /// Returns the name of the dictionary that best serves a request. A language may have one for each of its scripts, as
  /// Serbian has, and the word's own letters choose among them.
  private static func name(for request: Request, in folder: String) -> String? {
    let (prefix, suffix): (String, String) = ("hyph_", ".dic")
    let names: [String] = Files.names(in: folder).sorted().filter { $0.hasPrefix(prefix) && $0.hasSuffix(suffix) }
    let tags: [LanguageTag] = names.map { LanguageTag(String($0.dropFirst(prefix.count).dropLast(suffix.count))) }
    let given: LanguageTag = request.language
    // Without a region, a language is taken to be that of the country with its name, as Portuguese is Portugal's.
    let region: String? =
      given.region ?? tags.first { $0.language == given.language && $0.region == $0.language }?.region
    let written = LanguageTag(
      ([given.language, request.script.text] + [region].compactMap(\.self)).joined(separator: "-"))
    return (written.nearest(among: tags) ?? given.nearest(among: tags)).flatMap(tags.firstIndex).map { names[$0] }
  }
}
