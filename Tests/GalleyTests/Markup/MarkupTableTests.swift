import GalleyBook
import Testing

struct MarkupTableTests {
  /// Lines of 20 points, in cells without padding or spacing.
  private func table(_ rows: String, _ attributes: String = "") -> HTMLText {
    HTMLText(source: "<table cellpadding=0 cellspacing=0 style='line-height: 20px' \(attributes)>\(rows)</table>")
  }

  private func frame(of word: String, in layout: TextLayout) throws -> Rect {
    try #require(layout.lines.first { layout.text(of: $0).hasPrefix(word) }).frame
  }

  @Test func aColumnIsAsWideAsItsWidestCell() throws {
    let layout: TextLayout = try layOut(
      table("<tr><td>a<td>b<tr><td>longer<td align=right>c<tr><td><td>wide"), width: 300)
    let (first, second): (Double, Double) = (try width(of: "longer"), try width(of: "wide"))
    #expect(isClose(try frame(of: "b", in: layout).x, first))
    #expect(isClose(try frame(of: "wide", in: layout).x, first))
    #expect(isClose(try frame(of: "c", in: layout).maxX, first + second))
    #expect(layout.linesAcrossCells.map(\.count) == [2, 2, 1])
    #expect(layout.frame.height == 60)
  }

  /// By CSS Tables 3, section 3.9.3: shares come first, then widths, and the rest goes to the other columns.
  @Test func columnsTakeTheirSharesAndWidths() throws {
    let layout: TextLayout = try layOut(
      table("<td width=25%>a<td width=50>b<td>c<td width=10%>d", "width=100%"), width: 400)
    #expect(layout.lines.map { $0.x.rounded() } == [0, 100, 150, 360])
  }

