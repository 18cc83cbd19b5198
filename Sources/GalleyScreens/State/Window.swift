/// Runs an app's screens on a device, for a test to tap through and picture.
///
/// Each call first brings the views up to date with the store, so changes between two calls come as one update.
/// Side effects go on meanwhile; `Store.settle()` waits for them.
public actor Window<State: Sendable, Dependencies: Sendable> {
  private struct Page {
    /// That of the store's showing, or 0 for the root.
    var identifier: Int
    var presentation: Presentation?
    var screen: any RunningScreen<State>
    var children: [String: any RunningScreen<State>] = [:]
  }

  /// The store that the screens show.
  public nonisolated let store: Store<State, Dependencies>
  private let root: any Screen<State, Dependencies>
  private let options: ScreenOptions
  private let traits: Traits
  private let renderer: Renderer
  private var pages: [Page] = []
  private let thread = OwnThread()

  /// A thread of the window's own, since layout may wait for a view or an image.
  public nonisolated var unownedExecutor: UnownedSerialExecutor { thread.asUnownedSerialExecutor() }

  /// Creates a window that shows `root` under the store's routes.
  public init(
    store: Store<State, Dependencies>, root: some Screen<State, Dependencies>,
    options: ScreenOptions = ScreenOptions(containers: [.navigationBar]), traits: Traits = Traits(),
    renderer: Renderer = .shared
  ) {
    self.store = store
    self.root = root
    self.options = options
    self.traits = traits
    self.renderer = renderer
  }

  /// The topmost screen as it is now, to be drawn or checked in any variants.
  public func picture() async throws -> ScreenPicture {
    try await refresh()
    let page: Page = pages[pages.count - 1]
    var options: ScreenOptions = options
    options.presentation = pages.contains { $0.presentation == .modal } ? .modal : page.presentation
    return ScreenPicture(
      content: page.screen.content, children: page.children.mapValues(\.content), options: options,
      back: page.presentation == .push ? { @Sendable [store] in await store.hide() } : nil)
  }

  /// The topmost screen with everything in its place.
  public func layout() async throws -> ViewLayout { try await picture().layout(traits: traits, renderer: renderer) }

  /// Taps a point. Returns false if nothing there has an interaction.
  @discardableResult
  public func tap(at point: Point) async throws -> Bool { try await layout().tap(at: point) }

  /// Taps the one label, button or row that reads `text`, or else holds it. It is an error if there is none in view,
  /// if there are several, or if a tap on it does nothing.
  public func tap(_ text: String) async throws {
    let layout: ViewLayout = try await layout()
    let shown: [(label: String, frame: Rect)] = layout.labelsInView
    let equal: [(label: String, frame: Rect)] = shown.filter { $0.label == text }
    let found: [(label: String, frame: Rect)] =
      equal.isEmpty ? shown.filter { $0.label.firstRange(of: text) != nil } : equal
    guard let target = found.first else {
      throw GalleyError.unknown("text", text, key: "tap", known: shown.map(\.label))
    }
    guard found.count == 1 else {
      throw GalleyError(.invalidValue, key: "tap", "\(found.count) labels hold \(text.debugDescription); tap a point")
    }
    guard try await layout.tap(at: target.frame.center) else {
      throw GalleyError(.invalidValue, key: "tap", "\(text.debugDescription) has no interaction, or is covered")
    }
  }

  private func refresh() async throws {
    // A screen that appears may change the state or the routes in turn.
    for _ in 0..<Limits.nesting {
      let (state, showings): (State, [Store<State, Dependencies>.Showing]) = await store.snapshot
      var appeared: [any Screen<State, Dependencies>] = []
      func page(_ identifier: Int, _ presentation: Presentation?, _ screen: () -> any Screen<State, Dependencies>)
        -> Page
      {
        pages.first { $0.identifier == identifier }
          ?? start(screen(), identifier: identifier, presentation: presentation, state: state, appeared: &appeared)
      }
      pages =
        [page(0, nil) { root }]
        + showings.map { shown in page(shown.identifier, shown.route.presentation) { shown.route.screen } }
      for screen in appeared { try await screen.didAppear(store: store) }
      guard appeared.isEmpty else { continue }
      var top: Page = pages[pages.count - 1]
      try top.screen.refresh(state, timeout: options.timeout)
      for name in top.children.keys.sorted() { try top.children[name]?.refresh(state, timeout: options.timeout) }
      pages[pages.count - 1] = top
      return
    }
    throw GalleyError(.limitExceeded, key: "route", "screens keep showing other screens as they appear")
  }

  private func start(
    _ screen: any Screen<State, Dependencies>, identifier: Int, presentation: Presentation?, state: State,
    appeared: inout [any Screen<State, Dependencies>]
  ) -> Page {
    var page = Page(identifier: identifier, presentation: presentation, screen: screen.start(in: store, state: state))
    var parents: [any Screen<State, Dependencies>] = [screen]
    while let parent = parents.popLast() {
      appeared.append(parent)
      for (name, child) in parent.children.sorted(by: { $0.key < $1.key }) where page.children[name] == nil {
        page.children[name] = child.start(in: store, state: state)
        parents.append(child)
      }
    }
    return page
  }
}
