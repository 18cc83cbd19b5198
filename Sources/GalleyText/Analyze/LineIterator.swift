/// Asks ICU where a part of a line may break, and remembers that of short parts by their pattern: "well-known" has that of "half-time".
///
/// In a pattern, one `a` stands for any letters of an alphabet in a row, one `0` for any digits, and one ideograph for
/// each ideograph. The rules see only the class of such a character, and never break a row of letters or digits.
final class LineIterator {
  private static var longestPattern: Int { UInt32.bitWidth - 1 }
  /// Past this many units of patterns, it starts again.
  private static var mostSteps: Int { 8_192 }

  let rules: LineRules
  private let iterator: BreakIterator
  private let remembers: Bool
  @exclusivity(unchecked) private var numbers = SequenceNumbers()
  /// For each pattern, a bit for each of its units that a line may start with.
  @exclusivity(unchecked) private var known = IntegerTable<UInt32>()
  /// Where each unit of the pattern in hand starts in the text.
  @exclusivity(unchecked) private var starts = UnitBuffer<Int32>()
  @exclusivity(unchecked) private var found = UnitBuffer<Int32>()

  init(_ rules: LineRules, remembers: Bool) throws {
    self.rules = rules
    self.remembers = remembers
    iterator = try .lines(rules)
  }

  /// The boundaries inside `part`, counted from its start. They are valid until the next call.
  func boundaries(in part: Range<Int>, of text: DecodedText) -> BufferView<Int, Int32> {
    guard remembers, let number = number(of: text.characters.view[part]) else {
      return iterator.boundaries(in: text.utf16[part]).dropLast()
    }
    if var bits = known[number.key] {
      found.removeAll()
      while bits != 0 {
        found.append(starts[bits.trailingZeroBitCount])
        bits &= bits &- 1
      }
      return found.view
    }
    let boundaries: BufferView<Int, Int32> = iterator.boundaries(in: text.utf16[part]).dropLast()
    let bits: UInt32 = starts.view.indices.reduce(0) { $0 | (boundaries.contains(starts[$1]) ? 1 << UInt32($1) : 0) }
    known.insert(bits, for: number.key)
    return boundaries
  }

  /// Nil for a part that is too long, or that has other letters, which a dictionary may have to divide.
  private func number(of characters: PerUnit<CharacterProperties>) -> SequenceNumbers.Number? {
    if numbers.count > LineIterator.mostSteps {
      numbers = SequenceNumbers()
      known.removeAll()
    }
    var number: SequenceNumbers.Number = .empty
    var row: CharacterProperties.Flags = []
    starts.removeAll()
    for position in characters.indices {
      let character: CharacterProperties = characters[position]
      let kind: CharacterProperties.Flags = character.flags.intersection([.alphabetic, .asciiDigit])
      if !kind.isEmpty && kind == row { continue }
      row = kind
      guard starts.count < LineIterator.longestPattern, let unit = LineIterator.unit(for: character) else { return nil }
      starts.append(Int32(truncatingIfNeeded: position &- characters.startIndex))
      numbers.extend(&number, by: unit)
    }
    return number
  }

  private static func unit(for character: CharacterProperties) -> UInt32? {
    let firstIdeograph: UInt32 = 0x4E00
    if character.has(.alphabetic) { return UInt32(UInt8(ascii: "a")) }
    if character.has(.asciiDigit) { return UInt32(UInt8(ascii: "0")) }
    if character.breakRole == .ideograph { return firstIdeograph }
    return character.has(.needsDictionary) || character.scalar.isSupplementary ? nil : character.scalar
  }
}
