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

  /// Whether a condition on this value holds.
  var isTrue: Bool {
    switch value {
    case .boolean(let value): value
    case .number(let text): Double(text) != 0
    case .untyped(let text):
      // A spreadsheet writes a zero in its column's format.
      text.lowercased() != "false" && !text.isEmpty && !(text.first == "0" && text.allSatisfy("0.,".contains))
    case .array(let items): !items.isEmpty
    default: text != ""
    }
  }
}
