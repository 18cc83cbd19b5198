extension ViewDocument {
  /// The keys that make a cell a view.
  public struct Layout: Hashable, Sendable {
    /// Views side by side, from the leading edge.
    public var row: [ViewDocument]?
    /// Views one above the other, from the top.
    public var column: [ViewDocument]?
    /// Views one above the other, of which the rows share their columns.
    public var grid: [ViewDocument]?
    /// Views over each other, from the back.
    public var overlay: [ViewDocument]?
    /// The space between the views, and between their lines.
    public var spacing: Spacing?
    /// How the views are aligned across their row or column, or both ways in an overlay.
    public var align: StackAlignment?
    /// Where the views stand along their row or column.
    public var justify: Justification?
    /// Whether a row or a column goes on to further lines.
    public var wraps: Bool?
    /// Where those lines stand across it.
    public var alignLines: LineAlignment?
    /// Whether this view shares the spare room of the row or column that it is in.
    public var expands: Bool?
    /// The least width of the view.
    public var minWidth: ViewLength?
    /// The greatest width of the view.
    public var maxWidth: ViewLength?
    /// The least height of the view.
    public var minHeight: ViewLength?
    /// The greatest height of the view.
    public var maxHeight: ViewLength?
    /// The view's width over its height.
    public var aspectRatio: Double?
    /// Lines just inside the view's frame.
    public var border: ViewBorder?
    /// A shadow behind the view.
    public var boxShadow: Shadow?
    /// The opacity of the view as a whole, from 0 to 1.
    public var opacity: Double?
    /// The degrees by which the view is turned clockwise about its centre.
    public var rotation: Double?
    /// What `galley layout` and the audit call the view.
    public var id: String?

    /// Creates a value with no keys.
    public init() {}
  }

  /// The space between a stack's views, and between its lines. A number is both.
  public struct Spacing: Hashable, Sendable, ExpressibleByIntegerLiteral, ExpressibleByFloatLiteral {
    /// The points between two views of one line.
    public var betweenViews: Double
    /// The points between two lines.
    public var betweenLines: Double

    /// Creates a spacing.
    public init(betweenViews: Double, betweenLines: Double) {
      self.betweenViews = betweenViews
      self.betweenLines = betweenLines
    }

    /// Creates the same spacing between views and between lines.
    public init(floatLiteral points: Double) { self.init(betweenViews: points, betweenLines: points) }

    /// Creates the same spacing between views and between lines.
    public init(integerLiteral points: Int) { self.init(floatLiteral: Double(points)) }
  }
}

extension ViewDocument.Layout {
  static let keys: [KeyTable<Self>.Entry] = [
    .key("row", \.row), .key("column", \.column), .key("grid", \.grid), .key("overlay", \.overlay),
    .key("spacing", \.spacing), .key("align", \.align), .key("justify", \.justify), .key("wraps", \.wraps),
    .key("alignLines", \.alignLines), .key("expands", \.expands), .size("minWidth", \.minWidth),
    .size("maxWidth", \.maxWidth), .size("minHeight", \.minHeight), .size("maxHeight", \.maxHeight),
    .key("aspectRatio", \.aspectRatio, in: Limits.aspectRatio), .key("border", \.border),
    .key("boxShadow", \.boxShadow), .key("opacity", \.opacity, in: 0...1),
    .key("rotation", \.rotation, in: Limits.length), .key("id", \.id),
  ]

  /// The views of whichever of `row`, `column`, `grid` and `overlay` is set, with the name of that key.
  package var views: (key: String, views: [ViewDocument])? {
    row.map { ("row", $0) } ?? column.map { ("column", $0) } ?? grid.map { ("grid", $0) }
      ?? overlay.map { ("overlay", $0) }
  }

  package func validate() throws {
    let isLine: Bool = row != nil || column != nil
    try require("row\" or \"column", isLine, for: ["wraps": wraps != nil, "alignLines": alignLines != nil], in: "view")
    try require(
      "row\", \"column\" or \"grid", isLine || grid != nil,
      for: ["spacing": spacing != nil, "justify": justify != nil],
      in: "view")
    guard align == nil || views != nil else {
      throw GalleyError(
        .invalidValue, key: "align", "it places the views of a row, a column or an overlay; text takes \"alignment\"")
    }
  }
}
