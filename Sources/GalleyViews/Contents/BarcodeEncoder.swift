import BarcodeShim

/// Encodes text as a barcode, with libzint.
enum BarcodeEncoder {
  /// No symbology holds more, even of digits.
  private static let mostBytes: Int = 7_089
  /// What the largest QR code takes of a `WorkBudget`, for each of its bytes.
  private static let workForByte: Double = 5_000

  static func shape(of text: String, as symbology: Symbology) throws -> BarcodeShape {
    let bytes: [UInt8] = Array(text.utf8)
    try check(bytes, for: symbology)
    try WorkBudget.spend(workForByte * Double(bytes.count + 10), remedy: "give it fewer barcodes")
    let rules: Rules = Rules(symbology)
    // Text beyond ASCII is declared as UTF-8, or a scanner would have to guess its encoding. A one-dimensional code
    // cannot declare an encoding, and holds Latin-1.
    let declaresUTF8: Bool = rules.rowHeight != nil && bytes.contains { $0 >= 0x80 }
    guard let code = galley_barcode_open(rules.kind, bytes, Int32(bytes.count), declaresUTF8) else {
      throw GalleyError(.unavailable, "a barcode needs libzint; on Debian, install libzint-dev")
    }
    defer { galley_barcode_close(code) }
    if let error = galley_barcode_error(code) {
      // The library's message starts with a number of its own, as in "Error 275: ".
      let cause: Substring = String(cString: error).drop { $0 != ":" }.dropFirst(2)
      throw GalleyError(.invalidValue, "\(symbology.rawValue) cannot hold this text: \(cause)")
    }
    let (rows, columns): (Int32, Int32) = (galley_barcode_rows(code), galley_barcode_columns(code))
    return BarcodeShape(
      text: text, modules: (0..<rows * columns).map { galley_barcode_is_dark(code, $0 / columns, $0 % columns) },
      columns: Int(columns), rowHeight: rules.rowHeight, quietZone: rules.quietZone)
  }

  private static func check(_ bytes: [UInt8], for symbology: Symbology) throws {
    guard !bytes.isEmpty else { throw GalleyError(.invalidValue, "a barcode needs some text") }
    guard bytes.count <= mostBytes else {
      throw GalleyError(.limitExceeded, "\(bytes.count) bytes are more than any barcode holds")
    }
    // libzint would pad fewer digits with zeros, or make another kind of code of them.
    guard symbology != .ean13 || ((12...13).contains(bytes.count) && bytes.allSatisfy("0123456789".utf8.contains))
    else {
      throw GalleyError(.invalidValue, "ean13 holds 12 digits, or 13 with the check digit, and nothing else")
    }
  }

  /// What a symbology's standard asks of a picture. The lengths are in modules.
  private struct Rules {
    let kind: GalleyBarcodeKind
    let rowHeight: Int?
    let quietZone: Int

    init(_ symbology: Symbology) {
      (kind, rowHeight, quietZone) =
        switch symbology {
        case .qr: (.QR, 1, 4)
        case .code128: (.code128, nil, 10)
        case .ean13: (.EAN13, nil, 11)
        case .dataMatrix: (.dataMatrix, 1, 1)
        case .aztec: (.aztec, 1, 1)
        case .pdf417: (.PDF417, 3, 2)
        }
    }
  }
}
