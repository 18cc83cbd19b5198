/// What a drawing will cost, found before a pixel is drawn. It depends on no cache, so a cell is refused on every
/// machine or on none.
///
/// A step is about a nanosecond. An image of any usual size stays far below the limit.
struct WorkEstimate {
  private static let mostSteps: Double = 3e9
  private static let mostBytes: Double = 700e6

  /// Whether each glyph is measured. Otherwise each counts as more than it can be, which is much quicker.
  private let measuresGlyphs: Bool
  private var steps: Double = 0
  /// The largest layer that is held beside the image.
  private var layerBytes: Double = 0
  private var translucentColors: Set<RGBA> = []
  private var scaledImages: Set<[Int]> = []
  private var strokedGlyphs: Set<[Double]> = []
  /// A barcode that has less than a pixel for a module, and so could not be scanned.
  private var tooSmallBarcode: BarcodeShape?

  private init(_ drawing: borrowing Drawing, in bounds: PixelRect, by transform: Transform, measuresGlyphs: Bool) {
    self.measuresGlyphs = measuresGlyphs
    // Clearing the image and encoding it, which for translucent pixels takes a division.
    steps = bounds.area * (drawing.background.alpha == 255 ? 8 : 14)
    add(drawing.items, in: bounds, by: transform)
  }

  /// Returns the steps that the drawing's cell will have taken once it is drawn, or throws if that is over the limit of
  /// work or of memory.
  static func check(_ drawing: borrowing Drawing, in bounds: PixelRect, by transform: Transform) throws -> Double {
    var estimate = WorkEstimate(drawing, in: bounds, by: transform, measuresGlyphs: false)
    if let code = estimate.tooSmallBarcode {
      let size: String = code.width.plain + (code.height.map { " by " + $0.plain } ?? "")
      throw GalleyError(
        .invalidValue,
        "the barcode of \(String(code.text.prefix(40)).debugDescription) needs at least \(size) pixels; make it larger, or raise the scale"
      )
    }
    // A rough count is enough where it leaves most of the budget.
    if !estimate.isWithinLimits(area: bounds.area) || drawing.spentWork + estimate.steps > WorkBudget.mostSteps / 4 {
      estimate = WorkEstimate(drawing, in: bounds, by: transform, measuresGlyphs: true)
    }
    guard !estimate.isWithinLimits(area: bounds.area) else {
      try WorkBudget.check(
        drawing.spentWork + estimate.steps, remedy: "give it fewer images or views, less text, or a lower scale")
      return drawing.spentWork + estimate.steps
    }
    throw GalleyError(
      .limitExceeded,
      "drawing it is over the limit of \(estimate.steps > mostSteps ? "work" : "memory") for one image; "
        + "lower its scale, or let fewer large letters, strokes, shadows, highlights or images overlap")
  }

  private func isWithinLimits(area: Double) -> Bool {
    let ledgers = Double(min(translucentColors.count, InkLedgers.capacity))
    return steps <= WorkEstimate.mostSteps && (4 + ledgers) * area + layerBytes <= WorkEstimate.mostBytes
  }

