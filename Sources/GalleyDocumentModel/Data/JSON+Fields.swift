/// What a value of a row of data means to a template.
extension JSON {
  /// What a placeholder shows for this value, or nil for an array or an object.
  var text: String? {
    switch value {
    case .null: ""
    case .boolean(let value): String(value)
    case .number(let text): text
    default: string
    }
  }

  /// The text of this value, or of all the values inside it.
  var texts: [String] { (items ?? object?.members.map(\.value))?.flatMap(\.texts) ?? text.map { [$0] } ?? [] }

  /// Whether a condition on this value holds, where the template may also show the value. With `isUntyped`, a string is
  /// read as a field of CSV is.
  func isTrue(isUntyped: Bool) -> Bool {
    switch value {
    case .boolean(let value): value
    case .number(let text): Double(text) != 0
    case .array(let items): !items.isEmpty
    case .string(let text) where !isUntyped: !text.isEmpty
    case .string(let text), .untyped(let text, _):
      // A spreadsheet writes a zero in its column's format.
      !text.isEmpty && !(text.utf8.count == 5 && text.lowercased() == "false")
        && !(text.first == "0" && text.allSatisfy("0.,".contains))
    default: text != ""
    }
  }

  /// Whether this value says yes, where it is nothing but a condition.
  var saysYes: Bool {
    guard let text = string else { return isTrue(isUntyped: true) }
    guard text.utf8.count <= 60 else { return true }
    let number: DataNumber? = try? DataNumber(text, conventions: DataConventions(optionName: ""))
    return number.map { $0.value != 0 } ?? !(SpreadsheetWords.isNo(text) || SpreadsheetWords.isMissing(text))
  }
}
