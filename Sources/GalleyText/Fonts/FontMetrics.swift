import CHarfBuzz

/// A font's distances from the baseline, in ems. Positions are of a line's top edge, and count upwards.
package struct FontMetrics: Sendable, BitwiseCopyable {
  /// Each includes half of the font's line gap.
  package var ascent, descent: Fixed
  package var capHeight: Fixed
  package var underlinePosition, underlineThickness: Fixed
  package var strikethroughPosition, strikethroughThickness: Fixed

  /// A value that the font leaves out, or that cannot be meant, is replaced by a usual one.
  init(_ font: OpaquePointer, tables: HarfBuzzFace) {
    var extents = hb_font_extents_t()
    hb_font_get_extents_for_direction(font, HB_DIRECTION_LTR, &extents)
    let (header, os2): (FontTable, FontTable) = (tables.table(Tag(tag: "hhea")), tables.table(Tag(tag: "OS/2")))
    func length(_ units: Int) -> Fixed {
      (Int(Int16(truncatingIfNeeded: units)) << 16) / Int(hb_face_get_upem(tables.pointer))
    }
    let lines: [(ascent: Fixed, descent: Fixed, gap: Fixed)] = [
      (Int(extents.ascender), -Int(extents.descender), Int(extents.line_gap)),
      (abs(length(header[4])), abs(length(header[6])), length(header[8])),
      (abs(length(os2[68])), abs(length(os2[70])), length(os2[72])), (abs(length(os2[74])), abs(length(os2[76])), 0),
    ]
    let line: (ascent: Fixed, descent: Fixed, gap: Fixed) =
      lines.first { (0.25.fixed...10.0.fixed).contains($0.ascent + $0.descent) } ?? (0.8.fixed, 0.2.fixed, 0)
    let gap: Fixed = (0...10.0.fixed).contains(line.gap) ? line.gap : 0
    (ascent, descent) = (line.ascent + gap / 2, line.descent + gap - gap / 2)

    func metric(_ tag: hb_ot_metrics_tag_t, in range: ClosedRange<Double>, default ems: Double) -> Fixed {
      var position: hb_position_t = 0
      let isGiven: Bool = hb_ot_metrics_get_position(font, tag, &position) != 0 && position != 0
      return isGiven && range.contains(Int(position).points) ? Int(position) : ems.fixed
    }
    capHeight = metric(HB_OT_METRICS_TAG_CAP_HEIGHT, in: 0.1...2, default: 0.7)
    underlinePosition = metric(HB_OT_METRICS_TAG_UNDERLINE_OFFSET, in: -1...0.05, default: -0.1)
    underlineThickness = abs(metric(HB_OT_METRICS_TAG_UNDERLINE_SIZE, in: -0.4...0.4, default: 0.05))
    strikethroughPosition = metric(HB_OT_METRICS_TAG_STRIKEOUT_OFFSET, in: 0.05...1, default: 0.3)
    strikethroughThickness = abs(metric(HB_OT_METRICS_TAG_STRIKEOUT_SIZE, in: -0.4...0.4, default: 0.05))
  }
}
