import GalleyBook
import Testing

/// The expected widths are in ems, by the rules of CSS Text 4.
struct SpacingTests {
  private func set(_ text: some TextContent, _ mode: WritingMode = .horizontal, length: Double? = nil) throws
    -> TextLayout
  {
    try layOut(
      text.language("ja").size(20).writingMode(mode), width: mode == .horizontal ? length : nil,
      height: mode == .horizontal ? nil : length)
  }

  @Test(arguments: [
    ("赤」「青", 3.5, 3.5), ("赤。」青", 3.5, 3.5), ("赤（「青", 3.5, 3.5), ("赤」・「青", 4, 4), ("赤「青」黄", 5, 5), ("「赤」", 3, 2),
    ("赤\u{3000}「青", 3.5, 3.5),
  ])
  func punctuationSharesItsSpace(text: String, trimmed: Double, flush: Double) throws {
    for mode in [WritingMode.horizontal, .vertical] {
      let lengths: [Double] = try PunctuationSpacing.allCases.map {
        try set(text.punctuation($0), mode).lines[0].flat.width / 20
      }
      #expect(lengths == [Double(text.count), trimmed, flush])
      #expect(try set(text, mode).lines[0].flat.width / 20 == trimmed)
    }
  }

  @Test func marksShareTheirSpaceAcrossRunsAndNotWithAProportionalNeighbour() throws {
    #expect(try set("赤」".color(.red) + "「青".bold()).lines[0].width == 70)
    #expect(isClose(try set("」" + "(".font("Inter")).lines[0].width, 20 + Oracle.shape("(", size: 20).width))
  }

  @Test func aCentredFullStopHasNoBlankHalf() throws {
    #expect(try set("紅。".language("zh-Hant").punctuation(.flush)).lines[0].width == 40)
    #expect(try set("红。".language("zh-Hans").punctuation(.flush)).lines[0].width == 30)
  }

  @Test func theEndOfALineGivesWayOnlyWhereItMust() throws {
    #expect(try set("あいう」え".punctuation(.full), length: 72).texts == ["あい", "う」え"])
    #expect(try set("あいう」え", length: 72).lines.map(\.width) == [70, 20])
    #expect(try set("あいう」え", length: 85).lines.map(\.width) == [80, 20])
    let hung: TextLayout = try set("あいう、え".hangingPunctuation(), length: 60)
    #expect(hung.texts == ["あいう、", "え"])
    #expect(hung.glyphs(of: "、").map(\.position.x) == [60])
    #expect(try set("あいう」え".hangingPunctuation(), length: 60).texts == ["あい", "う」え"])
  }

  @Test func aGapStandsOnlyBetweenScriptsOnOneLine() throws {
    func added(_ text: String, _ mode: WritingMode = .horizontal) throws -> Double {
      try set(text.scriptGap(0.25), mode).lines[0].flat.width - set(text, mode).lines[0].flat.width
    }
    #expect(
      try ["水abc水", "水123", "水 abc", "水、abc", "水ＡＢ", "水שלום水"].map { try added($0).rounded() } == [10, 5, 0, 0, 0, 10])
    #expect(try added("第12回", .vertical) == 0)
    #expect(try set("あいうabcdef".scriptGap(0.25), length: 70).lines[0].width == 60)
  }

  @Test func justificationKeepsPunctuationWithItsLetter() throws {
    let layout: TextLayout = try set("あ「い」、うえ".alignment(.justified), length: 120)
    #expect(layout.glyphs(in: layout.lines[0]).map(\.position.x) == [0, 25, 45, 65, 75, 100])
  }

  @Test func phrasesHaveAKeyOfTheirOwn() throws {
    let text: String = "今日は天気がいいので、友達と一緒に公園へ散歩に行きました。"
    let expected: [Int] = try Renderer.shared.prepare(text.language("ja-u-lw-phrase")).breakPositions
    #expect(try Renderer.shared.prepare(text.keepingPhrases()).breakPositions == expected)
    #expect(try Renderer.shared.prepare(text.language("ja")).breakPositions.count > 2 * expected.count)
  }
}
