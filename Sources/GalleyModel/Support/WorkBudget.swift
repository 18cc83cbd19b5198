import GalleyPlatform

/// The work that one cell may take, from reading its document to encoding its file. A step is about a nanosecond.
///
/// Each stage spends before it works. It reckons the cost from its input alone, whatever the caches hold, so a cell is
/// refused on every machine or on none. A request, a drawing and a bitmap each carry what has been spent to the next
/// stage.
package enum WorkBudget {
  private final class Account {
    var steps: Double
    /// The things that cost only the first time that a cell names them.
    var paidFor: Set<Int> = []

    init(steps: Double) { self.steps = steps }
  }

  package static let mostSteps: Double = 4e9

  /// A stage runs on one thread, which keeps its account here. A task-local value would cost more, and would pass to
  /// the tasks that a view starts, which outlive the stage.
  private static let accountKey: pthread_key_t = {
    var key = pthread_key_t()
    pthread_key_create(&key, nil)
    return key
  }()

  private static var account: Account? {
    pthread_getspecific(accountKey).map { Unmanaged.fromOpaque($0).takeUnretainedValue() }
  }

  /// What the cell at hand has taken so far.
  package static var spent: Double { account?.steps ?? 0 }

  /// Runs a stage of a cell whose earlier stages took `steps`. Each stage follows the cell's nesting, and so gets a
  /// deep stack.
  package static func continuing<Result>(from steps: Double, _ stage: () throws -> Result) rethrows -> Result {
    let outer: UnsafeMutableRawPointer? = pthread_getspecific(accountKey)
    let own: Unmanaged<Account> = .passRetained(Account(steps: steps))
    pthread_setspecific(accountKey, own.toOpaque())
    defer {
      pthread_setspecific(accountKey, outer)
      own.release()
    }
    return try withDeepStack(stage)
  }

  /// Runs work as a part of the cell at hand or, outside one, with a whole budget of its own.
  package static func joining<Result>(_ work: () throws -> Result) rethrows -> Result {
    account == nil ? try continuing(from: 0, work) : try work()
  }

  /// Adds `steps` to the cell's account, and throws once it is over its budget. With an `identifier`, only the first
  /// such call counts. `remedy` says in the error what would take less.
  package static func spend(_ steps: Double, onceFor identifier: Int? = nil, remedy: StaticString) throws(GalleyError) {
    guard let account else { return try check(steps, remedy: remedy) }
    if identifier.map({ account.paidFor.insert($0).inserted }) != false { account.steps += steps }
    try check(account.steps, remedy: remedy)
  }

  package static func check(_ total: Double, remedy: StaticString) throws(GalleyError) {
    guard total > mostSteps else { return }
    throw GalleyError(.limitExceeded, "it is over the limit of work for one cell; \(remedy)")
  }
}
