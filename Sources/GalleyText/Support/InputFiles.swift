/// The files that a command reads, none of which it may replace. A program that runs no command keeps no list.
package enum InputFiles {
  private struct State {
    var commandCount: Int = 0
    /// Of resolved paths. A stream may name millions.
    var hashes: Set<Int> = []
    var log: [String]?
  }

  private static let state: Locked<State> = Locked(State())

  /// Keeps the list while `command` runs.
  package static func guarding<Result>(_ command: () throws -> Result) rethrows -> Result {
    state.withLock { $0.commandCount += 1 }
    defer {
      state.withLock {
        $0 = $0.commandCount == 1 ? State() : State(commandCount: $0.commandCount - 1, hashes: $0.hashes)
      }
    }
    return try command()
  }

  /// Also gives the paths that `body` has read.
  package static func listing<Result>(_ body: () throws -> Result) rethrows -> (Result, paths: [String]) {
    state.withLock { $0.log = [] }
    defer { state.withLock { $0.log = nil } }
    return (try body(), state.withLock { $0.log ?? [] })
  }

  package static func protect(_ path: String) {
    guard state.withLock({ $0.commandCount > 0 }), let file = try? Files.resolved(path) else { return }
    state.withLock {
      $0.hashes.insert(file.hashValue)
      $0.log?.append(path)
    }
  }

  package static func contains(_ path: String) -> Bool {
    guard state.withLock({ !$0.hashes.isEmpty }), let file = try? Files.resolved(path) else { return false }
    return state.withLock { $0.hashes.contains(file.hashValue) }
  }
}
