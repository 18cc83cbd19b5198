import Synchronization

/// A set of caches and scratch space that one task uses at a time.
package protocol PooledContext: AnyObject {
  /// Roughly the memory that it holds.
  var byteCount: Int { get }
}

/// Lends warm contexts to any thread, and lets go of them when together they pass a byte budget.
package final class ContextPool<Context: PooledContext>: Sendable {
  /// A context at rest. The pool hands it to one thread at a time.
  private struct Idle: @unchecked Sendable {
    let context: Context
    let byteCount: Int
  }

  private struct State {
    var idle: [Idle] = []
    var byteCount: Int = 0
  }

  private let budget: Int
  private let makeContext: @Sendable () throws -> Context
  private let state: Mutex<State> = Mutex(State())

  /// With a `budget` of 0, every loan gets a new context.
  package init(budget: Int, makeContext: @escaping @Sendable () throws -> Context) {
    self.budget = budget
    self.makeContext = makeContext
  }

  /// The memory that the contexts held when they were last returned.
  package var byteCount: Int { state.withLock { $0.byteCount } }

  package func withContext<Result>(_ body: (Context) throws -> Result) throws -> Result {
    let lent: Idle = try state.withLock { $0.idle.popLast() } ?? Idle(context: makeContext(), byteCount: 0)
    defer {
      let returned = Idle(context: lent.context, byteCount: max(lent.context.byteCount, 1))
      state.withLock { state in
        state.byteCount -= lent.byteCount
        guard state.byteCount + returned.byteCount <= budget else { return }
        state.byteCount += returned.byteCount
        state.idle.append(returned)
      }
    }
    return try body(lent.context)
  }
}
