import HTMLShim

/// An element of a parsed document.
struct HTMLElement {
  enum Child {
    case text(String)
    case element(HTMLElement)
  }

  /// The tag's name in lower case, or an empty string where it is no tag of HTML's.
  var name: String
  var attributes: [String: String] = [:]
  var children: [Child] = []

  var elements: [HTMLElement] { children.compactMap { if case .element(let element) = $0 { element } else { nil } } }

  /// This element with its only paragraph made inline. Word processors put the text of each cell of a table in a
  /// paragraph.
  var withoutOnlyParagraph: HTMLElement {
    guard elements.map(\.name) == ["p"] else { return self }
    var plain: HTMLElement = self
    plain.children = children.map { child in
      guard case .element(var paragraph) = child else { return child }
      paragraph.name = "span"
      return .element(paragraph)
    }
    return plain
  }

  static func root(of html: String) throws -> HTMLElement {
    guard galley_html_load() else {
      throw GalleyError(.unavailable, "HTML and Markdown's blocks need Gumbo; on Debian, install libgumbo-dev")
    }
    let bytes: [UInt8] = try GumboGuard.prepare(Array(html.utf8))
    let builder = Builder()
    var reader = GalleyHTMLReader(
      context: Unmanaged.passUnretained(builder).toOpaque(),
      open: { Builder.of($0).open.append(HTMLElement(name: String(cString: $1))) },
      attribute: { Builder.of($0).current.attributes[String(cString: $1)] = String(cString: $2) },
      text: { Builder.of($0).current.children.append(.text(String(cString: $1))) },
      close: { Builder.of($0).close() })
    guard galley_html_read(bytes.map(CChar.init(bitPattern:)), bytes.count, 200 << 20, Int32(Limits.nesting), &reader)
    else {
      throw GalleyError(
        .limitExceeded, "its elements nest deeper than the limit of \(Limits.nesting), or take over 200 MB")
    }
    return builder.current
  }

  private final class Builder {
    var open: [HTMLElement] = [HTMLElement(name: "")]

    static func of(_ pointer: UnsafeMutableRawPointer) -> Builder {
      Unmanaged.fromOpaque(pointer).takeUnretainedValue()
    }

    var current: HTMLElement {
      get { open[open.count - 1] }
      _modify { yield &open[open.count - 1] }
    }

    func close() {
      let element: HTMLElement = open.removeLast()
      current.children.append(.element(element))
    }
  }
}
