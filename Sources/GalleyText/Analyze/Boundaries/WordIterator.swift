import ICUShim

/// Asks ICU's dictionaries where the words of Thai, Lao, Khmer and Burmese end, or the phrases of Japanese. It is for
/// one thread at a time.
final class WordIterator {
  private let pointer: OpaquePointer
  private var found = Buffer<Int, Int32>()

  private init(localeID: String) throws {
    guard let pointer = galley_breaks_open_lines(localeID) else {
      throw GalleyError(.unavailable, "ICU's break rules could not be loaded")
    }
    self.pointer = pointer
  }

  deinit { galley_breaks_close(pointer) }

  static func southeastAsianWords() throws -> WordIterator { try WordIterator(localeID: "") }
  static func japanesePhrases() throws -> WordIterator { try WordIterator(localeID: "ja@lb=strict;lw=phrase") }

  /// The boundaries inside `text`, counted from its start. They are valid until the next call.
  func boundaries(in text: PerUnit<UInt16>) -> BufferView<Int, Int32> {
    let room: BufferWriter<Int, Int32> = found.refill(count: text.count)
    return room.view[0..<Int(galley_breaks_find(pointer, text.address, Int32(text.count), room.address))].dropLast()
  }
}
