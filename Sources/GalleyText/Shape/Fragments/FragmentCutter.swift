/// Which of a fragment's neighbours change how HarfBuzz shapes it.
///
/// In Arabic those are the letters that it joins. In an Indic script it is the letter before a syllable with a left
/// vowel sign, which then does not start a word.
struct Ties: OptionSet, BitwiseCopyable {
  var rawValue: UInt8

  static var before: Ties { Ties(rawValue: 1 << 0) }
  static var after: Ties { Ties(rawValue: 1 << 1) }
}

/// Cuts a text into its smallest fragments: letters with their marks, or in an Indic script, syllables.
struct FragmentCutter: ~Copyable {
  /// One fragment of the text in hand.
  struct Cut: BitwiseCopyable {
    /// The same for two fragments only if they have the same characters and ties. It has a byte for each character's
    /// code, and its lowest byte holds the ties.
    fileprivate(set) var key: UInt64
    fileprivate(set) var end: Int

    var ties: Ties { Ties(rawValue: UInt8(truncatingIfNeeded: key)) }
  }

  /// The most characters that fit in a key.
  private static var longestCut: Int { 7 }

  private(set) var cuts = BufferOf<Cut>()
  private let script: FragmentScript
  private let characterMap: CharacterMap
  /// The tie that a fragment gets where the next one is tied to it.
  private let tieToNext: Ties
  private var characters = ScalarTable(absent: FragmentCharacter())
  private var lastCode: UInt8 = 0

  init(script: FragmentScript, characterMap: CharacterMap) {
    self.script = script
    self.characterMap = characterMap
    tieToNext = script.family == .arabic ? .after : []
  }

  var byteCount: Int { cuts.byteCount + characters.byteCount }

  /// The role of a character that has been cut.
  func role(of unit: UInt16) -> FragmentCharacter.Role { characters.reader[unit].role }

  /// Finds the `cuts` of `text`. Returns false if it has a character, or a sequence, that no fragment can hold.
  @inline(__always)
  mutating func cut(_ text: PerUnit<UInt16>) -> Bool {
    cuts.removeAll()
    var position: Int = text.startIndex
    var character: FragmentCharacter = character(for: text[position])
    var followsLeaning: Bool = false
    while position < text.endIndex {
      guard character.startsFragments else { return false }
      let start: Int = position
      var key: UInt64 = 0
      var traits: FragmentCharacter.Traits = []
      var last: FragmentCharacter.Role
      repeat {
        key = (key | UInt64(character.code)) << 8
        traits.formUnion(character.traits)
        last = character.role
        position &+= 1
        character = position < text.endIndex ? self.character(for: text[position]) : FragmentCharacter()
      } while !character.continues.isDisjoint(with: last)
      guard position &- start <= FragmentCutter.longestCut else { return false }
      if followsLeaning && traits.contains(.leansBack) {
        key |= UInt64(Ties.before.rawValue)
        cuts.last.key |= UInt64(tieToNext.rawValue)
      }
      cuts.append(Cut(key: key, end: position))
      followsLeaning = traits.contains(.leansForward)
    }
    return true
  }

  @inline(__always)
  private mutating func character(for unit: UInt16) -> FragmentCharacter {
    let known: FragmentCharacter = characters.reader[unit]
    return known.code == 0 ? learn(unit) : known
  }

  @inline(never)
  private mutating func learn(_ unit: UInt16) -> FragmentCharacter {
    // HarfBuzz makes up a glyph for some characters that the font lacks. The last code is for all that are refused.
    let isUsable: Bool = lastCode < .max - 1 && characterMap.glyph(for: UInt32(unit)) != nil
    var character: FragmentCharacter = isUsable ? FragmentCharacter(unit, in: script) : FragmentCharacter()
    if !character.role.isEmpty { lastCode += 1 }
    character.code = character.role.isEmpty ? .max : lastCode
    characters.set(character, for: UInt32(unit))
    return character
  }
}
