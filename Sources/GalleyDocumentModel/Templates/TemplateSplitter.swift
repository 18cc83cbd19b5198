/// Where a row of data is.
package struct RowPlace: Sendable {
  /// The row's number, counted from 1 without the header and blank rows. It is nil for the header itself.
  package var number: Int?
  package var line: Int
}

/// Makes a template's cells for each row of data, as the bytes arrive.
package struct TemplateSplitter: CellSplitter {
  package enum Format {
    case csv, json
    /// JSON, with exactly one row on each line and at least one cell for each, so that every line can be answered.
    case lines
  }

  /// How the values of the rows are read.
  package struct Reading: Sendable {
    package var conventions: DataConventions
    /// Whether the strings of JSON are read as the fields of CSV are, so that "0" and "FALSE" are false.
    package var areStringsUntyped: Bool = false

    /// The encoding that the data has been converted from.
    package var encoding: String?

    package init(conventions: DataConventions, encoding: String? = nil) {
      self.conventions = conventions
      self.encoding = encoding
    }
  }

  private let template: CellTemplate
  private let reading: Reading
  private var csv: CSVSplitter?
  private var json: any CellSplitter
  private let format: Format?
  /// The bytes so far, while they do not say which format they are.
  private var undecided: [UInt8]?
  private var waiting: ArraySlice<RawCell> = []
  /// How many rows have been read, and how many cells they have made. A caller sets these to continue the numbering of
  /// earlier rows.
  package var rowCount: Int = 0
  package var cellCount: Int = 0

  /// Creates a splitter for data in `format`. For nil, data that starts with a brace or a bracket is JSON, and any
  /// other is CSV.
  package init(_ template: CellTemplate, format: Format?, reading: Reading) {
    self.template = template
    self.reading = reading
    self.format = format
    json = format == .lines ? LineSplitter() : DocumentSplitter()
    csv = format == .csv ? CSVSplitter(for: template.fields.ofRow) : nil
    undecided = format == nil ? [] : nil
  }

  package var pendingByteCount: Int { csv?.pendingByteCount ?? json.pendingByteCount }
  package var isHoldingBack: Bool { json.isHoldingBack }
  package mutating func stopHoldingBack() { json.stopHoldingBack() }

  package mutating func append(_ more: [UInt8]) {
    var bytes: [UInt8] = more
    if let earlier = undecided.take() {
      bytes = earlier + more
      guard let first = bytes.first(where: { $0 > 0x20 && ![0xEF, 0xBB, 0xBF].contains($0) }) else {
        undecided = bytes
        return
      }
      if !"{[".utf8.contains(first) { csv = CSVSplitter(for: template.fields.ofRow) }
    }
    if let csv { csv.append(bytes) } else { json.append(bytes) }
  }

  package mutating func finish() {
    csv?.finish()
    json.finish()
  }

  package mutating func next() -> RawCell? {
    while waiting.isEmpty, let (line, row) = nextRow() {
      rowCount += 1
      waiting = cells(for: row, at: RowPlace(number: csv?.hasHeader == false ? nil : rowCount, line: line))[...]
    }
    return waiting.popFirst()
  }

  private mutating func nextRow() -> (line: Int, row: Result<JSON, GalleyError>)? {
    if let csv { return csv.next() }
    guard let raw = json.next() else { return nil }
    guard case .failure(let error) = raw.json else { return (raw.line, raw.json) }
    return (error.place?.line ?? raw.line, raw.json)
  }

  /// The template's cells for one row of data. A cell that its condition leaves out still counts, so that the names of
  /// the others do not depend on it.
  private mutating func cells(for row: Result<JSON, GalleyError>, at place: RowPlace) -> [RawCell] {
    var cells: [RawCell] = []
    let rules = FieldScope.Rules(
      conventions: csv?.hasSemicolons == true ? reading.conventions.betweenSemicolons : reading.conventions,
      areStringsUntyped: reading.areStringsUntyped, shownFields: template.fields.shown)
    let whole: Result<FieldScope, GalleyError> = row.map { FieldScope(row: $0, number: rowCount, rules: rules) }
      .mapError { error in
        guard let encoding = reading.encoding, error.sharedCause == GalleyError.encodingCause else { return error }
        return GalleyError(.corruptData, "the text is not valid \(encoding)").sharedByRows(as: encoding)
      }
    for (number, (raw, node)) in template.cells.enumerated() {
      var cell: RawCell = raw
      cell.row = place
      cell.index = cellCount
      do {
        let scopes: [FieldScope] = try node.scopes(in: whole.get())
        for (offset, scope) in scopes.enumerated() {
          cell.index = cellCount + offset
          cell.filling = (node, scope)
          cells.append(cell)
        }
        cellCount += max(scopes.count, 1)
      } catch {
        cell.json = .failure(GalleyError(wrapping: error))
        cellCount += 1
        if case .failure = row, number > 0 { continue }
        cells.append(cell)
      }
    }
    if cells.isEmpty, format == .lines, var cell = template.cells.first?.raw {
      cell.row = place
      cell.index = cellCount - 1
      cell.json = .failure(GalleyError(.invalidValue, "the template makes no cell of this row"))
      return [cell]
    }
    return cells
  }
}
