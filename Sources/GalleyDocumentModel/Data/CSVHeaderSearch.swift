/// Finds the header of CSV, and with it the delimiter, by what the template needs: it is the first record that has a
/// column for each field. So titles and notes above it are passed over, and a comma in a name misleads nothing.
struct CSVHeaderSearch {
  struct Candidate {
    var header: TableHeader
    var record: CSVRecords.Record
    var records: CSVRecords

    /// Of two candidates, the one with the higher rank is the likelier header.
    var rank: (Int, Int) { (header.matchCount, header.namedColumnCount) }
  }

  /// The most lines that may stand above a header.
  static let mostLines: Int = 50

  private let fields: [FieldName]
  private var readers: [CSVRecords] = []
  private var best: Candidate?
  /// The first byte that is not UTF-8, which may be why no name matches.
  private var strayByte: UInt8?

  init(for fields: [FieldName]) { self.fields = fields }

  /// The line that is most like a header.
  var likeliestLine: Int { best?.record.line ?? 1 }

  /// Reads a line, and returns the header if the line ends it.
  mutating func read(_ text: ArraySlice<UInt8>, line: Int) throws(GalleyError) -> Candidate? {
    if let named = CSVHeaderSearch.delimiter(namedBy: text), best == nil {
      readers = [try CSVRecords(delimiter: named)]
      return nil
    }
    if readers.isEmpty { for delimiter in ",;\t|".utf8 { readers.append(try CSVRecords(delimiter: delimiter)) } }
    strayByte = strayByte ?? text.firstIndexThatIsNotUTF8.map { text[$0] }
    let candidates: [Candidate] = readers.compactMap { records in
      guard let record = try? records.read(text, line: line, width: nil) else { return nil }
      let names: [String] = record.fields.map { String(decoding: $0, as: UTF8.self).trimmingSpace }
      return Candidate(header: TableHeader(names, for: fields), record: record, records: records)
    }
    guard let own = candidates.max(by: { $0.rank < $1.rank }) else { return nil }
    // One name alone may be a value in a table that lacks that column. Such a table has started above it.
    let widest: Int = best?.header.namedColumnCount ?? 0
    let mayBeData: Bool = fields.count == 1 && widest > 1 && own.header.namedColumnCount <= widest
    guard !mayBeData else { return nil }
    if best.map({ $0.rank < own.rank }) ?? true { best = own }
    return own.header.matchCount == fields.count ? own : nil
  }

  /// Throws why no header has been found, unless there was nothing to read.
  func fail() throws(GalleyError) {
    if let strayByte { throw .notUTF8(strayByte) }
    _ = try best?.header.columns()
    if readers.contains(where: { $0.open != nil }) { throw GalleyError(.corruptData, "a quote is never closed") }
  }

  /// The delimiter of Excel's line `sep=;`, which may be in quotes.
  private static func delimiter(namedBy text: ArraySlice<UInt8>) -> UInt8? {
    let bare: [UInt8] = text.prefix(8).filter { $0 != UInt8(ascii: "\"") }
    return bare.count == 5 && bare.starts(with: "sep=".utf8) ? bare.last : nil
  }
}
