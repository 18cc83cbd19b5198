/// A value that has been through its filters, but is not yet written in a locale. Each of a cell's variants can then
/// write it in its own.
indirect enum FormattedValue: Hashable, Sendable {
  case text(String)
  case number(digits: String, NumberStyle)
  case day(CalendarDay, DayStyle)
  case time(TimeOfDay, DayStyle)
  case list([FormattedValue])
  case cased(FormattedValue, toUpper: Bool)

  var isEmpty: Bool { if case .text(let text) = self { text.isEmpty } else { false } }

  func text(in formats: LocaleFormats) throws -> AttributedText { try text(in: formats, toUpper: nil) }

  private func text(in formats: LocaleFormats, toUpper: Bool?) throws -> AttributedText {
    func cased(_ text: String) -> String { toUpper.map { formats.changingCase(of: text, toUpper: $0) } ?? text }
    switch self {
    case .text(let text): return AttributedText(value: cased(text))
    case .number(let digits, let style): return AttributedText(value: cased(try formats.number(digits, style: style)))
    case .day(let day, let style): return AttributedText(value: cased(try formats.date(day, style: style)))
    case .time(let time, let style): return AttributedText(value: cased(try formats.time(time, style: style)))
    case .cased(let value, let own): return try value.text(in: formats, toUpper: toUpper ?? own)
    case .list(let items):
      return try formats.list(items.map { try $0.text(in: formats, toUpper: toUpper).isolated() }, joiningWords: cased)
    }
  }
}
