import GalleyPlatform

/// The bytes of one cell in a file, not yet decoded.
package struct RawCell: Sendable {
  /// Counted from 0, bad cells included.
  package var index: Int
  package var start: TextPlace
  var bytes: Result<Data, GalleyError>

  package var line: Int { start.line }
  package var json: [UInt8] { Array((try? bytes.get()) ?? Data()) }
  package var text: String { String(decoding: json, as: UTF8.self) }

  /// False only where it certainly has no image, which is told without decoding.
  package var mayNameImage: Bool {
    guard case .success(let data) = bytes else { return false }
    // A key may be spelt with escapes.
    return data.withUnsafeBytes { json in
      json.indices.contains {
        json[$0] == UInt8(ascii: "m")
          ? json[$0...].starts(with: #"mage""#.utf8)
          : json[$0] == UInt8(ascii: "\\") && json[$0...].starts(with: #"\u006"#.utf8)
      }
    }
  }

  package func decode(with decoder: JSONDecoder) throws -> CellDocument {
    let data: Data = try bytes.get()
    do {
      return try decoder.decode(CellDocument.self, from: data)
    } catch {
      throw JSONInspector.fault(in: json[...], from: start) ?? error as? GalleyError ?? .syntax("it cannot be decoded")
    }
  }

  /// Where the key stands that `error` names.
  package func place(of error: GalleyError) -> TextPlace {
    let path: [String] = JSONInspector.path(of: error.key ?? "") + (error.unknownName.map { [$0] } ?? [])
    return error.place ?? JSONInspector.place(of: path, in: json[...], from: start)
  }
}
