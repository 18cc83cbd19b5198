extension Mark.Symbol {
  /// The longer side in pixels of a glyph whose paint has no vector form.
  private static let imageSide: Double = 384
  /// The area that a glyph may cover, in ems. Only a broken font has a glyph that reaches further.
  private static let reach = Rect(x: -64, y: -64, width: 128, height: 128)

  /// The glyph's marks in ems from its origin, with a box around them.
  func marks(in scene: Scene) throws -> (marks: [Mark], bounds: Rect) {
    let artwork: Drawing.GlyphArtwork = try scene.renderer.artwork(of: glyph, in: run)
    if let picture = artwork.picture { return ([.image(picture, resolution: .infinity)], picture.frame) }
    guard let paint = artwork.paint else {
      return (artwork.layers.map { .fill($0.outline, $0.color ?? run.color) }, artwork.layers.flatMap(\.outline).bounds)
    }
    guard let bounds = paint.bounds?.intersection(Mark.Symbol.reach), bounds.width > 0, bounds.height > 0 else {
      return ([], Path().bounds)
    }
    try scene.spend(2_000 * Double(paint.size.parts))
    if let marks = paint.marks(in: bounds) { return (marks, bounds) }
    try scene.spend(Mark.Symbol.imageSide * Mark.Symbol.imageSide * (50 + 10 * Double(paint.size.fills)))
    return (try image(in: bounds, renderer: scene.renderer), bounds)
  }

  private func image(in bounds: Rect, renderer: Renderer) throws -> [Mark] {
    var own: Drawing.GlyphRun = Drawing.GlyphRun(face: run.face, size: 0, glyphs: run.glyphs, color: run.color)
    own.palette = run.palette
    own.size = min(max(Mark.Symbol.imageSide / max(bounds.width, bounds.height), 0.001), 4_000)
    let origin = Point(x: (-bounds.x * own.size).rounded(.up), y: (-bounds.y * own.size).rounded(.up))
    own.glyphs = Drawing.Glyphs([Drawing.Glyph(id: glyph, position: origin)])
    let size = Size(
      width: (bounds.width * own.size).rounded(.up) + 1, height: (bounds.height * own.size).rounded(.up) + 1)
    var drawing = try Drawing(size: size)
    try drawing.append(.glyphs(own))
    let frame: Rect = Drawing.Matrix(a: 1 / own.size, d: 1 / own.size).apply(
      to: Rect(x: -origin.x, y: -origin.y, width: size.width, height: size.height))
    return [
      .image(Drawing.PlacedImage(Image(try renderer.render(drawing, scale: 1)), in: frame), resolution: .infinity)
    ]
  }
}

extension Drawing.GlyphPaint {
  /// How many segments and stops the paint has, and how many times it may cover its area.
  fileprivate var size: (parts: Int, fills: Int) {
    func sum(_ paints: [Drawing.GlyphPaint], _ own: (parts: Int, fills: Int)) -> (parts: Int, fills: Int) {
      paints.map(\.size).reduce(own) { ($0.parts + $1.parts, $0.fills + $1.fills) }
    }
    return switch self {
    case .color: (5, 1)
    case .ramp(let ramp): (20 * ramp.stops.count, 2)
    case .clipped(let paint, let outline): sum([paint], (outline.count, 0))
    case .transformed(let paint, _): paint.size
    case .layers(let paints): sum(paints, (0, 0))
    case .blended(let source, let backdrop, _): sum([source, backdrop], (20, 2))
    }
  }

  /// The marks that fill `bounds` with this paint, or nil where a part of it has no form in SVG or in PDF.
  fileprivate func marks(in bounds: Rect) -> [Mark]? {
    switch self {
    case .color(let color):
      return [.fill(Path(bounds), color)]
    case .clipped(.color(let color), let outline):
      return [.fill(outline, color)]
    case .ramp(let ramp):
      switch ramp.shape {
      case .linear: return [.ramp(ramp, bounds)]
      case .radial(_, let radius, _, let endRadius) where ramp.spread == .pad && min(radius, endRadius) >= 0:
        return [.ramp(ramp, bounds)]
      default: return nil
      }
    case .clipped(let paint, let outline):
      // A little more is filled, so that the clip alone makes the edge.
      let inside: Rect = outline.bounds.outset(x: outline.bounds.width / 8, y: outline.bounds.height / 8)
      return outline.isEmpty ? [] : paint.marks(in: inside).map { [.group(Mark.Group(marks: $0, clip: outline))] }
    case .transformed(let paint, let matrix):
      guard let inverse = matrix.inverse else { return [] }
      return paint.marks(in: inverse.apply(to: bounds)).map { [.group(Mark.Group(marks: $0, matrix: matrix))] }
    case .layers(let paints):
      let all: [[Mark]] = paints.compactMap { $0.marks(in: bounds) }
      return all.count == paints.count ? all.flatMap(\.self) : nil
    case .blended(let source, let backdrop, let mode):
      guard let top = source.marks(in: bounds), let bottom = backdrop.marks(in: bounds) else { return nil }
      return mode.marks(of: top, onto: bottom)
    }
  }
}

extension Drawing.BlendMode {
  fileprivate func marks(of source: [Mark], onto backdrop: [Mark]) -> [Mark]? {
    switch self {
    case .clear: []
    case .source: source
    case .destination: backdrop
    case .sourceOver: backdrop + source
    case .destinationOver: source + backdrop
    case .sourceIn: [.group(Mark.Group(marks: source, mask: Mark.Mask(marks: backdrop, isByLightness: false)))]
    case .destinationIn: Self.sourceIn.marks(of: backdrop, onto: source)
    case .sourceOut, .destinationOut, .sourceAtop, .destinationAtop, .xor, .plus: nil
    default: [.group(Mark.Group(marks: backdrop + [.group(Mark.Group(marks: source, blend: self))], isIsolated: true))]
    }
  }

  /// The mode's name in Swift, which is PDF's but for its first letter.
  package var name: String { String(describing: self) }
}
