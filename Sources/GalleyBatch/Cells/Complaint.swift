/// What is said of a bad cell.
package struct Complaint: Sendable {
  /// One line: `file:line:column: key: cause`. For a template, the place of the row of data comes first.
  package let line: String
  /// The row of data, and a name for the cause that other rows may share. It is nil for a fault that stands alone.
  let repeatable: (row: Int, cause: String)?
}

/// Tells each cause once, so that a fault of a whole column does not bury the others.
package struct ComplaintLog {
  private struct Repeats {
    var firstRow: Int
    /// The first few of the other rows.
    var rows: [Int] = []
    var count: Int = 0
    var lastRow: Int
  }

  /// So many causes are remembered, which keeps memory flat. Any further ones are told each time.
  private static let mostCauses: Int = 1_000
  private static let mostListedRows: Int = 10

  private var repeats: [String: Repeats] = [:]

  package init() {}

  /// The line to print for `complaint`, or nil if its cause has been told.
  package mutating func line(for complaint: Complaint) -> String? {
    guard let (row, cause) = complaint.repeatable else { return complaint.line }
    guard var known = repeats[cause] else {
      if repeats.count < ComplaintLog.mostCauses { repeats[cause] = Repeats(firstRow: row, lastRow: row) }
      return complaint.line
    }
    // A row may make several cells.
    guard row != known.lastRow else { return nil }
    if known.rows.count < ComplaintLog.mostListedRows { known.rows.append(row) }
    known.count += 1
    known.lastRow = row
    repeats[cause] = known
    return nil
  }

  /// A line for each cause that further rows of `file` had, which names them.
  package func summary(of file: String) -> [String] {
    repeats.values.filter { $0.count > 0 }.map { known in
      let more: String = known.count > known.rows.count ? " and \(known.count - known.rows.count) more" : ""
      let rows: String = (known.count == 1 ? "row " : "rows ") + known.rows.map(String.init).joined(separator: ", ")
      return (known.firstRow, "\(file): the error of row \(known.firstRow) is also that of \(rows)\(more)")
    }.sorted(by: <).map(\.1)
  }
}
