/// A friend's birthday, with an offer to mark it with a donation.
public struct BirthdateDecorator: Decorator, Hashable {
  /// Whose birthday it is, and when.
  public struct Model: Hashable, Sendable {
    /// The person's name.
    public var name: String
    /// The date of birth. Only its month and day count.
    public var birthday: CalendarDay
    /// The reader's date. Nothing reads the clock.
    public var today: CalendarDay
    /// Whether the line of terms is shown.
    public var showsTerms: Bool

    /// Creates a model.
    public init(name: String, birthday: CalendarDay, today: CalendarDay, showsTerms: Bool = false) {
      self.name = name
      self.birthday = birthday
      self.today = today
      self.showsTerms = showsTerms
    }

    /// Ana, whose birthday is tomorrow.
    public static let sample = Model(
      name: "Ana", birthday: CalendarDay(year: 1992, month: 3, day: 15),
      today: CalendarDay(year: 2026, month: 3, day: 14), showsTerms: true)
  }

  /// What the cell shows.
  public var model: Model

  /// Creates a decorator for `model`.
  public init(_ model: Model) { self.model = model }

  /// The background, which is `secondarySystemBackground`.
  public func backgroundColor(_ traits: Traits) -> Color { .secondarySystemBackground }

  /// When the birthday is, the offer, and its terms.
  public func attributedTitle(_ traits: Traits) -> AttributedText {
    for (key, day) in [("birthday", model.birthday), ("today", model.today)] where !day.exists {
      return AttributedText(fault: GalleyError(.invalidValue, key: key, "there is no day \(day)"))
    }
    let days: Int = model.today.days(untilAnniversaryOf: model.birthday)
    let strings = BuiltInStrings(traits)
    let headline: AttributedText =
      days > 1
      ? strings("birthday.later", model.name, days)
      : strings(days == 0 ? "birthday.today" : "birthday.tomorrow", model.name)
    return AttributedText {
      Paragraph { headline.bold().isolated() }
      Paragraph(spacingBefore: 3) { strings("birthday.description").color(.mutedLabel).isolated() }
      if model.showsTerms {
        Paragraph(spacingBefore: 3) {
          strings("birthday.terms").italic(strings.hasItalics).color(.mutedLabel).isolated()
        }
      }
    }.style(.footnote)
  }
}
