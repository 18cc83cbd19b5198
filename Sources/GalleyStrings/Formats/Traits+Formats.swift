import ICUShim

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

/// How much of a date is spelt out.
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
  /// The items joined as the locale joins them with "and". They keep their attributes.
  public func list(_ items: [AttributedText]) -> AttributedText {
    guard items.count > 1 else { return items.first ?? AttributedText() }
    // ICU sees only how each item starts, which is what turns the Spanish "y" into "e", and a mark to find it by.
    let starts: [String] = items.map {
      String(String.UnicodeScalarView($0.string.unicodeScalars.prefix(4).filter { $0 != "\u{FFFF}" }))
    }
    let units: [[UInt16]] = starts.map { Array($0.utf16) + [0xFFFF] }
    let joined: AttributedText = formatted("a list", capacity: 40 * items.count) { locale, text, capacity in
      galley_format_list(
        locale, units.flatMap { $0 }, units.map { Int32($0.count) }, Int32(units.count), text, capacity)
    }
    let parts: [Substring.UnicodeScalarView] = joined.string.unicodeScalars.split(
      separator: "\u{FFFF}", omittingEmptySubsequences: false)
    guard parts.count == items.count + 1 else { return joined }
    return AttributedText {
      for index in items.indices {
        String(parts[index].dropLast(starts[index].unicodeScalars.count))
        items[index]
      }
      String(parts[items.count])
    }
  }

  /// A day in the locale's calendar and format.
  public func date(_ day: CalendarDay, style: DayStyle = .medium) -> AttributedText {
    guard day.exists else { return AttributedText(fault: GalleyError(.invalidValue, "there is no day \(day)")) }
    return formatted("a date") { galley_format_day($0, Double(day.daysSince1970), style.rawValue, $1, $2) }
  }

  /// A time from now in the locale's words, such as "2 hours ago" for -2 hours, or "in 3 days".
  public func relativeTime(_ count: Int, _ unit: RelativeTimeUnit) -> AttributedText {
    formatted("a time") { galley_format_relative_time($0, Double(count), unit.rawValue, $1, $2) }
  }

  private func formatted(
    _ what: String, capacity: Int = 256, _ format: (String, UnsafeMutablePointer<UInt16>, Int32) -> Int32
  ) -> AttributedText {
    var units = [UInt16](repeating: 0, count: capacity)
    let tag = LanguageTag(locale ?? "en")
    let count: Int32 = format(PseudoLocale(tag) == nil ? tag.text : "en", &units, Int32(clamping: capacity))
    guard count >= 0 else {
      return AttributedText(fault: .noFormat(for: what, in: tag))
    }
    return AttributedText(String(decoding: units[..<Int(count)], as: UTF16.self))
  }
}
