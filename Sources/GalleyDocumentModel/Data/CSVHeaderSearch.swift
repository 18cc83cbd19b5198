/// Finds the header of CSV, and with it the delimiter, by what the template needs: it is the first record that has a
/// column for each field. So titles and notes above it are passed over, and a comma in a name misleads nothing.
///
/// A template of one field needs more care, since one word may also be a title, a note's label or a value.
struct CSVHeaderSearch {
  struct Candidate {
    var header: TableHeader
    var fields: [[UInt8]]
    var delimiter: UInt8
    var lines: ClosedRange<Int>

    /// Of two candidates, the one with the higher rank is the likelier header.
    var rank: (Int, Int) { (header.matchCount, header.width) }
  }

  /// The most lines with text that may stand above a header.
  static let mostLines: Int = 50
  /// How many lines are read past the header of a template of one field, in case a likelier one follows.
  private static let lookahead: Int = 8

  private let fields: [FieldName]
  private var readers: [CSVRecords] = []
  private var lineCount: Int = 0
  /// The candidates since the last blank line.
  private var block: [Candidate] = []
  /// The candidate that is most like a header, for a message.
  private var nearest: Candidate?
  /// The first byte that is not UTF-8, which may be why no name matches.
  private var strayByte: UInt8?
  /// The header so far, and the lines that have been read after it.
  private(set) var found: (header: Candidate, following: [ArraySlice<UInt8>])?

  init(for fields: [FieldName]) { self.fields = fields }

  var likeliestLine: Int { (found?.header ?? nearest)?.lines.lowerBound ?? 1 }

  /// Whether no further line can change the outcome.
  var isOver: Bool {
    guard let found else { return lineCount > CSVHeaderSearch.mostLines }
    return fields.count != 1 || found.following.count >= CSVHeaderSearch.lookahead
  }

  mutating func read(_ text: ArraySlice<UInt8>, line: Int) throws(GalleyError) {
    found?.following.append(Array(text)[...])
    if let named = CSVHeaderSearch.delimiter(namedBy: text), nearest == nil {
      readers = [try CSVRecords(delimiter: named)]
      return
    }
    if readers.isEmpty { for delimiter in ",;\t|".utf8 { readers.append(try CSVRecords(delimiter: delimiter)) } }
    let isBlank: Bool = text.allSatisfy { $0 <= 0x20 || ",;|".utf8.contains($0) }
    if isBlank { block = [] } else { lineCount += 1 }
    strayByte = strayByte ?? text.firstIndexThatIsNotUTF8.map { text[$0] }
    let candidates: [Candidate] = readers.compactMap { records in
      guard let record = try? records.read(text, line: line, width: nil) else { return nil }
      let names: [String] = record.fields.map { String(decoding: $0, as: UTF8.self).trimmingSpace }
      return Candidate(
        header: TableHeader(names, for: fields), fields: record.fields, delimiter: records.delimiter,
        lines: record.line...line)
    }
    guard !isBlank, let own = candidates.max(by: { $0.rank < $1.rank }) else { return }
    defer { block.append(own) }
    guard !(fields.count == 1 && mayBeData(own)) else { return }
    if nearest.map({ $0.rank < own.rank }) ?? true { nearest = own }
    if own.header.matchCount == fields.count, displacesFound(own) { found = (own, []) }
  }

  /// Throws why no header has been found, unless there was nothing to read.
  func fail() throws(GalleyError) {
    if let strayByte { throw .notUTF8(strayByte) }
    _ = try nearest?.header.columns()
    guard lineCount > 0, nearest == nil, readers.contains(where: { $0.open != nil }) else { return }
    throw GalleyError(.corruptData, "a quote is never closed")
  }

  /// Whether a record lies in a table that has started above it, as `Ines,paid` does below `name,status`.
  private func mayBeData(_ own: Candidate) -> Bool {
    // One line of one word is as likely a title as a header.
    own.header.width == 1
      ? block.count > 1 && block.allSatisfy { $0.header.width == 1 }
      : block.contains { $0.header.hasOnlyNames && $0.header.width >= own.header.width }
  }

  /// Whether `own` should replace the header found so far. It should where that one is more likely a title just above
  /// `own`, or a note with a blank line after it.
  private func displacesFound(_ own: Candidate) -> Bool {
    guard let earlier = found?.header else { return true }
    guard own.header.width > 1, own.fields != earlier.fields else { return false }
    return block.isEmpty || (earlier.header.width == 1 && block.last?.lines == earlier.lines)
  }

  /// The delimiter of Excel's line `sep=;`, which may be in quotes.
  private static func delimiter(namedBy text: ArraySlice<UInt8>) -> UInt8? {
    let bare: [UInt8] = text.prefix(8).filter { $0 != UInt8(ascii: "\"") }
    return bare.count == 5 && bare.starts(with: "sep=".utf8) ? bare.last : nil
  }
}
