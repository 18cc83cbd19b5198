import ICUShim

/// Turns text of another encoding into UTF-8 as its bytes arrive, with ICU.
package final class Transcoder {
  /// What to ask ICU for in the place of a name that it does not know, or that it takes for a smaller character set
  /// than Windows writes under that name. Browsers read these names in the same way.
  private static let wider: [String: String] = [
    "utf-8-sig": "utf-8", "latin1": "windows-1252", "latin-1": "windows-1252", "iso-8859-1": "windows-1252",
    "euc-kr": "windows-949", "cp949": "windows-949", "gb2312": "gb18030",
  ]

  /// U+FDD0, which the shim writes for bytes that it cannot read.
  private static let faultMark: [UInt8] = [0xEF, 0xB7, 0x90]

  private let pointer: OpaquePointer

  package init(from encoding: String) throws {
    guard let pointer = galley_transcoder_open(Transcoder.wider[encoding.lowercased()] ?? encoding) else {
      throw GalleyError(
        .unknownName,
        "unknown encoding \(String(encoding.prefix(80)).debugDescription); give one such as windows-1252, utf-16 or shift_jis"
      )
    }
    self.pointer = pointer
  }

  deinit { galley_transcoder_close(pointer) }

  /// The UTF-8 of the next bytes. A character may be split between two calls, but not after the last.
  ///
  /// Bytes that are not valid in the encoding become 0xFF, which is not UTF-8, so that only their own row is bad.
  package func utf8(of bytes: [UInt8], isLast: Bool) throws -> [UInt8] {
    var result: [UInt8] = []
    // ICU counts in 32 bits. No byte becomes more than twelve.
    let step: Int = 1 << 16
    var text = [UInt8](repeating: 0, count: 12 * min(bytes.count, step) + 64)
    for start in stride(from: 0, to: max(bytes.count, 1), by: step) {
      // The spare byte gives an empty part an address.
      let part: [UInt8] = bytes.dropFirst(start).prefix(step) + [0]
      let count: Int32 = galley_transcode(
        pointer, part, Int32(part.count - 1), isLast && start + step >= bytes.count, &text, Int32(text.count))
      guard count >= 0 else { throw GalleyError(.corruptData, "ICU cannot convert the data") }
      result += text[..<Int(count)]
    }
    return result.contains(Transcoder.faultMark[1]) ? result.replacing(Transcoder.faultMark, with: [0xFF]) : result
  }
}
