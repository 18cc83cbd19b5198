/// Finds icons by name in Material Icons, where each name is a ligature of its letters.
struct IconFont {
  let plan, mirroredPlan: ShapingPlan
  private var glyphs: [String: UInt16] = [:]

  init(fonts: FontCache) throws {
    guard let face = BundledFamily.icons.availableFaces.first else {
      throw GalleyError(.unavailable, key: "icon", "this build has no icon font")
    }
    func makePlan(isMirrored: Bool) -> ShapingPlan {
      let variant = FontVariant(
        face: face, coordinates: [], isEmboldened: false, isSlanted: false, isMirrored: isMirrored)
      return ShapingPlan(font: fonts.font(variant), script: .latin, language: nil, isRightToLeft: false, features: [])
    }
    plan = makePlan(isMirrored: false)
    mirroredPlan = makePlan(isMirrored: true)
  }

  mutating func glyph(named name: String) throws -> UInt16 {
    if let known = glyphs[name] { return known }
    let units: [UInt16] = Array(name.utf16.prefix(100))
    let shaped: [ShapedGlyph] = HarfBuzzBuffer().glyphs(of: units, plan: plan)
    guard units.count > 1, shaped.count == 1, shaped[0].id != 0, units.allSatisfy({ (0x21..<0x7F).contains($0) }) else {
      throw GalleyError.unknown("icon", name, key: "icon", known: names)
    }
    glyphs[name] = shaped[0].id
    return shaped[0].id
  }

  /// Every icon's name, spelt out from the font's ligatures.
  private var names: [String] {
    var letters: [GlyphID: Character] = [:]
    for letter in "abcdefghijklmnopqrstuvwxyz0123456789_".unicodeScalars {
      letters[GlyphID(plan.font.glyph(for: letter.value) ?? 0)] = Character(letter)
    }
    var subtables: [LookupSubtable] = []
    for lookup in plan.lookups().substitutions {
      LayoutTable(.substitutions, of: plan.font).forEachSubtable(ofLookup: lookup) { subtables.append($0) }
    }
    return letters.flatMap { glyph, letter in
      subtables.compactMap { subtable in
        subtable.coverageIndex(of: glyph).map { subtable.rules(startingAt: glyph, coverageIndex: $0) }
      }.joined().map { String([letter] + $0.input.values.compactMap { letters[GlyphID($0)] }) }
    }
  }
}
