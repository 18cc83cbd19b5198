import GalleyPlatform

/// A day of the Gregorian calendar, with no time and no time zone.
public struct CalendarDay: Hashable, Sendable, CustomStringConvertible {
  /// The year, from 1 to 9999.
  public var year: Int
  /// The month, from 1 to 12.
  public var month: Int
  /// The day of the month, from 1.
  public var day: Int

  /// Creates a day. One that does not exist is an error when a cell shows it.
  public init(year: Int, month: Int, day: Int) {
    self.year = year
    self.month = month
    self.day = day
  }

  /// Creates the day on which `date` falls in `timeZone`.
  public init(_ date: Date, in timeZone: TimeZone) {
    var calendar = Calendar(identifier: .gregorian)
    calendar.timeZone = timeZone
    let parts: DateComponents = calendar.dateComponents([.year, .month, .day], from: date)
    self.init(year: parts.year ?? 0, month: parts.month ?? 0, day: parts.day ?? 0)
  }

  /// The day as YYYY-MM-DD.
  public var description: String {
    zip([year, month, day], [4, 2, 2]).map { String(repeating: "0", count: max($1 - String($0).count, 0)) + String($0) }
      .joined(separator: "-")
  }

  package var exists: Bool {
    (1...9_999).contains(year) && (1...12).contains(month) && (1...length(ofMonth: month)).contains(day)
  }

  /// The days from this one until the next anniversary of `date`. 29 February falls on the 28th in other years.
  package func days(untilAnniversaryOf date: CalendarDay) -> Int {
    func anniversary(in year: Int) -> CalendarDay {
      var found = CalendarDay(year: year, month: date.month, day: 1)
      found.day = min(date.day, found.length(ofMonth: date.month))
      return found
    }
    let thisYear: Int = anniversary(in: year).dayOfYear - dayOfYear
    return thisYear >= 0 ? thisYear : anniversary(in: year + 1).dayOfYear + (isInLeapYear ? 366 : 365) - dayOfYear
  }

  var daysSince1970: Int {
    let years: Int = year - 1
    return 365 * years + years / 4 - years / 100 + years / 400 + dayOfYear - 719_163
  }

  private var isInLeapYear: Bool { year % 4 == 0 && (year % 100 != 0 || year % 400 == 0) }

  private var dayOfYear: Int { (1..<month).reduce(day) { $0 + length(ofMonth: $1) } }

  private func length(ofMonth month: Int) -> Int {
    month == 2 ? (isInLeapYear ? 29 : 28) : 30 + (month + month / 8) % 2
  }
}
