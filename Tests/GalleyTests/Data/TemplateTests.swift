import Foundation
import GalleyBook
import Testing

struct TemplateTests {
  @Test func fieldsAreFoundByTheirPaths() throws {
    #expect(
      try filledTexts(
        #"{"text": "{{ a.b }} {{list.1}} {{id}} {{none}}{{yes}} {x} {{{id}}}"}"#,
        #"{"a": {"b": 1.5}, "list": ["x", "y"], "id": 12345678901234567891, "none": null, "yes": true}"#)
        == ["1.5 y 12345678901234567891 true {x} {12345678901234567891}"])
  }

  @Test func aWholeValueTakesItsKeysType() throws {
    let filled: [CellDocument] = try documents(
      #"{"text": "{{n}}", "size": "{{n}}", "italic": "{{slant}}", "color": "{{ink}}"}"#,
      "n,slant,ink\n020,TRUE,#f00\n9,0,\n")
    #expect(filled.map(\.text) == ["020", "9"])
    #expect(filled.map(\.attributes.size) == [20, 9])
    #expect(filled.map(\.attributes.isItalic) == [true, false])
    #expect(filled.map(\.attributes.color) == [Color("#f00"), nil])
  }

  @Test(arguments: [
    #""text": "[{{v}}]""#, #""markdown": "[*{{v}}*]""#, #""html": "[<b>{{v}}</b>]""#,
    #""markdown": "> [{{v}}]", "blocks": true"#,
  ])
  func aValueIsOnlyText(content: String) throws {
    for value in ["**a** `b` [c](d)", "<i>a</i> &amp; <script>", #"", "size": 99, "x": ""#, "{{v}}", "\\n"] {
      #expect(try filledTexts("{\(content)}", jsonRow(value)) == ["[\(value)]"])
    }
  }

  @Test func aValueCannotLeaveAnAttributeOrTheFolder() throws {
    let link: CellDocument = try documents(#"{"html": "<a href='{{v}}'>a</a>"}"#, "v\nx'><b>y")[0]
    let text: AttributedText = try link.cell().layout().text.text
    #expect(text.string == "a")
    #expect(text.segments.map(\.attributes.link) == ["x'><b>y"])
    let image: CellDocument = try documents(#"{"runs": [{"image": "{{v}}"}]}"#, "v\n../Support/Helpers.swift")[0]
    #expect(failure { try image.request(images: ImageFolder(path: fixture(""))) }?.message.contains("outside") == true)
  }

  @Test func repeatsNestAndSeeTheRow() throws {
    let template: String = """
      {"column": [{"each": "teams", "runs": [{"text": "{{name}}{{sign}}"}, {"each": "people", "text": " {{.}}"}]}]}
      """
    let row: String = """
      [{"sign": ":", "name": "row", "teams": [{"name": "A", "people": ["x", "y"]}, {"name": "B", "people": []}]}]
      """
    #expect(try filledTexts(template, row) == ["A: x y|B:"])
  }

  @Test func aRowMayBeAnythingEncodable() throws {
    struct Guest: Encodable { var name: String }
    let template = try CellTemplate(json: #"{"text": "Hi {{name}}"}"#.utf8)
    #expect(try template.documents(for: Guest(name: "Ana")).map(\.text) == ["Hi Ana"])
  }

  @Test func aNameCannotTurnItsSentenceRound() throws {
    let layout: TextLayout = try documents(#"{"text": "{{name}} replied"}"#, "name\nשרה")[0].cell().layout().text
    #expect(layout.lines.map(\.isRightToLeft) == [false])
  }

  @Test func aCatalogsArgumentIsShownAsItsRowHasIt() throws {
    var traits = Traits(locale: "en")
    let scratch = try Scratch()
    try scratch.write("en.lproj/Localizable.strings", #""k" = "%@ %lld";"#.utf8)
    traits.strings = try StringCatalog(paths: [scratch.path])
    let cell: CellDocument = try documents(#"{"runs": [{"key": "k", "arguments": ["{{a}}", "{{a}}"]}]}"#, "a\n01234")[0]
    #expect(try Renderer.shared.drawing(for: cell.request(traits: traits)).texts[0].layout.text.string == "01234 1,234")
  }

  @Test func repeatsInsideRepeatsAreBounded() {
    let template: String = (0..<5).reduce(#"{"text": "\#(String(repeating: "x", count: 5_000))"}"#) { inner, _ in
      #"{"column": [{"each": "n", "row": [\#(inner)]}]}"#
    }
    #expect(failure { try documents(template, #"{"n": \#(Array(0..<100))}"#) }?.kind == .limitExceeded)
  }
}
