/// What `StyleResolver` yields: the attributes of each span, checked and with the traits and the theme applied.
///
/// Lengths are points, before any shrinking.
struct ResolvedStyles: BitwiseCopyable {
  /// One for each span of the source.
  var spans: ValuesOf<ResolvedSpan>
  var runStyles: ValuesOf<RunStyle>
  var effects: ValuesOf<Effects>
  /// The paragraph styles that the spans index. The first is the default.
  var paragraphStyles: ValuesOf<ParagraphStyle>
  var tabStops: ValuesOf<ResolvedTabStop>
  var direction: Direction
  /// Whether any span has an attribute that the `Typographer` must see to.
  var asksForTypography: Bool
  /// How the text's lines lie on the page. Only the `Typographer` changes it.
  var writingMode: WritingMode = .horizontal

  func runStyle(of span: SpanIndex) -> RunStyle { runStyles[spans[span].style] }

  var byteCount: Int {
    Arena.byteCount(spans) + Arena.byteCount(runStyles) + Arena.byteCount(effects) + Arena.byteCount(paragraphStyles)
      + Arena.byteCount(tabStops)
  }

  func copy(into arena: inout Arena) -> ResolvedStyles {
    ResolvedStyles(
      spans: arena.copy(spans), runStyles: arena.copy(runStyles), effects: arena.copy(effects),
      paragraphStyles: arena.copy(paragraphStyles), tabStops: arena.copy(tabStops), direction: direction,
      asksForTypography: asksForTypography, writingMode: writingMode)
  }

  func checkInvariants() {
    #if DEBUG
      assert(spans.first?.byteEnd != 0)
      assert(zip(spans, spans.dropFirst()).allSatisfy { $0.byteEnd < $1.byteEnd && $0.style <= $1.style })
      assert(zip(runStyles, runStyles.dropFirst()).allSatisfy { !$0.shapesAlike($1) })
      for span in spans {
        assert(runStyles.indices.contains(span.style) && paragraphStyles.indices.contains(span.paragraphStyle))
        assert(span.effects.map(effects.indices.contains) ?? true)
      }
    #endif
  }
}

package typealias SpanIndex = IndexOf<ResolvedSpan>

/// One span of the source. Its paint is kept apart from its style, so that paint cannot change shaping.
package struct ResolvedSpan: Sendable, BitwiseCopyable {
  /// A UTF-8 offset.
  var byteEnd: Int
  var style: IndexOf<RunStyle>
  var paragraphStyle: IndexOf<ParagraphStyle>
  package var color: RGBA
  var effects: IndexOf<Effects>?
  var hasBlockPath: Bool
  /// Whether a missing hyphenation dictionary for the span's language leaves its words whole. Otherwise it is an error.
  var mayLackDictionary: Bool = false
  var origin: TextOrigin
}

/// The attributes that affect shaping and line height.
struct RunStyle: BitwiseCopyable {
  var fonts: RunFonts.ID
  var size: Double
  var lengths: RunLengths<Double>
  var leastLineHeight: Double
  /// The metrics of the run's own font, whatever fallback finds.
  var metrics: FontMetrics
  var lineRules: LineRules
  /// Identifies the pill that the run is in, or is 0 outside one. A pill is a highlight whose padding takes room on the
  /// line.
  var pill: Int32 = 0

  /// Whether text in both styles can be one stretch.
  @inline(__always)
  func shapesAlike(_ other: RunStyle) -> Bool {
    fonts == other.fonts && size.fixed == other.size.fixed && lengths.map { $0.fixed } == other.lengths.map { $0.fixed }
      && leastLineHeight.fixed == other.leastLineHeight.fixed && pill == other.pill
  }
}

extension AttributedText {
  package func attributes(ofSpan span: SpanIndex) -> TextAttributes { spans[span.offset].attributes }
}
