/// One view while it is laid out: its content with its padding and its paint. It measures each thing once.
///
/// Its measurements include the padding, and know nothing of the lengths that the view sets. `ViewBox` adds those.
package final class NodeLayout {
  private struct Known {
    var pass: Int = 0
    var widths: [(room: HeightRoom, widths: Widths)] = []
    var heights: [(width: Double, limit: Double, height: Double)] = []
    var leastHeights: [(width: Double, height: Double?)] = []
    var baselines: [(size: Size, isHeightDefinite: Bool, baselines: Baselines?)] = []
    var usedWidths: [Double: Double] = [:]
    var ranges: [(width: Double?, range: ClosedRange<Double>)] = []
  }

  /// What one measurement of a view takes of a `WorkBudget`, without its text.
  private static let workOfMeasuring: Double = 1_000

  package let node: LayoutNode
  package let nature: ContentNature
  let content: any ContentLayout
  private let context: LayoutContext
  private let paint: ViewPaint
  private var known = Known()

  package init(_ node: LayoutNode, in context: LayoutContext) throws {
    self.node = node
    self.context = context
    paint = try withKey(node.displayName) {
      try node.style.check()
      return try ViewPaint(node.style, in: context)
    }
    content = try context.layout(of: node.content)
    nature = content.nature
    if let height = node.style.height.length.resolved(in: nil) { content.fix(height: max(height - ends, 0)) }
  }

  package var scrolls: Bool { nature.scrolls && node.style.height.length == .auto }

  /// The padding at the two sides together.
  var sides: Double { node.style.padding.leading + node.style.padding.trailing }
  /// The padding at the top and the bottom together.
  var ends: Double { node.style.padding.top + node.style.padding.bottom }

  func widths(in outer: HeightRoom) throws -> Widths {
    let room: HeightRoom =
      nature.widthFollowsHeight
      ? HeightRoom(definite: outer.definite.map { max($0 - ends, 0) }, limit: max(outer.limit - ends, 0)) : .unknown
    forgetEarlierPass()
    for found in known.widths where found.room == room { return found.widths }
    let widths: Widths = try measuring { try content.widths(in: room) }.map { max($0 + sides, 0) }
    known.widths.append((room, widths))
    return widths
  }

  func height(atWidth width: Double, limit outerLimit: Double) throws -> Double {
    let limit: Double = nature.widthFollowsHeight ? max(outerLimit - ends, 0) : .infinity
    forgetEarlierPass()
    for found in known.heights where found.width == width && found.limit == limit { return found.height }
    let height: Double = max(try measuring { try content.height(atWidth: inside(width), limit: limit) } + ends, 0)
    known.heights.append((width, limit, height))
    return height
  }

  func leastHeight(atWidth width: Double) throws -> Double? {
    forgetEarlierPass()
    for found in known.leastHeights where found.width == width { return found.height }
    let height: Double? = try measuring { try content.leastHeight(atWidth: inside(width)) }.map { max($0 + ends, 0) }
    known.leastHeights.append((width, height))
    return height
  }

  /// How much of `width` the view takes once its text has wrapped there.
  func usedWidth(of width: Double) throws -> Double {
    forgetEarlierPass()
    if let found = known.usedWidths[width] { return found }
    let used: Double = min(max(try measuring { try content.usedWidth(of: inside(width)) } + sides, 0), width)
    known.usedWidths[width] = used
    return used
  }

  /// How much of the height of `size` the view takes once its text has been truncated there.
  func usedHeight(in size: Size) throws -> Double {
    min(max(try measuring { try content.usedHeight(in: inside(size)) } + ends, 0), size.height)
  }

  package func baselines(in size: Size, isHeightDefinite: Bool) throws -> Baselines? {
    forgetEarlierPass()
    for found in known.baselines where found.size == size && found.isHeightDefinite == isHeightDefinite {
      return found.baselines
    }
    let baselines: Baselines? = try measuring {
      try content.baselines(in: inside(size), isHeightDefinite: isHeightDefinite)
    }?.moved(by: node.style.padding.top)
    known.baselines.append((size, isHeightDefinite, baselines))
    return baselines
  }

  /// The widths that required constraints inside the view allow or, given a `width`, the heights.
  func range(atWidth width: Double?) throws -> ClosedRange<Double> {
    forgetEarlierPass()
    for found in known.ranges where found.width == width { return found.range }
    let own: ClosedRange<Double> = try namingConflicts { try content.range(atWidth: width.map(inside)) }
    guard own != Limits.extent else { return own }
    let padding: Double = width == nil ? sides : ends
    let most: Double = max(own.upperBound + padding, 0)
    let range: ClosedRange<Double> = min(own.lowerBound > 0 ? max(own.lowerBound + padding, 0) : 0, most)...most
    known.ranges.append((width, range))
    return range
  }

  /// Draws the view in `frame`. `slack` is height that the background takes and the content does not, half above and
  /// half below.
  package func place(in frame: Rect, slack: Double = 0, _ outer: Placement, on drawing: inout Drawing) throws {
    let inner: Rect = frame.outset(x: 0, y: -slack / 2).inset(
      by: node.style.padding, isRightToLeft: context.isRightToLeft)
    for length in [inner.width, inner.height] { try length.checked(in: Limits.extent, key: node.displayName) }
    var placement: Placement = outer
    placement.interaction = node.style.interaction ?? outer.interaction
    placement.viewFrame = frame
    try paint.turn(about: frame.center, on: &drawing) { drawing in
      drawing.hitMap.regions.append(
        HitMap.Region(
          identifier: node.identifier, name: node.style.name, frame: frame, target: Tap(placement.interaction),
          isOpaque: paint.isOpaque))
      let firstText: Int = drawing.texts.count
      try paint.draw(in: frame, on: &drawing) { drawing in
        try namingConflicts { try content.place(in: inner, placement, on: &drawing) }
      }
      // The audit checks that text stays inside a document's views. Views that are written in Swift may overflow.
      guard node.key != nil else { return }
      for index in drawing.texts.indices[firstText...] {
        drawing.texts[index].noteHolder(frame, cornerRadius: node.style.backdrop.cornerRadius)
        if node.style.mayOverhang { drawing.texts[index].mayOverhang = true }
      }
    }
  }

  private func inside(_ width: Double) throws -> Double {
    try max(width - sides, 0).checked(in: Limits.extent, key: "width")
  }

  private func inside(_ size: Size) throws -> Size {
    Size(
      width: try inside(size.width), height: try max(size.height - ends, 0).checked(in: Limits.extent, key: "height"))
  }

  private func measuring<Result>(_ body: () throws -> Result) throws -> Result {
    try WorkBudget.spend(NodeLayout.workOfMeasuring, remedy: "give it fewer views")
    return try namingConflicts(body)
  }

  /// Runs `body`, and gives a conflict of constraints the name of the nearest named view around it.
  private func namingConflicts<Result>(_ body: () throws -> Result) throws -> Result {
    do { return try body() } catch var error as GalleyError where error.kind == .conflict && error.key == "constraints"
    {
      error.key = node.style.name.map { $0 + ".constraints" } ?? error.key
      throw error
    }
  }

  private func forgetEarlierPass() {
    if known.pass != context.pass { known = Known(pass: context.pass) }
  }
}
