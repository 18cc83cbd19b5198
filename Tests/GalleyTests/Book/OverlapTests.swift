import GalleyBook
import Testing

struct OverlapTests {
  private func messages(_ keys: String, rule: AuditRule = .overlap) throws -> [String] {
    let document: CellDocument = try CellDocument.all(in: #"{"insets": 40, \#(keys)}"#.utf8)[0]
    return try Audit(rules: [rule]).findings(in: document.request(images: ImageFolder(path: fixture("")))).map(
      \.message)
  }

  @Test(arguments: [
    (#""overlay": [{"text": "under"}, {"text": "over"}]"#, #""over" is printed over "under""#),
    (#""text": "big\ntitle", "size": 44, "lineHeight": 20"#, #"the lines of "big\ntitle" print over each other"#),
    (
      #""text": "漢字\n漢字", "writingMode": "vertical", "lineHeight": 10"#, #"the lines of "漢字\n漢字" print over each other"#
    ),
    (#""row": [{"text": "under", "border": {"width": 8, "color": "black"}}]"#, #"a border is drawn over "under""#),
    (#""overlay": [{"text": "under"}, {"image": "quarters.png", "height": 20}]"#, #"an image is drawn over "under""#),
  ])
  func textThatIsPrintedOverIsFound(keys: String, message: String) throws { #expect(try messages(keys) == [message]) }

  @Test(arguments: [
    #""overlay": [{"text": "left"}, {"text": "right", "alignment": "end"}]"#,
    #""text": "gypsy jig\nhalf kilt", "lineHeight": "100%""#,
    #""row": [{"text": "inside", "insets": 9, "border": {"width": 8, "color": "black"}}]"#,
    #""overlay": [{"image": "quarters.png", "height": 20}, {"text": "over"}]"#,
    #""overlay": [{"text": "under"}, {"image": "quarters.png", "height": 20, "opacity": 0.1}]"#,
    #""overlay": [{"text": "Loading", "opacity": 0}, {"text": "Submit"}, {"text": "DRAFT", "opacity": 0.08}]"#,
    #""overlay": [{"text": "under"}, {"text": "over", "background": "white"}]"#,
    #""runs": [{"text": "漢字", "ruby": "かんじ"}, {"text": "漢字", "emphasis": "dot"}, {"image": "quarters.png"}], "width": 130"#,
    #""text": "\#(prose)", "dropCap": 3"#, #""text": "a\na", "color": "clear", "lineHeight": 5"#,
  ])
  func textThatCanBeReadIsNot(keys: String) throws { #expect(try messages(keys).isEmpty) }

  @Test(arguments: ["ltr", "rtl"])
  func textThatLeavesTheSideOfItsViewIsClipped(direction: String) throws {
    func card(_ width: Int) -> String {
      #""direction": "\#(direction)", "row": [{"width": \#(width), "row": [{"width": 150, "text": "Seven quiet otters"}]}]"#
    }
    #expect(try messages(card(60), rule: .clipped) == [#""Seven quiet otters" runs out of its view"#])
    #expect(try messages(#""row": [{"width": 30, "text": "蛙", "size": 60}]"#, rule: .clipped).count == 1)
    #expect(try messages(card(150), rule: .clipped).isEmpty)
  }
}
