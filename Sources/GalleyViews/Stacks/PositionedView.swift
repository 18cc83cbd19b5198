/// A view that has left its stack's flow, and stands by its distances from the stack's frame. It follows CSS
/// Positioned Layout, section 4, and CSS Flexible Box Layout, section 4.1.
struct PositionedView {
  /// One axis of the stack's frame, with the view's distances from its two ends.
  private struct Span {
    var start, length: Double
    var before, after: Double?
    /// The share of the spare room between the two distances that comes before the view.
    var share: Double = 0

    /// The room between the two distances, if the view has both.
    var between: Double? { before.flatMap { before in after.map { max(length - before - $0, 0) } } }

    /// The room for a view that would have `share` of the spare room of `content` before it, if it had no distance.
    func room(inContent content: Double, share: Double) -> Double {
      guard before == nil, after == nil else { return max(length - (before ?? 0) - (after ?? 0), 0) }
      let anchor: Double = content * share - start
      return share == 0 ? length - anchor : share == 1 ? anchor : 2 * min(anchor, length - anchor)
    }

    /// Where a view of `size` starts. Automatic margins count only between two distances, and only down may they
    /// be negative.
    func offset(of size: Double, _ lengths: AxisLengths, inContent content: Double, share: Double, isDown: Bool)
      -> Double
    {
      if let before, let between {
        let slack: Double = between - size - lengths.margins
        if let margin = lengths.marginBefore {
          return start + before + margin + (lengths.marginAfter == nil ? 0 : slack * self.share)
        }
        return start + before + (lengths.marginAfter != nil ? slack : isDown ? slack / 2 : max(slack, 0) / 2)
      }
      if let before { return start + before + (lengths.marginBefore ?? 0) }
      if let after { return start + length - after - (lengths.marginAfter ?? 0) - size }
      return (lengths.marginBefore ?? 0) + (content - size - lengths.margins) * share
    }
  }

  private let box: ViewBox
  private let across, down: Span

  /// `frame` is the stack's, from the top leading corner of its content.
  init(_ view: NodeLayout, at position: EdgeLengths, in frame: Rect) {
    box = ViewBox(view, inWidth: frame.width, height: frame.height)
    across = Span(
      start: frame.x, length: frame.width, before: position.leading.resolved(in: frame.width),
      after: position.trailing.resolved(in: frame.width))
    down = Span(
      start: frame.y, length: frame.height, before: position.top.resolved(in: frame.height),
      after: position.bottom.resolved(in: frame.height), share: view.node.style.alignment?.share ?? 0)
  }

  /// The view with its frame. On an axis without a distance, it stands where `shares` puts a lone view of the stack.
  func placed(inContent content: Rect, shares: (x: Double, y: Double)) throws -> PlacedView {
    // With an aspect ratio, a width from the distances wins over a height from them.
    let isWidthSet: Bool = box.width.length != nil || across.between != nil
    let stretchedHeight: Double? =
      (box.hasRatio && isWidthSet) || box.view.node.style.alignment ?? .fill != .fill
      ? nil : down.between.map { box.height.clamped($0 - box.height.margins) }
    let knownHeight: Double? = box.height.fixed ?? stretchedHeight
    let width: Double = try box.width(
      in: across.room(inContent: content.width, share: shares.x) - box.width.margins,
      isStretched: across.between != nil && !(box.hasRatio && knownHeight != nil), atHeight: knownHeight)
    let height: Double = try knownHeight ?? box.height(atWidth: width)
    let frame = Rect(
      x: across.offset(of: width, box.width, inContent: content.width, share: shares.x, isDown: false),
      y: down.offset(of: height, box.height, inContent: content.height, share: shares.y, isDown: true), width: width,
      height: height)
    return PlacedView(
      box.view, in: box.showsWhole && !(isWidthSet && knownHeight != nil) ? box.frameShowingWhole(in: frame) : frame,
      isHeightDefinite: knownHeight != nil || box.hasRatio)
  }
}
