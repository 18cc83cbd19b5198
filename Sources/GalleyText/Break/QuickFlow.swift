/// Finds what a `TextFlow` would, at any scale, from the advances alone and without storing a line.
///
/// It gives up where it cannot be sure: on a paragraph that is not wrapped greedily, has a limit of its own or has the
/// metrics of iOS, and on a line with a tab, tracking, a hyphen, a split word, an edge to shape again, or an end that
/// rounding could move.
struct QuickFlow {
  enum Outcome {
    case fits(height: Length)
    case hidesText
  }

  /// How a text fits, and the scales at which it is sure to fit the same.
  struct Trial {
    var fit: Fit
    var scales: ClosedRange<Double>
  }

  private struct Line {
    var shown: Range<Int>
    var paragraph: ParagraphIndex
    var room: Length
    /// The most that the line may be wide, and the least that it would be with one more word. Both are at full size.
    var width, refusedWidth: Length
  }

  let text: MeasuredText
  let box: FlowFiller.Box

  /// Returns how the text fits at the scale that it was measured at, or nil if that is not certain.
  func outcome() -> Outcome? { outcome(scale: nil) { text.measures.extents[$0] } }

  /// Returns how the text fits when shrunk by `scale`, or nil if that is not certain. `text` must be at full size, as
  /// for `trial(at:)`.
  func outcome(at scale: Double) -> Outcome? {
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

  func trial(at scale: Double) -> Trial? {
    guard box.bottom == .unbounded else {
      return outcome(at: scale).map { if case .fits = $0 { .whole } else { .hidesText } }.map {
        Trial(fit: $0, scales: scale...scale)
      }
    }
    var least: Double = scale / 2
    var most: Double = 1
    let fits: Bool? = wrap(scale: scale) { line in
      least = max(least, Double(line.room.raw) / Double(line.refusedWidth.raw))
      most = min(most, Double(line.room.raw) / Double(line.width.raw))
      return true
    }
    return fits.map { Trial(fit: $0 ? .whole : .hidesText, scales: min(least, scale)...max(most, scale)) }
  }

  @inline(__always)
  private func outcome(scale: Double?, extent: (IndexOf<Setting>) -> LineExtent) -> Outcome? {
    var bottom: Length = .zero
    var above: ParagraphIndex?
    let fits: Bool? = wrap(scale: scale) { line in
      let paragraph: ParagraphIndex = line.paragraph
      var own = LineExtent()
      for stretch in text.stretches(in: line.shown).borrowed { own.include(extent(stretch.value.setting)) }
      if let above { bottom += text.gap(between: above, and: paragraph) }
      bottom +=
        text.measures.paragraphs[paragraph].style.lineHeight.map { Length(points: $0 * (scale ?? 1)) } ?? own.height
      above = paragraph
      return bottom <= box.bottom
    }
    return fits.map { $0 ? .fits(height: bottom) : .hidesText }
  }

  /// Calls `take` with each line. Returns whether `take` accepted every line within the box's limit of lines, or nil if
  /// that is not certain.
  @inline(__always)
  private func wrap(scale: Double?, take: (Line) -> Bool) -> Bool? {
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
        let longer: Int? = overflow > line.lastBreak ? nil : text.analysis.breaks[overflow].visibleEnd
        let refused: Length = longer.map { text.endX(at: $0) - text.spareBlank(before: $0) } ?? .unbounded
        let own = Line(
          shown: start..<max(end.visibleEnd, start), paragraph: line.paragraph, room: room,
          width: max(text.endX(at: end.visibleEnd) - first.x, .zero) + margin,
          refusedWidth: max(refused - first.x - margin, Length(raw: 1)))
        guard take(own) else { return hidesText(from: start) }
        start = end.position
        next = overflow
        isFirst = false
      }
    }
    return true
  }

  /// Returns what `wrap` does when the lines from `start` on find no room: false, or nil if they are only spaces, which
  /// can be dropped without hiding anything.
  private func hidesText(from start: Int) -> Bool? {
    text.analysis.trimmingEnd(start..<text.analysis.count).isEmpty ? nil : false
  }

  private static func unscaled(_ room: Length, by scale: Double) -> Length {
    Length(raw: Int(min(Double(room.raw) / scale, Double(Length.unbounded.raw))))
  }

  /// How far, at full size, rounding can move the end of a line, at half of `scale` or more. For each glyph the advance
  /// is rounded at both scales, and so is the size that it is multiplied by.
  @inline(__always)
  private func margin(for line: HardLine, scale: Double?) -> Length? {
    guard let scale else { return .zero }
    guard let bound = text.measures.advanceBound else { return nil }
    let glyphCount: Int = text.measures.units[line.start].glyph.distance(to: text.measures.units[line.end].glyph)
    return Length(raw: Int(Double(glyphCount + 2) * (bound.value + 2) * 2 / scale))
  }
}

extension ParagraphStyle {
  fileprivate var isPlain: Bool {
    wrap != .never && breaking == .greedy && maxLines == 0 && !hasLeadingBetweenLines && !hasRelativeLineHeight
  }
}

/// Tries one text at several scales. Most scales in a search break the lines as an earlier one did, and reuse its
/// answer.
struct QuickTrials {
  private let flow: QuickFlow
  private var whole, hidden: QuickFlow.Trial?

  init(_ flow: QuickFlow) { self.flow = flow }

  mutating func fit(at scale: Double) -> Fit? {
    if whole?.scales.contains(scale) == true { return .whole }
    if hidden?.scales.contains(scale) == true { return .hidesText }
    guard let trial = flow.trial(at: scale) else { return nil }
    if trial.fit == .whole { whole = trial } else { hidden = trial }
    return trial.fit
  }
}
