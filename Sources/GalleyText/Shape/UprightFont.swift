import CHarfBuzz

/// Centres each glyph's ink in its room, in a font that has no vertical metrics.
///
/// HarfBuzz does so itself, but in its version 6 it puts the glyphs of a variable font at the top.
enum UprightFont {
  @inline(never)
  static func with(_ font: FontInstance, _ body: (OpaquePointer) -> Void) {
    guard !font.variant.coordinates.isEmpty, !font.hasVerticalMetrics, !font.tables.hasTable("VORG") else {
      return body(font.pointer)
    }
    let functions: OpaquePointer = hb_font_funcs_create()
    hb_font_funcs_set_glyph_v_origin_func(
      functions,
      { font, _, glyph, x, y, _ in
        let parent: OpaquePointer? = hb_font_get_parent(font)
        var ink = hb_glyph_extents_t()
        hb_font_get_glyph_extents(parent, glyph, &ink)
        x?.pointee = hb_font_get_glyph_h_advance(parent, glyph) / 2
        // The height and the advance are both negative.
        y?.pointee = ink.y_bearing &+ (ink.height &- hb_font_get_glyph_v_advance(parent, glyph)) / 2
        return 1
      }, nil, nil)
    let centred: OpaquePointer = hb_font_create_sub_font(font.pointer)
    hb_font_set_funcs(centred, functions, nil, nil)
    hb_font_funcs_destroy(functions)
    body(centred)
    hb_font_destroy(centred)
  }
}
