import Foundation
import Galley
import UIKitEnvironment

/// A key with its values, which is looked up only when it becomes a string.
public struct LocalizedStringResource: ExpressibleByStringInterpolation, Sendable {
  /// Where the catalog is on a device. It plays no part here.
  public enum BundleDescription: Sendable {
    case main
    case forClass(AnyClass)
    case atURL(URL)
  }

  public let key: String
  public let defaultValue: String.LocalizationValue
  public let table: String?
  /// The locale of the digits, or nil for the variant's. As on iOS, it does not choose the language.
  private let locale: Locale?

  public init(
    _ keyAndValue: String.LocalizationValue, table: String? = nil, locale: Locale? = nil,
    bundle: BundleDescription = .main,
    comment: StaticString? = nil
  ) {
    (key, defaultValue, self.table, self.locale) = (keyAndValue.key, keyAndValue, table, locale)
  }

  public init(
    _ key: StaticString, defaultValue: String.LocalizationValue, table: String? = nil, locale: Locale? = nil,
    bundle: BundleDescription = .main, comment: StaticString? = nil
  ) {
    (self.key, self.defaultValue, self.table, self.locale) = ("\(key)", defaultValue, table, locale)
  }

  public init(stringLiteral value: String) { self.init(String.LocalizationValue(value)) }

  public init(stringInterpolation: String.LocalizationValue.StringInterpolation) {
    self.init(String.LocalizationValue(stringInterpolation: stringInterpolation))
  }

  /// The string in the variant's language, with its values filled in.
  func text(isMarkdown: Bool) -> AttributedText {
    let environment: Environment = .current
    guard !defaultValue.arguments.isEmpty else {
      let own: String = UIKitEnvironment.NSLocalizedString(key, tableName: table, value: defaultValue.key, comment: "")
      guard isMarkdown else { return AttributedText(own) }
      return environment.attempt { try MarkupReader.read(keepingSpaceOf: own) }
        ?? ""
    }
    var translator: Translator =
      environment.translator(for: StringCatalog.Key(name: key, table: table), standIn: defaultValue.key)
      ?? Translator(format: defaultValue.key, traits: environment.traits)
    if let locale, locale != .current { translator.locale = LanguageTag(locale.identifier(.bcp47)) }
    return environment.attempt {
      try translator.text(filledWith: defaultValue.arguments, isolates: true, isMarkdown: isMarkdown)
    }
      ?? AttributedText(defaultValue.key)
  }
}
