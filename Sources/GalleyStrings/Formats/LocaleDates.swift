import ICUShim

/// One of ICU's formats of dates or times. Opening one takes a hundred times as long as using it, so they are kept.
final class LocaleDates: @unchecked Sendable {
  private static let known: Locked<[String: LocaleDates]> = Locked([:])

  private let pointer: OpaquePointer
  /// A lock around each use, since ICU's format changes its own calendar as it works.
  private let use: Locked<Void> = Locked(())

  private init(_ locale: LanguageTag, day: DayStyle?, time: DayStyle?, zone: String) throws {
    guard let pointer = galley_dates_open(locale.text, day?.rawValue ?? -1, time?.rawValue ?? -1, zone.utf16 + [0])
    else { throw GalleyError.noFormat(for: "a date", in: locale) }
    self.pointer = pointer
  }

  deinit { galley_dates_close(pointer) }

  /// The cached format for a locale. A style of nil leaves that part out, and `zone` is such as "GMT+01:00".
  static func shared(_ locale: LanguageTag, day: DayStyle?, time: DayStyle?, zone: String) throws -> LocaleDates {
    try known.withLock { known in
      let key: String = "\(locale.text) \(day?.rawValue ?? -1) \(time?.rawValue ?? -1) \(zone)"
      if known.count > 128 { known = [:] }
      let dates: LocaleDates = try known[key] ?? LocaleDates(locale, day: day, time: time, zone: zone)
      known[key] = dates
      return dates
    }
  }

  func format(secondsSince1970 seconds: Int) throws -> String {
    var units = [UInt16](repeating: 0, count: 256)
    let count: Int32 = use.withLock { _ in galley_dates_format(pointer, Double(seconds), &units, Int32(units.count)) }
    guard count >= 0 else { throw GalleyError(.invalidValue, "ICU cannot format the date") }
    return String(decoding: units[..<Int(count)], as: UTF16.self)
  }
}
