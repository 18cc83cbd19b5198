import GalleyBook
import GalleyScreens

private let tabs: Container = .tabBar { traits in
  Tab(icon: "movie", title: traits.localized("films.title"))
  Tab(icon: "search", title: traits.localized("films.search"))
}

/// At a pixel for each point, to keep the goldens small.
func small(_ device: Device) -> Variant { Variant.device(device).combined(with: .scale(1)) }

let filmComponents: [Component] = [
  Component(
    "Films", notes: "Invented films. The list shows each of its states through DataLoading.",
    variants: [small(.iPhoneSE3)]
  ) {
    Story.each([
      "Loading": ViewState<[Film]>.loading, "Error": .error("The films could not be fetched. Are you offline?"),
    ]) {
      ScreenPicture(FilmListView(), model: $0, options: ScreenOptions(containers: [.navigationBar, tabs]))
    }
    Story("Loaded") { inputs in
      ScreenPicture(
        FilmListView(), model: .loaded(Film.samples),
        options: ScreenOptions(containers: [.navigationBar, tabs], showsSafeArea: inputs.toggle("Safe area", false)))
    }.variants([
      .device(.iPhone16), small(.iPhone13Mini.held(.landscape)), small(.iPadMini),
      small(.iPhoneSE3).combined(with: .locale("ar")), small(.iPhoneSE3).combined(with: .dark),
    ])
    Story("Safe area") {
      ScreenPicture(FilmListView(), model: .loaded(Film.samples), options: ScreenOptions(showsSafeArea: true))
    }.variants([small(.iPhone16), small(.iPhone16.held(.landscape))])
  },
  Component("FilmDetail", notes: "A film's opening text. It shares DataLoading with the list.") {
    Story("Opening") {
      ScreenPicture(
        FilmDetailView(), model: .loaded(Film.samples[3]),
        options: ScreenOptions(containers: [.navigationBar], presentation: .push))
    }.variants([small(.iPhoneSE3), small(.iPhoneSE3).combined(with: .wholeContent)])
    Story("Loading") {
      ScreenPicture(
        FilmDetailView(), model: .loading, options: ScreenOptions(containers: [.navigationBar], presentation: .push))
    }.variants([small(.iPhoneSE3).combined(with: .locale("de"))])
  },
]
