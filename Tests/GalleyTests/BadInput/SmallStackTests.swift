import Foundation
import GalleyBook
import GalleyScreens
import GalleyVector
import Testing

/// The deepest legal input, on a thread with a stack of 256 kB. An overflow ends the whole run.
@Suite(.disabled(if: memoryCap.isEmpty, "A sanitizer does not follow a change of stacks."))
struct SmallStackTests {
  private func onSmallStack(_ work: @escaping @Sendable () throws -> Int) async throws -> Int {
    try await withCheckedThrowingContinuation { continuation in
      let thread = Thread { continuation.resume(with: Result(catching: work)) }
      thread.stackSize = 256 << 10
      thread.start()
    }
  }

  private static func nested(_ depth: Int, _ opening: String, _ core: String, _ closing: String) -> String {
    String(repeating: opening, count: depth) + core + String(repeating: closing, count: depth)
  }

  /// Takes a request through all that reads its drawing, and returns its width in pixels.
  private static func use(_ request: RenderRequest) throws -> Int {
    let drawing: Drawing = try request.content.drawing(width: request.width, traits: request.traits, renderer: .shared)
    _ = (try Renderer.shared.svg(drawing), try Renderer.shared.pdf(drawing), drawing.visibleText)
    _ = try Audit().findings(in: request)
    return try Renderer.shared.render(request).width
  }

  @Test(arguments: [
    nested(47, #"{"cornerRadius": 2, "opacity": 0.9, "row": ["#, #"{"text": "a"}"#, "]}"),
    #"{"runs": [\#(nested(40, #"{"list": [["#, #"{"text": "a"}"#, "]]}"))]}"#,
    #"{"html": "\#(nested(124, "<blockquote>", "a", "</blockquote>"))"}"#,
    #"{"html": "\#(nested(31, "<table><td>a<td>", "b", "</table>"))"}"#,
    #"{"html": "\#(nested(124, "<div style='background:red;width:99%'>", "a", "</div>"))"}"#,
    #"{"blocks": true, "markdown": "\#(nested(60, "- ", "a", ""))"}"#,
  ])
  func aDocumentAndATemplate(json: String) async throws {
    let width: Int = try await onSmallStack {
      let filled: CellDocument = try CellTemplate(json: json.utf8).documents(for: ["a": 1])[0]
      let read: CellDocument = try CellDocument.all(in: json.utf8)[0]
      _ = try JSONEncoder().encode(read)
      return try SmallStackTests.use(filled.request()) + SmallStackTests.use(read.request())
    }
    #expect(width == 1_500)
  }

  @Test func jsonThatIsTooDeep() async throws {
    let json: String = #"{"runs": \#(SmallStackTests.nested(500, "[", "1", "]"))}"#
    #expect(
      try await onSmallStack { failure { try CellDocument.all(in: json.utf8) }?.kind == .limitExceeded ? 1 : 0 } == 1)
  }

  @Test func viewsAndGroups() async throws {
    let width: Int = try await onSmallStack {
      let view: Stack = (0..<46).reduce(Stack { Label("a") }) { inner, _ in Stack { inner }.cornerRadius(2) }
      var drawing = try Drawing(size: Size(width: 9, height: 9))
      let core: Drawing.Item = .box(Drawing.Box(drawing.bounds, color: RGBA(packed: .max)))
      try drawing.append(
        (0..<127).reduce(core) { item, _ in .group(Drawing.Group([item], clippedTo: drawing.bounds, cornerRadius: 2)) })
      _ = (try Renderer.shared.svg(drawing), try Renderer.shared.pdf(drawing))
      return try SmallStackTests.use(RenderRequest(view)) + Renderer.shared.render(drawing).width
    }
    #expect(width == 768)
  }
}
