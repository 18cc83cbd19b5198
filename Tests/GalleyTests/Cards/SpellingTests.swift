import Foundation
import GalleyScreens
import Testing

/// Units, named styles, and the spellings of CSS.
struct SpellingTests {
  private func document(_ keys: String) throws -> CellDocument { try CellDocument.all(in: "{\(keys)}".utf8)[0] }

  @Test(
    arguments: [
      (
        #""width": "1in", "height": "25.4 mm", "size": "12pt", "tabs": ["2.54CM"]"#,
        #""width": 72, "height": 72, "size": 12, "tabs": [72]"#
      ),
      (#""insets": [1, "1in"], "lineHeight": "0.5in""#, #""insets": [1, 72, 1, 72], "lineHeight": 36"#),
      (#""weight": "Semi-Bold""#, #""weight": 600"#), (#""weight": "700""#, #""weight": 700"#),
      (#""color": "hsl(120 100% 25%)""#, ##""color": "#008000""##),
      (#""$comment": 1, "shadow": {"$comment": "a"}, "features": {"$comment": "b"}"#, #""shadow": {}, "features": {}"#),
      (
        #""size": 9, "style": ["a", "b"], "styles": {"a": {"size": 1, "weight": 100, "italic": true}, "b": {"weight": 200}}"#,
        #""size": 9, "weight": 200, "italic": true"#
      ),
    ])
  func twoSpellingsGiveOneDocument(one: String, other: String) throws {
    #expect(try document(#""text": "a", "# + one) == document(#""text": "a", "# + other))
  }

  @Test(
    arguments: [
      (#""font": "serif""#, #""font": "Noto Serif""#), (#""font": ["sans-serif"]"#, #""font": "Inter""#),
      (#""color": "RebeccaPurple""#, ##""color": "#663399""##), (#""dpi": 216"#, #""scale": 3"#),
    ])
  func twoSpellingsGiveOnePicture(one: String, other: String) throws {
    let pictures: [Bitmap] = try [one, other].map {
      try Renderer.shared.render(document(#""text": "Ag", "# + $0).request())
    }
    #expect(pictures[0] == pictures[1])
  }

  @Test func aStyleReachesRunsInsideViews() throws {
    let named: CellDocument = try document(
      #""row": [{"runs": [{"text": "a", "style": "big"}]}], "styles": {"big": {"size": 30}}"#)
    #expect(named.layout.row?[0].runs?[0].size == 30)
  }

  @Test func theNewKeysSurviveEncoding() throws {
    let own: CellDocument = try document(
      """
      "dpi": 203, "spacing": [1, 2], "justify": "end", "minHeight": 5, "grid": [
        {"code": "a", "symbology": "aztec", "width": "50%", "margin": ["auto", -2], "position": {"top": "1%"}, "rotation": 3},
        {"grow": 1, "shrink": 2, "basis": 3, "alignSelf": "end", "aspectRatio": 2, "border": {"width": [1, 2], "style": "dotted"}}]
      """)
    #expect(try JSONDecoder().decode(CellDocument.self, from: JSONEncoder().encode(own)) == own)
  }

  @Test(
    arguments: [
      (#""row": [], "padding": 4"#, #"mean "insets""#), (#""row": [], "gap": 4"#, #"mean "spacing""#),
      (#""row": [{"flex-grow": 1}]"#, #"mean "grow""#), (#""row": [{"marginTop": 1}]"#, #"mean "margin""#),
      (#""row": [{"min-width": 1}]"#, #"mean "minWidth""#),
      (#""row": [{"position": {"left": 1}}]"#, #"mean "leading""#),
      (#""row": [], "justify": "space-between""#, #"mean "between""#), (#""row": [], "width": "300px""#, "write 300"),
      (#""row": [], "insets": "4 8""#, "[vertical, horizontal]"), (#""row": [], "margin": 4"#, "not of the cell"),
      (#""row": [], "maxWidth": "50%""#, "no parent"), (#""row": [], "dpi": 72, "scale": 1"#, "only one"),
      (#""row": [{"style": "chp"}], "styles": {"chip": {}}"#, #"mean "chip""#),
      (#""row": [], "styles": {"chip": {"sise": 1}}"#, #"mean "size""#),
      (#""runs": [{"text": "a", "style": "chip"}], "styles": {"chip": {"insets": 1}}"#, #""chip" does not suit"#),
      (#""row": [], "styles": {"a": {"row": [{"style": "a"}]}}"#, "unknown style"),
    ])
  func aSlipGetsAHint(keys: String, hint: String) {
    #expect(failure { try document(keys) }?.description.contains(hint) == true)
  }

  @Test func stylesCannotMakeAHugeCellOfASmallFile() {
    let (tabs, views): (String, String) = (
      String(repeating: "1,", count: 1_999), String(repeating: #"{"style": "a"},"#, count: 1_100)
    )
    #expect(
      failure { try document(#""styles": {"a": {"tabs": [\#(tabs)1]}}, "row": [\#(views){}]"#) }?.kind == .limitExceeded
    )
  }
}
