/// Finds which parts of a table are in view and where, and lays out only those.
struct TableArranger {
  enum Role: Sendable {
    case header, row, footer
  }

  /// A module's header, one of its rows or its footer, with its drawing and its position. In `place`, the header is row
  /// -1 and the footer is the count of rows. Every module has both here, even where they are only gaps.

  struct Part {
    var place: RowIndex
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
  private var firstPlace: RowIndex? { table.modules.isEmpty ? nil : RowIndex(module: 0, row: -1) }

  private func place(after place: RowIndex) -> RowIndex? {
    if place.row < table.modules[place.module].rows.count { return RowIndex(module: place.module, row: place.row + 1) }
    return place.module + 1 < table.modules.count ? RowIndex(module: place.module + 1, row: -1) : nil
  }

  private func place(before place: RowIndex) -> RowIndex? {
    if place.row >= 0 { return RowIndex(module: place.module, row: place.row - 1) }
    return place.module > 0 ? RowIndex(module: place.module - 1, row: table.modules[place.module - 1].rows.count) : nil
  }

  private mutating func allParts() throws -> [Part] {
    let tooTall = GalleyError(
      .limitExceeded, key: "height", "the table's content is over the limit of 1,000,000 points; draw a viewport of it")
    guard Double(rowCount) * TableArranger.leastRowHeight <= Limits.extent.upperBound else { throw tooTall }
    guard let firstPlace else { return [] }
    var parts: [Part] = [try part(at: firstPlace, top: safeArea.top)]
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
    while parts[parts.count - 1].top > 0, let earlier = place(before: parts[parts.count - 1].place) {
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
    while let last = parts.last, last.bottom < bottom, let next = place(after: last.place) {
      parts.append(try part(at: next, top: last.bottom))
    }
  }

  /// The place from which rows are measured, and how far the viewport is scrolled from its top.
  private func start() -> (place: RowIndex, offset: Double)? {
    guard var place = table.anchor ?? firstPlace else { return nil }
    guard abs(table.offset) >= TableArranger.mostExactOffset, rowCount > TableArranger.mostExactRows else {
      return (place, table.offset)
    }
    let passed: Double = (table.offset / table.estimatedRowHeight).rounded(.down)
    place.row = max(place.row, 0) + Int(passed)
    while place.row < 0 && place.module > 0 {
      place = RowIndex(module: place.module - 1, row: place.row + table.modules[place.module - 1].rows.count)
    }
    while place.row >= table.modules[place.module].rows.count && place.module + 1 < table.modules.count {
      place = RowIndex(module: place.module + 1, row: place.row - table.modules[place.module].rows.count)
    }
    place.row = min(max(place.row, -1), table.modules[place.module].rows.count)
    return (place, place.row < 0 ? 0 : table.offset - passed * table.estimatedRowHeight)
  }

  func role(of place: RowIndex) -> Role {
    place.row < 0 ? .header : place.row < table.modules[place.module].rows.count ? .row : .footer
  }

  private mutating func part(at place: RowIndex, top: Double) throws -> Part {
    let module: Module = table.modules[place.module]
    let role: Role = role(of: place)
    guard let row = role == .row ? module.rows[place.row] : role == .header ? module.header : module.footer else {
      let gap = Size(width: setting.width, height: module.rows.isEmpty ? 0 : table.style.gap)
      return Part(place: place, drawing: Drawing(checkedSize: gap, background: RGBA(packed: 0)), top: top)
    }
    let key = RowCache.Key(row: row.identifier, role: role)
    let drawing: Drawing =
      try table.cache.drawing(for: key, in: setting)
      ?? withKey("modules[\(place.module)].\(role == .row ? "rows[\(place.row)]" : "\(role)")") {
        try self.drawing(of: row, as: role)
      }
    used[key] = drawing
    return Part(place: place, drawing: drawing, top: top)
  }
}
