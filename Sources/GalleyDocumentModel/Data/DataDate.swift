/// A date, a time or both, as ISO 8601 or a spreadsheet writes them. No time is ever moved to another zone.
struct DataDate {
  private static let months: [String] = [
    "january", "february", "march", "april", "may", "june", "july", "august", "september", "october", "november",
    "december",
  ]
  /// The words that may stand in a date and say nothing more.
  private static let fillers: Set<String> = Set(
    ["t", "st", "nd", "rd", "th", "at", "年", "月", "日", "년", "월", "일"]
      + ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"].flatMap {
        [$0, String($0.prefix(3))]
      })

  private let text: String
  private let dayPart: Substring
  private let timePart: Substring

  init(_ text: String) {
    self.text = text
    let whole: String = DataDate.extended(text.prefix(80).lowercased().trimmingSpace)
    let start: String.Index =
      whole.firstIndex(of: ":").map { colon in
        whole[..<colon].lastIndex { !$0.isASCIIDigit }.map(whole.index(after:)) ?? whole.startIndex
      } ?? whole.endIndex
    (dayPart, timePart) = (whole[..<start], whole[start...])
  }

  /// The day, or nil if the text has none.
  ///
  /// - Throws: A `GalleyError` for a day that has two readings.
  func day(conventions: DataConventions) throws -> CalendarDay? {
    let groups: [Substring] = dayPart.split { !$0.isASCIIDigit }
    let words: [Substring] = dayPart.split { !$0.isLetter }.filter { !DataDate.fillers.contains(String($0)) }
    var numbers: [Int] = groups.compactMap { $0.count <= 4 ? Int($0) : nil }
    guard numbers.count == groups.count, numbers.count + words.count == 3, words.count <= 1 else { return nil }
    let month: Int? = words.first.flatMap { word in
      word.count < 3 ? nil : DataDate.months.firstIndex { $0.hasPrefix(word) }.map { $0 + 1 }
    }
    guard words.isEmpty || month != nil else { return nil }
    guard let yearIndex = groups.firstIndex(where: { $0.count == 4 }) else {
      throw GalleyError(
        .invalidValue, "\(text.debugDescription) does not have all four digits of its year; save dates as 2026-03-14"
      ).sharedByRows(as: "short year")
    }
    let year: Int = numbers.remove(at: yearIndex)
    if let month { return CalendarDay(year: year, month: month, day: numbers[0]) }
    guard yearIndex != 1 else { return nil }
    let isDayFirst: Bool = try yearIndex > 0 && isDayFirst(numbers[0], numbers[1], conventions: conventions)
    return CalendarDay(year: year, month: numbers[isDayFirst ? 1 : 0], day: numbers[isDayFirst ? 0 : 1])
  }

  /// The time, or nil if the text has none.
  var time: TimeOfDay? {
    let clock: Substring = timePart.prefix { $0.isASCIIDigit || ":.,".contains($0) }
    let parts: [Substring] = clock.prefix { !".,".contains($0) }.split(separator: ":", omittingEmptySubsequences: false)
    let numbers: [Int] = parts.compactMap { $0.count <= 2 ? Int($0) : nil }
    guard numbers.count == parts.count, (2...3).contains(numbers.count) else { return nil }
    var time = TimeOfDay(hour: numbers[0], minute: numbers[1], second: numbers.count == 3 ? numbers[2] : 0)
    var rest: Substring = timePart[clock.endIndex...].filter { !$0.isWhitespace && $0 != "." }[...]
    if rest.hasPrefix("am") || rest.hasPrefix("pm") {
      guard time.hour <= 12 else { return nil }
      time.hour = time.hour % 12 + (rest.first == "p" ? 12 : 0)
      rest = rest.dropFirst(2)
    }
    guard !rest.isEmpty else { return time }
    time.minutesFromUTC = DataDate.minutes(ofZone: rest)
    return time.minutesFromUTC == nil ? nil : time
  }

  private func isDayFirst(_ first: Int, _ second: Int, conventions: DataConventions) throws -> Bool {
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
    let digits: String = zone.dropFirst().filter { $0 != ":" }
    guard zone.first == "+" || zone.first == "-", [2, 4].contains(digits.count), digits.allSatisfy(\.isASCIIDigit),
      let hours = Int(digits.prefix(2))
    else { return nil }
    return (zone.first == "-" ? -1 : 1) * (60 * hours + (Int(digits.dropFirst(2)) ?? 0))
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
