/// One value of a PDF that is being read. ISO 32000-1, 7.3.
enum PDFObject {
  /// A number, a name, a string, `true`, `false` or `null`, exactly as it is written.
  case atom(ArraySlice<UInt8>)
  case array([PDFObject])
  /// A dictionary. Its keys are names without their slash, in the order in which they are written.
  case dictionary([(key: String, value: PDFObject)])
  /// A reference to the object of that number.
  case reference(Int)

  var text: String? { if case .atom(let bytes) = self { String(decoding: bytes, as: UTF8.self) } else { nil } }
  var integer: Int? { text.flatMap { Int($0) } }
  var items: [PDFObject]? { if case .array(let items) = self { items } else { nil } }

  subscript(key: String) -> PDFObject? {
    if case .dictionary(let entries) = self { entries.first { $0.key == key }?.value } else { nil }
  }
}

extension GalleyError {
  static func unreadablePDF(_ reason: String) -> GalleyError {
    GalleyError(.corruptData, "the PDF that librsvg made of an SVG cannot be read: \(reason)")
  }
}
