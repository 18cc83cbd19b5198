/// Finds what a `TextFlow` would, at any scale, from the advances alone and without storing a line.
///
/// It gives up where it cannot be sure: on a paragraph that is not wrapped greedily or has a limit of its own, and on
/// a line with a tab, tracking, a hyphen, a split word, an edge to shape again, or an end that rounding could move.
struct QuickFlow {
  enum Outcome {
    case fits(height: Length)
    case hidesText
  }

  let text: MeasuredText
  let box: FlowFiller.Box

  /// At the scale that the text was measured at.
  func outcome() -> Outcome? { outcome(scale: nil) { text.measures.extents[$0] } }

  /// `text` must be at full size. The height is right only where it is asked for.
  func outcome(at scale: Double, wantsHeight: Bool) -> Outcome? {
    guard wantsHeight || box.bottom < .unbounded else {
      return wrap(scale: scale) { _, _ in true }.map { $0 ? .fits(height: .zero) : .hidesText }
    }
    let measurer: Measurer = text.measurer(scale: scale)
    var last: (index: IndexOf<RunStyle>, style: SizedStyle)?
    return outcome(scale: scale) { index in
      let setting: Setting = measurer.shaped.settings[index]
      let style: SizedStyle =
        if let last, last.index == setting.style { last.style } else {
          SizedStyle(measurer.styles.runStyles[setting.style], scale: scale)
        }
      last = (setting.style, style)
      return measurer.extent(of: setting, style: style)
    }
  }

  @inline(__always)
  private func outcome(scale: Double?, extent: (IndexOf<Setting>) -> LineExtent) -> Outcome? {
    var bottom: Length = .zero
    var above: ParagraphIndex?
    var stretch: IndexOf<Stretch> = .first
    let fits: Bool? = wrap(scale: scale) { line, paragraph in
      var own = LineExtent()
      text.move(&stretch, to: line.lowerBound)
      var index: IndexOf<Stretch> = stretch
      repeat {
        own.include(extent(text.shaped.stretches[index].setting))
        index = index.next
      } while index < text.shaped.stretches.endIndex && text.shaped.stretches[index].start < line.upperBound
      if let above { bottom += text.gap(between: above, and: paragraph) }
      bottom +=
        text.measures.paragraphs[paragraph].style.lineHeight.map { Length(points: $0 * (scale ?? 1)) } ?? own.height
      above = paragraph
      return bottom <= box.bottom
    }
    return fits.map { $0 ? .fits(height: bottom) : .hidesText }
  }

  /// Gives `take` what each line shows, and returns whether it and the box took them all.
  @inline(__always)
  private func wrap(scale: Double?, take: (Range<Int>, ParagraphIndex) -> Bool) -> Bool? {
    var count: Int = 0
    for index in text.analysis.hardLines.indices {
      let line: HardLine = text.analysis.hardLines[index]
      let paragraph: MeasuredParagraph = text.measures.paragraphs[line.paragraph]
      guard paragraph.style.isPlain, !text.needsGathering(index), scale == nil || paragraph.listStop == nil,
        let margin = margin(for: line, scale: scale)
      else { return nil }
      var start: Int = line.start
      var next: IndexOf<BreakOpportunity> = line.firstBreak
      var isFirst: Bool = index == text.analysis.paragraphs[line.paragraph].firstHardLine
      while next <= line.lastBreak {
        count &+= 1
        guard count <= box.maxLines else { return hidesText(from: start) }
        let first: UnitEdge = text.measures.units[start]
        let room: Length = paragraph.slot(in: box.width, isFirst: isFirst).length
        let limit: Length = first.x + (scale.map { QuickFlow.unscaled(room, by: $0) } ?? room)
        let candidates: Range<IndexOf<BreakOpportunity>> = next..<line.lastBreak.next
        let overflow: IndexOf<BreakOpportunity> = text.firstBreak(in: candidates, endingAfter: limit)
        guard overflow > next, !first.isUnsafeToCut,
          text.isFirst(overflow, in: candidates, endingAfter: limit, margin: margin)
        else { return nil }
        let end: BreakOpportunity = text.analysis.breaks[overflow.previous]
        guard !end.addsHyphen else { return nil }
        guard take(start..<max(end.visibleEnd, start), line.paragraph) else { return hidesText(from: start) }
        start = end.position
        next = overflow
        isFirst = false
      }
    }
    return true
  }

  /// Lines of only spaces can be dropped without hiding anything.
  private func hidesText(from start: Int) -> Bool? {
    text.analysis.trimmingEnd(start..<text.analysis.count).isEmpty ? nil : false
  }

  private static func unscaled(_ room: Length, by scale: Double) -> Length {
    Length(raw: Int(min(Double(room.raw) / scale, Double(Length.unbounded.raw))))
  }

  /// How far, at full size, rounding can move the end of a line. For each glyph the advance is rounded at both scales,
  /// and so is the size that it is multiplied by.
  @inline(__always)
  private func margin(for line: HardLine, scale: Double?) -> Length? {
    guard let scale else { return .zero }
    guard let bound = text.measures.advanceBound else { return nil }
    let glyphCount: Int = text.measures.units[line.start].glyph.distance(to: text.measures.units[line.end].glyph)
    return Length(raw: Int(Double(glyphCount + 2) * (bound.value + 2) / scale))
  }
}

extension ParagraphStyle {
  fileprivate var isPlain: Bool { wrap != .never && breaking == .greedy && maxLines == 0 }
}
