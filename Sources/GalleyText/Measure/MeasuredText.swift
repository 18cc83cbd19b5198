/// All that the first four stages found, in one allocation that layout at any width only reads.
package struct MeasuredText: @unchecked Sendable {
  private struct Contents {
    let source: AttributedText
    let traits: Traits
    let styles: ResolvedStyles
    let analysis: Analysis
    let shaped: ShapedText
    let measures: Measures
    let plans: [ShapingPlan]
    /// For a text at another scale, the block that holds all but its measures.
    let original: AnyObject?
    let typography: Typography?
    let blocks: BlockTree?
  }

  private let block: Block<Contents>

  /// Copies what the stages lent to `measurer`, and measures it.
  init(
    _ source: AttributedText, traits: Traits, measurer: Measurer, plans: [ShapingPlan], typography: Typography? = nil
  ) {
    let byteCount: Int =
      measurer.styles.byteCount + measurer.analysis.byteCount + measurer.shaped.byteCount + measurer.byteCount
    block = Block.make(byteCount: byteCount) { arena in
      var blocks: BlockTree?
      return Contents(
        source: source, traits: traits, styles: measurer.styles.copy(into: &arena),
        analysis: measurer.analysis.copy(into: &arena), shaped: measurer.shaped.copy(into: &arena),
        measures: measurer.measure(source, into: &arena, blocks: &blocks), plans: plans, original: nil,
        typography: typography, blocks: blocks)
    }
  }

  /// Creates a text with the glyphs of `text` at another scale, by arithmetic alone. It must have no typography.
  init(_ text: MeasuredText, scale: Double) {
    let measurer: Measurer = text.measurer(scale: scale)
    block = Block.make(byteCount: measurer.byteCount) { arena in
      var blocks: BlockTree?
      return Contents(
        source: text.source, traits: text.traits, styles: text.styles, analysis: text.analysis, shaped: text.shaped,
        measures: measurer.measure(text.source, into: &arena, blocks: &blocks), plans: text.block.contents.plans,
        original: text.block,
        typography: nil, blocks: blocks)
    }
  }

  package var source: AttributedText { _read { yield block.contents.source } }
  package var traits: Traits { _read { yield block.contents.traits } }
  var styles: ResolvedStyles { _read { yield block.contents.styles } }
  var analysis: Analysis { _read { yield block.contents.analysis } }
  var shaped: ShapedText { _read { yield block.contents.shaped } }
  var measures: Measures { _read { yield block.contents.measures } }
  var typography: Typography? { _read { yield block.contents.typography } }
  /// The tree of its blocks, or nil if they do no more than indent their paragraphs.
  var blocks: BlockTree? { _read { yield block.contents.blocks } }
  /// The text as it was given. Its spans may not be those of `source`.
  var original: AttributedText { typography?.original ?? source }
  package var hasTypography: Bool { styles.asksForTypography }
  package var isVertical: Bool { styles.writingMode.isVertical }

  func plan(_ index: IndexOf<ShapingPlan>) -> ShapingPlan { block.contents.plans[index.offset] }

  func measurer(scale: Double) -> Measurer {
    Measurer(styles: styles, analysis: analysis, shaped: shaped, scale: scale)
  }

  func paragraph(of line: IndexOf<HardLine>) -> MeasuredParagraph {
    measures.paragraphs[analysis.hardLines[line].paragraph]
  }

  func start(ofParagraphWith line: IndexOf<HardLine>) -> Int {
    analysis.hardLines[analysis.paragraph(of: line).firstHardLine].start
  }

  func level(at position: Int) -> UInt8 { shaped.setting(of: stretch(at: position)).level }

  /// The stretch that holds `position`, or the last one at the end of the text.
  func stretch(at position: Int) -> IndexOf<Stretch> {
    position < analysis.count ? measures.units[position &+ 1].stretchBefore : shaped.stretches.lastIndex
  }

  /// The x at which a line ends if it is cut before `position`, without any kerning against what follows. The cut must
  /// be safe.
  @inline(__always)
  func endX(at position: Int) -> Length {
    let edge: UnitEdge = measures.units[position]
    guard edge.glyph > .first, shaped.glyphs[edge.glyph.previous].kerning != .zero else { return edge.x }
    let last: Borrowed<ShapedGlyph> = shaped.glyphs.borrow(edge.glyph.previous)
    let size: Length = measures.styles[shaped.setting(of: edge.stretchBefore).style].size
    return edge.x - last.value.advance.at(size) + last.value.unkernedAdvance.at(size)
  }

  /// The blank half that a full-width mark before `position` gives up where a line that ends with it has no room.
  @inline(__always)
  func spareBlank(before position: Int) -> Length {
    let edge: UnitEdge = measures.units[position]
    guard edge.glyph > .first else { return .zero }
    let last: Borrowed<ShapedGlyph> = shaped.glyphs.borrow(edge.glyph.previous)
    guard last.value.flags.contains(.hasBlankEnd), last.value.position &+ 1 == position else { return .zero }
    let size: Length = measures.styles[shaped.setting(of: edge.stretchBefore).style].size
    return last.value.unkernedAdvance.at(size) - (last.value.unkernedAdvance - ShapedGlyph.blank).at(size)
  }

  /// Whether a `LineContent` must gather the glyphs of a part of this hard line to measure it, because tabs, tracking,
  /// pills or spacing make its width differ from the sum of its advances.
  func needsGathering(_ line: IndexOf<HardLine>) -> Bool {
    analysis.hardLines[line].hasTabs || !shaped.lines[line].needs.isEmpty
  }

  /// The space between a line of one paragraph and the next line, of the same paragraph or another.
  func gap(between above: ParagraphIndex, and below: ParagraphIndex) -> Length {
    let spacing: Length = measures.paragraphs[above].style.lineSpacing
    return above == below
      ? spacing
      : spacing + measures.paragraphs[above].style.spacingAfter + measures.paragraphs[below].style.spacingBefore
  }

  /// Grows `extent` to fit the stretches that hold some of `range`. An empty line is as tall as its newline.
  func include(_ range: Range<Int>, in extent: inout LineExtent) {
    for stretch in stretches(in: range).borrowed { extent.include(measures.extents[stretch.value.setting]) }
  }

  /// The stretches that hold some of `range`, or the one at its start if it is empty.
  @inline(__always)
  func stretches(in range: Range<Int>) -> ValuesOf<Stretch> {
    let first: IndexOf<Stretch> = stretch(at: range.lowerBound)
    let last: IndexOf<Stretch> = range.isEmpty ? first : measures.units[range.upperBound].stretchBefore
    return shaped.stretches[Range(from: first, to: last.next)]
  }

  // MARK: What drawing reads

  package var fontScale: Double { measures.fontScale }
  package var hasEffects: Bool { !styles.effects.isEmpty }
  package var hasBlocks: Bool { styles.effects.contains(where: \.isInBlock) }

  /// The share of the text, newlines aside, that was shaped without a call to HarfBuzz for it.
  package var fastPathShare: Double {
    let total: Int = shaped.stretches.reduce(0) {
      $0 + (shaped.settings[$1.setting].textPlan == nil ? 0 : $1.range.count)
    }
    return total == 0 ? 1 : max(1 - Double(shaped.harfBuzzUnitCount) / Double(total), 0)
  }

  /// Whether a colour changes inside a grapheme cluster.
  package var colorsMarks: Bool {
    styles.spans.indices.dropLast().contains { !startsCluster(at: end(of: $0)) && color(of: $0) != color(of: $0.next) }
  }

  package func startsCluster(at position: Int) -> Bool { analysis.flags[position].contains(.startsCluster) }
  package func span(at position: Int) -> SpanIndex { analysis.span(at: position) }
  package func end(of span: SpanIndex) -> Int { analysis.spanEnds[span] }
  package func color(of span: SpanIndex) -> RGBA { styles.spans[span].color }

  package func effects(of span: SpanIndex) -> Effects? {
    styles.spans[span].effects.map { styles.effects[$0].scaled(by: measures.fontScale) }
  }

  package func style(of stretch: IndexOf<Stretch>) -> SizedStyle { measures.styles[shaped.setting(of: stretch).style] }
  /// The metrics of a stretch's own font, whatever fallback finds.
  package func metrics(of stretch: IndexOf<Stretch>, in span: SpanIndex) -> FontMetrics {
    let metrics: FontMetrics = styles.runStyles[shaped.setting(of: stretch).style].metrics
    guard isVertical else { return metrics }
    // As in CSS, vertical Japanese, Korean and Mongolian are underlined on the right.
    let isOnRight: Bool =
      language(of: span).map(["ja", "ko", "mn"].contains) ?? (styles.writingMode == .verticalLeftToRight)
    return metrics.vertical(underlinesOnRight: isOnRight)
  }

  func language(of span: SpanIndex) -> String? {
    (source.attributes(ofSpan: span).language ?? traits.locale).map { LanguageTag($0).language }
  }

  package func orientation(of stretch: IndexOf<Stretch>) -> GlyphOrientation { shaped.setting(of: stretch).orientation }

  /// How far the baseline of a stretch on its side is below that of its line.
  package func drop(of stretch: IndexOf<Stretch>) -> Length {
    orientation(of: stretch) == .sideways
      ? styles.runStyles[shaped.setting(of: stretch).style].metrics.middle.at(style(of: stretch).size) : .zero
  }

  /// The size of a stretch that is a picture, along its line and across it, before the text is shrunk.
  package func pictureSize(of stretch: IndexOf<Stretch>) -> Size? {
    guard case .picture(let index) = shaped.setting(of: stretch).content else { return nil }
    return Size(width: shaped.pictures[index].width, height: shaped.pictures[index].height)
  }

  package func isText(_ stretch: IndexOf<Stretch>) -> Bool { shaped.setting(of: stretch).textPlan != nil }

  /// The font that draws a stretch, or nil if it is neither text nor an icon.
  package func font(of stretch: IndexOf<Stretch>) -> FontInstance? {
    switch shaped.setting(of: stretch).content {
    case .text(let plan), .icon(let plan): self.plan(plan).font
    case .picture, .tab, .invisible, .gap: nil
    }
  }
}
