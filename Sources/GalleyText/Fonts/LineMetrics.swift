import CHarfBuzz

/// What a font needs of a line, which is all that matters of a fallback font. Distances count from the baseline.
package struct LineMetrics: Sendable, BitwiseCopyable {
  /// The ascent and the descent, each with half of the font's line gap.
  package var ascent, descent: Ems
  package var capHeight: Ems

  /// Reads the metrics of `font`. A value that it leaves out, or that cannot be meant, is replaced by a usual one.
  init(_ font: OpaquePointer, tables: HarfBuzzFace) {
    var extents = hb_font_extents_t()
    hb_font_get_extents_for_direction(font, HB_DIRECTION_LTR, &extents)
    let own = Line(ascent: Int(extents.ascender), descent: -Int(extents.descender), gap: Int(extents.line_gap))
    let line: Line = own.isUsable ? own : Line.others(in: tables).first(where: \.isUsable) ?? .usual
    let gap: Int = (0...10.0.fixed).contains(line.gap) ? line.gap : 0
    ascent = Ems(raw: Int32(clamping: line.ascent + gap / 2))
    descent = Ems(raw: Int32(clamping: line.descent + gap - gap / 2))
    capHeight = Ems(metric: HB_OT_METRICS_TAG_CAP_HEIGHT, of: font, in: 0.1...2, default: 0.7)
  }
}

/// One of a font's ways to give its line, in 1/65,536 em.
private struct Line {
  var ascent, descent, gap: Int

  static var usual: Line { Line(ascent: 0.8.fixed, descent: 0.2.fixed, gap: 0) }

  var isUsable: Bool { (0.25.fixed...10.0.fixed).contains(ascent + descent) }

  /// The lines that `hhea` and `OS/2` give, whichever of them HarfBuzz chose.
  static func others(in tables: HarfBuzzFace) -> [Line] {
    let header = HorizontalHeader(tables)
    let os2 = OS2Table(tables)
    func fixed(_ units: Int16) -> Int { Int(units) * fixedOne / Int(hb_face_get_upem(tables.pointer)) }
    return [
      (header.ascender, header.descender, header.lineGap), (os2.sTypoAscender, os2.sTypoDescender, os2.sTypoLineGap),
      (os2.usWinAscent, os2.usWinDescent, 0),
    ].map { Line(ascent: abs(fixed($0)), descent: abs(fixed($1)), gap: fixed($2)) }
  }
}

extension Ems {
  /// A font's own value, if it gives one in `range`.
  init(metric tag: hb_ot_metrics_tag_t, of font: OpaquePointer, in range: ClosedRange<Double>, default usual: Double) {
    var given: Ems = .zero
    let isGiven: Bool = hb_ot_metrics_get_position(font, tag, &given.raw) != 0 && given != .zero
    self = isGiven && range.contains(given.value) ? given : Ems(usual)
  }
}
