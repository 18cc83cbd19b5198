/// The fourth stage: turns ems into points. Shrinking a text runs only this stage again.
struct Measurer {
  let styles: ResolvedStyles
  let analysis: Analysis
  let shaped: ShapedText
  let scale: Double

  /// What `measure` takes from its arena.
  var byteCount: Int {
    Arena.byteCount(styles.runStyles.count, of: SizedStyle.self)
      + Arena.byteCount(analysis.count + 1, of: UnitEdge.self)
      + Arena.byteCount(shaped.stretches.count, of: LineExtent.self)
      + Arena.byteCount(analysis.breaks.count, of: Length.self)
      + Arena.byteCount(analysis.paragraphs.count, of: MeasuredParagraph.self)
  }

  /// `source` has the indents of lists.
  func measure(_ source: AttributedText, into arena: inout Arena) -> Measures {
    let sized: BufferWriter<IndexOf<RunStyle>, SizedStyle> = arena.make(count: styles.runStyles.count)
    for index in styles.runStyles.indices { sized[index] = SizedStyle(styles.runStyles[index], scale: scale) }

    let units: BufferWriter<Int, UnitEdge> = arena.make(count: analysis.count + 1)
    let extents: BufferWriter<IndexOf<Stretch>, LineExtent> = arena.make(count: shaped.stretches.count)
    let advanceBits: Int32 = measureStretches(styles: sized.view, units: units, extents: extents)

    let breakEdges: BufferWriter<IndexOf<BreakOpportunity>, Length> = arena.make(count: analysis.breaks.count)
    var edges: BufferCursor<Length> = breakEdges.cursor(at: .first)
    for opportunity in analysis.breaks { edges.write(units[opportunity.visibleEnd].x) }

    let paragraphs: BufferWriter<ParagraphIndex, MeasuredParagraph> = arena.make(count: analysis.paragraphs.count)
    var hasLists: Bool = false
    for index in analysis.paragraphs.indices {
      let span: ResolvedSpan = styles.spans[analysis.paragraphs[index].span]
      let style: ParagraphStyle = styles.paragraphStyles[span.paragraphStyle]
      paragraphs[index] = MeasuredParagraph(
        style: style, lineHeight: style.lineHeight.map { Length(points: $0 * scale) })
      hasLists = hasLists || span.isInList
    }
    let measures = Measures(
      fontScale: scale, styles: sized.view, units: units.view, extents: extents.view, breakEdges: breakEdges.view,
      paragraphs: paragraphs.view, advanceBound: advanceBits < 0 ? nil : Ems(raw: advanceBits))
    if hasLists { ListIndenter(source, styles: styles, analysis: analysis, measures: measures).indent(paragraphs) }
    measures.checkInvariants(for: analysis, shaped: shaped)
    return measures
  }

  /// Returns the bits of all the advances, in one.
  @inline(never)
  private func measureStretches(
    styles sized: BufferView<IndexOf<RunStyle>, SizedStyle>, units: BufferWriter<Int, UnitEdge>,
    extents: BufferWriter<IndexOf<Stretch>, LineExtent>
  ) -> Int32 {
    let glyphs: Rows<ShapedGlyph> = shaped.glyphs
    var output: BufferCursor<LineExtent> = extents.cursor(at: .first)
    var bits: Int32 = 0
    units[0] = UnitEdge(x: .zero, glyph: .first)
    for stretch in shaped.stretches {
      let style: SizedStyle = sized[stretch.style]
      output.write(extent(of: stretch, style: style))
      if stretch.isPaired {
        bits |= Measurer.measurePairs(glyphs[stretch.glyphs], from: stretch.start, size: style.size, units)
      } else if stretch.textPlan != nil {
        bits |= Measurer.measureClusters(glyphs[stretch.glyphs], in: stretch.start..<stretch.end, style: style, units)
      } else {
        bits |= measureOther(stretch, style: style, units)
      }
    }
    return bits
  }

  @inline(__always)
  func extent(of stretch: Stretch, style: SizedStyle) -> LineExtent {
    guard stretch.end > stretch.start else { return LineExtent() }
    var extent = LineExtent(ascent: .zero, descent: .zero, leastHeight: style.leastLineHeight)
    if case .picture(let index) = stretch.content {
      extent.descent = -rise(of: stretch, style: style)
      extent.ascent = Length(points: shaped.pictures[index].height * scale) - extent.descent
    }
    // An offset adds room on its own side and frees none on the other, so the baseline stays where it was.
    extent.ascent = max(stretch.ascent.at(style.size), extent.ascent) + max(style.baselineOffset, .zero)
    extent.descent = max(stretch.descent.at(style.size), extent.descent) - min(style.baselineOffset, .zero)
    return extent
  }

