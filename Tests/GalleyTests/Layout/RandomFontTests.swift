import GalleyBook
import Testing

/// The fast paths against HarfBuzz, on fonts whose rules nobody chose.
struct RandomFontTests {
  @Test func randomRulesShapeAsInHarfBuzz() throws {
    let scratch = try Scratch()
    var kernedByTable: Int = 0
    var partlyByTable: Int = 0
    var texts: Int = 0
    for seed in RandomText.seeds {
      var random = RandomText(seed: seed)
      let alphabet: RandomFont.Alphabet = RandomFont.Alphabet.all[random.pick([0, 0, 0, 0, 1, 2, 2, 3, 4, 5, 6])]
      let font: TestFont = RandomFont.make(alphabet, seed: seed)
      let path: String = try scratch.write("random.ttf", font.bytes)
      let (fast, plain): (Renderer, Renderer) = try (Renderer(font), Renderer(font, usesFastPaths: false))
      let letters: [String] = alphabet.letters.unicodeScalars.map(String.init)
      for step in 0..<20 {
        // Every other text is one word, since only within a word do the table's results and HarfBuzz's meet.
        let spaces: [String] = step % 2 == 0 ? [" "] : []
        let inner: [String] = letters.dropLast() + spaces + (step % 5 == 0 ? letters + spaces : [])
        let middle: String = (0..<random.pick([0, 1, 2, 4, 9, 9, 16, 30])).map { _ in random.pick(inner) }.joined()
        let words: String = letters[random.pick([0, 1, 2, 3])] + middle + letters[random.pick([0, 1, 2, 3, 4, 5])]
        let text: AttributedText = words.font("Random").size(20).language("en").wrap(
          random.pick([.words, .characters]))
        let prepared: PreparedText = try fast.prepare(text)
        let whole: TextLayout = try prepared.layout()
        #expect(Oracle.shape(words, font: path, size: 20).match(whole.lines[0], of: whole), "seed \(seed): \(words)")
        let unkerned: Double = whole.ids.reduce(0) { $0 + Double(font.advances[$1]) / 50 }
        kernedByTable += prepared.fastPathShare == 1 && !isClose(unkerned, whole.lines[0].width) ? 1 : 0
        partlyByTable += prepared.fastPathShare > 0 && prepared.fastPathShare < 1 && !words.contains(" ") ? 1 : 0
        texts += 1

        let width: Double = random.number(in: 5...90)
        let layouts: [TextLayout] = try [prepared, plain.prepare(text)].map { try $0.layout(width: width) }
        #expect(layouts[0].lines == layouts[1].lines, "seed \(seed): \(words)")
        #expect(layouts[0].allGlyphs == layouts[1].allGlyphs, "seed \(seed): \(words)")
        #expect(try prepared.height(at: width) == layouts[1].frame.height, "seed \(seed): \(words)")
      }
    }
    // Otherwise this would compare HarfBuzz with itself.
    #expect(kernedByTable > texts / 10)
    #expect(partlyByTable > texts / 100)
  }

  @Test func plansOfOneFaceShareItsRulesAndNotTheirResults() throws {
    let settings: [[String: Int]] = [[:], ["ss01": 1], ["kern": 0], ["liga": 0, "calt": 0], ["frac": 1, "numr": 1]]
    for seed in RandomText.seeds {
      var random = RandomText(seed: seed)
      let alphabet: RandomFont.Alphabet = RandomFont.Alphabet.all[random.pick([0, 1, 2])]
      let font: TestFont = RandomFont.make(alphabet, seed: seed)
      let (fast, plain): (Renderer, Renderer) = try (Renderer(font), Renderer(font, usesFastPaths: false))
      let letters: [String] = alphabet.letters.unicodeScalars.dropLast().map(String.init)
      var text = AttributedText()
      for _ in 0..<12 {
        let word: String = (0..<random.pick([1, 2, 5, 14])).map { _ in random.pick(letters) }.joined()
        text += (word + "\n").features(random.pick(settings)).language(random.pick(["en", "de", "tr", "ro", "mo"]))
      }
      let layouts: [TextLayout] = try [fast, plain].map { try $0.prepare(text.font("Random")).layout(width: 70) }
      #expect(layouts[0].allGlyphs == layouts[1].allGlyphs, "seed \(seed)")
    }
  }

