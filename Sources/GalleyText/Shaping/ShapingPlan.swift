import CHarfBuzz

/// All that HarfBuzz needs to shape a stretch, beside its text. It is immutable, and languages are never freed.
package final class ShapingPlan: @unchecked Sendable {
  package let font: FontInstance
  let properties: hb_segment_properties_t
  let features: [hb_feature_t]

  init(font: FontInstance, script: Tag, language: LanguageTag?, isRightToLeft: Bool, features: [FontSetting]) {
    self.font = font
    self.features = features.map { hb_feature_t(tag: $0.tag, value: UInt32($0.value), start: 0, end: .max) }
    var properties = hb_segment_properties_t()
    properties.direction = isRightToLeft ? HB_DIRECTION_RTL : HB_DIRECTION_LTR
    properties.script = hb_script_from_iso15924_tag(script)
    // Never HarfBuzz's default language, which is the process's.
    properties.language = language.flatMap { hb_language_from_string($0.text, -1) }
    self.properties = properties
  }

  private init(_ other: ShapingPlan, features: [hb_feature_t]) {
    (font, properties, self.features) = (other.font, other.properties, features)
  }

  func turningOff(_ tags: [Tag]) -> ShapingPlan {
    ShapingPlan(self, features: features + tags.map { hb_feature_t(tag: $0, value: 0, start: 0, end: .max) })
  }

  var isRightToLeft: Bool { properties.direction == HB_DIRECTION_RTL }

  /// Whether the text runs against its script. HarfBuzz then reverses it or not by whether it has only digits.
  var isAgainstScript: Bool { hb_script_get_horizontal_direction(properties.script) != properties.direction }

  /// The indices of the lookups that HarfBuzz would apply from a table, with `extra` features after the plan's own.
  func lookups(in table: Tag, extra: [hb_feature_t]) -> [Int] {
    var count: UInt32 = 0
    let coordinates: UnsafePointer<Int32>? = hb_font_get_var_coords_normalized(font.pointer, &count)
    var properties: hb_segment_properties_t = properties
    let all: [hb_feature_t] = features + extra
    let plan: OpaquePointer = hb_shape_plan_create2(
      hb_font_get_face(font.pointer), &properties, all, UInt32(all.count), coordinates, count, HarfBuzzBuffer.shapers)
    let set: OpaquePointer = hb_set_create()
    defer {
      hb_set_destroy(set)
      hb_shape_plan_destroy(plan)
    }
    hb_ot_shape_plan_collect_lookups(plan, table, set)
    var lookups: [Int] = []
    var index: hb_codepoint_t = .max
    while hb_set_next(set, &index) != 0 { lookups.append(Int(index)) }
    return lookups
  }
}
