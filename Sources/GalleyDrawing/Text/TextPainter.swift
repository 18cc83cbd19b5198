/// A part of a glyph run that has one paint.
struct PaintedPart {
  var run: PlacedRun
  var source: MeasuredText
  var span: SpanIndex
  var glyphs: Range<IndexOf<PlacedGlyph>>
  var minX, maxX: Double
  /// Whether the part ends inside a ligature, on the left and on the right.
  var cutsLigature: (left: Bool, right: Bool) = (false, false)

  var effects: Effects? { source.effects(of: span) }
  var style: SizedStyle { source.style(of: run.stretch) }
  var metrics: FontMetrics { source.metrics(of: run.stretch, in: span) }
}

/// Turns laid-out text into the items of a drawing.
enum TextPainter {
  /// Appends the items of `layout` in layers: blocks, highlights, shadows, strokes, underlines, glyphs and
  /// strikethroughs.
  static func paint(_ layout: TextLayout, into items: inout [Drawing.Item]) {
    let colorsMarks: Bool = layout.measured.colorsMarks
    guard layout.hasEffects || colorsMarks || layout.measured.hasTypography else {
      // Only the first label reserves room. Reserving an exact capacity for each of many would copy all the items
      // again.
      if items.isEmpty { items.reserveCapacity(layout.runs.count) }
      for run in layout.runs where !run.isBlank {
        forEachPart(of: run, in: layout) { if let item = item(for: $0, in: layout) { items.append(item) } }
      }
      return
    }
    if layout.measured.hasBlocks { items += BlockPainter.items(of: layout) }
    var layers = TextLayers(isVertical: layout.measured.isVertical)
    for line in (layout.lines + layout.noteLines).lazy.map(\.flat) {
      var parts: [PaintedPart] = []
      for run in layout.runs[line.runs] { forEachPart(of: run, in: layout) { parts.append($0) } }
      var marks = MarkPainter(layout: layout, baseline: line.baseline)
      let content: [[Drawing.Item]] = parts.map { part in
        let item: Drawing.Item? = item(for: part, in: layout)
        guard case .glyphs(let glyphs) = item else { return item.map { [$0] } ?? [] }
        return (colorsMarks ? marks.split(glyphs, of: part) : [glyphs]).compactMap { onPage($0, of: part) }
      }
      layers.add(parts, content: content, baseline: line.baseline)
    }
    items += layers.items
  }

  private static func onPage(_ flat: Drawing.GlyphRun, of part: PaintedPart) -> Drawing.Item? {
    var run: Drawing.GlyphRun = flat
    run.orientation = part.source.orientation(of: part.run.stretch)
    if run.orientation != .horizontal { run.glyphs = Drawing.Glyphs(flat.glyphs.placed.moved(by: \.turned)) }
    guard run.orientation == .upright else { return .glyphs(run) }
    // An upright ligature takes its first colour.
    run.maxX = .infinity
    return part.cutsLigature.left ? nil : .glyphs(run)
  }

  /// Cuts a run where its paint changes. A ligature of several paints is given once for each.
  private static func forEachPart(of run: PlacedRun, in layout: TextLayout, _ body: (PaintedPart) -> Void) {
    let source: MeasuredText = layout.source(of: run)
    let span: SpanIndex = source.span(at: run.start)
    guard source.end(of: span) < run.end else {
      return body(
        PaintedPart(
          run: run, source: source, span: span, glyphs: run.glyphs, minX: run.x,
          maxX: run.x + run.width))
    }
    for part in splitParts(of: run, source: source, in: layout) { body(part) }
  }

  private static func splitParts(of run: PlacedRun, source: MeasuredText, in layout: TextLayout)
    -> [PaintedPart]
  {
    let boxes: [ClusterBox] = ClusterBox.boxes(of: run, in: layout)
    let spans: [SpanIndex] = boxes.map { source.span(at: $0.units.lowerBound) }
    var parts: [PaintedPart] = []
    var start: Int = 0
    var wasShared: Bool = false
    while start < boxes.count {
      var end: Int = start
      while end < boxes.count && boxes[end].glyphs == boxes[start].glyphs { end += 1 }
      let isShared: Bool = spans[start..<end].contains { $0 != spans[start] }
      for index in start..<end {
        let box: ClusterBox = boxes[index]
        let cutsRight: Bool = isShared && index + 1 < end
        if var last = parts.last, last.span == spans[index], index > start || !(isShared || wasShared) {
          last.glyphs = last.glyphs.lowerBound..<box.glyphs.upperBound
          last.maxX = box.maxX
          last.cutsLigature.right = cutsRight
          parts[parts.count - 1] = last
        } else {
          parts.append(
            PaintedPart(
              run: run, source: source, span: spans[index], glyphs: box.glyphs, minX: box.minX, maxX: box.maxX,
              cutsLigature: (isShared && index > start, cutsRight)))
        }
      }
      start = end
      wasShared = isShared
    }
    return parts
  }

  private static func item(for part: PaintedPart, in layout: TextLayout) -> Drawing.Item? {
    guard !part.glyphs.isEmpty else { return nil }
    guard let font = part.source.font(of: part.run.stretch) else {
      guard case .picture(let picture) = part.source.source.attributes(ofSpan: part.span).object,
        let size = part.source.pictureSize(of: part.run.stretch)
      else { return nil }
      let glyph: PlacedGlyph = layout.placed[part.glyphs.lowerBound]
      let scale: Double = part.source.fontScale
      let frame: Rect = layout.onPage(
        Rect(
          x: glyph.x, y: glyph.y - size.height * scale, width: size.width * scale, height: size.height * scale))
      let isTinted: Bool = picture.tint != nil || picture.image.isTemplate
      var image: Image = picture.image.resolved(
        for: part.source.traits, tint: isTinted ? part.source.color(of: part.span) : nil)
      image.origin = part.source.source.spans[part.span.offset].origin
      // An image set may have another size in one language, and the line has made room for its usual one.
      let (own, usual): (Size, Size) = (image.size, picture.image.size)
      let fit: Double = min(usual.width / own.width, usual.height / own.height)
      let fitted: Rect =
        own == usual
        ? frame
        : frame.outset(
          x: frame.width * (fit * own.width / usual.width - 1) / 2,
          y: frame.height * (fit * own.height / usual.height - 1) / 2)
      return .image(Drawing.PlacedImage(image, in: fitted, cornerRadius: picture.cornerRadius * scale).playing(.inText))
    }
    var run = Drawing.GlyphRun(
      face: Drawing.Face(font), size: part.style.size.points, glyphs: Drawing.Glyphs(layout.glyphs(part.glyphs)),
      color: part.source.color(of: part.span))
    if font.hasLayers {
      run.palette = UInt16(exactly: part.source.source.attributes(ofSpan: part.span).palette ?? 0) ?? 0
    }
    if part.cutsLigature.left { run.minX = part.minX }
    if part.cutsLigature.right { run.maxX = part.maxX }
    return .glyphs(run)
  }
}
