/// One key in the language that is nearest to some traits.
package struct Translator {
  /// How C passes an argument.
  package enum ArgumentType: Sendable {
    case object, int, long, double
  }

  private let key: String
  private let entry: StringCatalog.Entry
  private let language: LanguageTag
  private let translation: StringCatalog.Translation
  private let pseudoLocale: PseudoLocale?
  /// The locale whose digits numbers take.
  package var locale: LanguageTag
  package private(set) var faults: [TranslationFault] = []

  /// Looks `key` up in the traits' catalog. Many apps have no file for their source language, and `standIn` is then the
  /// string in that language.
  package init(_ key: StringCatalog.Key, standIn: String? = nil, traits: Traits) throws {
    var entry: StringCatalog.Entry = try traits.strings.storage.entry(for: key)
    if let standIn, entry.sourceLanguage.nearest(among: Array(entry.translations.keys)) == nil {
      entry.translations[entry.sourceLanguage] = StringCatalog.Translation(message: .parsing(standIn))
    }
    try self.init(entry: entry, key: key.name, traits: traits)
  }

  /// Creates a translator for a format that is in no catalog, and stays as it is.
  package init(format: String, traits: Traits) {
    key = format
    locale = traits.formatLocale
    language = locale
    translation = StringCatalog.Translation(message: .parsing(format))
    entry = StringCatalog.Entry(sourceLanguage: language, translations: [language: translation])
    pseudoLocale = nil
  }

  private init(entry: StringCatalog.Entry, key: String, traits: Traits) throws {
    let given: LanguageTag? = traits.locale.map(LanguageTag.init)
    pseudoLocale = given.flatMap(PseudoLocale.init)
    locale = (pseudoLocale == nil ? given : nil) ?? entry.sourceLanguage
    let languages: [LanguageTag] = Array(entry.translations.keys)
    let nearest: LanguageTag? = locale.nearest(among: languages)
    guard let language = nearest ?? entry.sourceLanguage.nearest(among: languages),
      let translation = entry.translations[language]
    else {
      throw GalleyError(
        .unknownName, "\(key.debugDescription) has no string in \(locale.text) or in the source language")
    }
    self.key = key
    self.entry = entry
    self.language = language
    self.translation = translation
    let isAudited: Bool = traits.extras[.checksTranslations] == true
    if nearest == nil, entry.needsTranslation(key: key) {
      let (missing, all): (Int, Int) = isAudited ? traits.strings.storage.gap(in: locale) : (0, 0)
      faults = [
        missing >= 10 && 2 * missing > all
          ? TranslationFault(missing: missing, of: all, in: locale) : TranslationFault(missing: key)
      ]
    }
    if isAudited {
      faults += try TranslationCheck(key: key, entry: entry, language: language, translation: translation).faults()
    }
  }

  package func text(arguments: [FormatValue], isMarkdown: Bool = false) throws -> AttributedText {
    func filled(_ translation: StringCatalog.Translation, in language: LanguageTag) throws -> AttributedText {
      try MessageFormatter(
        entry: entry, translation: translation, key: key, arguments: arguments, language: language, locale: locale,
        pseudoLocale: pseudoLocale
      ).text(isMarkdown: isMarkdown)
    }
    var text: AttributedText
    do {
      text = try filled(translation, in: language)
    } catch  where faults.contains(where: { $0.kind == .broken }) {
      // The audit reports why, and goes on with the source string.
      guard let source = entry.translations[entry.sourceLanguage] else { throw error }
      text = try filled(source, in: entry.sourceLanguage)
    }
    if !faults.isEmpty { text.annotations += faults }
    return pseudoLocale?.finish(text) ?? text
  }

  /// The string as a format for printf, or nil where its arguments choose among several.
  package var printfFormat: String? {
    guard case .format(let format) = translation.message, translation.substitutions.isEmpty else { return nil }
    let pieces: [FormatPiece] = FormatPiece.parse(format)
    let specifiers: [FormatPiece.Specifier] = pieces.compactMap {
      if case .specifier(let own) = $0 { own } else { nil }
    }
    guard pseudoLocale != nil || specifiers.contains(where: { $0.name != nil }) else { return format }
    let text: String = pieces.map { piece in
      switch piece {
      case .literal(let literal):
        (pseudoLocale?.transform(literal) ?? literal).replacing("%", with: specifiers.isEmpty ? "%" : "%%")
      case .specifier(let specifier): specifier.text(at: entry.position(of: specifier))
      }
    }.joined()
    return pseudoLocale?.finish(AttributedText(text)).string ?? text
  }

  /// The most arguments that the string takes in any of its languages.
  package var argumentCount: Int { entry.arguments(key: key).count }

  /// The types of the source string's arguments, which are what a program passes.
  package var argumentTypes: [ArgumentType] {
    entry.arguments(key: key, in: [entry.translations[entry.sourceLanguage] ?? translation]).map { uses in
      if uses.contains(where: { $0.kind == .real }) { return .double }
      if uses.contains(where: { $0.kind == .object || $0.kind == .cString }) { return .object }
      return uses.contains { $0.specifier?.length.contains(where: "lqztj".contains) == true } ? .long : .int
    }
  }
}

extension Traits {
  /// The locale, or English where there is none or it is a pseudo-locale.
  package var formatLocale: LanguageTag {
    locale.map(LanguageTag.init).flatMap { PseudoLocale($0) == nil ? $0 : nil } ?? LanguageTag("en")
  }
}
