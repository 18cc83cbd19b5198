/// A box's constraints as linear ones, with what each stands for so that a conflict can name it.
///
/// Horizontal positions count from the leading edge. The box mirrors them afterwards.
struct ConstraintSystem {
  /// A rectangle's variables.
  struct Frame {
    static let variableCount: Int = 6

    /// Which rectangle this is: 0 for the box, and from 1 for its views.
    let index: Int

    var x: LinearExpression { variable(0) }
    var y: LinearExpression { variable(1) }
    var width: LinearExpression { variable(2) }
    var height: LinearExpression { variable(3) }
    var firstBaseline: LinearExpression { variable(4) }
    var lastBaseline: LinearExpression { variable(5) }

    func rect(for values: [Double]) -> Rect {
      // Rounding error must not make a label a hair narrower than its text.
      func value(_ offset: Int) -> Double { (values[index * Frame.variableCount + offset] * 1e6).rounded() / 1e6 }
      return Rect(x: value(0), y: value(1), width: max(value(2), 0), height: max(value(3), 0))
    }

    private func variable(_ offset: Int) -> LinearExpression {
      LinearExpression(variable: index * Frame.variableCount + offset)
    }
  }

  private enum Source {
    case written(Constraint.Relation)
    case implied(() -> String)
  }

  private var solver: LinearSolver
  private var sources: [Source] = []

  init(viewCount: Int) { solver = LinearSolver(variableCount: (viewCount + 1) * Frame.variableCount) }

  /// Adds a constraint that comes from the box or from a view's own size.
  mutating func add(
    _ left: LinearExpression, _ relation: LinearSolver.Relation, _ right: Double, priority: Int? = nil,
    weight: Double = 1, meaning: @autoclosure @escaping () -> String = ""
  ) throws {
    var expression: LinearExpression = left
    expression.constant -= right
    try add(expression, relation, priority: priority, weight: weight, source: .implied(meaning))
  }

  /// Adds a user's constraint. `index` gives a view's `Frame.index`.
  mutating func add(_ constraint: Constraint, safeArea: Insets, index: (LayoutNode) throws -> Int) throws {
    for relation in constraint.relations {
      let (difference, priority): (LinearExpression, Int?) = try withKey(relation.description) {
        var difference: LinearExpression = try expression(for: relation.left, safeArea: safeArea, index: index)
        difference.add(try expression(for: relation.right, safeArea: safeArea, index: index), times: -1)
        return (difference, try constraint.priority.level(key: "priority"))
      }
      try add(difference, relation.kind, priority: priority, weight: 1, source: .written(relation))
    }
  }

  /// The least and the most that a length can be under the constraints above `priority`.
  func range(of length: LinearExpression, at priority: Int) throws -> ClosedRange<Double> {
    let ends: [Double] = try [0, Limits.extent.upperBound].map { target in
      var pulled: ConstraintSystem = self
      try pulled.add(length, .equal, target, priority: priority)
      return (length.value(for: try pulled.solver.solve(downTo: priority)) * 1e6).rounded() / 1e6
    }
    return ends[0]...max(ends[0], ends[1])
  }

  mutating func solve() throws -> [Double] {
    let values: [Double] = try solver.solve()
    for value in values { try value.checked(in: -4e6...4e6, key: "constraints") }
    return values
  }

  private mutating func add(
    _ expression: LinearExpression, _ relation: LinearSolver.Relation, priority: Int?, weight: Double, source: Source
  ) throws {
    sources.append(source)
    do {
      try solver.add(expression, relation, priority: priority, weight: weight)
    } catch let conflict as LinearSolver.Conflict {
      let lines: [String] = conflict.constraints.map {
        switch sources[$0] {
        case .written(let relation): relation.description
        case .implied(let meaning): meaning()
        }
      }
      throw GalleyError(
        .conflict, key: "constraints",
        "these cannot all hold; lower a priority or remove one: " + lines.filter { !$0.isEmpty }.joined(separator: "; ")
      )
    }
  }

  private func expression(for term: Term, safeArea: Insets, index: (LayoutNode) throws -> Int) throws
    -> LinearExpression
  {
    var result = LinearExpression(constant: try term.constant.checked(in: Limits.length, key: "constant"))
    guard let owner = term.owner else { return result }
    var frame: Frame = Frame(index: 0)
    var insets: Insets = .zero
    if case .view(let node) = owner { frame = Frame(index: try index(node)) }
    if case .safeArea = owner { insets = safeArea }
    let across: Double = insets.leading + insets.trailing
    let down: Double = insets.top + insets.bottom
    let value: LinearExpression =
      switch term.attribute {
      case .leading: frame.x + insets.leading
      case .trailing: frame.x + frame.width + -insets.trailing
      case .centerX: frame.x + frame.width * 0.5 + (insets.leading - across / 2)
      case .top: frame.y + insets.top
      case .firstBaseline where frame.index > 0: frame.firstBaseline
      case .lastBaseline where frame.index > 0: frame.lastBaseline
      case .bottom, .firstBaseline, .lastBaseline: frame.y + frame.height + -insets.bottom
      case .centerY: frame.y + frame.height * 0.5 + (insets.top - down / 2)
      case .width: frame.width + -across
      case .height: frame.height + -down
      }
    result.add(value, times: try term.multiplier.checked(in: -10_000...10_000, key: "multiplier"))
    return result
  }
}
