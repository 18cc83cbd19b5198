/// A view of a row or a column, as CSS Flexible Box Layout has it. The main axis runs along the stack, and the cross
/// axis across it.
struct FlexItem {
  var box: ViewBox
  let isRow: Bool
  let alignment: StackAlignment
  /// The flex basis, if the view has one that can be resolved.
  let basis: Double?
  /// Its length along the cross axis, as far as that is settled.
  var crossLength: Double = 0

  /// `mainLength` is that of the stack's content, if it is definite.
  init(_ box: ViewBox, isRow: Bool, alignment inherited: StackAlignment, mainLength: Double?) {
    self.box = box
    self.isRow = isRow
    alignment = box.view.node.style.alignment ?? inherited
    basis = box.view.node.style.basis.resolved(in: mainLength)
  }

  var main: AxisLengths { isRow ? box.width : box.height }
  var cross: AxisLengths { isRow ? box.height : box.width }
  var view: NodeLayout { box.view }

  /// Whether the view shares the stack's length equally with the other expanding views, as with a `grow` of 1 from a
  /// `basis` of 0. A view with a length of its own does not expand.
  var expands: Bool { (view.node.style.expands && main.length == nil) || (!isRow && view.scrolls) }

  var grow: Double { view.node.style.grow ?? (expands ? 1 : 0) }
  var shrink: Double { view.node.style.shrink ?? (main.isAuto ? 1 : 0) }
  var shrinksByWeight: Bool { shrink > 0 && (view.node.style.shrink != nil || view.node.style.basis != .auto) }

  /// Whether something other than its content sets its length along the stack.
  var isMainLengthSet: Bool { main.length != nil || basis != nil || grow > 0 }

  /// Whether it takes the whole cross length of its line. An image does so only where it is asked to, or where that
  /// does not crop it.
  var isStretched: Bool {
    guard alignment == .fill, cross.isAuto, cross.autoMarginCount == 0 else { return false }
    guard box.showsWhole, view.node.style.alignment == nil else { return true }
    return main.length == nil && (grow > 0 || !isRow)
  }

  /// The length along the stack from which flexing starts: section 9.2, step 3.
  ///
  /// `natural` is what the content asks for. `smallest` is the least that CSS gives the content, which is asked only of
  /// a view with a basis.
  func flexLength(natural: () throws -> Double, smallest: () throws -> Double, most: () throws -> Double) rethrows
    -> FlexLength
  {
    let lengths: AxisLengths = main
    // A basis that is a percentage of an unknown length stands for the content, and not for the view's own length.
    let hasBasis: Bool = view.node.style.basis != .auto
    var base: Double = max(try (hasBasis ? basis : lengths.length) ?? natural(), lengths.padding)
    let hypothetical: Double = lengths.clamped(hasBasis ? max(base, try floor(smallest())) : base)
    // An expanding view keeps the length of its content for as long as the line has room for that.
    if expands && basis == nil && view.node.style.grow == nil { base = 0 }
    return FlexLength(
      base: base, length: hypothetical, most: grow > 0 ? min(lengths.most, try most()) : lengths.most,
      padding: lengths.padding, margins: lengths.margins, grow: grow, shrink: shrink, shrinksByWeight: shrinksByWeight)
  }

  /// The least length of the view, where its content needs `content`: the automatic minimum size of section 4.5.
  ///
  /// The view's own least length replaces that minimum, as in CSS, only if the view has a `shrink`, a `basis` or a
  /// ratio. Otherwise its least length could only have been meant to make the view larger.
  func floor(_ content: @autoclosure () throws -> Double) rethrows -> Double {
    if main.least != nil && (box.hasRatio || view.node.style.shrink != nil || view.node.style.basis != .auto) {
      return main.clamped(0)
    }
    return main.clamped(min(try content(), main.length ?? .infinity))
  }

  /// The view in `frame`, or in the part of that which shows all of its image.
  func placed(in frame: Rect, isHeightDefinite: Bool) -> PlacedView {
    let mayCrop: Bool = !box.showsWhole || (isMainLengthSet && (cross.length != nil || isStretched))
    return PlacedView(view, in: mayCrop ? frame : box.frameShowingWhole(in: frame), isHeightDefinite: isHeightDefinite)
  }
}
