/// The names of a table's columns, and which of them a template's fields stand for.
struct TableHeader {
  let names: [String]
  /// The columns that each field may stand for: those with its very name, or else those that match it loosely.
  private let matches: [(field: FieldName, columns: [Int])]

  init(_ names: [String], for fields: [FieldName]) {
    self.names = names
    let columns: [String: [Int]] = Dictionary(grouping: names.indices) { FieldName.folding(names[$0]) }
    matches = fields.map { field in
      let loose: [Int] = columns[field.folded] ?? []
      let exact: [Int] = loose.filter { names[$0] == field.written }
      return (field, exact.isEmpty ? loose : exact)
    }
  }

  /// How many of the fields have a column.
  var matchCount: Int { matches.count { !$0.columns.isEmpty } }
  /// How many columns it has, up to its last name. pandas and R leave the first one empty.
  var width: Int { names.lastIndex { !$0.isEmpty }.map { $0 + 1 } ?? 0 }
  /// Whether it may be a header at all, unlike `Saved on:,2026-03-14`.
  var hasOnlyNames: Bool { !names.contains { $0.first?.isASCIIDigit == true || $0.last == ":" } }

  /// The column of each field, in the order of the columns.
  ///
  /// - Throws: A `GalleyError` for the fields that have no column, or for one that has two.
  func columns() throws(GalleyError) -> [(field: String, index: Int)] {
    let missing: [String] = matches.filter(\.columns.isEmpty).map(\.field.written)
    guard missing.isEmpty else {
      let own: [String] = names.filter { !$0.isEmpty }.map { String($0.prefix(40)) }
      throw GalleyError(
        .unknownName,
        "the header has no column \(missing.prefix(12).map(\.debugDescription).joined(separator: " or ")), which the "
          + "template uses; it has \(own.prefix(12).map(\.debugDescription).joined(separator: ", "))"
          + (own.count > 12 ? " and \(own.count - 12) more" : ""))
    }
    if let (field, columns) = matches.first(where: { $0.columns.count > 1 }) {
      throw GalleyError(
        .corruptData,
        "the header has two columns that \(field.written.debugDescription) may mean, \(columns[0] + 1) and "
          + "\(columns[1] + 1); rename one")
    }
    return matches.map { ($0.field.written, $0.columns[0]) }.sorted { $0.1 < $1.1 }
  }
}
