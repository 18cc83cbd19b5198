import ICUShim

/// ICU's bidi algorithm, for one thread at a time. It remembers the levels of short paragraphs by their pattern, in
/// which one letter stands for any of its alphabet and one digit for any digit. The rules see only their classes.
final class BidiAlgorithm {
  typealias Levels = (units: PerUnit<UInt8>, paragraph: UInt8)

  private static var longestPattern: Int { 24 }
  /// The most units of patterns that are remembered. Past that, the cache is emptied.
  private static var mostSteps: Int { 8_192 }

  private let pointer: OpaquePointer? = galley_bidi_open()
  private let remembers: Bool
  private var levels = UnitBuffer<UInt8>()
  private var numbers = SequenceNumbers()
  private var known = IntegerTable<(start: Int32, paragraph: UInt8)>()
  private var knownLevels = UnitBuffer<UInt8>()

  init(remembers: Bool) { self.remembers = remembers }

  deinit { pointer.map(galley_bidi_close) }

  /// The level of each unit of a paragraph that is not empty, valid until the next call, and the paragraph's own.
  func levels(of text: PerUnit<UInt16>, direction: Direction) throws -> Levels {
    let asked: Int32 = direction == .automatic ? -1 : direction == .rightToLeft ? 1 : 0
    guard remembers && text.count <= BidiAlgorithm.longestPattern else { return try askICU(about: text, level: asked) }
    if numbers.count > BidiAlgorithm.mostSteps {
      numbers = SequenceNumbers()
      known.removeAll()
      knownLevels.removeAll()
    }
    var number: SequenceNumbers.Number = .empty
    numbers.extend(&number, by: UInt32(asked + 1))
    for unit in text { numbers.extend(&number, by: UInt32(BidiAlgorithm.standIn(for: unit))) }
    if let (start, paragraph) = known[number.key] {
      levels.removeAll()
      levels.append(contentsOf: knownLevels.view.slice(from: Int(start), count: text.count))
      return (levels.view, paragraph)
    }
    let found: Levels = try askICU(about: text, level: asked)
    known.insert((Int32(knownLevels.count), found.paragraph), for: number.key)
    knownLevels.append(contentsOf: found.units)
    return found
  }

  private func askICU(about text: PerUnit<UInt16>, level asked: Int32) throws -> Levels {
    let room: BufferWriter<Int, UInt8> = levels.refill(count: text.count)
    let level: Int32 =
      pointer.map { galley_bidi_resolve($0, text.address, Int32(text.count), asked, room.address) } ?? -1
    guard level >= 0 else { throw GalleyError(.unavailable, "ICU could not resolve the direction of a paragraph") }
    return (room.view, UInt8(level))
  }

  private static func standIn(for unit: UInt16) -> UInt16 {
    switch unit {
    case 0x30...0x39: 0x30
    case 0x41...0x5A, 0x61...0x7A: 0x41
    case 0x5D0...0x5EA: 0x5D0
    case 0x621...0x64A: 0x621
    default: unit
    }
  }
}
