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

/// A bar on standard error, shown only on a terminal and once a batch has run for a moment.
struct ProgressBar {
  private let isEnabled: Bool
  private var due: ContinuousClock.Instant = .now + .milliseconds(400)
  private var isShown: Bool = false

  init(isEnabled: Bool) { self.isEnabled = isEnabled && isatty(STDERR_FILENO) == 1 }

  /// Draws the bar again if it is due. `fraction` is nil where the input's length is not known.
  mutating func update(cells: Int, fraction: Double?) {
    guard isEnabled, ContinuousClock.now >= due else { return }
    due = .now + .milliseconds(100)
    isShown = true
    let bar: String? = fraction.map { fraction in
      let filled = Int(min(fraction, 1) * 30)
      return
        "[\(String(repeating: "#", count: filled))\(String(repeating: "-", count: 30 - filled))] \(Int(min(fraction, 1) * 100))% "
    }
    show("\(bar ?? "")\(cells) cells")
  }

  mutating func clear() {
    if isShown { show("") }
    isShown = false
  }

  private func show(_ line: String) { _ = Files.writeAll(Array("\r\(line)\u{1B}[K".utf8), to: STDERR_FILENO) }
}
