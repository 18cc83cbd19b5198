/// The name by which a template asks for a field of a row of data.
struct FieldName: Hashable, Sendable {
  /// The item that is being repeated.
  static let item: String = "."
  /// The place of that item, or else of the row.
  static let number: String = "@number"

  let written: String
  /// The name as `folding` gives it. Where no field has the written name, one with this folded name is taken.
  let folded: String
  /// The parts of a name with dots, such as `author.name`. It is empty for any other name.
  let steps: [FieldName]

  init(_ written: String) {
    self.written = written
    folded = FieldName.folding(written)
    let dot = UInt8(ascii: ".")
    steps =
      written.utf8.contains(dot) ? written.utf8.split(separator: dot).map { FieldName(String(Substring($0))) } : []
  }

  var isBuiltIn: Bool { written == FieldName.item || written == FieldName.number }

  /// What the value itself is called, however the template reaches it.
  var foldedLastStep: String { steps.last?.folded ?? folded }

  /// A name in small letters, and without its spaces, hyphens and underscores. Python leaves a file's byte-order
  /// mark in the first name of its header, so that goes too.
  static func folding(_ name: String) -> String {
    String(
      String.UnicodeScalarView(
        name.lowercased().unicodeScalars.filter {
          $0 != "-" && $0 != "_" && $0 != "\u{FEFF}" && !$0.properties.isWhitespace
        }))
  }
}

extension FieldName {
  /// The error for a value of this field that is no number, date or time. A column of such values has one cause.
  func mismatch(_ value: JSON, _ expected: String) -> GalleyError {
    let shown: String = value.text.map { String($0.prefix(60)).debugDescription } ?? value.summary
    return GalleyError(.invalidValue, "the field \(written.debugDescription) is \(shown), which is no \(expected)")
      .sharedByRows(as: "\(written) is no \(expected)")
  }

  /// The text of a value of this field, which must not be an array or an object.
  func text(of value: JSON) throws -> FormattedValue {
    guard let text = value.text else { throw errorOfCollection(isArray: value.items != nil) }
    return .text(text)
  }

  func errorOfCollection(isArray: Bool) -> GalleyError {
    let kind: String =
      isArray ? "an array; repeat it with \"each\", or join it with | list" : "an object, and so is no text"
    return GalleyError(.invalidValue, "the field \(written.debugDescription) is \(kind)")
  }
}
