import Synchronization

/// The values of a story that a reader can change in the live catalog. Asking for one declares it.
///
/// Goldens and the static site use the defaults.
public final class StoryInputs: Sendable {
  package struct Declaration: Encodable, Sendable {
    package var name: String
    package var kind: String
    package var value: String
    package var choices: [String] = []
    package var range: [Double] = []
  }

  private let values: [String: String]
  private let declared: Mutex<[Declaration]> = Mutex([])

  package init(values: [String: String] = [:]) { self.values = values }

  package var declarations: [Declaration] { declared.withLock { $0 } }

  /// A line of text.
  public func text(_ name: String, _ defaultValue: String) -> String {
    value(of: Declaration(name: name, kind: "text", value: defaultValue))
  }

  /// A number in a range.
  public func number(_ name: String, _ defaultValue: Double, in range: ClosedRange<Double>) -> Double {
    let text: String = value(
      of: Declaration(
        name: name, kind: "number", value: defaultValue.plain, range: [range.lowerBound, range.upperBound]))
    return Double(text).flatMap { range.contains($0) ? $0 : nil } ?? defaultValue
  }

  /// A whole number in a range.
  public func integer(_ name: String, _ defaultValue: Int, in range: ClosedRange<Int>) -> Int {
    let bounds: [Double] = [Double(range.lowerBound), Double(range.upperBound)]
    return Int(value(of: Declaration(name: name, kind: "integer", value: String(defaultValue), range: bounds)))
      .flatMap { range.contains($0) ? $0 : nil } ?? defaultValue
  }

  /// One of some values, which are shown by their descriptions.
  public func choice<Value>(_ name: String, _ defaultValue: Value, among choices: [Value]) -> Value {
    let chosen: String = value(
      of: Declaration(name: name, kind: "choice", value: "\(defaultValue)", choices: choices.map { "\($0)" }))
    return choices.first { "\($0)" == chosen } ?? defaultValue
  }

  /// A switch.
  public func toggle(_ name: String, _ defaultValue: Bool) -> Bool {
    Bool(value(of: Declaration(name: name, kind: "switch", value: String(defaultValue)))) ?? defaultValue
  }

  private func value(of declaration: Declaration) -> String {
    declared.withLock { if !$0.contains(where: { $0.name == declaration.name }) { $0.append(declaration) } }
    return values[declaration.name] ?? declaration.value
  }
}
