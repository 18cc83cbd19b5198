/// What all the views of one layout share.
package final class LayoutContext {
  package static let mostPasses: Int = 4

  package let traits: Traits
  package let renderer: Renderer
  package let isRightToLeft: Bool
  /// Whether scroll views and tables ask for the height of all their content, rather than for none.
  package var showsWholeContent: Bool = false
  /// The number of the current pass. Measurements hold only within one pass. There may be several, since a size can
  /// depend on the safe area, which depends on the frame.
  package var pass: Int = 0
  package var needsAnotherPass: Bool = false
  /// What a higher target keeps here for its own views, such as a screen's children.
  package var attachment: Any?
  /// What is left of the limit on text, which a document's labels share.
  package var textBytesLeft: Int = .max
  /// Whether any view is a barcode, which spares other drawings a search for one.
  var hasBarcodes: Bool = false
  private var depth: Int = 0

  package init(traits: Traits, renderer: Renderer) {
    self.traits = traits
    self.renderer = renderer
    isRightToLeft = traits.resolvedDirection == .rightToLeft
  }

  /// A context for the content of a scroll view, which has no safe area and no height to take.
  package var scrolling: LayoutContext {
    let inner = LayoutContext(traits: traits, renderer: renderer)
    inner.showsWholeContent = true
    inner.attachment = attachment
    inner.depth = depth
    return inner
  }

  package func layout(of content: any ViewContent) throws -> any ContentLayout {
    guard depth < Limits.viewNesting else {
      throw GalleyError(.limitExceeded, "views nest deeper than the limit of \(Limits.viewNesting)")
    }
    depth += 1
    defer { depth -= 1 }
    return try content.makeLayout(in: self)
  }

  /// The frame of a part whose `x` counts from the leading edge of `parent`.
  package func frame(of part: Rect, in parent: Rect) -> Rect {
    Rect(
      x: isRightToLeft ? parent.maxX - part.maxX : parent.x + part.x, y: parent.y + part.y, width: part.width,
      height: part.height)
  }
}
