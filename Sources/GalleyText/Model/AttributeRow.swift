/// How one attribute is read, written and checked.
package protocol AttributeRow: Sendable {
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
  package struct Row<Value>: AttributeRow {
    package let path: WritableKeyPath<TextAttributes, Value?> & Sendable
    package let key: String?
    package let range: ClosedRange<Double>?
    package let summary: String

    init(
      _ path: WritableKeyPath<TextAttributes, Value?> & Sendable, key: String? = nil,
      in range: ClosedRange<Double>? = nil,
      _ summary: String = ""
    ) {
      self.path = path
      self.key = key
      self.range = range
      self.summary = summary
    }

    package var valueType: Any.Type { Value.self }

    package func copy(from source: TextAttributes, to attributes: inout TextAttributes) {
      if let value = source[keyPath: path] { attributes[keyPath: path] = value }
    }
  }
}
