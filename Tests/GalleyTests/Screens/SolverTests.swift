import Foundation
import Testing

@testable import GalleyViews

struct SolverTests {
  private struct Rule: Codable {
    var coefficients: [Double]
    var constant: Double
    var relation: String
    var priority: Int?

    func error(for values: [Double]) -> Double {
      let value: Double = zip(coefficients, values).reduce(constant) { $0 + $1.0 * $1.1 }
      return relation == "==" ? abs(value) : max(relation == "<=" ? value : -value, 0)
    }
  }

  private struct Answer: Decodable {
    var values: [Double]?
    var conflict: Int?
  }

  private func system(seed: UInt64) -> [Rule] {
    var random = RandomText(seed: seed)
    let count: Int = random.pick([2, 3, 5, 8])
    return (0..<count * random.pick([1, 2, 3])).map { _ in
      var coefficients = [Double](repeating: 0, count: count)
      for _ in 0..<random.pick([1, 2, 2, 3]) {
        coefficients[random.pick(Array(0..<count))] = random.pick([1, -1, 1, -1, 2, -0.5])
      }
      return Rule(
        coefficients: coefficients, constant: random.pick([0, random.number(in: -50...50).rounded()]),
        relation: random.pick(["==", "<=", ">="]), priority: random.pick([nil, nil, 1, 2, 3]))
    }
  }

  private func solve(_ rules: [Rule]) throws -> [Double] {
    var solver = LinearSolver(variableCount: rules[0].coefficients.count)
    for (index, rule) in rules.enumerated() {
      var expression = LinearExpression(constant: rule.constant)
      for (variable, coefficient) in rule.coefficients.enumerated() { expression.add(variable, times: coefficient) }
      try solver.add(expression, LinearSolver.Relation(rawValue: rule.relation) ?? .equal, priority: rule.priority)
      // A box adds its heights to a system that has been solved.
      if index == rules.count / 2 { _ = try solver.solve() }
    }
    return try solver.solve()
  }

  /// Optimal values need not be unique, so the cost of each priority is what is compared.
  @Test func randomSystemsAgreeWithKiwi() throws {
    let systems: [[Rule]] = (0..<5 * UInt64(RandomText.seeds.count)).map(system)
    let scratch = try Scratch()
    try scratch.write("systems.json", JSONEncoder().encode(systems))
    let (_, output, errors) = try scratch.shell("/usr/bin/python3 '\(fixture("kiwi_oracle.py"))' systems.json")
    try #require(errors == "")
    let answers: [Answer] = try JSONDecoder().decode([Answer].self, from: Data(output.utf8))
    #expect(answers.count { $0.conflict != nil } > 50)
    #expect(answers.count { $0.values != nil } > 300)

    for (seed, (rules, answer)) in zip(systems, answers).enumerated() {
      do {
        let (values, expected): ([Double], [Double]) = (try solve(rules), try #require(answer.values, "seed \(seed)"))
        for priority in [nil, 3, 2, 1] {
          let costs: [Double] = [values, expected].map { values in
            rules.filter { $0.priority == priority }.reduce(0) { $0 + $1.error(for: values) }
          }
          #expect(isClose(costs[0], costs[1], within: 1e-4), "seed \(seed)")
        }
      } catch let conflict as LinearSolver.Conflict {
        #expect(conflict.constraints.last == answer.conflict, "seed \(seed)")
        // Those that are named contradict each other, and none of them is to spare.
        let named: [Rule] = conflict.constraints.map { rules[$0] }
        #expect((try? solve(named)) == nil, "seed \(seed)")
        for spared in named.indices {
          #expect((try? solve(named.indices.filter { $0 != spared }.map { named[$0] })) != nil, "seed \(seed)")
        }
      }
    }
  }

  @Test func noNumberOfLowPrioritiesOutweighsAHigherOne() throws {
    let low = Rule(coefficients: [1_000], constant: 0, relation: "==", priority: 1)
    let high = Rule(coefficients: [1], constant: -7, relation: "==", priority: 2)
    #expect(try solve(Array(repeating: low, count: 50) + [high]) == [7])
  }
}
