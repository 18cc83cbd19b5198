/// Galley's own strings under some traits. A team's catalog can replace them, or add a language.
package struct BuiltInStrings {
  /// In the format of `.xcstrings`, under another extension so that no build system compiles it.
  private static let catalog: StringCatalog =
    (try? StringCatalog(xcstrings: PackageResources.decorators_json)) ?? StringCatalog()

  private let own: Traits
  private let builtIn: Traits
  /// For lists and times, which must be in the language of the sentence around them.
  let formats: Traits

  package init(_ traits: Traits) {
    var builtIn: Traits = traits
    var formats: Traits = traits
    builtIn.strings = BuiltInStrings.catalog
    if let locale = traits.locale.map(LanguageTag.init) {
      let languages: [LanguageTag] = [traits, builtIn].flatMap {
        $0.strings.storage.entries["galley.friends.many"]?.translations.map(\.key) ?? []
      }
      if PseudoLocale(locale) != nil || locale.nearest(among: languages) == nil { formats.locale = nil }
    }
    own = traits
    self.builtIn = builtIn
    self.formats = formats
  }

  /// Whether the language's script has italics, rather than only letters that would be slanted.
  var hasItalics: Bool { !["ar", "hi", "bn", "ja", "zh"].contains(LanguageTag(formats.locale ?? "en").language) }

  package func callAsFunction(_ name: String, _ arguments: any FormatArgument...) -> AttributedText {
    let key: String = "galley." + name
    let languages: [LanguageTag] = own.strings.storage.entries[key]?.translations.map(\.key) ?? []
    return (LanguageTag(own.locale ?? "en").nearest(among: languages) == nil ? builtIn : own).localized(
      key, arguments: arguments)
  }
}
