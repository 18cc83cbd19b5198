import GalleyBook
import Testing

/// `Tests/Pages/test_markup.py` compares colours, selectors and each way of hiding text with Chromium.
struct MarkupStyleTests {
  private func attributes(_ style: String) -> TextAttributes? {
    HTMLText(source: "<p style=\"\(style)\">a").attributedText.spans.first?.attributes
  }

  /// By CSS Values 4, in text of 20 points. A viewport is 375 by 667.
  @Test(
    arguments: [
      ("24px", 24), ("18pt", 24), ("1.5pc", 24), (".25in", 24), ("2.54cm", 96), ("25.4MM", 96), ("101.6q", 96),
      ("150%", 30),
      ("1.5em", 30), ("2rem", 40), ("8vw", 30), ("1e1px", 10), ("x-large", 30), ("larger", 24),
      ("calc(2 * (1px + 5px))", 12),
      ("clamp(10px, 8vw, 28px)", 28), ("max(10px, 1pc)", 16), ("-1px", 20), ("12 px", 20), ("calc(1px / 0)", 20),
    ] as [(String, Double)])
  func aSizeMayHaveAnyUnit(size: String, points: Double) throws {
    let html = HTMLText(source: "<span style='font-size: \(size)'>Otter</span>").size(20)
    #expect(isClose(try width(of: html), try width(of: Run("Otter").size(points))))
  }

  @Test(
    arguments: [
      (
        "font: italic 700 12px/30px 'Noto Serif', serif",
        "font-style: italic; font-weight: bold; font-size: 12px; line-height: 30px; font-family: Noto Serif, serif"
      ),
      (
        "font-weight: bold; font: 12px serif",
        "font-size: 12px; font-family: serif; font-weight: 400; font-style: normal"
      ),
      ("padding: 1px 2px 3px", "padding-top: 1px; padding-inline: 2px; padding-block-end: 3px"),
      (
        "border: red 2px dashed; border-top: 0",
        "border-style: none dashed dashed; border-width: 0 2px 2px; border-color: currentcolor red red"
      ),
      ("background: url(a;b.png) no-repeat 0 0 / 5px #f00", "background-color: red"),
      ("background: linear-gradient(90deg, red, blue)", "background-color: red"),
      (
        "text-decoration: wavy underline 2px red",
        "text-decoration-line: underline; text-decoration-style: wavy; text-decoration-color: red"
      ),
      ("COLOR: red !important; color: blue", "color: blue; color: red; color: no-such-colour"),
      ("--a: var(--b); --b: red; color: var(--a)", "/* a; b */ color: red"),
      ("--a: var(--a); color: red; color: var(--a)", ""),
    ] as [(String, String)])
  func twoSpellingsGiveOneStyle(first: String, second: String) {
    #expect(attributes(first) == attributes(second))
    #expect((attributes(first) == TextAttributes()) == second.isEmpty)
  }

  @Test func aLineHeightIsAShareOfTheSizeOrALength() throws {
    for (value, pitch) in [("2", 40.0), ("150%", 30), ("1.5em", 30), ("18pt", 24)] {
      let layout: TextLayout = try layOut(HTMLText(source: "<p style='line-height: \(value)'>a<br>b").size(20))
      #expect(isClose(layout.lines[1].baseline - layout.lines[0].baseline, pitch))
    }
  }

