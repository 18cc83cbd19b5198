/// The values of a story that a reader can change in the live catalog. Asking for one declares it.
///
/// Goldens and the static site use the defaults.
public final class StoryInputs: Sendable {
  struct Declaration: Sendable {
    enum Kind: Sendable {
      case text, toggle
      case number(ClosedRange<Double>, isWhole: Bool)
      case choice([String])
    }

    var name: String
    var kind: Kind
    var value: String
  }

  private let values: [String: String]
  private let declared: Locked<[Declaration]> = Locked([])

  package init(values: [String: String] = [:]) { self.values = values }

  var declarations: [Declaration] { declared.withLock { $0 } }

  /// Declares an input of one line of text, and returns its value.
  public func text(_ name: String, _ defaultValue: String) -> String {
    value(of: Declaration(name: name, kind: .text, value: defaultValue))
  }

  /// Declares an input of a number, and returns its value. A value outside `range` is taken as the nearer end.
  public func number(_ name: String, _ defaultValue: Double, in range: ClosedRange<Double>) -> Double {
    let text: String = value(
      of: Declaration(name: name, kind: .number(range, isWhole: false), value: defaultValue.plain))
    return Double(text).flatMap { $0.isNaN ? nil : min(max($0, range.lowerBound), range.upperBound) } ?? defaultValue
  }

  /// Declares an input of a whole number, and returns its value. A value outside `range` is taken as the nearer end.
  public func integer(_ name: String, _ defaultValue: Int, in range: ClosedRange<Int>) -> Int {
    let kind: Declaration.Kind = .number(Double(range.lowerBound)...Double(range.upperBound), isWhole: true)
    let text: String = value(of: Declaration(name: name, kind: kind, value: String(defaultValue)))
    return Int(text).map { min(max($0, range.lowerBound), range.upperBound) } ?? defaultValue
  }

  /// Declares a choice among values, which are shown by their descriptions, and returns the chosen one.
  public func choice<Value>(_ name: String, _ defaultValue: Value, among choices: [Value]) -> Value {
    let chosen: String = value(
      of: Declaration(name: name, kind: .choice(choices.map { "\($0)" }), value: "\(defaultValue)"))
    return choices.first { "\($0)" == chosen } ?? defaultValue
  }

  /// Declares a switch, and returns whether it is on.
  public func toggle(_ name: String, _ defaultValue: Bool) -> Bool {
    Bool(value(of: Declaration(name: name, kind: .toggle, value: String(defaultValue)))) ?? defaultValue
  }

  private func value(of declaration: Declaration) -> String {
    declared.withLock { if !$0.contains(where: { $0.name == declaration.name }) { $0.append(declaration) } }
    return values[declaration.name] ?? declaration.value
  }
}
