import Foundation
import Galley
import UIKitEnvironment

extension String {
  /// A literal whose text is a catalog's key, with a specifier for each value in it.
  public struct LocalizationValue: ExpressibleByStringInterpolation, Sendable {
    /// Collects the key and the values.
    public struct StringInterpolation: StringInterpolationProtocol, Sendable {
      fileprivate var format: String = ""
      fileprivate var arguments: [any FormatArgument] = []

      public init(literalCapacity: Int, interpolationCount: Int) {}

      public mutating func appendLiteral(_ literal: String) { format += literal.replacing("%", with: "%%") }
      public mutating func appendInterpolation(_ text: some StringProtocol) { append(String(text), as: "%@") }
      public mutating func appendInterpolation(_ number: Float) { append(number, as: "%f") }
      public mutating func appendInterpolation(_ number: some BinaryFloatingPoint) { append(number, as: "%lf") }

      public mutating func appendInterpolation<Number: FixedWidthInteger>(_ number: Number) {
        append(number, as: (Number.bitWidth > 32 ? "%ll" : "%") + (Number.isSigned ? "d" : "u"))
      }

      public mutating func appendInterpolation(_ number: some Numeric, specifier: String) {
        append(number, as: specifier)
      }

      private mutating func append(_ value: Any, as specifier: String) {
        format += specifier
        arguments.append(String.argument(value))
      }
    }

    fileprivate let key: String
    fileprivate var arguments: [any FormatArgument] = []

    public init(_ value: String) { key = value }
    public init(stringLiteral value: String) { key = value }

    public init(stringInterpolation: StringInterpolation) {
      key = stringInterpolation.format
      arguments = stringInterpolation.arguments
    }
  }

  public init(
    localized keyAndValue: LocalizationValue, table: String? = nil, bundle: Bundle? = nil, locale: Locale = .current,
    comment: StaticString? = nil
  ) {
    self.init(key: StringCatalog.Key(name: keyAndValue.key, table: table), value: keyAndValue, locale: locale)
  }

  public init(
    localized key: StaticString, defaultValue: LocalizationValue, table: String? = nil, bundle: Bundle? = nil,
    locale: Locale = .current, comment: StaticString? = nil
  ) {
    self.init(key: StringCatalog.Key(name: "\(key)", table: table), value: defaultValue, locale: locale)
  }

  /// Creates the string for `key` in the variant's language. As on iOS, `locale` chooses the digits and not the
  /// language.
  private init(key: StringCatalog.Key, value: LocalizationValue, locale: Locale) {
    let environment: Environment = .current
    guard !value.arguments.isEmpty else {
      self = UIKitEnvironment.NSLocalizedString(key.name, tableName: key.table, value: value.key, comment: "")
      return
    }
    var translator: Translator =
      environment.translator(for: key, standIn: value.key) ?? Translator(format: value.key, traits: environment.traits)
    if locale != .current { translator.locale = LanguageTag(locale.identifier(.bcp47)) }
    self = environment.attempt { try translator.string(arguments: value.arguments, isolates: true) } ?? value.key
  }
}
