/// One section of a table.
public struct Module: Sendable {
  /// Takes the index of the row that was selected.
  public typealias SelectionHandler = @Sendable (_ row: Int) async throws -> Void

  /// What stands above the rows.
  public var header: Row?
  /// What stands below the rows.
  public var footer: Row?
  /// The rows, from the top.
  public var rows: [Row]
  /// What a tap on a row sets off.
  public var onSelect: SelectionHandler?

  /// Creates a module from an array of rows.
  public init(header: Row? = nil, footer: Row? = nil, rows: [Row], onSelect: SelectionHandler? = nil) {
    self.header = header
    self.footer = footer
    self.rows = rows
    self.onSelect = onSelect
  }

  /// Creates a module from a list of decorators, views and rows.
  public init(
    header: Row? = nil, footer: Row? = nil, @ArrayBuilder<Row> rows: () -> [Row], onSelect: SelectionHandler? = nil
  ) {
    self.init(header: header, footer: footer, rows: rows(), onSelect: onSelect)
  }

  func interaction(forRow row: Int) -> Interaction? {
    guard let onSelect else { return nil }
    return { try await onSelect(row) }
  }
}
