/// What is drawn behind, around and over a view's content, checked.
struct ViewPaint {
  private let background: RGBA?
  private let ornaments: CellOrnaments?
  private let border: (shape: BorderShape, isPlain: Bool, color: RGBA)?
  private let shadow: Drawing.CastShadow?
  private let opacity: Double
  private let rotation: Double

  init(_ style: borrowing LayoutNode.Style, in context: LayoutContext) throws {
    let traits: Traits = context.traits
    let degrees: Double = try style.rotation.checked(in: Limits.length, key: "rotation")
    rotation = (context.isRightToLeft ? -degrees : degrees).truncatingRemainder(dividingBy: 360)
    let radius: Double = style.backdrop.cornerRadius
    background = try style.background?.resolved(for: traits, key: "background")
    ornaments = try CellOrnaments.make(backdrop: style.backdrop, leadingImage: nil, trailingImage: nil, traits: traits)
    opacity = try style.opacity.checked(in: 0...1, key: "opacity")
    border = try style.border.map { border in
      let widths: Insets = border.widths
      for width in [widths.top, widths.leading, widths.bottom, widths.trailing] {
        try width.checked(in: Limits.effect, key: "border.width")
      }
      let shape = BorderShape(
        top: widths.top, right: context.isRightToLeft ? widths.leading : widths.trailing, bottom: widths.bottom,
        left: context.isRightToLeft ? widths.trailing : widths.leading, cornerRadius: radius, style: border.style)
      let isPlain: Bool = border.style == .solid && widths == Insets(widths.top)
      return (shape, isPlain, try (border.color ?? .separator).resolved(for: traits, key: "border.color"))
    }
    shadow = try style.shadow.map {
      Drawing.CastShadow(
        of: [],
        offset: Point(
          x: try $0.x.checked(in: Limits.length, key: "boxShadow.x"),
          y: try $0.y.checked(in: Limits.length, key: "boxShadow.y")),
        blur: try $0.blur.checked(in: Limits.effect, key: "boxShadow.blur"),
        color: try $0.color.resolved(for: traits, key: "boxShadow.color"))
    }
  }

  var isOpaque: Bool { background?.alpha == 255 && opacity == 1 }

  private var cornerRadius: Double { ornaments?.cornerRadius ?? 0 }

  /// Adds all that `view` draws, turned by the view's rotation.
  func turn(about center: Point, on drawing: inout Drawing, view: (inout Drawing) throws -> Void) rethrows {
    guard rotation != 0 else { return try view(&drawing) }
    var upright = Drawing(checkedSize: drawing.size, background: RGBA(packed: 0))
    try view(&upright)
    drawing.add(upright, rotatedBy: rotation, about: center)
  }

  /// Draws the view's background, border and shadow in `frame`. `content` adds what the view holds.
  func draw(in frame: Rect, on drawing: inout Drawing, content: (inout Drawing) throws -> Void) rethrows {
    guard opacity < 1 else { return try drawSolid(in: frame, on: &drawing, content: content) }
    var whole = Drawing(checkedSize: drawing.size, background: RGBA(packed: 0))
    try drawSolid(in: frame, on: &whole, content: content)
    let ink: Rect = whole.items.compactMap(\.inkBounds).reduce(frame) { $0.union($1) }
    drawing.add(whole, within: ink.outset(x: 1, y: 1), opacity: opacity)
  }

  private func drawSolid(in frame: Rect, on drawing: inout Drawing, content: (inout Drawing) throws -> Void) rethrows {
    let start: Int = drawing.items.count
    if cornerRadius > 0 {
      var inside = Drawing(checkedSize: drawing.size, background: background ?? RGBA(packed: 0))
      ornaments?.addBackdrop(in: frame, to: &inside)
      try content(&inside)
      drawing.add(inside, clippedTo: frame, radius: cornerRadius)
    } else {
      if let background, !frame.isEmpty {
        // A box of half a point or less is drawn as a hairline. It could otherwise round to no pixel or to two,
        // depending on the scale and its position.
        let box = Drawing.Box(frame, color: background)
        drawing.items.append(frame.height <= 0.5 ? .hairline(box) : .box(box))
      }
      ornaments?.addBackdrop(in: frame, to: &drawing)
      try content(&drawing)
    }
    if let border {
      drawing.items.append(
        border.isPlain
          ? .border(
            Drawing.Border(frame, cornerRadius: cornerRadius, width: border.shape.widths[0], color: border.color))
          : .figure(Drawing.Figure(.border(border.shape), in: frame, color: border.color)))
    }
    guard var shadow else { return }
    // A view that is not solid casts the shadow of what it shows.
    let shape: Drawing.Item = .box(Drawing.Box(frame, cornerRadius: cornerRadius, color: RGBA(packed: .max)))
    shadow.items = background?.alpha == 255 ? [shape] : Array(drawing.items[start...])
    drawing.items.insert(.shadow(shadow), at: start)
  }
}
