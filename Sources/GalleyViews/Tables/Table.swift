/// Modules one above the other, with separators between their rows. Each row is as tall as its content needs.
public struct Table: Renderable {
  /// How modules are set apart.
  public enum Style: Sendable {
    /// Rows run from edge to edge.
    case plain
    /// Each module is a rounded card on a grey background.
    case grouped
  }

  /// The modules, from the top.
  public var modules: [Module]
  /// How the modules are set apart.
  public var style: Style
  /// Whether a line is drawn under each row.
  public var showsSeparators: Bool = true
  /// The height of the viewport, or nil to show all of the content.
  public var height: Double?
  /// How far the viewport is scrolled down from `anchor`. Like a scroll view, it stops at either end.
  ///
  /// The offset is exact, except in a table of over 1,000 rows from 2,000 points on. There, so that no row out of view
  /// is prepared, each row that is passed counts as `estimatedRowHeight`, and a header or footer as nothing.
  public var offset: Double = 0
  /// The row at whose top `offset` starts, or nil for the top of the table.
  public var anchor: RowIndex?
  /// The height that a row counts as when the offset passes it unseen.
  public var estimatedRowHeight: Double = 44
  let cache = RowCache()

  /// Creates a table from an array of modules.
  public init(style: Style = .plain, modules: [Module]) {
    self.style = style
    self.modules = modules
  }

  /// Creates a table from a list of modules.
  public init(style: Style = .plain, @ArrayBuilder<Module> modules: () -> [Module]) {
    self.init(style: style, modules: modules())
  }

  /// This table seen through a viewport that is scrolled `offset` points down from a row, or from the top.
  ///
  /// The offset stops at either end, and is exact with one exception. In a table of over 1,000 rows, an offset of 2,000
  /// points or more counts each row that it passes as `estimatedRowHeight`, and each header and footer as nothing.
  ///
  /// A table and its copies keep the rows that they laid out, for the last eight widths and traits.
  public func viewport(height: Double, offset: Double = 0, from anchor: RowIndex? = nil) -> Table {
    var table: Table = self
    table.height = height
    table.offset = offset
    table.anchor = anchor
    return table
  }

  /// The rows that are in view, with their frames.
  ///
  /// - Complexity: O(modules + rows in view). Rows that an earlier call laid out are not laid out again.
  ///
  /// - Throws: A `GalleyError` for a size or an offset that is out of range, an `anchor` that is no row of the table,
  ///   or content over 1,000,000 points tall without a viewport; or what laying out a row throws.
  public func layout(width: Double = 375, traits: Traits = Traits(), renderer: Renderer = .shared) throws -> TableLayout
  {
    try layout(width: width, safeArea: .zero, traits: traits, renderer: renderer)
  }

  /// Lays the table out inside a safe area. Backgrounds fill the insets of `safeArea`, and the content keeps out of
  /// them until it is scrolled.
  package func layout(width: Double, safeArea: Insets, traits: Traits, renderer: Renderer) throws -> TableLayout {
    var arranger = try TableArranger(self, width: width, safeArea: safeArea, traits: traits, renderer: renderer)
    return try arranger.layout()
  }

  /// Lays the table out at `width`, or at 375 points for nil.
  ///
  /// - Throws: A `GalleyError` for a size or an offset that is out of range, an `anchor` that is no row of the table,
  ///   or content over 1,000,000 points tall without a viewport; or what laying out a row throws.
  public func drawing(width: Double?, traits: Traits, renderer: Renderer) throws -> Drawing {
    try layout(width: width ?? 375, traits: traits, renderer: renderer).drawing
  }
}

/// A table at one width. Positions are points from the top left corner of its viewport.
public struct TableLayout: Sendable {
  /// A row that is wholly or partly in view.
  public struct VisibleRow: Hashable, Sendable {
    /// The row's place in the table.
    public let index: RowIndex
    /// The row's frame, with its separator.
    public let frame: Rect
  }

  /// The rows in view, from the top.
  public let rows: [VisibleRow]
  /// What to draw.
  public let drawing: Drawing

  /// The size of the viewport, or of all the content.
  public var size: Size { drawing.size }

  /// The row under `point`.
  public func row(at point: Point) -> RowIndex? {
    drawing.bounds.contains(point) ? rows.first { $0.frame.contains(point) }?.index : nil
  }

  /// Selects the row under `point`, or taps a button in it. Returns false if nothing there has a handler.
  ///
  /// - Throws: Only what the handler throws.
  @discardableResult
  public func tap(at point: Point) async throws -> Bool { try await Tap.run(at: point, in: drawing) }
}
