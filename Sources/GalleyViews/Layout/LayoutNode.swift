/// A view as layout sees it, whether Swift or a document made it. Its copies count as the same view.
package struct LayoutNode: Sendable {
  package struct Style: Sendable {
    package var name: String?
    package var padding: Insets = .zero
    package var width, height, maxWidth: Double?
    package var expands: Bool = false
    /// The priorities at which a box keeps the view from growing and from shrinking, where they are not the usual ones.
    package var hugging, resistance: Int?
    package var interaction: Interaction?
    package var background: Color?
    package var backdrop = Backdrop()
    package var border: Stroke?
    package var shadow: Shadow?
    package var opacity: Double = 1
  }

  package let identifier: Int = uniqueIdentifier()
  package var content: any ViewContent
  package var style = Style()
  /// The view's key in the document that it came from.
  package var key: String?

  package init(content: any ViewContent) { self.content = content }

  package var displayName: String { key ?? style.name ?? content.displayName }
}
