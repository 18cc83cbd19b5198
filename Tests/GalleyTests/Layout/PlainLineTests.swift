import GalleyBook
import Testing

/// The paths that ask ICU about only a part of a line, on short strings of the characters that they look at.
struct PlainLineTests {
  private static let words: [String] = ["a", "7", " ", ".", "!", "\u{301}", "א", "।", "한", "-"]
  private static let ideographs: [String] = ["a", "7", " ", "字", "あ", "ぁ", "。", "！", "(", "%", "–", "”", "한", "ก", "«"]
  private static let signs: [String] = [
    "a", "7", " ", "-", "(", ")", "[", "'", "/", "…", ".", "字", "ー", "（", "」", "、", "한", "א", "\u{301}",
  ]

  /// Every `step`th string of `length` pieces of `alphabet`, a line each.
  private static func strings(_ alphabet: [String], length: Int, from first: Int, step: Int) -> [String] {
    let places: [Int] = (1..<length).reduce([1]) { places, _ in places + [places[places.count - 1] * alphabet.count] }
    return stride(from: first, to: places[length - 1] * alphabet.count, by: step).map { number in
      places.map { alphabet[number / $0 % alphabet.count] }.joined()
    }
  }

  @Test(arguments: ["und", "ja", "ko", "fi", "zh", "ja-u-lb-normal", "zh-u-lb-loose"])
  func breaksAreThoseOfICU(language: String) throws {
    let thinning: Int = max(120 * 8 / RandomText.seeds.count, 1)
    for (alphabet, length, step) in [
      (PlainLineTests.words, 4, thinning | 1), (PlainLineTests.ideographs, 5, 101 * thinning - 94),
      (PlainLineTests.signs, 4, 4 * thinning - 3),
    ] {
      let strings: [String] = PlainLineTests.strings(alphabet, length: length, from: language.utf8.count, step: step)
      let text: AttributedText = strings.joined(separator: "\n").language(language)
      let positions: [[Int]] = try [Renderer.shared, plainRenderer].map { try $0.prepare(text).breakPositions }
      #expect(Set(positions[0]).symmetricDifference(positions[1]).map { strings[$0 / (length + 1)] } == [])
    }
  }

  @Test(arguments: ["und", "ja", "zh-u-lb-loose"])
  func partsWithOnePatternBreakAsICUBreaksEach(language: String) throws {
    let pieces: [String] = [
      "a", "éßЖ", "سل", "7", "2026", "字", "あ漢", "-", "/", "’", "“", "(", ")", "$", ".", " ", "א", "\u{301}",
    ]
    var random = RandomText(seed: 1)
    let strings: [String] = (0..<RandomText.seeds.count * 20).map { _ in
      (0..<random.pick([2, 3, 3, 4, 6, 40])).map { _ in random.pick(pieces) }.joined()
    }
    let text: AttributedText = strings.joined(separator: "\n").language(language)
    let positions: [[Int]] = try [Renderer(), plainRenderer].map { try $0.prepare(text).breakPositions }
    #expect(Set(positions[0]).symmetricDifference(positions[1]).min() == nil)
  }

  @Test(arguments: Direction.allCases)
  func levelsAreThoseOfICU(direction: Direction) throws {
    let alphabet: [String] = [
      "א", "ب", "\u{64E}", " ", "(", ")", ",", "-", "%", "7", "٣", "a", "\t", "\u{200D}", "\u{2028}",
    ]
    let strings: [String] = PlainLineTests.strings(
      alphabet, length: 5, from: 0, step: max(120 * 401 / RandomText.seeds.count, 1) | 1)
    let text = AttributedText(strings.joined(separator: "\n"))
    let levels: [[UInt8]] = try [Renderer.shared, plainRenderer].map {
      try $0.prepare(text, traits: Traits(direction: direction)).levels
    }
    #expect(levels[0].indices.first { levels[0][$0] != levels[1][$0] }.map { strings[$0 / 6] } == nil)
  }

  @Test func wordsThatICUNeverSeesTakeItsLevels() throws {
    let pieces: [String] = [
      "אב", "אב ג", "بت", "بَ تَ", " ", " ", "(", ")", "[", "]", ", ", "-", "+", "%", "10", "27", "٣", "ab", "Zé c",
      "e\u{301}", "ж", "\t", "\u{200F}",
      "\u{202A}", "\u{202D}", "\u{202E}", "\u{202C}", "\u{2067}", "\u{2069}", "\u{1E900}", "😀", "\u{AD}",
    ]
    for seed in RandomText.seeds {
      var random = RandomText(seed: seed)
      var text = AttributedText()
      for _ in 0..<12 {
        let part = AttributedText((0..<random.pick([1, 4, 12])).map { _ in random.pick(pieces) }.joined())
        text += random.pick([part, part, part.isolated(), part + "\n"])
      }
      let traits = Traits(direction: random.pick(Direction.allCases))
      let prepared: [PreparedText] = try [Renderer.shared, plainRenderer].map { try $0.prepare(text, traits: traits) }
      #expect(prepared[0].levels == prepared[1].levels, "seed \(seed)")
      #expect(try prepared[0].layout().allGlyphs == prepared[1].layout().allGlyphs, "seed \(seed)")
    }
  }

  @Test(arguments: Direction.allCases)
  func phrasesCutToTheirLastLetterHaveTheLevelsOfTheWhole(direction: Direction) throws {
    // The two ends of the digits and of each alphabet, and what lies next to them.
    let letters: [String] = "/09:@AZ[`az{\u{5C6}\u{5D0}\u{5EA}\u{5F3}\u{620}\u{621}\u{64A}\u{64B}".unicodeScalars.map(
      String.init)
    let strings: [String] = letters.flatMap { ["א \($0)1%", "a\($0) 1+2 ب", "\($0) 1% א"] }
    let text = AttributedText(strings.joined(separator: "\n"))
    let levels: [[UInt8]] = try [Renderer(), plainRenderer].map {
      try $0.prepare(text, traits: Traits(direction: direction)).levels
    }
    #expect(levels[0] == levels[1])
  }

  @Test func anOverriddenLetterDoesNotJoinAcrossAnIsolate() throws {
    let alone: Int = try #require(try layOut("ت").allGlyphs.first).id
    for renderer in [Renderer.shared, plainRenderer] {
      let layout: TextLayout = try renderer.prepare("\u{202D} ت\u{2067}ب").layout()
      #expect(layout.allGlyphs.first { $0.cluster == "\u{202D} ".utf8.count }?.id == alone)
    }
  }

  @Test func clustersAreThoseOfICU() throws {
    let alphabet: [String] = [
      "क", "\u{94D}", "\u{93C}", "ि", "\u{200D}", " ", "\u{600}", "\u{1112}", "\u{1161}", "한", "❤", "🇧", "ក",
      "\u{17D2}", "\u{DCA}", "\t",
    ]
    let strings: [String] = PlainLineTests.strings(
      alphabet, length: 5, from: 0, step: max(120 * 797 / RandomText.seeds.count, 1) | 1)
    let text = AttributedText(strings.joined(separator: "\n"))
    let flags: [[UInt8]] = try [Renderer.shared, plainRenderer].map { try $0.prepare(text).unitFlags }
    #expect(flags[0].indices.first { flags[0][$0] != flags[1][$0] } == nil)
  }
}
