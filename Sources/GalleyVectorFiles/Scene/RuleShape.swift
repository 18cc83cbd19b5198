/// An underline or a strikethrough as outlines, with its gaps for descenders.
struct RuleShape {
  private let rule: Drawing.Rule
  private let scene: Scene
  /// The thickness of a single line.
  private let thickness: Double
  /// The box around the whole rule, which is taller than one line for some styles.
  private let box: Rect

  init(_ rule: Drawing.Rule, in scene: Scene) {
    self.rule = rule
    self.scene = scene
    thickness = scene.thickness(rule.frame.height)
    var box: Rect = scene.snapped(rule.frame)
    box.height = scene.snapped(thickness * ([.dotted: 1.5, .thick: 2, .double: 3, .wavy: 3][rule.style] ?? 1))
    if !rule.isBelowText { box.y -= ((box.height - thickness) / 2 * scene.scale + 1e-6).rounded(.down) / scene.scale }
    self.box = box
  }

  func marks() throws -> [Mark] {
    let shown: Rect = box.intersection(scene.visible)
    guard !shown.isEmpty else { return [] }
    let open: Path = try openParts().flatMap {
      Path(Rect(x: $0.lowerBound, y: box.y, width: $0.upperBound - $0.lowerBound, height: box.height))
    }
    guard !open.isEmpty, rule.style != .off else { return [] }
    guard rule.style != .single && rule.style != .thick else { return [.fill(open, rule.color)] }
    try scene.spend(2_000 * shown.width / thickness)
    return [.group(Mark.Group(marks: [pattern(in: shown)], clip: open))]
  }

  private func pattern(in shown: Rect) -> Mark {
    /// Where each repeat of the pattern starts. An even number of hidden ones is passed over, which keeps a wave in
    /// phase.
    func places(every step: Double) -> [Double] {
      Array(stride(from: box.x + 2 * step * ((shown.x - box.x) / (2 * step)).rounded(.down), to: shown.maxX, by: step))
    }
    func line(x: Double, y: Double, width: Double) -> Path { Path(Rect(x: x, y: y, width: width, height: thickness)) }
    switch rule.style {
    case .dashed:
      return .fill(places(every: 6 * thickness).flatMap { line(x: $0, y: box.y, width: 4 * thickness) }, rule.color)
    case .dotted:
      let dots: [Rect] = places(every: 2 * box.height).map {
        Rect(x: $0, y: box.y, width: box.height, height: box.height)
      }
      return .fill(dots.flatMap { Path($0, radius: box.height) }, rule.color)
    case .wavy:
      let middle: Double = box.center.y
      let starts: [Double] = places(every: 4 * thickness)
      let turns: Path = starts.enumerated().map { index, x in
        .quadratic(
          to: Point(x: x + 4 * thickness, y: middle),
          control: Point(x: x + 2 * thickness, y: middle + (index.isMultiple(of: 2) ? 2 : -2) * thickness))
      }
      return .stroke([.move(to: Point(x: starts.first ?? box.x, y: middle))] + turns, width: thickness, rule.color)
    default:
      return .fill([box.y, box.maxY - thickness].flatMap { line(x: box.x, y: $0, width: box.width) }, rule.color)
    }
  }

  private func openParts() throws -> [ClosedRange<Double>] {
    let gap: Double = (thickness * scene.scale * 5 / 4 + 1e-6).rounded(.down) / scene.scale
    var start: Double = box.x
    var parts: [ClosedRange<Double>] = []
    for ink in try avoidedInk(reaching: gap) {
      let end: Double = min(ink.lowerBound - gap, box.maxX)
      if end > start { parts.append(start...end) }
      start = max(start, ink.upperBound + gap)
    }
    return parts + (start < box.maxX ? [start...box.maxX] : [])
  }

  /// Each column of pixels in which ink is in the rule's way, from the left. As in an image, only pixels say where that
  /// is.
  private func avoidedInk(reaching gap: Double) throws -> [ClosedRange<Double>] {
    let leastAlpha: UInt8 = 65
    let band: Rect = scene.snapped(box.intersection(scene.visible).outset(x: gap, y: 0))
    let items: [Drawing.Item] = rule.avoided.compactMap { item in
      guard case .glyphs(let whole) = item else {
        return item.inkBounds?.intersection(band).isEmpty == false ? item : nil
      }
      guard var run = scene.showing(band).visiblePart(of: whole) else { return nil }
      // With tracking, an advance may be longer than a drawing takes from its callers.
      run.glyphs = Drawing.Glyphs(run.glyphs.map { Drawing.Glyph(id: $0.id, position: $0.position) })
      return .glyphs(run)
    }
    guard !items.isEmpty, !band.isEmpty else { return [] }
    try scene.spend(20_000 + 30 * band.width * band.height * scene.scale * scene.scale)
    let frame = Rect(x: 0, y: 0, width: band.width, height: band.height)
    var drawing = try Drawing(size: Size(width: band.width, height: band.height))
    try drawing.append(.group(Drawing.Group(items, offset: Point(x: -band.x, y: -band.y), clippedTo: frame)))
    let bitmap: Bitmap = try scene.renderer.render(drawing, scale: scene.scale)
    let pixels: [UInt8] = bitmap.rgbaBytes
    func hasInk(x: Int, y: Int) -> Bool { pixels[4 * (y * bitmap.width + x) + 3] >= leastAlpha }
    func edge(ofColumn x: Int) -> Double { band.x + Double(x) / scene.scale }
    let columns: [Int] = (0..<bitmap.width).filter { x in (0..<bitmap.height).contains { hasInk(x: x, y: $0) } }
    return columns.map { edge(ofColumn: $0)...edge(ofColumn: $0 + 1) }
  }
}
