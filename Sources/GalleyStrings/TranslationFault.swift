/// What the audit has to say of a string that came from a catalog.
package struct TranslationFault: TextAnnotation, Hashable {
  package enum Kind: Sendable {
    /// The string fell back to the source language.
    case missing
    /// The string fell back to the source language, as most of the catalog does in this locale.
    case missingLanguage
    /// The translation lacks a plural form, or drops or mistypes an argument.
    case broken
    case needsReview
  }

  package let kind: Kind
  /// What is wrong, in a sentence that names the key.
  package let message: String

  package init(_ kind: Kind, key: String, _ problem: String) {
    self.kind = kind
    message = "\(key.debugDescription) \(problem)"
  }

  package init(missing key: String) { self.init(.missing, key: key, "has no translation") }

  init(missing count: Int, of all: Int, in locale: LanguageTag) {
    kind = .missingLanguage
    message =
      "\(count == all ? "all" : "\(count) of") \(all) strings have no translation for \(locale.conventionalText)"
  }
}
