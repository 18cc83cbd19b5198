/// What `Measurer` yields: the lengths of a shaped text at one scale.
struct Measures: BitwiseCopyable {
  var fontScale: Double
  var styles: BufferView<IndexOf<RunStyle>, SizedStyle>
  /// The edge before each UTF-16 unit, and one for the end of the text.
  var units: PerUnit<UnitEdge>
  var extents: BufferView<IndexOf<Setting>, LineExtent>
  /// The `x` of the unit at each opportunity's visible end, close together for wrapping to scan.
  var breakEdges: BufferView<IndexOf<BreakOpportunity>, Length>
  var paragraphs: BufferView<ParagraphIndex, MeasuredParagraph>
  /// An upper bound on the advances of all the glyphs, or nil if any advance is negative.
  var advanceBound: Ems?

  func checkInvariants(for analysis: Analysis, shaped: ShapedText) {
    #if DEBUG
      assert(
        units.count == analysis.count + 1 && units[0].x == .zero
          && units[analysis.count].glyph == shaped.glyphs.endIndex)
      for stretch in shaped.stretches {
        assert(units[stretch.start].glyph == stretch.firstGlyph && units[stretch.end].glyph == stretch.endGlyph)
        assert(shaped.glyphs[stretch.glyphs].last?.kerning ?? .zero == .zero)
      }
      assert((0..<analysis.count).allSatisfy { shaped.stretches[units[$0 + 1].stretchBefore].range.contains($0) })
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
    lengths = style.lengths.map { $0 == 0 ? .zero : Length(points: $0 * scale) }
    leastLineHeight = style.leastLineHeight == 0 ? .zero : Length(points: style.leastLineHeight * scale)
  }

  /// The advance of a glyph of text, with its tracking.
  func advance(of glyph: ShapedGlyph) -> Length {
    glyph.advance.at(size) + (glyph.flags.contains(.isTracked) ? lengths.tracking : .zero)
  }
}

/// The place before one UTF-16 unit.
struct UnitEdge: BitwiseCopyable {
  /// The sum of all advances before it. Inside a ligature it is an estimate.
  let x: Length
  /// Packs `glyph` into the high 32 bits, `stretchBefore` into the next 31, and `isUnsafeToCut` into the lowest.
  private let rest: Int

  init(x: Length, glyph: IndexOf<ShapedGlyph>, after stretch: IndexOf<Stretch>) {
    self.init(x: x, rest: glyph.offset &<< 32 &+ stretch.offset &<< 1)
  }

  private init(x: Length, rest: Int) {
    self.x = x
    self.rest = rest
  }

  /// The first glyph at or after it.
  var glyph: IndexOf<ShapedGlyph> { IndexOf(offset: rest >> 32) }
  /// The stretch that holds the unit before it.
  var stretchBefore: IndexOf<Stretch> { IndexOf(offset: Int(UInt32(truncatingIfNeeded: rest) >> 1)) }
  /// Whether a line that starts or ends here needs shaping again.
  var isUnsafeToCut: Bool { rest & 1 == 1 }

  /// The place one glyph on.
  func advanced(by advance: Length) -> UnitEdge { UnitEdge(x: x + advance, rest: rest &+ 1 << 32) }

  /// Returns this edge, which must be safe to cut, marked as unsafe if `glyph`, the glyph after it, says so.
  func before(_ glyph: GlyphLabel) -> UnitEdge {
    UnitEdge(x: x, rest: rest | (glyph.flags.contains(.unsafeToCut) ? 1 : 0))
  }

  /// Returns this edge at another `x`, and marked as unsafe to cut, as an edge inside a cluster is.
  func unsafeToCut(at x: Length) -> UnitEdge { UnitEdge(x: x, rest: rest | 1) }
}

/// What some stretches need of the line that they are on.
struct LineExtent: BitwiseCopyable {
  var ascent: Length = .zero
  var descent: Length = .zero
  var leastHeight: Length = .zero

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
