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
    var advanceBits: Int32 = 0
    units[0] = UnitEdge(x: .zero, glyph: .first)
    for index in shaped.stretches.indices {
      let stretch: Stretch = shaped.stretches[index]
      let style: SizedStyle = sized[stretch.style]
      extents[index] = extent(of: stretch, style: style)
      advanceBits |=
        stretch.isPaired
        ? measurePairs(stretch, size: style.size, units) : measureClusters(stretch, style: style, units)
    }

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

  /// Sets the edge after each unit of a stretch. Returns the bits of all its advances, in one.
  @inline(__always)
  private func measurePairs(_ stretch: Stretch, size: Length, _ units: BufferWriter<Int, UnitEdge>) -> Int32 {
    var position: Int = stretch.start
    var pen: Length = units[position].x
    var next: IndexOf<ShapedGlyph> = stretch.firstGlyph
    var bits: Int32 = 0
    for glyph in shaped.glyphs[stretch.glyphs] {
      let advance: Length = glyph.advance.at(size)
      pen += advance
      position &+= 1
      next = next.next
      bits |= glyph.advance.raw
      units[position] = UnitEdge(x: pen, glyph: next, kerning: advance - glyph.unkernedAdvance.at(size))
    }
    return bits
  }

  /// The same for any stretch.
  @inline(__always)
  private func measureClusters(_ stretch: Stretch, style: SizedStyle, _ units: BufferWriter<Int, UnitEdge>) -> Int32 {
    let glyphs: Rows<ShapedGlyph> = shaped.glyphs
    var start: Int = stretch.start
    var pen: Length = units[start].x
    var index: IndexOf<ShapedGlyph> = stretch.firstGlyph
    var bits: Int32 = 0
    var advance: Length = .zero
    if case .picture(let picture) = stretch.content { advance = Length(points: shaped.pictures[picture].width * scale) }
    while start < stretch.end {
      var kerning: Length = .zero
      while index < stretch.endGlyph && glyphs[index].position <= start {
        let glyph: ShapedGlyph = glyphs[index]
        advance += style.advance(of: glyph)
        if glyph.kerning != 0 { kerning = glyph.advance.at(style.size) - glyph.unkernedAdvance.at(style.size) }
        bits |= glyph.advance.raw
        index = index.next
      }
      let isLast: Bool = index == stretch.endGlyph
      let end: Int = isLast ? stretch.end : glyphs[index].position
      var inner: Int = start &+ 1
      while inner < end {
        let x: Length = pen + advance * (inner &- start) / (end &- start)
        units[inner] = UnitEdge(x: x, glyph: index, isUnsafeToCut: stretch.hasClusters)
        inner &+= 1
      }
      pen += advance
      units[end] = UnitEdge(
        x: pen, glyph: index, kerning: kerning, isUnsafeToCut: !isLast && glyphs[index].flags.contains(.unsafeToCut))
      start = end
      advance = .zero
    }
    return bits
  }
}

extension Stretch {
  /// Controls take no room, and can be cut anywhere.
  fileprivate var hasClusters: Bool { if case .invisible = content { false } else { true } }
}