  private mutating func add(_ items: [Drawing.Item], in clip: PixelRect, by transform: Transform) {
    func area(_ frame: Rect) -> Double { transform.rounded(frame).intersection(clip).area }
    for item in items where steps <= WorkEstimate.mostSteps {
      if let flat = item.turnedBack {
        let area: PixelRect = SidewaysPainter.area(of: item, in: clip, by: transform)
        addLayer(area: 2 * area.area, steps: 8)
        if !area.isEmpty { add([flat], in: area.turnedBack, by: transform.turnedBack) }
        continue
      }
      switch item {
      case .glyphs(let run): add(run, in: clip, by: transform)
      case .box(let box) where box.mergesOverlaps:
        addLayer(area: area(box.frame), steps: 15)
        translucentColors.insert(box.color)
      case .box(let box): steps += 1.5 * area(box.frame)
      case .hairline(let box): steps += 1.5 * max(min(box.frame.width * transform.scale, Double(clip.width)), 0)
      case .gradient(let fill):
        steps += 20 * Double(GradientPainter.steps)
        steps += (fill.gradient.isOpaque ? 20 : 30) * area(fill.frame)
      case .rule(let rule):
        if rule.color.alpha < 255 { translucentColors.insert(rule.color) }
        let shown: PixelRect = item.inkBounds.map(transform.rounded)?.outset(x: 0, y: 1).intersection(clip) ?? .nothing
        guard !shown.isEmpty else { continue }
        let band: PixelRect = shown.outset(x: rule.gap(at: transform.scale), y: 0)
        addLayer(area: band.area, steps: 25)
        add(rule.avoided, in: band, by: transform)
      case .image(let placed): add(placed.image, at: transform.snapped(placed.frame), in: clip)
      case .shadow(let shadow):
        let reduction = ShadowPainter.Reduction(of: shadow, by: transform)
        let step = Double(reduction.step)
        let reach: Int = (shadow.reach * transform.scale).nearest + 3
        let ink: PixelRect =
          measuresGlyphs
          ? shadow.silhouette.map { transform.rounded($0.outset(x: shadow.blur, y: shadow.blur)) } ?? .nothing : clip
        let blurred: Double =
          ink.outset(x: reach, y: reach).intersection(clip.outset(x: reach, y: reach)).area / (step * step)
        addLayer(area: blurred, steps: shadow.blur > 0 ? 30 : 8)
        steps += step > 1 ? 18 * ink.outset(x: reach, y: reach).intersection(clip).area : 0
        // Nobody scans a shadow, however small it is drawn.
        let barcode: BarcodeShape? = tooSmallBarcode
        add(shadow.items, in: reduction.reduced(clip.outset(x: reach, y: reach)), by: reduction.transform)
        tooSmallBarcode = barcode
      case .group(let group):
        let moved = Transform(scale: transform.scale, x: transform.x(group.offset.x), y: transform.y(group.offset.y))
        let inside: PixelRect = transform.rounded(group.frame).intersection(clip)
        // What lies outside the corners is put back afterwards.
        let radius: Double = min(group.cornerRadius * transform.scale, Double(min(inside.width, inside.height)))
        layerBytes = max(layerBytes, min(radius * radius * 3.5, inside.area))
        // The layers of groups inside one another are held at once.
        let outer: Double = group.opacity < 1 ? exchange(&layerBytes, with: 0) : 0
        if !inside.isEmpty { add(group.items, in: inside, by: moved) }
        if group.opacity < 1 {
          steps += 10 * inside.area
          layerBytes = max(outer, layerBytes + 4 * inside.area)
        }
      case .border(let border):
        let shown: PixelRect = transform.rounded(border.frame).intersection(clip)
        guard !shown.isEmpty else { continue }
        let corner: Double = max(border.cornerRadius, border.width) * transform.scale + 1
        steps += 15 * min(4 * corner * corner, shown.area)
        steps += 3 * min(Double(shown.width + shown.height) * (border.width * transform.scale + 1), shown.area)
      case .figure(let figure):
        let frame: PixelRect = transform.rounded(figure.frame)
        if case .barcode(let code) = figure.shape,
          code.moduleWidth(in: Size(width: Double(frame.width), height: Double(frame.height))) < 1
        {
          tooSmallBarcode = code
        }
        guard !frame.intersection(clip).isEmpty else { continue }
        steps += figure.work(scale: transform.scale)
        addLayer(area: area(figure.frame), steps: 6)
      case .rotation(let rotation):
        guard let plan = RotationPainter.Plan(of: rotation, in: clip, by: transform) else { continue }
        let outer: Double = exchange(&layerBytes, with: 0)
        add(rotation.items, in: plan.layer, by: plan.transform)
        steps += 2 * plan.layer.area + (rotation.isSquare ? 20 : 60) * plan.area.area
        layerBytes = max(outer, layerBytes + 4 * plan.layer.area)
      case .gradientText(let text):
        let filled: Rect = text.filledFrame
        addLayer(area: area(filled), steps: 20)
        add(
          [.gradient(Drawing.GradientFill(text.fill.gradient, in: filled))] + text.items(in: RGBA(packed: .max)),
          in: clip, by: transform)
      }
    }
  }

