/// A range with one font, style, script and direction: what HarfBuzz shapes in one call.
package struct Stretch: Sendable, BitwiseCopyable {
  private let storedStart, storedEnd: Int32
  let firstGlyph, endGlyph: IndexOf<ShapedGlyph>
  let setting: IndexOf<Setting>
  /// Whether each unit has a glyph of its own, with no tracking and a safe cut before it.
  let isOneToOne: Bool

  init(
    _ range: Range<Int>, firstGlyph: IndexOf<ShapedGlyph>, endGlyph: IndexOf<ShapedGlyph>, setting: IndexOf<Setting>,
    isOneToOne: Bool
  ) {
    storedStart = Int32(truncatingIfNeeded: range.lowerBound)
    storedEnd = Int32(truncatingIfNeeded: range.upperBound)
    self.firstGlyph = firstGlyph
    self.endGlyph = endGlyph
    self.setting = setting
    self.isOneToOne = isOneToOne
  }

  var start: Int { Int(storedStart) }
  var end: Int { Int(storedEnd) }
  var range: Range<Int> { Range(uncheckedBounds: (start, end)) }
  var glyphs: Range<IndexOf<ShapedGlyph>> { Range(uncheckedBounds: (firstGlyph, endGlyph)) }
}

/// How a stretch is set. Where words and their spaces take turns in two fonts, all the words share one setting.
struct Setting: BitwiseCopyable {
  enum Content: BitwiseCopyable {
    case text(IndexOf<ShapingPlan>)
    /// The stretch of an icon or a picture has exactly one glyph.
    case icon(IndexOf<ShapingPlan>)
    case picture(IndexOf<PictureBox>)
    case tab
    /// Controls or a newline.
    case invisible
    /// The place between two isolates, which has no text.
    case gap
  }

  var style: IndexOf<RunStyle>
  /// What its fonts need of a line, above and below the baseline.
  var ascent, descent: Ems
  var content: Content
  var level: UInt8
  /// Whether it is of a script without spaces, around whose letters justification adds room.
  var isUnspaced: Bool = false
  /// How the stretch's glyphs stand. In vertical text the baseline goes through the middle of the line.
  var orientation: GlyphOrientation = .horizontal

  var textPlan: IndexOf<ShapingPlan>? { if case .text(let plan) = content { plan } else { nil } }
}
