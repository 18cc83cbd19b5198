/// Turns a drawing's items into marks. Baselines and edges go where they are in an image of one scale.
struct Scene {
  let renderer: Renderer
  let scale: Double
  /// The page. A frame that reaches its far edges keeps them, and is not snapped to pixels there.
  let page: Rect
  /// Counts work that an image's estimate does not, in steps of about a nanosecond, and throws past a limit.
  let spend: (Double) throws -> Void
  /// What can show, in the coordinates of the items at hand.
  private(set) var visible: Rect
  private var hasExactBarcodes: Bool = false

  init(size: Size, scale: Double, renderer: Renderer, spend: @escaping (Double) throws -> Void) {
    self.spend = spend
    self.renderer = renderer
    self.scale = scale
    page = Rect(x: 0, y: 0, width: max(size.width, 1 / scale), height: max(size.height, 1 / scale))
    visible = page
  }

  /// The scene for items that are moved by `offset`, and show in `area`.
  func showing(_ area: Rect, movedBy offset: Point = .zero) -> Scene {
    var inner: Scene = self
    inner.visible = area.moved(by: Point(x: -offset.x, y: -offset.y))
    return inner
  }

  /// The scene for a page that will be printed. A scale over 2 is taken for the printer's, whose dots a barcode should
  /// fit. No printer has the dots of a lower one, and fitting those would only make the code smaller.
  var onPaper: Scene {
    var printed: Scene = self
    printed.hasExactBarcodes = scale <= 2
    return printed
  }

  func marks(of drawing: Drawing) throws -> [Mark] {
    try (drawing.background.alpha > 0 ? [.fill(Path(page), drawing.background)] : []) + marks(of: drawing.items)
  }

  func marks(of items: [Drawing.Item]) throws -> [Mark] {
    let hollows: [Drawing.GlyphRun] = items.compactMap {
      if case .glyphs(let run) = $0, run.isHollow { run } else { nil }
    }
    var marks: [Mark] = []
    var rest: ArraySlice<Drawing.Item> = items[...]
    while let first = rest.first {
      let color: RGBA? = first.coat
      let coat: ArraySlice<Drawing.Item> = color == nil ? rest.prefix(1) : rest.prefix { $0.coat == color }
      rest = rest.dropFirst(coat.count)
      if case .glyphs(let run) = first, run.strokeWidth > 0 { try spend(200 * Double(hollows.count)) }
      var own: [Mark] = try coat.flatMap { try self.marks(of: color == nil ? $0 : $0.inked(in: color?.opaque) ?? $0) }
      if case .glyphs(let run) = first, run.strokeWidth > 0, !hollows.isEmpty {
        own = keeping(own, outOf: hollows, around: coat.compactMap(\.inkBounds))
      }
      marks += color.map { [.group(Mark.Group(marks: own, opacity: $0.opacity))] } ?? own
    }
    return marks
  }

  func snapped(_ length: Double) -> Double { (length * scale + 0.5).rounded(.down) / scale }

  func snapped(_ frame: Rect) -> Rect {
    let (x, y): (Double, Double) = (snapped(frame.x), snapped(frame.y))
    return Rect(
      x: x, y: y, width: (frame.maxX == page.maxX ? page.maxX : snapped(frame.maxX)) - x,
      height: (frame.maxY == page.maxY ? page.maxY : snapped(frame.maxY)) - y)
  }

  /// A line's thickness in points, snapped to whole pixels and at least one.
  func thickness(_ length: Double) -> Double { max(snapped(length), 1 / scale) }

  /// The scene for what is drawn under a quarter turn clockwise.
  private var turnedBack: Scene { showing(visible.turnedBack) }

