/// Lays out a row by CSS Flexible Box Layout, section 9.
///
/// A row that is too long gives way better than in CSS. First its text wraps, then text with a limit on its lines is
/// cut, and only then are words split.
final class RowArranger: StackArranger {
  /// The widths to which views give way, one stage after another.
  static let stages: [KeyPath<Widths, Double> & Sendable] = [\.narrowest, \.shortest, \.least]

  /// Some views side by side, with their widths settled.
  private struct Line {
    var items: ArraySlice<FlexItem>
    var lengths: [FlexLength]
  }

  let views: [NodeLayout]
  let rules: StackContent.Rules
  /// The columns that the row shares with the others of a grid, and its index among those.
  var grid: (columns: GridColumns, row: Int)?

  init(_ views: [NodeLayout], rules: StackContent.Rules) {
    self.views = views
    self.rules = rules
  }

  func shares(for own: StackAlignment?) -> (x: Double, y: Double) {
    (rules.justification.share, (own ?? rules.alignment).share)
  }

  func widths(in room: HeightRoom) throws -> Widths {
    if let grid { return try grid.columns.widths(ofRow: grid.row) }
    var sum = Widths(fixed: rules.gaps(among: views.count))
    var widest = Widths(fixed: 0)
    for view in views {
      let item: FlexItem = item(view, inWidth: nil, height: room.definite)
      let own: Widths = try outerWidths(of: item, inHeight: room.definite)
      sum = sum.combined(with: own, by: +)
      widest = widest.combined(with: own, by: max)
    }
    guard rules.wraps else { return sum }
    widest.natural = max(sum.natural, widest.narrowest)
    return widest
  }

  func usedWidth(of width: Double) throws -> Double {
    guard grid == nil else { return width }
    return try lines(inWidth: width, height: nil, hugs: false).reduce(0) { widest, line in
      let used: Double = try zip(line.items, line.lengths).reduce(rules.gaps(among: line.items.count)) { sum, pair in
        let (item, own): (FlexItem, FlexLength) = pair
        let taken: Double =
          try hugs(item)
          ? item.box.usedWidth(in: own.length)
          : rules.wraps || item.basis != nil ? own.length : item.box.usedWidth(of: own.length)
        return sum + taken + own.margins
      }
      return max(widest, used)
    }
  }

  func height(atWidth width: Double, limit: Double) throws -> Double {
    var lines: [Line] = try lines(inWidth: width, height: nil)
    return rules.crossLength(ofLines: try lines.indices.map { try measure(&lines[$0], in: nil).height })
  }

  func leastHeight(atWidth width: Double) throws -> Double? {
    let lines: [Line] = try lines(inWidth: width, height: nil)
    guard rules.fillsWithLine(count: lines.count), let line = lines.first else {
      return try height(atWidth: width, limit: .infinity)
    }
    var spare: Double = .infinity
    let natural: Double = try height(atWidth: width, limit: .infinity)
    for (item, own) in zip(line.items, line.lengths) {
      let asked: Double = try item.box.height(atWidth: own.length)
      let least: Double = try item.box.leastHeight(
        atWidth: own.length, isFlexible: item.isStretched || item.box.showsWhole)
      // A view on a baseline may stand lower than the top, so only what it gives up itself is certain to be free.
      spare = min(spare, standsOnBaseline(item) ? asked - least : natural - least - item.cross.margins)
    }
    return line.items.isEmpty ? 0 : natural - max(spare, 0)
  }

  func arrange(in size: Size, isHeightDefinite: Bool) throws -> [PlacedView] {
    var lines: [Line] = try lines(inWidth: size.width, height: isHeightDefinite ? size.height : nil)
    let room: Double? = rules.fillsWithLine(count: lines.count) ? size.height : nil
    let measures: [(height: Double, ascents: [Double?])] = try lines.indices.map { try measure(&lines[$0], in: room) }
    var placed: [PlacedView] = []
    placed.reserveCapacity(views.count)
    for (number, span) in rules.alignLines(measures.map(\.height), in: size.height).enumerated() {
      let line: Line = lines[number]
      let starts: [Double] = rules.justify(line.items, lengths: line.lengths, in: size.width)
      let ascent: Double = measures[number].ascents.compactMap { $0 }.max() ?? 0
      for (index, item) in line.items.enumerated() {
        let width: Double = line.lengths[index].length
        // Determine the used cross size (step 11), and align the view across its line (steps 13 and 14).
        let height: Double =
          try item.isStretched || item.view.scrolls
          ? item.box.height(atWidth: width, in: span.length - item.cross.margins, isStretched: true) : item.crossLength
        let top: Double =
          measures[number].ascents[index].map { ascent - $0 + (item.cross.marginBefore ?? 0) }
          ?? item.cross.offset(of: height, in: span.length, share: item.alignment.share)
        placed.append(
          item.placed(
            in: Rect(x: starts[index], y: span.start + top, width: width, height: height),
            isHeightDefinite: item.isStretched || item.cross.length != nil || item.box.hasRatio))
      }
    }
    return placed
  }

  func indexOfBaseline(in size: Size, isHeightDefinite: Bool) throws -> Int {
    try lines(inWidth: size.width, height: isHeightDefinite ? size.height : nil).first?.items
      .firstIndex(where: standsOnBaseline) ?? 0
  }

  func item(_ view: NodeLayout, inWidth width: Double?, height: Double?) -> FlexItem {
    FlexItem(ViewBox(view, inWidth: width, height: height), isRow: true, alignment: rules.alignment, mainLength: width)
  }

