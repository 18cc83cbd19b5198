/// A view that is chosen by the traits, such as a row of views that becomes a column at large sizes.
public struct TraitReader: View {
  /// What layout needs of the view: the closure that chooses its content, and the style that modifiers have set.
  public var node: ViewNode

  /// Creates a view that asks `content` each time that it is laid out.
  public init(_ content: @escaping @Sendable (Traits) throws -> any View) {
    node = ViewNode(content: TraitContent(content: content))
  }
}

/// The content of a `TraitReader`, which chooses its view during layout.
private struct TraitContent: ViewContent {
  let content: @Sendable (Traits) throws -> any View

  var displayName: String { "TraitReader" }

  func makeLayout(in context: LayoutContext) throws -> any ContentLayout {
    try Stack.holding(content(context.traits)).node.core.content.makeLayout(in: context)
  }
}
