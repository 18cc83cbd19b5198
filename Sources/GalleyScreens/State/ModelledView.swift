/// A screen's content as a function of its view model.
///
/// It exposes interactions as properties, which its `Screen` connects to the store. Only `body` has no default.
public protocol ModelledView<Model>: Sendable {
  /// All that the view shows.
  associatedtype Model: Equatable, Sendable

  /// Called with the first model, and then only when the model changes. Keep here what is costly to make again,
  /// such as a table's rows.
  mutating func update(_ model: Model, oldModel: Model?)
  /// Returns once the view is fit to be pictured. It is called after each update.
  ///
  /// - Throws: Whatever stops the view from becoming ready. The layout of the screen passes it on.
  mutating func waitUntilReady(_ model: Model) async throws
  /// The views that show the model.
  func body(_ model: Model, traits: Traits) -> any View
  /// What a navigation bar around the view shows.
  func navigationItem(_ model: Model, traits: Traits) -> NavigationItem
  /// Whether the keyboard is up.
  func showsKeyboard(_ model: Model) -> Bool
}

extension ModelledView {
  /// By default, a view does nothing when its model changes.
  public mutating func update(_ model: Model, oldModel: Model?) {}
  /// By default, a view is ready at once.
  ///
  /// - Throws: Nothing.
  public mutating func waitUntilReady(_ model: Model) async throws {}
  /// By default, the navigation bar has no title and no buttons.
  public func navigationItem(_ model: Model, traits: Traits) -> NavigationItem { NavigationItem() }
  /// By default, the keyboard is down.
  public func showsKeyboard(_ model: Model) -> Bool { false }
}

/// The place of a child screen, which has its own view model.
public struct ChildView: View {
  /// What layout needs of the view: the child's name, and the style that modifiers have set.
  public var node: ViewNode

  /// Creates a container for the child called `name` in a screen's or a picture's `children`.
  public init(_ name: String) { node = ViewNode(content: ChildContent(name: name)) }
}

/// The content of a `ChildView`, which finds its child screen by name during layout.
private struct ChildContent: ViewContent {
  var name: String

  var displayName: String { "ChildView(\(name.debugDescription))" }

  func makeLayout(in context: LayoutContext) throws -> any ContentLayout {
    let siblings: [String: ChildPicture] = context.children
    guard let child = siblings[name] else {
      guard siblings.isEmpty else {
        throw GalleyError.unknown("child", name, key: "children", known: Array(siblings.keys))
      }
      throw GalleyError(
        .unknownName, key: "children", "\(displayName) is in a table's row, or in a screen with no children")
    }
    context.children = child.children
    defer { context.children = siblings }
    return try Stack.holding(child.content.body(traits: context.traits)).node.core.content.makeLayout(in: context)
  }
}

extension LayoutContext {
  /// The child screens of the screen whose views are being made, by the names of their containers.
  var children: [String: ChildPicture] {
    get { attachment as? [String: ChildPicture] ?? [:] }
    set { attachment = newValue }
  }
}
