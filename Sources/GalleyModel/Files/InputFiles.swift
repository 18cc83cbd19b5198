/// The files that a command has read, which it must not replace with its output. They are recorded only while a command
/// runs inside `guarding`, so a program that uses Galley as a library keeps no such list.
package enum InputFiles {
  private struct State {
    var commandCount: Int = 0
    /// The hashes of the resolved paths that have been read. A stream may name millions, so the paths are not kept.
    var hashes: Set<Int> = []
  }

  private static let state: Locked<State> = Locked(State())
  @TaskLocal private static var log: Locked<[String]>?

  /// Runs `command`, and keeps the list of the files that are read until it returns.
  package static func guarding<Result>(_ command: () throws -> Result) rethrows -> Result {
    state.withLock { $0.commandCount += 1 }
    defer {
      state.withLock { if $0.commandCount == 1 { $0 = State() } else { $0.commandCount -= 1 } }
    }
    return try command()
  }

  /// Runs `body`, and returns its result with the paths that it has read on this thread.
  package static func listing<Result>(_ body: () throws -> Result) rethrows -> (Result, paths: [String]) {
    let paths: Locked<[String]> = Locked([])
    return (try $log.withValue(paths, operation: body), paths.withLock { $0 })
  }

  package static func protect(_ path: String) {
    log?.withLock { $0.append(path) }
    guard state.withLock({ $0.commandCount > 0 }), let file = try? Files.resolved(path) else { return }
    state.withLock { _ = $0.hashes.insert(file.hashValue) }
  }

  package static func contains(_ path: String) -> Bool {
    guard state.withLock({ !$0.hashes.isEmpty }), let file = try? Files.resolved(path) else { return false }
    return state.withLock { $0.hashes.contains(file.hashValue) }
  }
}
