/// A value of JSON, with where it was written. Cells, templates, rows of data and Xcode's catalogs are all read from
/// it.
package struct JSON: Sendable {
  package enum Value: Sendable {
    case null
    case boolean(Bool)
    /// A number as it was written, so that `19.90` keeps its zero and a long identifier its digits.
    case number(String)
    case string(String)
    /// Text that is also a number or a boolean where one is asked for, as a field of CSV is. `number` is its value
    /// where it is not written as JSON writes numbers.
    case untyped(String, number: Double? = nil)
    /// A string that was put together, and knows which of its pieces were inserted.
    case joined([Piece])
    case array([JSON])
    case object(Object)
  }

  package enum Piece: Hashable, Sendable {
    case written(String)
    case inserted(String)
    /// An inserted value that has been through a filter, and its index among all such values of its cell.
    case formatted(String, index: Int)

    package var text: String {
      switch self {
      case .written(let text), .inserted(let text), .formatted(let text, _): text
      }
    }
  }

  package var value: Value
  /// How many bytes lie before the value in the text that it was parsed from. For a member of an object, they lie
  /// before its key.
  package var offset: Int

  package init(_ value: Value, at offset: Int = 0) {
    self.value = value
    self.offset = offset
  }

  package var isNull: Bool { if case .null = value { true } else { false } }
  package var items: [JSON]? { if case .array(let items) = value { items } else { nil } }
  package var object: Object? { if case .object(let object) = value { object } else { nil } }

  package var string: String? {
    switch value {
    case .string(let text), .untyped(let text, _): text
    case .joined(let pieces): pieces.map(\.text).joined()
    default: nil
    }
  }

  /// The value as a number, or nil if it is none or is too large for a `Double`.
  package var number: Double? {
    switch value {
    case .untyped(_, let known?):
      return known
    case .number(let text), .untyped(let text, nil):
      if let whole = Int(text) { return Double(whole) }
      // Swift would also read "nan" and hex.
      guard text.utf8.allSatisfy("0123456789+-.eE".utf8.contains), let real = Double(text) else { return nil }
      return real.isFinite ? real : nil
    default:
      return nil
    }
  }

  /// The value as a whole number, with all of its digits, or nil if it is none.
  package var integer: Int? {
    switch value {
    case .number(let text), .untyped(let text, _): Int(text) ?? number.flatMap(Int.init(exactly:))
    default: nil
    }
  }

  package var boolean: Bool? {
    switch value {
    case .boolean(let value): value
    case .untyped(let text, _): ["true": true, "1": true, "false": false, "0": false][text.lowercased()]
    default: nil
    }
  }

  /// The member called `name`. It is nil where that is absent or null, or where this is no object.
  package subscript(name: String) -> JSON? { object?[name].flatMap { $0.isNull ? nil : $0 } }

  /// What an error calls this value where another was expected.
  package var summary: String {
    switch value {
    case .null: "null"
    case .boolean(let value): String(value)
    case .number: number?.plain ?? "a number out of range"
    case .string, .untyped, .joined: "the string " + String((string ?? "").prefix(60)).debugDescription
    case .array: "an array"
    case .object: "an object"
    }
  }

  /// The offset of what has a key such as `runs[1].size`, or else of the nearest thing that holds it.
  package func offset(of steps: [String]) -> Int {
    var nearest: JSON = self
    for step in steps {
      guard let inner = nearest.object?[step] ?? nearest.item(atStep: step) else { break }
      nearest = inner
    }
    return nearest.offset
  }

  /// The steps of a key such as `runs[1].size`: names, and indices in brackets.
  package static func steps(of key: String) -> [String] {
    key.replacing("[", with: ".[").split(separator: ".").map(String.init)
  }

  private func item(atStep step: String) -> JSON? {
    guard let items, step.hasPrefix("["), let index = Int(step.dropFirst().dropLast()) else { return nil }
    return items.indices.contains(index) ? items[index] : nil
  }
}
