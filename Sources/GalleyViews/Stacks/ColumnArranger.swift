/// Lays out a column by CSS Flexible Box Layout, section 9.
///
/// In CSS, a column that is too long overflows. Here its labels give way first: those in views that expand, and then
/// the others, down to one line each.
final class ColumnArranger: StackArranger {
  private let views: [NodeLayout]
  private let rules: StackContent.Rules

  init(_ views: [NodeLayout], rules: StackContent.Rules) {
    self.views = views
    self.rules = rules
  }

  var widthFollowsHeight: Bool { rules.wraps }

  func shares(for own: StackAlignment?) -> (x: Double, y: Double) {
    ((own ?? rules.alignment).share, rules.justification.share)
  }

  func widths(in room: HeightRoom) throws -> Widths {
    var items: [FlexItem] = views.map { item($0, inWidth: nil, height: room.definite) }
    let all: [Widths] = try items.map { item in try item.box.widths().map { $0 + item.cross.margins } }
    var widest: Widths = all.reduce(Widths(fixed: 0)) { $0.combined(with: $1, by: max) }
    guard rules.wraps else { return widest }
    // A wrapping column is as wide as its lines are, with each view at its natural width.
    for index in items.indices { items[index].crossLength = all[index].natural - items[index].cross.margins }
    let lines: [Range<Int>] = rules.lines(of: try items.map(flexLength), in: room.definite ?? room.limit)
    widest.natural = max(rules.crossLength(ofLines: lines.map { width(ofLine: items[$0]) }), widest.narrowest)
    return widest
  }

  func usedWidth(of width: Double) throws -> Double {
    guard !rules.wraps else { return width }
    return try views.reduce(0) { widest, view in
      let box = ViewBox(view, inWidth: width)
      return max(widest, try box.usedWidth(in: width - box.width.margins) + box.width.margins)
    }
  }

  func height(atWidth width: Double, limit: Double) throws -> Double {
    let lengths: [FlexLength] = try items(inWidth: width, height: nil).map(flexLength)
    return rules.lines(of: lengths, in: limit).reduce(0) {
      max($0, Array(lengths[$1]).outerLength + rules.gaps(among: $1.count))
    }
  }

  func leastHeight(atWidth width: Double) throws -> Double? {
    // A column wraps only under a limit on its height, and its labels then keep their full heights.
    guard !rules.wraps else { return nil }
    return try items(inWidth: width, height: nil).reduce(rules.gaps(among: views.count)) { sum, item in
      let own: FlexLength = try flexLength(of: item)
      // What a view gives up by CSS's rules, such as a part of its own height, does not make the column any smaller.
      let given: Double = try item.shrink == 0 || item.main.length != nil ? 0 : giveOfContent(of: item)
      return sum + max(own.length - given, min(own.length, try floor(of: item, stage: 1))) + own.margins
    }
  }

  func arrange(in size: Size, isHeightDefinite: Bool) throws -> [PlacedView] {
    let items: [FlexItem] = try items(inWidth: size.width, height: isHeightDefinite ? size.height : nil)
    let all: [FlexLength] = try items.map(flexLength)
    // With a negative margin, some of the views may be taller together than all of them are.
    let fitsWhole: Bool = all.outerLength + rules.gaps(among: all.count) <= size.height + FlexLength.tolerance
    let lines: [Range<Int>] = rules.lines(of: all, in: !isHeightDefinite && fitsWhole ? .infinity : size.height)
    let resolved: [[FlexLength]] = try lines.map { try resolve(Array(all[$0]), of: items[$0], in: size.height) }
    // The width of a view with a ratio follows from the height that it has flexed to.
    var sized: [FlexItem] = items
    for (index, own) in resolved.joined().enumerated()
    where widthFollows(items[index], isHeightDefinite: isHeightDefinite) {
      let item: FlexItem = items[index]
      sized[index].crossLength = try item.box.width(
        in: size.width - item.cross.margins, isStretched: false, atHeight: own.length)
    }
    var placed: [PlacedView] = []
    placed.reserveCapacity(views.count)
    let spans: [(start: Double, length: Double)] = rules.alignLines(
      lines.map { width(ofLine: sized[$0]) }, in: size.width)
    for (number, span) in spans.enumerated() {
      let starts: [Double] = rules.justify(items[lines[number]], lengths: resolved[number], in: size.height)
      for (index, item) in sized[lines[number]].enumerated() {
        // Determine the used cross size (step 11), and align the view across its line (steps 13 and 14).
        var width: Double = item.crossLength
        if rules.wraps {
          let followsHeight: Bool = !item.isStretched && widthFollows(item, isHeightDefinite: isHeightDefinite)
          width = try item.box.width(
            in: span.length - item.cross.margins, isStretched: item.isStretched,
            atHeight: followsHeight ? resolved[number][index].length : nil)
        }
        let frame = Rect(
          x: span.start + item.cross.offset(of: width, in: span.length, share: item.alignment.share), y: starts[index],
          width: width, height: resolved[number][index].length)
        placed.append(item.placed(in: frame, isHeightDefinite: isHeightDefinite || hasDefiniteBasis(item)))
      }
    }
    return placed
  }

