/// Paints what lies behind the text of a layout's blocks: backgrounds, borders, the bars of quotes, the backgrounds of
/// code, and horizontal rules.
struct BlockPainter {
  private let layout: TextLayout
  private var fills: [Drawing.Item] = []
  /// Borders that two cells share. They are painted last, since the second cell's background would cover half of one.
  private var sharedBorders: [Drawing.Item] = []

  static func items(of layout: TextLayout) -> [Drawing.Item] {
    var painter = BlockPainter(layout: layout)
    for block in layout.placedBlocks {
      if let box = block.style.box?.value { painter.add(box, of: block) }
      for part in block.openParts { painter.addOrnament(of: block, in: part) }
    }
    return painter.fills + painter.sharedBorders
  }

  private mutating func addOrnament(of block: TextLayout.PlacedBlock, in part: Rect) {
    let em: Double = block.em
    let shape: (frame: Rect, radius: Double, opacity: Double)
    switch block.style.role {
    case .quote:
      let x: Double = block.isRightToLeft ? part.maxX - 0.18 * em : part.x
      shape = (Rect(x: x, y: part.y, width: 0.18 * em, height: part.height), 0, 0.25)
    case .code:
      shape = (part.outset(x: 0, y: BlockStyle.codeOverhang * em), 0.35 * em, 0.07)
    default:
      shape = (Rect(x: part.x, y: part.center.y, width: part.width, height: max(em / 17, 1)), 0, 0.25)
    }
    let color: RGBA = MarkupColor(opacity: shape.opacity).resolved(for: layout.measured.traits, text: block.textColor)
    let frame: Rect = layout.onPage(shape.frame).intersection(layout.frame)
    if !frame.isEmpty { fills.append(.box(Drawing.Box(frame, cornerRadius: shape.radius, color: color))) }
  }

  private mutating func add(_ box: BoxStyle, of block: TextLayout.PlacedBlock) {
    func points(_ length: MarkupLength) -> Double {
      max(length.points * layout.fontScale + length.ems * block.em + length.share * block.frame.height, 0)
    }
    func color(_ own: MarkupColor) -> RGBA { own.resolved(for: layout.measured.traits, text: block.textColor) }
    let frame: Rect = block.frame
    let radius: Double = min(points(box.cornerRadius), frame.width / 2, frame.height / 2)
    if let background = box.background, !frame.isEmpty {
      fills.append(.box(Drawing.Box(layout.onPage(frame), cornerRadius: radius, color: color(background))))
    }
    // HTML e-mail often pads a button with borders in its background colour. Those are not painted, since they would
    // cover its round corners.
    guard box.borders.all.contains(where: { $0.width != .zero && $0.color != box.background }) else { return }
    let widths: BoxSides<Double> = box.borders.map { points($0.width) }
    if radius > 0, widths.top > 0, !box.sharesBorders, box.borders == BoxSides(all: box.borders.top) {
      let border = Drawing.Border(
        layout.onPage(frame), cornerRadius: radius, width: widths.top, color: color(box.borders.top.color))
      return fills.append(.border(border))
    }
    let outside: BoxSides<Double> = widths.map { box.sharesBorders ? $0 / 2 : 0 }
    let outer = Rect(
      x: frame.x - outside.left, y: frame.y - outside.top, width: frame.width + outside.left + outside.right,
      height: frame.height + outside.top + outside.bottom)
    let sides: [Rect] = [
      Rect(x: outer.x, y: outer.y, width: outer.width, height: widths.top),
      Rect(x: outer.maxX - widths.right, y: outer.y, width: widths.right, height: outer.height),
      Rect(x: outer.x, y: outer.maxY - widths.bottom, width: outer.width, height: widths.bottom),
      Rect(x: outer.x, y: outer.y, width: widths.left, height: outer.height),
    ]
    for (index, border) in box.borders.all.enumerated() where !sides[index].isEmpty {
      let item: Drawing.Item = line(
        layout.onPage(sides[index]), style: border.style, color: color(border.color),
        runsDown: index.isMultiple(of: 2) == layout.measured.isVertical)
      if box.sharesBorders { sharedBorders.append(item) } else { fills.append(item) }
    }
  }

  /// One side of a border, which fills `frame`.
  private func line(_ frame: Rect, style: LineStyle, color: RGBA, runsDown: Bool) -> Drawing.Item {
    let thickness: Double = runsDown ? frame.width : frame.height
    // A rule is at least a pixel thick, where a thin box could fall between two.
    guard thickness < 1 || (style != .single && (style != .double || thickness >= 3)) else {
      var box = Drawing.Box(frame, color: color)
      box.mergesOverlaps = color.alpha < 255
      return .box(box)
    }
    let inset: Double = style == .double ? thickness / 3 : 0
    var rule = Drawing.Rule(
      frame.outset(x: runsDown ? -inset : 0, y: runsDown ? 0 : -inset), style: style, color: color, isBelowText: false)
    rule.isVertical = runsDown
    return .rule(rule)
  }
}
