import ICUShim

/// What the pipeline needs to know of one Unicode scalar, from ICU.
struct CharacterProperties: BitwiseCopyable {
  struct Flags: OptionSet, BitwiseCopyable {
    var rawValue: UInt32

    /// It can share a grapheme cluster with a neighbour.
    static var affectsClusters: Flags { Flags(rawValue: 1 << 0) }
    /// It is right-to-left, an Arabic digit or a bidi control.
    static var affectsBidi: Flags { Flags(rawValue: 1 << 1) }
    static var ignorable: Flags { Flags(rawValue: 1 << 2) }
    static var control: Flags { Flags(rawValue: 1 << 3) }
    /// A space or tab that hangs at the end of a line.
    static var breakingSpace: Flags { Flags(rawValue: 1 << 4) }
    static var mark: Flags { Flags(rawValue: 1 << 5) }
    /// It joins its neighbours or is transparent to joining, as Arabic letters and marks are.
    static var joining: Flags { Flags(rawValue: 1 << 6) }
    static var emoji: Flags { Flags(rawValue: 1 << 7) }
    static var prefersEmoji: Flags { Flags(rawValue: 1 << 8) }
    static var letter: Flags { Flags(rawValue: 1 << 9) }
    static var number: Flags { Flags(rawValue: 1 << 10) }
    static var mirrored: Flags { Flags(rawValue: 1 << 11) }
    static var opensBracket: Flags { Flags(rawValue: 1 << 12) }
    static var closesBracket: Flags { Flags(rawValue: 1 << 13) }
    static var endsParagraph: Flags { Flags(rawValue: 1 << 14) }
    /// Where its cluster ends takes more than joining marks to the character before them.
    static var needsClusterRules: Flags { Flags(rawValue: 1 << 15) }
    /// It ends a line, and not its paragraph.
    static var endsLine: Flags { Flags(rawValue: 1 << 16) }
    /// It sets the next consonant under its own, as in Khmer and Burmese.
    static var stacksNext: Flags { Flags(rawValue: 1 << 17) }
    static var opensQuote: Flags { Flags(rawValue: 1 << 18) }
    static var closesQuote: Flags { Flags(rawValue: 1 << 19) }
    /// Several scripts use it, each with a form of its own.
    static var shared: Flags { Flags(rawValue: 1 << 20) }
    /// A letter of a script that may have its own forms of shared characters.
    static var host: Flags { Flags(rawValue: 1 << 21) }
  }

  /// Its part in text whose breaks are plainly at its spaces.
  enum WordRole: UInt8, BitwiseCopyable {
    case letter, mark, space, closingPunctuation, other
  }

  var scalar: UInt32
  var script: Tag
  var flags: Flags
  /// The flags that its first unit starts with.
  var unitFlags: TextUnit.Flags = .startsCluster
  var wordRole: WordRole = .other

  /// Stands for a scalar that has not been looked up.
  init() { (scalar, script, flags) = (.max, 0, []) }

  init(_ scalar: UInt32) {
    let found: GalleyCharacter = galley_character(scalar)
    self.scalar = scalar
    script = [Tag(tag: "Zinh"), Tag(tag: "Zzzz")].contains(found.script) ? .common : found.script
    flags = []
    func set(_ flag: Flags, if isSet: Bool) { if isSet { flags.insert(flag) } }
    set(.affectsClusters, if: found.affectsClusters)
    set(.affectsBidi, if: found.affectsBidi)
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
    set(
      .needsClusterRules,
      if: scalar > 0xFFFF || found.stacksNext
        || (found.affectsClusters ? !found.onlyExtends : found.isControl || found.isIgnorable || found.isFormat))
    set(.endsParagraph, if: scalar == 0x0A || scalar == 0x0D || scalar == 0x2029)
    set(.endsLine, if: scalar == 0x0B || scalar == 0x0C || scalar == 0x85 || scalar == 0x2028)
    set(.stacksNext, if: found.stacksNext)
    set(.opensQuote, if: found.opensQuote)
    set(.closesQuote, if: found.closesQuote)
    set(.shared, if: SharedCharacter(scalar) != nil)
    set(.host, if: found.isLetter && ![.common, .latin, Tag(tag: "Grek"), Tag(tag: "Cyrl")].contains(script))
    if has([.breakingSpace, .endsParagraph, .endsLine]) { unitFlags.insert(.hangs) }
    if scalar == 0x20 {
      wordRole = .space
    } else if scalar <= 0xFFFF && !has([.control, .ignorable, .breakingSpace]) {
      // Galley keeps Korean words whole, so there Hangul syllables are as letters.
      let isInWord: Bool =
        found.staysInWord && has([.letter, .mark]) || (0x30...0x39).contains(scalar)
        || (0xAC00...0xD7A3).contains(scalar)
      wordRole =
        isInWord ? (has([.mark, .affectsClusters]) ? .mark : .letter) : found.endsWord ? .closingPunctuation : .other
    }
    if has(.joining) && !has([.mark, .ignorable]) { unitFlags.insert(.joins) }
  }

  @inline(__always)
  func has(_ any: Flags) -> Bool { flags.rawValue & any.rawValue != 0 }
}

extension UInt32 {
  static var common: Tag { Tag(tag: "Zyyy") }
  static var latin: Tag { Tag(tag: "Latn") }
  static var arabic: Tag { Tag(tag: "Arab") }
  static var hebrew: Tag { Tag(tag: "Hebr") }
  static var devanagari: Tag { Tag(tag: "Deva") }
  static var bengali: Tag { Tag(tag: "Beng") }
  static var thai: Tag { Tag(tag: "Thai") }
  static var han: Tag { Tag(tag: "Hani") }
  static var hiragana: Tag { Tag(tag: "Hira") }
  static var katakana: Tag { Tag(tag: "Kana") }
  static var hangul: Tag { Tag(tag: "Hang") }
  static var bopomofo: Tag { Tag(tag: "Bopo") }

  /// Whether this script is written without spaces between words.
  var isUnspacedScript: Bool {
    switch self {
    case .han, .hiragana, .katakana, .bopomofo, .thai, Tag(tag: "Laoo"), Tag(tag: "Khmr"), Tag(tag: "Mymr"): true
    default: false
    }
  }
}