  private func item(_ view: NodeLayout, inWidth width: Double?, height: Double?) -> FlexItem {
    FlexItem(
      ViewBox(view, inWidth: width, height: height), isRow: false, alignment: rules.alignment, mainLength: height)
  }

  /// The views with their widths. In a column that wraps, a view is stretched only once its line is known.
  private func items(inWidth width: Double, height: Double?) throws -> [FlexItem] {
    try views.map { view in
      var item: FlexItem = item(view, inWidth: width, height: height)
      item.crossLength = try item.box.width(
        in: width - item.cross.margins, isStretched: item.isStretched && !rules.wraps)
      return item
    }
  }

  private func hasDefiniteBasis(_ item: FlexItem) -> Bool {
    item.basis != nil || (item.main.length != nil && item.view.node.style.basis == .auto) || item.box.hasRatio
  }

  private func widthFollows(_ item: FlexItem, isHeightDefinite: Bool) -> Bool {
    guard item.cross.length == nil, rules.wraps || !item.isStretched else { return false }
    return item.box.hasRatio || (item.box.showsWhole && item.isMainLengthSet)
      || (item.view.nature.widthFollowsHeight && (isHeightDefinite || hasDefiniteBasis(item)))
  }

  /// The width at which a view's content is asked for its height. Where the view's width only follows from its own
  /// height by a ratio, asking at that width would give the same height back, so its natural width is used.
  private func contentWidth(of item: FlexItem) throws -> Double {
    guard item.box.hasRatio, item.main.length != nil, item.cross.length == nil, rules.wraps || !item.isStretched else {
      return item.crossLength
    }
    return item.cross.clamped(try item.box.automaticWidths(atHeight: nil).natural)
  }

  private func width(ofLine items: ArraySlice<FlexItem>) -> Double {
    items.reduce(0) { max($0, $1.crossLength + $1.cross.margins) }
  }

  private func flexLength(of item: FlexItem) throws -> FlexLength {
    try item.flexLength {
      try item.box.automaticHeight(atWidth: contentWidth(of: item))
    } smallest: {
      try item.view.nature.scrolls ? 0 : item.box.automaticHeight(atWidth: contentWidth(of: item))
    } most: {
      try item.view.range(atWidth: item.crossLength).upperBound
    }
  }

  /// How much less than it asks for the view's content can do with.
  private func giveOfContent(of item: FlexItem) throws -> Double {
    try item.box.automaticHeight(atWidth: item.crossLength)
      - item.box.leastAutomaticHeight(atWidth: item.crossLength, isFlexible: item.grow > 0)
  }

  /// The least height of a view. In stage 0 only the content of views that grow gives way, and in stage 1 that of all.
  private func floor(of item: FlexItem, stage: Int) throws -> Double {
    let width: Double = try contentWidth(of: item)
    guard stage == 0 && item.grow == 0 && !item.view.nature.scrolls else {
      return try item.floor(item.box.leastAutomaticHeight(atWidth: width, isFlexible: item.grow > 0))
    }
    return try item.floor(item.box.automaticHeight(atWidth: width))
  }

  /// Resolves the flexible lengths of one line. A label shows only whole lines of text, so what the truncated ones
  /// cannot use goes first to those that can show another line, and then to the views that grow.
  private func resolve(_ wanted: [FlexLength], of slice: ArraySlice<FlexItem>, in height: Double) throws -> [FlexLength]
  {
    let room: Double = height - rules.gaps(among: wanted.count)
    func item(_ index: Int) -> FlexItem { slice[slice.startIndex + index] }
    var lengths: [FlexLength] = wanted
    try lengths.resolve(in: room, stages: 2) { try floor(of: item($0), stage: $1) }
    let cut: [Int] = lengths.indices.filter {
      lengths[$0].length < wanted[$0].length && item($0).view.nature.isLabel && !item($0).isMainLengthSet
    }
    guard !cut.isEmpty else { return lengths }
    var spare: Double = 0
    for (index, takesSpare) in cut.map({ ($0, false) }) + cut.map({ ($0, true) }) {
      let offered: Double = min(lengths[index].length + (takesSpare ? spare : 0), wanted[index].length)
      let used: Double = item(index).main.clamped(
        try item(index).view.usedHeight(in: Size(width: item(index).crossLength, height: offered)))
      spare -= used - lengths[index].length
      lengths[index].length = used
    }
    if lengths.outerLength < room { try lengths.grow(in: room, fromBases: false) }
    return lengths
  }
}
