/// How a table of markup stands among the paragraphs around it.
package struct TableStyle: Hashable, Sendable {
  package var columnCount: Int = 0
  /// The width that the markup asks for. The table does not overflow its label to reach that width.
  package var width: MarkupLength?
  /// The space around and between its cells.
  package var columnSpacing: MarkupLength = .zero
  package var rowSpacing: MarkupLength = .zero
  package var alignment: TextAlignment = .start
  /// The order of its columns, or nil for the direction of its first paragraph.
  package var direction: ParagraphDirection?
  /// Whether the table only arranges its content and holds no data, as in an e-mail. Its cells may then stand below
  /// each other rather than split a word.
  package var isForLayout: Bool = false

  package init() {}
}

/// A cell's place in its table. Cells come in the order of their first rows.
package struct TableCellStyle: Hashable, Sendable {
  /// Where its content stands in a row that is taller.
  package enum Alignment: Sendable {
    case top, middle, bottom, baseline
  }

  package var rows, columns: Range<Int>
  /// The width that it would like, and its least height.
  package var width, height: MarkupLength?
  package var alignment: Alignment = .middle

  package init(rows: Range<Int>, columns: Range<Int>) {
    self.rows = rows
    self.columns = columns
  }
}
