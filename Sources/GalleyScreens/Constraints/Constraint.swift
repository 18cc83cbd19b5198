/// A rule for where views stand, such as `title.leading == episode.trailing + 8`.
public struct Constraint: Sendable, CustomStringConvertible {
  struct Relation: Sendable {
    var left: Term
    var kind: LinearSolver.Relation
    var right: Term
  }

  var relations: [Relation]
  var priority: Priority = .required

  init(relations: [Relation]) { self.relations = relations }

  init(_ left: Term, _ kind: LinearSolver.Relation, _ right: Term) {
    relations = [Relation(left: left, kind: kind, right: right)]
  }

  /// This constraint as one that gives way to those of a higher priority.
  public func priority(_ priority: Priority) -> Constraint {
    var constraint: Constraint = self
    constraint.priority = priority
    return constraint
  }

  /// The constraint as it is written, with the names of its views.
  public var description: String { relations.map(\.description).joined(separator: ", ") }
}

/// How much a constraint matters, from 1 to 1000. No number of lower ones outweighs a higher one.
public struct Priority: Hashable, Sendable, ExpressibleByIntegerLiteral {
  /// The priority as a number.
  public var value: Int

  /// Creates a priority.
  public init(_ value: Int) { self.value = value }

  /// Creates a priority from a literal such as `600`.
  public init(integerLiteral value: Int) { self.value = value }

  /// Priority 1000. Required constraints that contradict each other are an error.
  public static let required: Priority = 1_000
  /// Priority 750, at which a view resists being smaller than its content.
  public static let high: Priority = 750
  /// Priority 250, at which a view resists being larger than its content.
  public static let low: Priority = 250

  /// The priority as the solver takes it, which is nil for `required`.
  func level(key: String) throws -> Int? {
    try Double(value).checked(in: 1...1_000, key: key)
    return self == .required ? nil : value
  }
}

extension Constraint.Relation: CustomStringConvertible {
  var description: String { "\(left) \(kind.rawValue) \(right)" }
}

extension Term: CustomStringConvertible {
  var description: String {
    guard let owner else { return constant.plain }
    let name: String =
      switch owner {
      case .parent: "parent"
      case .safeArea: "parent.safeArea"
      case .view(let node): node.displayName
      }
    return "\(name).\(attribute)" + (multiplier == 1 ? "" : " * \(multiplier.plain)")
      + (constant == 0 ? "" : " \(constant < 0 ? "-" : "+") \(abs(constant).plain)")
  }
}