  private mutating func addLayer(area: Double, steps each: Double) {
    steps += each * area
    layerBytes = max(layerBytes, 6 * area)
  }

  private mutating func add(_ run: borrowing Drawing.GlyphRun, in clip: PixelRect, by transform: Transform) {
    let size: Double = run.size * transform.scale
    let stroke: Double = run.strokeWidth * transform.scale
    let isLarge: Bool = size + stroke > GlyphCache.largestCachedSize
    var perPixel: Double = run.face.font.hasColor ? 40 : isLarge ? 3 : 1.5
    if run.color.alpha < 255 {
      translucentColors.insert(run.color)
      perPixel += 10
    }
    if stroke > 0 { perPixel *= 2 }
    // A large glyph's outline is traced each time, wherever it shows.
    let perGlyph: Double = isLarge ? 30 * size : 30
    let perStroke: Double = stroke > 0 ? min(60_000 * stroke + 4_000 * size, 15e6) : 0
    if run.isHollow || (run.face.font.hasColor && run.color.alpha < 255) {
      let ink: PixelRect =
        measuresGlyphs ? Drawing.Item.glyphs(copy run).inkBounds.map(transform.rounded) ?? .nothing : clip
      addLayer(area: ink.intersection(clip).area, steps: 10)
    }
    guard measuresGlyphs else {
      let side: Double = 4 * size + 2 * stroke + 2
      steps += Double(run.glyphs.placed.values.count) * (perGlyph + perStroke + perPixel * side * side)
      return
    }
    let reach: PixelRect = GlyphCache.reach(around: clip, size: size, stroke: stroke)
    for glyph in run.glyphs.placed.values
    where reach.contains(x: transform.x(glyph.x).nearest, y: transform.y(glyph.y).nearest) {
      let ink: Rect = run.face.font.inkBounds(of: glyph.id)
      let box = Transform(scale: size, x: transform.x(glyph.x), y: transform.y(glyph.y)).rounded(ink).outset(
        x: stroke.nearest + 1, y: stroke.nearest + 1)
      let area: Double = box.intersection(clip).area
      steps += (area > 0 ? perGlyph : 30) + perPixel * area
      let phase = Double((transform.x(glyph.x) * 4).nearest & 3)
      if stroke > 0
        && (isLarge
          || strokedGlyphs.insert([Double(glyph.id), phase, size, stroke, run.face.font.variant.weight]).inserted)
      {
        steps += perStroke
      }
      layerBytes = max(layerBytes, 3 * area)
    }
  }

  /// Counts the work of drawing an image. Reading it once is in step with its file, and is free. Each further size of
  /// it is not.
  private mutating func add(_ image: Image, at frame: PixelRect, in clip: PixelRect) {
    let visible: PixelRect = frame.intersection(clip)
    guard !visible.isEmpty else { return }
    steps += 8 * visible.area
    let isPartial: Bool = frame.area > PicturePainter.largestWholeImage
    let tint: Int = image.tint.map { Int(Pixel($0).packed) } ?? -1
    guard scaledImages.insert([image.pixels.identifier, frame.width, frame.height, tint]).inserted || isPartial else {
      return
    }
    steps += image.svgImage?.work(toDraw: frame.area) ?? 0
    let width: Double = Double(image.width)
    let height: Double = Double(image.height)
    let rows: Double =
      isPartial ? min(height, height * Double(visible.height) / Double(frame.height) + 5) : height
    let columns = Double(isPartial ? visible.width : frame.width)
    // A pixel takes four taps, or four for each pixel that is shrunk into it.
    let first: Double = rows * columns * 11 * max(width / Double(frame.width), 2)
    let second: Double = (isPartial ? visible.area : frame.area) * 11 * max(height / Double(frame.height), 2)
    let isFirst: Bool = scaledImages.insert([image.pixels.identifier]).inserted
    steps += max(first + second - (isFirst ? 14 * width * height : 0), 0)
  }
}
