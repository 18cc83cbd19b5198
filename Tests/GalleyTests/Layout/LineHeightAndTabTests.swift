import GalleyBook
import Testing

struct LineHeightAndTabTests {
  @Test func aLineHeightInPerCentFollowsTheLargestSizeOnEachLine() throws {
    let layout: TextLayout = try layOut(("one\ntwo\n".size(20) + "a".size(20) + "b".size(30)).lineHeight(percent: 140))
    #expect(layout.lines.map { $0.height.rounded() } == [28, 28, 42])
    #expect(isClose(layout.lines[1].baseline - layout.lines[0].baseline, 28))
    #expect(try layOut("a".size(20).lineHeight(30).lineHeight(percent: 140)).lines[0].height == 30)
    #expect(isClose(try layOut("a".size(20).lineHeight(percent: 140).lineHeight(30)).lines[0].height, 28))
  }

  @Test func aLineHeightThatCanOnlyBeAMultipleIsRefusedWithItsSpelling() throws {
    let error: GalleyError? = failure { try layOut("a".lineHeight(1.4)) }
    #expect(error?.key == "lineHeight")
    #expect(error?.message.contains("140%") == true)
    #expect(try layOut("a".size(2).lineHeight(3)).lines[0].height == 3)
    // An e-mail makes a thin gap in this way.
    #expect(try layOut(HTMLText(#"<div style="line-height: 1px">&nbsp;</div>"#)).lines[0].height == 1)
  }

  @Test func aDocumentGivesALineHeightInPerCent() throws {
    let document: CellDocument = try CellDocument.all(in: #"{"text": "a", "size": 20, "lineHeight": "150%"}"#.utf8)[0]
    #expect(try document.cell().layout(width: nil).text.lines[0].height == 30)
  }

  /// As in CSS, a stop stands at every eighth column.
  @Test(arguments: [("\tx", 8), ("abc\tx", 8), ("abcdefgh\tx", 16), ("a\t\tx", 16)], [11.0, 14, 17])
  func aTabInMonospacedTextEndsOnAColumn(sample: (text: String, column: Int), size: Double) throws {
    let last: TextLayout.Glyph = try #require(try layOut(sample.text.font("monospace").size(size)).allGlyphs.last)
    #expect(isClose(last.position.x, Double(sample.column) * 0.6 * size))
  }
}
