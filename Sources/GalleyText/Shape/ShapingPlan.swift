import CHarfBuzz

/// All that HarfBuzz needs to shape a stretch, beside its text. Threads can share it, since it is immutable and
/// HarfBuzz never frees the language that it points to.
final class ShapingPlan: @unchecked Sendable {
  /// The indices of some lookups of each table.
  struct Lookups: Hashable {
    var substitutions: [Int] = []
    var positions: [Int] = []
  }

  let identifier: Int = uniqueIdentifier()
  let font: FontInstance
  let properties: hb_segment_properties_t
  let features: [hb_feature_t]
  /// Whether the text runs against its script. HarfBuzz then reverses it or not by whether it has only digits.
  let isAgainstScript: Bool

  init(font: FontInstance, script: Tag, language: LanguageTag?, isRightToLeft: Bool, features: [FontSetting]) {
    self.font = font
    self.features = features.map { hb_feature_t(tag: $0.tag, value: UInt32($0.value), start: 0, end: .max) }
    properties = hb_segment_properties_t(script: script, language: language, isRightToLeft: isRightToLeft)
    isAgainstScript = hb_script_get_horizontal_direction(properties.script) != properties.direction
  }

  private init(_ other: ShapingPlan, features: [hb_feature_t]) {
    font = other.font
    properties = other.properties
    isAgainstScript = other.isAgainstScript
    self.features = features
  }

  /// Creates a plan like `other` in `font`. With `isUpright` it runs down, with the font's vertical forms and metrics.
  init(_ other: ShapingPlan, font: FontInstance, isUpright: Bool) {
    var properties: hb_segment_properties_t = other.properties
    if isUpright { properties.direction = HB_DIRECTION_TTB }
    self.font = font
    self.properties = properties
    isAgainstScript = other.isAgainstScript && !isUpright
    features = other.features
  }

  func turningOff(_ tags: [Tag]) -> ShapingPlan {
    ShapingPlan(self, features: features + tags.map { hb_feature_t(tag: $0, value: 0, start: 0, end: .max) })
  }

  var isRightToLeft: Bool { properties.direction == HB_DIRECTION_RTL }

  var isUpright: Bool { properties.direction == HB_DIRECTION_TTB }

  /// Returns this plan without the features that HarfBuzz applies only around a fraction slash and to jamo, and its
  /// lookups. A feature that the plan itself names stays.
  ///
  /// Returns nil unless those lookups are all that HarfBuzz takes from the font's layout tables, along a line.
  func plainForm() -> (plan: ShapingPlan, lookups: Lookups)? {
    guard !isUpright, !font.tables.hasAppleLayout,
      LayoutTable.Kind.allCases.allSatisfy({ LayoutTable($0, of: font).majorVersion <= 1 })
    else { return nil }
    let plain: ShapingPlan = turningOff(
      Tag.list("frac numr dnom ljmo vjmo tjmo").filter { tag in !features.contains { $0.tag == tag } })
    let lookups: Lookups = plain.lookups()
    guard font.tables.hasTable("kern") else { return (plain, lookups) }
    // HarfBuzz turns to the old kern table, and moves both glyphs of a pair, where GPOS has no kerning. For Hebrew it
    // also does so where GPOS does not name the script.
    let hasKerning: Bool = plain.turningOff([Tag(tag: "kern")]).lookups().positions != lookups.positions
    return hasKerning && properties.script != HB_SCRIPT_HEBREW ? (plain, lookups) : nil
  }

  /// The lookups that HarfBuzz would apply.
  func lookups() -> Lookups {
    var count: UInt32 = 0
    let coordinates: UnsafePointer<Int32>? = hb_font_get_var_coords_normalized(font.pointer, &count)
    var properties: hb_segment_properties_t = properties
    let plan: OpaquePointer = hb_shape_plan_create2(
      hb_font_get_face(font.pointer), &properties, features, UInt32(features.count), coordinates, count,
      HarfBuzzBuffer.shapers)
    defer { hb_shape_plan_destroy(plan) }
    func collect(_ table: LayoutTable.Kind) -> [Int] {
      let set: OpaquePointer = hb_set_create()
      defer { hb_set_destroy(set) }
      hb_ot_shape_plan_collect_lookups(plan, table.tag, set)
      var index: hb_codepoint_t = .max
      return (0..<hb_set_get_population(set)).map { _ in
        hb_set_next(set, &index)
        return Int(index)
      }
    }
    return Lookups(substitutions: collect(.substitutions), positions: collect(.positions))
  }
}

extension hb_segment_properties_t {
  init(script: Tag, language: LanguageTag?, isRightToLeft: Bool) {
    self.init()
    direction = isRightToLeft ? HB_DIRECTION_RTL : HB_DIRECTION_LTR
    self.script = hb_script_from_iso15924_tag(script)
    // Without a language this stays nil, since HarfBuzz's default would come from the process's locale.
    self.language = language.flatMap { $0.text.withCString { hb_language_from_string($0, -1) } }
  }
}
