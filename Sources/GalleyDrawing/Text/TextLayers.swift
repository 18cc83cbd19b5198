/// Sorts text with effects into layers, so that no run's highlight, shadow or stroke covers another run's letters.
struct TextLayers {
  private let isVertical: Bool
  private var highlights: [(frame: Rect, paint: Effects.Highlight)] = []
  private var shadows: [(shade: Effects.Shade, items: [Drawing.Item])] = []
  private var strokes: [Drawing.Item] = []
  private var underlines: [Drawing.Item] = []
  private var letters = GradientLetters()
  private var strikethroughs: [Drawing.Item] = []

  init(isVertical: Bool) { self.isVertical = isVertical }

  var items: [Drawing.Item] {
    let mayOverlap: Bool = highlights.count > 1
    let boxes: [Drawing.Item] = highlights.map { frame, paint in
      var box = Drawing.Box(isVertical ? frame.turned : frame, cornerRadius: paint.radius, color: paint.color)
      box.mergesOverlaps = mayOverlap && paint.color.alpha < 255
      return .box(box)
    }
    let cast: [Drawing.Item] = shadows.map { shade, items in
      .shadow(
        Drawing.CastShadow(of: items, offset: Point(x: shade.x, y: shade.y), blur: shade.blur, color: shade.color))
    }
    return [boxes, cast, strokes, underlines, letters.items, strikethroughs]
      .flatMap { $0 }
  }

  /// Adds one flat line's parts, from left to right, each with the items that draw it on the page.
  mutating func add(_ parts: [PaintedPart], content items: [[Drawing.Item]], baseline: Double) {
    for (part, items) in zip(parts, items) {
      for var item in items {
        var outline: Drawing.Item?
        if let stroke = part.effects?.stroke, stroke.width > 0, case .glyphs(var glyphs) = item {
          var border: Drawing.GlyphRun = glyphs
          border.color = stroke.color
          border.strokeWidth = stroke.width
          glyphs.isHollow = glyphs.color.alpha < 255 && glyphs.color != stroke.color
          item = .glyphs(glyphs)
          outline = .glyphs(border)
        }
        letters.add(item, of: part)
        cast(item, by: part)
        guard let outline else { continue }
        strokes.append(outline)
        cast(outline, by: part)
      }
    }

    for (range, highlight) in TextLayers.groups(in: parts, by: { $0.effects?.highlight }) {
      let top: Double =
        parts[range].map { $0.style.lengths.baselineOffset + $0.metrics.ascent.at($0.style.size) }.max()?.points ?? 0
      let bottom: Double =
        parts[range].map { $0.metrics.descent.at($0.style.size) - $0.style.lengths.baselineOffset }.max()?.points ?? 0
      let left: Double = parts[range.lowerBound].minX
      let right: Double = parts[range.upperBound - 1].maxX
      let frame = Rect(x: left, y: baseline - top, width: right - left, height: top + bottom)
      highlights.append((frame.outset(x: highlight.padding, y: highlight.padding / 2), highlight))
    }

    // An underline keeps one level across changes of size; a strikethrough goes through each size's own middle.
    struct RuleKey: Equatable {
      var paint: Effects.Rule
      var baselineOffset: Length
      var size: Length
    }
    for isUnderline in [true, false] {
      let groups: [(Range<Int>, RuleKey)] = TextLayers.groups(in: parts) { part in
        (isUnderline ? part.effects?.underline : part.effects?.strikethrough).map {
          RuleKey(
            paint: $0, baselineOffset: part.style.lengths.baselineOffset, size: isUnderline ? .zero : part.style.size)
        }
      }
      for (range, key) in groups {
        guard let largest = parts[range].max(by: { $0.style.size < $1.style.size }) else { continue }
        let size: Length = largest.style.size
        let metrics: FontMetrics = largest.metrics
        let position: Ems = isUnderline ? metrics.underlinePosition : metrics.strikethroughPosition
        let thickness: Ems = isUnderline ? metrics.underlineThickness : metrics.strikethroughThickness
        let left: Double = parts[range.lowerBound].minX
        let right: Double = parts[range.upperBound - 1].maxX
        let frame = Rect(
          x: left, y: baseline - (position.at(size) + key.baselineOffset).points, width: right - left,
          height: thickness.at(size).points)
        var own = Drawing.Rule(
          frame, style: key.paint.style, color: key.paint.color, isBelowText: isUnderline,
          avoiding: isUnderline && !isVertical ? items[range].flatMap { $0 } : [])
        if isVertical {
          // On the right of the letters, a thicker line must grow away from them.
          if isUnderline && position > .zero { own.frame.y -= frame.height * (own.style.thicknesses - 1) }
          own.frame = own.frame.turned
          own.isVertical = true
        }
        let rule: Drawing.Item = .rule(own)
        if isUnderline { underlines.append(rule) } else { strikethroughs.append(rule) }
        cast(rule, by: parts[range.lowerBound])
      }
    }
  }

  private mutating func cast(_ item: Drawing.Item, by part: PaintedPart) {
    guard let shade = part.effects?.shadow else { return }
    if shadows.last?.shade != shade { shadows.append((shade, [])) }
    shadows[shadows.count - 1].items.append(item)
  }

  /// The longest ranges of neighbours that have the same key.
  private static func groups<Key: Equatable>(in parts: [PaintedPart], by key: (PaintedPart) -> Key?)
    -> [(Range<Int>, Key)]
  {
    var groups: [(Range<Int>, Key)] = []
    for (index, part) in parts.enumerated() {
      guard let own = key(part) else { continue }
      if let (range, last) = groups.last, range.upperBound == index, last == own {
        groups[groups.count - 1].0 = range.lowerBound..<index + 1
      } else {
        groups.append((index..<index + 1, own))
      }
    }
    return groups
  }
}