  private func marks(of item: Drawing.Item) throws -> [Mark] {
    if let flat = item.turnedBack { return try turnedBack.marks(of: flat).turned }
    switch item {
    case .glyphs(let run):
      return visiblePart(of: run).map(marks) ?? []
    case .box(let box):
      let frame: Rect = snapped(box.frame)
      return frame.isEmpty || box.color.alpha == 0 ? [] : [.fill(Path(frame, radius: box.cornerRadius), box.color)]
    case .hairline(let box):
      let frame: Rect = snapped(box.frame)
      return [
        .fill(Path(Rect(x: frame.x, y: frame.maxY - 1 / scale, width: frame.width, height: 1 / scale)), box.color)
      ]
    case .border(let border):
      let (frame, width): (Rect, Double) = (snapped(border.frame), thickness(border.width))
      // An image is rounded up to whole pixels, and a border at its edge goes along, as far as its thickness allows.
      func overhang(_ edge: Double) -> Double { min((edge * scale - 1e-6).rounded(.up) / scale - edge, width / 4) }
      var inside: Rect = frame.outset(x: -width, y: -width)
      inside.width += overhang(frame.maxX)
      inside.height += overhang(frame.maxY)
      let hole: Path = inside.isEmpty ? [] : Path(inside, radius: border.cornerRadius - width, isHole: true)
      return border.width > 0 && !frame.isEmpty
        ? [.fill(Path(frame, radius: border.cornerRadius) + hole, border.color)] : []
    case .rule(let rule):
      return try RuleShape(rule, in: self).marks()
    case .image(var placed):
      guard !placed.frame.intersection(visible).isEmpty else { return [] }
      // An image's size does not depend on where it stands.
      let (old, new): (Rect, Rect) = (placed.frame, snapped(placed.frame))
      placed.frame = Rect(
        x: new.x, y: new.y, width: old.maxX == page.maxX ? new.width : thickness(old.width),
        height: old.maxY == page.maxY ? new.height : thickness(old.height))
      let image: Mark = .image(placed, resolution: 2 * scale)
      guard !placed.frame.isEmpty else { return [] }
      guard placed.cornerRadius > 0 || placed.image.isVector else { return [image] }
      return [.group(Mark.Group(marks: [image], clip: Path(placed.frame, radius: placed.cornerRadius)))]
    case .gradient(let fill):
      return snapped(fill.frame).isEmpty ? [] : [.ramp(fill.ramp(), snapped(fill.frame))]
    case .gradientText(let text):
      return marks(of: text)
    case .shadow(let shadow):
      let flat: [Drawing.Item] = shadow.items.compactMap { $0.isSolid ? $0.inked(in: shadow.color.opaque) : nil }
      guard shadow.blur == 0, flat.count == shadow.items.count else { return [.shadow(shadow)] }
      let move = Drawing.Matrix(e: shadow.offset.x, f: shadow.offset.y)
      let cast: [Mark] = try showing(visible, movedBy: shadow.offset).marks(of: flat).map(\.withoutText)
      return [.group(Mark.Group(marks: cast, matrix: move, opacity: shadow.color.opacity))]
    case .group(let group):
      let frame: Rect = snapped(group.frame)
      let move = Drawing.Matrix(e: snapped(group.offset.x), f: snapped(group.offset.y))
      let own = Mark.Group(
        marks: try showing(frame.intersection(visible), movedBy: group.offset).marks(of: group.items),
        matrix: group.offset == .zero ? nil : move,
        clip: Path(frame, radius: group.cornerRadius), opacity: group.opacity)
      return frame.isEmpty || own.marks.isEmpty ? [] : [.group(own)]
    case .figure(let figure):
      guard !figure.frame.intersection(visible).isEmpty else { return [] }
      return [.fill(try (hasExactBarcodes ? figure.exactOutline : nil) ?? figure.outline(scale: scale), figure.color)]
    case .rotation(let rotation):
      let turned: [Mark] = try showing(rotation.matrix.inverse?.apply(to: visible) ?? visible).marks(of: rotation.items)
      return turned.isEmpty ? [] : [.group(Mark.Group(marks: turned, matrix: rotation.matrix))]
    @unknown default:
      return []
    }
  }

  /// `run` without the glyphs at its ends that are clipped away, or nil if all are.
  func visiblePart(of run: Drawing.GlyphRun) -> Drawing.GlyphRun? {
    var part: Drawing.GlyphRun = run
    func shows(_ index: Int) -> Bool {
      let origin: Point = run.glyphs[index].position
      // A colour glyph's layers may reach beyond its own box.
      let reach: Double = run.hasColorGlyphs ? 2 * run.size : 0
      guard !visible.outset(x: reach, y: reach).contains(origin) else { return true }
      part.glyphs = run.glyphs.part(index..<index + 1)
      return Drawing.Item.glyphs(part).inkBounds?.outset(x: 1, y: 1).intersection(visible).isEmpty == false
    }
    guard let first = run.glyphs.indices.first(where: shows), let last = run.glyphs.indices.last(where: shows) else {
      return nil
    }
    part.glyphs = run.glyphs.part(first..<last + 1)
    return part
  }

