import GalleyPlatform

/// A bar on standard error, shown only on a terminal and once a batch has run for a moment.
package struct ProgressBar {
  private let isEnabled: Bool
  private var due: ContinuousClock.Instant = .now + .milliseconds(400)
  private var isShown: Bool = false

  package init(isEnabled: Bool) { self.isEnabled = isEnabled && isatty(STDERR_FILENO) == 1 }

  /// Draws the bar again if it is due. `fraction` is nil where the input's length is not known.
  package mutating func update(cells: Int, fraction: Double?) {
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

  package mutating func clear() {
    if isShown { show("") }
    isShown = false
  }

  private func show(_ line: String) { _ = Files.writeAll(Array("\r\(line)\u{1B}[K".utf8), to: STDERR_FILENO) }
}
