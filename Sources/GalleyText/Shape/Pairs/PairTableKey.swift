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

    let font: Int
    let lookups: ShapingPlan.Lookups
    let isRightToLeft: Bool

    /// Creates the key of `plan`, or returns nil if HarfBuzz does more to plain characters than apply the plan's
    /// lookups.
    init?(_ plan: ShapingPlan) {
      let script: hb_script_t = plan.properties.script
      guard Key.scripts.contains(script), plan.isRightToLeft == (script == HB_SCRIPT_HEBREW),
        let plain = plan.plainForm()
      else { return nil }
      font = plan.font.identifier
      lookups = plain.lookups
      isRightToLeft = plan.isRightToLeft
    }
  }
}
