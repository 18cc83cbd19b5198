/// Views in a row or a column.
///
/// Room that is left over goes to the `expanding()` views and, in a column, to those that scroll, so that they are as
/// equal as they can be. A row of views that is too wide wraps its widest views first, then cuts those that have a
/// limit on lines, and only then splits words.
public struct Stack: View {
  /// The direction in which the views follow each other.
  public enum Axis: Sendable {
    /// From the leading edge.
    case horizontal
    /// From the top.
    case vertical
  }

  /// What layout needs of the stack: its views, and the style that modifiers have set.
  public var node: ViewNode

  /// Creates a stack with `spacing` points between its views.
  public init(
    _ axis: Axis = .vertical, spacing: Double = 0, alignment: StackAlignment = .fill,
    @ArrayBuilder<any View> views: () -> [any View]
  ) {
    node = ViewNode(axis == .vertical ? .column : .row, spacing: spacing, alignment: alignment, views: views())
  }
}

extension Stack {
  /// Gives a screen's body all the room, or as much of it as the body's own sizes allow.
  static func holding(_ body: any View) -> Stack { Stack { body.expanding() } }
}

/// Views in a row that goes on to further lines, as chips do.
public struct WrappingStack: View {
  /// What layout needs of the stack: its views, and the style that modifiers have set.
  public var node: ViewNode

  /// Creates a stack with `spacing` points between its views, and between its lines.
  public init(spacing: Double = 0, alignment: StackAlignment = .fill, @ArrayBuilder<any View> views: () -> [any View]) {
    node = ViewNode(.wrappingRow, spacing: spacing, alignment: alignment, views: views())
  }
}

/// Views over each other, from the back. It is as large as the largest.
public struct Overlay: View {
  /// What layout needs of the overlay: its views, and the style that modifiers have set.
  public var node: ViewNode

  /// Creates an overlay whose views are aligned in the same way across and down.
  public init(alignment: StackAlignment = .fill, @ArrayBuilder<any View> views: () -> [any View]) {
    node = ViewNode(.overlay, spacing: 0, alignment: alignment, views: views())
  }
}

/// An empty view that takes the room that its stack has left over.
public struct Spacer: View {
  /// What layout needs of the spacer: an empty stack that expands, and the style that modifiers have set.
  public var node: ViewNode

  /// Creates a spacer.
  public init() { node = Stack {}.expanding().node }
}

extension ViewNode {
  fileprivate init(
    _ arrangement: StackContent.Arrangement, spacing: Double, alignment: StackAlignment, views: [any View]
  ) {
    self.init(content: StackContent(arrangement, spacing: spacing, alignment: alignment, views: views.map(\.node.core)))
  }
}
