import MarkupShim

/// Parses HTML with Gumbo, which follows the standard that browsers do.
enum HTMLParser {
  static func tree(of html: String) throws -> Element {
    guard galley_html_load() else {
      throw GalleyError(.unavailable, "HTML needs Gumbo; on Debian, install libgumbo-dev")
    }
    try WorkBudget.spend(300 * Double(html.utf8.count), remedy: "give it less markup")
    let bytes: [UInt8] = try GumboGuard.prepare(Array(html.utf8))
    return try TreeBuilder.tree { galley_html_read(bytes.map(CChar.init(bitPattern:)), bytes.count, $0) }
  }
}
