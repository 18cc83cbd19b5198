/// One cell of a file, parsed as JSON and not yet read as a document.
package struct RawCell: Sendable {
  /// The cell's index in its file, counted from 0 with bad cells included.
  package var index: Int
  package var start: TextPlace
  /// The cell's tree of JSON, or why it has none.
  var json: Result<JSON, GalleyError>
  /// The text that the tree was parsed from. It is empty where there is no tree.
  package var bytes: [UInt8] = []
  /// For a cell of a template, the row of data that it is made for. `json` and `bytes` are then the template's.
  package var row: RowPlace?
  /// The cell's template and the fields of its row of data, or nil if it has no row or that could not be read.
  var filling: (node: TemplateNode, scope: FieldScope)?

  package var line: Int { row?.line ?? start.line }
  package var text: String { String(decoding: bytes, as: UTF8.self) }

  /// Whether `error` lies in the row of data alone, and so has no place in the template. A row that is not JSON has its
  /// place in the data.
  package func isFaultOfRow(_ error: GalleyError) -> Bool {
    row != nil && filling == nil && (error.key == nil || error.place != nil)
  }

  /// The cell's `name`, whatever is wrong with its other keys. A template's cell has none before it is filled.
  package var writtenName: String? { row == nil ? try? json.get()["name"]?.string : nil }

  /// Whether the cell may name an image, which is told without reading it as a document. It is false only where there
  /// is certainly none.
  package var mayNameImage: Bool {
    guard case .success = json else { return true }
    // The search is for the ends of keys such as `image`, `backgroundImage` and `html`, for `markdown`, for escapes
    // that could spell those keys, and for the extensions of image files, which also find a misspelt key.
    return bytes.indices.contains { index in
      func starts(_ sign: StaticString) -> Bool { sign.withUTF8Buffer(bytes[index...].starts) }
      return switch bytes[index] {
      case UInt8(ascii: "m"): starts(#"mage""#) || starts(#"ml""#) || starts("markdown")
      case UInt8(ascii: "\\"): starts(#"\u006"#) || starts(#"\u007"#)
      case UInt8(ascii: "."): starts(".png") || starts(".jp") || starts(".webp") || starts(".svg")
      default: false
      }
    }
  }

  /// The cell's strings, each filled if it can be, whatever is wrong with the others. It is nil where the cell or its
  /// row of data is not even JSON.
  package var looseTexts: [String]? {
    guard case .success(let json) = json else { return nil }
    return withDeepStack { filling.map { TemplateFiller.looseTexts(of: $0.node, in: $0.scope) } ?? json.texts }
  }

  /// The document, filled from its row of data if it has one. A colour in it may be one of the colour sets of `assets`.
  ///
  /// Without `mayNameFile`, a row of data may give its cell any name, such as the number `2026/001` of an invoice.
  package func document(assets: AssetCatalog?, mayNameFile: Bool = true) throws -> CellDocument {
    try withDeepStack {
      let written: JSON = try json.get()
      let filled: (json: JSON, insertions: Insertions)? = try filling.map {
        try TemplateFiller.fill($0.node, in: $0.scope)
      }
      let context = DocumentSource.Context(colorSets: assets?.colors ?? [:], insertions: filled?.insertions)
      context.mayNameFile = mayNameFile || row == nil
      do {
        return try CellDocument(document: DocumentSource(json: filled?.json ?? written, context: context))
      } catch let error as GalleyError {
        throw inTemplate(error)
      }
    }
  }

  /// An error of this cell, with the key that its cause has in the file. `document` is nil where it could not be read.
  package func locating(_ error: GalleyError, in document: CellDocument?) -> GalleyError {
    // An error in reading already has its key in the template.
    document.map { inTemplate($0.locating(error)) } ?? error
  }

  /// An error of the filled cell, with the key that its place has in the template.
  private func inTemplate(_ error: GalleyError) -> GalleyError {
    guard let (node, scope) = filling else { return error }
    var moved: GalleyError = error
    moved.key = error.key.map { TemplateFiller.writtenKey(of: $0, in: node, scope: scope) }
    return moved
  }

  /// Where the key stands that `error` names.
  package func place(of error: GalleyError) -> TextPlace {
    let steps: [String] = JSON.steps(of: error.key ?? "") + (error.unknownName.map { [$0] } ?? [])
    return error.place ?? start.advanced(over: bytes.prefix((try? json.get())?.offset(of: steps) ?? 0))
  }
}
