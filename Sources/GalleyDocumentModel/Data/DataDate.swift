/// A date, a time or both, as ISO 8601 or a spreadsheet writes them. No time is ever moved to another zone.
struct DataDate {
  private let text: String
  private let conventions: DataConventions
  private let dayPart: Substring
  private let timePart: Substring

  init(_ text: String, conventions: DataConventions) {
    self.text = text
    self.conventions = conventions
    let whole: String = text.utf8.count > 200 ? "" : DataDate.extended(text.lowercased().trimmingSpace)
    // The time starts with the digits before its colon, or in "9 PM" before those letters.
    let sign: String.Index? =
      whole.firstIndex(of: ":")
      ?? (whole.hasSuffix("am") || whole.hasSuffix("pm") ? whole.lastIndex(where: \.isASCIIDigit) : nil)
    let start: String.Index =
      sign.map { whole[..<$0].lastIndex { !$0.isASCIIDigit }.map(whole.index(after:)) ?? whole.startIndex }
      ?? whole.endIndex
    (dayPart, timePart) = (whole[..<start], whole[start...])
  }

  /// The day, or nil if the text has none.
  ///
  /// - Throws: A `GalleyError` for a day that has two readings.
  func day() throws -> CalendarDay? {
    let groups: [Substring] = dayPart.split { !$0.isASCIIDigit }
    let words: [String] = tellingWords
    let month: Int? = words.first.flatMap(month(called:))
    var numbers: [Int] = groups.compactMap { $0.count <= 4 ? Int($0) : nil }
    guard numbers.count == groups.count, numbers.count == (month == nil ? 3 : 2), words.count == (month == nil ? 0 : 1)
    else { return nil }
    guard let yearIndex = groups.firstIndex(where: { $0.count == 4 }) else {
      throw unclearYear("does not have all four digits of its year")
    }
    let year: Int = numbers.remove(at: yearIndex)
    let isISO: Bool = yearIndex == 0 && dayPart.contains("-")
    // These ranges hold the present years of the Persian, the Islamic and the Buddhist calendars.
    guard isISO || !((1_300..<1_500).contains(year) || (2_400..<2_700).contains(year)) else {
      throw unclearYear("may be of another calendar than the Gregorian")
    }
    if let month { return CalendarDay(year: year, month: month, day: numbers[0]) }
    guard yearIndex != 1, !numbers.contains(0) else { return nil }
    let isDayFirst: Bool = try yearIndex > 0 && isDayFirst(numbers[0], numbers[1])
    return CalendarDay(year: year, month: numbers[isDayFirst ? 1 : 0], day: numbers[isDayFirst ? 0 : 1])
  }

  /// The time, or nil if the text has none, or has a word that might change it.
  var time: TimeOfDay? {
    let clock: Substring = timePart.prefix { $0.isASCIIDigit || ":.,".contains($0) }
    let parts: [Substring] = clock.prefix { !".,".contains($0) }.split(separator: ":", omittingEmptySubsequences: false)
    let numbers: [Int] = parts.compactMap { $0.count <= 2 ? Int($0) : nil }
    guard numbers.count == parts.count, numbers.count <= 3, tellingWords.allSatisfy({ month(called: $0) != nil }) else {
      return nil
    }
    var time = TimeOfDay(hour: numbers[0], minute: (numbers + [0])[1], second: (numbers + [0, 0])[2])
    var rest: Substring = timePart[clock.endIndex...].filter { !$0.isWhitespace && $0 != "." }[...]
    // East Asia writes the half of the day before the clock.
    let before: String = DateWords.words(in: dayPart).last ?? ""
    for (half, words) in DateWords.halvesOfDay.enumerated() {
      let after: String? = words.first(where: rest.hasPrefix)
      guard after != nil || words.contains(before) else { continue }
      guard time.hour <= 12 else { return nil }
      time.hour = time.hour % 12 + 12 * half
      rest = rest.dropFirst(after?.count ?? 0)
    }
    guard !rest.isEmpty else { return time }
    time.minutesFromUTC = DataDate.minutes(ofZone: rest)
    return time.minutesFromUTC == nil ? nil : time
  }

  /// The words in the date, without fillers such as weekdays and without the words for a half of the day. A valid date
  /// has at most a month's name left.
  private var tellingWords: [String] {
    DateWords.words(in: dayPart).filter { word in
      conventions.dateWords?.month(called: word) != nil
        || !(DateWords.english.fillers.contains(word) || conventions.dateWords?.fillers.contains(word) == true
          || DateWords.halvesOfDay.contains { $0.contains(word) })
    }
  }

  private func month(called word: String) -> Int? {
    conventions.dateWords?.month(called: word) ?? DateWords.english.month(called: word)
  }

  private func unclearYear(_ reason: String) -> GalleyError {
    GalleyError(.invalidValue, "\(text.debugDescription) \(reason); save dates as 2026-03-14").sharedByRows(as: reason)
  }

  private func isDayFirst(_ first: Int, _ second: Int) throws -> Bool {
    // No locale puts the month first between points.
    if dayPart.contains(".") { return true }
    if let known = conventions.isDayFirst { return known }
    guard first > 12 || second > 12 || first == second else {
      throw conventions.ambiguity(
        of: text, between: "in month \(first) or in month \(second)", examples: "en-US or en-GB")
    }
    return first > 12
  }

  private static func minutes(ofZone zone: Substring) -> Int? {
    guard !["z", "utc", "gmt"].contains(zone) else { return 0 }
    let offset: Substring = zone.hasPrefix("gmt") || zone.hasPrefix("utc") ? zone.dropFirst(3) : zone
    let digits: String = offset.dropFirst().filter { $0 != ":" }
    guard offset.first == "+" || offset.first == "-", digits.count <= 4, digits.allSatisfy(\.isASCIIDigit),
      let number = Int(digits)
    else { return nil }
    return (offset.first == "-" ? -1 : 1) * (digits.count <= 2 ? 60 * number : 60 * (number / 100) + number % 100)
  }

  /// ISO 8601's basic form, as in `20260314t0930`, with the separators of its extended form. Other text stays as it is.
  private static func extended(_ text: String) -> String {
    let day: Substring = text.prefix(while: \.isASCIIDigit)
    guard day.count == 8 else { return text }
    let separated: String = "\(day.prefix(4))-\(day.dropFirst(4).prefix(2))-\(day.suffix(2))"
    let rest: Substring = text[day.endIndex...]
    let time: Substring = rest.dropFirst().prefix(while: \.isASCIIDigit)
    guard rest.first == "t", time.count == 4 || time.count == 6 else { return separated + rest }
    let seconds: String = time.count == 6 ? ":" + time.suffix(2) : ""
    return "\(separated)t\(time.prefix(2)):\(time.dropFirst(2).prefix(2))\(seconds)\(rest[time.endIndex...])"
  }
}
