/// Views in a row or a column, laid out as CSS flexbox does it.
///
/// Room that is left over goes to the views that grow and, in a column, to those that scroll. A row that is too wide
/// wraps its widest views first, then cuts those that have a limit on lines, and only then splits words. A column that
/// is too tall truncates its labels before it lets a view overflow.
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
    justification: Justification = .start, @ArrayBuilder<any View> views: () -> [any View]
  ) {
    node = ViewNode(axis.arrangement, views: views()) {
      ($0.spacing, $0.alignment, $0.justification) = (spacing, alignment, justification)
    }
  }
}

extension Stack.Axis {
  fileprivate var arrangement: StackContent.Arrangement { self == .vertical ? .column : .row }
}

extension Stack {
  /// Gives a screen's body all the room, or as much of it as the body's own sizes allow.
  static func holding(_ body: any View) -> Stack { Stack { body.expanding() } }
}

/// Views in a row or a column that goes on to further lines, as chips do.
public struct WrappingStack: View {
  /// What layout needs of the stack: its views, and the style that modifiers have set.
  public var node: ViewNode

  /// Creates a stack with `spacing` points between its views, and between its lines unless `lineSpacing` says
  /// otherwise.
  ///
  /// Without a `lineAlignment`, several lines stand at the start, and a single one is aligned as its views are.
  public init(
    _ axis: Stack.Axis = .horizontal, spacing: Double = 0, lineSpacing: Double? = nil,
    alignment: StackAlignment = .fill,
    justification: Justification = .start, lineAlignment: LineAlignment? = nil,
    @ArrayBuilder<any View> views: () -> [any View]
  ) {
    node = ViewNode(axis.arrangement, views: views()) {
      ($0.spacing, $0.alignment, $0.justification) = (spacing, alignment, justification)
      ($0.wraps, $0.lineSpacing, $0.lineAlignment) = (true, lineSpacing ?? spacing, lineAlignment)
    }
  }
}

/// A column whose horizontal stacks share their columns: their first views are equally wide, and so are their second.
/// Any other view spans the grid.
public struct Grid: View {
  /// What layout needs of the grid: its rows, and the style that modifiers have set.
  public var node: ViewNode

  /// Creates a grid with `spacing` points between its rows. Each row has its own spacing between its views.
  public init(
    spacing: Double = 0, alignment: StackAlignment = .fill, justification: Justification = .start,
    @ArrayBuilder<any View> rows: () -> [any View]
  ) {
    node = ViewNode(.grid, views: rows()) {
      ($0.spacing, $0.alignment, $0.justification) = (spacing, alignment, justification)
    }
  }
}

/// Views over each other, from the back. It is as large as the largest.
public struct Overlay: View {
  /// What layout needs of the overlay: its views, and the style that modifiers have set.
  public var node: ViewNode

  /// Creates an overlay whose views are aligned in the same way across and down.
  public init(alignment: StackAlignment = .fill, @ArrayBuilder<any View> views: () -> [any View]) {
    node = ViewNode(.overlay, views: views()) { $0.alignment = alignment }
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
    _ arrangement: StackContent.Arrangement, views: [any View], setting set: (inout StackContent.Rules) -> Void
  ) {
    var rules = StackContent.Rules()
    set(&rules)
    self.init(content: StackContent(arrangement, rules: rules, views: views.map(\.node.core)))
  }
}
