import GalleyScreens
import GalleyTesting
import Showcase
import Testing

struct ScreenTests {
  private struct Offline: Error, CustomStringConvertible {
    let description: String = "No network"
  }

  private struct Counter: ModelledView {
    var log: Log<String>
    var caption: String = "count"
    var delay: Duration = .zero

    mutating func update(_ model: Int, oldModel: Int?) { log.add("\(oldModel.map(String.init) ?? "nil") → \(model)") }

    mutating func waitUntilReady(_ model: Int) async throws {
      guard delay > .zero else { return }
      try await Task.sleep(for: delay)
      caption = "ready"
    }

    func body(_ model: Int, traits: Traits) -> any View { Label("\(caption) \(model)").named("label") }
  }

  private struct TodoCount: Screen {
    var log: Log<String>

    func viewModel(for state: TodoState) -> Int { state.todos.count }
    func makeView(store: TodoStore) -> Counter { Counter(log: log) }
  }

  private struct CountRoute: Route {
    var number: Int

    var screen: any Screen<TodoState, Void> { TodoCount(log: Log()) }
  }

  /// A screen of fixed views.
  private struct Still: Screen, ModelledView {
    var view: any View
    var children: [String: any Screen<TodoState, Void>] = [:]

    func viewModel(for state: TodoState) -> Int { 0 }
    func makeView(store: TodoStore) -> Still { self }
    func body(_ model: Int, traits: Traits) -> any View { view }
  }

  private let log = Log<String>()
  private let store = TodoStore(state: TodoState(todos: Todo.samples), dependencies: ())

  @Test func todo() async throws {
    let window = Window(store: store, root: TodoListScreen(), traits: showcaseTraits)
    func picture(_ name: String) async throws {
      assertGolden(try await window.picture(), named: name, variants: [.scale(1)], traits: showcaseTraits)
    }
    try await picture("1 List")
    try await window.tap("Count the otters")
    #expect(await store.state.todos.map(\.isDone) == [true, true, false])
    #expect(try await Set(window.layout().visibleText).isSuperset(of: ["Done\tCount the otters", "2 of 3 done"]))
    try await picture("2 Completed")
    try await window.tap("Add")
    #expect(try await window.layout().frame(named: "keyboard") == Rect(x: 0, y: 407, width: 375, height: 260))
    try await picture("3 Adding")
    await store.dispatch(TodoUpdate.type("Buy herring"))
    try await window.tap("Save")
    #expect(await store.routes.isEmpty)
    try await picture("4 Added")
  }

  @Test func filmsLoadOrFailAndOpen() async throws {
    let (answers, answer) = AsyncStream<[Film]>.makeStream()
    let films = FilmStore(state: .loading, dependencies: FilmClient { await answers.first { _ in true } ?? [] })
    let window = Window(store: films, root: FilmListScreen(), traits: showcaseTraits)
    #expect(try await window.layout().visibleText == ["Loading…", "Films"])
    answer.yield(Film.samples)
    try await films.settle()
    try await window.tap("Raid of the Herons")
    #expect(try await window.layout().visibleText.suffix(2) == ["Back", "Episode 2"])
    try await window.tap("Back")
    await #expect(throws: GalleyError.self) { try await window.tap("Films") }
    await #expect(throws: GalleyError.self) { try await window.tap("The") }

    let offline = FilmStore(state: .loading, dependencies: FilmClient { throw Offline() })
    let failing = Window(store: offline, root: FilmListScreen(), traits: showcaseTraits)
    _ = try await failing.picture()
    try await offline.settle()
    #expect(try await failing.layout().visibleText == ["No network", "Films"])
  }

  @Test func aViewUpdatesOnlyWhenItsModelChanges() async throws {
    let window = Window(store: store, root: TodoCount(log: log))
    for update in [TodoUpdate.toggle(0), .type("a"), .saveDraft, .toggle(1)] {
      await store.dispatch(update)
      _ = try await window.layout()
    }
    #expect(log.take() == ["nil → 3", "3 → 4"])
  }

  @Test func childrenOfOneNameBelongToTheirOwnParents() async throws {
    let children: [String: Still] = ["a": "A", "b": "B"].mapValues {
      Still(view: ChildView("header"), children: ["header": Still(view: Label($0))])
    }
    let root = Still(view: Stack { [ChildView("a"), ChildView("b")] as [any View] }, children: children)
    #expect(try await Window(store: store, root: root).layout().visibleText == ["A", "B"])
  }

  @Test func textUnderABarIsNeitherSeenNorTappedAndFailsTheAudit() async throws {
    let view = Stack {
      Label("Narrow", fitting: TextFitting(maxLines: 1)).frame(width: 60, height: 620)
      Button("Pay")
    }
    let options = ScreenOptions(containers: [
      .tabBar { [log] _ in Tab(icon: "home", title: "Home") { log.add("home") } }
    ])
    let window = Window(store: store, root: Still(view: view), options: options)
    #expect(try await window.layout().visibleText == ["Narrow", "Home"])
    await #expect(throws: GalleyError.self) { try await window.tap("Pay") }
    #expect(log.take().isEmpty)
    let request = RenderRequest(try await window.picture())
    #expect(try Audit().findings(in: request).map(\.message) == [#""Pay" is covered by tabBar"#])
    #expect(try Audit(margin: 50).findings(in: request).map(\.rule) == [.truncated, .clipped])
  }

