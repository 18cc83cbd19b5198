/// One step after a `|` in a placeholder.
enum Filter: Sendable {
  /// What a filter is given: text as it is written, or a field in brackets.
  enum Argument: Sendable {
    case text(String)
    case field(FieldName)
  }

  case number(NumberStyle)
  case currency(code: Argument, fractionDigits: Int?)
  case date(DayStyle)
  case time(DayStyle)
  case list
  case changeCase(toUpper: Bool)
  case standIn(Argument)

  private static let names: [String] = [
    "number", "compact", "percent", "currency", "date", "time", "list", "upper", "lower", "default",
  ]
  private static let dayStyles: KeyValuePairs<String, DayStyle> = [
    "short": .short, "medium": .medium, "long": .long, "full": .full,
  ]

  /// Reads a filter such as `currency: EUR, 0`.
  init(_ source: Substring) throws {
    let name: String = String(source.prefix { $0 != ":" }).trimmingSpace
    let given: String? = source.firstIndex(of: ":").map { String(source[$0...].dropFirst()).trimmingSpace }
    func wrong(_ advice: String) -> GalleyError { GalleyError(.invalidValue, "the filter \(name) takes \(advice)") }
    func digits(_ text: String?) throws -> Int? {
      guard let text else { return nil }
      guard let count = Int(text), (0...20).contains(count) else {
        throw wrong("a number of decimals from 0 to 20, not \(text.debugDescription)")
      }
      return count
    }
    func number(_ style: NumberStyle) throws -> Filter { .number(try digits(given).map(style.fractionDigits) ?? style) }
    func dayStyle(default standard: DayStyle) throws -> DayStyle {
      guard let given else { return standard }
      guard let style = Filter.dayStyles.first(where: { $0.key == given.withoutQuotes })?.value else {
        throw wrong("short, medium, long or full, not \(given.debugDescription)")
      }
      return style
    }
    switch name {
    case "number": self = try number(.decimal)
    case "compact": self = try number(.compact)
    case "percent": self = try number(.percent)
    case "date": self = .date(try dayStyle(default: .medium))
    case "time": self = .time(try dayStyle(default: .short))
    case "currency":
      let parts: [String] = (given ?? "").split(separator: ",", maxSplits: 1).map { String($0).trimmingSpace }
      guard let code = parts.first.map(Argument.init) else {
        throw wrong("a code, as in currency: EUR, or a field that has one, as in currency: [unit]")
      }
      if case .text(let text) = code { _ = try NumberStyle.currency(text).skeleton() }
      self = .currency(code: code, fractionDigits: try digits(parts.dropFirst().first))
    case "default":
      guard let given else { throw wrong("a stand-in, as in default: none") }
      self = .standIn(Argument(given))
    case "list", "upper", "lower":
      guard given == nil else { throw wrong("nothing after it") }
      self = name == "list" ? .list : .changeCase(toUpper: name == "upper")
    default:
      let first: String = String(name.prefix { $0.isLetter })
      guard !Filter.names.contains(first) else {
        throw GalleyError(.invalidValue, "a colon comes between the filter \(first) and what it takes")
      }
      let unknown: GalleyError = .unknown("filter", name, key: nil, known: Filter.names)
      throw GalleyError(.unknownName, "\(unknown.message) (there are \(Filter.names.joined(separator: ", ")))")
    }
  }

  /// Whether the filter needs a value as the data has it, and so cannot follow one that has written it out.
  var readsData: Bool {
    switch self {
    case .number, .currency, .date, .time: true
    case .list, .changeCase, .standIn: false
    }
  }

  var isStandIn: Bool { if case .standIn = self { true } else { false } }

  /// The field that the filter is given, if any.
  var field: FieldName? {
    switch self {
    case .currency(.field(let name), _), .standIn(.field(let name)): name
    default: nil
    }
  }

  /// Reads `value`, which is that of `field` and is not empty: as a number, a date or a time, if the filter takes one.
  func read(_ value: JSON, of field: FieldName, in scope: FieldScope) throws -> FormattedValue {
    let conventions: DataConventions = scope.rules.conventions
    func number(isMoney: Bool) throws -> DataNumber {
      guard let number = try DataNumber(value, conventions: conventions, isMoney: isMoney) else {
        throw field.mismatch(value, "number")
      }
      return number
    }
    switch self {
    case .number(let style):
      return .number(digits: try number(isMoney: false).digits, style)
    case .currency(let code, let fractionDigits):
      let amount: DataNumber = try number(isMoney: true)
      let style: NumberStyle = .currency(try code.value(in: scope).text?.trimmingSpace ?? "")
      // An amount that says "$" must not be shown in euros.
      guard try amount.unit.isEmpty || style.mayHave(unit: amount.unit) else {
        throw field.mismatch(value, "amount in \(style.currencyCode ?? "")")
      }
      return .number(digits: amount.digits, fractionDigits.map(style.fractionDigits) ?? style)
    case .date(let style):
      guard let day = try DataDate(value.text ?? "", conventions: conventions).day(), day.exists else {
        throw field.mismatch(value, "date such as 2026-03-14")
      }
      return .day(day, style)
    case .time(let style):
      guard let time = DataDate(value.text ?? "", conventions: conventions).time, time.exists else {
        throw field.mismatch(value, "time such as 09:30")
      }
      return .time(time, style)
    case .list, .changeCase, .standIn:
      return try field.text(of: value)
    }
  }
}

extension NumberStyle {
  /// The words and signs for a currency at home, which English does not have for it.
  private static let homeUnits: [String: [String]] = [
    "JPY": ["円", "￥"], "CNY": ["元", "￥"], "TWD": ["元"], "KRW": ["원", "￦"], "RUB": ["руб", "р"], "UAH": ["грн"],
    "INR": ["rs"], "CHF": ["fr"], "VND": ["đ"], "TRY": ["tl"],
  ]

  /// Whether an amount of this style's currency may have `unit` beside it.
  fileprivate func mayHave(unit: String) throws -> Bool {
    let english = LocaleFormats(nil)
    let signs: [String] = try [english.amountWithShortestSign(of: self), english.number("0", style: self)].map {
      $0.filter { $0.isLetter || $0.isCurrencySymbol }
    }
    let code: String = currencyCode ?? ""
    let all: [String] = signs + [code, code.prefix(2) + signs[0]] + (NumberStyle.homeUnits[code] ?? [])
    return all.contains { $0.lowercased() == unit.lowercased() }
  }
}

extension Filter.Argument {
  fileprivate init(_ source: String) {
    let isField: Bool = source.first == "[" && source.last == "]"
    self =
      isField ? .field(FieldName(String(source.dropFirst().dropLast()).trimmingSpace)) : .text(source.withoutQuotes)
  }

  func value(in scope: FieldScope) throws -> JSON {
    switch self {
    // A number that the template writes has a decimal point, whatever its data has.
    case .text(let text): JSON(JSON(.untyped(text)).number == nil ? .string(text) : .number(text))
    case .field(let name): try scope.requiredField(name)
    }
  }
}

extension String {
  /// This text without the single or double quotes that are around all of it.
  var withoutQuotes: String {
    count >= 2 && (first == "'" || first == "\"") && last == first ? String(dropFirst().dropLast()) : self
  }
}
