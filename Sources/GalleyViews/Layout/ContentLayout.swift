/// One kind of view's own part of a `LayoutNode`.
package protocol ViewContent: Sendable {
  /// What errors call a view that has no name.
  var displayName: String { get }
  func makeLayout(in context: LayoutContext) throws -> any ContentLayout
}

/// A view's content while it is laid out, without its padding. Widths are settled first, and then heights.
package protocol ContentLayout: AnyObject {
  var nature: ContentNature { get }
  /// The widths that the content asks for. Only content whose nature says so needs to look at `room`.
  func widths(in room: HeightRoom) throws -> Widths
  /// The height that the content asks for. A wrapping column starts a new line at `limit`.
  func height(atWidth width: Double, limit: Double) throws -> Double
  /// The least height to which the content can give way, or nil if it has no text or view that would know.
  func leastHeight(atWidth width: Double) throws -> Double?
  /// How much of `width` the content takes once its text has wrapped there.
  func usedWidth(of width: Double) throws -> Double
  /// How much of the height of `size` the content takes once its text has been truncated there.
  func usedHeight(in size: Size) throws -> Double
  /// The baselines from the top, or nil where there are none.
  func baselines(in size: Size, isHeightDefinite: Bool) throws -> Baselines?
  /// The widths that the content's required constraints allow or, given a `width`, the heights.
  func range(atWidth width: Double?) throws -> ClosedRange<Double>
  /// Says that the content's height is fixed, before anything is measured.
  func fix(height: Double)
  func place(in frame: Rect, _ placement: Placement, on drawing: inout Drawing) throws
}

extension ContentLayout {
  package func leastHeight(atWidth width: Double) -> Double? { nil }
  package func usedWidth(of width: Double) -> Double { width }
  package func usedHeight(in size: Size) -> Double { size.height }
  package func baselines(in size: Size, isHeightDefinite: Bool) -> Baselines? { nil }
  package func range(atWidth width: Double?) -> ClosedRange<Double> { Limits.extent }
  package func fix(height: Double) {}
}

/// What a view's parent must know of its content, whatever its size.
package struct ContentNature {
  /// Whether it has a scroll view or a table in it, and so can use any height.
  package var scrolls: Bool = false
  /// Whether it is a label, which has no use for more width than its wrapped text takes.
  var isLabel: Bool = false
  /// The ratio of width to height that an image or a barcode has.
  var aspect: Double?
  /// Whether a stack must keep to `aspect`, unless both of the view's lengths are set for it.
  var showsWhole: Bool = false
  /// Whether its widths can depend on its height, as those of a wrapping column do.
  var widthFollowsHeight: Bool = false
  /// The share of any further height by which its baselines move down.
  package var baselineDrift: Double = 0

  package init(scrolls: Bool = false) { self.scrolls = scrolls }
}

/// What is known of a height before widths are settled.
package struct HeightRoom: Hashable {
  /// The height, if it does not depend on the content. CSS calls such a size definite.
  var definite: Double?
  var limit: Double = .infinity

  static let unknown = HeightRoom()
}

/// The widths that a view asks for, from its natural one down to the least that it can use.
package struct Widths {
  /// The width without wrapping, which CSS calls max-content.
  package var natural: Double
  /// The least width that splits no word, which CSS calls min-content.
  package var narrowest: Double
  /// The least width that splits no word, once any text with a limit on its lines is truncated.
  var shortest: Double
  /// The width of what cannot give way at all, such as views of a fixed width.
  var least: Double

  package init(natural: Double, narrowest: Double, shortest: Double? = nil, least: Double = 0) {
    self.natural = natural
    self.narrowest = narrowest
    self.shortest = min(shortest ?? narrowest, narrowest)
    self.least = min(least, self.shortest)
  }

  /// Creates the widths of what has only one.
  init(fixed width: Double) { self.init(natural: width, narrowest: width, least: width) }

  func map(_ change: (Double) -> Double) -> Widths {
    Widths(natural: change(natural), narrowest: change(narrowest), shortest: change(shortest), least: change(least))
  }

  func combined(with other: Widths, by join: (Double, Double) -> Double) -> Widths {
    Widths(
      natural: join(natural, other.natural), narrowest: join(narrowest, other.narrowest),
      shortest: join(shortest, other.shortest), least: join(least, other.least))
  }
}

/// The first and last baselines of a view, from its top.
package struct Baselines {
  package var first, last: Double
  /// False where the view has no text, and the bottom edge of a view inside it stands in, as in CSS.
  package var areOfText: Bool = true

  package func moved(by offset: Double) -> Baselines {
    Baselines(first: first + offset, last: last + offset, areOfText: areOfText)
  }

  /// The highest and the lowest baseline of the text in some views.
  package static func ofText(in views: [PlacedView]) throws -> Baselines? {
    var found: Baselines?
    for placed in views where !placed.view.scrolls {
      guard let own = try placed.baselines(), own.areOfText else { continue }
      found = Baselines(
        first: min(own.first, own.last, found?.first ?? .infinity),
        last: max(own.first, own.last, found?.last ?? -.infinity))
    }
    return found
  }
}

/// A view with its frame, which counts from the top leading corner of its parent's content.
package struct PlacedView {
  let view: NodeLayout
  var frame: Rect
  /// Whether percentages inside the view can refer to its height.
  var isHeightDefinite: Bool

  package init(_ view: NodeLayout, in frame: Rect, isHeightDefinite: Bool) {
    self.view = view
    self.frame = frame
    self.isHeightDefinite = isHeightDefinite
  }

  /// The view's baselines, from the top of its parent's content.
  func baselines() throws -> Baselines? {
    try view.baselines(in: Size(width: frame.width, height: frame.height), isHeightDefinite: isHeightDefinite)?
      .moved(by: frame.y)
  }
}
