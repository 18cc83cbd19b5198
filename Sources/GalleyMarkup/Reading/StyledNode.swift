/// An element that shows, with its style and what shows inside it.
final class StyledNode {
  enum Child {
    case text(String)
    case node(StyledNode)

    var node: StyledNode? { if case .node(let node) = self { node } else { nil } }

    /// Whether the child shows nothing but white space. A no-break space counts as such, since pages use it only to
    /// keep an empty cell from collapsing.
    var isBlank: Bool {
      switch self {
      case .text(let text):
        text.unicodeScalars.allSatisfy { $0.properties.isWhitespace || $0 == "\u{200B}" || $0 == "\u{200C}" }
      case .node(let node): node.isBlank
      }
    }
  }

  let element: Element
  let style: Style
  var children: [Child]
  /// The style and the text of its marker, where a rule gives those.
  var markerStyle: Style?
  var markerText: String?

  init(_ element: Element, style: Style, children: [Child]) {
    self.element = element
    self.style = style
    self.children = children
  }

  var name: String { element.name }
  var nodes: [StyledNode] { children.compactMap(\.node) }

  private(set) lazy var isBlank: Bool = name != "img" && name != "hr" && children.allSatisfy(\.isBlank)
  private(set) lazy var holdsTable: Bool = nodes.contains { $0.style.display == .table || $0.holdsTable }
}
