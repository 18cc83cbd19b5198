import ICUShim

/// Writes values as one locale does. A decorator's `Traits` and a template's filters both come here.
package struct LocaleFormats: Sendable {
  /// English without groups of thousands, for text that a program reads, such as a barcode's.
  package static let plain: LocaleFormats = {
    var formats = LocaleFormats(nil)
    formats.groupsDigits = false
    return formats
  }()

  private let tag: LanguageTag
  private var groupsDigits: Bool = true

  /// Creates the formats of a BCP 47 tag. They are English for nil, and for a pseudo-locale.
  package init(_ locale: String?) {
    let own = LanguageTag(locale ?? "en")
    tag = PseudoLocale(own) == nil ? own : LanguageTag("en")
  }

  /// A number that is given in digits, with a decimal point and perhaps an exponent, so that none of them is lost.
  package func number(_ digits: String, style: NumberStyle) throws -> String {
    try LocaleNumbers.shared(tag, skeleton: style.skeleton() + (groupsDigits ? "" : " group-off")).format(
      digits, wantsCategory: false)
  }

  /// An amount of a currency with its shortest sign, such as "$" for any dollar.
  package func amountWithShortestSign(of style: NumberStyle) throws -> String {
    try LocaleNumbers.shared(tag, skeleton: style.skeleton() + " unit-width-narrow").format("0", wantsCategory: false)
  }

  /// A number of some unit, such as "3 months". `unit` and `width` are named as in ICU's skeletons.
  package func measure(_ count: Int, unit: String, width: String) throws -> String {
    try LocaleNumbers.shared(tag, skeleton: "unit/\(unit) unit-width-\(width)").format(
      String(count), wantsCategory: false)
  }

  package func date(_ day: CalendarDay, style: DayStyle) throws -> String {
    guard day.exists else { throw GalleyError(.invalidValue, "there is no day \(day)") }
    return try LocaleDates.shared(tag, day: style, time: nil, zone: "GMT").format(
      secondsSince1970: 86_400 * day.daysSince1970)
  }

  package func time(_ time: TimeOfDay, style: DayStyle) throws -> String {
    guard time.exists else {
      throw GalleyError(.invalidValue, "there is no time \(time.hour):\(time.minute):\(time.second)")
    }
    let seconds: Int = 3_600 * time.hour + 60 * time.minute + time.second
    // The longer styles only add the zone, and none is made up for a time that has none.
    guard let offset = time.minutesFromUTC, style == .long || style == .full else {
      return try LocaleDates.shared(tag, day: nil, time: style == .short ? .short : .medium, zone: "GMT").format(
        secondsSince1970: seconds)
    }
    let minutes: Int = abs(offset) % 60
    let zone: String =
      offset == 0 ? "UTC" : "GMT\(offset < 0 ? "-" : "+")\(abs(offset) / 60):\(minutes < 10 ? "0" : "")\(minutes)"
    return try LocaleDates.shared(tag, day: nil, time: style, zone: zone).format(
      secondsSince1970: seconds - 60 * offset)
  }

  package func relativeTime(_ count: Int, _ unit: RelativeTimeUnit) throws -> String {
    try formatted("a time") { galley_format_relative_time(tag.text, Double(count), unit.rawValue, $0, $1) }
  }

  /// The items joined with "and". They keep their attributes. `joiningWords` may change the words between them.
  package func list(_ items: [AttributedText], joiningWords: (String) -> String = { $0 }) throws -> AttributedText {
    guard items.count > 1 else { return items.first ?? AttributedText() }
    // ICU sees only how each item starts, which is what turns the Spanish "y" into "e", and a mark to find it by.
    let starts: [String] = items.map {
      String(String.UnicodeScalarView($0.string.unicodeScalars.prefix(4).filter { $0 != "\u{FFFF}" }))
    }
    let units: [[UInt16]] = starts.map { Array($0.utf16) + [0xFFFF] }
    let joined: String = try formatted("a list", capacity: 40 * items.count) {
      galley_format_list(tag.text, units.flatMap { $0 }, units.map { Int32($0.count) }, Int32(units.count), $0, $1)
    }
    let parts: [Substring.UnicodeScalarView] = joined.unicodeScalars.split(
      separator: "\u{FFFF}", omittingEmptySubsequences: false)
    guard parts.count == items.count + 1 else { throw GalleyError.noFormat(for: "a list", in: tag) }
    return AttributedText {
      for index in items.indices {
        joiningWords(String(parts[index].dropLast(starts[index].unicodeScalars.count)))
        items[index]
      }
      joiningWords(String(parts[items.count]))
    }
  }

  package func changingCase(of text: String, toUpper: Bool) -> String { tag.changingCase(of: text, toUpper: toUpper) }

  private func formatted(_ what: String, capacity: Int = 256, _ format: (UnsafeMutablePointer<UInt16>, Int32) -> Int32)
    throws -> String
  {
    var units = [UInt16](repeating: 0, count: capacity)
    let count: Int32 = format(&units, Int32(clamping: capacity))
    guard count >= 0 else { throw GalleyError.noFormat(for: what, in: tag) }
    return String(decoding: units[..<Int(count)], as: UTF16.self)
  }
}
