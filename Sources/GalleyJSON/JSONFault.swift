/// Why some JSON cannot be read, and at which byte.
package struct JSONFault: Error {
  /// The byte at fault, counted from the start of the outermost value, as `JSON.offset` is.
  package let offset: Int
  package private(set) var error: GalleyError

  package init(_ error: GalleyError, at offset: Int) {
    self.error = error
    self.offset = offset
  }

  /// This fault as it is seen from the object or array that has it under `step`: a name, or an index in brackets.
  func inside(_ step: String) -> JSONFault {
    var outer: JSONFault = self
    outer.error = error.inside(String(step.prefix(200)))
    return outer
  }
}

extension GalleyError {
  package static func syntax(_ reason: String) -> GalleyError { GalleyError(.corruptData, "not valid JSON: \(reason)") }

  package static func notUTF8(_ byte: UInt8) -> GalleyError {
    GalleyError(
      .corruptData,
      "the byte 0x\(String(byte, radix: 16, uppercase: true)) is not valid UTF-8; if the file is in Windows-1252 or another old encoding, save it as UTF-8"
    ).sharedByRows(as: encodingCause)
  }

  package static var looksLikeUTF16: GalleyError {
    GalleyError(.corruptData, "the file is not UTF-8; it looks like UTF-16, so save it as UTF-8")
      .sharedByRows(as: encodingCause)
  }

  /// The `sharedCause` of the errors of text in another encoding.
  package static var encodingCause: String { "encoding" }
}
