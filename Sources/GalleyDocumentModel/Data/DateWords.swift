/// The words that may stand in a date, in small letters.
struct DateWords: Sendable {
  static let english = DateWords(
    months: "january february march april may june july august september october november december"
      .split(separator: " ").map { [String($0)] },
    fillers: Set(
      ["t", "st", "nd", "rd", "th", "at", "年", "月", "日", "년", "월", "일"]
        + ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"].flatMap {
          [$0, String($0.prefix(3))]
        }))

  /// The words for before noon, and for after it.
  static let halvesOfDay: [Set<String>] = [
    ["am", "午前", "上午", "오전", "ص", "πμ"], ["pm", "午後", "下午", "오후", "م", "μμ"],
  ]

  /// The names of each month.
  private let months: [Set<String>]
  /// The words that say nothing more, such as the weekdays.
  let fillers: Set<String>

  /// The month, counted from 1, whose name is `word` or starts with it. A prefix must have three letters or more. The
  /// result is nil unless exactly one month matches.
  func month(called word: String) -> Int? {
    let found: [Int] = months.indices.filter { index in
      months[index].contains { $0 == word || (word.count >= 3 && $0.hasPrefix(word)) }
    }
    return found.count == 1 ? found[0] + 1 : nil
  }

  static func words(in text: some StringProtocol) -> [String] { text.split { !$0.isLetter }.map { String($0) } }
}

extension DateWords {
  /// Learns a locale's words from the dates that it writes.
  init(of formats: LocaleFormats) throws {
    func words(month: Int, day: Int, in styles: DayStyle...) throws -> Set<String> {
      let dates: [String] = try styles.map {
        try formats.date(CalendarDay(year: 2044, month: month, day: day), style: $0)
      }
      return Set(dates.flatMap { DateWords.words(in: $0.lowercased()) })
    }
    let own: [Set<String>] = try (1...12).map { try words(month: $0, day: 22, in: .long, .medium) }
    let common: Set<String> = own.reduce(own[0]) { $0.intersection($1) }
    let week: [Set<String>] = try (1...7).map { try words(month: 1, day: $0, in: .full).subtracting(own[0]) }
    self.init(months: own.map { $0.subtracting(common) }, fillers: week.reduce(common) { $0.union($1) })
  }
}
