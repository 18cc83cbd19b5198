/// A view inside a parent of some size. It works out the view's width and height from the lengths that it sets, its
/// aspect ratio and its content, as CSS does for a box with `box-sizing: border-box`.
package struct ViewBox {
  let view: NodeLayout
  var width: AxisLengths
  var height: AxisLengths

  /// Resolves the view's percentages against its parent's content, as far as the size of that is known.
  package init(_ view: NodeLayout, inWidth parentWidth: Double? = nil, height parentHeight: Double? = nil) {
    // As in CSS, a margin's percentage is of the parent's width, at the top and the bottom too.
    func margin(_ length: ViewLength) -> Double? { length.resolved(in: parentWidth ?? 0) }
    self.view = view
    width = AxisLengths(
      view.node.style.width, in: parentWidth, padding: view.sides,
      margins: (margin(view.node.style.margin.leading), margin(view.node.style.margin.trailing)))
    height = AxisLengths(
      view.node.style.height, in: parentHeight, padding: view.ends,
      margins: (margin(view.node.style.margin.top), margin(view.node.style.margin.bottom)))
  }

  package var fixedWidth: Double? { width.fixed }
  package var fixedHeight: Double? { height.fixed }
  /// Whether the view's own lengths settle its height, so that percentages inside it can refer to that.
  package var hasDefiniteHeight: Bool { height.length != nil || hasRatio }

  /// The ratio of width to height that a box of constraints should keep. Padding upsets that of an image.
  package var aspect: Double? { ownRatio ?? (view.node.style.padding == .zero ? view.nature.aspect : nil) }

  /// Whether the view is an image or a barcode that keeps its aspect, unless its own lengths say otherwise.
  var showsWhole: Bool { view.nature.showsWhole && ownRatio == nil }

  /// Whether a height follows from the view's width alone, and so is definite.
  var hasRatio: Bool { ownRatio != nil }

  /// Whether the view narrows to its widest line, once its text has wrapped under its `maxWidth`.
  var hugsText: Bool {
    width.most.isFinite && width.length == nil && ownRatio == nil
      && (view.nature.isLabel || !view.node.style.saysHowItFlexes)
  }

  private var heightLimit: Double { height.fixed ?? height.clamped(.infinity) }
  private var ownRatio: Double? { view.node.style.aspectRatio }

  /// The widths of the view where it sets none, given its height if that is known by now.
  func automaticWidths(atHeight known: Double?) throws -> Widths {
    let content: Widths = try view.widths(in: HeightRoom(definite: known, limit: heightLimit))
    if let ratio = ownRatio {
      guard let known else { return content.map(withinHeightLimits) }
      // An image is cropped to the ratio, and other content widens the view rather than overflow it.
      return width.least == nil
        ? content.map { max(known * ratio, min($0, content.narrowest)) } : Widths(fixed: known * ratio)
    }
    guard view.nature.aspect != nil else { return content }
    let natural: Double =
      known.map { max(width(following: $0), 0) } ?? (showsWhole ? withinHeightLimits(content.natural) : content.natural)
    // Content that cannot shrink from its own width cannot shrink from this one either.
    return content.least < content.natural
      ? Widths(natural: natural, narrowest: min(content.narrowest, natural), least: content.least)
      : Widths(fixed: natural)
  }

  /// The widths that the view asks of its parent, without its margins.
  package func widths(atHeight known: Double? = nil) throws -> Widths {
    if let fixed = width.fixed { return Widths(fixed: fixed) }
    let own: Widths = try automaticWidths(atHeight: known ?? height.fixed)
    guard hugsText, own.natural > width.most else { return own.map(width.clamped) }
    let used: Double = try view.usedWidth(of: width.most)
    return own.map { width.clamped(min($0, used)) }
  }

  /// The view's width where it has `room`, and is stretched to that or not.
  func width(in room: Double, isStretched: Bool, atHeight known: Double? = nil) throws -> Double {
    if let fixed = width.fixed { return fixed }
    let most: Double = try view.range(atWidth: nil).upperBound
    if view.scrolls || (isStretched && !(hugsText && view.nature.isLabel)) {
      return width.clamped(min(showsWhole ? min(room, widthAtHeightLimit) : room, most))
    }
    let widths: Widths = try widths(atHeight: known)
    guard widths.natural > room else { return width.clamped(min(widths.natural, most)) }
    // CSS lets a word overflow here. Galley splits it, and only what cannot give way overflows.
    let own: Double = hugsText ? try view.usedWidth(of: max(room, 0)) : room
    return width.clamped(min(max(own, widths.least), most))
  }

  /// How much of `length` the view takes once its text has wrapped there.
  func usedWidth(of length: Double) throws -> Double {
    guard width.length == nil, ownRatio == nil else { return length }
    return width.clamped(try view.usedWidth(of: length))
  }

  /// How much width the view takes once its text has wrapped, where it has `room` and is not stretched to fill that.
  func usedWidth(in room: Double) throws -> Double {
    let own: Double = try width(in: room, isStretched: false)
    // A view that hugs, and is too wide for its room, has already narrowed to its wrapped text.
    return try hugsText && !view.scrolls && widths().natural > room ? own : usedWidth(of: own)
  }

  /// The height of the view where it sets none, before its limits.
  func automaticHeight(atWidth width: Double) throws -> Double {
    guard let ratio = ownRatio else { return try view.height(atWidth: width, limit: heightLimit) }
    guard height.least == nil, view.nature.aspect == nil, !view.nature.scrolls else { return width / ratio }
    return max(width / ratio, try view.height(atWidth: width, limit: heightLimit))
  }

  /// The height that the view asks for.
  package func height(atWidth width: Double) throws -> Double {
    try (height.fixed ?? height.clamped(automaticHeight(atWidth: width))).checked(in: Limits.extent, key: "height")
  }

  /// The least height of the view where it sets none, before its limits. Labels give way to one line. An image, a
  /// box of constraints or what scrolls gives way only where it `isFlexible`.
  func leastAutomaticHeight(atWidth width: Double, isFlexible: Bool) throws -> Double {
    let least: Double? = try view.leastHeight(atWidth: width)
    if let ratio = ownRatio {
      return height.least == nil ? max(width / ratio, least ?? 0) : width / ratio
    }
    let givesWay: Bool = view.scrolls || (isFlexible && !(view.content is StackLayout))
    return try least ?? (givesWay ? view.range(atWidth: width).lowerBound : automaticHeight(atWidth: width))
  }

  /// The least height to which the view gives way.
  func leastHeight(atWidth width: Double, isFlexible: Bool) throws -> Double {
    try height.fixed ?? height.clamped(leastAutomaticHeight(atWidth: width, isFlexible: isFlexible))
  }

  /// The view's height where it has `room`, and is stretched to that or not.
  func height(atWidth width: Double, in room: Double, isStretched: Bool) throws -> Double {
    if let fixed = height.fixed { return fixed }
    guard !isStretched, !view.scrolls else {
      let range: ClosedRange<Double> = try view.range(atWidth: width)
      return height.clamped(min(max(room, range.lowerBound), range.upperBound))
    }
    let natural: Double = try height(atWidth: width)
    guard natural > room + FlexLength.tolerance else { return natural }
    let own: Double = min(max(room, try leastHeight(atWidth: width, isFlexible: showsWhole)), natural)
    return height.clamped(try view.usedHeight(in: Size(width: width, height: own)))
  }

  /// The size of the view as a whole cell, which is `given` wide or else as wide as it asks. A length that is asked for
  /// is kept even where the padding is more.
  package func sizeOfCell(width given: Double?) throws -> Size {
    func limited(_ length: Double, by lengths: AxisLengths) -> Double {
      max(min(length, lengths.most), lengths.least ?? 0)
    }
    let own: Double = try (given.map { limited($0, by: width) } ?? widths().natural).checked(
      in: Limits.extent, key: "width")
    return Size(width: own, height: try height.length.map { limited($0, by: height) } ?? height(atWidth: own))
  }

  /// The widths that the view can take or, given a `width`, the heights.
  package func range(atWidth known: Double? = nil) throws -> ClosedRange<Double> {
    let lengths: AxisLengths = known == nil ? width : height
    if let fixed = lengths.fixed { return fixed...fixed }
    let own: ClosedRange<Double> = try view.range(atWidth: known)
    let most: Double = max(min(own.upperBound, lengths.most), lengths.least ?? 0)
    return min(max(own.lowerBound, lengths.least ?? 0), most)...most
  }

  /// The largest part around the middle of `frame` in which the view's image has its own aspect.
  func frameShowingWhole(in frame: Rect) -> Rect {
    guard let aspect = view.nature.aspect else { return frame }
    let inner = Size(width: max(frame.width - view.sides, 0), height: max(frame.height - view.ends, 0))
    let spare = Size(
      width: max(inner.width - inner.height * aspect, 0), height: max(inner.height - inner.width / aspect, 0))
    return max(spare.width, spare.height) < 0.01 ? frame : frame.outset(x: -spare.width / 2, y: -spare.height / 2)
  }

  /// The width at which the view's ratio makes it `height` tall.
  private func width(following height: Double) -> Double {
    ownRatio.map { height * $0 } ?? max(height - view.ends, 0) * (view.nature.aspect ?? 1) + view.sides
  }

  private var widthAtHeightLimit: Double { width(following: height.clamped(.infinity)) }

  /// `length`, kept to the widths at which the view's ratio keeps it within the limits on its height.
  private func withinHeightLimits(_ length: Double) -> Double {
    max(min(length, widthAtHeightLimit), width(following: height.clamped(0)))
  }
}
