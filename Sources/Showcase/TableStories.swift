import GalleyBook
import GalleyScreens

private let feed: Module = .attributed(
  header: "Today", footer: "That is all for today.", birthdate: .sample, music: .sample, friends: .sample)

private let settings: Module = Module(header: "Sounds") {
  "Ringtone"
  "Alerts"
  PlainDecorator(Run("Turn everything off").style(.body).color(.accent))
}

let tableComponent = Component("Tables", notes: "Modules of rows, each as tall as it needs.", variants: oneVariant) {
  Story("Feed") { Table { feed } }.variants(Variant.standard)
  Story("Grouped") {
    Table(style: .grouped) {
      Module(header: "Today", footer: "That is all for today.") {
        FavoriteMusicDecorator(.sample)
        FriendRequestDecorator(.sample)
      }
      settings
    }
  }.variants(oneVariant + [.dark, .rightToLeft])
  Story("Viewport") { inputs in
    let rows: [Row] = (1...2_000).map { "Row \($0)" }
    return Table(style: .grouped) { Module(rows: rows) }
      .viewport(height: 200, offset: inputs.number("Offset", 44_020, in: 0...90_000))
  }
}

let viewComponent = Component("Views", notes: "Rows of several views, placed by constraints and stacks.") {
  Story("Film row") { inputs in
    var film: Film = Film.samples[3]
    film.title = inputs.text("Title", film.title)
    return FilmRow(film)
  }
  Story("Card") {
    let photo = ImageView(try landscape())
    let title = Label(Run("Otter watching").style(.title3).bold())
    let price = Label(Run("€12").style(.subheadline).color(.mutedLabel))
    let summary = Label(Run(prose).style(.subheadline).isolated())
    let button = Button(Run("Book a place").color(.white).weight(.semibold)).background(
      Color(hex: 0x0040DD), cornerRadius: 10)
    let words = Stack(spacing: 8) {
      Stack(.horizontal, spacing: 8, alignment: .baseline) {
        title.expanding()
        price
      }
      summary
      button
    }
    return Box(photo, words) { parent in
      photo.top == parent.top
      photo.leading == parent.leading
      photo.width == parent.width * 0.3
      photo.height == photo.width
      photo.bottom <= parent.bottom
      words.top == parent.top
      words.leading == photo.trailing + 12
      words.trailing == parent.trailing
      words.bottom <= parent.bottom
    }.padding(16)
  }.variants(oneVariant + [.dark, .rightToLeft])
}
