/// The fourth stage: turns ems into points. Where a text keeps its glyphs as it shrinks, only this stage runs again.
struct Measurer {
  let styles: ResolvedStyles
  let analysis: Analysis
  let shaped: ShapedText
  let scale: Double

  /// What `measure` takes from its arena.
  var byteCount: Int {
    Arena.byteCount(styles.runStyles.count, of: SizedStyle.self)
      + Arena.byteCount(analysis.count + 1, of: UnitEdge.self)
      + Arena.byteCount(shaped.settings.count, of: LineExtent.self)
      + Arena.byteCount(analysis.breaks.count, of: Length.self)
      + Arena.byteCount(analysis.paragraphs.count, of: MeasuredParagraph.self)
  }

  /// Measures the text into `arena`. `source` is read only for its blocks, whose tree goes into `blocks`.
  func measure(_ source: AttributedText, into arena: inout Arena, blocks: inout BlockTree?) -> Measures {
    let sized: BufferWriter<IndexOf<RunStyle>, SizedStyle> = arena.make(count: styles.runStyles.count)
    for index in styles.runStyles.indices { sized[index] = SizedStyle(styles.runStyles[index], scale: scale) }

    let extents: BufferWriter<IndexOf<Setting>, LineExtent> = arena.make(count: shaped.settings.count)
    for index in shaped.settings.indices {
      extents[index] = extent(of: shaped.settings[index], style: sized[shaped.settings[index].style])
    }

    let units: BufferWriter<Int, UnitEdge> = arena.make(count: analysis.count + 1)
    let advanceBits: Int32 = measureStretches(styles: sized.view, units: units)
    for line in shaped.lines.indices where shaped.lines[line].sharesBlanks { guardSharedBlanks(in: line, units) }

    let breakEdges: BufferWriter<IndexOf<BreakOpportunity>, Length> = arena.make(count: analysis.breaks.count)
    var edges: BufferCursor<Length> = breakEdges.cursor(at: .first)
    analysis.breaks.borrowed.withEach { edges.write(units[$0.value.visibleEnd].x) }

    let paragraphs: BufferWriter<ParagraphIndex, MeasuredParagraph> = arena.make(count: analysis.paragraphs.count)
    var hasPaths: Bool = false
    for index in analysis.paragraphs.indices {
      let span: ResolvedSpan = styles.spans[analysis.paragraphs[index].span]
      let style: ParagraphStyle = styles.paragraphStyles[span.paragraphStyle]
      paragraphs[index] = MeasuredParagraph(
        style: style, lineHeight: style.lineHeight.map { Length(points: $0 * scale) })
      hasPaths = hasPaths || span.hasBlockPath
    }
    let measures = Measures(
      fontScale: scale, styles: sized.view, units: units.view, extents: extents.view, breakEdges: breakEdges.view,
      paragraphs: paragraphs.view, advanceBound: advanceBits < 0 ? nil : Ems(raw: advanceBits))
    if hasPaths {
      blocks = BlockTreeBuilder.build(
        source, styles: styles, analysis: analysis, measures: measures, paragraphs: paragraphs)
    }
    measures.checkInvariants(for: analysis, shaped: shaped)
    return measures
  }

  /// Sets the edge of every unit, and returns the bitwise OR of all the glyphs' advances. That is negative if any
  /// advance is, and otherwise no less than the largest, which makes it a cheap `advanceBound`.
  @inline(never)
  private func measureStretches(
    styles sized: BufferView<IndexOf<RunStyle>, SizedStyle>, units: BufferWriter<Int, UnitEdge>
  ) -> Int32 {
    let glyphs: ValuesOf<ShapedGlyph> = shaped.glyphs
    let settings: ValuesOf<Setting> = shaped.settings
    var bits: Int32 = 0
    var edge = UnitEdge(x: .zero, glyph: .first, after: .first)
    var index: IndexOf<Stretch> = .first
    units[0] = edge
    for stretch in shaped.stretches.borrowed {
      let style: Borrowed<SizedStyle> = sized.borrow(settings[stretch.value.setting].style)
      let own: ValuesOf<ShapedGlyph> = glyphs[stretch.value.glyphs]
      edge = UnitEdge(x: edge.x, glyph: own.startIndex, after: index)
      if stretch.value.isOneToOne {
        bits |= Measurer.measureUnits(own, from: stretch.value.start, at: &edge, size: style.value.size, units)
      } else if settings[stretch.value.setting].textPlan != nil {
        bits |= Measurer.measureClusters(own, in: stretch.value.range, at: &edge, style: style, units)
      } else {
        bits |= measureOther(index, style: style.value, units)
        edge = units[stretch.value.end]
      }
      index = index.next
    }
    return bits
  }

  /// Marks the edge between two marks that share a blank half as unsafe to cut, since a line that starts or ends there
  /// is wider than its advances say.
  @inline(never)
  private func guardSharedBlanks(in index: IndexOf<HardLine>, _ units: BufferWriter<Int, UnitEdge>) {
    let line: HardLine = analysis.hardLines[index]
    for glyph in shaped.glyphs[units[line.start].glyph..<units[line.end].glyph] where glyph.flags.contains(.isTrimmed) {
      let edge: Int = glyph.position + (glyph.flags.contains(.hasBlankEnd) ? 1 : 0)
      units[edge] = units[edge].unsafeToCut(at: units[edge].x)
    }
  }

