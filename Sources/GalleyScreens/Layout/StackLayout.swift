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
      try view.node.style.width
        ?? (content.alignment == .fill || view.scrolls ? width : min(view.widths().natural, width))
    }
    var heights: [Double] = try zip(views, widths).map { try $0.measure(width: $1).height }
    if let height {
      share(height - heights.reduce(gaps, +), among: &heights) {
        $0.scrolls || ($0.node.style.expands && $0.node.style.height == nil)
      }
    }
    var y: Double = 0
    return zip(widths, heights).map { own, height in
      defer { y += height + content.spacing }
      return Rect(x: offset(forSlack: width - own), y: y, width: own, height: height)
    }
  }

  private func row(width: Double, height: Double?) throws -> [Rect] {
    var widths: [Double] = StackLayout.fit(try views.map { try $0.widths() }, in: width - gaps)
    share(max(width - widths.reduce(gaps, +), 0), among: &widths) {
      $0.node.style.expands && $0.node.style.width == nil
    }
    let measures: [Measure] = try zip(views, widths).map { try $0.measure(width: $1) }
    let ascents: [Double] = measures.map { content.alignment == .baseline ? $0.baselines?.first ?? $0.height : 0 }
    let (ascent, height): (Double, Double) = (ascents.max() ?? 0, height ?? measures.map(\.height).max() ?? 0)
    var x: Double = 0
    return views.indices.map { index in
      defer { x += widths[index] + content.spacing }
      let isStretched: Bool =
        views[index].scrolls || (content.alignment == .fill && views[index].node.style.height == nil)
      let own: Double = isStretched ? height : measures[index].height
      return Rect(x: x, y: ascent - ascents[index] + offset(forSlack: height - own), width: widths[index], height: own)
    }
  }

  private func offset(forSlack slack: Double) -> Double {
    content.alignment == .center ? slack / 2 : content.alignment == .end ? slack : 0
  }

  private func share(_ extra: Double, among lengths: inout [Double], where takes: (NodeLayout) -> Bool) {
    let takers: [Int] = views.indices.filter { takes(views[$0]) }
    for index in takers { lengths[index] = max(lengths[index] + extra / Double(takers.count), 0) }
  }

  /// Cuts the widest down to one whole number of points, but none below its narrowest.
  private static func fit(_ all: [Widths], in room: Double) -> [Double] {
    func widths(upTo cap: Int) -> [Double] { all.map { max(min($0.natural, Double(cap)), $0.narrowest) } }
    let widest = Int(min(all.map(\.natural).max() ?? 0, Limits.extent.upperBound).rounded(.up))
    guard widths(upTo: widest).reduce(0, +) > room else { return widths(upTo: widest) }
    return widths(upTo: (1..<widest + 1).partitionPoint { widths(upTo: $0).reduce(0, +) > room } - 1)
  }
}
