/// One row of a table, or a module's header or footer.
///
/// A table lays a row out once and keeps the result for that row and its copies. To change a row, put a new one in
/// its place.
public struct Row: Sendable, ExpressibleByStringInterpolation {
  /// Collects a literal.
  public typealias StringInterpolation = AttributedText.StringInterpolation

  enum Content: Sendable {
    case text(AttributedText)
    case decorator(any Decorator)
    case renderable(any Renderable)
  }

  let identifier: Int = uniqueIdentifier()
  let content: Content

  /// Creates a row that shows a decorator in the table's cell.
  public init(_ decorator: some Decorator) { content = .decorator(decorator) }

  /// Creates a row of a view, or of anything else that can be drawn. It is as tall as the content asks.
  public init(_ content: some Renderable) { self.content = .renderable(content) }

  /// Creates a row of text. Where the text sets no style, it takes that of its role as a row, a header or a footer.
  public init(_ text: some TextContent) { content = .text(text.attributedText) }

  /// Creates a row of plain text.
  public init(stringLiteral value: String) { self.init(value) }

  /// Creates a row of a literal, whose interpolated text keeps its attributes.
  public init(stringInterpolation: AttributedText.StringInterpolation) {
    self.init(AttributedText(stringInterpolation: stringInterpolation))
  }

  /// Creates a row of plain text from what a string has collected.
  @_disfavoredOverload
  public init(stringInterpolation: DefaultStringInterpolation) {
    self.init(String(stringInterpolation: stringInterpolation))
  }
}

extension ArrayBuilder where Item == Row {
  /// Takes a decorator as a row.
  public static func buildExpression(_ decorator: some Decorator) -> [Row] { [Row(decorator)] }
  /// Takes a view, or anything else that can be drawn, as a row.
  public static func buildExpression(_ content: some Renderable) -> [Row] { [Row(content)] }
}

/// The place of a row in a table.
public struct RowIndex: Hashable, Sendable {
  /// The index of the row's module.
  public var module: Int
  /// The index of the row in its module's rows.
  public var row: Int

  /// Creates an index.
  public init(module: Int = 0, row: Int) {
    self.module = module
    self.row = row
  }
}

extension TraitKey<Double> {
  /// The least height of a table's row, which is set while the row's content is laid out.
  package static var rowHeight: Self { Self("rowHeight") }
}
