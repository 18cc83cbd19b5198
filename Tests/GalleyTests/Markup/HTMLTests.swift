import Foundation
import GalleyBook
import Testing

struct HTMLTests {
  private func lines(_ html: String) throws -> [String] { try layOut(HTMLText(source: html)).texts }

  /// What a browser's `innerText` gives for each.
  @Test(
    arguments: [
      ("<p>a  \n b</p>\n<p> c<br>d </p>", ["a b", "c", "d"]), ("a<div>b</div>c", ["a", "b", "c"]),
      ("&lt;&eacute;&#x1F600;&nbsp;&amp", ["<é😀\u{A0}&"]), ("<B>a<i>b</B>c</i><p>d<p>e", ["abc", "d", "e"]),
      ("<script>a</script><style>b</style><!-- c --><blink>d</blink><i hidden>e</i>", ["d"]),
      ("<!DOCTYPE html><html><head><title>a</title></head><body>b</body></html>", ["b"]),
      ("<pre>a  b\n c</pre>", ["a  b", " c"]), ("a < b > c", ["a < b > c"]),
      ("a<svg><title>b</title><path d='M0 0'/></svg>c<svg/>d", ["acd"]),
      ("<svg><title/><style/></svg>a <math><mi>x</mi></math>", ["a \u{2066}x\u{2069}"]),
    ] as [(String, [String])])
  func htmlShowsWhatABrowserShows(html: String, expected: [String]) throws {
    #expect(try lines(html) == expected)
  }

  @Test func tagsAndStylesGiveThePixelsOfTheirRuns() throws {
    let html: HTMLText = """
      <strong>a</strong><em>b</em><u>c</u><del>d</del><a href="u">e</a>\
      <span style="color: rgb(255, 0, 0); font-size: 24px; letter-spacing: 3px; bogus: 1">fg</span><span lang="ja">直</span>
      """
    let runs = AttributedText {
      Run("a").bold()
      Run("b").italic()
      Run("c").underline()
      Run("d").strikethrough()
      Run("e").link("u")
      Run("fg").color(.pureRed).size(24).tracking(3)
      Run("直").language("ja")
    }
    #expect(try draw(html).rgbaBytes == draw(runs).rgbaBytes)
  }

