import GalleyBook
import Testing

/// Han and kana are 20 points wide here, and their ruby 10.
struct RubyTests {
  private func set(_ text: some TextContent, width: Double? = nil, _ fitting: TextFitting = TextFitting()) throws
    -> TextLayout
  {
    try layOut(text.language("ja").size(20), width: width, fitting)
  }

  private func places(_ glyphs: [TextLayout.Glyph]) -> [Double] { glyphs.map { ($0.position.x * 100).rounded() / 100 } }

  @Test func aListsMarkerTakesNoEmphasis() {
    let text: AttributedText = TextList(.numbers) { "重要".emphasis() }.attributedText
    #expect(text.spans.first?.attributes.emphasis == nil)
    #expect(text.spans.contains { $0.attributes.emphasis != nil })
  }

  @Test func shortRubyIsSpreadOneTwoOne() throws {
    let layout: TextLayout = try set("あ" + "紫陽花".ruby("あじさい"))
    #expect(places(layout.allGlyphs) == [0, 20, 40, 60])
    #expect(places(layout.rubies[0].glyphs) == [22.5, 37.5, 52.5, 67.5])
    #expect(layout.text.string == "あ紫陽花")
    #expect(isClose(layout.rubies[0].frame.maxY, layout.lines[0].baseline - 0.88 * 20))
    #expect(isClose(layout.rubies[0].frame.y, 0))
  }

  @Test func longRubyOverhangsKanaAndNotHan() throws {
    let base: AttributedText = "志".ruby("こころざし")
    #expect(places(try set("の" + base + "が").allGlyphs) == [0, 25, 50])
    #expect(places(try set("の" + base + "が").rubies[0].glyphs) == [10, 20, 30, 40, 50])
    #expect(places(try set("大" + base + "高").allGlyphs) == [0, 35, 70])
    #expect(places(try set(base + "が").rubies[0].glyphs).first == 0)
    #expect(places(try set(("の" + base + "が").rubyStyle(overhangs: false)).allGlyphs) == [0, 35, 70])
  }

  @Test func longRubySpreadsItsBase() throws {
    #expect(places(try set("東京".ruby("とうきょうと")).allGlyphs) == [5, 35])
  }

  @Test func eachCharacterCanHaveItsOwn() throws {
    let layout: TextLayout = try set("時時く".ruby(each: ["とき", "とき", ""]), width: 25)
    #expect(layout.texts == ["時", "時", "く"])
    #expect(layout.rubies.map(\.byteRange) == [0..<3, 3..<6])
    #expect(try set("لا".ruby(each: ["l", "a"])).rubies.count == 2)
    #expect(try set("時".ruby("とき") + "時".ruby("とき")).rubies.count == 2)
    #expect(try set(("時".color(.red) + "計").ruby("とけい")).rubies.count == 1)
  }

  @Test func aBaseIsNotPartedWhileALineCanHoldIt() throws {
    let text: AttributedText = "あい" + "紫陽花".ruby("あじさい") + "だ"
    #expect(try set(text, width: 85).texts == ["あい", "紫陽花だ"])
    #expect(try set(text.wrap(.characters), width: 85).texts == ["あい", "紫陽花だ"])
    let cut: TextLayout = try set(text, width: 105, TextFitting(maxLines: 1))
    #expect(cut.texts == ["あい…"])
    #expect(cut.rubies.isEmpty)
    #expect(try set(text, width: 45).rubies.count == 1)
  }

  @Test func justificationKeepsABaseUnderItsRuby() throws {
    let layout: TextLayout = try set(("あ" + "漢字".ruby("かんじだ") + "いうえ").alignment(.justified), width: 95)
    #expect(places(layout.glyphs(of: "漢字")) == [27.5, 47.5])
    #expect(places(layout.rubies[0].glyphs) == [27.5, 37.5, 47.5, 57.5])
  }

