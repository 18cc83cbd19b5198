import ICUShim

/// Turns text of another encoding into UTF-8 as its bytes arrive, with ICU.
package final class Transcoder {
  private let pointer: OpaquePointer
  private let encoding: String

  package init(from encoding: String) throws {
    guard let pointer = galley_transcoder_open(encoding) else {
      throw GalleyError(
        .unknownName,
        "unknown encoding \(String(encoding.prefix(80)).debugDescription); give one such as windows-1252, utf-16 or shift_jis"
      )
    }
    self.pointer = pointer
    self.encoding = encoding
  }

  deinit { galley_transcoder_close(pointer) }

  /// The UTF-8 of the next bytes. A character may be split between two calls, but not after the last.
  package func utf8(of bytes: [UInt8], isLast: Bool) throws -> [UInt8] {
    var result: [UInt8] = []
    // ICU counts in 32 bits. No byte becomes more than twelve.
    let step: Int = 1 << 16
    var text = [UInt8](repeating: 0, count: 12 * min(bytes.count, step) + 64)
    for start in stride(from: 0, to: max(bytes.count, 1), by: step) {
      // The spare byte gives an empty part an address.
      let part: [UInt8] = bytes.dropFirst(start).prefix(step) + [0]
      var isSound: Bool = false
      let count: Int32 = galley_transcode(
        pointer, part, Int32(part.count - 1), isLast && start + step >= bytes.count, &text, Int32(text.count), &isSound)
      guard isSound else { throw GalleyError(.corruptData, "the data is not valid \(encoding)") }
      result += text[..<Int(count)]
    }
    return result
  }
}
