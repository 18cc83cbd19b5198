/// Solves linear equations and inequalities, some required and some preferred, by the Cassowary algorithm of Badros,
/// Borning and Stuckey (2001).
///
/// The tableau gives each basic variable in terms of the others, which are zero. The caller's variables may be
/// negative. Slacks and errors may not, and a dummy is a marker that stays zero. Priorities are met strictly in
/// order: no number of low ones outweighs a higher one.
package struct LinearSolver {
  /// How an expression compares with zero.
  package enum Relation: String, Sendable {
    case equal = "=="
    case atMost = "<="
    case atLeast = ">="
  }

  /// Required constraints that cannot all hold, as their numbers in the order of adding.
  package struct Conflict: Error {
    package var constraints: [Int]
  }

  private let variableCount: Int
  /// For each variable after the caller's: the constraint that it marks.
  private var markers: [(constraint: Int, isDummy: Bool)] = []
  private var rows: [(basic: Int, value: LinearExpression)] = []
  /// For each variable: its index in `rows`, or nil if it is not basic.
  private var rowIndices: [Int?]
  /// The weighted errors of each priority.
  private var costs: [Int: LinearExpression] = [:]
  private var constraintCount: Int = 0

  package init(variableCount: Int) {
    self.variableCount = variableCount
    rowIndices = [Int?](repeating: nil, count: variableCount)
  }

  /// Adds a constraint, which is required if it has no priority. `weight` counts among those of one priority.
  package mutating func add(
    _ expression: LinearExpression, _ relation: Relation, priority: Int? = nil, weight: Double = 1
  )
    throws
  {
    defer { constraintCount += 1 }
    var row: LinearExpression = inNonbasicTerms(expression)
    if relation == .atMost { row.multiply(by: -1) }
    let firstOwn: Int = rowIndices.count
    let marker: Int = newMarker(isDummy: relation == .equal && priority == nil)
    row.add(marker, times: -1)
    if let priority {
      let shortfall: Int = newMarker(isDummy: false)
      row.add(shortfall, times: 1)
      costs[priority, default: LinearExpression()].add(shortfall, times: weight)
      if relation == .equal { costs[priority]?.add(marker, times: weight) }
    }
    if row.constant < 0 { row.multiply(by: -1) }
    // Solving for a variable that may be negative, or for a new one that comes out positive, keeps every row valid.
    let subject: LinearExpression.Term? = row.terms.first {
      $0.variable < variableCount || ($0.variable >= firstOwn && $0.coefficient < 0 && !isDummy($0.variable))
    }
    guard let subject else { return try addWithArtificialVariable(row) }
    makeBasic(subject.variable, inZero: row)
  }

  /// The values of the caller's variables that meet the priorities best. More constraints can be added afterwards.
  package mutating func solve(downTo lowest: Int = .min) throws -> [Double] {
    var barred: Set<Int> = []
    for (priority, cost) in costs.sorted(by: { $0.key > $1.key }) where priority >= lowest {
      // A variable that would raise this priority's cost must stay zero for all lower ones.
      barred.formUnion(try minimize(cost, barring: barred).terms.map(\.variable))
    }
    return rowIndices[..<variableCount].map { $0.map { rows[$0].value.constant } ?? 0 }
  }

  /// Makes a new variable equal to `row`, and drives it to zero.
  private mutating func addWithArtificialVariable(_ row: LinearExpression) throws {
    let artificial: Int = newMarker(isDummy: false)
    rowIndices[artificial] = rows.count
    rows.append((artificial, row))
    let least: LinearExpression = try minimize(LinearExpression(variable: artificial), barring: [])
    guard least.constant < 1e-6 else {
      // What is left of the tableau's row is a sum of just those constraints that contradict each other.
      let marked: [Int] = least.terms.map { markers[$0.variable - variableCount].constraint }
      throw Conflict(constraints: Set(marked + [constraintCount]).sorted())
    }
    if let index = rowIndices[artificial] {
      var rest: LinearExpression = removeRow(at: index).value
      rest.constant = 0
      // A tableau's row of dummies alone repeats what others say.
      if let subject = rest.terms.first(where: { !isDummy($0.variable) }) { makeBasic(subject.variable, inZero: rest) }
    }
    for index in rows.indices { rows[index].value.remove(artificial) }
  }

  /// The simplex method, with Bland's rule of the lowest variable against cycles. Returns the cost at its least.
  private mutating func minimize(_ cost: LinearExpression, barring barred: Set<Int>) throws -> LinearExpression {
    var cost: LinearExpression = inNonbasicTerms(cost)
    for _ in 0..<1_000 + 50 * rows.count {
      let lowering: LinearExpression.Term? = cost.terms.first {
        $0.coefficient < 0 && !isDummy($0.variable) && !barred.contains($0.variable)
      }
      guard let entering = lowering?.variable else { return cost }
      var leaving: (ratio: Double, basic: Int, index: Int)?
      for index in rows.indices where rows[index].basic >= variableCount {
        let coefficient: Double = rows[index].value[entering]
        guard coefficient < 0 else { continue }
        let own: (Double, Int, Int) = (max(rows[index].value.constant, 0) / -coefficient, rows[index].basic, index)
        if leaving.map({ own < $0 }) ?? true { leaving = own }
      }
      guard let leaving else { break }
      var (basic, row): (Int, LinearExpression) = removeRow(at: leaving.index)
      row.add(basic, times: -1)
      let value: LinearExpression = makeBasic(entering, inZero: row)
      cost.add(value, times: cost.remove(entering))
    }
    throw GalleyError(.invalidValue, key: "constraints", "their numbers are too far apart in size to be solved")
  }

  /// Solves `row` = 0 for `variable`, and puts the result in its place in every row of the tableau.
  @discardableResult
  private mutating func makeBasic(_ variable: Int, inZero row: LinearExpression) -> LinearExpression {
    var value: LinearExpression = row
    value.multiply(by: -1 / value.remove(variable))
    for index in rows.indices where rows[index].value[variable] != 0 {
      let coefficient: Double = rows[index].value.remove(variable)
      rows[index].value.add(value, times: coefficient)
    }
    rowIndices[variable] = rows.count
    rows.append((variable, value))
    return value
  }

  private mutating func removeRow(at index: Int) -> (basic: Int, value: LinearExpression) {
    rows.swapAt(index, rows.count - 1)
    rowIndices[rows[index].basic] = index
    rowIndices[rows[rows.count - 1].basic] = nil
    return rows.removeLast()
  }

  private func inNonbasicTerms(_ expression: LinearExpression) -> LinearExpression {
    var result = LinearExpression(constant: expression.constant)
    for (variable, coefficient) in expression.terms {
      if let index = rowIndices[variable] {
        result.add(rows[index].value, times: coefficient)
      } else {
        result.add(variable, times: coefficient)
      }
    }
    return result
  }

  private mutating func newMarker(isDummy: Bool) -> Int {
    markers.append((constraintCount, isDummy))
    rowIndices.append(nil)
    return rowIndices.count - 1
  }

  private func isDummy(_ variable: Int) -> Bool { markers[variable - variableCount].isDummy }
}
