import CHarfBuzz
import ICUShim

/// What decides where a text is cut into fragments, for one character.
struct FragmentCharacter: BitwiseCopyable {
  /// The part that a character plays in a fragment. It is a set so that a character can name all that it may follow.
  struct Role: OptionSet, BitwiseCopyable {
    var rawValue: UInt8

    static var letter: Role { Role(rawValue: 1 << 0) }
    /// A space, a digit, a symbol or punctuation, which takes no marks.
    static var loner: Role { Role(rawValue: 1 << 1) }
    static var nukta: Role { Role(rawValue: 1 << 2) }
    static var virama: Role { Role(rawValue: 1 << 3) }
    /// An Indic vowel sign, or any mark of Arabic or Thai.
    static var mark: Role { Role(rawValue: 1 << 4) }
    /// A sign that ends an Indic syllable, such as an anusvara.
    static var finalSign: Role { Role(rawValue: 1 << 5) }
  }

  struct Traits: OptionSet, BitwiseCopyable {
    var rawValue: UInt8

    /// A character leans towards each side on which a neighbour can change its shape, as an Arabic letter does where it
    /// joins. Two fragments are tied if the first has a character that leans forward, and the second one that leans
    /// back.
    static var leansBack: Traits { Traits(rawValue: 1 << 0) }
    static var leansForward: Traits { Traits(rawValue: 1 << 1) }
  }

  /// Stands for the character in the key of a fragment. It is 0 until the character has been met.
  var code: UInt8 = 0
  /// The character's role, which is empty if no fragment can hold the character.
  private(set) var role: Role = []
  /// The roles of the characters after which this one stays in the same fragment.
  private(set) var continues: Role = []
  private(set) var traits: Traits = []

  var startsFragments: Bool { !role.isDisjoint(with: [.letter, .loner]) }

  /// Creates a character that no fragment can hold.
  init() {}

  /// Classifies `unit`, as far as both ICU and HarfBuzz know it.
  ///
  /// The roles allow only syllables that are well formed. For any other HarfBuzz may insert a dotted circle, and
  /// whether it does can depend on earlier syllables.
  init(_ unit: UInt16, in script: FragmentScript) {
    guard Unicode.Scalar(unit) != nil, unit != .fractionSlash, unit != .dottedCircle else { return }
    let unicode: OpaquePointer = hb_unicode_funcs_get_default()
    let found: GalleyScriptRole = galley_script_role(UInt32(unit))
    let category: hb_unicode_general_category_t = hb_unicode_general_category(unicode, UInt32(unit))
    let isOfScript: Bool = script.has(unit)
    if isOfScript && (Spelling.isMark(UInt32(unit)) || script.isSaraAm(unit)) {
      classifyMark(found, in: script)
    } else if isOfScript
      && [HB_UNICODE_GENERAL_CATEGORY_OTHER_LETTER, HB_UNICODE_GENERAL_CATEGORY_MODIFIER_LETTER].contains(category)
    {
      classifyLetter(found, in: script)
    } else if category.rawValue > HB_UNICODE_GENERAL_CATEGORY_NON_SPACING_MARK.rawValue {
      // Those categories are the numbers, the punctuation, the symbols and the separators.
      let isMirrored: Bool = script.family == .arabic && hb_unicode_mirroring(unicode, UInt32(unit)) != unit
      if !isMirrored && !found.joinsPrevious && !found.joinsNext && found.indicPart == .none { role = .loner }
    }
  }

  private mutating func classifyLetter(_ found: GalleyScriptRole, in script: FragmentScript) {
    guard script.family != .indic || found.indicPart == .letter else { return }
    role = .letter
    continues = .virama
    if found.joinsPrevious { traits.insert(.leansBack) }
    if found.joinsNext || script.family == .indic { traits.insert(.leansForward) }
  }

  private mutating func classifyMark(_ found: GalleyScriptRole, in script: FragmentScript) {
    switch script.family == .indic ? found.indicPart : .vowelSign {
    case .nukta: (role, continues) = (.nukta, .letter)
    case .virama: (role, continues) = (.virama, [.letter, .nukta])
    case .vowelSign: (role, continues) = (.mark, [.letter, .nukta, .mark])
    case .finalSign: (role, continues) = (.finalSign, [.letter, .nukta, .virama, .mark])
    case .none, .letter, .rare: return
    }
    if found.standsLeft && script.hasInitialSyllables { traits.insert(.leansBack) }
  }
}
