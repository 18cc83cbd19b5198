import Dispatch

/// Lets layout, which is synchronous, wait for asynchronous work with a limit.
enum Waiting {
  /// Blocks this thread until `work` ends. The work has a thread of its own, so it cannot be the one that is blocked.
  static func result<Value: Sendable>(
    within timeout: Duration, failure: @autoclosure () -> String, _ work: @escaping @Sendable () async throws -> Value
  ) throws -> Value {
    let seconds: Double = try (timeout / .seconds(1)).checked(in: 0...86_400, key: "timeout")
    let outcome: Locked<Result<Value, any Error>?> = Locked(nil)
    let done = DispatchSemaphore(value: 0)
    let task: Task<Void, Never> = Task.detached(executorPreference: OwnThread()) {
      let result: Result<Value, any Error>
      do { result = .success(try await work()) } catch { result = .failure(error) }
      outcome.withLock { $0 = result }
      done.signal()
    }
    guard done.wait(timeout: .now() + seconds) == .success, let result = outcome.withLock({ $0 }) else {
      task.cancel()
      throw GalleyError(.timedOut, "\(failure()) after \(seconds.plain) s")
    }
    return try result.get()
  }
}
