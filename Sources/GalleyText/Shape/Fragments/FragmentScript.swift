import CHarfBuzz
import ICUShim

/// A script whose text can be shaped in fragments, with what HarfBuzz's shaper for it does beside applying lookups.
struct FragmentScript {
  /// The shapers of HarfBuzz that are known to work on a letter or a syllable at a time.
  enum Family {
    /// Gives each letter a form by whether it joins its neighbours.
    case arabic
    /// Reorders each syllable, and may give a left vowel sign another form at the start of a word.
    case indic
    /// Splits the vowel AM, in Thai and in Lao.
    case thai
  }

  /// The scripts that have a block of 128 characters each, in order from Devanagari's.
  private static let indicScripts: [hb_script_t] = [
    HB_SCRIPT_DEVANAGARI, HB_SCRIPT_BENGALI, HB_SCRIPT_GURMUKHI, HB_SCRIPT_GUJARATI, HB_SCRIPT_ORIYA, HB_SCRIPT_TAMIL,
    HB_SCRIPT_TELUGU, HB_SCRIPT_KANNADA, HB_SCRIPT_MALAYALAM,
  ]

  let family: Family
  /// The first character of the script's block.
  private let blockStart: UInt16
  /// Whether a syllable may look different at the start of a word.
  let hasInitialSyllables: Bool

  /// Creates the script of `plan`, or returns nil if HarfBuzz would shape it in any other way than a `Family` says.
  init?(_ plan: ShapingPlan) {
    let script: hb_script_t = plan.properties.script
    if let place = FragmentScript.indicScripts.firstIndex(of: script) {
      (family, blockStart) = (.indic, UInt16(0x0900 + 0x80 * place))
    } else if script == HB_SCRIPT_ARABIC {
      (family, blockStart) = (.arabic, 0x0600)
    } else if script == HB_SCRIPT_THAI || script == HB_SCRIPT_LAO {
      (family, blockStart) = (.thai, script == HB_SCRIPT_THAI ? 0x0E00 : 0x0E80)
    } else {
      return nil
    }
    let substitutions = LayoutTable(.substitutions, of: plan.font)
    hasInitialSyllables = family == .indic && substitutions.hasFeature(Tag(tag: "init"))
    // `stch` stretches a glyph over the whole word. Without the font's own classes and positions, HarfBuzz guesses.
    let face: OpaquePointer = plan.font.tables.pointer
    guard !plan.isAgainstScript, FragmentScript.hasUsualShaper(plan), !substitutions.hasFeature(Tag(tag: "stch")),
      hb_ot_layout_has_glyph_classes(face) != 0, hb_ot_layout_has_positioning(face) != 0,
      !ownFeatures.contains(where: { tag in plan.features.contains { $0.tag == tag } })
    else { return nil }
  }

  /// The features that the shaper applies in its own way: to some glyphs only, or within each syllable.
  var ownFeatures: [Tag] {
    switch family {
    case .arabic: Tag.list("isol fina medi init")
    case .indic:
      Tag.list("locl ccmp nukt akhn rphf rkrf pref blwf abvf half pstf vatu cjct init pres abvs blws psts haln")
    case .thai: []
    }
  }

  /// Whether `unit` is in the script's block, or for Arabic in its supplement.
  func has(_ unit: UInt16) -> Bool {
    family == .arabic ? unit &- blockStart < 0x100 || (0x0750...0x077F).contains(unit) : unit &- blockStart < 0x80
  }

  /// Whether `unit` is the vowel AM of Thai or Lao, a letter that the shaper splits into a mark and a letter.
  func isSaraAm(_ unit: UInt16) -> Bool { family == .thai && unit == blockStart + 0x33 }

  func hasLeftVowelSign(in units: PerUnit<UInt16>) -> Bool {
    units.contains { galley_script_role(UInt32($0)).standsLeft }
  }

  /// Whether GSUB names the script, by a tag that chooses the script's own shaper. Otherwise HarfBuzz takes its default
  /// or its universal shaper for an Indic script, and private characters for Thai.
  private static func hasUsualShaper(_ plan: ShapingPlan) -> Bool {
    var tags = [Tag](repeating: 0, count: Int(HB_OT_MAX_TAGS_PER_SCRIPT))
    var count = UInt32(tags.count)
    var chosen: Tag = 0
    hb_ot_tags_from_script_and_language(plan.properties.script, plan.properties.language, &count, &tags, nil, nil)
    return hb_ot_layout_table_select_script(
      plan.font.tables.pointer, LayoutTable.Kind.substitutions.tag, count, tags, nil, &chosen) != 0
      && !chosen.text.hasSuffix("3") && chosen != Tag(tag: "DFLT") && chosen != Tag(tag: "latn")
  }
}
