import GalleyText

extension Drawing {
  /// A part of a glyph run that has one paint.
  package struct PaintedPart {
    package var run: TextLayout.GlyphRun
    package var source: ShapedText
    package var span: Int
    package var glyphs: Range<Int>
    package var minX, maxX: Double
    /// Whether the part ends inside a ligature, on the left and on the right.
    var cutsLigature: (left: Bool, right: Bool) = (false, false)

    var effects: Effects? { source.spans[span].effects }
    var style: RunStyle { source.styles[Int(source.stretches[Int(run.stretch)].style)] }
  }

  /// Adds laid-out text, in layers: highlights, shadows, strokes, underlines, glyphs and strikethroughs.
  package mutating func add(_ layout: TextLayout) {
    texts.append(PlacedText(layout: layout, regionCount: regions.count))
    let colorsMarks: Bool = layout.shaped.colorsMarks
    guard layout.hasEffects || colorsMarks else {
      items.reserveCapacity(items.count + layout.runs.count)
      for run in layout.runs where !run.isBlank {
        Drawing.forEachPart(of: run, in: layout) {
          if let item = Drawing.item(for: $0, in: layout) { items.append(item) }
        }
      }
      return
    }
    var layers = TextLayers()
    for line in layout.lines {
      var parts: [PaintedPart] = []
      for run in layout.runs[line.runs] { Drawing.forEachPart(of: run, in: layout) { parts.append($0) } }
      var marks = MarkPainter(layout: layout, baseline: line.baseline)
      let content: [[Item]] = parts.map { part in
        let item: Item? = Drawing.item(for: part, in: layout)
        guard colorsMarks, case .glyphs(let glyphs) = item else { return item.map { [$0] } ?? [] }
        return marks.split(glyphs, of: part).map(Item.glyphs)
      }
      layers.add(parts, content: content, baseline: line.baseline)
    }
    items += layers.items
  }

  /// Cuts a run where its paint changes. A ligature of several paints is given once for each.
  @inline(__always)
  package static func forEachPart(of run: TextLayout.GlyphRun, in layout: TextLayout, _ body: (PaintedPart) -> Void) {
    let source: ShapedText = layout.source(of: run)
    let span: Int = source.spanIndex(at: run.start)
    guard source.spans[span].end < run.end else {
      return body(
        PaintedPart(
          run: run, source: source, span: span, glyphs: run.firstGlyph..<run.endGlyph, minX: run.x,
          maxX: run.x + run.width))
    }
    for part in splitParts(of: run, source: source, in: layout) { body(part) }
  }

  package static func splitParts(of run: TextLayout.GlyphRun, source: ShapedText, in layout: TextLayout)
    -> [PaintedPart]
  {
    let boxes: [TextLayout.ClusterBox] = layout.clusterBoxes(of: run)
    let spans: [Int] = boxes.map { source.spanIndex(at: $0.units.lowerBound) }
    var parts: [PaintedPart] = []
    var (start, wasShared): (Int, Bool) = (0, false)
    while start < boxes.count {
      var end: Int = start
      while end < boxes.count && boxes[end].glyphs == boxes[start].glyphs { end += 1 }
      let isShared: Bool = spans[start..<end].contains { $0 != spans[start] }
      for index in start..<end {
        let box: TextLayout.ClusterBox = boxes[index]
        let cutsRight: Bool = isShared && index + 1 < end
        if var last = parts.last, last.span == spans[index], index > start || !(isShared || wasShared) {
          (last.glyphs, last.maxX, last.cutsLigature.right) = (
            last.glyphs.lowerBound..<box.glyphs.upperBound, box.maxX, cutsRight
          )
          parts[parts.count - 1] = last
        } else {
          parts.append(
            PaintedPart(
              run: run, source: source, span: spans[index], glyphs: box.glyphs, minX: box.minX, maxX: box.maxX,
              cutsLigature: (isShared && index > start, cutsRight)))
        }
      }
      (start, wasShared) = (end, isShared)
    }
    return parts
  }

  package static func item(for part: PaintedPart, in layout: TextLayout) -> Item? {
    guard !part.glyphs.isEmpty else { return nil }
    let stretch: Stretch = part.source.stretches[Int(part.run.stretch)]
    if stretch.kind == .picture {
      guard case .picture(let picture) = part.source.source.spans[part.span].attributes.object,
        let size = try? picture.checkedSize()
      else { return nil }
      let glyph: TextLayout.PlacedGlyph = layout.placed[part.glyphs.lowerBound]
      let scale: Double = layout.fontScale
      let frame = Rect(
        x: glyph.x, y: glyph.y - size.height * scale, width: size.width * scale, height: size.height * scale)
      return .image(frame, radius: picture.cornerRadius * scale, picture.image, fillsByCropping: false)
    }
    return .glyphs(
      Glyphs(
        font: part.source.plans[Int(stretch.plan)].font, size: part.source.styles[Int(stretch.style)].size.points,
        glyphs: layout.placed[part.glyphs], color: part.source.spans[part.span].color,
        minX: part.cutsLigature.left ? part.minX : -.infinity, maxX: part.cutsLigature.right ? part.maxX : .infinity))
  }
}
