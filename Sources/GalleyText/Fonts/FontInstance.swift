import CHarfBuzz

/// A face at set axes, ready to shape. It has no size: its lengths are in 1/65,536 em.
///
/// HarfBuzz's font is immutable, so threads can share it.
package final class FontInstance: @unchecked Sendable {
  package let identifier: Int = uniqueIdentifier()
  package let variant: FontVariant
  package let metrics: LineMetrics
  package let hasColor: Bool
  /// Whether it has glyphs of several coloured layers.
  package let hasLayers: Bool
  package let colorTable: ColorTable?
  package let hasCFFOutlines: Bool
  let keepsPitch: Bool
  let mayBeUnpaintable: Bool
  let tables: HarfBuzzFace
  let pointer: OpaquePointer
  /// The boxes of the glyphs that have been asked for. HarfBuzz finds a box by loading the outline, which would make an
  /// audit as slow as drawing.
  private let knownExtents: Locked<IntegerTable<hb_glyph_extents_t>> = Locked(IntegerTable())

  init(_ variant: FontVariant) {
    let tables: HarfBuzzFace = variant.face.tables
    self.variant = variant
    self.tables = tables
    hasColor = variant.face.description.hasColor
    hasCFFOutlines = tables.hasTable("CFF ") && !tables.hasTable("glyf")
    mayBeUnpaintable = variant.face.description.mayBeUnpaintable
    keepsPitch = variant.face.description.keepsPitch
    let font: OpaquePointer = galley_create_font(tables.pointer)
    hb_font_set_scale(font, Int32(fixedOne), Int32(fixedOne))
    if !variant.coordinates.isEmpty {
      hb_font_set_var_coords_design(
        font, variant.coordinates.map { Float($0.value) }, UInt32(variant.coordinates.count))
    }
    colorTable = hasColor ? ColorTable(tables, font: font) : nil
    hasLayers = hasColor && (colorTable != nil || hb_ot_color_has_layers(tables.pointer) != 0)
    hb_font_set_ptem(font, Float(variant.trackingSize))
    var metrics = LineMetrics(font, tables: tables)
    if variant.systemFit != nil {
      metrics.ascent = SystemFontFit.ascent
      metrics.descent = SystemFontFit.descent
    }
    self.metrics = metrics
    pointer = variant.systemFit?.applied(to: font) ?? font
    hb_font_make_immutable(pointer)
  }

  deinit { hb_font_destroy(pointer) }

  package var glyphCount: Int { Int(hb_face_get_glyph_count(tables.pointer)) }

  /// Whether it is made for vertical text, as fonts for Han are.
  var hasVerticalMetrics: Bool { tables.hasTable("vmtx") }

  /// In ems: the height of its "x", or a usual one if it has none.
  package var xHeight: Double { glyph(for: 0x78).map { -inkBounds(of: UInt16(truncatingIfNeeded: $0)).y } ?? 0.5 }

  /// The glyph that the character map gives `scalar`.
  func glyph(for scalar: UInt32) -> UInt32? {
    var glyph: hb_codepoint_t = 0
    return hb_font_get_nominal_glyph(pointer, scalar, &glyph) != 0 && glyph != 0 ? glyph : nil
  }

  func advance(of glyph: UInt32) -> Ems { Ems(raw: hb_font_get_glyph_h_advance(pointer, glyph)) }

  /// The box around a glyph's ink in ems, from its origin with y downwards.
  package func inkBounds(of glyph: UInt16) -> Rect {
    if let colorTable, colorTable.paint(of: Int(glyph)) != nil {
      // Without a box of its own, it is taken to fill its part of the line.
      return colorTable.clipBox(of: Int(glyph))
        ?? Rect(
          x: 0, y: -metrics.ascent.value, width: advance(of: UInt32(glyph)).value,
          height: metrics.ascent.value + metrics.descent.value)
    }
    let extents: hb_glyph_extents_t = knownExtents.withLock { known in
      if let found = known[UInt64(glyph)] { return found }
      var extents = hb_glyph_extents_t()
      hb_font_get_glyph_extents(pointer, UInt32(glyph), &extents)
      known.insert(extents, for: UInt64(glyph))
      return extents
    }
    let left: Int32 =
      variant.isMirrored ? advance(of: UInt32(glyph)).raw &- extents.x_bearing &- extents.width : extents.x_bearing
    return Rect(
      x: Ems(raw: left).value * variant.narrowing, y: -Ems(raw: extents.y_bearing).value,
      width: Ems(raw: extents.width).value * variant.narrowing,
      height: -Ems(raw: extents.height).value)
  }
}
