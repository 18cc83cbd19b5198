/// Galley's own strings under some traits. A team's catalog can replace them, or add a language.
package struct BuiltInStrings {
  private static let catalog: StringCatalog =
    (try? StringCatalog(xcstrings: Array(builtInCatalog.utf8))) ?? StringCatalog()

  /// The regions where Arabic takes Western digits in ICU 72. From ICU 76 on, Arabic without a region takes them too.
  private static let regionsOfWesternDigits: [String?] = ["ae", "dz", "eh", "ly", "ma", "tn"]

  private let own: Traits
  private let builtIn: Traits
  /// The traits for lists and times, which must be in the language of the sentence around them.
  let formats: Traits

  package init(_ given: Traits) {
    var traits: Traits = given
    traits.locale = given.locale.map(BuiltInStrings.namingDigits)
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

  /// A relative time in the sentence's language. Bengali's "hour" is spelt as by ICU before version 78, whichever is
  /// installed.
  func relativeTime(_ count: Int, _ unit: RelativeTimeUnit) -> AttributedText {
    let time: AttributedText = formats.relativeTime(count, unit)
    guard time.fault == nil, unit == .hour, LanguageTag(formats.locale ?? "en").language == "bn" else { return time }
    return AttributedText(time.string.replacing("ঘণ্টা", with: "ঘন্টা"))
  }

  package func callAsFunction(_ name: String, _ arguments: any FormatArgument...) -> AttributedText {
    let key: String = "galley." + name
    let languages: [LanguageTag] = own.strings.storage.entries[key]?.translations.map(\.key) ?? []
    return (LanguageTag(own.locale ?? "en").nearest(among: languages) == nil ? builtIn : own).localized(
      key, arguments: arguments)
  }

  /// `locale` with Arabic digits named where its region takes them, so that ICU's version does not decide. A tag with
  /// an extension is left as it is, since that may name its digits.
  private static func namingDigits(_ locale: String) -> String {
    guard locale.prefix(2).lowercased() == "ar" else { return locale }
    let tag = LanguageTag(locale)
    let isOpen: Bool =
      tag.language == "ar" && PseudoLocale(tag) == nil && tag.subtags.allSatisfy { $0.count > 1 }
      && !regionsOfWesternDigits.contains(tag.region)
    return isOpen ? locale + "-u-nu-arab" : locale
  }
}
