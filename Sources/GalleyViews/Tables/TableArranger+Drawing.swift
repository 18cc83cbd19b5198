extension Table.Style {
  /// The space at each side of a module.
  var margin: Double { self == .grouped ? 16 : 0 }
  /// The space in the place of a missing header or footer.
  var gap: Double { self == .grouped ? 18 : 0 }
  var cornerRadius: Double { self == .grouped ? 10 : 0 }
}

extension TableArranger {
  /// Draws a row, a header or a footer. Its height is in whole points, so that the rows below it have the same pixels
  /// wherever they stand.
  mutating func drawing(of row: Row, as role: Role) throws -> Drawing {
    let least: Double = role == .row ? TableArranger.leastRowHeight : 0
    switch row.content {
    case .text(let text): cell.configure(decorator: decorator(for: text.isolated(), as: role))
    case .decorator(let decorator): cell.configure(decorator: decorator)
    case .renderable(let content):
      var traits: Traits = setting.traits
      traits.extras[.rowHeight] = least
      let own: Drawing = try content.drawing(width: setting.width, traits: traits, renderer: renderer)
      let size = Size(width: setting.width, height: max(own.size.height.roundedUpToWhole, least))
      var drawing = Drawing(checkedSize: size, background: own.background)
      var inside: Drawing = own
      inside.background = RGBA(packed: 0)
      drawing.add(inside, at: Point(x: 0, y: (size.height - own.size.height) / 2), clippedTo: drawing.bounds)
      return drawing
    }
    var prepared: PreparedCell = try cell.prepared(traits: setting.traits, renderer: renderer)
    let width: Double = try prepared.width(forDrawingAt: setting.width, traits: setting.traits)
    prepared.height = max(try prepared.size(width: width).height.roundedUpToWhole, least)
    return try prepared.layout(width: width).drawing
  }

  private func decorator(for text: AttributedText, as role: Role) -> PlainDecorator {
    func note(_ text: AttributedText, top: Double, bottom: Double, background: Color = .clear) -> PlainDecorator {
      PlainDecorator(
        text.style(.footnote), background: background,
        insets: Insets(top: top, leading: 16, bottom: bottom, trailing: 16))
    }
    return switch (role, table.style) {
    case (.row, _): PlainDecorator(text.style(.body))
    case (.header, .plain): note(text.weight(.semibold), top: 6, bottom: 6, background: .systemGray5)
    case (.header, .grouped): note(text.color(.mutedLabel), top: 18, bottom: 7)
    case (.footer, _): note(text.color(.mutedLabel), top: 7, bottom: 11)
    }
  }

  func compose(_ parts: [Part], height: Double) throws -> TableLayout {
    let traits: Traits = setting.traits
    let isRightToLeft: Bool = traits.resolvedDirection == .rightToLeft
    let page: Color = table.style == .grouped ? .systemGroupedBackground : .systemBackground
    let fill: RGBA = try Color.systemBackground.resolved(for: traits)
    let separator: RGBA = try Color.separator.resolved(for: traits)
    let left: Double = table.style.margin + (isRightToLeft ? safeArea.trailing : safeArea.leading)
    let blank = Drawing(checkedSize: Size(width: width, height: height), background: RGBA(packed: 0))
    var content: Drawing = blank
    var card: Drawing = blank
    var rows: [TableLayout.VisibleRow] = []
    var cardTop: Double?

    for (index, part) in parts.enumerated() {
      let own = Rect(x: left, y: part.top, width: setting.width, height: part.drawing.size.height)
      let frame: Rect = table.style == .plain ? Rect(x: 0, y: own.y, width: width, height: own.height) : own
      guard role(of: part.place) == .row else {
        content.add(part.drawing, at: own.origin, clippedTo: frame)
        continue
      }
      let module: Module = table.modules[part.place.module]
      let tap: Tap? = Tap(module.interaction(forRow: part.place.row))
      card.hitMap.regions.append(HitMap.Region(identifier: 0, frame: frame, target: tap))
      if part.drawing.background.alpha < 255 { card.items.append(.box(Drawing.Box(frame, color: fill))) }
      card.add(part.drawing, at: own.origin, clippedTo: frame, target: tap)
      rows.append(TableLayout.VisibleRow(index: part.place, frame: frame))

      let isLast: Bool = part.place.row == module.rows.count - 1
      if table.showsSeparators && (!isLast || table.style == .plain) {
        let inset: Double = 16 + (table.style == .plain ? safeArea.leading : 0)
        let line: Rect = frame.inset(
          by: Insets(top: 0, leading: inset, bottom: 0, trailing: 0), isRightToLeft: isRightToLeft)
        card.items.append(.hairline(Drawing.Box(line, color: separator)))
      }
      // Where a module's card continues out of view, its outline is extended so that its round corners do not show.
      let radius: Double = table.style.cornerRadius
      let top: Double = cardTop ?? frame.y - (part.place.row == 0 ? 0 : radius)
      cardTop = top
      guard isLast || index == parts.count - 1 else { continue }
      let outline = Rect(x: frame.x, y: top, width: frame.width, height: frame.maxY + (isLast ? 0 : radius) - top)
      content.add(card, clippedTo: outline, radius: radius)
      card = blank
      cardTop = nil
    }
    var drawing = Drawing(checkedSize: blank.size, background: try page.resolved(for: traits))
    drawing.add(content, clippedTo: drawing.bounds, scrolls: table.height != nil)
    return TableLayout(rows: rows, drawing: drawing)
  }
}
