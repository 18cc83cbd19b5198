import Foundation
import GalleyBook

/// The documents that a template makes of some rows of data.
func documents(_ template: String, _ rows: String, dataLocale: String? = nil) throws -> [CellDocument] {
  try CellTemplate(json: template.utf8).documents(forRowsIn: rows.utf8, dataLocale: dataLocale)
}

/// For each row of data, the text of all its labels.
func filledTexts(_ template: String, _ rows: String, dataLocale: String? = nil) throws -> [String] {
  try documents(template, rows, dataLocale: dataLocale).map {
    try Renderer.shared.drawing(for: $0.request()).texts.map(\.layout.text.string).joined(separator: "|")
  }
}

/// A row of JSON whose one field, `v`, is a string.
func jsonRow(_ value: String) throws -> String {
  String(decoding: try JSONEncoder().encode(["v": value]), as: UTF8.self)
}
