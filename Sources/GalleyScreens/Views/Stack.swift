/// Views in a row or a column.
///
/// Room that is left over goes to the `expanding()` views and, in a column, to those that scroll, so that they are as
/// equal as they can be. A row that is too wide wraps its widest views first, and then splits or truncates them.
public struct Stack: View {
  /// The direction in which the views follow each other.
  public enum Axis: Sendable {
    /// From the leading edge.
    case horizontal
    /// From the top.
    case vertical
  }

  /// Where the views stand across the axis.
  public enum Alignment: Sendable {
    /// Each is stretched from side to side, unless its size is fixed.
    case fill
    /// At the top, or at the leading edge.
    case start
    /// In the middle.
    case center
    /// At the bottom, or at the trailing edge.
    case end
    /// In a row, on their first baselines. In a column it is `start`.
    case baseline
  }

  /// The stack's substance.
  public var node: ViewNode

  /// Creates a stack with `spacing` points between its views.
  public init(
    _ axis: Axis = .vertical, spacing: Double = 0, alignment: Alignment = .fill,
    @ArrayBuilder<any View> views: () -> [any View]
  ) {
    node = ViewNode(
      content: StackContent(axis: axis, spacing: spacing, alignment: alignment, views: views().map(\.node)))
  }
}

extension Stack {
  /// Gives a screen's body all the room, or as much of it as the body's own sizes allow.
  static func holding(_ body: any View) -> Stack { Stack { body.expanding() } }
}

struct StackContent: ViewContent {
  var axis: Stack.Axis
  var spacing: Double
  var alignment: Stack.Alignment
  var views: [ViewNode]

  var displayName: String { "Stack" }

  func makeLayout(in context: LayoutContext) throws -> any ContentLayout {
    try spacing.checked(in: Limits.length, key: "Stack.spacing")
    return StackLayout(self, views: try views.map { try NodeLayout($0, in: context) }, in: context)
  }
}
