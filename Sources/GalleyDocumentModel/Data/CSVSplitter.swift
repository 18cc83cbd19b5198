/// Finds the rows of CSV with a header, as spreadsheets save it, while the bytes arrive. A row holds only the fields
/// that the template uses, under the template's names for them.
final class CSVSplitter {
  private struct Table {
    var records: CSVRecords
    var header: [[UInt8]]
    var columns: [(field: String, index: Int)]
  }

  private var lines = CSVLines()
  private var search: CSVHeaderSearch
  private var table: Table?
  /// Whether nothing more can be read, because the header is bad or a row of data is over the limit.
  private var hasGivenUp: Bool = false

  init(for fields: [FieldName]) { search = CSVHeaderSearch(for: fields) }

  var pendingByteCount: Int { lines.pendingByteCount }
  var hasHeader: Bool { table != nil }
  var hasSemicolons: Bool { table?.records.delimiter == UInt8(ascii: ";") }

  func append(_ more: [UInt8]) { if !hasGivenUp { lines.append(more) } }

  func finish() { lines.isFinished = true }

  /// The next row of data with its first line, or nil if more bytes are needed or there are no more rows.
  func next() -> (line: Int, row: Result<JSON, GalleyError>)? {
    guard !hasGivenUp else { return nil }
    do { try findTable() } catch {
      hasGivenUp = true
      return (search.likeliestLine, .failure(error))
    }
    while let table {
      let first: Int = table.records.open?.line ?? lines.count + 1
      do throws(GalleyError) {
        guard let text = try lines.next(after: table.records.open?.byteCount ?? 0) else {
          guard lines.isAtEnd, table.records.open != nil else { return nil }
          hasGivenUp = true
          throw GalleyError(.corruptData, "a quote is never closed")
        }
        guard var record = try table.records.read(text, line: lines.count, width: table.header.count) else { continue }
        if table.header.count == 1 {
          // With one column, the whole line is the value. A spreadsheet that separates columns with semicolons leaves
          // the comma of 17,5 without quotes.
          if first == lines.count, !record.fields.dropFirst().allSatisfy(\.isEmpty) { record.fields = [Array(text)] }
        } else if record.fields == table.header {
          // Files that were joined each bring their header.
          continue
        }
        return (first, .success(try CSVSplitter.row(of: record.fields, in: table)))
      } catch {
        hasGivenUp = hasGivenUp || error.kind == .limitExceeded
        return (first, .failure(error))
      }
    }
    return nil
  }

  private func findTable() throws(GalleyError) {
    guard table == nil else { return }
    while !search.isOver, let text = try lines.next(after: 0) { try search.read(text, line: lines.count) }
    guard search.isOver || lines.isAtEnd else { return }
    guard let (found, following) = search.found else {
      hasGivenUp = true
      return try search.fail()
    }
    table = Table(
      records: try CSVRecords(delimiter: found.delimiter), header: found.fields, columns: try found.header.columns())
    lines.putBack(following)
  }

  private static func row(of fields: [[UInt8]], in table: Table) throws(GalleyError) -> JSON {
    guard fields.dropFirst(table.header.count).allSatisfy(\.isEmpty) else {
      throw GalleyError(
        .corruptData,
        "the row has \(fields.count) fields and the header \(table.header.count); put a field with a separator in quotes, or name each column"
      ).sharedByRows(as: "too many fields")
    }
    var row = JSON.Object()
    for (name, index) in table.columns where index < fields.count {
      guard let text = String(validating: fields[index], as: UTF8.self) else {
        throw .notUTF8(fields[index].first { $0 >= 0x80 } ?? 0)
      }
      row.add(JSON(.untyped(text)), named: name)
    }
    return JSON(.object(row))
  }
}
