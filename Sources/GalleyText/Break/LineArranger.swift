/// Wraps and stacks lines for a `FlowFiller`. A tier is the lines at one height, of which there is mostly one.
protocol LineArranger {
  /// How many of the lines so far stand beside an earlier one, and so start no tier.
  var besideCount: Int { get }
  /// Appends the lines of a hard line. It stops after the first line of the tier that brings the count of tiers to
  /// `limit`.
  mutating func wrap(_ hardLine: IndexOf<HardLine>, into lines: inout BufferOf<BrokenLine>, stoppingAt limit: Int)
    throws
  /// Gives the lines from `first` on, which are all in one paragraph, their heights and places.
  func stack(_ lines: BufferWriter<IndexOf<BrokenLine>, BrokenLine>, from first: IndexOf<BrokenLine>)
}

/// Arranges text with nothing in its way and nothing beside its lines, whose slots do not depend on its heights.
struct OpenArranger: LineArranger {
  let wrapper: LineWrapper

  var besideCount: Int { 0 }

  func wrap(_ hardLine: IndexOf<HardLine>, into lines: inout BufferOf<BrokenLine>, stoppingAt limit: Int) throws {
    try wrapper.wrap(hardLine, into: &lines, stoppingAt: limit)
  }

  func stack(_ lines: BufferWriter<IndexOf<BrokenLine>, BrokenLine>, from first: IndexOf<BrokenLine>) {
    guard first < lines.view.endIndex else { return }
    let text: MeasuredText = wrapper.measurer.text
    let own: ParagraphIndex = text.analysis.hardLines[lines[first].hardLine].paragraph
    let paragraph: MeasuredParagraph = text.measures.paragraphs[own]
    var top: Length = first > .first ? text.top(below: lines[first.previous], in: own) : .zero
    for index in first..<lines.view.endIndex {
      let tier: TierMetrics = paragraph.tier(
        for: wrapper.measurer.extent(of: lines[index]), isFirst: index == .first,
        scale: text.measures.fontScale)
      top += tier.leading
      tier.apply(to: &lines[index], at: top)
      top += tier.height + paragraph.style.lineSpacing
    }
  }
}

/// The lengths of a tier, across it.
struct TierMetrics {
  /// The space before its top.
  var leading: Length = .zero
  var height: Length
  /// The distance from the tier's top to its baseline.
  var baseline: Length

  func apply(to line: inout BrokenLine, at top: Length) {
    line.top = top
    line.height = height
    line.baseline = top + baseline
  }
}

extension MeasuredParagraph {
  func tier(for extent: LineExtent, isFirst: Bool, scale: Double) -> TierMetrics {
    let own: Length = extent.ascent + extent.descent
    guard style.hasLeadingBetweenLines && lineHeight == nil else {
      let height: Length =
        lineHeight ?? (style.hasRelativeLineHeight && extent.leastHeight > .zero ? extent.leastHeight : extent.height)
      return TierMetrics(height: height, baseline: (height - own) / 2 + extent.ascent)
    }
    let height: Length = style.lineHeightRule.map { Length(points: $0.height(ofLine: own.points, scale: scale)) } ?? own
    return TierMetrics(
      leading: isFirst ? .zero : extent.height - own, height: height, baseline: height - extent.descent)
  }
}

extension MeasuredText {
  /// Where a line of `paragraph` starts that follows `line`.
  package func top(below line: BrokenLine, in paragraph: ParagraphIndex) -> Length {
    line.bottom + line.clearance + gap(between: analysis.hardLines[line.hardLine].paragraph, and: paragraph)
  }
}