  @Test func aCellWrapsInItsColumnAndItsNeighboursAlignWithIt() throws {
    let rows: String = "<td width=60>one two three four<td>mid<td valign=top>top<td valign=bottom>end<tr><td>next"
    let layout: TextLayout = try layOut(table(rows), width: 400)
    #expect(
      layout.texts.prefix(4) == ["one", "two", "three", "four"]
        || layout.texts.prefix(3) == ["one two", "three", "four"])
    let height: Double = try frame(of: "four", in: layout).maxY
    #expect(
      try ["top", "mid", "end", "next"].map { try frame(of: $0, in: layout).y } == [
        0, height / 2 - 10, height - 20, height,
      ])
  }

  @Test func spansReachOverRowsAndColumns() throws {
    let rows: String = "<tr><td rowspan=2 bgcolor=red>a<td>b<td>c<tr><td colspan=9 bgcolor=blue>a much longer cell"
    let layout: TextLayout = try layOut(table(rows), width: 400)
    let (first, long): (Double, Double) = (try width(of: "a"), try width(of: "a much longer cell"))
    let boxes: [Rect] = Drawing(layout).boxes.map(\.frame)
    #expect(boxes.map(\.y) == [0, 20] && boxes.map(\.height) == [40, 20])
    #expect(isClose(boxes[0].width, first) && isClose(boxes[1].x, first) && isClose(boxes[1].width, long))
    #expect(try frame(of: "a", in: layout).y == 10)
  }

  @Test func aRightToLeftTableStartsAtTheRight() throws {
    for text in [table("<td>שלום<td>b"), table("<td>a<td dir=ltr>b", "dir=rtl")] {
      let lines: [TextLayout.Line] = try layOut(text, width: 300).lines
      #expect(isClose(lines[0].frame.maxX, 300) && isClose(lines[1].frame.maxX, lines[0].x))
    }
  }

  @Test func collapsedBordersLieOnceOnEachEdge() throws {
    let html = HTMLText(
      source:
        "<table style='border-collapse: collapse'><td style='border: 2px solid red; padding: 0; width: 20px'>"
        + "<td style='border: 2px solid red; padding: 0; width: 30px'>a</table>")
    let edges: Set<Double> = Set(
      Drawing(try layOut(html, width: 300)).boxes.filter { $0.frame.width == 2 }.map(\.frame.x))
    #expect(edges == [0, 22, 54])
  }

  @Test func aTableThatOnlyLaysOutReadsAsItsContent() throws {
    let mail = HTMLText(source: "<table width=600><tr><td>&nbsp;<td><p>\(prose)<p>End<td>&nbsp;</table>")
    #expect(try layOut(mail, width: 200).lines == layOut(HTMLText(source: "<p>\(prose)<p>End"), width: 200).lines)
    let columns: String = "<td>Harbourmaster<td>Lighthousekeeper"
    #expect(try layOut(table(columns, "role=presentation"), width: 150).lines.map(\.top) == [0, 20])
  }

  @Test func aButtonHugsItsTextInTheMiddleOfItsLine() throws {
    let link: String = "<a style='display: inline-block; background: blue; padding: 10px 20px'>Go</a>"
    let cell: String = "<table cellspacing=0><td bgcolor=blue style='padding: 10px 20px'>Go</table>"
    for button in [link, cell] {
      let box: Rect = try #require(
        Drawing(layOut(HTMLText(source: "<center>\(button)</center>"), width: 300)).boxes.first
      ).frame
      #expect(isClose(box.width, try width(of: "Go") + 40) && isClose(box.center.x, 150))
      #expect(isClose(box.height, try layOut("Go").frame.height + 20))
    }
  }

  @Test func limitsCountRowsAndEndInAToken() throws {
    let rows: HTMLText = table("<tr><td>a<td>b<tr><td>c<td>d<tr><td>e<td>a longer cell")
    for layout in [try layOut(rows, width: 300, TextFitting(maxLines: 2)), try layOut(rows, width: 300, height: 50)] {
      #expect(layout.texts == ["a", "b", "c", "d…"] && layout.frame.height == 40)
    }
    #expect(try layOut("Before" + rows, width: 300, TextFitting(maxLines: 1)).texts == ["Before…"])
    let shrunk: TextLayout = try layOut(rows, width: 300, height: 30, TextFitting(minimumScale: 0.3))
    #expect(!shrunk.isTruncated && isClose(shrunk.fontScale, 0.5))
  }

  @Test(arguments: [Truncation.tail, .head, .middle])
  func aNumberIsNeverCutOrTakenFromAnotherRow(truncation: Truncation) throws {
    let rows: HTMLText = table("<tr><td>Ana<td align=right>1250<tr><td>Bo<td>2")
    let fitting = TextFitting(maxLines: 1, truncation: truncation)
    #expect(try layOut(rows, width: 300, fitting).texts == ["Ana", "1250…"])
    let tight: TextLayout = try layOut(rows, width: width(of: "Ana") + width(of: "1250") + 1, fitting)
    #expect(tight.texts == ["Ana", "1250"] && tight.isTruncated)
  }

  @Test func aTableThatIsTooWideShrinksAndThenSplitsWordsButNoAmount() throws {
    let rows: HTMLText = table("<td>Subscriptions<td>$18,549.72<td>$12,961.72")
    let (word, amounts): (Double, Double) = (
      try width(of: "Subscriptions"), try width(of: "$18,549.72") + width(of: "$12,961.72")
    )
    let shrunk: TextLayout = try layOut(rows, width: 0.805 * (word + amounts))
    #expect(shrunk.lines.count == 3 && isClose(shrunk.lines[0].width, 0.8 * word))
    let split: TextLayout = try layOut(rows, width: 0.7 * amounts + 50)
    #expect(split.lines[0].splitsWord && split.texts.suffix(2) == ["$18,549.72", "$12,961.72"])
    #expect(try layOut(rows, width: 0.7 * amounts).lines.map(\.top) == [0, 20, 40])
  }

  @Test(arguments: ["a", "א", "1"], ["en", "he"])
  func columnsStandApartWhicheverDirectionTheTraitsGive(letter: String, locale: String) throws {
    let text = Markdown(blocks: "|\(letter)|\(letter)|\n|-|-|").size(10)
    let frames: [Rect] = try layOut(text, width: 200, traits: Traits(locale: locale)).lines.map(\.frame)
    #expect(isClose(locale == "en" ? frames[1].x - frames[0].maxX : frames[0].x - frames[1].maxX, 10))
  }

  @Test func aTableMovesBelowAShape() throws {
    var fitting = TextFitting()
    fitting.exclusions = [Exclusion(Rect(x: 0, y: 0, width: 50, height: 70))]
    #expect(try layOut(table("<td>a<td>b"), width: 300, fitting).lines.map(\.top) == [70, 70])
  }

  @Test func twoTablesInARowStayTwo() throws {
    let one: HTMLText = table("<td>a<td>b")
    #expect(try layOut(one + one + "c", width: 300).lines.map(\.top) == [0, 0, 20, 20, 40])
  }

  @Test func aPictureShrinksToItsCell() throws {
    let source: String = "<table cellpadding=0><td><img src=quarters.png width=900 height=300><td width=50>b</table>"
    let layout: TextLayout = try layOut(HTMLText(source: source, images: ImageFolder(path: fixture(""))), width: 200)
    #expect(layout.lines.map { $0.width.rounded() }.first == 150 && isClose(layout.lines[1].x, 150))
  }

  @Test func tooManyColumnsAreRefused() {
    #expect(table(String(repeating: "<td>a", count: 1_001)).attributedText.fault?.kind == .limitExceeded)
  }
}
