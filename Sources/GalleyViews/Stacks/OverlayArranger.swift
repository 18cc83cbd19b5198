/// Places views over each other. Each is sized and aligned as if it were alone.
final class OverlayArranger: StackArranger {
  private let views: [NodeLayout]
  private let alignment: StackAlignment

  init(_ views: [NodeLayout], rules: StackContent.Rules) {
    self.views = views
    alignment = rules.alignment
  }

  func shares(for own: StackAlignment?) -> (x: Double, y: Double) {
    ((own ?? alignment).share, (own ?? alignment).share)
  }

  func widths(in room: HeightRoom) throws -> Widths {
    try views.reduce(Widths(fixed: 0)) { widest, view in
      let box = ViewBox(view, height: room.definite)
      return widest.combined(with: try box.widths().map { $0 + box.width.margins }, by: max)
    }
  }

  func usedWidth(of width: Double) throws -> Double {
    try views.reduce(0) { widest, view in
      let box = ViewBox(view, inWidth: width)
      return max(widest, try box.usedWidth(in: width - box.width.margins) + box.width.margins)
    }
  }

  func height(atWidth width: Double, limit: Double) throws -> Double {
    try tallest(atWidth: width) { try $0.box.height(atWidth: $1) }
  }

  func leastHeight(atWidth width: Double) throws -> Double? {
    try tallest(atWidth: width) {
      try $0.box.leastHeight(atWidth: $1, isFlexible: $0.isStretchedDown || $0.box.showsWhole)
    }
  }

  func arrange(in size: Size, isHeightDefinite: Bool) throws -> [PlacedView] {
    try views.map { view in
      let item = Item(ViewBox(view, inWidth: size.width, height: isHeightDefinite ? size.height : nil), in: alignment)
      let box: ViewBox = item.box
      let width: Double = try item.width(in: size.width)
      let height: Double = try box.height(
        atWidth: width, in: size.height - box.height.margins, isStretched: item.isStretchedDown)
      let frame = Rect(
        x: box.width.offset(of: width, in: size.width, share: item.alignment.share),
        y: box.height.offset(of: height, in: size.height, share: item.alignment.share), width: width, height: height)
      let isSet: Bool =
        (item.isStretchedAcross || box.width.length != nil) && (item.isStretchedDown || box.height.length != nil)
      return PlacedView(
        view, in: box.showsWhole && !isSet ? box.frameShowingWhole(in: frame) : frame,
        isHeightDefinite: item.isStretchedDown || box.height.length != nil || box.hasRatio)
    }
  }

  private func tallest(atWidth width: Double, by height: (Item, Double) throws -> Double) throws -> Double {
    try views.reduce(0) { tallest, view in
      let item = Item(ViewBox(view, inWidth: width), in: alignment)
      return max(tallest, try height(item, item.width(in: width)) + item.box.height.margins)
    }
  }

  private struct Item {
    let box: ViewBox
    let alignment: StackAlignment
    let isStretchedAcross, isStretchedDown: Bool

    init(_ box: ViewBox, in inherited: StackAlignment) {
      self.box = box
      alignment = box.view.node.style.alignment ?? inherited
      // The other length of a view with a ratio follows from the one that it has.
      let keepsRatio: Bool = box.hasRatio || (box.showsWhole && box.view.node.style.alignment == nil)
      isStretchedAcross =
        alignment == .fill && box.width.autoMarginCount == 0 && !(keepsRatio && box.height.length != nil)
      isStretchedDown =
        alignment == .fill && box.height.isAuto && box.height.autoMarginCount == 0 && !box.hasRatio
        && !(keepsRatio && box.width.length != nil)
    }

    func width(in room: Double) throws -> Double {
      try box.width(in: room - box.width.margins, isStretched: isStretchedAcross)
    }
  }
}
