/// One view while it is laid out: its content with its padding, fixed sizes and background. It measures each thing
/// once.
package final class NodeLayout {
  package let node: LayoutNode
  private let context: LayoutContext
  private let content: any ContentLayout
  private let padding: Insets
  private let paint: ViewPaint
  private var known: (pass: Int, widths: Widths?, measures: [(width: Double, measure: Measure)]) = (0, nil, [])
  private var usedWidths: [Double: Double] = [:]
  private var ranges: [Double?: ClosedRange<Double>] = [:]

  package init(_ node: LayoutNode, in context: LayoutContext) throws {
    self.node = node
    self.context = context
    (padding, paint) = try withKey(node.displayName) {
      try node.style.width?.checked(in: Limits.extent, key: "width")
      try node.style.height?.checked(in: Limits.extent, key: "height")
      try node.style.maxWidth?.checked(in: Limits.extent, key: "maxWidth")
      return (try node.style.padding.checked(key: "padding"), try ViewPaint(node.style, traits: context.traits))
    }
    content = try context.layout(of: node.content)
    if let height = node.style.height { content.fix(height: max(height - ends, 0)) }
  }

  package var scrolls: Bool { node.style.height == nil && content.scrolls }

  /// The ratio that a box should keep, where the view has no padding to upset it.
  package var aspect: Double? { padding == .zero ? content.aspect : nil }

  private var sides: Double { padding.leading + padding.trailing }
  private var widthLimit: Double { node.style.maxWidth ?? .infinity }
  private var ends: Double { padding.top + padding.bottom }

  /// The widths that the view can take or, given a `width`, the heights.
  package func range(atWidth width: Double? = nil) throws -> ClosedRange<Double> {
    if let fixed = width == nil ? node.style.width : node.style.height { return fixed...fixed }
    forgetEarlierPass()
    if let known = ranges[width] { return known }
    let own: ClosedRange<Double> = try namingConflicts { try content.range(atWidth: width.map { max($0 - sides, 0) }) }
    let extra: Double = width == nil ? sides : ends
    let most: Double = min(max(own.upperBound + extra, 0), width == nil ? widthLimit : .infinity)
    let range: ClosedRange<Double> = min(own.lowerBound > 0 ? max(own.lowerBound + extra, 0) : 0, most)...most
    ranges[width] = range
    return range
  }

  package func widths() throws -> Widths {
    if let width = node.style.width { return Widths(natural: width, narrowest: width) }
    forgetEarlierPass()
    if let widths = known.widths { return widths }
    var own: Widths = try namingConflicts(content.widths)
    if let aspect = content.aspect, let height = node.style.height { own.natural = (height - ends) * aspect }
    func outer(_ inner: Double) -> Double { min(max(inner + sides, 0), widthLimit) }
    let natural: Double = try own.natural + sides > widthLimit ? usedWidth(of: widthLimit) : outer(own.natural)
    let widths = Widths(
      natural: natural, narrowest: min(outer(own.narrowest), node.style.maxWidth == nil ? .infinity : natural),
      shortest: outer(own.shortest))
    known.widths = widths
    return widths
  }

  /// How much of `width` the view takes once its text has wrapped there.
  func usedWidth(of width: Double) throws -> Double {
    if let fixed = node.style.width { return fixed }
    forgetEarlierPass()
    if let known = usedWidths[width] { return known }
    let used: Double = min(max(try content.usedWidth(of: max(width - sides, 0)) + sides, 0), width)
    usedWidths[width] = used
    return used
  }

  /// How much width the view takes once its text has wrapped, where it has `room` and is not stretched to fill that.
  func usedWidth(in room: Double) throws -> Double {
    let own: Double = try width(in: room, isStretched: false)
    // With a `maxWidth`, a view that is too wide for its room has already narrowed to its wrapped text.
    return try node.style.maxWidth != nil && !scrolls && widths().natural > room ? own : usedWidth(of: own)
  }

  /// The view's width where it has `room`, and is stretched to that or not.
  package func width(in room: Double, isStretched: Bool) throws -> Double {
    if let width = node.style.width { return width }
    let hugs: Bool = node.style.maxWidth != nil && (content.hugsText || !isStretched)
    guard !(isStretched || scrolls) || (hugs && !scrolls) else { return try min(room, range().upperBound) }
    let natural: Double = try widths().natural
    return try min(hugs && natural > room ? usedWidth(of: room) : min(natural, room), range().upperBound)
  }

  package func measure(width: Double) throws -> Measure {
    forgetEarlierPass()
    if let found = known.measures.first(where: { $0.width == width }) { return found.measure }
    let inner: Double = try max(width - sides, 0).checked(in: Limits.extent, key: "width")
    // A table of a fixed height must not be asked for the height of all its rows.
    var measure: Measure =
      node.style.height != nil && content.scrolls
      ? Measure(height: 0) : try namingConflicts { try content.measure(width: inner) }
    let natural: Double = max(measure.height + ends, 0)
    measure.height = try (node.style.height ?? natural).checked(in: Limits.extent, key: "height")
    let shift: Double = padding.top + (measure.height - natural) * measure.drift
    measure.baselines = measure.baselines.map { ($0.first + shift, $0.last + shift) }
    known.measures.append((width, measure))
    return measure
  }

  /// Draws the view in `frame`. `slack` is height that the background takes and the content does not, half above and
  /// half below.
  package func place(in frame: Rect, slack: Double = 0, _ outer: Placement, on drawing: inout Drawing) throws {
    var placement: Placement = outer
    placement.interaction = node.style.interaction ?? outer.interaction
    drawing.hitMap.regions.append(
      HitMap.Region(
        identifier: node.identifier, name: node.style.name, frame: frame, target: Tap(placement.interaction),
        isOpaque: paint.isOpaque))
    let inner: Rect = frame.outset(x: 0, y: -slack / 2).inset(by: padding, isRightToLeft: context.isRightToLeft)
    for length in [inner.width, inner.height] { try length.checked(in: Limits.extent, key: node.displayName) }
    let firstText: Int = drawing.texts.count
    try paint.draw(in: frame, on: &drawing) { drawing in
      try namingConflicts { try content.place(in: inner, placement, on: &drawing) }
    }
    // The audit checks that text stays inside a document's views. Views that are written in Swift may overflow.
    guard node.key != nil else { return }
    let radius: Double = node.style.backdrop.cornerRadius
    for index in drawing.texts.indices[firstText...]
    where radius > 0 || drawing.texts[index].layout.lines.contains(where: { !frame.holds($0.frame) }) {
      drawing.texts[index].holders.append((frame, radius))
    }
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
    if known.pass != context.pass {
      known = (context.pass, nil, [])
      usedWidths = [:]
      ranges = [:]
    }
  }
}

extension Rect {
  fileprivate func holds(_ other: Rect) -> Bool {
    other.x >= x && other.y >= y && other.maxX <= maxX && other.maxY <= maxY
  }
}
