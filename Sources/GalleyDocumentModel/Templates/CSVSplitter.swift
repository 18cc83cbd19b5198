/// Finds the rows of CSV with a header, as spreadsheets save it, while the bytes arrive.
final class CSVSplitter {
  private static let delimiters: [UInt8: String] = [0x2C: "commas", 0x3B: "semicolons", 0x09: "tabs"]

  private var bytes: [UInt8] = []
  private var position: Int = 0
  /// The index up to which the next line is known to have no end.
  private var scanned: Int = 0
  private var line: Int = 0
  private var isFinished: Bool = false
  private var delimiter: UInt8?
  private var parser: CSVParser?
  private var header: [String]?
  /// The first line and the size of a row that has a quote open.
  private var open: (line: Int, byteCount: Int)?
  /// Whether nothing more can be read, because the header is bad or a row of data is over the limit.
  private var hasGivenUp: Bool = false

  var pendingByteCount: Int { bytes.count - position }

  func append(_ more: [UInt8]) {
    bytes.removeFirst(hasGivenUp ? bytes.count : position)
    scanned = max(scanned - position, 0)
    position = 0
    bytes += more
  }

  func finish() { isFinished = true }

  /// The next row of data with its first line, or nil if more bytes are needed or there are no more rows.
  func next() -> (line: Int, row: Result<JSON, GalleyError>)? {
    while !hasGivenUp {
      let first: Int = open?.line ?? line + 1
      do {
        guard let text = try nextLine() else { return nil }
        if let row = try read(text, ofRowAt: first) { return (first, .success(row)) }
      } catch {
        hasGivenUp = header == nil || error.kind == .limitExceeded
        open = nil
        parser = nil
        return (first, .failure(error))
      }
    }
    return nil
  }

  private func nextLine() throws(GalleyError) -> ArraySlice<UInt8>? {
    let end: Int = bytes[max(scanned, position)...].firstIndex { $0 == 0x0A || $0 == 0x0D } ?? bytes.count
    scanned = end
    guard end - position + (open?.byteCount ?? 0) <= Limits.cellBytes else {
      throw GalleyError(.limitExceeded, "the row is over the limit of 64 MB; is a quote left open?")
    }
    // A line feed may yet follow a carriage return.
    guard isFinished || (end < bytes.count && bytes[end...] != [0x0D]) else { return nil }
    guard position < bytes.count else {
      if open != nil { throw GalleyError(.corruptData, "a quote is never closed") }
      return nil
    }
    var text: ArraySlice<UInt8> = bytes[position..<end]
    position = min(end + (bytes[end...].starts(with: [0x0D, 0x0A]) ? 2 : 1), bytes.count)
    line += 1
    if line == 1 && text.starts(with: "PK\u{3}\u{4}".utf8) {
      throw GalleyError(.corruptData, "the file is a workbook or another ZIP archive; save it as CSV UTF-8")
    }
    if line == 1 && (text.starts(with: [0xFF, 0xFE]) || text.starts(with: [0xFE, 0xFF]) || text.prefix(2).contains(0)) {
      throw GalleyError(.corruptData, "the file is not UTF-8; it looks like UTF-16, so save it as CSV UTF-8")
    }
    if open == nil && text.starts(with: [0xEF, 0xBB, 0xBF]) { text = text.dropFirst(3) }
    return text
  }

  /// Reads a line, and returns the row of data that it ends. The result is nil for the header, a blank row, and a line
  /// that does not end its row.
  private func read(_ text: ArraySlice<UInt8>, ofRowAt first: Int) throws(GalleyError) -> JSON? {
    guard open != nil || text.contains(where: { $0 > 0x20 && $0 != self.delimiter }) else { return nil }
    if self.delimiter == nil && text.count == 5 && text.starts(with: "sep=".utf8) {
      self.delimiter = text.last
      return nil
    }
    let delimiter: UInt8 = if let known = self.delimiter { known } else { try CSVSplitter.delimiter(of: text) }
    let parser: CSVParser = if let known = self.parser { known } else { try CSVParser(delimiter: delimiter) }
    self.delimiter = delimiter
    self.parser = parser
    switch parser.read(text) {
    case .open:
      open = (first, (open?.byteCount ?? 0) + text.count + 1)
      return nil
    case .misplacedQuote:
      throw GalleyError(
        .corruptData,
        (line > first ? "a quote is not closed, and takes in the rows up to line \(line)" : "a quote is inside a field")
          + "; put such a field in quotes, and write each quote in it twice")
    case .row(let fields):
      open = nil
      return try row(of: fields)
    }
  }

  private func row(of raw: [[UInt8]]) throws(GalleyError) -> JSON? {
    var fields: [String] = []
    for field in raw {
      guard let text = String(validating: field, as: UTF8.self) else { throw .notUTF8(field.first { $0 >= 0x80 } ?? 0) }
      fields.append(text)
    }
    guard !fields.allSatisfy(\.isEmpty) else { return nil }
    guard let header else {
      var seen: Set<String> = []
      let names: [String] = fields.map(\.trimmingSpace)
      if let repeated = names.first(where: { !$0.isEmpty && !seen.insert($0).inserted }) {
        throw GalleyError(.corruptData, "the header has two columns called \(repeated.debugDescription); rename one")
      }
      header = names
      return nil
    }
    guard fields.dropFirst(header.count).allSatisfy(\.isEmpty) else {
      throw GalleyError(
        .corruptData,
        "the row has \(fields.count) fields and the header \(header.count); put a field with a separator in quotes")
    }
    return JSON(.object(JSON.Object(zip(header, fields.map { JSON(.untyped($0)) }))))
  }

  /// The one kind of delimiter that the header has outside its quotes, or a comma if it has none.
  private static func delimiter(of header: ArraySlice<UInt8>) throws(GalleyError) -> UInt8 {
    let outside: [UInt8] = header.split(separator: UInt8(ascii: "\""), omittingEmptySubsequences: false).enumerated()
      .flatMap { $0.offset.isMultiple(of: 2) ? $0.element : [] }
    let found: [UInt8] = delimiters.keys.sorted().filter(outside.contains)
    guard found.count <= 1 else {
      let kinds: String = found.compactMap { delimiters[$0] }.joined(separator: " and ")
      throw GalleyError(
        .corruptData,
        "the header has \(kinds), and either could separate its columns; put the names that have one in quotes")
    }
    return found.first ?? 0x2C
  }
}
