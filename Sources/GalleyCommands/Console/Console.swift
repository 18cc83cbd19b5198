import Galley
import Glibc
import Synchronization

/// Standard output and standard error.
enum Console {
  static let isClosed: Atomic<Bool> = Atomic(false)

  /// Returns false if the reader has closed the pipe.
  static func write(_ bytes: [UInt8]) throws -> Bool {
    if Files.writeAll(bytes, to: STDOUT_FILENO) { return true }
    guard errno == EPIPE else { throw Files.failure("write", "standard output") }
    isClosed.store(true, ordering: .relaxed)
    return false
  }

  @discardableResult
  static func say(_ text: String) throws -> Status {
    _ = try write(Array((text + "\n").utf8))
    return .success
  }

  static func complain(_ text: String, terminator: String = "\n") {
    _ = Files.writeAll(Array((text + terminator).utf8), to: STDERR_FILENO)
  }

  /// A word as it must be typed in a shell.
  static func quoted(_ word: String) -> String {
    guard word.contains(where: { !$0.isLetter && !$0.isNumber && !"/._-".contains($0) }) else { return word }
    return "'" + word.split(separator: "'", omittingEmptySubsequences: false).joined(separator: "'\\''") + "'"
  }

  static func table(_ rows: [(String, String)]) -> String {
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

  /// `fraction` is nil where the input's length is not known.
  mutating func update(cells: Int, fraction: Double?) {
    guard isEnabled, ContinuousClock.now >= due else { return }
    (due, isShown) = (.now + .milliseconds(100), true)
    let bar: String? = fraction.map { fraction in
      let filled = Int(min(fraction, 1) * 30)
      return
        "[\(String(repeating: "#", count: filled))\(String(repeating: "-", count: 30 - filled))] \(Int(min(fraction, 1) * 100))% "
    }
    Console.complain("\r\(bar ?? "")\(cells) cells\u{1B}[K", terminator: "")
  }

  mutating func clear() {
    if isShown { Console.complain("\r\u{1B}[K", terminator: "") }
    isShown = false
  }
}
