/// Sizes and places the views that are in a stack's flow, by arithmetic.
protocol StackArranger: AnyObject {
  /// Whether the stack's widths can depend on its height, whatever its views are.
  var widthFollowsHeight: Bool { get }
  /// The shares of its spare room that come before a lone view of some alignment, across and down.
  func shares(for alignment: StackAlignment?) -> (x: Double, y: Double)
  func widths(in room: HeightRoom) throws -> Widths
  /// How much of `width` the stack takes. It asks each view about one width and measures no height, or stacks inside
  /// stacks would double the work at each depth.
  func usedWidth(of width: Double) throws -> Double
  func height(atWidth width: Double, limit: Double) throws -> Double
  func leastHeight(atWidth width: Double) throws -> Double?
  /// The views with their frames, in their order.
  func arrange(in size: Size, isHeightDefinite: Bool) throws -> [PlacedView]
  /// The index of the view whose baseline stands for the stack's, where none has text.
  func indexOfBaseline(in size: Size, isHeightDefinite: Bool) throws -> Int
}

extension StackArranger {
  var widthFollowsHeight: Bool { false }
  func indexOfBaseline(in size: Size, isHeightDefinite: Bool) -> Int { 0 }
}

/// The content of a stack: the views that its arranger places, and those that have a position of their own.
final class StackLayout: ContentLayout {
  let nature: ContentNature
  let arranger: any StackArranger
  private let views: [NodeLayout]
  private let context: LayoutContext

  init(_ views: [NodeLayout], arranger: any StackArranger, in context: LayoutContext) {
    self.views = views
    self.arranger = arranger
    self.context = context
    var nature = ContentNature()
    nature.widthFollowsHeight = arranger.widthFollowsHeight
    for view in views where view.node.style.position == nil {
      if view.scrolls { nature.scrolls = true }
      if view.nature.widthFollowsHeight || view.nature.aspect != nil || view.node.style.aspectRatio != nil {
        nature.widthFollowsHeight = true
      }
    }
    self.nature = nature
  }

  func widths(in room: HeightRoom) throws -> Widths { try arranger.widths(in: room).map { max($0, 0) } }
  func usedWidth(of width: Double) throws -> Double { try arranger.usedWidth(of: width) }

  func height(atWidth width: Double, limit: Double) throws -> Double {
    max(try arranger.height(atWidth: width, limit: limit), 0)
  }

  func leastHeight(atWidth width: Double) throws -> Double? {
    try arranger.leastHeight(atWidth: width).map { max($0, 0) }
  }

  /// The baselines of its text. CSS would take the bottom of a first view that has none, such as an image above a
  /// caption, and Galley does that only where there is no text at all.
  func baselines(in size: Size, isHeightDefinite: Bool) throws -> Baselines? {
    let placed: [PlacedView] = try arranger.arrange(in: size, isHeightDefinite: isHeightDefinite)
    if let own = try Baselines.ofText(in: placed) { return own }
    guard !placed.isEmpty else { return nil }
    let first: PlacedView = placed[try arranger.indexOfBaseline(in: size, isHeightDefinite: isHeightDefinite)]
    let baseline: Double = try (first.view.scrolls ? nil : first.baselines()?.first) ?? first.frame.maxY
    return Baselines(first: baseline, last: baseline, areOfText: false)
  }

  func place(in frame: Rect, _ placement: Placement, on drawing: inout Drawing) throws {
    var inFlow: IndexingIterator<[PlacedView]> = try arranger.arrange(
      in: Size(width: frame.width, height: frame.height), isHeightDefinite: placement.isHeightDefinite
    ).makeIterator()
    for view in views {
      let placed: PlacedView? =
        try view.node.style.position.map { position in
          try PositionedView(view, at: position, in: flowRelative(placement.viewFrame, to: frame))
            .placed(inContent: frame, shares: arranger.shares(for: view.node.style.alignment))
        } ?? inFlow.next()
      guard let placed else { continue }
      var own: Placement = placement
      own.isHeightDefinite = placed.isHeightDefinite
      try view.place(in: context.frame(of: placed.frame, in: frame), own, on: &drawing)
    }
  }

  /// `rect` as it stands from the top leading corner of `content`.
  private func flowRelative(_ rect: Rect, to content: Rect) -> Rect {
    Rect(
      x: context.isRightToLeft ? content.maxX - rect.maxX : rect.x - content.x, y: rect.y - content.y,
      width: rect.width, height: rect.height)
  }
}
