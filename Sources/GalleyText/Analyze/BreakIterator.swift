import ICUShim

/// An ICU break iterator, for one thread at a time.
final class BreakIterator {
  private let pointer: OpaquePointer
  @exclusivity(unchecked) private var found = Buffer<Int, Int32>()

  private init(_ pointer: OpaquePointer?) throws {
    guard let pointer else { throw GalleyError(.unavailable, "ICU's break rules could not be loaded") }
    self.pointer = pointer
  }

  deinit { galley_breaks_close(pointer) }

  static func graphemes() throws -> BreakIterator { try BreakIterator(galley_breaks_open_graphemes()) }

  static func lines(_ rules: LineRules) throws -> BreakIterator {
    try BreakIterator(galley_breaks_open_lines(rules.localeID))
  }

  /// The boundaries after the start of `text`, counted from it and with its end. They are valid until the next call.
  func boundaries(in text: PerUnit<UInt16>) -> BufferView<Int, Int32> {
    let room: BufferWriter<Int, Int32> = found.refill(count: text.count)
    return room.view[0..<Int(galley_breaks_find(pointer, text.address, Int32(text.count), room.address))]
  }
}