  @Test func onlyLanguagesWithOneLanguageSystemShareAPlan() throws {
    var font = TestFont("Local", characters: "ABV")
    font.tables["GSUB"] = TestFont.layoutTable(
      languages: ["ROM ": [1], "TRK ": []], features: [("ccmp", [0]), ("locl", [1])],
      lookups: [1, 2].map { TestFont.lookup(type: 1, [1, TestFont.coverage(1), .short($0)]) })
    let renderer = try Renderer(font)
    // Moldavian has a tag of its own, and then that of Romanian.
    for (language, glyph) in [("en", 2), ("tr", 1), ("de", 2), ("ro", 3), ("mo", 3), ("en-x-hbottrk", 1), ("az", 2)] {
      #expect(
        try layOut("AA".font("Local").language(language), renderer: renderer).ids == [glyph, glyph], "\(language)")
    }
  }

  @Test(arguments: ["", "!", "a", "~"])
  func aFontThatLacksSomeOfASCIIDrawsTheRest(missing: String) throws {
    let ascii = String(
      String.UnicodeScalarView((0x20..<0x7F).compactMap(Unicode.Scalar.init(_:) as (UInt32) -> Unicode.Scalar?)))
    let font = TestFont("Most", characters: ascii.filter { String($0) != missing })
    let layout: TextLayout = try layOut("The mill! At last ~ and é".font("Most"), renderer: Renderer(font))
    #expect(
      layout.allGlyphs.map(\.family)
        == "The mill! At last ~ and é".map { String($0) == missing || $0 == "é" ? "Inter" : "Most" })
  }

  @Test func spacesBetweenTheWordsOfAnotherFontShapeAlikeEachTime() throws {
    for seed in RandomText.seeds {
      var random = RandomText(seed: seed)
      let font: TestFont = RandomFont.make(RandomFont.Alphabet.all[0], seed: seed)
      let (fast, plain): (Renderer, Renderer) = try (Renderer(font), Renderer(font, usesFastPaths: false))
      let words: [String] = (0..<12).map { _ in random.pick(["سلام", "في", "घर", "дом", "שלום"]) }
      let text: AttributedText = words.joined(separator: " ").font("Random").tracking(random.pick([0, 0, 1.5]))
      let width: Double = random.number(in: 60...300)
      let layouts: [TextLayout] = try [fast, plain].map { try $0.prepare(text).layout(width: width) }
      #expect(layouts[0].lines == layouts[1].lines, "seed \(seed)")
      #expect(layouts[0].allGlyphs == layouts[1].allGlyphs, "seed \(seed)")
    }
  }

  @Test(arguments: [["AV", "BV"], ["BV", "AV"]])
  func aContextualAdjustmentIsNotAWholeClassesKerning(order: [String]) throws {
    var font = TestFont("Context", characters: "ABV")
    let kerning: FontNode = [2, TestFont.coverage(1, 2), 4, 0, 0, .offset([1, 3, .list([1])]), 1, 2, 0, -100]
    let afterA: FontNode = [3, 0, 1, TestFont.coverage(1), 1, TestFont.coverage(3), 1, 0, 2]
    font.tables["GPOS"] = TestFont.layoutTable(
      features: [("kern", [0, 1])],
      lookups: [
        TestFont.lookup(type: 2, kerning), TestFont.lookup(type: 8, afterA),
        TestFont.lookup(type: 1, [1, TestFont.coverage(1), 4, 300]),
      ])
    let renderer = try Renderer(font)
    for pair in order {
      let width: Double = try layOut(pair.font("Context").size(100), renderer: renderer).lines[0].width
      #expect(isClose(width, pair == "AV" ? 140 : 110))
    }
  }

  @Test func countsThatRunPastTheirTablesAreNotFollowed() throws {
    var font = TestFont("Broken", characters: "ABV")
    let noise: FontNode.Field = .shorts(Array(repeating: 20_000, count: 30_000))
    let ligature: FontNode = [1, TestFont.coverage(1), 1, .offset([1, .offset([3, 2, 2])])]
    font.tables["GSUB"] = TestFont.layoutTable(
      features: [("liga", [0, 1])],
      lookups: [TestFont.lookup(type: 4, ligature), TestFont.lookup(type: 6, [1, 6, 20_000, 1, 1, 3, noise])])
    let text: AttributedText = "BABBVB".font("Broken")
    #expect(
      try layOut(text, renderer: Renderer(font)).ids == layOut(text, renderer: Renderer(font, usesFastPaths: false)).ids
    )
  }

  @Test func aLineThatCutsALongLigatureIsMeasuredAsItIsDrawn() throws {
    let text: AttributedText = "local_shipping home".font("Material Icons").wrap(.characters)
    for width in [20.0, 30, 60] {
      let layout: TextLayout = try layOut(text, width: width)
      #expect(layout.lines.allSatisfy { $0.width <= width })
      #expect(try layout.texts == layOut(text, width: width, renderer: plainRenderer).texts)
    }
  }
}
