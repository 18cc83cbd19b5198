import GalleyScreens

/// Where the film app gets its films. A test gives it a stand-in.
public struct FilmClient: Sendable {
  let fetch: @Sendable () async throws -> [Film]

  /// Creates a client.
  public init(fetch: @escaping @Sendable () async throws -> [Film]) { self.fetch = fetch }
}

/// The film app's store.
public typealias FilmStore = Store<ViewState<[Film]>, FilmClient>

private struct SetFilms: StateUpdater {
  var films: ViewState<[Film]>

  func update(_ state: inout ViewState<[Film]>) { state = films }
}

private struct FetchFilms: SideEffect {
  func run(in store: FilmStore) async {
    let result: Result<[Film], any Error>
    do { result = .success(try await store.dependencies.fetch()) } catch { result = .failure(error) }
    await store.dispatch(SetFilms(films: ViewState(result)))
  }
}

/// The list of films, which fetches them when it appears.
public struct FilmListScreen: Screen {
  /// Creates the screen.
  public init() {}

  /// The whole state.
  public func viewModel(for state: ViewState<[Film]>) -> ViewState<[Film]> { state }

  /// The list, whose rows push their films.
  public func makeView(store: FilmStore) -> some ModelledView<ViewState<[Film]>> {
    FilmListView { await store.show(FilmRoute(film: $0)) }
  }

  /// Starts the fetch.
  public func didAppear(store: FilmStore) async { await store.dispatch(FetchFilms()) }
}

private struct FilmRoute: Route {
  var film: Film

  var screen: any Screen<ViewState<[Film]>, FilmClient> { FilmDetailScreen(film: film) }
}

private struct FilmDetailScreen: Screen {
  var film: Film

  func viewModel(for state: ViewState<[Film]>) -> ViewState<Film> {
    state.map { films in films.first { $0.episode == film.episode } ?? film }
  }

  func makeView(store: FilmStore) -> FilmDetailView { FilmDetailView() }
}
