import CHarfBuzz

/// The metrics of a run's own font, as distances from the baseline. The position of an underline or a strikethrough is
/// that of its top edge, and counts upwards.
package struct FontMetrics: Sendable, BitwiseCopyable {
  /// The ascent and the descent, each with half of the font's line gap.
  package var ascent, descent: Ems
  package var capHeight: Ems
  package var underlinePosition, underlineThickness: Ems
  package var strikethroughPosition, strikethroughThickness: Ems
  /// The advance of every character of a monospaced font, and zero for any other font.
  var columnWidth: Ems

  /// How far the middle of a line is above its baseline.
  var middle: Ems { Ems(raw: (ascent - descent).raw / 2) }

  /// Returns these metrics as measured from the middle of a vertical line, with up to the right. An underline runs
  /// clear of the letters.
  func vertical(underlinesOnRight: Bool) -> FontMetrics {
    var metrics: FontMetrics = self
    metrics.ascent -= middle
    metrics.descent += middle
    metrics.underlinePosition = underlinesOnRight ? Ems(0.54) + underlineThickness : Ems(-0.58)
    metrics.strikethroughPosition = Ems(raw: strikethroughThickness.raw / 2)
    return metrics
  }

  /// Reads the metrics of `font`. A value that it leaves out, or that cannot be meant, is replaced by a usual one.
  init(of font: FontInstance) {
    func metric(_ tag: hb_ot_metrics_tag_t, in range: ClosedRange<Double>, default usual: Double) -> Ems {
      Ems(metric: tag, of: font.pointer, in: range, default: usual)
    }
    func thickness(_ tag: hb_ot_metrics_tag_t) -> Ems { Ems(raw: abs(metric(tag, in: -0.4...0.4, default: 0.05).raw)) }
    ascent = font.metrics.ascent
    descent = font.metrics.descent
    capHeight = font.metrics.capHeight
    underlinePosition = metric(HB_OT_METRICS_TAG_UNDERLINE_OFFSET, in: -1...0.05, default: -0.1)
    underlineThickness = thickness(HB_OT_METRICS_TAG_UNDERLINE_SIZE)
    strikethroughPosition = metric(HB_OT_METRICS_TAG_STRIKEOUT_OFFSET, in: 0.05...1, default: 0.3)
    strikethroughThickness = thickness(HB_OT_METRICS_TAG_STRIKEOUT_SIZE)
    // Many monospaced fonts, Noto Sans Mono among them, do not say that they are.
    let advances: [Ems?] = "iM".unicodeScalars.map { font.glyph(for: $0.value).map(font.advance) }
    columnWidth = advances[0] == advances[1] ? advances[0] ?? .zero : .zero
  }
}
