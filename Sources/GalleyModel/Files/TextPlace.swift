/// A line and a column of a file, each counted from 1. A column is a Unicode scalar.
package struct TextPlace: Hashable, Sendable, CustomStringConvertible {
  package var line: Int = 1
  package var column: Int = 1

  package init(line: Int = 1, column: Int = 1) {
    self.line = line
    self.column = column
  }

  /// The place after UTF-8 `bytes` that start here. A byte-order mark takes no column.
  package func advanced(over bytes: some Collection<UInt8>) -> TextPlace {
    var place: TextPlace = self
    var previous: UInt8 = 0
    for byte in bytes.dropFirst(bytes.starts(with: [0xEF, 0xBB, 0xBF]) ? 3 : 0) {
      if byte == 0x0A || byte == 0x0D {
        place = TextPlace(line: place.line + (byte == 0x0A && previous == 0x0D ? 0 : 1))
      } else if !UTF8.isContinuation(byte) {
        place.column += 1
      }
      previous = byte
    }
    return place
  }

  package var description: String { "\(line):\(column)" }
}