  @Test func aBoxHasItsMarginsBordersAndPadding() throws {
    let style: String = "margin: 7px 10px 9px 20px; padding: 5px; border-left: 3px solid red; background: blue"
    let html = HTMLText(
      source: "<body style='line-height: 20px'>a<div style='\(style)'>b</div><div style='margin-top: 4px'>c")
    let layout: TextLayout = try layOut(html, width: 200)
    #expect(layout.lines.map(\.top) == [0, 32, 66] && layout.lines.map(\.x) == [0, 28, 0])
    #expect(
      Drawing(layout).boxes.map(\.frame) == [
        Rect(x: 20, y: 27, width: 170, height: 30), Rect(x: 20, y: 27, width: 3, height: 30),
      ])
  }

  @Test func paddingThatWasMeantForAWidePageLeavesHalfOfANarrowOne() throws {
    let layout: TextLayout = try layOut(HTMLText(source: "<div style='padding: 0 200px'>\(prose)"), width: 300)
    #expect(layout.lines.allSatisfy { isClose($0.x, 75) && $0.frame.maxX <= 225.01 && !$0.splitsWord })
  }

  @Test func textWithoutAColourCanBeReadOnTheBackgroundThatItIsGiven() throws {
    for (background, appearance, ink) in [("#fff", Appearance.dark, "#000000"), ("#112", .light, "#ffffff")] {
      let html = HTMLText(source: "<div style='background: \(background)'>a</div>")
      let layout: TextLayout = try layOut(html, traits: Traits(appearance: appearance))
      #expect(layout.measured.color(of: .first).description == ink)
    }
  }

  @Test func textCanBeReadWithoutThePageThatItWasWrittenFor() throws {
    let docs: HTMLText = "<span style='color: #000000; background-color: transparent'>a</span>"
    #expect(try layOut(docs, traits: Traits(appearance: .dark)).measured.color(of: .first).description == "#ffffff")
    let hero: HTMLText = "<table><td background=hero.jpg style='color: #fff'>a</table>"
    #expect(try layOut(hero).measured.color(of: .first).description == "#000000")
  }

  @Test func theGroundOfCodeHasRoomAtTheEdgesOfItsLabel() throws {
    let layout: TextLayout = try layOut(Markdown(blocks: "```\na\n```").size(10), width: 100)
    #expect(isClose(layout.lines[0].top, 4) && isClose(layout.frame.height, layout.lines[0].height + 8))
    #expect(isClose(try #require(Drawing(layout).boxes.first).frame.height, layout.frame.height))
  }

  @Test func deepQuotesLeaveHalfOfTheirLabel() throws {
    let layout: TextLayout = try layOut(Markdown(blocks: String(repeating: "> ", count: 20) + prose), width: 300)
    #expect(layout.lines.allSatisfy { isClose($0.x, 150, within: 0.1) })
  }

  @Test func aLinkKeepsItsColourInColouredText() {
    let text: AttributedText = HTMLText("<p style='color: #f00'>a <a href=u>b</a> <a href=v style='color: inherit'>c")
      .attributedText
    #expect(text.segments.map(\.attributes.color) == [.pureRed, .link, .pureRed, .pureRed])
    #expect(text.segments.map(\.attributes.link) == [nil, "u", nil, "v"])
  }

  @Test(
    arguments: [
      ("normal", ["a b c"]), ("pre-line", ["a b", "c"]), ("pre-wrap", ["a  b", " c"]), ("pre", ["a  b", " c"]),
      ("break-spaces", ["a  b", " c"]), ("nowrap", ["a b c"]),
    ] as [(String, [String])])
  func whiteSpaceIsKeptAsAsked(value: String, expected: [String]) throws {
    #expect(try layOut(HTMLText(source: "<p style='white-space: \(value)'>a  b\n c")).texts == expected)
  }

  @Test func wordsThatAreKeptTogetherPartAtASpaceWhereTheyMust() throws {
    let html: HTMLText = "on <nobr>well-known tide tables</nobr>"
    #expect(try layOut(html, width: width(of: "well-known tide tables") + 1).texts == ["on", "well-known tide tables"])
    #expect(try layOut(html, width: width(of: "well-known tide tab")).texts == ["on", "well-known tide", "tables"])
  }

  @Test func selectorsThatGoBackAndForthAreRefused() {
    let html: String = "<style>x ~ p ~ p ~ p ~ p ~ p { color: red }</style>" + String(repeating: "<p>a", count: 200)
    #expect(HTMLText(source: html).attributedText.fault?.kind == .limitExceeded)
  }
}
