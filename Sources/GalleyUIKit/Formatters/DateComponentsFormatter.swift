import Foundation
import Galley
import UIKitEnvironment

/// Writes a length of time, such as "1:05" or "1 hour, 5 minutes".
open class DateComponentsFormatter: Formatter {
  /// How long the words are. `positional` has none.
  public enum UnitsStyle: Int, Sendable {
    case positional, abbreviated, short, full, spellOut, brief
  }

  /// What becomes of a unit that is zero.
  public struct ZeroFormattingBehavior: OptionSet, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static let `default` = Self(rawValue: 1)
    public static let dropLeading = Self(rawValue: 2)
    public static let dropMiddle = Self(rawValue: 4)
    public static let dropTrailing = Self(rawValue: 8)
    public static let dropAll = Self(rawValue: 14)
    public static let pad = Self(rawValue: 1 << 16)
  }

  private struct Unit: Sendable {
    let flag: NSCalendar.Unit
    let component: Calendar.Component
    /// The same unit of a `Duration`, which has no months or years.
    var fixed: (unit: Duration.UnitsFormatStyle.Unit, seconds: Int)?

    var isOfClock: Bool { [.hour, .minute, .second].contains(component) }
  }

  private typealias Amount = (unit: Unit, count: Int)

  private static let units: [Unit] = [
    Unit(flag: .year, component: .year), Unit(flag: .month, component: .month),
    Unit(flag: .weekOfMonth, component: .weekOfMonth, fixed: (.weeks, 604_800)),
    Unit(flag: .day, component: .day, fixed: (.days, 86_400)),
    Unit(flag: .hour, component: .hour, fixed: (.hours, 3_600)),
    Unit(flag: .minute, component: .minute, fixed: (.minutes, 60)),
    Unit(flag: .second, component: .second, fixed: (.seconds, 1)),
  ]

  open var unitsStyle: UnitsStyle = .positional
  open var allowedUnits: NSCalendar.Unit = []
  open var zeroFormattingBehavior: ZeroFormattingBehavior = .default
  open var maximumUnitCount: Int = 0
  open var calendar: Calendar? = .current
  open var referenceDate: Date?
  open var formattingContext: Formatter.Context = .unknown
  open var allowsFractionalUnits: Bool = false
  open var collapsesLargestUnit: Bool = false
  open var includesApproximationPhrase: Bool = false
  open var includesTimeRemainingPhrase: Bool = false

  open class func localizedString(from components: DateComponents, unitsStyle: UnitsStyle) -> String? {
    let formatter = DateComponentsFormatter()
    formatter.unitsStyle = unitsStyle
    return formatter.string(from: components)
  }

  open func string(from interval: TimeInterval) -> String? {
    let start: Date = referenceDate ?? .formattingOrigin
    return string(from: start, to: start + interval)
  }

  open func string(from components: DateComponents) -> String? {
    let start: Date = referenceDate ?? .formattingOrigin
    return Calendar.forFormatting.date(byAdding: components, to: start).flatMap { string(from: start, to: $0) }
  }

  open func string(from startDate: Date, to endDate: Date) -> String? {
    guard abs(endDate.timeIntervalSince(startDate)) < 1e12 else { return nil }
    let lacking: KeyValuePairs<String, Bool> = [
      "allowsFractionalUnits": allowsFractionalUnits, "collapsesLargestUnit": collapsesLargestUnit,
      "UnitsStyle.spellOut": unitsStyle == .spellOut,
      "includesApproximationPhrase": includesApproximationPhrase,
      "includesTimeRemainingPhrase": includesTimeRemainingPhrase,
    ]
    for (name, isSet) in lacking where isSet { Environment.current.refuse(name) }
    let own: [Amount] = amounts(from: min(startDate, endDate), to: max(startDate, endDate))
    return (endDate < startDate ? "-" : "") + (unitsStyle == .positional ? positional(own) : inWords(own))
  }

  open override func string(for obj: Any?) -> String? { (obj as? DateComponents).flatMap(string(from:)) }

  private var locale: Locale { calendar?.locale ?? .current }

  /// The units that show. Where `maximumUnitCount` leaves some out, the last one is rounded.
  private func amounts(from start: Date, to end: Date) -> [Amount] {
    let calendar: Calendar = .forFormatting
    let allowed: [Unit] = Self.units.filter { allowedUnits.isEmpty || allowedUnits.contains($0.flag) }
    func amounts(to end: Date) -> [Amount] {
      let all: DateComponents = calendar.dateComponents(Set(allowed.map(\.component)), from: start, to: end)
      return droppingZeros(of: allowed.map { ($0, all.value(for: $0.component) ?? 0) })
    }
    let exact: [Amount] = amounts(to: end)
    guard maximumUnitCount > 0, exact.count > maximumUnitCount else { return exact }
    var whole = DateComponents()
    for (unit, count) in exact.prefix(maximumUnitCount) { whole.setValue(count, for: unit.component) }
    guard let below = calendar.date(byAdding: whole, to: start),
      let above = calendar.date(byAdding: exact[maximumUnitCount - 1].unit.component, value: 1, to: below)
    else { return exact }
    return Array(
      amounts(to: end.timeIntervalSince(below) < above.timeIntervalSince(end) ? below : above).prefix(maximumUnitCount))
  }

  private func droppingZeros(of all: [Amount]) -> [Amount] {
    let standard: ZeroFormattingBehavior = unitsStyle == .positional ? .dropLeading : .dropAll
    let behavior: ZeroFormattingBehavior = zeroFormattingBehavior == .default ? standard : zeroFormattingBehavior
    let (first, last): (Int, Int) = (
      all.firstIndex { $0.count != 0 } ?? all.count - 1, all.lastIndex { $0.count != 0 } ?? all.count - 1
    )
    return all.indices.filter { index in
      all[index].count != 0 || index == first
        || !behavior.contains(index < first ? .dropLeading : index > last ? .dropTrailing : .dropMiddle)
    }.map { all[$0] }
  }

  private func positional(_ all: [Amount]) -> String {
    let clock: [String] = all.filter(\.unit.isOfClock).enumerated().map { index, amount in
      let digits: Int = index > 0 || zeroFormattingBehavior.contains(.pad) ? 2 : 1
      return amount.count.formatted(.number.precision(.integerLength(digits...)).locale(locale))
    }
    return [inWords(all.filter { !$0.unit.isOfClock }), clock.joined(separator: ":")].filter { !$0.isEmpty }.joined(
      separator: " ")
  }

  private func inWords(_ all: [Amount]) -> String {
    let widths: [UnitsStyle: (Duration.UnitsFormatStyle.UnitWidth, String)] = [
      .short: (.abbreviated, "short"), .full: (.wide, "full-name"), .brief: (.condensedAbbreviated, "short"),
    ]
    let (width, widthName): (Duration.UnitsFormatStyle.UnitWidth, String) = widths[unitsStyle] ?? (.narrow, "narrow")
    var parts: [String] = all.filter { $0.unit.fixed == nil }.compactMap { unit, count in
      Environment.current.attempt {
        try LocaleFormats(locale.identifier(.bcp47)).measure(count, unit: "\(unit.component)", width: widthName)
      }
    }
    let units: Set<Duration.UnitsFormatStyle.Unit> = Set(all.compactMap(\.unit.fixed?.unit))
    if !units.isEmpty {
      let length: Duration = .seconds(all.reduce(0) { $0 + $1.count * ($1.unit.fixed?.seconds ?? 0) })
      parts.append(
        length.formatted(.units(allowed: units, width: width, zeroValueUnits: .show(length: 1)).locale(locale)))
    }
    return parts.joined(separator: [.short, .full].contains(unitsStyle) ? ", " : " ")
  }
}
