/// The name by which a template asks for a field of a row of data.
struct FieldName: Hashable, Sendable {
  /// The item that is being repeated.
  static let item: String = "."
  /// The place of that item, or else of the row.
  static let number: String = "@number"

  let written: String
  /// The name without what does not count when no field has the very name.
  let folded: String
  /// The parts of a name with dots, such as `author.name`. It is empty for any other name.
  let steps: [FieldName]

  init(_ written: String) {
    self.written = written
    folded = FieldName.folding(written)
    steps =
      written.utf8.contains(UInt8(ascii: ".")) ? written.split(separator: ".").map { FieldName(String($0)) } : []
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
