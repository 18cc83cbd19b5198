/// An element of the one tree that both HTML and Markdown are parsed into.
final class Element {
  enum Child {
    case text(String)
    case element(Element)

    var element: Element? { if case .element(let element) = self { element } else { nil } }
  }

  /// The tag's name, in lower case.
  var name: String
  var attributes: [String: String]
  private(set) var children: [Child] = []
  private(set) var elements: [Element] = []
  private(set) unowned var parent: Element?
  /// Its place among the elements of its parent.
  private(set) var index: Int = 0

  init(_ name: String, _ attributes: [String: String] = [:], children: [Child] = []) {
    self.name = name
    self.attributes = attributes
    for child in children { append(child) }
  }

  func append(_ child: Child) {
    children.append(child)
    guard let element = child.element else { return }
    (element.parent, element.index) = (self, elements.count)
    elements.append(element)
  }

  /// All the text inside it, whether that shows or not.
  var text: String {
    children.reduce(into: "") { text, child in
      switch child {
      case .text(let own): text += own
      case .element(let element): text += element.text
      }
    }
  }

  /// Itself and all the elements inside it that `isWanted`, in the order of the text.
  func all(where isWanted: (Element) -> Bool) -> [Element] {
    var found: [Element] = []
    func visit(_ element: Element) {
      if isWanted(element) { found.append(element) }
      element.elements.forEach(visit)
    }
    visit(self)
    return found
  }
}
