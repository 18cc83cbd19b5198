import CSVShim

/// Reads CSV with libcsv, a line at a time.
final class CSVParser {
  enum Outcome {
    case row([[UInt8]])
    /// The line ends inside quotes.
    case open
    case misplacedQuote
  }

  private let pointer: OpaquePointer
  private var fields: [[UInt8]] = []
  private var isComplete: Bool = false

  init(delimiter: UInt8, quotes: GalleyCSVQuotes) throws(GalleyError) {
    guard let pointer = galley_csv_open(delimiter, quotes) else {
      throw GalleyError(.unavailable, "CSV needs libcsv; on Debian, install libcsv3")
    }
    self.pointer = pointer
  }

  deinit { galley_csv_close(pointer) }

  /// Reads one more line. `line` has no newline, and is not blank unless it is inside quotes.
  func read(_ line: ArraySlice<UInt8>) -> Outcome {
    let bytes: [UInt8] = line + [0x0A]
    let isSound: Bool = galley_csv_read(
      pointer, bytes, bytes.count, Unmanaged.passUnretained(self).toOpaque(),
      { CSVParser.of($2).fields.append(Array(UnsafeRawBufferPointer(start: $0, count: $1))) },
      { CSVParser.of($1).isComplete = true })
    guard isSound else { return .misplacedQuote }
    return exchange(&isComplete, with: false) ? .row(exchange(&fields, with: [])) : .open
  }

  private static func of(_ pointer: UnsafeMutableRawPointer) -> CSVParser {
    Unmanaged.fromOpaque(pointer).takeUnretainedValue()
  }
}
