/// Runs an app's screens on a device, for a test to tap through and picture.
///
/// Each call first brings the views up to date with the store, so changes between two calls come as one update.
/// Side effects go on meanwhile; `Store.settle()` waits for them.
public actor Window<State: Sendable, Dependencies: Sendable> {
  private struct Page {
    /// The identifier of the store's showing, or 0 for the root.
    var identifier: Int
    var presentation: Presentation?
    var screen: any RunningScreen<State>
  }

  /// The store that the screens show.
  public nonisolated let store: Store<State, Dependencies>
  private let root: any Screen<State, Dependencies>
  private let options: ScreenOptions
  private let traits: Traits
  private let renderer: Renderer
  private var pages: [Page] = []
  /// Screens whose `didAppear` is still to be called.
  private var appearing: [any Screen<State, Dependencies>] = []
  private var lastRefresh: Task<Page, any Error>?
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
  ///
  /// - Throws: A `GalleyError` for a view that is not ready in time, or for screens that nest too deep or keep showing
  ///   others; or what `didAppear(store:)` or `waitUntilReady(_:)` throws.
  public func picture() async throws -> ScreenPicture {
    // One refresh at a time, so that no call sees a screen that is half way through appearing.
    let turn: Task<Page, any Error> = Task { [lastRefresh] in
      _ = await lastRefresh?.result
      return try await refresh()
    }
    lastRefresh = turn
    let page: Page = try await turn.value
    var options: ScreenOptions = options
    options.presentation = pages.contains { $0.presentation == .modal } ? .modal : page.presentation
    return ScreenPicture(
      page.screen.picture, options: options,
      back: page.presentation == .push ? { @Sendable [store] in await store.hide() } : nil)
  }

  /// The topmost screen with everything in its place.
  ///
  /// - Throws: What `picture()` throws, or what `ScreenPicture.layout(traits:renderer:)` does.
  public func layout() async throws -> ViewLayout { try await picture().layout(traits: traits, renderer: renderer) }

  /// Taps a point. Returns false if nothing there has an interaction.
  ///
  /// - Throws: What `layout()` throws, or what the interaction does.
  @discardableResult
  public func tap(at point: Point) async throws -> Bool { try await layout().tap(at: point) }

  /// Taps the one label, button or table's row that reads `text`, or else holds it.
  ///
  /// - Throws: A `GalleyError` if no such text is in view, if there are several, or if it is covered or has no
  ///   interaction; or what `layout()` or the interaction throws.
  public func tap(_ text: String) async throws {
    let layout: ViewLayout = try await layout()
    let shown: [(label: String, point: Point?)] = layout.labelsInView
    let equal: [(label: String, point: Point?)] = shown.filter { $0.label == text }
    let found: [(label: String, point: Point?)] =
      equal.isEmpty ? shown.filter { $0.label.firstRange(of: text) != nil } : equal
    guard let target = found.first else {
      throw GalleyError.unknown("text", text, key: "tap", known: shown.map(\.label))
    }
    guard found.count == 1 else {
      throw GalleyError(.invalidValue, key: "tap", "\(found.count) labels hold \(text.debugDescription); tap a point")
    }
    guard let point = target.point, try await layout.tap(at: point) else {
      throw GalleyError(.invalidValue, key: "tap", "\(text.debugDescription) has no interaction, or is covered")
    }
  }

  /// Brings the pages up to date with the store, and returns the topmost.
  private func refresh() async throws -> Page {
    // A screen that appears may change the state or the routes in turn.
    for _ in 0..<Limits.nesting {
      let (state, showings): (State, [Store<State, Dependencies>.Showing]) = await store.snapshot
      func page(_ identifier: Int, _ route: (any Route<State, Dependencies>)?) throws -> Page {
        try pages.first { $0.identifier == identifier }
          ?? Page(
            identifier: identifier, presentation: route?.presentation,
            screen: (route?.screen ?? root).start(in: store, state: state, started: &appearing))
      }
      pages = try [page(0, nil)] + showings.map { try page($0.identifier, $0.route) }
      guard !appearing.isEmpty else {
        try pages[pages.count - 1].screen.refresh(state, timeout: options.timeout)
        return pages[pages.count - 1]
      }
      while !appearing.isEmpty { try await appearing.removeFirst().didAppear(store: store) }
    }
    throw GalleyError(.limitExceeded, key: "route", "screens keep showing other screens as they appear")
  }
}
