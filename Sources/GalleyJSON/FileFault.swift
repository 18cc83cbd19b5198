/// Errors that say where in a file of text something is wrong.
package enum FileFault {
  package static func at(_ place: TextPlace, in path: String, _ problem: String) -> GalleyError {
    GalleyError(.corruptData, "\(path):\(place): \(problem)")
  }

  /// Why `bytes` are no text. It is nil for UTF-8, and for UTF-16 that starts with a byte-order mark.
  package static func ofEncoding(_ bytes: [UInt8], path: String) -> GalleyError? {
    guard !bytes.hasUTF16Mark else { return nil }
    guard !bytes.prefix(2).contains(0) else {
      return at(TextPlace(), in: path, "it looks like UTF-16 without a byte-order mark; save it as UTF-8")
    }
    return bytes[...].firstIndexThatIsNotUTF8.map {
      at(TextPlace().advanced(over: bytes[..<$0]), in: path, GalleyError.notUTF8(bytes[$0]).message)
    }
  }
}

extension [UInt8] {
  package var hasUTF16Mark: Bool { starts(with: [0xFF, 0xFE]) || starts(with: [0xFE, 0xFF]) }
}

extension ArraySlice<UInt8> {
  package var firstIndexThatIsNotUTF8: Int? {
    var rest: ArraySlice<UInt8> = self
    while let start = rest.firstIndex(where: { $0 >= 0x80 }) {
      rest = rest[start...]
      guard let length = (2...4).first(where: { String(validating: rest.prefix($0), as: UTF8.self) != nil }) else {
        return start
      }
      rest = rest.dropFirst(length)
    }
    return nil
  }
}
