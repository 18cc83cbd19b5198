/// Finds icons by name in Material Icons, where each name is a ligature of its letters.
struct IconFont {
  let plan: ShapingPlan
  private var glyphs: [String: UInt16] = [:]

  init(font: FontInstance) {
    plan = ShapingPlan(font: font, script: .latin, language: nil, isRightToLeft: false, features: [])
  }

  mutating func glyph(named name: String) throws -> UInt16 {
    if let known = glyphs[name] { return known }
    let units: [UInt16] = Array(name.utf16.prefix(100))
    var shaped: [RawGlyph] = []
    HarfBuzzBuffer().shape(units, range: units.indices, context: units.indices, plan: plan, into: &shaped)
    guard units.count > 1, shaped.count == 1, shaped[0].id != 0, units.allSatisfy({ (0x21..<0x7F).contains($0) }) else {
      throw GalleyError.unknown("icon", name, key: "icon", known: names)
    }
    glyphs[name] = shaped[0].id
    return shaped[0].id
  }

  /// Every icon's name, spelt out from the font's ligatures.
  private var names: [String] {
    var letters: [Int: Character] = [:]
    for letter in "abcdefghijklmnopqrstuvwxyz0123456789_".unicodeScalars {
      letters[Int(plan.font.glyph(for: letter.value) ?? 0)] = Character(letter)
    }
    let subtables: [LookupSubtable] = LookupSubtable.all(in: plan, table: .substitutions, features: [])
    return letters.flatMap { glyph, letter in
      subtables.flatMap { $0.ligatures(startingWith: glyph) }.map { String([letter] + $0.compactMap { letters[$0] }) }
    }
  }
}
