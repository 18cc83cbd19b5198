import ICUShim

/// ICU's bidi algorithm, for one thread at a time.
final class BidiAlgorithm {
  private let pointer: OpaquePointer? = galley_bidi_open()
  private var levels = UnitBuffer<UInt8>()

  deinit { pointer.map(galley_bidi_close) }

  /// The level of each unit of a paragraph that is not empty, valid until the next call, and the paragraph's own.
  func levels(of text: PerUnit<UInt16>, direction: Direction) throws -> (units: PerUnit<UInt8>, paragraph: UInt8) {
    let asked: Int32 = direction == .automatic ? -1 : direction == .rightToLeft ? 1 : 0
    let room: BufferWriter<Int, UInt8> = levels.refill(count: text.count)
    let level: Int32 =
      pointer.map { galley_bidi_resolve($0, text.address, Int32(text.count), asked, room.address) } ?? -1
    guard level >= 0 else { throw GalleyError(.unavailable, "ICU could not resolve the direction of a paragraph") }
    return (room.view, UInt8(level))
  }
}
