import Dispatch
import StackShim

/// Runs an app's code on the main actor for the threads that draw its cells, even while the main thread waits for them.
package enum MainThread {
  /// Work that is offered both to the main queue and to a main thread that is waiting. The first to take it runs it.
  private final class Job: Sendable {
    private let work: Locked<(@MainActor @Sendable () -> Void)?>

    init(_ work: @escaping @MainActor @Sendable () -> Void) { self.work = Locked(work) }

    /// Returns the work, unless it has been taken.
    func take() -> (@MainActor @Sendable () -> Void)? { work.withLock { $0.take() } }

    func run() {
      waiting.withLock { $0.removeAll { $0 === self } }
      startedCount.withLock { $0 += 1 }
      if let work = take() { MainActor.assumeIsolated(work) }
    }
  }

  private static let mostSeconds: Int = 60
  private static let waiting: Locked<[Job]> = Locked([])
  private static let isQueued: Locked<Bool> = Locked(false)
  private static let startedCount: Locked<Int> = Locked(0)
  /// The semaphore that wakes the main thread while it waits in `serve`, or nil at any other time.
  private static let bell: Locked<DispatchSemaphore?> = Locked(nil)
  private static let mark: DispatchSpecificKey<Bool> = {
    let key = DispatchSpecificKey<Bool>()
    DispatchQueue.main.setSpecific(key: key, value: true)
    return key
  }()

  /// Whether this thread may run the main actor's code. The main queue is asked too, since in a program with an
  /// asynchronous main any thread may be the one that runs it.
  private static var isCurrent: Bool { DispatchQueue.getSpecific(key: mark) == true || galley_is_main_thread() }

  /// Runs `body` on the main actor, and waits for it.
  package static func run<Value: Sendable>(_ body: @escaping @MainActor @Sendable () throws -> Value) throws -> Value {
    guard !isCurrent else { return try MainActor.assumeIsolated(body) }
    let result: Locked<Result<Value, any Error>?> = Locked(nil)
    let done = DispatchSemaphore(value: 0)
    let job = Job {
      let own: Result<Value, any Error> = Result { try body() }
      result.withLock { $0 = own }
      done.signal()
    }
    waiting.withLock { $0.append(job) }
    bell.withLock { _ = $0?.signal() }
    // A server never runs the main queue, so no more than one block is left on it.
    if !isQueued.withLock({ exchange(&$0, with: true) }) {
      DispatchQueue.main.async {
        isQueued.withLock { $0 = false }
        for job in waiting.withLock({ $0 }) { job.run() }
      }
    }
    // This gives up only if the main thread has started no job in all that time.
    var seen: Int = startedCount.withLock { $0 }
    while done.wait(timeout: .now() + .seconds(mostSeconds)) == .timedOut {
      let now: Int = startedCount.withLock { $0 }
      if exchange(&seen, with: now) == now, job.take() != nil { break }
    }
    guard let own = result.withLock({ $0 }) else {
      throw GalleyError(
        .timedOut,
        "UIKit code runs on the main thread, which has been blocked for \(mostSeconds) seconds; draw it there")
    }
    return try own.get()
  }

  /// Runs `body`, which waits for other threads. Called on the main thread, it moves `body` to another thread, and runs
  /// the work that other threads give to `run` until `body` returns.
  package static func serve(while body: @escaping @Sendable () -> Void) {
    guard isCurrent else { return body() }
    let own = DispatchSemaphore(value: 0)
    let outer: DispatchSemaphore? = bell.withLock { exchange(&$0, with: own) }
    defer { bell.withLock { $0 = outer } }
    let isDone: Locked<Bool> = Locked(false)
    DispatchQueue.global().async {
      body()
      isDone.withLock { $0 = true }
      own.signal()
    }
    while !isDone.withLock({ $0 }) {
      if let job = waiting.withLock({ $0.first }) { job.run() } else { own.wait() }
    }
  }
}
