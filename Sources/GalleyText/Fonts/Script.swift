/// The ISO 15924 codes of the scripts that Galley names.
extension Tag {
  static var common: Tag { Tag(tag: "Zyyy") }
  static var inherited: Tag { Tag(tag: "Zinh") }
  static var unknown: Tag { Tag(tag: "Zzzz") }
  static var greek: Tag { Tag(tag: "Grek") }
  static var cyrillic: Tag { Tag(tag: "Cyrl") }
  static var mongolian: Tag { Tag(tag: "Mong") }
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
