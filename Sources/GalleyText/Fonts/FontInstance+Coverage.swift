import CHarfBuzz

extension FontInstance {
  /// Whether the font has a glyph for `scalar` that Galley can paint, or that is meant to be blank.
  @inline(never)
  func draws(_ scalar: UInt32) -> Bool {
    guard let glyph = glyph(for: scalar) else { return false }
    guard mayBeUnpaintable, !hasInk(glyph) else { return true }
    return Unicode.Scalar(scalar).map { $0.properties.isWhitespace || $0.properties.isDefaultIgnorableCodePoint }
      ?? false
  }

  /// Whether the font has the letter and the marks that HarfBuzz would take `scalar` apart into.
  func drawsParts(of scalar: UInt32) -> Bool {
    var base: hb_codepoint_t = 0
    var mark: hb_codepoint_t = 0
    guard hb_unicode_decompose(hb_unicode_funcs_get_default(), scalar, &base, &mark) != 0 else { return false }
    return (mark == 0 || draws(mark)) && (draws(base) || drawsParts(of: base))
  }

  /// Whether a glyph has an outline, layers of colour or a PNG.
  func hasInk(_ glyph: UInt32) -> Bool {
    guard colorTable?.paint(of: Int(glyph)) == nil else { return true }
    var outline = GlyphOutline()
    outline.load(UInt16(truncatingIfNeeded: glyph), from: self)
    guard outline.points.isEmpty, hb_ot_color_glyph_get_layers(tables.pointer, glyph, 0, nil, nil) == 0
    else { return true }
    let picture: OpaquePointer = hb_ot_color_glyph_reference_png(pointer, glyph)
    defer { hb_blob_destroy(picture) }
    return hb_blob_get_length(picture) > 0
  }

  /// Whether an emoji sequence becomes a picture of its own, and not its parts one after another.
  func drawsWhole(_ units: [UInt16]) -> Bool {
    let parts: [UInt32] = String(decoding: units, as: UTF16.self).unicodeScalars.compactMap { glyph(for: $0.value) }
    guard !parts.isEmpty else { return false }
    let plan = ShapingPlan(font: self, script: .common, language: nil, isRightToLeft: false, features: [])
    let shaped: [ShapedGlyph] = HarfBuzzBuffer().glyphs(of: units, plan: plan)
    let shown: [UInt32] = shaped.filter { $0.advance != .zero }.map { UInt32($0.id) }
    guard !shaped.contains(where: { $0.id == 0 }), !shown.isEmpty else { return false }
    guard !mayBeUnpaintable || shown.allSatisfy(hasInk) else { return false }
    // An added font may build one emoji, such as a family, from several glyphs that are made for that sequence.
    return (shown.count == 1 || !variant.face.data.isBundled) && !shown.contains(where: parts.contains)
  }
}
