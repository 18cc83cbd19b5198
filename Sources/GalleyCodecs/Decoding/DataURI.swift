import GalleyPlatform

/// A file that is written out in a `data:` URI.
package enum DataURI {
  package static func isOne(_ path: String) -> Bool { path.prefix(5).lowercased() == "data:" }

  /// The file's bytes, from base64 or from text with percent escapes. Its stated type plays no part.
  package static func bytes(of uri: String) throws -> [UInt8] {
    let parts: [ArraySlice<UInt8>] = Array(uri.utf8).split(
      separator: UInt8(ascii: ","), maxSplits: 1, omittingEmptySubsequences: false)
    let content: [UInt8] = unescaped(parts.count == 2 ? parts[1] : [])
    if String(decoding: parts[0], as: UTF8.self).lowercased().hasSuffix(";base64") {
      // Tools wrap their lines, and some leave the padding out.
      let digits: [UInt8] = content.filter { $0 > 0x20 && $0 != UInt8(ascii: "=") }
      let padded = Data(digits + repeatElement(UInt8(ascii: "="), count: -digits.count & 3))
      if let bytes = Data(base64Encoded: padded) { return Array(bytes) }
    } else if Image.isSVG(content) {
      return content
    }
    throw GalleyError(.corruptData, "a data: URI must be in base64, as in data:image/png;base64,iVBOR…")
  }

  package static func make(of file: [UInt8], type: String) -> String {
    "data:\(type);base64," + Data(file).base64EncodedString()
  }

  private static func unescaped(_ text: ArraySlice<UInt8>) -> [UInt8] {
    let pieces: [ArraySlice<UInt8>] = text.split(separator: UInt8(ascii: "%"), omittingEmptySubsequences: false)
    return pieces.dropFirst().reduce(into: Array(pieces[0])) { bytes, piece in
      let byte: UInt8? = piece.count >= 2 ? UInt8(String(decoding: piece.prefix(2), as: UTF8.self), radix: 16) : nil
      bytes.append(byte ?? UInt8(ascii: "%"))
      bytes += piece.dropFirst(byte == nil ? 0 : 2)
    }
  }
}
