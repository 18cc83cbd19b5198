import GalleyPlatform

/// A time as a clock shows it.
public struct TimeOfDay: Hashable, Sendable {
  /// The hour, from 0 to 23.
  public var hour: Int
  /// The minute, from 0 to 59.
  public var minute: Int
  /// The second, from 0 to 59.
  public var second: Int
  /// How many minutes the clock is ahead of UTC, if that is known. The long and the full style show it.
  public var minutesFromUTC: Int?

  /// Creates a time. One that does not exist is an error when a cell shows it.
  public init(hour: Int, minute: Int, second: Int = 0, minutesFromUTC: Int? = nil) {
    self.hour = hour
    self.minute = minute
    self.second = second
    self.minutesFromUTC = minutesFromUTC
  }

  /// Creates the time that the clocks of `timeZone` show at `date`.
  public init(_ date: Date, in timeZone: TimeZone) {
    let parts: DateComponents = Calendar(identifier: .gregorian).dateComponents(in: timeZone, from: date)
    self.init(
      hour: parts.hour ?? 0, minute: parts.minute ?? 0, second: parts.second ?? 0,
      minutesFromUTC: timeZone.secondsFromGMT(for: date) / 60)
  }

  package var exists: Bool {
    (0..<24).contains(hour) && (0..<60).contains(minute) && (0..<60).contains(second)
      && (-1_439...1_439).contains(minutesFromUTC ?? 0)
  }
}
