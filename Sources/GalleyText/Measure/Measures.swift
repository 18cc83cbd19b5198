/// What `Measurer` yields: the lengths of a shaped text at one scale.
struct Measures: BitwiseCopyable {
  var fontScale: Double
  var styles: BufferView<IndexOf<RunStyle>, SizedStyle>
  /// One for each UTF-16 unit, and one for the end.
  var units: PerUnit<UnitEdge>
  var extents: BufferView<IndexOf<Setting>, LineExtent>
  /// The `x` of the unit at each opportunity's visible end, close together for wrapping to scan.
  var breakEdges: BufferView<IndexOf<BreakOpportunity>, Length>
  var paragraphs: BufferView<ParagraphIndex, MeasuredParagraph>
  /// No glyph's advance is above this. Nil where one is negative.
  var advanceBound: Ems?

  func checkInvariants(for analysis: Analysis, shaped: ShapedText) {
    #if DEBUG
      assert(
        units.count == analysis.count + 1 && units[0].x == .zero
          && units[analysis.count].glyph == shaped.glyphs.endIndex)
      for stretch in shaped.stretches {
        assert(units[stretch.start].glyph == stretch.firstGlyph && units[stretch.end].glyph == stretch.endGlyph)
        assert(!units[stretch.end].isUnsafeToCut && units[stretch.end].endX == units[stretch.end].x)
      }
      assert(analysis.breaks.indices.allSatisfy { breakEdges[$0] == units[analysis.breaks[$0].visibleEnd].x })
    #endif
  }
}

/// A run's style at one scale.
package struct SizedStyle: Sendable, BitwiseCopyable {
  package var size: Length
  package var lengths: RunLengths<Length>
  var leastLineHeight: Length

  init(_ style: RunStyle, scale: Double) {
    size = max(Length(points: style.size * scale), Length(raw: 1))
    lengths = style.lengths.map { Length(points: $0 * scale) }
    leastLineHeight = Length(points: style.leastLineHeight * scale)
  }

  /// The advance of a glyph of text, with its tracking.
  @inline(__always)
  func advance(of glyph: ShapedGlyph) -> Length {
    glyph.advance.at(size) + (glyph.flags.contains(.isTracked) ? lengths.tracking : .zero)
  }
}

/// The place before one UTF-16 unit.
struct UnitEdge: BitwiseCopyable {
  private static var unsafeCut: Int32 { .min }

  /// The sum of all advances before it. Inside a ligature it is an estimate.
  let x: Length
  /// The first glyph at or after it.
  let glyph: IndexOf<ShapedGlyph>
  /// The part of `x` that is kerning against this unit, or `unsafeCut`.
  private let cut: Int32

  init(x: Length, glyph: IndexOf<ShapedGlyph>, kerning: Length = .zero, isUnsafeToCut: Bool = false) {
    self.x = x
    self.glyph = glyph
    cut = isUnsafeToCut ? UnitEdge.unsafeCut : Int32(truncatingIfNeeded: kerning.raw)
  }

  /// Whether a line that starts or ends here needs shaping again.
  var isUnsafeToCut: Bool { cut == UnitEdge.unsafeCut }
  /// Where a line that ends here ends, if the cut is safe.
  var endX: Length { x - Length(raw: Int(cut)) }
}

/// What some stretches need of the line that they are on.
struct LineExtent: BitwiseCopyable {
  var ascent: Length = .zero
  var descent: Length = .zero
  var leastHeight: Length = .zero

  @inline(__always)
  mutating func include(_ other: LineExtent) {
    ascent = max(ascent, other.ascent)
    descent = max(descent, other.descent)
    leastHeight = max(leastHeight, other.leastHeight)
  }

  var height: Length { max(ascent + descent, leastHeight) }
}

/// A paragraph's style at one scale, with the indents of the lists that it is in.
struct MeasuredParagraph: BitwiseCopyable {
  var style: ParagraphStyle
  var lineHeight: Length?
  /// Where the text after a list's marker starts.
  var listStop: Length?
}
