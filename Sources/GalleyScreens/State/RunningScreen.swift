/// A screen that is shown, with its view as the updates so far have left it.
protocol RunningScreen<State>: Sendable {
  associatedtype State

  var content: any BoundView { get }
  /// Updates the view if its model has changed, and waits until it is ready.
  mutating func refresh(_ state: State, timeout: Duration) throws
}

extension Screen {
  func start(in store: Store<State, Dependencies>, state: State) -> any RunningScreen<State> {
    Running(screen: self, bound: ViewAndModel(view: makeView(store: store), model: viewModel(for: state)))
  }
}

private struct Running<Base: Screen>: RunningScreen {
  var screen: Base
  var bound: ViewAndModel<Base.Content>

  var content: any BoundView { bound }

  mutating func refresh(_ state: Base.State, timeout: Duration) throws {
    bound.model = screen.viewModel(for: state)
    try bound.prepare(timeout: timeout)
  }
}
