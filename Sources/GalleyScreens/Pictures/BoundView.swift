/// What a test does to a view on its way to being pictured, such as scrolling it or putting it in a rare state.
public struct ScreenHooks<Content: ModelledView>: Sendable {
  var didLoad: (@Sendable (inout Content) throws -> Void)?
  var didLayout: (@Sendable (inout Content, ViewLayout) throws -> Void)?
  var didAppear: (@Sendable (inout Content) throws -> Void)?

  /// Creates hooks. The screen is laid out again after them.
  ///
  /// - Parameters:
  ///   - didLoad: Runs before the view has its model.
  ///   - didLayout: Runs once the view is ready and has been laid out on the device.
  ///   - didAppear: Runs last.
  public init(
    didLoad: (@Sendable (inout Content) throws -> Void)? = nil,
    didLayout: (@Sendable (inout Content, ViewLayout) throws -> Void)? = nil,
    didAppear: (@Sendable (inout Content) throws -> Void)? = nil
  ) {
    self.didLoad = didLoad
    self.didLayout = didLayout
    self.didAppear = didAppear
  }
}

/// A child screen's view with a view model, for a picture of its parent.
public struct ChildPicture: Sendable {
  var content: any BoundView
  var children: [String: ChildPicture]

  var showsKeyboard: Bool { content.showsKeyboard || children.values.contains(where: \.showsKeyboard) }

  mutating func prepare(timeout: Duration) throws {
    try content.prepare(timeout: timeout)
    for name in children.keys.sorted() { try children[name]?.prepare(timeout: timeout) }
  }
}

extension ChildPicture {
  /// Creates a child, with any children of its own.
  public init<Content: ModelledView>(_ view: Content, model: Content.Model, children: [String: ChildPicture] = [:]) {
    self.init(content: ViewAndModel(view: view, model: model), children: children)
  }
}

/// A modelled view of any type, with its model.
protocol BoundView: Sendable {
  var showsKeyboard: Bool { get }
  /// Gives the view its model, unless it has that one, and waits until it is ready.
  mutating func prepare(timeout: Duration) throws
  /// Runs the hooks that follow a layout, and returns false if there are none.
  mutating func appear(in layout: ViewLayout) throws -> Bool
  func body(traits: Traits) -> any View
  func navigationItem(traits: Traits) -> NavigationItem
}

/// A modelled view with the model that it is to show, and a test's hooks.
struct ViewAndModel<Content: ModelledView>: BoundView {
  var view: Content
  var model: Content.Model
  var hooks = ScreenHooks<Content>()
  /// The model that the view was last given.
  var shown: Content.Model?

  var showsKeyboard: Bool { view.showsKeyboard(model) }

  mutating func prepare(timeout: Duration) throws {
    guard shown != .some(model) else { return }
    var next: Content = view
    if shown == nil { try hooks.didLoad?(&next) }
    next.update(model, oldModel: shown)
    view = try Waiting.result(within: timeout, failure: "\(Content.self) was not ready") { [next, model] in
      var ready: Content = next
      try await ready.waitUntilReady(model)
      return ready
    }
    shown = model
  }

  mutating func appear(in layout: ViewLayout) throws -> Bool {
    try hooks.didLayout?(&view, layout)
    try hooks.didAppear?(&view)
    return hooks.didLayout != nil || hooks.didAppear != nil
  }

  func body(traits: Traits) -> any View { view.body(model, traits: traits) }
  func navigationItem(traits: Traits) -> NavigationItem { view.navigationItem(model, traits: traits) }
}
