import GalleyBook
import Testing

struct BreakingTests {
  private let interLine: Double = 17 * (2_728 + 680) / 2_816

  @Test(arguments: ["hyph_no_NO.dic", "hyph_nb_NO.dic"])
  func norwegianTakesADictionaryOfEitherName(file: String) throws {
    let scratch = try Scratch()
    try scratch.write(file, "UTF-8\ne1h\n".utf8)
    var options = Renderer.Options()
    options.hyphenationFolder = scratch.path
    let text: AttributedText = Run("sykehus").language("no").hyphenated()
    let layout: TextLayout = try layOut(text, width: 55, renderer: Renderer(options: options))
    #expect(layout.lines.last.map(layout.text) == "hus")
  }

  @Test(arguments: ["\n", "\r", "\r\n", "\u{2029}", "\u{2028}"])
  func separatorsEndALineOrAParagraph(separator: String) throws {
    let layout: TextLayout = try layOut(Run("one\(separator)two\(separator)").paragraphSpacing(10))
    #expect(layout.texts == ["one", "two", ""])
    #expect(isClose(layout.lines[1].top, interLine + (separator == "\u{2028}" ? 0 : 10)))
  }

  @Test func crlfIsOneBreakAcrossRuns() throws { #expect(try layOut("a\r" + Run("\nb").bold()).texts == ["a", "b"]) }

  @Test func emptyTextHasNoLines() throws { #expect(try layOut("").lines.isEmpty) }

  @Test func aBlankLineTakesTheHeightOfItsRun() throws {
    let layout: TextLayout = try layOut(Run("A").size(34) + Run("\n\n").size(8.5) + "b")
    #expect(zip(layout.lines.map(\.height), [2, 0.5, 1]).allSatisfy { isClose($0, $1 * interLine) })
  }

  @Test func emojiAndIconsKeepThePitch() throws {
    #expect(isClose(try layOut("a😀" + Icon("people")).frame.height, interLine))
  }

  @Test func extraLeadingIsSplitEvenly() throws {
    for height in [10.0, 40] {
      #expect(
        isClose(
          try layOut(Run("a").lineHeight(height)).lines[0].baseline, 17 * 2_728 / 2_816 + (height - interLine) / 2))
    }
  }

  @Test func theWidthIsNotRounded() throws {
    let exact: Double = Oracle.shape("to do").width
    #expect(try layOut("to do", width: exact + 0.001).lines.count == 1)
    #expect(try layOut("to do", width: exact - 0.001).lines.count == 2)
  }

  @Test func kerningAgainstASpaceDoesNotWrapEarly() throws {
    let renderer = Renderer(fonts: try FontLibrary(paths: [SystemFont.roboto]))
    #expect(
      Oracle.shape(" T", font: SystemFont.roboto)[0].advance != Oracle.shape(" I", font: SystemFont.roboto)[0].advance)
    let exact: Double = Oracle.shape("A TALL YEW", font: SystemFont.roboto).width
    for (slack, first) in [(0.001, "A TALL YEW"), (-0.001, "A TALL")] {
      #expect(
        try layOut(Run("A TALL YEW TO").font("Roboto"), width: exact + slack, renderer: renderer).texts.first == first)
    }
  }

  @Test func aWordWiderThanTheLineBreaksBetweenClusters() throws {
    let clusters: [String] = ["a", "e\u{302}\u{301}", "👨‍👩‍👧", "🇧🇷", "z"]
    #expect(try layOut(clusters.joined(), width: 1).texts == clusters)
  }

  @Test func thaiKoreanAndChineseBreakByTheirOwnRules() throws {
    #expect(try layOut("แมวชอบนอนบนหลังคา", width: 75).texts == ["แมวชอบ", "นอนบน", "หลังคา"])
    #expect(try layOut("조용한 물레방아", width: 100).texts == ["조용한", "물레방아"])
    #expect(try layOut("早班车（东站）。", width: 17 * 3.9).texts == ["早班车", "（东", "站）。"])
  }

  @Test func aSoftHyphenShowsOnlyWhereTheLineBreaks() throws {
    let broken: TextLayout = try layOut("Wasser\u{AD}kraft", width: 80)
    #expect(broken.texts == ["Wasser-", "kraft"])
    #expect(broken.glyphs(in: broken.lines[0]).last?.cluster == nil)
    #expect(try layOut("Wasser\u{AD}kraft").ids == Oracle.shape("Wasserkraft").map(\.id))
  }

  @Test(arguments: [
    ("en-GB", "misunderstanding", 95.0, ["misunder-", "standing"]), ("de", "Übergrößen", 85, ["Übergrö-", "ßen"]),
    ("ru", "Государство", 85, ["Государ-", "ство"]),
  ])
  func hyphenationReadsDictionariesInAnyEncoding(language: String, word: String, width: Double, lines: [String]) throws
  {
    #expect(try layOut(Run(word).language(language).hyphenated(), width: width).texts == lines)
  }

  @Test func aMissingDictionaryIsNamed() {
    let renderer = Renderer(options: Renderer.Options(hyphenationFolder: "/nowhere"))
    #expect(
      failure { try renderer.prepare(Run("ziekenhuis").language("nl").hyphenated()) }?.message.contains("hyphen-nl")
        == true)
  }

  @Test func balancedAndPrettyAvoidALoneWord() throws {
    let text: String = "Seven quiet otters drift past the old mill by us"
    let room: Double = Oracle.shape(text).width - 5
    #expect(try layOut(text, width: room).texts.last == "us")
    #expect(try layOut(text.breaking(.pretty), width: room).texts.last == "by us")
    #expect(
      try layOut(text.breaking(.balanced), width: room).texts == [
        "Seven quiet otters drift", "past the old mill by us",
      ])
  }

  @Test func naturalAndNarrowestWidths() throws {
    let prepared: PreparedText = try Renderer.shared.prepare("an otter swims\n" + Icon("star") + Icon("star"))
    #expect(isClose(try prepared.naturalWidth(), Oracle.shape("an otter swims").width))
    #expect(isClose(try prepared.narrowestWidth(), Oracle.shape("swims").width))
    #expect(try Renderer.shared.prepare("a\n" + Icon("star") + Icon("star")).naturalWidth() == 34)
  }

  @Test func theNarrowestWidthHoldsATrackedSyllableWithItsHyphen() throws {
    let prepared: PreparedText = try Renderer.shared.prepare(Run("water\u{AD}wheel").tracking(1.5))
    #expect(try prepared.layout(width: prepared.narrowestWidth()).texts == ["water-", "wheel"])
  }

  @Test func tabsMeetTheirStops() throws {
    let layout: TextLayout = try layOut(
      Run("a\tbb\tcc\tdd\te").tabs([50, TabStop(120, .center), TabStop(200, .right)]))
    let starts: [Double] = ["bb", "cc", "dd", "e"].map { layout.glyphs(of: $0)[0].position.x }
    let expected: [Double] = [50, 120 - Oracle.shape("cc").width / 2, 200 - Oracle.shape("dd").width, 224]
    #expect(zip(starts, expected).allSatisfy { isClose($0, $1) })
  }

  @Test func listItemsHangBesideTheirMarkers() throws {
    let layout: TextLayout = try layOut(
      TextList(.numbers(from: 9), items: ["one two three", "four"]).size(10), width: 70)
    #expect(layout.texts == ["9.\tone two", "three", "10.\tfour"])
    #expect(["one", "three", "four"].allSatisfy { isClose(layout.glyphs(of: $0)[0].position.x, 23) })
  }

  @Test(arguments: [
    prose, "七只安静的水獭每天两次游过老磨坊村里没有人知道", "แมวชอบนอนบนหลังคาทุกวันแมวชอบนอนบนหลังคา",
    "يكتبون المستقبل بهدوء قرب الطاحونة القديمة كل يوم",
  ])
  func justifiedLinesFillTheWidth(text: String) throws {
    let (ragged, justified): (TextLayout, TextLayout) = (
      try layOut(text, width: 160), try layOut(text.alignment(.justified), width: 160)
    )
    #expect(justified.texts == ragged.texts)
    #expect(ragged.lines.count > 1)
    #expect(justified.lines.dropLast().allSatisfy { isClose($0.width, 160) })
    #expect(justified.lines.last?.width == ragged.lines.last?.width)
    let tatweel: Int = Oracle.shape("ـ", font: bundled("NotoSansArabicUI-Regular.ttf"))[0].id
    #expect(
      justified.allGlyphs.contains { $0.id == tatweel && $0.family == "Noto Sans Arabic UI" }
        == justified.lines[0].isRightToLeft)
  }
}
