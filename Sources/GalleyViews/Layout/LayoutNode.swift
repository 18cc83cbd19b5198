/// A view as layout sees it, whether Swift or a document made it. Its copies count as the same view.
package struct LayoutNode: Sendable {
  /// What a view says of its width, or of its height. The lengths include its padding.
  package struct Side: Sendable {
    package var length: ViewLength = .auto
    package var least: ViewLength = .auto
    package var most: ViewLength = .auto
  }

  package struct Style: Sendable {
    package var name: String?
    package var padding: Insets = .zero
    package var width = Side()
    package var height = Side()
    package var aspectRatio: Double?
    package var expands: Bool = false
    package var grow, shrink: Double?
    package var basis: ViewLength = .auto
    package var alignment: StackAlignment?
    package var margin = EdgeLengths(0)
    /// The distances from its parent's frame, for a view that has left the flow.
    package var position: EdgeLengths?
    /// The priorities at which a box of constraints keeps the view from growing and from shrinking, where they are not
    /// the usual ones.
    package var hugging, resistance: Int?
    package var interaction: Interaction?
    package var background: Color?
    package var backdrop = Backdrop()
    package var border: ViewBorder?
    package var shadow: Shadow?
    package var opacity: Double = 1
    package var rotation: Double = 0
  }

  package let identifier: Int = uniqueIdentifier()
  package var content: any ViewContent
  package var style = Style()
  /// The view's key in the document that it came from.
  package var key: String?

  package init(content: any ViewContent) { self.content = content }

  package var displayName: String { key ?? style.name ?? content.displayName }

  /// This view, for a place that is no stack. If it has a margin, a position or a percentage, which only a stack reads,
  /// it gets a stack of its own.
  package var standingAlone: LayoutNode {
    guard style.needsStack else { return self }
    return LayoutNode(content: StackContent(.overlay, views: [self]))
  }
}

extension LayoutNode.Style {
  /// Whether the view says how it flexes. It is then sized by CSS's rules alone, and not by Galley's for text.
  var saysHowItFlexes: Bool { grow != nil || shrink != nil || basis != .auto }

  /// Whether the view may stand out of its parent on purpose.
  var mayOverhang: Bool {
    position != nil || rotation != 0
      || [margin.top, margin.leading, margin.bottom, margin.trailing].contains { $0.resolved(in: 100) ?? 0 < 0 }
  }

  package var needsStack: Bool {
    margin != EdgeLengths(0) || position != nil
      || [width, height].contains { $0.length.isPercent || $0.least.isPercent || $0.most.isPercent }
  }

  func check() throws {
    _ = try padding.checked(key: "padding")
    try width.length.check(in: Limits.extent, key: "width")
    try width.least.check(in: Limits.extent, key: "minWidth")
    try width.most.check(in: Limits.extent, key: "maxWidth")
    try height.length.check(in: Limits.extent, key: "height")
    try height.least.check(in: Limits.extent, key: "minHeight")
    try height.most.check(in: Limits.extent, key: "maxHeight")
    try basis.check(in: Limits.extent, key: "basis")
    try aspectRatio?.checked(in: Limits.aspectRatio, key: "aspectRatio")
    try grow?.checked(in: Limits.extent, key: "grow")
    try shrink?.checked(in: Limits.extent, key: "shrink")
    try margin.check(key: "margin")
    try position?.check(key: "position")
  }
}
