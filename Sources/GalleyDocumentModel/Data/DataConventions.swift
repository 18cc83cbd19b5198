/// How some data writes its numbers and dates, as far as that is known. It decides only what could be read in two ways.
package struct DataConventions: Sendable {
  /// Whether the point of `1.234` is a decimal point, or nil where it may also group the thousands.
  var isPointDecimal: Bool? = true
  /// Whether the comma of `1,234` is a decimal comma, or nil where that is not known.
  var isCommaDecimal: Bool?
  /// Whether `01/02/2026` is in February, or nil where that is not known.
  var isDayFirst: Bool?
  /// The words of dates in the data's locale. It is nil where no locale has been given.
  private(set) var dateWords: DateWords?
  /// What a message tells the user to give, where a value is ambiguous.
  private let optionName: String

  /// The conventions of data that a program wrote.
  package init(optionName: String) { self.optionName = optionName }

  /// Takes the conventions of the locale that a spreadsheet was saved in.
  package mutating func follow(locale: String) throws {
    _ = try LanguageTag(validating: locale, key: "")
    let formats = LocaleFormats(locale + "-u-ca-gregory-nu-latn")
    let hasDecimalComma: Bool = try formats.number("0.5", style: .decimal).contains(",")
    let day: String = try formats.date(CalendarDay(year: 2044, month: 11, day: 22), style: .short)
    (isPointDecimal, isCommaDecimal) = (!hasDecimalComma, hasDecimalComma)
    // A locale that writes the year first says nothing of dates that end with it.
    isDayFirst = day.contains(/^\D*(20)?44/) ? nil : day.first { $0 == "1" || $0 == "2" } == "2"
    dateWords = try DateWords(of: formats)
  }

  /// The conventions of a file with semicolons between its columns. Spreadsheets write those where the comma is the
  /// decimal mark.
  var betweenSemicolons: DataConventions {
    var own: DataConventions = self
    if isCommaDecimal == nil { (own.isPointDecimal, own.isCommaDecimal) = (nil, true) }
    return own
  }

  /// The conventions for an amount with the sign of a currency. Such an amount was formatted for people, and few
  /// currencies have three decimals, so `$1.234` is ambiguous unless a locale has been given.
  var ofMoney: DataConventions {
    var own: DataConventions = self
    if dateWords == nil { (own.isPointDecimal, own.isCommaDecimal) = (nil, nil) }
    return own
  }

  /// The error for a value that has two readings. Every such value of a file has the same cure.
  func ambiguity(of text: String, between readings: String, examples: String) -> GalleyError {
    GalleyError(.invalidValue, "\(text.debugDescription) may be \(readings); give \(optionName), such as \(examples)")
      .sharedByRows(as: examples)
  }
}
