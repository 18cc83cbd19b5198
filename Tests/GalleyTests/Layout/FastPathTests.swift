import GalleyBook
import Testing

/// Every cache and fast path against a renderer that has none.
struct FastPathTests {
  private static let fonts: FontLibrary =
    (try? FontLibrary(paths: [SystemFont.garamond, SystemFont.firaCode, SystemFont.roboto])) ?? FontLibrary()
  private static let fast = Renderer(fonts: fonts)
  private static let plain = Renderer(fonts: fonts, options: Renderer.Options(usesFastPaths: false))

  @Test(arguments: FontLibrary().families.prefix { $0 != "Noto Sans Math" } + ["EB Garamond", "Fira Code", "Roboto"])
  func everyFontGivesTheSameGlyphsAndPixels(family: String) throws {
    for seed in RandomText.seeds.prefix(RandomText.seeds.count / 10) {
      var random = RandomText(seed: seed)
      let languages: [String] = RandomText.words.keys.sorted()
      let words: String =
        random.sentence("en", words: 3) + "\n" + random.sentence(languages[Int(seed) % languages.count], words: 4)
      let text: AttributedText = words.font(family).weight(random.pick([.regular, .bold])).italic(seed % 5 == 4).size(
        random.number(in: 9...20))
      let cell = AttributedCell(decorator: PlainDecorator(text, insets: Insets(2)))
      let width: Double = random.number(in: 30...160)
      let layouts: [CellLayout] = try [FastPathTests.fast, FastPathTests.plain].map {
        try cell.layout(width: width, renderer: $0)
      }
      #expect(layouts[0].text.lines == layouts[1].text.lines, "seed \(seed)")
      #expect(layouts[0].text.allGlyphs == layouts[1].text.allGlyphs, "seed \(seed)")
      guard seed % 6 == 0 else { continue }
      #expect(
        try FastPathTests.fast.render(layouts[0].drawing, scale: 1)
          == FastPathTests.plain.render(layouts[1].drawing, scale: 1), "seed \(seed)")
    }
  }

  @Test(arguments: ["Inter", "EB Garamond", "Noto Sans CJK JP"])
  func weightsAndLanguagesShareOnlyWhatIsTheSameForThem(family: String) throws {
    let words: String = "To fix Yew's (US) 10:30 íj Şţ ŀl бгд 骨直、“AVATAR”"
    let languages: [String] = ["en", "tr", "nl", "ro", "ca", "sr", "bg", "zh-HK", "ko", "de", "en-x-hbottrk"]
    var text = AttributedText()
    for (language, weight) in zip(languages + languages.reversed(), stride(from: 120.0, to: 900, by: 35)) {
      text += (words + "\n").language(language).weight(FontWeight(weight)) + (words + "\n").language(language)
    }
    let layouts: [TextLayout] = try [FastPathTests.fast, FastPathTests.plain].map {
      try $0.prepare(text.font(family)).layout(width: 150)
    }
    #expect(layouts[0].allGlyphs == layouts[1].allGlyphs)
  }

  @Test func mixedStyledTextGivesTheSameGlyphs() throws {
    for seed in RandomText.seeds {
      var random = RandomText(seed: seed)
      let text: AttributedText = random.styled().breaking(random.pick(LineBreaking.allCases)).alignment(
        random.pick([.start, .justified]))
      let (width, fitting): (Double, TextFitting) = (
        random.number(in: 5...320),
        TextFitting(maxLines: random.pick([0, 2]), truncation: random.pick(Truncation.allCases))
      )
      let layouts: [TextLayout] = try [.shared, plainRenderer].map {
        try layOut(text, width: width, fitting, renderer: $0)
      }
      #expect(layouts[0].lines == layouts[1].lines, "seed \(seed)")
      #expect(layouts[0].allGlyphs == layouts[1].allGlyphs, "seed \(seed)")
    }
  }

  @Test func measuringWithoutLinesGivesTheHeightOfTheLines() throws {
    for seed in RandomText.seeds {
      var random = RandomText(seed: seed)
      let text: PreparedText = try Renderer.shared.prepare(random.styled().style(random.pick([.body, .caption2])))
      for width in [0, 40, random.number(in: 60...320), 5_000] {
        #expect(try text.height(at: width) == text.layout(width: width).frame.height, "seed \(seed)")
      }
    }
  }

  @Test func shrinkingByArithmeticGivesWhatShapingAgainDoes() throws {
    var shrunk: Int = 0
    for seed in RandomText.seeds.prefix(RandomText.seeds.count / 3) {
      var random = RandomText(seed: seed)
      let text: AttributedText = seed % 2 == 0 ? random.styled() : prose.size(random.number(in: 9...30)).lineSpacing(2)
      let fitting = TextFitting(maxLines: random.pick([1, 2, 3]), minimumScale: random.pick([0.1, 0.5, 0.8]))
      let width: Double = random.number(in: 40...320)
      let height: Double? = random.pick([nil, nil, random.number(in: 20...80)])
      let prepared: [PreparedText] = try [Renderer.shared, plainRenderer].map { try $0.prepare(text) }
      let layouts: [TextLayout] = try prepared.map { try $0.layout(width: width, height: height, fitting: fitting) }
      #expect(layouts[0].fontScale == layouts[1].fontScale, "seed \(seed)")
      #expect(layouts[0].allGlyphs == layouts[1].allGlyphs, "seed \(seed)")
      if height == nil {
        #expect(try prepared[0].height(at: width, fitting: fitting) == layouts[1].frame.height, "seed \(seed)")
      }
      shrunk += layouts[0].fontScale < 1 && layouts[0].fontScale > fitting.minimumScale ? 1 : 0
    }
    #expect(shrunk > RandomText.seeds.count / 20)
  }

  @Test func aWidthThatRoundingDecidesIsNotGuessedAt() throws {
    let text: PreparedText = try Renderer.shared.prepare(prose)
    let fitting = TextFitting(maxLines: 1, minimumScale: 0.2)
    for step in stride(from: 150, to: 500, by: 50) {
      let scale: Double = Double(step) / 500
      let exact: Double = try layOut(prose.size(17 * scale)).lines[0].width
      #expect(try text.layout(width: exact, fitting: fitting).fontScale == scale)
      #expect(try text.layout(width: exact - 1 / 65_536, fitting: fitting).fontScale == Double(step - 1) / 500)
    }
  }

  @Test func textFromOneThreadsContextIsShapedAgainInAnother() throws {
    let text: AttributedText = "office AVATAR ffl".font("EB Garamond").wrap(.characters)
    // With no budget, each call has a new context.
    let forgetful = Renderer(fonts: FastPathTests.fonts, options: Renderer.Options(cacheBytes: 0))
    #expect(
      try layOut(text, width: 14, renderer: forgetful).allGlyphs
        == layOut(text, width: 14, renderer: FastPathTests.plain).allGlyphs)
  }

  @Test func theSwitchReallyTurnsTheFastPathOff() throws {
    #expect(try Renderer().prepare(prose).fastPathShare == 1)
    #expect(try Renderer().prepare("سلام").fastPathShare == 0)
    #expect(try plainRenderer.prepare(prose).fastPathShare == 0)
  }

  @Test func cachesStayWithinTheirBudget() throws {
    let renderer = Renderer(options: Renderer.Options(cacheBytes: 600_000))
    for step in 0..<40 {
      let text: AttributedText = Run("Wig").size(30 + Double(step)).weight(FontWeight(Double(300 + step)))
      #expect(try draw(text, renderer: renderer) == draw(text))
      #expect(renderer.rasterizer.cacheByteCount + renderer.typesetter.cacheByteCount <= 600_000)
    }
  }

  @Test func largeCachesAreCountedAsOftenAsSmallOnes() throws {
    let renderer = Renderer(options: Renderer.Options(cacheBytes: 1 << 30))
    let pages: [Unicode.Scalar] = stride(from: 0x4E00, to: 0x9F00, by: 256).compactMap(Unicode.Scalar.init)
    let weights: Range<Int> = 100..<400
    for words in ["ab", String(String.UnicodeScalarView(pages))] {
      for weight in weights { _ = try renderer.prepare(words.weight(FontWeight(Double(weight)))) }
    }
    // Each weight keeps 8 bytes for every character of a page that it has met.
    #expect(renderer.typesetter.cacheByteCount > weights.count * pages.count * 256 * 8 * 3 / 4)
  }

  @Test func oneRendererServesManyTasks() async throws {
    let renderer = Renderer()
    let requests: [RenderRequest] = (0..<24 as Range<UInt64>).map { seed in
      var random = RandomText(seed: seed)
      return RenderRequest(
        AttributedCell(decorator: PlainDecorator(random.styled())), width: seed == 5 ? -1 : 150, scale: 1)
    }
    let results: [Result<[UInt8], any Error>] = await renderer.pngs(requests)
    #expect(results.map { try? Bitmap(Image(bytes: $0.get())) } == requests.map { try? Renderer.shared.render($0) })
    #expect(results.count { (try? $0.get()) == nil } == 1)
  }

  /// Address Sanitizer would see a read of anything that the renderer's caches took with them.
  @Test func whatALayoutGivesOutlivesItAndItsRenderer() throws {
    func parts(_ renderer: Renderer) throws -> (runs: OwnedValues<PlacedRun>, drawing: Drawing) {
      let layout: TextLayout = try layOut(prose, width: 90, TextFitting(maxLines: 2), renderer: renderer)
      return (layout.runs, Drawing(layout))
    }
    let (runs, drawing) = try parts(Renderer(options: Renderer.Options(cacheBytes: 0)))
    #expect(try runs.map(\.width) == parts(.shared).runs.map(\.width))
    #expect(try Renderer.shared.render(drawing) == Renderer.shared.render(parts(.shared).drawing))
  }
}
