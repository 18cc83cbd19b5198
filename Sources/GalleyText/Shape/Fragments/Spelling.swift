import CHarfBuzz

/// Finds every character that HarfBuzz may put in the place of some others, before it looks their glyphs up.
///
/// It decomposes characters, and composes letters with marks, by what the font has. Its shapers have a few rules more.
struct Spelling: ~Copyable {
  /// All that the last text may be spelt with, its own characters included.
  private(set) var characters = Buffer<Int, UInt32>()
  private let script: FragmentScript
  private var marks = Buffer<Int, UInt32>()

  init(script: FragmentScript) { self.script = script }

  static func isMark(_ character: UInt32) -> Bool {
    let category: hb_unicode_general_category_t = hb_unicode_general_category(hb_unicode_funcs_get_default(), character)
    return category == HB_UNICODE_GENERAL_CATEGORY_NON_SPACING_MARK
      || category == HB_UNICODE_GENERAL_CATEGORY_SPACING_MARK
      || category == HB_UNICODE_GENERAL_CATEGORY_ENCLOSING_MARK
  }

  /// Returns the one or two characters that `character` decomposes to. The second is 0 if there is only one.
  static func parts(of character: UInt32) -> (first: UInt32, second: UInt32)? {
    var (first, second): (UInt32, UInt32) = (0, 0)
    return hb_unicode_decompose(hb_unicode_funcs_get_default(), character, &first, &second) != 0 ? (first, second) : nil
  }

  /// Finds the `characters` of `text`, and returns the most that it can be spelt with at a time.
  mutating func spell(_ text: PerUnit<UInt16>) -> Int {
    characters.removeAll()
    marks.removeAll()
    var length: Int = 0
    for unit in text {
      length += addWithParts(UInt32(unit))
      guard script.isSaraAm(unit) else { continue }
      let (nikhahit, saraAa): (UInt32, UInt32) = (UInt32(unit) + 0x1A, UInt32(unit) - 1)
      length += addWithParts(nikhahit) + addWithParts(saraAa) - 1
    }
    addCompositions()
    guard script.family == .indic else { return length }
    // The shaper puts a dotted circle between two vowels that look like a third, and composes one Bengali letter that
    // Unicode does not.
    let (bengaliYa, bengaliNukta, bengaliYya): (UInt32, UInt32, UInt32) = (0x09AF, 0x09BC, 0x09DF)
    characters.append(.dottedCircle)
    if marks.view.contains(bengaliNukta) && characters.view.contains(bengaliYa) { characters.append(bengaliYya) }
    return 2 * length
  }

  /// Adds a character and all that it decomposes to, and returns how many parts it has.
  private mutating func addWithParts(_ character: UInt32) -> Int {
    characters.appendIfNew(character, from: 0)
    if Spelling.isMark(character) { marks.appendIfNew(character, from: 0) }
    guard let (first, second) = Spelling.parts(of: character) else { return 1 }
    return addWithParts(first) + (second == 0 ? 0 : addWithParts(second))
  }

  private mutating func addCompositions() {
    var next: Int = 0
    var composed: UInt32 = 0
    while next < characters.count {
      for mark in marks.view
      where hb_unicode_compose(hb_unicode_funcs_get_default(), characters[next], mark, &composed) != 0 {
        characters.appendIfNew(composed, from: 0)
      }
      next += 1
    }
  }
}
