import GalleyBook
import Testing

/// Where lines may break, and how tracking and lists move what is on them.
struct LineRuleTests {
  /// The text between each two break opportunities.
  private func parts(_ text: some TextContent) throws -> [String] {
    let units: [UInt16] = Array(text.attributedText.string.utf16)
    let ends: [Int] = try Renderer.shared.prepare(text).breakPositions
    return zip([0] + ends, ends).map { String(decoding: units[$0..<$1], as: UTF16.self) }
  }

  @Test(arguments: ["\u{0B}", "\u{0C}", "\u{85}", "\u{2028}"])
  func everyMandatoryBreakEndsALineButNotItsParagraph(end: String) throws {
    let layout: TextLayout = try layOut("אב \(end)cd".paragraphSpacing(50))
    #expect(layout.texts == ["אב", "cd"])
    #expect(layout.lines.map(\.isRightToLeft) == [true, true])
    #expect(layout.lines[1].top == layout.lines[0].height)
  }

  @Test func eachRunBreaksByItsOwnLanguage() throws {
    let (strict, loose): (AttributedText, AttributedText) = ("カフェ".language("ja"), "カフェ".language("ja-u-lb-loose"))
    #expect(try parts(strict + loose + strict) == ["カ", "フェ", "カ", "フ", "ェ", "カ", "フェ"])
    #expect(try parts("a ".language("en") + loose) == ["a ", "カ", "フ", "ェ"])
  }

  @Test func aQuotationMarkStaysWithWhatItQuotes() throws {
    #expect(try parts("dit « bonjour à tous », puis") == ["dit ", "« bonjour ", "à ", "tous », ", "puis"])
    #expect(try parts("dit «\u{2009}oui\u{2009}» et") == ["dit ", "«\u{2009}oui\u{2009}» ", "et"])
    #expect(try parts("sagte »Wort« und „Satz“ dann") == ["sagte ", "»Wort« ", "und ", "„Satz“ ", "dann"])
  }

  @Test(arguments: [
    "https://documentation/international", "international@documentation", "www.documentation.example",
    "(documentation.org)",
  ])
  func noHyphenIsAddedInAnAddress(address: String) throws {
    #expect(
      try parts("see \(address) international".hyphenated()) == parts("see \(address) ")
        + parts("international".hyphenated()))
    #expect(try parts("international".hyphenated()).count > 1)
  }

  @Test(arguments: ["international—a.org", "end.International"])
  func aWordBesideAnAddressOrAStopIsStillHyphenated(words: String) throws {
    #expect(try parts(words.hyphenated()).count > parts(words).count + 1)
  }

  @Test(arguments: ["ក្ក", "က္က", "ක්\u{200D}ර"])
  func aStackOfConsonantsIsNeverSplit(stack: String) throws {
    #expect(try parts((stack + stack).wrap(.characters)) == [stack, stack])
  }

  @Test(arguments: [TextList.Marker.symbol("✅"), .symbol("WWW"), .numbers(from: 9, suffix: "——")])
  func aWideMarkerWidensItsWholeList(marker: TextList.Marker) throws {
    let list = TextList(marker) {
      "tide tables for the week ahead"
      TextList { "inner" }
      "moorings"
    }
    let layout: TextLayout = try layOut(list, width: 180)
    let start: Double = layout.glyphs(of: "tide")[0].position.x
    #expect(isClose(layout.lines[1].x, start))
    #expect(isClose(layout.glyphs(of: "moorings")[0].position.x, start))
    #expect(isClose(layout.glyphs(of: "•")[0].position.x, start))
  }

  @Test(arguments: ["HOME", "שלום", "ab אב", "אב ab"], [6.0, -1])
  func trackingNeverShiftsAlignedText(words: String, tracking: Double) throws {
    let plain: TextLayout = try layOut(words.alignment(.right), width: 200)
    let tracked: TextLayout = try layOut(words.alignment(.right).tracking(tracking), width: 200)
    #expect(isClose(tracked.lines[0].width, plain.lines[0].width + Double(words.count - 1) * tracking))
    #expect(tracked.allGlyphs.last?.position == plain.allGlyphs.last?.position)
    #expect(try layOut(words.tracking(tracking), width: tracked.lines[0].width + 0.01).lines.count == 1)
  }

  @Test func trackingNeverShiftsTextAtATabStop() throws {
    let row: AttributedText = "a\t12\tb".tabs([TabStop(100, .right), TabStop(150)])
    #expect(try layOut(row.tracking(5)).glyphs(of: "2")[0].position == layOut(row).glyphs(of: "2")[0].position)
  }

  @Test(arguments: [("स्वप्न", 2), ("ক্ষুদ্র", 2), ("ខ្មែរ", 2), ("ನನ್ನ", 2)])
  func trackingFallsBetweenWholeClusters(word: String, clusters: Int) throws {
    #expect(isClose(try width(of: word.tracking(6)), try width(of: word) + 6 * Double(clusters - 1)))
  }

  @Test func aParagraphWithItsOwnLimitIsCutAndShrinksNothing() throws {
    let fitting = TextFitting(minimumScale: 0.2)
    let layout: TextLayout = try layOut("Title\n" + prose.paragraphMaxLines(1), width: 300, height: 100, fitting)
    #expect(layout.fontScale == 1)
    #expect(layout.lines.map(\.isTruncated) == [false, true])
    #expect(try layOut(prose.paragraphMaxLines(1), width: 300, fitting).fontScale < 1)
  }
}
