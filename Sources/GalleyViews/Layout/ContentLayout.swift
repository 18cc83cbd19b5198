/// One kind of view's own part of a `LayoutNode`.
package protocol ViewContent: Sendable {
  /// What errors call a view that has no name.
  var displayName: String { get }
  func makeLayout(in context: LayoutContext) throws -> any ContentLayout
}

/// A view's content while it is laid out, without its padding. Widths are settled first, and then heights.
package protocol ContentLayout: AnyObject {
  /// Whether the content has a scroll view or a table in it, and so can use any height.
  var scrolls: Bool { get }
  func widths() throws -> Widths
  func measure(width: Double) throws -> Measure
  func place(in frame: Rect, _ placement: Placement, on drawing: inout Drawing) throws
  /// The ratio of width to height that the content likes to keep.
  var aspect: Double? { get }
  /// The widths that the content's required constraints allow or, given a `width`, the heights.
  func range(atWidth width: Double?) throws -> ClosedRange<Double>
  /// How much of `width` the content takes once its text has wrapped there.
  func usedWidth(of width: Double) throws -> Double
  /// Whether the content has no use for more width than its wrapped text takes.
  var hugsText: Bool { get }
  /// Says that the content's height is fixed, before anything is measured.
  func fix(height: Double)
}

extension ContentLayout {
  package var aspect: Double? { nil }
  package func range(atWidth width: Double?) -> ClosedRange<Double> { Limits.extent }
  package func usedWidth(of width: Double) -> Double { width }
  package var hugsText: Bool { false }
  package func fix(height: Double) {}
}

/// The widths that a view asks for, from its natural one down to the least that it can use.
package struct Widths {
  /// The width without wrapping.
  package var natural: Double
  /// The least width that splits no word.
  package var narrowest: Double
  /// The least width that splits no word, once any text with a limit on its lines is truncated.
  var shortest: Double

  package init(natural: Double, narrowest: Double, shortest: Double? = nil) {
    self.natural = natural
    self.narrowest = narrowest
    self.shortest = min(shortest ?? narrowest, narrowest)
  }
}

/// A view's height at one width, with its baselines.
package struct Measure {
  package var height: Double
  /// The first and last baselines from the top, or nil where the view has no text.
  package var baselines: (first: Double, last: Double)?
  /// The share of any further height by which the baselines move down.
  package var drift: Double

  package init(height: Double, baselines: (first: Double, last: Double)? = nil, drift: Double = 0) {
    self.height = height
    self.baselines = baselines
    self.drift = drift
  }
}

extension Measure {
  /// Creates a measure with the highest and lowest baselines of some views in their frames.
  package init(height: Double, around views: [NodeLayout], in frames: [Rect]) throws {
    let baselines: [Double] = try zip(views, frames).filter { !$0.0.scrolls }.flatMap { view, frame -> [Double] in
      let measure: Measure = try view.measure(width: frame.width)
      let top: Double = frame.y + (frame.height - measure.height) * measure.drift
      return measure.baselines.map { [top + $0.first, top + $0.last] } ?? []
    }
    self.init(height: height, baselines: baselines.min().map { ($0, baselines.max() ?? $0) })
  }
}

/// What a view takes from those around it when it is placed.
package struct Placement {
  /// The safe area, in the drawing's coordinates.
  package var safeArea: Rect
  package var interaction: Interaction?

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