  @Test func cancellingTheWaitCancelsTheEffects() async {
    struct Forever: SideEffect {
      func run(in store: TodoStore) async throws { try await Task.sleep(for: .seconds(3_600)) }
    }
    await store.dispatch(Forever())
    let waiting: Task<Void, any Error> = Task { [store] in try await store.settle() }
    waiting.cancel()
    await #expect(throws: CancellationError.self) { try await waiting.value }
  }

  @Test func hidingARouteHidesThoseOverIt() async throws {
    for number in 1...3 { await store.show(CountRoute(number: number)) }
    try await store.hide(CountRoute(number: 2))
    #expect(await store.routes.map { ($0 as? CountRoute)?.number } == [1])
    await #expect(throws: GalleyError.self) { try await store.hide(CountRoute(number: 3)) }
  }

  @Test func settlingWaitsForEffectsThatEffectsStart() async throws {
    struct Chain: SideEffect {
      var left: Int

      func run(in store: TodoStore) async throws {
        await store.dispatch(TodoUpdate.saveDraft)
        guard left > 0 else { throw Offline() }
        await store.dispatch(Chain(left: left - 1))
      }
    }
    await store.dispatch(Chain(left: 4))
    await #expect(throws: Offline.self) { try await store.settle() }
    #expect(await store.state.todos.count == 8)
    try await store.settle()
  }

  @Test func hooksRunInOrderAndTheirChangesAreDrawn() throws {
    let hooks = ScreenHooks<Counter>(
      didLoad: { $0.log.add("load") }, didLayout: { $0.log.add("layout \($1.size.height)") },
      didAppear: { $0.caption = "appeared" })
    #expect(try ScreenPicture(Counter(log: log), model: 1, hooks: hooks).layout().visibleText == ["appeared 1"])
    #expect(log.take() == ["load", "nil → 1", "layout 667.0"])
  }

  @Test func aPictureWaitsUntilItsViewIsReady() async throws {
    let text: [String] = try await withTaskExecutorPreference(OwnThread()) { @concurrent [log] in
      let options = ScreenOptions(timeout: .seconds(120))
      let slow = ScreenPicture(Counter(log: log, delay: .milliseconds(20)), model: 1, options: options)
      return try slow.layout().visibleText
    }
    #expect(text == ["ready 1"])
    let stuck = ScreenPicture(
      Counter(log: log, delay: .seconds(600)), model: 1, options: ScreenOptions(timeout: .milliseconds(50)))
    #expect(failure { try stuck.layout() } == GalleyError(.timedOut, "Counter was not ready after 0.05 s"))
  }

  @Test func barsAndContainersFollowTheDevice() throws {
    let containers: [Container] = [
      .custom { content, _ in Stack { content }.padding(5) }, .navigationBar,
      .tabBar { _ in Tab(icon: "star", title: "A") },
    ]
    let options = ScreenOptions(device: .iPhone11.held(.landscape), containers: containers)
    let layout: ViewLayout = try ScreenPicture(Counter(log: log), model: 1, options: options).layout()
    #expect(layout.frame(named: "navigationBar") == Rect(x: 0, y: 0, width: 896, height: 44))
    #expect(layout.frame(named: "tabBar") == Rect(x: 0, y: 344, width: 896, height: 70))
    #expect(layout.frame(named: "label")?.y == 49)

    let variants: [Variant] = Variant.devices(
      [Device(width: 30, height: 50, scale: 3)], orientations: [.portrait, .landscape], addsWholeContent: true)
    #expect(variants.map(\.name) == ["30x50", "30x50-whole", "30x50-landscape", "30x50-landscape-whole"])
    let scroll: Container = .custom { _, _ in ScrollView(Box().frame(height: 40)) }
    let request = RenderRequest(
      ScreenPicture(Counter(log: log), model: 1, options: ScreenOptions(containers: [scroll])))
    let sizes: [[Int]] = try variants.map { try Renderer.shared.render($0.applied(to: request)) }.map {
      [$0.width, $0.height]
    }
    #expect(sizes == [[90, 150], [90, 150], [150, 90], [150, 120]])
  }

  @Test func theLocalLoaderTriesThreeNamesAndThenItsFallback() async throws {
    let (scratch, url): (Scratch, String) = (try Scratch(), "https://a.example/p/owl.jpg?v=2")
    @Sendable func image(width: Double) throws -> Bitmap { try AttributedCell().render(width: width, scale: 1) }
    let loader = LocalImageLoader(folder: scratch.path)
    let error: GalleyError? = await #expect(throws: GalleyError.self) { try await loader.image(at: url) }
    #expect(error?.message.hasSuffix(#""https___a.example_p_owl.jpg_v_2", "owl.jpg", "owl""#) == true)
    #expect(
      try await LocalImageLoader(folder: scratch.path) { _ in Image(try image(width: 9)) }.image(at: url).width == 9)
    for (width, name) in [(1, "owl.png"), (2, "owl.jpg"), (3, "https___a.example_p_owl.jpg_v_2.png")] {
      try scratch.write(name, image(width: Double(width)).png())
      var traits = Traits()
      traits.imageLoader = loader
      #expect(try ImageView(url: url).layout(width: nil, traits: traits).size.width == Double(width))
    }
    #expect(failure { try ImageView(url: url).layout() }?.key == "imageLoader")
  }
}
