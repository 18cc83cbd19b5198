import Foundation
import GalleyBook
import Testing

struct CatalogTests {
  private let book = Book("<b>Book</b>", variants: [.dark]) {
    Component("../<script>") {
      Story("\"quoted\"") { inputs in
        // A bracket in a comment ) or a string does not end the call.
        PlainDecorator("</script> } \(inputs.text("Name", "(")) \(inputs.integer("Count", 2, in: 0...9))")
      }
      .notes("<img src=x>")
      Story("Broken") { PlainDecorator(Icon("nope")) }
    }
  }

  @Test func thePageShowsEachStorysOwnSourceAsText() throws {
    let page: String = Catalog(book).page(generation: nil).markup
    let body: Substring = try #require(page.split(separator: "<body>").last?.split(separator: "<script>").first)
    #expect(!body.contains("<img src=x>"))
    #expect(!body.contains("</script>"))
    #expect(!body.contains("<b>"))
    #expect(body.hasSuffix("</div>\n"))
    let code: Substring = try #require(body.split(separator: "<code>")[1].split(separator: "</code>").first)
    let source: String = String(
      code.replacing(/<[^>]*>/, with: "").replacing(/&#(\d+);/) { String(Unicode.Scalar(UInt8($0.1) ?? 0)) })
    #expect(source.hasPrefix("Story(\"\\\"quoted\\\"\") { inputs in\n  // A bracket"))
    #expect(source.hasSuffix("\n}\n.notes(\"<img src=x>\")"))
    #expect(body.contains("alt=\"&#60;/script&#62; } ( 2\""))
  }

  @Test func theSiteStaysInsideItsFolderAndNamesWhatIsBroken() throws {
    let scratch = try Scratch()
    let catalog = Catalog(book)
    _ = try catalog.write(to: scratch.path + "/site")
    #expect(
      try Files.contents(of: scratch.path) == [
        "site", "site/images", "site/images/script-quoted__dark.png", "site/index.html",
      ])
    #expect(catalog.problems.count == 1)
    #expect(catalog.problems[0].contains("Broken: icon: unknown icon"))
  }

  @Test func aPreviewFollowsTheControls() throws {
    let json: [UInt8] = try Catalog(book).preview(
      state: #"{"story": "script-quoted", "width": "200", "input.Name": "Ana", "input.Count": "50"}"#)
    let preview: [String: Any] = try #require(JSONSerialization.jsonObject(with: Data(json)) as? [String: Any])
    #expect(preview["alt"] as? String == "</script> } Ana 9")
    #expect(preview["width"] as? Double == 200)
    #expect(
      failure { try Catalog(book).preview(state: #"{"story": "script-quoted", "width": "wide"}"#) }?.key == "width")
  }
}
