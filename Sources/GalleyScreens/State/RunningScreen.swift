/// A screen that is shown and its children, with their views as the updates so far have left them.
protocol RunningScreen<State>: Sendable {
  associatedtype State

  var picture: ChildPicture { get }
  /// Updates each view whose model has changed, and waits until it is ready.
  mutating func refresh(_ state: State, timeout: Duration) throws
}

extension Screen {
  /// Makes the views, and adds this screen and those in it to `started`.
  func start(
    in store: Store<State, Dependencies>, state: State, depth: Int = 0, started: inout [any Screen<State, Dependencies>]
  ) throws -> any RunningScreen<State> {
    guard depth < Limits.viewNesting else {
      throw GalleyError(.limitExceeded, key: "children", "screens nest deeper than the limit of \(Limits.viewNesting)")
    }
    started.append(self)
    var running = Running(screen: self, bound: ViewAndModel(view: makeView(store: store), model: viewModel(for: state)))
    for (name, child) in children.sorted(by: { $0.key < $1.key }) {
      running.children[name] = try child.start(in: store, state: state, depth: depth + 1, started: &started)
    }
    return running
  }
}

/// A screen that is shown, with its view and its running children.
private struct Running<Base: Screen>: RunningScreen {
  var screen: Base
  var bound: ViewAndModel<Base.Content>
  var children: [String: any RunningScreen<Base.State>] = [:]

  var picture: ChildPicture { ChildPicture(content: bound, children: children.mapValues { $0.picture }) }

  mutating func refresh(_ state: Base.State, timeout: Duration) throws {
    bound.model = screen.viewModel(for: state)
    try bound.prepare(timeout: timeout)
    for name in children.keys.sorted() { try children[name]?.refresh(state, timeout: timeout) }
  }
}
