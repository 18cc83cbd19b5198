import ICUShim

/// How a number is written. A half is rounded away from zero, as spreadsheets round it.
public struct NumberStyle: Hashable, Sendable {
  private enum Kind: Hashable {
    case decimal, compact, percent
    case currency(String)
  }

  private var kind: Kind
  private var fractionDigits: Int?

  /// With the decimals that it has, up to six, as in "1,234.5".
  public static let decimal = NumberStyle(kind: .decimal)
  /// In short, as in "1.2K".
  public static let compact = NumberStyle(kind: .compact)
  /// As a share of 1 with up to two decimals, so that 0.25 is "25%".
  public static let percent = NumberStyle(kind: .percent)

  /// As an amount of the currency with an ISO 4217 `code`, such as "EUR", and with that currency's decimals.
  public static func currency(_ code: String) -> NumberStyle { NumberStyle(kind: .currency(code)) }

  /// This style with exactly `count` decimals, from 0 to 20.
  public func fractionDigits(_ count: Int) -> NumberStyle { NumberStyle(kind: kind, fractionDigits: count) }

  package var currencyCode: String? { if case .currency(let code) = kind { code.uppercased() } else { nil } }

  /// The style in the syntax of ICU's number skeletons. It throws for an unknown currency or too many decimals.
  package func skeleton() throws -> String {
    guard (0...20).contains(fractionDigits ?? 0) else {
      throw GalleyError(.invalidValue, "a number has from 0 to 20 decimals, not \(fractionDigits ?? 0)")
    }
    let precision: String? = fractionDigits.map(LocaleNumbers.skeleton(fractionDigits:))
    let own: String =
      switch kind {
      case .decimal: precision ?? ""
      case .compact: "compact-short \(precision ?? "")"
      case .percent: "percent scale/100 \(precision ?? ".##")"
      case .currency(let code): "currency/\(try NumberStyle.checked(code)) \(precision ?? "")"
      }
    // An amount that rounds to zero has no sign.
    return own + " rounding-mode-half-up sign-negative"
  }

  private static func checked(_ code: String) throws -> String {
    let capitals: String = code.prefix(40).uppercased()
    guard capitals.utf8.count == 3, galley_is_currency(capitals.utf16 + [0]) else {
      throw GalleyError(
        .unknownName, "unknown currency \(String(code.prefix(40)).debugDescription); give a code such as EUR or USD")
    }
    return capitals
  }
}