  @Test func rubyTakesItsSideInBothDirections() throws {
    for mode in WritingMode.allCases {
      for side in LineSide.allCases {
        let layout: TextLayout = try set("漢".ruby("かん").rubyStyle(side: side).writingMode(mode))
        let (frame, line): (Rect, TextLayout.Line) = (layout.rubies[0].frame, layout.lines[0])
        #expect((mode == .horizontal ? frame.y < line.baseline : frame.x > line.baseline) == (side == .over))
        #expect(isClose(frame.intersection(line.frame).width * frame.intersection(line.frame).height, 200))
      }
    }
  }

  @Test func anExactPitchIsKept() throws {
    #expect(try set("漢".ruby("かん").lineHeight(40)).lines[0].baseline == set("漢".lineHeight(40)).lines[0].baseline)
  }

  @Test func marksStandOverLettersAlone() throws {
    let layout: TextLayout = try set("大、 事".emphasis(.sesame).tracking(6))
    let letters: [TextLayout.Glyph] = layout.glyphs(of: "大") + layout.glyphs(of: "事")
    #expect(layout.emphasisFrames.count == 2)
    #expect(zip(layout.emphasisFrames, letters).allSatisfy { isClose($0.center.x, $1.position.x + 10) })
    let both: TextLayout = try set("漢".ruby("かん").emphasis())
    #expect(isClose(both.emphasisFrames[0].maxY, both.rubies[0].frame.y))
    let chinese: TextLayout = try set("汉".language("zh").emphasis())
    #expect(chinese.emphasisFrames[0].y > chinese.lines[0].baseline)
  }

  @Test(arguments: EmphasisMark.allCases.filter { $0 != .off })
  func eachMarkHasAGlyph(mark: EmphasisMark) throws {
    let cell = AttributedCell(decorator: PlainDecorator("a".emphasis(mark)))
    #expect(try Audit().findings(in: RenderRequest(cell)).isEmpty)
    #expect(try draw("a".emphasis(mark)).darkness > draw("a").darkness)
  }

  @Test func htmlHasRuby() throws {
    let html: HTMLText = "<ruby>漢<rp>(</rp><rt>かん</rt><rp>)</rp>字<rt>じ</rt></ruby>と<ruby><rb>東<rb>京<rt>とう<rt>きょう</ruby>"
    let layout: TextLayout = try set(html)
    #expect(layout.text.string == "漢字と東京")
    #expect(layout.rubies.map(\.text) == ["かん", "じ", "とう", "きょう"])
    #expect(layout.rubies.map(\.byteRange.lowerBound) == [0, 3, 9, 12])
  }

  @Test func badRubyIsRefusedAndMissingLettersAreFound() throws {
    #expect(failure { try set("漢字".ruby(each: ["かん"])) }?.message.contains("1 readings for 2 characters") == true)
    #expect(failure { try set("漢".ruby("か\nん")) }?.key == "ruby")
    #expect(failure { try set("漢".ruby(String(repeating: "a", count: 1_001))) }?.kind == .limitExceeded)
    let cell = AttributedCell(decorator: PlainDecorator("漢".ruby("\u{13000}")))
    #expect(try Audit().findings(in: RenderRequest(cell)).map(\.rule) == [.missingGlyph])
  }

  @Test(arguments: [LineStyle.single, .double, .wavy], [WritingMode.vertical, .horizontal])
  func anUnderlineStaysClearOfTheRubyOnItsSide(style: LineStyle, mode: WritingMode) throws {
    var text: AttributedText = "漢字".ruby("かんじ").underline(style).writingMode(mode)
    if mode == .horizontal { text.updateAttributes { $0.rubySide = .under } }
    let layout: TextLayout = try set(text)
    let rule: Rect = try #require(
      Drawing(layout).items.compactMap { if case .rule = $0 { $0.inkBounds } else { nil } }.first)
    #expect(rule.intersection(layout.rubies[0].frame).isEmpty)
  }
}
