/// How one attribute is read, written and checked.
package protocol AttributeDefinition: Sendable {
  /// Its key in cell documents, if it has one.
  var key: String? { get }
  /// What the schema says of that key.
  var summary: String { get }
  /// For a number, the values that it may have.
  var range: ClosedRange<Double>? { get }
  var valueType: Any.Type { get }

  func copy(from source: TextAttributes, to attributes: inout TextAttributes)
}

extension Attribute {
  package struct Definition<Value>: AttributeDefinition {
    /// Making a key path is slow the first time, and most programs use few of them.
    private let makePath: @Sendable () -> WritableKeyPath<TextAttributes, Value?>
    package let key: String?
    package let range: ClosedRange<Double>?
    package let summary: String

    init(
      _ path: @autoclosure @escaping @Sendable () -> WritableKeyPath<TextAttributes, Value?>, key: String? = nil,
      in range: ClosedRange<Double>? = nil,
      _ summary: String = ""
    ) {
      makePath = path
      self.key = key
      self.range = range
      self.summary = summary
    }

    package var path: WritableKeyPath<TextAttributes, Value?> { makePath() }
    package var valueType: Any.Type { Value.self }

    package func copy(from source: TextAttributes, to attributes: inout TextAttributes) {
      if let value = source[keyPath: path] { attributes[keyPath: path] = value }
    }
  }
}
