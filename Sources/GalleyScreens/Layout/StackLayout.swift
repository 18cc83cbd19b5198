/// Places a stack's views by arithmetic, in time that is linear in their number.
final class StackLayout: ContentLayout {
  private let content: StackContent
  private let views: [NodeLayout]
  private let context: LayoutContext
  let scrolls: Bool

  init(_ content: StackContent, views: [NodeLayout], in context: LayoutContext) {
    self.content = content
    self.views = views
    self.context = context
    scrolls = views.contains(where: \.scrolls)
  }

  private var gaps: Double { content.spacing * Double(max(views.count - 1, 0)) }

  func widths() throws -> Widths {
    let all: [Widths] = try views.map { try $0.widths() }
    func total(_ widths: [Double]) -> Double { content.axis == .vertical ? widths.max() ?? 0 : widths.reduce(gaps, +) }
    return Widths(natural: total(all.map(\.natural)), narrowest: total(all.map(\.narrowest)))
  }

  func measure(width: Double) throws -> Measure {
    let frames: [Rect] = try frames(width: width, height: nil)
    return try Measure(height: frames.map(\.maxY).max() ?? 0, around: views, in: frames)
  }

  func place(in frame: Rect, _ placement: Placement, on drawing: inout Drawing) throws {
    for (view, own) in zip(views, try frames(width: frame.width, height: frame.height)) {
      try view.place(in: context.frame(of: own, in: frame), placement, on: &drawing)
    }
  }

  private func frames(width: Double, height: Double?) throws -> [Rect] {
    try content.axis == .vertical ? column(width: width, height: height) : row(width: width, height: height)
  }

  private func column(width: Double, height: Double?) throws -> [Rect] {
    let widths: [Double] = try views.map { view in
      let wanted: Double = try content.alignment == .fill || view.scrolls ? width : min(view.widths().natural, width)
      return try view.node.style.width ?? min(wanted, view.range().upperBound)
    }
    var heights: [Double] = try zip(views, widths).map { try $0.measure(width: $1).height }
    if let height {
      let ranges: [ClosedRange<Double>] = try views.indices.map { index in
        let isFlexible: Bool = views[index].scrolls || views[index].node.style.expands
        return try isFlexible ? views[index].range(atWidth: widths[index]) : heights[index]...heights[index]
      }
      heights = StackLayout.level(heights, within: ranges, total: height - gaps)
    }
    var y: Double = 0
    return zip(widths, heights).map { own, height in
      defer { y += height + content.spacing }
      return Rect(x: offset(forSlack: width - own), y: y, width: own, height: height)
    }
  }

  private func row(width: Double, height: Double?) throws -> [Rect] {
    var widths: [Double] = try views.map { try $0.widths().natural }
    // First the text wraps. Only if that is not enough are words split or truncated.
    for splitsWords in [false, true] {
      let ranges: [ClosedRange<Double>] = try zip(views, widths).map { view, own in
        let range: ClosedRange<Double> = try view.range()
        let narrowest: Double = try view.widths().narrowest
        return min(
          splitsWords ? range.lowerBound : narrowest, own)...(view.node.style.expands
          ? max(range.upperBound, own) : own)
      }
      widths = StackLayout.level(widths, within: ranges, total: width - gaps)
    }
    let measures: [Measure] = try zip(views, widths).map { try $0.measure(width: $1) }
    let ascents: [Double] = measures.map { content.alignment == .baseline ? $0.baselines?.first ?? $0.height : 0 }
    let ascent: Double = ascents.max() ?? 0
    let height: Double = height ?? measures.map(\.height).max() ?? 0
    var x: Double = 0
    return try views.indices.map { index in
      defer { x += widths[index] + content.spacing }
      var own: Double = measures[index].height
      if views[index].scrolls || content.alignment == .fill {
        let range: ClosedRange<Double> = try views[index].range(atWidth: widths[index])
        own = min(max(height, range.lowerBound), range.upperBound)
      }
      return Rect(x: x, y: ascent - ascents[index] + offset(forSlack: height - own), width: widths[index], height: own)
    }
  }

  private func offset(forSlack slack: Double) -> Double {
    content.alignment == .center ? slack / 2 : content.alignment == .end ? slack : 0
  }

  /// Brings the sum of `lengths` as near to `total` as their ranges allow: the shortest grow to one level, or the
  /// longest shrink to one.
  private static func level(_ lengths: [Double], within ranges: [ClosedRange<Double>], total: Double) -> [Double] {
    let excess: Double = lengths.reduce(0, +) - total
    guard abs(excess) > 1e-4 else { return lengths }
    func leveled(_ step: Int) -> [Double] {
      let level: Double = Double(step) / 65_536
      return zip(lengths, ranges).map { own, range in
        excess < 0 ? max(min(level, range.upperBound), own) : min(max(level, range.lowerBound), own)
      }
    }
    let steps: Range<Int> = 1..<max(min(total, Limits.extent.upperBound), 0).fixed + 1
    return leveled(steps.partitionPoint { leveled($0).reduce(0, +) > total } - 1)
  }
}
