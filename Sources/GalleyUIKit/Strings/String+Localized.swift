import Foundation
import Galley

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

    let key: String
    private(set) var arguments: [any FormatArgument] = []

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
    self.init(localized: LocalizedStringResource(keyAndValue, table: table, locale: locale))
  }

  public init(
    localized key: StaticString, defaultValue: LocalizationValue, table: String? = nil, bundle: Bundle? = nil,
    locale: Locale = .current, comment: StaticString? = nil
  ) {
    self.init(localized: LocalizedStringResource(key, defaultValue: defaultValue, table: table, locale: locale))
  }

  @_disfavoredOverload public init(localized resource: LocalizedStringResource) {
    self = resource.text(isMarkdown: false).string
  }
}