  func extent(of setting: Setting, style: SizedStyle) -> LineExtent {
    if case .gap = setting.content { return LineExtent() }
    var extent = LineExtent(ascent: .zero, descent: .zero, leastHeight: style.leastLineHeight)
    if case .picture(let index) = setting.content {
      extent.descent = -rise(of: setting, style: style)
      extent.ascent = Length(points: shaped.pictures[index].height * scale) - extent.descent
      // A line whose height follows its font size must hold its pictures too.
      extent.leastHeight = max(extent.leastHeight, extent.ascent + extent.descent)
    }
    // An offset adds room on its own side and frees none on the other, so the baseline stays where it was.
    extent.ascent = max(setting.ascent.at(style.size), extent.ascent) + max(style.lengths.baselineOffset, .zero)
    extent.descent = max(setting.descent.at(style.size), extent.descent) - min(style.lengths.baselineOffset, .zero)
    return extent
  }

  /// How far above the baseline an icon or a picture stands.
  @inline(never)
  func rise(of setting: Setting, style: SizedStyle) -> Length {
    let capHeight: Length =
      setting.orientation == .horizontal ? styles.runStyles[setting.style].metrics.capHeight.at(style.size) : .zero
    switch setting.content {
    // An icon is one em tall from its baseline. Its middle goes level with that of the capitals.
    case .icon: return (capHeight - style.size) / 2
    case .picture(let index):
      let picture: PictureBox = shaped.pictures[index]
      return Length(points: picture.rise * scale)
        + (picture.isCentered ? (capHeight - Length(points: picture.height * scale)) / 2 : .zero)
    default: return .zero
    }
  }

  /// Sets the edge after each unit of a stretch that has a glyph for each, and moves `edge` to its end. Returns the
  /// bitwise OR of the advances.
  private static func measureUnits(
    _ glyphs: ValuesOf<ShapedGlyph>, from start: Int, at edge: inout UnitEdge, size: Length,
    _ units: BufferWriter<Int, UnitEdge>
  ) -> Int32 {
    var output: BufferCursor<UnitEdge> = units.cursor(at: start &+ 1)
    var bits: Int32 = 0
    glyphs.borrowed.withEach { glyph in
      edge = edge.advanced(by: glyph.value.advance.at(size))
      bits |= glyph.value.advance.raw
      output.write(edge)
    }
    return bits
  }

  /// Sets the edges of the units of any stretch of text, cluster by cluster, and moves `edge` to its end. Returns the
  /// bitwise OR of the advances.
  private static func measureClusters(
    _ glyphs: ValuesOf<ShapedGlyph>, in range: Range<Int>, at edge: inout UnitEdge, style: Borrowed<SizedStyle>,
    _ units: BufferWriter<Int, UnitEdge>
  ) -> Int32 {
    let size: Length = style.value.size
    var start: Int = range.lowerBound
    var bits: Int32 = 0
    for glyph in glyphs.borrowed {
      let label: GlyphLabel = glyph.value.label
      let position = Int(label.cluster)
      if position > start {
        if position > start &+ 1 { spread(upTo: edge, from: start, to: position, units) }
        start = position
        units[start] = edge.before(label)
      }
      var advance: Length = glyph.value.advance.at(size)
      if _slowPath(label.flags.contains(.isTracked)) { advance += style.value.lengths.tracking }
      edge = edge.advanced(by: advance)
      bits |= glyph.value.advance.raw
    }
    if range.upperBound > start &+ 1 { spread(upTo: edge, from: start, to: range.upperBound, units) }
    units[range.upperBound] = edge
    return bits
  }

  /// Shares the width of a cluster, which ends at `edge`, evenly among its units.
  private static func spread(upTo edge: UnitEdge, from start: Int, to end: Int, _ units: BufferWriter<Int, UnitEdge>) {
    let left: Length = units[start].x
    // A letter with one mark is the commonest by far, and needs no division.
    guard end != start &+ 2 else {
      units[start &+ 1] = edge.unsafeToCut(at: left + (edge.x - left) / 2)
      return
    }
    spreadWide(upTo: edge, over: start..<end, units)
  }

  @inline(never)
  private static func spreadWide(upTo edge: UnitEdge, over cluster: Range<Int>, _ units: BufferWriter<Int, UnitEdge>) {
    let start: Length = units[cluster.lowerBound].x
    for step in 1..<cluster.count {
      units[cluster.lowerBound &+ step] = edge.unsafeToCut(at: start + (edge.x - start) * step / cluster.count)
    }
  }

  /// Sets the edges of the units of an icon or a picture, or of controls, which take no room and can be cut anywhere.
  /// Returns the advance of the stretch's glyph, or 0 if it has none.
  @inline(never)
  private func measureOther(_ index: IndexOf<Stretch>, style: SizedStyle, _ units: BufferWriter<Int, UnitEdge>) -> Int32
  {
    let stretch: Stretch = shaped.stretches[index]
    var pen: Length = units[stretch.start].x
    guard let glyph = shaped.glyphs[stretch.glyphs].first else {
      for position in stretch.range { units[position + 1] = UnitEdge(x: pen, glyph: stretch.endGlyph, after: index) }
      return 0
    }
    pen += style.advance(of: glyph)
    if case .picture(let picture) = shaped.settings[stretch.setting].content {
      pen += Length(points: shaped.pictures[picture].width * scale)
    }
    units[stretch.end] = UnitEdge(x: pen, glyph: stretch.endGlyph, after: index)
    Measurer.spread(upTo: units[stretch.end], from: stretch.start, to: stretch.end, units)
    return glyph.advance.raw
  }
}
