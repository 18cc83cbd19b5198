import GalleyPlatform

/// Standard output and standard error.
package enum Console {
  /// Writes to standard output, and returns false if the reader has closed the pipe.
  package static func write(_ bytes: [UInt8]) throws -> Bool {
    if Files.writeAll(bytes, to: STDOUT_FILENO) { return true }
    guard errno == EPIPE else { throw Files.failure("write", "standard output") }
    return false
  }

  @discardableResult
  package static func say(_ text: String) throws -> Status {
    _ = try write(Array((escaped(text) + "\n").utf8))
    return .success
  }

  package static func complain(_ text: String) {
    _ = Files.writeAll(Array((escaped(text) + "\n").utf8), to: STDERR_FILENO)
  }

  /// Text with each character spelt out that a terminal would obey, or that would reorder the line.
  package static func escaped(_ text: String, keepsNewlines: Bool = true) -> String {
    var shown: String = ""
    for scalar in text.unicodeScalars {
      switch scalar.value {
      case 0x0A where keepsNewlines: shown.append("\n")
      case ..<0x20, 0x7F...0x9F, 0x2028...0x202E, 0x2066...0x2069: shown += scalar.escaped(asASCII: true)
      default: shown.unicodeScalars.append(scalar)
      }
    }
    return shown
  }

  /// A word as it must be typed in a shell.
  package static func quoted(_ word: String) -> String {
    guard word.contains(where: { !$0.isLetter && !$0.isNumber && !"/._-".contains($0) }) else { return word }
    return "'" + word.split(separator: "'", omittingEmptySubsequences: false).joined(separator: "'\\''") + "'"
  }

  package static func table(_ rows: [(String, String)]) -> String {
    let width: Int = rows.map(\.0.count).max() ?? 0
    return rows.map { "  " + $0 + String(repeating: " ", count: width + 2 - $0.count) + $1 }.joined(separator: "\n")
  }
}
