/// Views in a row, in a column, or over each other.
package struct StackContent: ViewContent {
  package enum Arrangement: Sendable {
    case column, row, wrappingRow, overlay
  }

  private let views: [LayoutNode]
  let arrangement: Arrangement
  let spacing: Double
  let alignment: StackAlignment

  package init(_ arrangement: Arrangement, spacing: Double, alignment: StackAlignment, views: [LayoutNode]) {
    self.arrangement = arrangement
    self.spacing = spacing
    self.alignment = alignment
    self.views = views
  }

  package var displayName: String { arrangement == .overlay ? "Overlay" : "Stack" }

  package func makeLayout(in context: LayoutContext) throws -> any ContentLayout {
    try spacing.checked(in: Limits.length, key: "Stack.spacing")
    return StackLayout(self, views: try views.map { try NodeLayout($0, in: context) }, in: context)
  }
}
