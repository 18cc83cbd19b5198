/// A view of any height, seen through the scroll view's own frame. It scrolls only up and down.
///
/// It takes the height that it is given. Where the layout has no height, it shows all of its content.
public struct ScrollView: View {
  /// What layout needs of the scroll view: its content and offset, and the style that modifiers have set.
  public var node: ViewNode

  /// Creates a scroll view that is `offset` points down its content. It stops at either end.
  public init(_ content: some View, offset: Double = 0) {
    node = ViewNode(content: ScrollContent(view: content.node.core, offset: offset))
  }
}

/// A table as a view. It takes the height that it is given, and lays out only the rows that are in view.
public struct TableView: View {
  /// What layout needs of the view: its table, and the style that modifiers have set.
  public var node: ViewNode

  /// Creates a view of `table`, scrolled to the table's `offset`. It asks for the height of the table's viewport.
  public init(_ table: Table) { node = ViewNode(content: TableContent(table: table)) }
}

/// The view inside a `ScrollView`, and how far it is scrolled.
private struct ScrollContent: ViewContent {
  var view: LayoutNode
  var offset: Double

  var displayName: String { "ScrollView" }

  func makeLayout(in context: LayoutContext) throws -> any ContentLayout {
    try offset.checked(in: -1e12...1e12, key: "ScrollView.offset")
    return ScrollLayout(view: try NodeLayout(view.standingAlone, in: context.scrolling), offset: offset, in: context)
  }
}

/// Lets a table stand as the content of a `TableView`.
private struct TableContent: ViewContent {
  var table: Table

  var displayName: String { "TableView" }

  func makeLayout(in context: LayoutContext) -> any ContentLayout { TableViewLayout(table: table, in: context) }
}

/// The safe area of a view that scrolls, which keeps its content out of it and so is that much taller.
private struct ScrollInsets {
  private(set) var insets: Insets = .zero

  mutating func update(for frame: Rect, _ placement: Placement, in context: LayoutContext) {
    let now: Insets = placement.insets(of: frame, isRightToLeft: context.isRightToLeft)
    if now != insets && context.showsWholeContent { context.needsAnotherPass = true }
    insets = now
  }
}

/// Lays out all of a scroll view's content, and clips it to the view's frame.
private final class ScrollLayout: ContentLayout {
  private let view: NodeLayout
  private let offset: Double
  private let context: LayoutContext
  private var safe = ScrollInsets()
  let nature = ContentNature(scrolls: true)

  init(view: NodeLayout, offset: Double, in context: LayoutContext) {
    self.view = view
    self.offset = offset
    self.context = context
  }

  func widths(in room: HeightRoom) throws -> Widths {
    let own: Widths = try ViewBox(view).widths()
    return Widths(natural: own.natural, narrowest: own.narrowest)
  }

  func height(atWidth width: Double, limit: Double) throws -> Double {
    context.showsWholeContent ? try contentHeight(width: width) : 0
  }

  func place(in frame: Rect, _ placement: Placement, on drawing: inout Drawing) throws {
    safe.update(for: frame, placement, in: context)
    let whole = Rect(x: 0, y: 0, width: frame.width, height: try contentHeight(width: frame.width))
    var inside = Drawing(checkedSize: Size(width: whole.width, height: whole.height), background: RGBA(packed: 0))
    var own = Placement(safeArea: .everywhere)
    own.isHeightDefinite = ViewBox(view).hasDefiniteHeight
    try view.place(in: whole.inset(by: safe.insets, isRightToLeft: context.isRightToLeft), own, on: &inside)
    let scrolled: Double = max(min(offset, whole.height - frame.height), 0)
    drawing.add(
      inside, at: Point(x: frame.x, y: frame.y - scrolled), clippedTo: frame, scrolls: true,
      target: Tap(placement.interaction))
  }

  private func contentHeight(width: Double) throws -> Double {
    try ViewBox(view).height(atWidth: max(width - safe.insets.leading - safe.insets.trailing, 0)) + safe.insets.top
      + safe.insets.bottom
  }
}

/// Lays a table out with its view's frame as the viewport.
private final class TableViewLayout: ContentLayout {
  private let table: Table
  private let context: LayoutContext
  private var safe = ScrollInsets()
  let nature = ContentNature(scrolls: true)

  init(table: Table, in context: LayoutContext) {
    self.table = table
    self.context = context
  }

  func widths(in room: HeightRoom) -> Widths { Widths(natural: 375, narrowest: 0) }

  func height(atWidth width: Double, limit: Double) throws -> Double {
    context.showsWholeContent ? try table.height ?? layout(width: width, height: nil).size.height : table.height ?? 0
  }

  func place(in frame: Rect, _ placement: Placement, on drawing: inout Drawing) throws {
    safe.update(for: frame, placement, in: context)
    drawing.add(
      try layout(width: frame.width, height: frame.height).drawing, at: frame.origin, clippedTo: frame,
      target: Tap(placement.interaction))
  }

  private func layout(width: Double, height: Double?) throws -> TableLayout {
    var table: Table = table
    table.height = height
    return try table.layout(width: width, safeArea: safe.insets, traits: context.traits, renderer: context.renderer)
  }
}
