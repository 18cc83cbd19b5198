/// One kind of view's own part of a `ViewNode`.
protocol ViewContent: Sendable {
  /// What errors call a view that has no name.
  var displayName: String { get }
  func makeLayout(in context: LayoutContext) throws -> any ContentLayout
}

/// A view's content while it is laid out, without its padding. Widths are settled first, and then heights.
protocol ContentLayout: AnyObject {
  /// Whether it has a scroll view or a table in it, and so can use any height.
  var scrolls: Bool { get }
  func widths() throws -> Widths
  func measure(width: Double) throws -> Measure
  func place(in frame: Rect, _ placement: Placement, on drawing: inout Drawing) throws
  /// The ratio of width to height that it likes to keep.
  var aspect: Double? { get }
  /// The widths that its required constraints allow or, given a `width`, the heights.
  func range(atWidth width: Double?) throws -> ClosedRange<Double>
}

extension ContentLayout {
  var aspect: Double? { nil }
  func range(atWidth width: Double?) -> ClosedRange<Double> { Limits.extent }
}

struct Widths {
  /// Without wrapping.
  var natural: Double
  /// The least that splits no word.
  var narrowest: Double
}

struct Measure {
  var height: Double
  /// From the top, where it has text.
  var baselines: (first: Double, last: Double)?
  /// The share of any further height by which its baselines move down.
  var drift: Double = 0
}

extension Measure {
  /// With the highest and lowest baselines of some views in their frames.
  init(height: Double, around views: [NodeLayout], in frames: [Rect]) throws {
    let baselines: [Double] = try zip(views, frames).filter { !$0.0.scrolls }.flatMap { view, frame -> [Double] in
      let measure: Measure = try view.measure(width: frame.width)
      let top: Double = frame.y + (frame.height - measure.height) * measure.drift
      return measure.baselines.map { [top + $0.first, top + $0.last] } ?? []
    }
    self.init(height: height, baselines: baselines.min().map { ($0, baselines.max() ?? $0) })
  }
}

/// What a view takes from those around it when it is placed.
struct Placement {
  /// In the drawing's coordinates.
  var safeArea: Rect
  var interaction: Interaction?

  /// How far the edges of `frame` are outside the safe area.
  func insets(of frame: Rect, isRightToLeft: Bool) -> Insets {
    let left: Double = max(safeArea.x - frame.x, 0)
    let right: Double = max(frame.maxX - safeArea.maxX, 0)
    return Insets(
      top: max(safeArea.y - frame.y, 0), leading: isRightToLeft ? right : left,
      bottom: max(frame.maxY - safeArea.maxY, 0), trailing: isRightToLeft ? left : right)
  }
}

extension Placement {
  /// An edge without an inset has no unsafe place beyond it, even for a view that overflows.
  init(safeArea insets: Insets, of bounds: Rect, in context: LayoutContext) {
    func open(_ inset: Double) -> Double { inset > 0 ? inset : Rect.everywhere.x }
    let opened = Insets(
      top: open(insets.top), leading: open(insets.leading), bottom: open(insets.bottom), trailing: open(insets.trailing)
    )
    self.init(safeArea: bounds.inset(by: opened, isRightToLeft: context.isRightToLeft))
  }
}

/// What all the views of one layout share.
final class LayoutContext {
  static let mostPasses: Int = 4

  let traits: Traits
  let renderer: Renderer
  let isRightToLeft: Bool
  /// Whether scroll views and tables ask for the height of all their content, rather than for none.
  var showsWholeContent: Bool = false
  /// A size can depend on the safe area, which depends on the frame. Measurements hold for one pass.
  var pass: Int = 0
  var needsAnotherPass: Bool = false
  /// The child screens of the screen whose views are being made, by the names of their containers.
  var children: [String: ChildPicture] = [:]
  private var depth: Int = 0

  init(traits: Traits, renderer: Renderer) {
    self.traits = traits
    self.renderer = renderer
    isRightToLeft = traits.resolvedDirection == .rightToLeft
  }

  /// A context for the content of a scroll view, which has no safe area and no height to take.
  var scrolling: LayoutContext {
    let inner = LayoutContext(traits: traits, renderer: renderer)
    inner.showsWholeContent = true
    inner.children = children
    inner.depth = depth
    return inner
  }

  func layout(of content: any ViewContent) throws -> any ContentLayout {
    guard depth < Limits.viewNesting else {
      throw GalleyError(.limitExceeded, "views nest deeper than the limit of \(Limits.viewNesting)")
    }
    depth += 1
    defer { depth -= 1 }
    return try content.makeLayout(in: self)
  }

  /// The frame of a part whose `x` counts from the leading edge of `parent`.
  func frame(of part: Rect, in parent: Rect) -> Rect {
    Rect(
      x: isRightToLeft ? parent.maxX - part.maxX : parent.x + part.x, y: parent.y + part.y, width: part.width,
      height: part.height)
  }
}
