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

/// ICU's bidi algorithm, for one thread at a time.
final class BidiAlgorithm {
  private let pointer: OpaquePointer? = galley_bidi_open()
  @exclusivity(unchecked) private var levels = UnitBuffer<UInt8>()

  deinit { pointer.map(galley_bidi_close) }

  /// The level of each unit of a paragraph that is not empty, valid until the next call, and the paragraph's own.
  func levels(of text: PerUnit<UInt16>, direction: Direction) throws -> (units: PerUnit<UInt8>, paragraph: UInt8) {
    let room: BufferWriter<Int, UInt8> = levels.refill(count: text.count)
    let asked: Int32 = direction == .automatic ? -1 : direction == .rightToLeft ? 1 : 0
    let level: Int32 =
      pointer.map { galley_bidi_resolve($0, text.address, Int32(text.count), asked, room.address) } ?? -1
    guard level >= 0 else { throw GalleyError(.unavailable, "ICU could not resolve the direction of a paragraph") }
    return (room.view, UInt8(level))
  }
}