  /// How far above the baseline an icon or a picture stands.
  @inline(never)
  func rise(of stretch: Stretch, style: SizedStyle) -> Length {
    let capHeight: Length = styles.runStyles[stretch.style].metrics.capHeight.at(style.size)
    switch stretch.content {
    // An icon is one em tall from its baseline. Its middle goes level with that of the capitals.
    case .icon: return (capHeight - style.size) / 2
    case .picture(let index) where shaped.pictures[index].isCentered:
      return (capHeight - Length(points: shaped.pictures[index].height * scale)) / 2
    default: return .zero
    }
  }

  /// Sets the edge after each unit of a stretch that has a glyph for each.
  @inline(never)
  private static func measurePairs(
    _ glyphs: Rows<ShapedGlyph>, from start: Int, size: Length, _ units: BufferWriter<Int, UnitEdge>
  ) -> Int32 {
    var output: BufferCursor<UnitEdge> = units.cursor(at: start &+ 1)
    var pen: Length = units[start].x
    var next: IndexOf<ShapedGlyph> = glyphs.startIndex
    var bits: Int32 = 0
    for glyph in glyphs {
      let advance: Length = glyph.advance.at(size)
      pen += advance
      next = next.next
      bits |= glyph.advance.raw
      output.write(UnitEdge(x: pen, glyph: next, kerning: advance - glyph.unkernedAdvance.at(size)))
    }
    return bits
  }

  /// The same for any stretch of text.
  @inline(never)
  private static func measureClusters(
    _ glyphs: Rows<ShapedGlyph>, in range: Range<Int>, style: SizedStyle, _ units: BufferWriter<Int, UnitEdge>
  ) -> Int32 {
    var start: Int = range.lowerBound
    var pen: Length = units[start].x
    var kerning: Length = .zero
    var index: IndexOf<ShapedGlyph> = glyphs.startIndex
    var bits: Int32 = 0
    for glyph in glyphs {
      if glyph.position > start {
        if glyph.position > start &+ 1 { spread(upTo: pen, over: start..<glyph.position, next: index, units) }
        start = glyph.position
        units[start] = UnitEdge(
          x: pen, glyph: index, kerning: kerning, isUnsafeToCut: glyph.flags.contains(.unsafeToCut))
      }
      pen += style.advance(of: glyph)
      kerning = glyph.kerning == 0 ? .zero : glyph.advance.at(style.size) - glyph.unkernedAdvance.at(style.size)
      bits |= glyph.advance.raw
      index = index.next
    }
    if range.upperBound > start &+ 1 { spread(upTo: pen, over: start..<range.upperBound, next: index, units) }
    units[range.upperBound] = UnitEdge(x: pen, glyph: index)
    return bits
  }

  /// Shares the width of a cluster, which ends at `x`, evenly among its units.
  @inline(__always)
  private static func spread(
    upTo x: Length, over cluster: Range<Int>, next: IndexOf<ShapedGlyph>, _ units: BufferWriter<Int, UnitEdge>
  ) {
    let start: Length = units[cluster.lowerBound].x
    for step in 1..<cluster.count {
      units[cluster.lowerBound &+ step] = UnitEdge(
        x: start + (x - start) * step / cluster.count, glyph: next, isUnsafeToCut: true)
    }
  }

  /// The same for an icon or a picture, and for controls, which take no room and can be cut anywhere.
  @inline(never)
  private func measureOther(_ stretch: Stretch, style: SizedStyle, _ units: BufferWriter<Int, UnitEdge>) -> Int32 {
    var pen: Length = units[stretch.start].x
    guard let glyph = shaped.glyphs[stretch.glyphs].first else {
      for position in stretch.start..<stretch.end { units[position + 1] = UnitEdge(x: pen, glyph: stretch.endGlyph) }
      return 0
    }
    pen += style.advance(of: glyph)
    if case .picture(let picture) = stretch.content { pen += Length(points: shaped.pictures[picture].width * scale) }
    Measurer.spread(upTo: pen, over: stretch.start..<stretch.end, next: stretch.endGlyph, units)
    units[stretch.end] = UnitEdge(x: pen, glyph: stretch.endGlyph)
    return glyph.advance.raw
  }
}
