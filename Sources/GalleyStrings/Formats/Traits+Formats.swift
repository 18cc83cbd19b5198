import GalleyPlatform

/// The unit of a relative time.
public enum RelativeTimeUnit: Int32, Sendable {
  /// Years.
  case year
  /// Quarters of a year.
  case quarter
  /// Months.
  case month
  /// Weeks.
  case week
  /// Days.
  case day
  /// Hours.
  case hour
  /// Minutes.
  case minute
  /// Seconds.
  case second
}

/// How much of a date or a time is spelt out.
public enum DayStyle: Int32, Sendable {
  /// As in "Saturday, March 14, 2026".
  case full
  /// As in "March 14, 2026".
  case long
  /// As in "Mar 14, 2026".
  case medium
  /// As in "3/14/26".
  case short
}

extension Traits {
  /// A number in the locale's digits and signs.
  public func number(_ value: Int, style: NumberStyle = .decimal) -> AttributedText {
    formatted { try $0.number(String(value), style: style) }
  }

  /// A number in the locale's digits and signs.
  public func number(_ value: Double, style: NumberStyle = .decimal) -> AttributedText {
    formatted { try $0.number(String(value), style: style) }
  }

  /// A number in the locale's digits and signs, with none of its own digits lost.
  public func number(_ value: Decimal, style: NumberStyle = .decimal) -> AttributedText {
    formatted { try $0.number(value.description, style: style) }
  }

  /// The items joined as the locale joins them with "and". They keep their attributes.
  public func list(_ items: [AttributedText]) -> AttributedText {
    AttributedText(catching: { try LocaleFormats(locale).list(items) })
  }

  /// A day in the locale's calendar and format.
  public func date(_ day: CalendarDay, style: DayStyle = .medium) -> AttributedText {
    formatted { try $0.date(day, style: style) }
  }

  /// A time on the locale's clock. The medium style adds the seconds, and the longer ones the zone, if it has one.
  public func time(_ time: TimeOfDay, style: DayStyle = .short) -> AttributedText {
    formatted { try $0.time(time, style: style) }
  }

  /// A time from now in the locale's words, such as "2 hours ago" for -2 hours, or "in 3 days".
  public func relativeTime(_ count: Int, _ unit: RelativeTimeUnit) -> AttributedText {
    formatted { try $0.relativeTime(count, unit) }
  }

  private func formatted(_ format: (LocaleFormats) throws -> String) -> AttributedText {
    AttributedText(catching: { AttributedText(try format(LocaleFormats(locale))) })
  }
}
