/// Finds the lines of CSV while its bytes arrive, whichever newlines it has.
struct CSVLines {
  private var bytes: [UInt8] = []
  private var position: Int = 0
  /// The index up to which the next line is known to have no end.
  private var scanned: Int = 0
  /// How many lines have been given.
  private(set) var count: Int = 0
  /// Lines that have been put back, which come before the bytes.
  private var returned: ArraySlice<ArraySlice<UInt8>> = []
  var isFinished: Bool = false

  var pendingByteCount: Int { bytes.count - position }
  var isAtEnd: Bool { isFinished && position == bytes.count && returned.isEmpty }

  mutating func append(_ more: [UInt8]) {
    bytes.removeFirst(position)
    scanned = max(scanned - position, 0)
    position = 0
    bytes += more
  }

  /// Has the last lines given once more.
  mutating func putBack(_ lines: [ArraySlice<UInt8>]) {
    returned = lines[...]
    count -= lines.count
  }

  /// The next line without its newline, or nil if more bytes are needed or there are no more lines. `earlierByteCount`
  /// is the size of the lines that its row already has.
  mutating func next(after earlierByteCount: Int) throws(GalleyError) -> ArraySlice<UInt8>? {
    if let line = returned.popFirst() {
      count += 1
      return line
    }
    let end: Int = bytes[max(scanned, position)...].firstIndex { $0 == 0x0A || $0 == 0x0D } ?? bytes.count
    scanned = end
    guard end - position + earlierByteCount <= Limits.cellBytes else {
      throw GalleyError(.limitExceeded, "the row is over the limit of 64 MB; is a quote left open?")
    }
    // A line feed may yet follow a carriage return.
    guard isFinished || (end < bytes.count && bytes[end...] != [0x0D]), position < bytes.count else { return nil }
    let text: ArraySlice<UInt8> = bytes[position..<end]
    position = min(end + (bytes[end...].starts(with: [0x0D, 0x0A]) ? 2 : 1), bytes.count)
    count += 1
    if count == 1 { try CSVLines.refuseOtherFiles(startingWith: text) }
    // Files that were joined each bring their byte-order mark.
    return earlierByteCount == 0 && text.starts(with: [0xEF, 0xBB, 0xBF]) ? text.dropFirst(3) : text
  }

  private static func refuseOtherFiles(startingWith line: ArraySlice<UInt8>) throws(GalleyError) {
    if line.starts(with: "PK\u{3}\u{4}".utf8) || line.starts(with: [0xD0, 0xCF, 0x11, 0xE0]) {
      throw GalleyError(.corruptData, "the file is a workbook or another archive; save it as CSV UTF-8")
    }
    if Array(line.prefix(2)).hasUTF16Mark || line.prefix(2).contains(0) { throw .looksLikeUTF16 }
  }
}
