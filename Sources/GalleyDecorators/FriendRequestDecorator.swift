/// Who has asked to be friends, and how long ago.
public struct FriendRequestDecorator: Decorator, Hashable {
  /// The requests that are waiting.
  public struct Model: Hashable, Sendable {
    /// Everyone who has asked, newest first. The first two are named.
    public var names: [String]
    /// The minutes since the newest request. Nothing reads the clock.
    public var minutesAgo: Int

    /// Creates a model.
    public init(names: [String], minutesAgo: Int = 0) {
      self.names = names
      self.minutesAgo = minutesAgo
    }

    /// Five people, two hours ago.
    public static let sample = Model(names: ["Ana", "Kenji", "Noor", "Mateo", "Zoë"], minutesAgo: 120)
  }

  /// What the cell shows.
  public var model: Model

  /// Creates a decorator for `model`.
  public init(_ model: Model) { self.model = model }

  /// The first two names and a count of the rest, above the time.
  public func attributedTitle(_ traits: Traits) -> AttributedText {
    let strings = BuiltInStrings(traits)
    return AttributedText {
      sentence(strings).isolated()
      if !model.names.isEmpty {
        Paragraph(spacingBefore: 2) {
          Icon("people").color(.blue).accessibilityName("")
          (Run(" ") + time(strings).isolated()).style(.footnote).color(.mutedLabel)
        }
      }
    }.style(.subheadline)
  }

  private func sentence(_ strings: BuiltInStrings) -> AttributedText {
    guard !model.names.isEmpty else { return strings("friends.none") }
    var people: [AttributedText] = model.names.prefix(2).map { $0.bold().isolated() }
    if model.names.count > 2 { people.append(strings("friends.others", model.names.count - 2)) }
    return strings(people.count == 1 ? "friends.one" : "friends.many", strings.formats.list(people))
  }

  private func time(_ strings: BuiltInStrings) -> AttributedText {
    let units: [(unit: RelativeTimeUnit, minutes: Int)] = [(.week, 10_080), (.day, 1_440), (.hour, 60), (.minute, 1)]
    guard let (unit, minutes) = units.first(where: { model.minutesAgo >= $0.minutes }) else {
      return strings("friends.now")
    }
    return strings.relativeTime(-(model.minutesAgo / minutes), unit)
  }
}
