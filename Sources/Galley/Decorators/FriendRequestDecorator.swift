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

  public func attributedTitle(_ traits: Traits) -> AttributedText {
    AttributedText {
      sentence.isolated()
      if !model.names.isEmpty {
        Paragraph(spacingBefore: 2) {
          Icon("people").color(.blue).accessibilityName("")
          (Run(" ") + time.isolated()).style(.footnote).color(.mutedLabel)
        }
      }
    }.style(.subheadline)
  }

  private var sentence: AttributedText {
    let names: [AttributedText] = model.names.prefix(2).map { $0.bold().isolated() }
    switch model.names.count {
    case 0: return "No friend requests are waiting."
    case 1: return names[0] + " wants to be your friend."
    case 2: return names[0] + " and " + names[1] + " want to be friends."
    default:
      let others: String = model.names.count == 3 ? "1 other" : "\(model.names.count - 2) others"
      return names[0] + ", " + names[1] + " and \(others) want to be friends."
    }
  }

  private var time: String {
    let units: [(name: String, minutes: Int)] = [("week", 10_080), ("day", 1_440), ("hour", 60), ("minute", 1)]
    guard let unit = units.first(where: { model.minutesAgo >= $0.minutes }) else { return "Just now" }
    let count: Int = model.minutesAgo / unit.minutes
    return "\(count) \(unit.name)\(count == 1 ? "" : "s") ago"
  }
}
