/// A set of caches and scratch space that one task uses at a time.
package protocol PooledContext: AnyObject {
  /// Roughly the memory that it holds.
  var byteCount: Int { get }
}

/// Lends warm contexts to any thread, and lets go of them when together they pass a byte budget.
package final class ContextPool<Context: PooledContext>: Sendable {
  private let shelf: ContextShelf
  private let makeContext: @Sendable () throws -> Context

  /// With a `budget` of 0, every loan gets a new context.
  package init(budget: Int, makeContext: @escaping @Sendable () throws -> Context) {
    shelf = ContextShelf(budget: budget)
    self.makeContext = makeContext
  }

  /// The memory that the contexts held when they were last returned.
  package var byteCount: Int { shelf.byteCount }

  package func withContext<Result>(_ body: (Context) throws -> Result) throws -> Result {
    let idle: ContextShelf.Idle? = shelf.take()
    let context: Context = if let idle { unsafeDowncast(idle.context, to: Context.self) } else { try makeContext() }
    defer {
      shelf.put(
        ContextShelf.Idle(context: context, byteCount: max(context.byteCount, 1)), replacing: idle?.byteCount ?? 0)
    }
    return try body(context)
  }
}

/// A pool's contexts at rest. It is not generic, which spares each loan the runtime's look-ups of type metadata.
private final class ContextShelf: Sendable {
  /// The pool hands it to one thread at a time.
  struct Idle: @unchecked Sendable {
    let context: AnyObject
    let byteCount: Int
  }

  private let budget: Int
  private let state: Locked<(idle: [Idle], byteCount: Int)> = Locked(([], 0))

  init(budget: Int) { self.budget = budget }

  var byteCount: Int { state.withLock { $0.byteCount } }

  func take() -> Idle? { state.withLock { $0.idle.popLast() } }

  func put(_ returned: Idle, replacing lentByteCount: Int) {
    state.withLock { state in
      state.byteCount -= lentByteCount
      guard state.byteCount + returned.byteCount <= budget else { return }
      state.byteCount += returned.byteCount
      state.idle.append(returned)
    }
  }
}