  private func marks(of run: Drawing.GlyphRun) -> [Mark] {
    // A ligature of several colours is drawn once for each colour, and only its first part stands for its text.
    let isText: Bool = run.strokeWidth == 0 && !run.minX.isFinite
    var marks: [Mark] = [.glyphs(run, isText: isText)]
    if run.hasColorGlyphs && run.strokeWidth == 0 {
      marks = run.glyphs.map {
        .symbol(
          Mark.Symbol(glyph: $0.id, run: run), at: Point(x: $0.position.x, y: snapped($0.position.y)), size: run.size)
      }
      if isText { marks.append(.unseenText(run)) }
    }
    return clipping(marks, toPartOf: run)
  }

  /// `marks` clipped to the run's part of a ligature, whose other parts have other colours. A whole run is not clipped.
  private func clipping(_ marks: [Mark], toPartOf run: Drawing.GlyphRun) -> [Mark] {
    guard run.isPartOfLigature, let ink = Drawing.Item.glyphs(run).inkBounds?.outset(x: 1, y: 1) else { return marks }
    let left: Double = run.minX.isFinite ? snapped(run.minX) : ink.x
    let right: Double = run.maxX.isFinite ? snapped(run.maxX) : ink.maxX
    return [
      .group(
        Mark.Group(marks: marks, clip: Path(Rect(x: left, y: ink.y, width: max(right - left, 0), height: ink.height))))
    ]
  }

  private func marks(of text: Drawing.GradientText) -> [Mark] {
    var marks: [Mark] = []
    var rest: ArraySlice<Drawing.GlyphRun> = text.runs[...]
    while let first = rest.first {
      let isSideways: Bool = first.orientation == .sideways
      let runs: ArraySlice<Drawing.GlyphRun> =
        first.isPartOfLigature
        ? rest.prefix(1) : rest.prefix { ($0.orientation == .sideways) == isSideways && !$0.isPartOfLigature }
      rest = rest.dropFirst(runs.count)
      let scene: Scene = isSideways ? turnedBack : self
      let flat: [Drawing.GlyphRun] = runs.map { isSideways ? $0.turnedBack : $0 }.compactMap(scene.visiblePart)
      guard let shown = flat.first else { continue }
      let frame: Rect = isSideways ? text.fill.frame.turnedBack : text.fill.frame
      let own: [Mark] = clipping([.rampGlyphs(flat, text.fill.ramp(isTurnedBack: isSideways), frame)], toPartOf: shown)
      marks += isSideways ? own.turned : own
    }
    return marks
  }

  private func keeping(_ strokes: [Mark], outOf letters: [Drawing.GlyphRun], around boxes: [Rect]) -> [Mark] {
    guard let area = boxes.first.map({ boxes.reduce($0) { $0.union($1) } })?.outset(x: 1, y: 1) else { return [] }
    let holes: [Mark] = letters.flatMap { run -> [Mark] in
      var hole: Drawing.GlyphRun = run
      hole.color = .black
      guard Drawing.Item.glyphs(run).inkBounds?.intersection(area).isEmpty == false else { return [] }
      return run.orientation == .sideways
        ? [.glyphs(hole.turnedBack, isText: false)].turned : [.glyphs(hole, isText: false)]
    }
    let mask = Mark.Mask(marks: [.fill(Path(area), .white)] + holes, isByLightness: true)
    return [.group(Mark.Group(marks: strokes, clip: Path(area), mask: mask))]
  }
}

extension Drawing.GlyphRun {
  fileprivate var isPartOfLigature: Bool { minX.isFinite || maxX.isFinite }
}

extension Mark {
  fileprivate var withoutText: Mark {
    switch self {
    case .glyphs(let run, _): return .glyphs(run, isText: false)
    case .group(var group):
      group.marks = group.marks.map(\.withoutText)
      return .group(group)
    default: return self
    }
  }
}

extension [Mark] {
  /// These marks after a quarter turn clockwise about the origin.
  fileprivate var turned: [Mark] {
    isEmpty ? [] : [.group(Mark.Group(marks: self, matrix: Drawing.Matrix(a: 0, b: 1, c: -1, d: 0)))]
  }
}

extension Drawing.GradientFill {
  fileprivate func ramp(isTurnedBack: Bool = false) -> Drawing.Ramp {
    let (start, end): (Point, Point) = isTurnedBack ? (start.turnedBack, end.turnedBack) : (start, end)
    let line = SIMD2(end.x - start.x, end.y - start.y)
    let circle: Drawing.Ramp.Shape = .radial(
      from: start, radius: 0, to: start, endRadius: (line * line).sum().squareRoot())
    return Drawing.Ramp(stops: stops, shape: kind == .linear ? .linear(from: start, to: end) : circle)
  }
}
