/// The value of an `if` or an `unless`.
struct Condition: Sendable {
  private enum Test: Sendable {
    case isOneOf([JSON])
    case isAbove(Double)
    case isBelow(Double)

    var summary: [String] {
      switch self {
      case .isOneOf(let values): ["is"] + values.map { $0.text ?? "" }
      case .isAbove(let limit): ["above", limit.plain]
      case .isBelow(let limit): ["below", limit.plain]
      }
    }
  }

  let field: FieldName
  /// All of these must hold. Without any, the field itself must be true.
  private var tests: [Test] = []

  /// Whether the condition looks at more than the field's truth.
  var compares: Bool { !tests.isEmpty }

  init(_ json: JSON) throws {
    guard let object = json.object else {
      field = try Condition.fieldName(json)
      return
    }
    field = try withKey("field") { try Condition.fieldName(object["field"] ?? JSON(.null)) }
    for member in object.members where member.name != "field" && member.name != JSON.commentKey {
      let source = DocumentSource(json: member.value)
      switch member.name {
      case "is":
        let values: [JSON] = member.value.items ?? [member.value]
        guard values.allSatisfy({ $0.text?.contains("{{") == false }) else {
          throw GalleyError(.invalidValue, key: "is", "expected a value or an array of them, without placeholders")
        }
        tests.append(.isOneOf(values))
      case "above": tests.append(.isAbove(try withKey("above") { try Double(document: source) }))
      case "below": tests.append(.isBelow(try withKey("below") { try Double(document: source) }))
      default: throw GalleyError.unknown("key", member.name, key: nil, known: ["field", "is", "above", "below"])
      }
    }
  }

  /// Reads the name of a field where no placeholder may stand.
  static func fieldName(_ json: JSON) throws -> FieldName {
    guard let name = json.string, !name.contains("{{") else {
      throw GalleyError(.invalidValue, "expected the name of a field, without braces")
    }
    return FieldName(name)
  }

  /// Whether this condition asks the same of its field as `other` does.
  func hasTests(of other: Condition) -> Bool { tests.map(\.summary) == other.tests.map(\.summary) }

  /// Whether the name looks like an expression, which is an error where a row has no such field.
  private var looksLikeExpression: Bool { field.written.utf8.contains(where: "!=<>".utf8.contains) }

  private static var expressionError: GalleyError {
    GalleyError(.invalidValue, #"expected the name of a field, and no expression; compare as {"field": "a", "is": 1}"#)
  }

  /// Whether the condition holds. An absent field counts as null.
  func holds(in scope: FieldScope) throws -> Bool {
    let found: JSON? = try scope.field(field)
    guard found != nil || !looksLikeExpression else { throw Condition.expressionError }
    let value: JSON = found ?? JSON(.null)
    guard compares else { return scope.isTrue(value, of: field) }
    let conventions: DataConventions = scope.rules.conventions
    func number() throws -> Double? {
      guard value.text.map(SpreadsheetWords.isMissing) != true else { return nil }
      guard let number = try DataNumber(value, conventions: conventions) else { throw field.mismatch(value, "number") }
      return number.value
    }
    return try tests.allSatisfy { test in
      switch test {
      case .isOneOf(let wanted): try wanted.contains { try Condition.isEqual(value, to: $0, conventions: conventions) }
      case .isAbove(let limit): try number().map { $0 > limit } ?? false
      case .isBelow(let limit): try number().map { $0 < limit } ?? false
      }
    }
  }

  /// Compares a field with what the template writes, as a spreadsheet would: numbers by their value, and text without
  /// regard to letter case.
  private static func isEqual(_ value: JSON, to wanted: JSON, conventions: DataConventions) throws -> Bool {
    switch wanted.value {
    case .boolean(let flag): value.isTrueAsAnswer == flag
    case .number: try DataNumber(value, conventions: conventions)?.value == wanted.number
    default:
      // A long value is told apart by its length, since a repeat may ask about it many times.
      (value.text?.utf8.count ?? 0) <= 3 * (wanted.text?.utf8.count ?? 0) + 100
        && value.text?.trimmingSpace.lowercased() == wanted.text?.trimmingSpace.lowercased()
    }
  }
}
