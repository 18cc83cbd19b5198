/// Views in a row, in a column, in a grid, or over each other.
package struct StackContent: ViewContent {
  package enum Arrangement: Sendable {
    case column, row, overlay
    /// A column whose rows share the widths of their views.
    case grid
  }

  /// How a stack places its views.
  package struct Rules: Sendable {
    /// The space between two views of one line.
    package var spacing: Double = 0
    /// The space between two lines, for a stack that wraps.
    package var lineSpacing: Double = 0
    package var alignment: StackAlignment = .fill
    package var justification: Justification = .start
    package var wraps: Bool = false
    /// With nil, several lines stand at the start, and a single one is aligned as its views are.
    package var lineAlignment: LineAlignment?

    package init() {}
  }

  private let arrangement: Arrangement
  private let rules: Rules
  private let views: [LayoutNode]

  package init(_ arrangement: Arrangement, rules: Rules = Rules(), views: [LayoutNode]) {
    self.arrangement = arrangement
    self.rules = rules
    self.views = views
  }

  package var displayName: String { arrangement == .overlay ? "Overlay" : arrangement == .grid ? "Grid" : "Stack" }

  package func makeLayout(in context: LayoutContext) throws -> any ContentLayout {
    try rules.spacing.checked(in: Limits.length, key: "Stack.spacing")
    try rules.lineSpacing.checked(in: Limits.length, key: "Stack.lineSpacing")
    let all: [NodeLayout] = try views.map { try NodeLayout($0, in: context) }
    let inFlow: [NodeLayout] = all.filter { $0.node.style.position == nil }
    let arranger: any StackArranger =
      switch arrangement {
      case .row: RowArranger(inFlow, rules: rules)
      case .column, .grid: ColumnArranger(inFlow, rules: rules)
      case .overlay: OverlayArranger(inFlow, rules: rules)
      }
    if arrangement == .grid { GridColumns.join(inFlow, in: context) }
    return StackLayout(all, arranger: arranger, in: context)
  }
}