  @Test func sizesFollowTheTextAround() throws {
    #expect(
      isClose(try width(of: HTMLText("<h1>Otter</h1>").size(10)), try width(of: Run("Otter").size(18).bold())))
    let layout: TextLayout = try layOut(HTMLText("x<sup>2</sup><sub>3</sub>").size(20))
    let heights: [Double] = layout.allGlyphs.map { layout.lines[0].baseline - $0.position.y }
    #expect(zip(heights, [0, 7, -4]).allSatisfy { isClose($0, $1) })
  }

  @Test func listsCountAndNest() throws {
    let layout: TextLayout = try layOut(HTMLText("<ol start=9><li>a<ul><li>b</ul><li>c</ol>"), width: 200)
    #expect(layout.texts == ["9.\ta", "◦\tb", "10.\tc"])
    #expect(layout.glyphs(of: "a")[0].position.x == layout.glyphs(of: "c")[0].position.x)
    #expect(layout.glyphs(of: "b")[0].position.x > layout.glyphs(of: "a")[0].position.x)
  }

  @Test func dirSetsAParagraphsDirection() throws {
    let layout: TextLayout = try layOut(HTMLText("<p dir=rtl>abc</p><p>abc</p>"), width: 200)
    #expect(layout.lines.map(\.isRightToLeft) == [true, false])
  }

  @Test func anImageComesFromTheFolderAndNeverFromTheNetwork() throws {
    let images = ImageFolder(path: fixture(""))
    #expect(try width(of: HTMLText(source: "<img src=quarters.png width=33>", images: images)) == 33)
    for path in ["https://example.com/a.png", "//example.com/a.png", "/a.png", "file:///a.png"] {
      #expect(HTMLText(source: "<img src='\(path)' alt=otter>", images: images).attributedText.string == "otter")
    }
    #expect(try width(of: HTMLText(source: "<img src='quarters.png?raw=true' width=33>", images: images)) == 33)
  }

  @Test func anImagesPathIsAURL() throws {
    let scratch = try Scratch()
    try scratch.write("é 1.png", Files.read(fixture("quarters.png")))
    for text in [#""html": "<img src='%C3%A9%201.png'>""#, #""markdown": "![](<é 1.png>)", "blocks": true"#] {
      try scratch.write("c", "{\(text)}".utf8)
      #expect(try scratch.shell("galley layout c").errors == "")
    }
  }

  @Test func aForgedPlaceholderIsText() {
    #expect(HTMLText(source: "&#x10FFFC;-1&#x10FFFD;").attributedText.string.hasPrefix("-1"))
  }

  @Test func aColourMayHaveAnyOfCSSsNames() {
    func text(_ color: String) -> AttributedText { HTMLText(source: "<b style='color: \(color)'>a</b>").attributedText }
    #expect(text("Tomato") == text("#ff6347"))
    #expect(text("tomato") != text("none"))
  }

  @Test(arguments: [
    "none.png", "../Fixtures/../Support/Helpers.swift", "../Support/none.png", "data:image/png;base64,AAAA",
  ])
  func anImageThatCannotBeHadShowsItsDescription(path: String) throws {
    let html = HTMLText(source: "See<img src='\(path)' alt='the otter'>.", images: ImageFolder(path: fixture("")))
    #expect(try layOut(html).texts == ["See the otter."])
  }

  @Test func anImageOutsideTheFolderIsNotRead() throws {
    let scratch = try Scratch()
    try scratch.write("a.png", Files.read(fixture("quarters.png")))
    try scratch.write("inner/b.txt", "b".utf8)
    let html = HTMLText(source: "<img src=../a.png alt=otter>", images: ImageFolder(path: scratch.path + "/inner"))
    #expect(html.attributedText.string == "otter")
  }

  /// The sizes that CSS gives a square image, in text of 20 points on a line of 200.
  @Test(
    arguments: [
      ("style='height: 1em'", 20, 20), ("width=50%", 100, 100), ("width=80 height=40 style='height: auto'", 80, 80),
      ("width=80 height=40 style='max-width: 2em'", 40, 20), ("width=10 style='min-height: 30px'", 30, 30),
      ("style='width: calc(100% - 2em)'", 160, 160),
      ("class=wp-smiley width=72 height=72 style='font-size: 50%'", 10, 10),
    ] as [(String, Double, Double)])
  func anImageTakesTheSizeOfItsStyle(attributes: String, width: Double, height: Double) throws {
    let scratch = try Scratch()
    try scratch.write("a.png", AttributedCell(decorator: PlainDecorator(""), height: 36).render(width: 36).png())
    let html = HTMLText(source: "<img src=a.png \(attributes)>", images: ImageFolder(path: scratch.path))
    let frame: Rect = try #require(Drawing(layOut(html.size(20), width: 200)).items.first?.inkBounds)
    #expect(isClose(frame.width, width) && isClose(frame.height, height))
  }

  @Test func anInheritedFontStyleIsNotItalic() {
    #expect(
      HTMLText(source: "<span style='font-style: inherit'>a</span>").attributedText
        == HTMLText(source: "a").attributedText)
  }

  @Test func aWideImageIsScaledToItsLine() throws {
    let html = HTMLText(source: "<img src=quarters.png width=1000 height=500>", images: ImageFolder(path: fixture("")))
    for (limit, expected) in [(200.0, Size(width: 200, height: 100)), (2_000, Size(width: 1_000, height: 500))] {
      let frame: Rect = try #require(Drawing(layOut(html, width: limit)).items.first?.inkBounds)
      #expect(Size(width: frame.width, height: frame.height) == expected)
      #expect(try Renderer.shared.prepare(html).height(at: limit) == layOut(html, width: limit).frame.height)
    }
  }

  @Test func aPictureStaysWhereWhatFollowsItIsCut() throws {
    let html = HTMLText(
      source: "<img src=quarters.png width=400 height=200><p>a", images: ImageFolder(path: fixture("")))
    let cut: TextLayout = try layOut(html, width: 200, TextFitting(maxLines: 1))
    #expect(cut.isTruncated && Drawing(cut).items.first?.inkBounds?.width == 200)
    let low: TextLayout = try layOut(html, width: 200, height: 55)
    #expect(low.frame.height <= 55 && Drawing(low).items.first?.inkBounds?.height == 50)
  }

  @Test(arguments: [
    "<div style='font-size: 0'><a style='font-size: 17px; padding: 9px'>10</a><a style='font-size: 17px; padding: 9px'>20</a>",
    "<span style='display: inline-block; width: 80px'>10</span>20",
  ])
  func wordsThatABoxKeepsApartHaveASpace(html: String) throws {
    #expect(isClose(try width(of: HTMLText(source: html)), try width(of: "10 20"), within: 0.5))
  }

  @Test func aLanguageWithoutADictionaryIsNotHyphenated() throws {
    #expect(try layOut(HTMLText("<p lang=cy>gwasanaethau").hyphenated()).texts == ["gwasanaethau"])
    #expect(failure { try layOut(Run("gwasanaethau").language("cy").hyphenated()) }?.kind == .unavailable)
  }

  @Test func whatEditorsPasteStaysLegible() throws {
    #expect(try lines("<ol><li data-list=bullet>a</ol>") == ["•\ta"])
    #expect(try layOut(HTMLText("<p style='margin-left:.5in;text-indent:-18pt'>1."), width: 200).lines[0].x == 24)
    #expect(try layOut(HTMLText("<p style='text-indent:-18pt'>1."), width: 200).lines[0].x == 0)
    #expect(try draw(HTMLText("<div style='background:#00f'><p style='color:#fff'>a")).bounds(where: \.isBlue) != nil)
    let raised: HTMLText = "<span style='font-size:0.6em;vertical-align:super'>2</span>"
    #expect(isClose(try width(of: raised.size(20)), try width(of: Run("2").size(12))))
  }

  @Test(
    arguments: [
      ("<p class=MsoListParagraph><span style='font-family: Wingdings; mso-list: Ignore'>§&nbsp; </span> a", "▪\ta"),
      ("<span style='font-family: Symbol'>\u{F0B7} ab</span> \u{F0B7} ab", "• αβ • ab"),
      ("<a href=u><span class=invisible>www.</span><span class=ellipsis>a.org</span></a>", "a.org…"),
      ("<span class=katex><math><mi>x</mi></math><span class=katex-html>x</span></span>", "x"),
      (
        "<math><mfrac><mrow><mi>a</mi><mo>+</mo><mn>1</mn></mrow><mn>2</mn></mfrac><mspace/><msqrt><mi>b</mi></msqrt></math>",
        "(a + 1)/2 √b"
      ),
      ("<math><semantics><mrow><mo>−</mo><mi>π</mi></mrow><annotation>-\\pi</annotation></semantics></math>", "−π"),
      (
        "<select><option>a<option selected>b</select> <input type=radio checked> <input type=password value=abc>",
        "b ◉ •••"
      ),
      ("<style>.icon { display: block }</style>a<svg class=icon><desc>Made with a tool</desc></svg>", "a"),
      ("\u{FEFF}<!DOCTYPE html><title>a</title>b", "b"),
    ] as [(String, String)])
  func whatEditorsAndSitesWriteIsShownAsTheyMeanIt(html: String, expected: String) {
    #expect(
      HTMLText(source: html).attributedText.string.filter { !$0.unicodeScalars.allSatisfy(\.properties.isBidiControl) }
        == expected)
  }

  @Test func aContainerOfRubyShowsWhereNoOtherReadingDoes() throws {
    #expect(try layOut(HTMLText("<ruby>東南<rt>とうなん</rt><rtc><rt>たつみ</rt></rtc></ruby>")).rubies.map(\.text) == ["とうなん"])
    #expect(try layOut(HTMLText("<ruby><rb>東<rb>南<rtc>たつみ</rtc></ruby>")).rubies.map(\.text) == ["たつみ"])
  }

  @Test(arguments: ["open(gate);", "<b>open</b>(gate);", "// שלום open;"])
  func codeRunsLeftToRightInsideARightToLeftSentence(code: String) throws {
    let layout: TextLayout = try layOut(HTMLText(source: "<p>עולם <code>\(code)</code> עולם"))
    #expect(layout.lines[0].isRightToLeft)
    #expect(layout.glyphs(of: ";")[0].position.x > layout.glyphs(of: "open")[0].position.x)
  }

  @Test func anInterpolatedValueStaysText() {
    #expect(HTMLText("<b>\("<i>&amp;")</b>").attributedText.string == "<i>&amp;")
    let value: String = "red; display: none"
    #expect(
      HTMLText("<p style='color: \(value)'>a<table><td bgcolor='\(value)'>b</table>").attributedText.string == "a\nb")
  }

  @Test func markdownsBlocksAreThoseOfItsHTML() throws {
    let markdown = Markdown(blocks: "# A\n\n- b\n- c\n\n> d \\<i>\n\n```\ne  f\n```\n\n---\n")
    let html: HTMLText =
      "<h1>A</h1><ul><li>b<li>c</ul><blockquote><p>d &lt;i></blockquote><pre><code>e  f</code></pre><hr>"
    #expect(try draw(markdown).rgbaBytes == draw(html).rgbaBytes)
    #expect(try layOut(markdown).texts.prefix(5) == ["A", "•\tb", "•\tc", "d <i>", "e  f"])
  }

  @Test func aQuoteHasOneBarOnItsLeadingSide() throws {
    for (text, x) in [(prose, 0), ("שלום עולם", 200 - 1.8)] {
      let layout: TextLayout = try layOut(Markdown(blocks: "> \(text)\n>\n> \(text)").size(10), width: 200)
      let boxes: [Drawing.Box] = Drawing(layout).boxes
      #expect(boxes.count == 1)
      #expect(isClose(boxes[0].frame.x, x))
      #expect(isClose(boxes[0].frame.height, layout.frame.height))
    }
  }

  @Test(
    arguments: [
      ("<div>", 200), ("<b>a</b>", 20_001), ("<table><td>", 5_000),
    ])
  func costlyHTMLIsRefused(piece: String, count: Int) {
    #expect(failure { try lines(String(repeating: piece, count: count)) }?.kind == .limitExceeded)
  }

  /// Gumbo 0.10 fails an assertion on each of these.
  @Test(arguments: ["<table><svg><select><title><select><tr>", "<table><math><td><mi><select></table>"])
  func foreignElementsCannotStopTheProcess(html: String) throws {
    #expect(try lines("a" + html) == ["a"])
  }
}
