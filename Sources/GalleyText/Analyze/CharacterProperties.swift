import ICUShim

/// What the pipeline needs to know of one Unicode scalar, from ICU and from `UnicodeTables`.
struct CharacterProperties: BitwiseCopyable {
  struct Flags: OptionSet, BitwiseCopyable {
    var rawValue: UInt32

    /// The character can share a grapheme cluster with a neighbour.
    static var affectsClusters: Flags { Flags(rawValue: 1 << 0) }
    /// The character is right-to-left, an Arabic digit or a bidi control.
    static var affectsBidi: Flags { Flags(rawValue: 1 << 1) }
    static var ignorable: Flags { Flags(rawValue: 1 << 2) }
    static var control: Flags { Flags(rawValue: 1 << 3) }
    /// A space or tab that hangs at the end of a line.
    static var breakingSpace: Flags { Flags(rawValue: 1 << 4) }
    static var mark: Flags { Flags(rawValue: 1 << 5) }
    /// The character joins its neighbours or is transparent to joining, as Arabic letters and marks are.
    static var joining: Flags { Flags(rawValue: 1 << 6) }
    static var emoji: Flags { Flags(rawValue: 1 << 7) }
    static var prefersEmoji: Flags { Flags(rawValue: 1 << 8) }
    static var letter: Flags { Flags(rawValue: 1 << 9) }
    static var number: Flags { Flags(rawValue: 1 << 10) }
    static var mirrored: Flags { Flags(rawValue: 1 << 11) }
    static var opensBracket: Flags { Flags(rawValue: 1 << 12) }
    static var closesBracket: Flags { Flags(rawValue: 1 << 13) }
    static var endsParagraph: Flags { Flags(rawValue: 1 << 14) }
    /// The base of a ruby starts or ends before the character, so that no ligature may reach across. The `Typographer`
    /// sets this flag.
    static var startsStretch: Flags { Flags(rawValue: 1 << 15) }
    /// The character ends a line, and not its paragraph.
    static var endsLine: Flags { Flags(rawValue: 1 << 16) }
    /// The character is punctuation that an East Asian font may set full-width.
    static var mayBeWide: Flags { Flags(rawValue: 1 << 17) }
    /// The character's East Asian width is wide, full or half.
    static var eastAsian: Flags { Flags(rawValue: 1 << 18) }
    /// Several scripts use the character, each with a form of its own.
    static var shared: Flags { Flags(rawValue: 1 << 20) }
    /// A letter of a script that may have its own forms of shared characters.
    static var host: Flags { Flags(rawValue: 1 << 21) }
    /// The character's font depends on more than itself and its script, or it takes two units.
    static var needsFontRules: Flags { Flags(rawValue: 1 << 22) }
    static var tab: Flags { Flags(rawValue: 1 << 23) }
    static var latin: Flags { Flags(rawValue: 1 << 24) }
    /// The character has a script, and that is not Latin.
    static var otherScript: Flags { Flags(rawValue: 1 << 25) }
    /// The character is of the bidi class R or AL.
    static var rightToLeft: Flags { Flags(rawValue: 1 << 26) }
    /// The character may have or give a level of its own in right-to-left text, as Latin letters, digits and controls
    /// do.
    static var leavesRightToLeft: Flags { Flags(rawValue: 1 << 27) }
    static var asciiDigit: Flags { Flags(rawValue: 1 << 29) }
    /// The character has not been looked up.
    static var unknown: Flags { Flags(rawValue: 1 << 31) }
  }

  var scalar: UInt32
  /// In an analysis, the script and the bidi level that it has in its paragraph.
  var script: Tag
  var flags: Flags
  /// The flags that its first unit starts with.
  var unitFlags: UnitFlags = .startsCluster
  var breakKind: BreakKind = .letter
  var clusterClass: ClusterClass = .other
  var level: UInt8 = 0

  /// Stands for a scalar that has not been looked up.
  init() {
    scalar = .max
    script = 0
    flags = .unknown
  }

  init(_ scalar: UInt32) {
    let found: GalleyCharacter = galley_character(scalar)
    self.scalar = scalar
    script = found.script == .inherited || found.script == .unknown ? .common : found.script
    flags = []
    func set(_ flag: Flags, if isSet: Bool) { flags.rawValue |= isSet ? flag.rawValue : 0 }
    breakKind = BreakKind(of: scalar)
    clusterClass = ClusterClass(of: scalar)
    set(.affectsClusters, if: clusterClass.makesClusters)
    set(.affectsBidi, if: found.affectsBidi)
    set(.rightToLeft, if: found.isRightToLeft)
    set(.leavesRightToLeft, if: found.leavesRightToLeft)
    set(.ignorable, if: found.isIgnorable)
    set(.control, if: found.isControl)
    set(.breakingSpace, if: found.isBreakingSpace)
    set(.mark, if: found.isMark)
    set(.joining, if: found.isJoining)
    set(.emoji, if: found.isEmoji)
    set(.prefersEmoji, if: found.prefersEmoji)
    set(.letter, if: found.isLetter)
    set(.number, if: found.isNumber)
    set(.mirrored, if: found.isMirrored)
    set(.opensBracket, if: found.opensBracket)
    set(.closesBracket, if: found.closesBracket)
    set(.endsParagraph, if: scalar == .lineFeed || scalar == .carriageReturn || scalar == .paragraphSeparator)
    set(.endsLine, if: scalar == .verticalTab || scalar == .formFeed || scalar == .nextLine || scalar == .lineSeparator)
    set(.mayBeWide, if: PunctuationTrimmer.mayBeWide(scalar))
    set(.eastAsian, if: breakKind.isEastAsian)
    set(.shared, if: SharedCharacter(scalar) != nil)
    set(.host, if: found.isLetter && script != .common && script != .latin && script != .greek && script != .cyrillic)
    set(
      .needsFontRules,
      if: has([.control, .ignorable, .prefersEmoji]) || scalar >= .objectReplacement || scalar == .keycap)
    set(script == .latin ? .latin : .otherScript, if: script != .common)
    set(.asciiDigit, if: (0x30...0x39).contains(scalar))
    set(.tab, if: scalar == .tab)
    if has([.breakingSpace, .endsParagraph, .endsLine]) { unitFlags.insert(.hangs) }
    if has(.number) { unitFlags.insert(.isNumber) }
    if has(.joining) { unitFlags.insert(.mayJoin) }
    if has(.joining) && !has([.mark, .ignorable]) { unitFlags.insert(.joins) }
  }

  func has(_ any: Flags) -> Bool { flags.rawValue & any.rawValue != 0 }
}

/// The properties of the scalars that one thread has met.
final class CharacterTable {
  private var table = ScalarTable(absent: CharacterProperties())

  var byteCount: Int { table.byteCount }
  /// Reads the properties that have been looked up. A scalar that has not been met reads as `unknown`, and so does
  /// every surrogate.
  var known: ScalarTable<CharacterProperties>.Reader { table.reader }

  @inline(never)
  func properties(of scalar: UInt32) -> CharacterProperties {
    if table[scalar].has(.unknown) { learn(scalar) }
    return table[scalar]
  }

  private func learn(_ scalar: UInt32) {
    assert(Unicode.Scalar(scalar) != nil)
    var character = CharacterProperties(scalar)
    // These whole pages of ideographs and of Hangul syllables have thousands of letters that differ in nothing else.
    guard (0x4E00..<0x9F00).contains(scalar) || (0xAC00..<0xD700).contains(scalar) else {
      return table.set(character, for: scalar)
    }
    table.setPage(of: UInt16(scalar)) {
      character.scalar = $0
      return character
    }
  }
}
