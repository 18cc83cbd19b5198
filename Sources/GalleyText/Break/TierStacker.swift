/// Finds the heights of tiers that may have several lines, a drop cap, or ruby and marks beside them.
struct TierStacker {
  let measurer: LineMeasurer
  let box: FlowFiller.Box

  var text: MeasuredText { measurer.text }

  /// Where the tier after some lines starts, before any leading of its own.
  func top(below lines: ValuesOf<BrokenLine>, in paragraph: ParagraphIndex) -> Length {
    lines.last.map { text.top(below: $0, in: paragraph) } ?? box.top
  }

  func metrics(of tier: some Sequence<BrokenLine>, in index: ParagraphIndex, isFirst: Bool) -> TierMetrics {
    let paragraph: MeasuredParagraph = text.measures.paragraphs[index]
    var extent = LineExtent()
    for line in tier {
      extent.include(text.dropCap(of: line)?.extent ?? measurer.extent(of: line))
      // Where the paragraph sets its line height, ruby and emphasis marks do not make a line taller.
      guard paragraph.lineHeight == nil, !paragraph.style.hasRelativeLineHeight else { continue }
      var notes: LineExtent = text.bodyWithNotes(of: line.head)
      notes.include(text.bodyWithNotes(of: line.tail))
      // Notes may use the spacing after the line before.
      let spacing: Length = isFirst ? .zero : max(paragraph.style.lineSpacing, .zero)
      if text.styles.writingMode.followsUpwards { notes.descent -= spacing } else { notes.ascent -= spacing }
      extent.ascent = max(extent.ascent, notes.ascent)
      extent.descent = max(extent.descent, notes.descent)
    }
    return paragraph.tier(for: extent, isFirst: isFirst, scale: text.measures.fontScale)
  }

  /// Stacks the tiers from that of line `first`. One that has been moved past an obstacle stays there.
  func stack(_ lines: BufferWriter<IndexOf<BrokenLine>, BrokenLine>, from first: IndexOf<BrokenLine>) {
    var start: IndexOf<BrokenLine> = first
    while start < lines.view.endIndex {
      while lines[start].isBeside { start = start.previous }
      let end: IndexOf<BrokenLine> = lines.view[start.next...].prefix(while: \.isBeside).endIndex
      let paragraph: ParagraphIndex = text.analysis.hardLines[lines[start].hardLine].paragraph
      let tier: TierMetrics = metrics(of: lines.view[start..<end], in: paragraph, isFirst: start == .first)
      var top: Length = top(below: lines.view[..<start], in: paragraph) + tier.leading
      if lines[start].height > .zero { top = max(top, lines[start].top) }
      // Truncation can bring taller text onto a tier, whose box must still not enter a shape.
      if lines[start].height == .zero || tier.height <= lines[start].height
        || lines.view[start..<end].allSatisfy({
          isOpen($0, from: top, to: top + tier.height + (text.dropCap(of: $0)?.depth ?? .zero))
        })
      {
        for index in start..<end { tier.apply(to: &lines[index], at: top) }
      }
      start = end
    }
  }

  private func isOpen(_ line: BrokenLine, from top: Length, to bottom: Length) -> Bool {
    let isRightToLeft: Bool = text.analysis.paragraph(of: line.hardLine).isRightToLeft
    return Array(box.obstacles).openParts(of: box.width, from: top, to: bottom, isRightToLeft: isRightToLeft).contains {
      $0.lowerBound <= max(line.slot.start, .zero) && min(line.slot.end, box.width) <= $0.upperBound
    }
  }

  /// How far down the flow the ink of a line's drop cap reaches.
  func bottom(of cap: DropCap, on line: BrokenLine) -> Length {
    // Vertical lines that follow from left to right have their order reversed when they are placed, so here the
    // baseline is measured from the line's other edge.
    (text.styles.writingMode.followsUpwards ? line.top + line.bottom - line.baseline : line.baseline)
      + cap.depth
  }
}
