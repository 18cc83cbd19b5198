/// Joins a view to a store: it selects the view model from the state, and turns interactions into actions.
public protocol Screen<State, Dependencies>: Sendable {
  /// The store's state.
  associatedtype State: Sendable
  /// What the store's side effects work with.
  associatedtype Dependencies: Sendable
  /// The view.
  associatedtype Content: ModelledView

  /// The part of the state that the view shows.
  func viewModel(for state: State) -> Content.Model
  /// Makes the view, with its interactions dispatching to `store`. It is called once for each showing.
  func makeView(store: Store<State, Dependencies>) -> Content
  /// The screens for the view's `ChildView`s, by name.
  var children: [String: any Screen<State, Dependencies>] { get }
  /// Called once when the screen is first shown, such as to start a fetch. The window waits for it, so dispatch
  /// anything slow as a side effect.
  ///
  /// - Throws: Whatever the screen's own work throws. The window's call that showed the screen passes it on.
  func didAppear(store: Store<State, Dependencies>) async throws
}

extension Screen {
  /// By default, a screen has no children.
  public var children: [String: any Screen<State, Dependencies>] { [:] }
  /// By default, a screen does nothing when it appears.
  ///
  /// - Throws: Nothing.
  public func didAppear(store: Store<State, Dependencies>) async throws {}
}

/// How a screen comes over the one before it.
public enum Presentation: Sendable {
  /// In the place of the screen before it, with a back button in the navigation bar.
  case push
  /// As a sheet, which covers any tab bar or custom container.
  case modal
}

/// The name of a screen that a store can show and hide, usually a case of an enum.
public protocol Route<State, Dependencies>: Hashable, Sendable {
  /// The store's state.
  associatedtype State: Sendable
  /// What the store's side effects work with.
  associatedtype Dependencies: Sendable

  /// The screen.
  var screen: any Screen<State, Dependencies> { get }
  /// How the screen is shown, `push` by default.
  var presentation: Presentation { get }
}

extension Route {
  /// By default, a route's screen is pushed.
  public var presentation: Presentation { .push }
}
