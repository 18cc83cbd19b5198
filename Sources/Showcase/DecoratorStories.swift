import GalleyBook

let decoratorComponents: [Component] = [
  Component("Birthdate", notes: "A friend's birthday, with an offer to mark it with a donation.") {
    Story("Sample") { inputs in
      BirthdateDecorator(
        BirthdateDecorator.Model(
          name: inputs.text("Name", "Ana"),
          birthday: CalendarDay(year: 1992, month: 3, day: inputs.integer("Day in March", 15, in: 1...31)),
          today: CalendarDay(year: 2026, month: 3, day: 14), showsTerms: inputs.toggle("Terms", true)))
    }
    Story("Arabic name") {
      BirthdateDecorator(
        BirthdateDecorator.Model(
          name: "ليلى", birthday: CalendarDay(year: 1992, month: 3, day: 26),
          today: CalendarDay(year: 2026, month: 3, day: 14)))
    }
    .notes("A name in another direction does not scramble its sentence.").variants(oneVariant)
  },
  Component("FavoriteMusic", notes: "A prompt that changes once there are favourite artists.") {
    Story("Sample") { FavoriteMusicDecorator(.sample) }
    Story("No artists") { FavoriteMusicDecorator(FavoriteMusicDecorator.Model()) }.variants(oneVariant)
  },
  Component("FriendRequest", notes: "Who has asked to be friends, and how long ago.") {
    Story("Sample") { inputs in
      FriendRequestDecorator(
        FriendRequestDecorator.Model(
          names: Array(
            FriendRequestDecorator.Model.sample.names.prefix(inputs.choice("People", 5, among: [0, 1, 2, 3, 5]))),
          minutesAgo: inputs.integer("Minutes ago", 120, in: 0...20_000)))
    }
    Story("Two directions") {
      FriendRequestDecorator(FriendRequestDecorator.Model(names: ["שרה", "عمر"], minutesAgo: 1))
    }
    .notes("Each name is isolated, so the two keep their order.").variants(oneVariant)
  },
]

private let locales: [Variant] = ["es", "de", "ru", "ar", "hi", "bn", "ja", "zh-Hans", "en-XA", "ar-XB"].map(
  Variant.locale)

let translationComponent = Component("Translations", notes: "A model wrote these translations.", variants: locales) {
  Story("Birthdate") { BirthdateDecorator(.sample) }
  Story("FavoriteMusic") { FavoriteMusicDecorator(.sample) }
  Story("FriendRequest") { FriendRequestDecorator(.sample) }
}
