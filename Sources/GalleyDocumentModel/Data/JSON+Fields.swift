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

  /// Whether a condition on this value holds. With `isUntyped`, a string is read as a field of CSV is.
  func isTrue(isUntyped: Bool) -> Bool {
    switch value {
    case .boolean(let value): value
    case .number(let text): text.utf8.count > 200 || Double(text) != 0
    case .array(let items): !items.isEmpty
    case .string(let text) where !isUntyped: !text.isEmpty
    case .string(let text), .untyped(let text, _):
      !text.isEmpty && !(text.utf8.count == 5 && text.lowercased() == "false") && !JSON.isZero(text)
    default: text != ""
    }
  }

  /// Whether a condition on this value holds, where the template has no other use for it, and so "no" can only mean no.
  var isTrueAsAnswer: Bool {
    isTrue(isUntyped: true) && string.map { SpreadsheetWords.isNo($0) || SpreadsheetWords.isMissing($0) } != true
  }

  /// A spreadsheet writes a zero in its column's format.
  private static func isZero(_ text: String) -> Bool {
    guard text.utf8.count <= 40, text.utf8.contains(where: "0-".utf8.contains) else { return false }
    return (try? DataNumber(text, conventions: DataConventions(optionName: "")))?.value == 0
  }
}
