/// A change to the state. It is synchronous, and has no effect on anything else.
public protocol StateUpdater<State>: Sendable {
  /// The store's state.
  associatedtype State

  /// Changes the state.
  func update(_ state: inout State)
}

/// Asynchronous work, such as a fetch, which reaches the world through the store's dependencies.
public protocol SideEffect<State, Dependencies>: Sendable {
  /// The store's state.
  associatedtype State: Sendable
  /// What the store was given to work with.
  associatedtype Dependencies: Sendable

  /// Does the work, and dispatches what comes of it.
  ///
  /// - Throws: Whatever stops the work. The effect's task fails with it, and `Store.settle()` passes the first such
  ///   error on, unless it is a `CancellationError`.
  func run(in store: Store<State, Dependencies>) async throws
}

/// An app's one state value, and the routes that are shown.
public actor Store<State: Sendable, Dependencies: Sendable> {
  /// One showing of a route. A route that is shown again has another showing.
  struct Showing: Sendable {
    let identifier: Int = uniqueIdentifier()
    let route: any Route<State, Dependencies>
  }

  /// The state now.
  public private(set) var state: State
  /// What side effects work with: a real client in an app, and a stand-in in a test.
  public nonisolated let dependencies: Dependencies
  private var showings: [Showing] = []
  private var running: [Int: Task<Void, any Error>] = [:]
  private var firstFailure: (any Error)?

  /// Creates a store.
  public init(state: State, dependencies: Dependencies) {
    self.state = state
    self.dependencies = dependencies
  }

  /// Changes the state.
  public func dispatch(_ updater: some StateUpdater<State>) { updater.update(&state) }

  /// Starts a side effect, and returns its task without waiting for it.
  @discardableResult
  public func dispatch(_ effect: some SideEffect<State, Dependencies>) -> Task<Void, any Error> {
    let identifier: Int = uniqueIdentifier()
    let task: Task<Void, any Error> = Task {
      defer { running[identifier] = nil }
      do {
        try await effect.run(in: self)
      } catch {
        if !(error is CancellationError) { firstFailure = firstFailure ?? error }
        throw error
      }
    }
    running[identifier] = task
    return task
  }

  /// Cancels every side effect that is running, such as one that polls.
  public func cancelEffects() { for task in running.values { task.cancel() } }

  /// Waits for every side effect, and for those that they start.
  ///
  /// Cancelling the wait cancels the effects.
  ///
  /// - Throws: The first error that a side effect has thrown since the last call, or a `CancellationError` if the wait
  ///   is cancelled.
  public func settle() async throws {
    while let task = running.values.first {
      _ = await withTaskCancellationHandler {
        await task.result
      } onCancel: {
        task.cancel()
      }
    }
    try Task.checkCancellation()
    if let failure = firstFailure.take() { throw failure }
  }

  /// The routes that are shown over the root screen, from the bottom.
  public var routes: [any Route<State, Dependencies>] { showings.map(\.route) }

  /// Shows a route's screen over the others.
  public func show(_ route: some Route<State, Dependencies>) { showings.append(Showing(route: route)) }

  /// Hides the topmost showing of `route`, and every screen over it.
  ///
  /// - Throws: A `GalleyError` for a route that is not shown.
  public func hide<Hidden: Route<State, Dependencies>>(_ route: Hidden) throws {
    guard let index = showings.lastIndex(where: { $0.route as? Hidden == route }) else {
      throw GalleyError(.invalidValue, key: "route", "\(route) is not shown, so it cannot be hidden")
    }
    showings.removeSubrange(index...)
  }

  /// Hides the topmost screen, unless that is the root.
  public func hide() { _ = showings.popLast() }

  var snapshot: (state: State, showings: [Showing]) { (state, showings) }
}
