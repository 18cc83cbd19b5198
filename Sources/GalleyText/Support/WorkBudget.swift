/// The work that one cell may take, from reading its document to encoding its file. A step is about a nanosecond.
///
/// Each stage says what it is about to do, from its input alone and whatever is cached, so a cell is refused on every
/// machine or on none. A request, a drawing and a bitmap each carry what has been spent to the next stage.
package enum WorkBudget {
  private struct Account {
    var steps: Double
    /// The things that cost only the first time that a cell names them.
    var paidFor: Set<Int> = []
  }

  package static let mostSteps: Double = 4e9

  @TaskLocal private static var account: Locked<Account>?

  /// What the cell at hand has taken so far.
  package static var spent: Double { account?.withLock(\.steps) ?? 0 }

  /// Runs a stage of a cell whose earlier stages took `steps`. Each stage follows the cell's nesting, and so gets a deep stack.
  package static func continuing<Result>(from steps: Double, _ stage: () throws -> Result) rethrows -> Result {
    try $account.withValue(Locked(Account(steps: steps))) { try withDeepStack(stage) }
  }

  /// Runs work as a part of the cell at hand or, outside one, with a whole budget of its own.
  package static func joining<Result>(_ work: () throws -> Result) rethrows -> Result {
    account == nil ? try continuing(from: 0, work) : try work()
  }

  /// Throws once the cell is over its budget. `remedy` says what would take less.
  package static func spend(_ steps: Double, onceFor identifier: Int? = nil, remedy: StaticString) throws(GalleyError) {
    let total: Double? = account?.withLock { account in
      if identifier.map({ account.paidFor.insert($0).inserted }) != false { account.steps += steps }
      return account.steps
    }
    try check(total ?? steps, remedy: remedy)
  }

  package static func check(_ total: Double, remedy: StaticString) throws(GalleyError) {
    guard total > mostSteps else { return }
    throw GalleyError(.limitExceeded, "it is over the limit of work for one cell; \(remedy)")
  }
}
