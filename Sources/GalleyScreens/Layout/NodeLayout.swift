/// One view while it is laid out: its content with its padding, fixed sizes and background. It measures each thing once.
final class NodeLayout {
  let node: ViewNode
  private let context: LayoutContext
  private let content: any ContentLayout
  private let padding: Insets
  private let background: RGBA?
  private var known: (pass: Int, widths: Widths?, measures: [(width: Double, measure: Measure)]) = (0, nil, [])
  private var ranges: [Double?: ClosedRange<Double>] = [:]

  init(_ node: ViewNode, in context: LayoutContext) throws {
    self.node = node
    self.context = context
    (padding, background) = try withKey(node.displayName) {
      try node.style.width?.checked(in: Limits.extent, key: "width")
      try node.style.height?.checked(in: Limits.extent, key: "height")
      try node.style.cornerRadius.checked(in: Limits.extent, key: "cornerRadius")
      return (
        try node.style.padding.checked(key: "padding"),
        try node.style.background?.resolved(for: context.traits, key: "background")
      )
    }
    content = try context.layout(of: node.content)
  }

  var scrolls: Bool { node.style.height == nil && content.scrolls }

  /// The ratio that a box should keep, where the view has no padding to upset it.
  var aspect: Double? { padding == .zero ? content.aspect : nil }

  private var sides: Double { padding.leading + padding.trailing }
  private var ends: Double { padding.top + padding.bottom }

  /// The widths that it can take or, given a `width`, the heights.
  func range(atWidth width: Double? = nil) throws -> ClosedRange<Double> {
    if let fixed = width == nil ? node.style.width : node.style.height { return fixed...fixed }
    forgetEarlierPass()
    if let known = ranges[width] { return known }
    let own: ClosedRange<Double> = try namingConflicts { try content.range(atWidth: width.map { max($0 - sides, 0) }) }
    let extra: Double = width == nil ? sides : ends
    let range: ClosedRange<Double> =
      (own.lowerBound > 0 ? max(own.lowerBound + extra, 0) : 0)...max(own.upperBound + extra, 0)
    ranges[width] = range
    return range
  }

  func widths() throws -> Widths {
    if let width = node.style.width { return Widths(natural: width, narrowest: width) }
    forgetEarlierPass()
    if let widths = known.widths { return widths }
    var own: Widths = try namingConflicts(content.widths)
    if let aspect = content.aspect, let height = node.style.height { own.natural = (height - ends) * aspect }
    let widths = Widths(natural: max(own.natural + sides, 0), narrowest: max(own.narrowest + sides, 0))
    known.widths = widths
    return widths
  }

  func measure(width: Double) throws -> Measure {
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

  /// `slack` is height that the background takes and the content does not, half above and half below.
  func place(in frame: Rect, slack: Double = 0, _ outer: Placement, on drawing: inout Drawing) throws {
    var placement: Placement = outer
    placement.interaction = node.style.interaction ?? outer.interaction
    drawing.hitMap.regions.append(
      HitMap.Region(
        identifier: node.identifier, name: node.style.name, frame: frame, target: Tap(placement.interaction),
        isOpaque: background?.alpha == 255))
    let inner: Rect = frame.outset(x: 0, y: -slack / 2).inset(by: padding, isRightToLeft: context.isRightToLeft)
    for length in [inner.width, inner.height] { try length.checked(in: Limits.extent, key: node.displayName) }
    guard node.style.cornerRadius > 0 else {
      if let background, !frame.isEmpty {
        // Half a point would round to no pixel or to two, by the scale and the position.
        let box = Drawing.Box(frame, color: background)
        drawing.items.append(frame.height <= 0.5 ? .hairline(box) : .box(box))
      }
      return try namingConflicts { try content.place(in: inner, placement, on: &drawing) }
    }
    var inside = Drawing(checkedSize: drawing.size, background: background ?? RGBA(packed: 0))
    try namingConflicts { try content.place(in: inner, placement, on: &inside) }
    drawing.add(inside, clippedTo: frame, radius: node.style.cornerRadius)
  }

  /// A conflict takes the name of the nearest named view around it.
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
      ranges = [:]
    }
  }
}
