import Foundation

/// Says how long before or after another a date is, in its largest whole unit.
open class RelativeDateTimeFormatter: Formatter {
  /// Whether a day ago is "yesterday".
  public enum DateTimeStyle: Int, Sendable {
    case numeric, named
  }

  /// How long the words are.
  public enum UnitsStyle: Int, Sendable {
    case full, spellOut, short, abbreviated
  }

  private typealias Style = Date.AnchoredRelativeFormatStyle

  private static let units: [(Calendar.Component, Date.ComponentsFormatStyle.Field)] = [
    (.year, .year), (.month, .month), (.weekOfMonth, .week), (.day, .day), (.hour, .hour), (.minute, .minute),
    (.second, .second),
  ]

  open var dateTimeStyle: DateTimeStyle = .numeric
  open var unitsStyle: UnitsStyle = .full
  open var formattingContext: Formatter.Context = .unknown
  open var calendar: Calendar! = .current
  open var locale: Locale! = .current

  open func localizedString(for date: Date, relativeTo referenceDate: Date) -> String {
    localizedString(
      from: (calendar ?? .current).dateComponents(Set(Self.units.map(\.0)), from: referenceDate, to: date))
  }

  open func localizedString(fromTimeInterval timeInterval: TimeInterval) -> String {
    localizedString(for: .formattingOrigin + timeInterval, relativeTo: .formattingOrigin)
  }

  open func localizedString(from dateComponents: DateComponents) -> String {
    let given: [(count: Int, unit: Calendar.Component, field: Date.ComponentsFormatStyle.Field)] = Self.units.compactMap
    { unit, field in
      dateComponents.value(for: unit).flatMap { $0 == NSDateComponentUndefined ? nil : ($0, unit, field) }
    }
    // Foundation's own style rounds, so it is given a whole number of one unit.
    guard let (count, unit, field) = given.first(where: { $0.count != 0 }) ?? given.last,
      let date = Calendar.forFormatting.date(byAdding: unit, value: count, to: .formattingOrigin)
    else { return "" }
    let words: [UnitsStyle: Style.UnitsStyle] = [.spellOut: .spellOut, .short: .abbreviated, .abbreviated: .narrow]
    let contexts: [Formatter.Context: FormatStyleCapitalizationContext] = [
      .standalone: .standalone, .listItem: .listItem, .beginningOfSentence: .beginningOfSentence,
      .middleOfSentence: .middleOfSentence,
    ]
    return Style(
      anchor: date, allowedFields: [field], presentation: dateTimeStyle == .named ? .named : .numeric,
      unitsStyle: words[unitsStyle] ?? .wide, locale: locale ?? .current, calendar: .forFormatting,
      capitalizationContext: contexts[formattingContext] ?? .unknown
    ).format(.formattingOrigin)
  }

  open override func string(for obj: Any?) -> String? {
    (obj as? Date).map { localizedString(for: $0, relativeTo: Date()) }
  }
}

extension Date {
  /// The date from which a length of time is counted in months and years. It is fixed, so that no picture follows the clock.
  static let formattingOrigin = Date(timeIntervalSinceReferenceDate: 0)
}

extension Calendar {
  /// A calendar in which every day is equally long.
  static var forFormatting: Calendar {
    var calendar = Calendar(identifier: .gregorian)
    calendar.timeZone = .gmt
    return calendar
  }
}
