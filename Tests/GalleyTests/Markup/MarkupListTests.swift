import GalleyBook
import Testing

/// `Tests/Pages/markup/lists.html` compares each style of counting with Chromium's.
struct MarkupListTests {
  @Test(
    arguments: [
      ("<ol><li>a<li><li>c</ol>", ["1.\ta", "2.", "3.\tc"]), ("<ol><li value=7>a<li>b</ol>", ["7.\ta", "8.\tb"]),
      ("<ol reversed><li>a<li hidden>b<li>c</ol>", ["2.\ta", "1.\tc"]),
      ("<ol type=A start=26><li>a<li>b<li type=i value=14>c</ol>", ["Z.\ta", "AA.\tb", "xiv.\tc"]),
      (
        "<ol><li><blockquote>a</blockquote><li><pre>b</pre><li><ol><li>c</ol></ol>",
        ["1.\ta", "2.", "b", "3.", "1.\tc"]
      ),
      ("<ul style='list-style: none'><li>a</ul><ol style='list-style: inside decimal'><li>b</ol>", ["a", "1. b"]),
      ("<ul><li><p><input type=checkbox checked> a</ul><ol><li><input type=checkbox> b</ol>", ["☑\ta", "1.\t☐ b"]),
      (
        "<ol><li data-list=ordered>a<li data-list=ordered class=ql-indent-1>b<li data-list=bullet>c<li data-list=ordered>d",
        ["1.\ta", "a.\tb", "•\tc", "2.\td"]
      ),
    ] as [(String, [String])])
  func itemsCountAsTheyAreWritten(html: String, expected: [String]) throws {
    #expect(try layOut(HTMLText(source: html)).texts == expected)
  }

  @Test func aCounterStartsAtAValueAndATransformKeepsAValuesRange() {
    let list: HTMLText = "<style>li::after { content: counter(list-item) }</style><ol start=\("7")><li>a</ol>"
    #expect(list.attributedText.string.hasSuffix("a7"))
    let loud: HTMLText = "<p style='text-transform: uppercase'>ŉ \("ab".isolated()) c</p>"
    #expect(loud.attributedText.isolates.map { loud.attributedText.slice($0).string } == ["AB"])
  }

  @Test func aListHasTheDirectionOfItsFirstLetterUnlessTheTraitsHaveOne() throws {
    let list = Markdown(blocks: "- `ls` שלום\n- GPS\n\nEnd")
    #expect(try layOut(list, width: 200).lines.map(\.isRightToLeft) == [true, true, false])
    #expect(
      try layOut(list, width: 200, traits: Traits(locale: "en")).lines.map(\.isRightToLeft) == [false, false, false])
  }

  @Test func codeRunsLeftToRightInsideTheIndentOfARightToLeftList() throws {
    let text = Markdown(blocks: "- שלום\n\n  ```\n  open(gate);\n  ```").size(10)
    let layout: TextLayout = try layOut(text, width: 200, traits: Traits(locale: "he"))
    #expect(layout.lines.map(\.isRightToLeft) == [true, false])
    #expect(isClose(layout.lines[1].x, 6))
    #expect(Drawing(layout).boxes.map { $0.frame.maxX.rounded() } == [189])
  }

  @Test func aMarkerHasTheStyleOfItsItemAndNotOfItsFirstWord() throws {
    let text: AttributedText = HTMLText("<ul><li style='color: #00f'><b style='color: #f00'>a</b></ul>").attributedText
    #expect(text.segments.map(\.attributes.color) == [.pureBlue, .pureRed])
    #expect(text.segments.map(\.attributes.weight) == [nil, .bold])
  }

  @Test func anItemsParagraphsLineUpWhateverTheirSizes() throws {
    let layout: TextLayout = try layOut(HTMLText("<ul><li>a<p style='font-size: 40px'>b</ul>"))
    #expect(layout.glyphs(of: "a")[0].position.x == layout.glyphs(of: "b")[0].position.x)
  }

  @Test func aSwiftListCountsAnItemThatIsAQuoteOrATable() throws {
    let table = Markdown(blocks: "|a|b|\n|-|-|")
    let layout: TextLayout = try layOut(TextList(.numbers, items: [Markdown(blocks: "> q"), table, table]), width: 200)
    #expect(layout.texts == ["1.", "q", "2.", "a", "b", "3.", "a", "b"])
    #expect(layout.lines[3].top == layout.lines[4].top && isClose(layout.lines[3].x, 1.7 * 17))
  }
}
