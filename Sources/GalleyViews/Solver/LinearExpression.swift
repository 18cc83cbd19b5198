/// A constant plus multiples of variables, which are numbered from 0.
package struct LinearExpression {
  typealias Term = (variable: Int, coefficient: Double)

  /// What is nearer to zero than this is rounding error.
  static let epsilon: Double = 1e-8

  package var constant: Double
  /// The terms in the order of their variables. None has a coefficient of zero.
  private(set) var terms: [Term] = []

  package init(constant: Double = 0) { self.constant = constant }

  package init(variable: Int) {
    constant = 0
    terms = [(variable, 1)]
  }

  /// The coefficient of `variable`.
  subscript(variable: Int) -> Double {
    let index: Int = position(of: variable)
    return index < terms.count && terms[index].variable == variable ? terms[index].coefficient : 0
  }

  mutating func add(_ variable: Int, times factor: Double) {
    let index: Int = position(of: variable)
    if index == terms.count || terms[index].variable != variable { terms.insert((variable, 0), at: index) }
    terms[index].coefficient += factor
    if abs(terms[index].coefficient) < LinearExpression.epsilon { terms.remove(at: index) }
  }

  package mutating func add(_ other: LinearExpression, times factor: Double) {
    constant += factor * other.constant
    var sum: [Term] = []
    sum.reserveCapacity(terms.count + other.terms.count)
    var index: Int = 0
    for (variable, own) in other.terms {
      var coefficient: Double = factor * own
      while index < terms.count && terms[index].variable <= variable {
        if terms[index].variable == variable {
          coefficient += terms[index].coefficient
        } else {
          sum.append(terms[index])
        }
        index += 1
      }
      if abs(coefficient) >= LinearExpression.epsilon { sum.append((variable, coefficient)) }
    }
    sum += terms[index...]
    terms = sum
  }

  mutating func multiply(by factor: Double) {
    constant *= factor
    for index in terms.indices { terms[index].coefficient *= factor }
  }

  /// Takes `variable` out, and returns its coefficient.
  @discardableResult
  mutating func remove(_ variable: Int) -> Double {
    let index: Int = position(of: variable)
    return index < terms.count && terms[index].variable == variable ? terms.remove(at: index).coefficient : 0
  }

  package func value(for values: [Double]) -> Double {
    terms.reduce(constant) { $0 + $1.coefficient * values[$1.variable] }
  }

  private func position(of variable: Int) -> Int { terms.indices.partitionPoint { terms[$0].variable >= variable } }
}

extension LinearExpression {
  package static func + (a: LinearExpression, b: LinearExpression) -> LinearExpression {
    var sum: LinearExpression = a
    sum.add(b, times: 1)
    return sum
  }

  package static func + (a: LinearExpression, constant: Double) -> LinearExpression {
    var sum: LinearExpression = a
    sum.constant += constant
    return sum
  }

  package static func * (a: LinearExpression, factor: Double) -> LinearExpression {
    var product = LinearExpression()
    product.add(a, times: factor)
    return product
  }
}
