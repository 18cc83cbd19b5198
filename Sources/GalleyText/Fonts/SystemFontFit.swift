import CHarfBuzz

/// Makes the bundled fonts take the room that the system font of iOS takes. The figures are fitted to measured labels.
struct SystemFontFit: Hashable, Sendable {
  /// The system font's line, in its 2,048 units to the em.
  static let ascent = Ems(1_950.0 / 2_048)
  static let descent = Ems(494.0 / 2_048)

  /// What is added to each advance, in whole thousandths of an em. The rounding lets sizes that are close share one
  /// font, and so the tables that are learnt for it.
  private let tracking: Int

  /// The factor by which the letters and their advances are narrowed.
  private(set) var widthFactor: Double = 1

  /// Creates the fit of a bundled font that stands in for Inter. It takes the system font's line. Arabic is narrowed
  /// too, since tracking would break its joins.
  init(ofFallback family: BundledFamily, weight: Double) {
    tracking = 0
    if family == .arabic { widthFactor = weight < 550 ? 0.96 : 0.935 }
  }

  /// Creates the fit for a `size` in points. It is linear through 11, 20 and 58 points, and in the weight.
  init(size: Double, weight: Double) {
    let size: Double = min(max(size, 6), 58)
    let regular: Double = size < 20 ? -39 * (size - 11) / 9 : -39 - 18 * (size - 20) / 38
    tracking = Int((regular + 15.5 * (min(max(weight, 100), 900) - 400) / 300).rounded())
  }

  /// Takes over `font`, and returns one that has the fitted advances. HarfBuzz then places marks by those.
  func applied(to font: OpaquePointer) -> OpaquePointer {
    if widthFactor != 1 { hb_font_set_scale(font, Int32(widthFactor.fixed), Int32(fixedOne)) }
    guard tracking != 0 else { return font }
    let functions: OpaquePointer = hb_font_funcs_create()
    hb_font_funcs_set_glyph_h_advance_func(
      functions,
      { font, added, glyph, _ in
        let advance: hb_position_t = hb_font_get_glyph_h_advance(hb_font_get_parent(font), glyph)
        return advance == 0 ? 0 : max(advance + hb_position_t(Int(bitPattern: added)), 0)
      }, nil, nil)
    let fitted: OpaquePointer = hb_font_create_sub_font(font)
    // The user-data pointer carries the tracking itself as its bit pattern, and points to nothing.
    hb_font_set_funcs(fitted, functions, UnsafeMutableRawPointer(bitPattern: (Double(tracking) / 1_000).fixed), nil)
    hb_font_funcs_destroy(functions)
    hb_font_destroy(font)
    return fitted
  }
}
