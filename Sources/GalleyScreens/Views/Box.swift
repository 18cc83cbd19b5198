/// Views that are placed by constraints. With none inside, it is a plain rectangle.
///
/// A constraint joins the box and the views directly in it. A box is as small as its constraints allow, unless it is
/// given a size.
public struct Box: View {
  /// What layout needs of the box: its views and constraints, and the style that modifiers have set.
  public var node: ViewNode

  /// Creates a box of `views`, from the back to the front.
  public init(_ views: any View..., @ArrayBuilder<Constraint> constraints: (_ parent: ParentGuide) -> [Constraint]) {
    self.init(views, constraints: constraints)
  }

  /// Creates a box from an array of views, from the back to the front.
  public init(_ views: [any View], @ArrayBuilder<Constraint> constraints: (_ parent: ParentGuide) -> [Constraint]) {
    node = ViewNode(content: BoxContent(views: views.map(\.node.core), constraints: constraints(ParentGuide())))
  }

  /// Creates an empty box, for a patch of colour or a gap.
  public init() { self.init([]) { _ in } }
}

/// The views and constraints of a `Box`, which `BoxLayout` solves.
struct BoxContent: ViewContent {
  var views: [LayoutNode]
  var constraints: [Constraint]

  var displayName: String { "Box" }

  func makeLayout(in context: LayoutContext) throws -> any ContentLayout {
    guard views.count <= Limits.boxViews, constraints.count <= Limits.constraints else {
      throw GalleyError(
        .limitExceeded, key: "constraints",
        "a box holds at most \(Limits.boxViews) views and \(Limits.constraints) constraints; use a stack or a table")
    }
    if let view = views.first(where: \.style.needsStack) {
      throw GalleyError(
        .invalidValue, key: view.displayName,
        "a box places its views by constraints; a margin, a position or a percentage needs a stack")
    }
    return BoxLayout(views: try views.map { try NodeLayout($0, in: context) }, constraints: constraints, in: context)
  }
}
