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

  private func gaps(among count: Int) -> Double { content.spacing * Double(max(count - 1, 0)) }

  func widths() throws -> Widths {
    let all: [Widths] = try views.map { try $0.widths() }
    func total(_ width: (Widths) -> Double, isSum: Bool) -> Double {
      isSum ? all.map(width).reduce(gaps(among: all.count), +) : all.map(width).max() ?? 0
    }
    let isRow: Bool = content.arrangement == .row
    return Widths(
      natural: total(\.natural, isSum: isRow || content.arrangement == .wrappingRow),
      narrowest: total(\.narrowest, isSum: isRow), shortest: total(\.shortest, isSum: isRow))
  }

  /// How much of `width` the stack takes. It asks each view about one width and measures none, or stacks inside stacks
  /// would double the work at each depth.
  func usedWidth(of width: Double) throws -> Double {
    switch content.arrangement {
    case .column, .overlay:
      return try views.map { try $0.usedWidth(in: width) }.max() ?? 0
    case .row:
      return try zip(views, shares(of: width, among: views)).map { view, share in
        try view.hugsInRow ? view.usedWidth(in: share) : view.usedWidth(of: share)
      }.reduce(gaps(among: views.count), +)
    case .wrappingRow:
      return try lines(width: width).map { try widths(of: $0, inRowOf: width).reduce(gaps(among: $0.count), +) }.max()
        ?? 0
    }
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
    switch content.arrangement {
    case .column: try column(width: width, height: height)
    case .row: try row(of: views, width: width, height: height)
    case .wrappingRow: try wrappingRow(width: width)
    case .overlay: try overlay(width: width, height: height)
    }
  }

  private func column(width: Double, height: Double?) throws -> [Rect] {
    let widths: [Double] = try views.map { try $0.width(in: width, isStretched: content.alignment == .fill) }
    var heights: [Double] = try zip(views, widths).map { try $0.measure(width: $1).height }
    if let height {
      let ranges: [ClosedRange<Double>] = try views.indices.map { index in
        let isFlexible: Bool = views[index].scrolls || views[index].node.style.expands
        return try isFlexible ? views[index].range(atWidth: widths[index]) : heights[index]...heights[index]
      }
      heights = StackLayout.level(heights, within: ranges, total: height - gaps(among: views.count))
    }
    var y: Double = 0
    return zip(widths, heights).map { own, height in
      defer { y += height + content.spacing }
      return Rect(x: offset(forSlack: width - own), y: y, width: own, height: height)
    }
  }

  private func overlay(width: Double, height: Double?) throws -> [Rect] {
    let widths: [Double] = try views.map { try $0.width(in: width, isStretched: content.alignment == .fill) }
    let heights: [Double] = try zip(views, widths).map { try $0.measure(width: $1).height }
    let height: Double = height ?? heights.max() ?? 0
    return try views.indices.map { index in
      let own: Double = try self.height(of: views[index], atWidth: widths[index], in: height)
      return Rect(
        x: offset(forSlack: width - widths[index]), y: offset(forSlack: height - own), width: widths[index], height: own
      )
    }
  }

  private func wrappingRow(width: Double) throws -> [Rect] {
    var top: Double = 0
    return try lines(width: width).flatMap { views -> [Rect] in
      let line: [Rect] = try row(of: views, width: width, height: nil)
      defer { top += (line.map(\.maxY).max() ?? 0) + content.spacing }
      return line.map { $0.moved(by: Point(x: 0, y: top)) }
    }
  }

  /// The views on each line of a wrapping row. A line takes as many as fit without wrapping their text, and is then
  /// laid out as a row of views.
  private func lines(width: Double) throws -> [[NodeLayout]] {
    var lines: [[NodeLayout]] = []
    var taken: Double = .infinity
    for view in views {
      let natural: Double = try view.widths().natural
      taken += content.spacing + natural
      if taken > width + 1e-4 {
        lines.append([])
        taken = natural
      }
      lines[lines.count - 1].append(view)
    }
    return lines
  }

  /// The room that each view of a row gets.
  private func shares(of width: Double, among views: [NodeLayout]) throws -> [Double] {
    var widths: [Double] = try views.map { try $0.widths().natural }
    // First the text wraps, and then that which has a limit on lines is cut. Only if that is not enough are words
    // split.
    let floors: [(NodeLayout) throws -> Double] = [
      { try $0.widths().narrowest }, { try $0.widths().shortest }, { try $0.range().lowerBound },
    ]
    for floor in floors {
      let ranges: [ClosedRange<Double>] = try zip(views, widths).map { view, own in
        try min(floor(view), own)...(view.node.style.expands ? max(view.range().upperBound, own) : own)
      }
      widths = StackLayout.level(widths, within: ranges, total: width - gaps(among: views.count))
    }
    return widths
  }

  private func widths(of views: [NodeLayout], inRowOf width: Double) throws -> [Double] {
    try zip(views, shares(of: width, among: views)).map { try $0.hugsInRow ? $0.width(in: $1, isStretched: false) : $1 }
  }

  private func row(of views: [NodeLayout], width: Double, height: Double?) throws -> [Rect] {
    let widths: [Double] = try widths(of: views, inRowOf: width)
    let measures: [Measure] = try zip(views, widths).map { try $0.measure(width: $1) }
    let ascents: [Double] = measures.map { content.alignment == .baseline ? $0.baselines?.first ?? $0.height : 0 }
    let ascent: Double = ascents.max() ?? 0
    let height: Double = height ?? measures.map(\.height).max() ?? 0
    var x: Double = 0
    return try views.indices.map { index in
      defer { x += widths[index] + content.spacing }
      let own: Double = try self.height(of: views[index], atWidth: widths[index], in: height)
      return Rect(x: x, y: ascent - ascents[index] + offset(forSlack: height - own), width: widths[index], height: own)
    }
  }

  private func height(of view: NodeLayout, atWidth width: Double, in room: Double) throws -> Double {
    guard view.scrolls || content.alignment == .fill else { return try view.measure(width: width).height }
    let range: ClosedRange<Double> = try view.range(atWidth: width)
    return min(max(room, range.lowerBound), range.upperBound)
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

extension NodeLayout {
  /// Whether the view takes no more of its share of a row of views than its text needs.
  fileprivate var hugsInRow: Bool { node.style.maxWidth != nil && !node.style.expands }
}
