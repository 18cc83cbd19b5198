import GalleyScreens

/// The episode's number beside the title, both centred vertically, and then the poster.
struct FilmRow: View {
  var node: ViewNode

  init(_ film: Film) {
    let episode = Label(Run("\(film.episode)").style(.largeTitle).bold().features(["tnum": 1]).color(.mutedLabel))
    let title = Label(Run(film.title).style(.headline).isolated())
    let poster = ImageView(url: film.poster, cornerRadius: 4).frame(width: 40, height: 60)
    node =
      Box(episode, title, poster) { parent in
        episode.leading == parent.leading + 16
        title.leading == episode.trailing + 8
        title.trailing <= poster.leading - 8
        poster.trailing == parent.trailing - 16
        for view in [episode, title, poster] as [any View] {
          view.centerY == parent.centerY
          view.top >= parent.top + 8
        }
      }.node
  }
}

struct FilmListView: DataLoading {
  var didSelect: (@Sendable (Film) async throws -> Void)?

  func contentView(_ films: [Film], traits: Traits) -> any View {
    TableView(Table { Module(rows: films.map { Row(FilmRow($0)) }) { try await didSelect?(films[$0]) } })
  }

  func navigationItem(_ model: ViewState<[Film]>, traits: Traits) -> NavigationItem {
    NavigationItem(title: traits.localized("films.title"))
  }
}

struct FilmDetailView: DataLoading {
  func contentView(_ film: Film, traits: Traits) -> any View {
    let text = AttributedText {
      Paragraph { traits.localized("films.episode", film.episode).style(.title3) }
      Paragraph { Run(film.title.uppercased()).style(.title1).weight(.heavy).breaking(.balanced).isolated() }
      Paragraph { Run(film.opening).style(.title2).weight(.medium).isolated() }
    }
    let opening = Label(text.color(.yellow).alignment(.center).paragraphSpacing(20))
    return ScrollView(opening.padding(28)).background(.black)
  }

  func navigationItem(_ model: ViewState<Film>, traits: Traits) -> NavigationItem {
    NavigationItem(title: model.content.map { traits.localized("films.episode", $0.episode) } ?? "")
  }
}
