/// Finds which parts of a table are in view and where, and lays out only those.
struct TableArranger {
  enum Role: Sendable {
    case header, row, footer
  }

  /// The position of a module's header (row -1), of one of its rows, or of its footer (the count of rows). A module has
  /// both a header and a footer here, even where they are only gaps.
  typealias Slot = RowIndex

  struct Part {
    var slot: Slot
    var drawing: Drawing
    var top: Double = 0

    var bottom: Double { top + drawing.size.height }
  }

  static let leastRowHeight: Double = 44
  private static let mostExactRows: Int = 1_000
  private static let mostExactOffset: Double = 2_000

  let table: Table
  let width: Double
  let safeArea: Insets
  let renderer: Renderer
  let setting: RowCache.Setting
  /// The one cell that shows every decorator in turn.
  var cell = AttributedCell()
  private var used: [RowCache.Key: Drawing] = [:]

  init(_ table: Table, width: Double, safeArea: Insets, traits: Traits, renderer: Renderer) throws {
    try table.height?.checked(in: Limits.extent, key: "height")
    try table.offset.checked(in: -1e12...1e12, key: "offset")
    try table.estimatedRowHeight.checked(in: 1...Limits.extent.upperBound, key: "estimatedRowHeight")
    if let anchor = table.anchor,
      !(table.modules.indices.contains(anchor.module) && table.modules[anchor.module].rows.indices.contains(anchor.row))
    {
      throw GalleyError(.invalidValue, key: "anchor", "the table has no row \(anchor.row) in module \(anchor.module)")
    }
    self.table = table
    self.width = try width.checked(in: Limits.extent, key: "width")
    self.safeArea = safeArea
    self.renderer = renderer
    var traits: Traits = traits
    // As on iOS, a card in the dark appearance is lighter than the page.
    if table.style == .grouped && traits.theme.colors["systemBackground"] == nil {
      traits.theme.colors["systemBackground"] = .secondarySystemGroupedBackground
    }
    let sides: Double = safeArea.leading + safeArea.trailing + 2 * table.style.margin
    setting = RowCache.Setting(
      width: max(width - sides, 0), traits: traits, style: table.style, renderer: renderer.identifier)
  }

  mutating func layout() throws -> TableLayout {
    defer { if renderer.usesFastPaths { table.cache.keep(used, in: setting) } }
    let parts: [Part] = try table.height.map { try partsInView(height: $0) } ?? allParts()
    return try compose(parts, height: table.height ?? (parts.last?.bottom ?? safeArea.top) + safeArea.bottom)
  }

  private var rowCount: Int { table.modules.reduce(0) { $0 + $1.rows.count } }
  private var firstSlot: Slot? { table.modules.isEmpty ? nil : Slot(module: 0, row: -1) }

  private func slot(after slot: Slot) -> Slot? {
    if slot.row < table.modules[slot.module].rows.count { return Slot(module: slot.module, row: slot.row + 1) }
    return slot.module + 1 < table.modules.count ? Slot(module: slot.module + 1, row: -1) : nil
  }

  private func slot(before slot: Slot) -> Slot? {
    if slot.row >= 0 { return Slot(module: slot.module, row: slot.row - 1) }
    return slot.module > 0 ? Slot(module: slot.module - 1, row: table.modules[slot.module - 1].rows.count) : nil
  }

  private mutating func allParts() throws -> [Part] {
    let tooTall = GalleyError(
      .limitExceeded, key: "height", "the table's content is over the limit of 1,000,000 points; draw a viewport of it")
    guard Double(rowCount) * TableArranger.leastRowHeight <= Limits.extent.upperBound else { throw tooTall }
    guard let firstSlot else { return [] }
    var parts: [Part] = [try part(at: firstSlot, top: safeArea.top)]
    try extend(&parts, to: Limits.extent.upperBound + 1)
    guard parts[parts.count - 1].bottom <= Limits.extent.upperBound else { throw tooTall }
    return parts
  }

  private mutating func partsInView(height: Double) throws -> [Part] {
    guard let (start, offset) = start() else { return [] }
    var parts: [Part] = [try part(at: start, top: safeArea.top - offset)]
    func move(by distance: Double) { for index in parts.indices { parts[index].top += distance } }
    try extend(&parts, to: height)
    move(by: max(height - safeArea.bottom - parts[parts.count - 1].bottom, 0))
    parts.reverse()
    while parts[parts.count - 1].top > 0, let earlier = slot(before: parts[parts.count - 1].slot) {
      var part: Part = try part(at: earlier, top: parts[parts.count - 1].top)
      part.top -= part.drawing.size.height
      parts.append(part)
    }
    parts.reverse()
    move(by: min(safeArea.top - parts[0].top, 0))
    try extend(&parts, to: height)
    return parts.filter { $0.bottom > 0 && $0.top < height }
  }

  private mutating func extend(_ parts: inout [Part], to bottom: Double) throws {
    while let last = parts.last, last.bottom < bottom, let next = slot(after: last.slot) {
      parts.append(try part(at: next, top: last.bottom))
    }
  }

  /// The place from which rows are measured, and how far the viewport is scrolled from its top.
  private func start() -> (slot: Slot, offset: Double)? {
    guard var slot = table.anchor ?? firstSlot else { return nil }
    guard abs(table.offset) >= TableArranger.mostExactOffset, rowCount > TableArranger.mostExactRows else {
      return (slot, table.offset)
    }
    let passed: Double = (table.offset / table.estimatedRowHeight).rounded(.down)
    slot.row = max(slot.row, 0) + Int(passed)
    while slot.row < 0 && slot.module > 0 {
      slot = Slot(module: slot.module - 1, row: slot.row + table.modules[slot.module - 1].rows.count)
    }
    while slot.row >= table.modules[slot.module].rows.count && slot.module + 1 < table.modules.count {
      slot = Slot(module: slot.module + 1, row: slot.row - table.modules[slot.module].rows.count)
    }
    slot.row = min(max(slot.row, -1), table.modules[slot.module].rows.count)
    return (slot, slot.row < 0 ? 0 : table.offset - passed * table.estimatedRowHeight)
  }

  func role(of slot: Slot) -> Role {
    slot.row < 0 ? .header : slot.row < table.modules[slot.module].rows.count ? .row : .footer
  }

  private mutating func part(at slot: Slot, top: Double) throws -> Part {
    let module: Module = table.modules[slot.module]
    let role: Role = role(of: slot)
    guard let row = role == .row ? module.rows[slot.row] : role == .header ? module.header : module.footer else {
      let gap = Size(width: setting.width, height: module.rows.isEmpty ? 0 : table.style.gap)
      return Part(slot: slot, drawing: Drawing(checkedSize: gap, background: RGBA(packed: 0)), top: top)
    }
    let key = RowCache.Key(row: row.identifier, role: role)
    let drawing: Drawing =
      try table.cache.drawing(for: key, in: setting)
      ?? withKey("modules[\(slot.module)].\(role == .row ? "rows[\(slot.row)]" : "\(role)")") {
        try self.drawing(of: row, as: role)
      }
    used[key] = drawing
    return Part(slot: slot, drawing: drawing, top: top)
  }
}
