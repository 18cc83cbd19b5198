import Synchronization

/// A set of caches and scratch space that one task uses at a time.
@usableFromInline
package protocol PooledContext: AnyObject {
  /// Roughly the memory that it holds.
  var byteCount: Int { get }
}

/// Lends warm contexts to any thread, and lets go of them when together they pass a byte budget.
@usableFromInline
package final class ContextPool<Context: PooledContext>: Sendable {
  @usableFromInline let shelf: ContextShelf
  @usableFromInline let makeContext: @Sendable () throws -> Context

  /// With a `budget` of 0, every loan gets a new context.
  package init(budget: Int, makeContext: @escaping @Sendable () throws -> Context) {
    shelf = ContextShelf(budget: budget)
    self.makeContext = makeContext
  }

  /// The memory that the contexts held when they were last returned.
  package var byteCount: Int { shelf.byteCount }

  @inlinable
  package func withContext<Result>(_ body: (Context) throws -> Result) throws -> Result {
    let loan: ContextShelf.Loan = if let idle = shelf.take() { idle } else { ContextShelf.Loan(try makeContext()) }
    let context: Context = unsafeDowncast(loan.context, to: Context.self)
    defer { shelf.put(loan, byteCount: max(context.byteCount, 1)) }
    return try body(context)
  }
}

/// A pool's contexts at rest. It is not generic, which spares each loan the runtime's look-ups of type metadata.
@usableFromInline final class ContextShelf: Sendable {
  /// A context with its counted size. The pool hands a loan to one thread at a time.
  @usableFromInline final class Loan: @unchecked Sendable {
    @usableFromInline let context: AnyObject
    /// What the shelf has counted for it.
    var byteCount: Int = 0

    @usableFromInline init(_ context: AnyObject) { self.context = context }
  }

  private let budget: Int
  private let state: Locked<(idle: [Loan], byteCount: Int)> = Locked(([], 0))
  /// One idle loan that can be taken and put back without the lock. Only a loan whose size has not changed goes here,
  /// since the total then needs no update. The pointer holds a reference to the loan.
  private let nearest: Atomic<Unmanaged<Loan>?> = Atomic(nil)

  init(budget: Int) { self.budget = budget }

  deinit { nearest.load(ordering: .acquiring)?.release() }

  var byteCount: Int { state.withLock { $0.byteCount } }

  @usableFromInline func take() -> Loan? {
    nearest.exchange(nil, ordering: .acquiring)?.takeRetainedValue() ?? state.withLock { $0.idle.popLast() }
  }

  @usableFromInline func put(_ loan: Loan, byteCount: Int) {
    guard byteCount != loan.byteCount else {
      guard let other = nearest.exchange(.passRetained(loan), ordering: .acquiringAndReleasing) else { return }
      return state.withLock { $0.idle.append(other.takeRetainedValue()) }
    }
    state.withLock { state in
      state.byteCount -= loan.byteCount
      guard state.byteCount + byteCount <= budget else { return }
      state.byteCount += byteCount
      loan.byteCount = byteCount
      state.idle.append(loan)
    }
  }
}
