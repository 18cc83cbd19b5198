import GalleyPlatform

/// The bytes of one cell in a file, not yet decoded.
package struct RawCell: Sendable {
  /// Counted from 0, bad cells included.
  package var index: Int
  package var start: TextPlace
  var bytes: Result<Data, GalleyError>
  /// For a cell of a template, the row that it is made for. Its bytes are then the template's.
  package var row: RowPlace?
  var filling: (cell: JSONValue, scope: FieldScope)?

  package var line: Int { row?.line ?? start.line }
  package var json: [UInt8] { Array((try? bytes.get()) ?? Data()) }
  package var text: String { String(decoding: json, as: UTF8.self) }

  /// False only where it certainly has no image, which is told without decoding.
  package var mayNameImage: Bool {
    guard case .success(let data) = bytes else { return true }
    // A key may be spelt with escapes or misspelt, and markup has its own ways.
    return data.withUnsafeBytes { json in
      json.indices.contains { index in
        func starts(_ sign: StaticString) -> Bool { sign.withUTF8Buffer(json[index...].starts) }
        return switch json[index] {
        case UInt8(ascii: "m"): starts(#"mage""#) || starts(#"ml""#) || starts("markdown")
        case UInt8(ascii: "\\"): starts(#"\u006"#) || starts(#"\u007"#)
        case UInt8(ascii: "."): starts(".png") || starts(".jp") || starts(".webp") || starts(".svg")
        default: false
        }
      }
    }
  }

  /// Its strings, each filled if it can be, whatever is wrong with the others. Nil where it or its row is not even JSON.
  package var looseTexts: [String]? {
    guard let filling else { return row == nil ? try? decode(JSONValue.self, with: JSONDecoder()).texts : nil }
    return TemplateFiller.looseTexts(of: filling.cell, in: filling.scope)
  }

  package func decode(with decoder: JSONDecoder) throws -> CellDocument {
    guard let filling, case .success = bytes else { return try decode(CellDocument.self, with: decoder) }
    return try withDeepStack {
      let filled: JSONValue = try TemplateFiller.fill(filling.cell, in: filling.scope)
      do {
        return try CellDocument(from: ValueDecoder(value: filled, userInfo: decoder.userInfo))
      } catch let error as GalleyError {
        throw inTemplate(error)
      }
    }
  }

  /// An error of the filled cell, with the key that its place has in the template.
  package func inTemplate(_ error: GalleyError) -> GalleyError {
    guard let filling else { return error }
    var moved: GalleyError = error
    moved.key = error.key.map { TemplateFiller.origin(of: $0, in: filling.cell, scope: filling.scope) }
    return moved
  }

  /// Whether it stands for a row that could not be read.
  package var isBadRow: Bool { row != nil && filling == nil }

  func decode<Value: Decodable>(_ type: Value.Type, with decoder: JSONDecoder) throws -> Value {
    let data: Data = try bytes.get()
    return try withDeepStack {
      do {
        return try decoder.decode(type, from: data)
      } catch {
        throw JSONInspector.fault(in: json[...], from: start) ?? error as? GalleyError
          ?? .syntax("it cannot be decoded")
      }
    }
  }

  /// Where the key stands that `error` names.
  package func place(of error: GalleyError) -> TextPlace {
    let path: [String] = JSONInspector.path(of: error.key ?? "") + (error.unknownName.map { [$0] } ?? [])
    return error.place ?? withDeepStack { JSONInspector.place(of: path, in: json[...], from: start) }
  }
}

/// Finds cells in bytes as they arrive, so that no file is held whole.
package protocol CellSplitter {
  /// How many of the bytes so far are in no cell yet.
  var pendingByteCount: Int { get }
  /// Whether bytes have come that may end a cell, and that are not looked at until more do.
  var isHoldingBack: Bool { get }
  mutating func append(_ more: [UInt8])
  /// Has `next` look at all the bytes so far.
  mutating func stopHoldingBack()
  /// Says that no more bytes will come.
  mutating func finish()
  /// The next cell, or nil if more bytes are needed or there are no more cells.
  mutating func next() -> RawCell?
}
