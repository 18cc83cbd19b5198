import CSVShim

/// Puts lines of CSV together into records, for one delimiter.
final class CSVRecords {
  struct Record {
    /// The line on which the record starts.
    var line: Int
    var fields: [[UInt8]]
  }

  let delimiter: UInt8
  /// The first line and the size of a record that has a quote open.
  private(set) var open: (line: Int, byteCount: Int)?
  private var parser: CSVParser

  init(delimiter: UInt8) throws(GalleyError) {
    self.delimiter = delimiter
    parser = try CSVParser(delimiter: delimiter, quotes: .strict)
  }

  /// Reads a line, and returns the record that it ends. The result is nil for a blank record, and for a line that does
  /// not end its record. `width` is how many columns the header has, once that is known.
  func read(_ text: ArraySlice<UInt8>, line: Int, width: Int?) throws(GalleyError) -> Record? {
    guard open != nil || text.contains(where: { $0 > 0x20 && $0 != delimiter }) else { return nil }
    let (first, byteCount): (Int, Int) = open.take() ?? (line, 0)
    switch parser.read(text) {
    case .open:
      open = (first, byteCount + text.count + 1)
      return nil
    case .row(let fields):
      return fields.allSatisfy(\.isEmpty) ? nil : Record(line: first, fields: fields)
    case .misplacedQuote:
      parser = try CSVParser(delimiter: delimiter, quotes: .strict)
      if first == line, let fields = try fieldsWithBareQuotes(in: text, width: width) {
        return Record(line: line, fields: fields)
      }
      throw GalleyError(
        .corruptData,
        (line > first ? "a quote is not closed, and takes in the rows up to line \(line)" : "a quote is inside a field")
          + "; put such a field in quotes, and write each quote in it twice")
    }
  }

  /// The fields of a line whose quotes were not escaped, as in `27" screen` or `"Big" Bob`. A reading counts only if it
  /// gives a field for each column. Quotes are ignored altogether only between tabs, where a field seldom needs them.
  private func fieldsWithBareQuotes(in text: ArraySlice<UInt8>, width: Int?) throws(GalleyError) -> [[UInt8]]? {
    let readings: [GalleyCSVQuotes] = delimiter == UInt8(ascii: "\t") ? [.lenient, .plain] : [.lenient]
    for quotes in readings {
      if case .row(let fields) = try CSVParser(delimiter: delimiter, quotes: quotes).read(text),
        fields.count == width ?? fields.count
      {
        return fields.map(CSVRecords.withoutTextFormula)
      }
    }
    return nil
  }

  /// Exports write `="007"` to keep Excel from dropping the zeros.
  private static func withoutTextFormula(_ field: [UInt8]) -> [UInt8] {
    guard field.count >= 3, field.starts(with: "=\"".utf8), field.last == UInt8(ascii: "\"") else { return field }
    return Array(field.dropFirst(2).dropLast())
  }
}