  /// What a view adds to the row's intrinsic widths. As in Chromium, that is its own widths, unless it has a base size
  /// from which it cannot flex to them.
  func outerWidths(of item: FlexItem, inHeight height: Double?) throws -> Widths {
    var own: Widths = try item.box.widths(atHeight: definiteHeight(of: item, in: height))
    if item.basis != nil {
      let flex: FlexLength = try flexLength(of: item, inHeight: height)
      func reached(_ width: Double) -> Double {
        (flex.shrink == 0 && flex.base > width) || (flex.grow == 0 && flex.base < width) ? flex.length : width
      }
      if rules.wraps { own.natural = reached(own.natural) } else { own = own.map(reached) }
    } else if item.shrink == 0 && own.least < own.narrowest {
      // Text that may not shrink does not wrap either.
      own = Widths(fixed: own.natural)
    }
    return own.map { $0 + item.main.margins }
  }

  /// The flex base size and the hypothetical main size of a view.
  func flexLength(of item: FlexItem, inHeight height: Double?) throws -> FlexLength {
    let known: Double? = definiteHeight(of: item, in: height)
    return try item.flexLength {
      try item.box.hugsText
        ? item.box.widths(atHeight: known).natural : item.box.automaticWidths(atHeight: known).natural
    } smallest: {
      try item.box.automaticWidths(atHeight: known).narrowest
    } most: {
      try item.view.range(atWidth: nil).upperBound
    }
  }

  /// The least width of a view in one of the `stages`.
  func floor(of item: FlexItem, stage: Int, inHeight height: Double?) throws -> Double {
    let content: Widths = try item.box.automaticWidths(atHeight: definiteHeight(of: item, in: height))
    let own: Double = content[keyPath: RowArranger.stages[stage]]
    // A least width of its own does not let a view split its words any sooner.
    return own > content.least ? item.main.clamped(min(own, item.main.length ?? .infinity)) : item.floor(own)
  }

  /// The view's height, where that is known before its width: section 9.8.
  private func definiteHeight(of item: FlexItem, in height: Double?) -> Double? {
    if let fixed = item.cross.fixed { return fixed }
    let follows: Bool = item.box.showsWhole && item.alignment == .fill && item.cross.autoMarginCount == 0
    guard let height, !rules.wraps, item.isStretched || follows else { return nil }
    // An image that is cropped or centred keeps its own width, however it is stretched.
    guard item.view.nature.aspect == nil || item.box.hasRatio || !item.isStretched else { return nil }
    return item.cross.clamped(height - item.cross.margins)
  }

  /// Settles the widths: sections 9.2 and 9.3. With `hugs`, a view under a `maxWidth` then narrows to its text.
  private func lines(inWidth width: Double, height: Double?, hugs narrows: Bool = true) throws -> [Line] {
    let items: [FlexItem] = views.map { item($0, inWidth: width, height: height) }
    if let grid {
      return [Line(items: items[...], lengths: try grid.columns.lengths(of: items, inRow: grid.row, width: width))]
    }
    let all: [FlexLength] = try items.map { try flexLength(of: $0, inHeight: height) }
    return try rules.lines(of: all, in: width).map { range in
      var lengths: [FlexLength] = Array(all[range])
      try lengths.resolve(in: width - rules.gaps(among: range.count), stages: RowArranger.stages.count) {
        try floor(of: items[range.lowerBound + $0], stage: $1, inHeight: height)
      }
      for index in lengths.indices where narrows && hugs(items[range.lowerBound + index]) {
        lengths[index].length = try items[range.lowerBound + index].box.width(
          in: lengths[index].length, isStretched: false)
      }
      return Line(items: items[range], lengths: lengths)
    }
  }

  private func hugs(_ item: FlexItem) -> Bool { item.box.hugsText && item.grow == 0 && item.basis == nil }

  private func standsOnBaseline(_ item: FlexItem) -> Bool {
    item.alignment == .baseline && item.cross.autoMarginCount == 0
  }

  /// Gives each view of a line its hypothetical height, and returns the line's: section 9.4, steps 7 and 8. A view on
  /// the baseline also has its ascent, from the top of its margin. Where the line has only `room`, labels give way.
  private func measure(_ line: inout Line, in room: Double?) throws -> (height: Double, ascents: [Double?]) {
    var ascents: [Double?] = []
    var (height, ascent, descent): (Double, Double, Double) = (0, -.infinity, -.infinity)
    for (index, length) in zip(line.items.indices, line.lengths) {
      let item: FlexItem = line.items[index]
      let width: Double = length.length
      let own: Double =
        try room.map {
          try item.box.height(
            atWidth: width, in: $0 - item.cross.margins, isStretched: item.isStretched && !rules.wraps)
        }
        ?? item.box.height(atWidth: width)
      line.items[index].crossLength = own
      guard standsOnBaseline(item) else {
        ascents.append(nil)
        height = max(height, own + item.cross.margins)
        continue
      }
      let baselines: Baselines? = try item.view.baselines(
        in: Size(width: width, height: own), isHeightDefinite: item.cross.length != nil || item.box.hasRatio)
      let above: Double = (baselines?.first ?? own) + (item.cross.marginBefore ?? 0)
      ascents.append(above)
      (ascent, descent) = (max(ascent, above), max(descent, own + item.cross.margins - above))
    }
    return (max(height, ascent + descent), ascents)
  }
}
