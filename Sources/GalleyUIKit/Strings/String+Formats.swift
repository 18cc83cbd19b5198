import Foundation
import Galley
import UIKitEnvironment

// Each function here is a little more specific than Foundation's own, so that the compiler prefers it. A call that
// stays Foundation's has its plural chosen when it is drawn.

extension String {
  public static func localizedStringWithFormat(_ format: String, _ arguments: any CVarArg & CustomStringConvertible...)
    -> String
  {
    String(format: format, locale: Locale.current, arguments: arguments)
  }

  public init(format: String, _ arguments: any CVarArg & CustomStringConvertible...) {
    self = String.resolvingPlurals(String(format: format, arguments: arguments), localizesNumbers: false)
  }

  public init(format: String, locale: Locale, _ arguments: any CVarArg...) {
    self.init(format: format, locale: locale, arguments: arguments)
  }

  /// Creates a string from a format in a locale. `Locale.current` stands for the variant's locale.
  public init(format: String, locale: Locale, arguments: [any CVarArg]) {
    let environment: Environment = .current
    if PluralResolver.isPending(format) {
      self = String.resolvingPlurals(String(format: format, arguments: arguments), localizesNumbers: true)
    } else if locale == .current || locale == .autoupdatingCurrent || locale == .ofVariant {
      let translator = Translator(format: format, traits: environment.traits)
      self =
        environment.attempt { try translator.text(filledWith: arguments.map(String.argument), isolates: true).string }
        ?? format
    } else {
      self.init(format: format, locale: locale as Locale?, arguments: arguments)
    }
  }

  private static func resolvingPlurals(_ string: String, localizesNumbers: Bool) -> String {
    guard PluralResolver.isPending(string) else { return string }
    let environment: Environment = .current
    return environment.attempt { try PluralResolver(environment, localizesNumbers: localizesNumbers).resolved(string) }
      ?? string
  }

  static func argument(_ value: Any) -> any FormatArgument {
    switch value {
    case let text as String: text
    case let whole as any BinaryInteger: Int(truncatingIfNeeded: whole)
    case let real as any BinaryFloatingPoint: Double(real)
    default: String(describing: value)
    }
  }
}

extension Bundle {
  /// The bundle of an app's own package. Strings and assets come from the traits, whatever bundle is named.
  @_disfavoredOverload public static var module: Bundle { .main }

  public func localizedString(forKey key: String, value: String?, table tableName: String) -> String {
    UIKitEnvironment.NSLocalizedString(key, tableName: tableName, value: value ?? "", comment: "")
  }
}
