/// What of a language changes where ICU lets a line break.
struct LineRules: Equatable, Sendable, BitwiseCopyable {
  private enum Language: String { case und, ja, ko, zh }
  private enum Strictness: String { case loose, normal, strict }

  private let language: Language
  private let strictness: Strictness?
  private(set) var keepsPhrases: Bool

  init(_ tag: LanguageTag?) {
    let keywords: ArraySlice<String> = tag?.subtags.drop { $0 != "u" } ?? []
    func value(of key: String) -> String { keywords.drop { $0 != key }.dropFirst().first ?? "" }
    language = tag.flatMap { Language(rawValue: $0.language) } ?? .und
    // ICU's own default for Japanese lets a line start with a small kana.
    strictness = Strictness(rawValue: value(of: "lb")) ?? (language == .ja ? .strict : nil)
    keepsPhrases = value(of: "lw") == "phrase"
  }

  var isStrict: Bool { strictness == .strict }

  /// These rules with phrases kept whole. Only Japanese has them, so that is what text without a language is taken for.
  var keepingPhrases: LineRules {
    var rules: LineRules = language == .und ? LineRules(LanguageTag("ja")) : self
    rules.keepsPhrases = rules.language == .ja || keepsPhrases
    return rules
  }

  /// In ICU's own form. To read the keywords of a BCP 47 tag, it would first load a large table.
  var localeID: String {
    let keywords: [String] = [strictness.map { "lb=" + $0.rawValue }, keepsPhrases ? "lw=phrase" : nil].compactMap {
      $0
    }
    return (language == .und ? "" : language.rawValue) + (keywords.isEmpty ? "" : "@" + keywords.joined(separator: ";"))
  }
}
