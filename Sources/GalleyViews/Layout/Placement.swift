/// What a view takes from those around it when it is placed.
package struct Placement {
  /// The safe area, in the drawing's coordinates.
  package var safeArea: Rect
  package var interaction: Interaction?
  /// Whether percentages inside the view can refer to its height.
  package var isHeightDefinite: Bool = false
  /// The frame of the view with its padding, which its content is told of.
  var viewFrame: Rect = .everywhere

  package init(safeArea: Rect) { self.safeArea = safeArea }

  /// How far the edges of `frame` are outside the safe area.
  package func insets(of frame: Rect, isRightToLeft: Bool) -> Insets {
    let left: Double = max(safeArea.x - frame.x, 0)
    let right: Double = max(frame.maxX - safeArea.maxX, 0)
    return Insets(
      top: max(safeArea.y - frame.y, 0), leading: isRightToLeft ? right : left,
      bottom: max(frame.maxY - safeArea.maxY, 0), trailing: isRightToLeft ? left : right)
  }
}

extension Placement {
  /// Creates the placement of a root view in `bounds`. An edge without an inset has no unsafe place beyond it, even for
  /// a view that overflows.
  package init(safeArea insets: Insets, of bounds: Rect, in context: LayoutContext) {
    func open(_ inset: Double) -> Double { inset > 0 ? inset : Rect.everywhere.x }
    let opened = Insets(
      top: open(insets.top), leading: open(insets.leading), bottom: open(insets.bottom), trailing: open(insets.trailing)
    )
    self.init(safeArea: bounds.inset(by: opened, isRightToLeft: context.isRightToLeft))
  }
}
