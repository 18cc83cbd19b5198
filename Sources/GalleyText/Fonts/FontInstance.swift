import CHarfBuzz

/// A face at set axes, ready to shape. It has no size: its lengths are in 1/65,536 em.
///
/// HarfBuzz's font is immutable, so threads can share it.
package final class FontInstance: @unchecked Sendable {
  /// Distances from the baseline. Positions are of a line's top edge, and count upwards.
  package struct Metrics: Sendable, BitwiseCopyable {
    /// Each includes half of the font's line gap.
    package var ascent, descent: Fixed
    package var capHeight: Fixed
    package var underlinePosition, underlineThickness: Fixed
    package var strikethroughPosition, strikethroughThickness: Fixed
  }

  package let identifier: Int = uniqueIdentifier()
  package let variant: FontVariant
  package let metrics: Metrics
  package let hasColor: Bool
  let hasCFFOutlines: Bool
  let keepsPitch: Bool
  let pointer: OpaquePointer
  /// HarfBuzz finds a box by loading the outline, which would make an audit as slow as drawing.
  private let knownExtents: Locked<IntegerTable<hb_glyph_extents_t>> = Locked(IntegerTable(capacity: 4))

  init(_ variant: FontVariant) {
    self.variant = variant
    hasColor = variant.face.description.hasColor
    hasCFFOutlines = variant.face.tables.hasTable("CFF ") && !variant.face.tables.hasTable("glyf")
    keepsPitch = variant.face.description.keepsPitch
    let font: OpaquePointer = hb_font_create(variant.face.tables.pointer)
    hb_font_set_scale(font, 1 << 16, 1 << 16)
    if !variant.coordinates.isEmpty {
      hb_font_set_var_coords_design(
        font, variant.coordinates.map { Float($0.value) }, UInt32(variant.coordinates.count))
    }
    hb_font_make_immutable(font)
    pointer = font

    var extents = hb_font_extents_t()
    hb_font_get_extents_for_direction(font, HB_DIRECTION_LTR, &extents)
    let gap: Fixed = max(Int(extents.line_gap), 0)
    func metric(_ tag: hb_ot_metrics_tag_t, default ems: Double) -> Fixed {
      var position: hb_position_t = 0
      return hb_ot_metrics_get_position(font, tag, &position) != 0 && position != 0 ? Int(position) : ems.fixed
    }
    metrics = Metrics(
      ascent: Int(extents.ascender) + gap / 2, descent: gap - gap / 2 - Int(extents.descender),
      capHeight: metric(HB_OT_METRICS_TAG_CAP_HEIGHT, default: 0.7),
      underlinePosition: metric(HB_OT_METRICS_TAG_UNDERLINE_OFFSET, default: -0.1),
      underlineThickness: abs(metric(HB_OT_METRICS_TAG_UNDERLINE_SIZE, default: 0.05)),
      strikethroughPosition: metric(HB_OT_METRICS_TAG_STRIKEOUT_OFFSET, default: 0.3),
      strikethroughThickness: abs(metric(HB_OT_METRICS_TAG_STRIKEOUT_SIZE, default: 0.05)))
  }

  deinit { hb_font_destroy(pointer) }

  /// The glyph that the character map gives `scalar`.
  func glyph(for scalar: UInt32) -> UInt32? {
    var glyph: hb_codepoint_t = 0
    return hb_font_get_nominal_glyph(pointer, scalar, &glyph) != 0 && glyph != 0 ? glyph : nil
  }

  func advance(of glyph: UInt32) -> Fixed { Int(hb_font_get_glyph_h_advance(pointer, glyph)) }

  /// The box around a glyph's ink in ems, from its origin with y downwards.
  package func inkBounds(of glyph: UInt16) -> Rect {
    let extents: hb_glyph_extents_t = knownExtents.withLock { known in
      if let found = known[UInt64(glyph)] { return found }
      var extents = hb_glyph_extents_t()
      hb_font_get_glyph_extents(pointer, UInt32(glyph), &extents)
      known.insert(extents, for: UInt64(glyph))
      return extents
    }
    return Rect(
      x: Int(extents.x_bearing).points, y: -Int(extents.y_bearing).points, width: Int(extents.width).points,
      height: -Int(extents.height).points)
  }
}
