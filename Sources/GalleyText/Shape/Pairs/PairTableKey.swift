import CHarfBuzz

extension PairTable {
  /// All that decides how a plan shapes plain characters: its font, the lookups that it applies, and its direction.
  ///
  /// Plans with the same key share one table, and so what it has learnt, whatever their languages and scripts. A plan
  /// has a key only if applying its lookups is all that HarfBuzz would do, which a table's exactness rests on.
  struct Key: Hashable {
    /// The scripts whose shapers leave a character without marks as it is.
    private static let scripts: [hb_script_t] = [
      HB_SCRIPT_COMMON, HB_SCRIPT_LATIN, HB_SCRIPT_GREEK, HB_SCRIPT_CYRILLIC, HB_SCRIPT_ARMENIAN, HB_SCRIPT_GEORGIAN,
      HB_SCRIPT_ETHIOPIC, HB_SCRIPT_HEBREW, HB_SCRIPT_HAN, HB_SCRIPT_HIRAGANA, HB_SCRIPT_KATAKANA, HB_SCRIPT_BOPOMOFO,
      HB_SCRIPT_HANGUL,
    ]
    /// The features that HarfBuzz applies only around a fraction slash and to jamo. Neither is a plain character, so
    /// the key leaves their lookups out, unless the plan itself names the feature.
    private static let maskedFeatures: [Tag] = [
      Tag(tag: "frac"), Tag(tag: "numr"), Tag(tag: "dnom"), Tag(tag: "ljmo"), Tag(tag: "vjmo"), Tag(tag: "tjmo"),
    ]

    let font: Int
    let lookups: ShapingPlan.Lookups
    let isRightToLeft: Bool

    /// Creates the key of `plan`, or returns nil if HarfBuzz does more to plain characters than apply the plan's
    /// lookups.
    init?(_ plan: ShapingPlan) {
      let script: hb_script_t = plan.properties.script
      let tables: HarfBuzzFace = plan.font.tables
      guard Key.scripts.contains(script), !plan.isUpright, plan.isRightToLeft == (script == HB_SCRIPT_HEBREW),
        !tables.hasAppleLayout,
        LayoutTable.Kind.allCases.allSatisfy({ LayoutTable($0, of: plan.font).majorVersion <= 1 })
      else { return nil }
      let plain: ShapingPlan = plan.turningOff(
        Key.maskedFeatures.filter { tag in !plan.features.contains { $0.tag == tag } })
      font = plan.font.identifier
      lookups = plain.lookups()
      isRightToLeft = plan.isRightToLeft
      guard tables.hasTable("kern") else { return }
      // HarfBuzz turns to the old kern table, and moves both glyphs of a pair, where GPOS has no kerning. For Hebrew
      // it also does so where GPOS does not name the script.
      if isRightToLeft || plain.turningOff([Tag(tag: "kern")]).lookups().positions == lookups.positions { return nil }
    }
  }
}
