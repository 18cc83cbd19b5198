import GalleyBook
import Testing

/// `metrics: .iOS`, against HarfBuzz's advances and the rule in docs/reference/layout.md.
struct SystemMetricsTests {
  /// The system font's ascent and descent, in ems.
  private let line: Double = (1_950 + 494) / 2_048

  private func width(_ text: some TextContent, traits: Traits = .iOS) throws -> Double {
    try layOut(text, traits: traits).lines[0].width
  }

  @Test(arguments: [(11, 0), (17, -0.026), (20, -0.039), (58, -0.057), (90, -0.057)])
  func eachLetterIsTrackedByItsSize(size: Double, tracking: Double) throws {
    let natural: Double = Oracle.shape("Wave (to) 10:30").width * size / 17
    #expect(isClose(try width("Wave (to) 10:30".size(size)), natural + 15 * tracking * size, within: 0.02))
  }

  @Test func aHeavierWeightIsLooser() throws {
    let text: AttributedText = "otter".size(20).weight(.black)
    #expect(isClose(try width(text), try width(text, traits: Traits()) + 5 * 20 * (-0.039 + 0.026)))
  }

  @Test func arabicIsNarrowedAndEveryScriptHasTheSystemsLine() throws {
    #expect(
      try abs(width(Run("مرحبا").attributedText) / width(Run("مرحبا").attributedText, traits: Traits()) - 0.96) < 0.001)
    let heights: [Double] = try ["a", "مرحبا", "नमस्ते", "สวัสดี", "🦦"].map {
      try Renderer.shared.prepare(Run($0), traits: .iOS).height(at: 300)
    }
    #expect(Set(heights).count == 1)
  }

  @Test func otherFontsKeepTheirWidths() throws {
    for text in [
      "otter".font("Inter"), "otter".font("monospace"), Run("שלום").attributedText, Run("図書館🦦").attributedText,
    ] {
      #expect(try width(text) == width(text, traits: Traits()))
    }
    var serif = Traits(theme: Theme(family: "Noto Serif"))
    let own: Double = try width("otter", traits: serif)
    serif.metrics = .iOS
    #expect(try width("otter", traits: serif) == own)
  }

  @Test func anAnchoredMarkStaysOnItsLetter() throws {
    let offsets: [Double] = try [Traits(), Traits.iOS].map { (traits: Traits) in
      let glyphs: [TextLayout.Glyph] = try layOut("v\u{304}".size(58), traits: traits).allGlyphs
      return glyphs[1].position.x - glyphs[0].position.x
    }
    #expect(isClose(offsets[0], offsets[1]))
  }

  /// Body text is 17 points on a leading of 22.
  @Test(arguments: ["a", "図"])
  func leadingStandsOnlyBetweenLines(letter: String) throws {
    for count in 1...3 {
      let text: AttributedText = Array(repeating: letter, count: count).joined(separator: "\n").style(.body)
      let prepared: PreparedText = try Renderer.shared.prepare(text, traits: .iOS)
      #expect(isClose(try prepared.height(at: 100), 17 * line + 22 * Double(count - 1)))
      #expect(isClose(try prepared.layout().lines[0].baseline, 17 * 1_950 / 2_048))
    }
  }

  @Test func theSecondOfTwoLinesIsNotLeftWithOneWord() throws {
    func lines(_ text: some TextContent, asWideAs first: String) throws -> [String] {
      try layOut(text, width: width(first) + 0.1, traits: .iOS).texts
    }
    #expect(try lines("one two three four", asWideAs: "one two three") == ["one two", "three four"])
    #expect(try lines("one two three four".breaking(.greedy), asWideAs: "one two three") == ["one two three", "four"])
    #expect(try lines("one two three four five", asWideAs: "one two three") == ["one two three", "four five"])
    #expect(try lines("one two one two one", asWideAs: "one two") == ["one two", "one two", "one"])
    #expect(try lines("a little nothing", asWideAs: "a littlest") == ["a little", "nothing"])
    #expect(try lines("nothing a", asWideAs: "nothing") == ["nothing", "a"])
    #expect(try lines("図書館図", asWideAs: "図書館") == ["図書館", "図"])
  }

  @Test func shrunkTextIsTrackedAsItsNewSize() throws {
    let room: Double = try width("Total due today".size(12)) + 0.05
    let layout: TextLayout = try layOut(
      "Total due today".size(24), width: room, TextFitting(maxLines: 1, minimumScale: 0.3), traits: .iOS)
    #expect(isClose(layout.fontScale, 0.5, within: 0.004))
  }

  @Test func fastPathsChangeNothing() throws {
    for seed in RandomText.seeds.prefix(RandomText.seeds.count / 2) {
      var random = RandomText(seed: seed)
      let text: AttributedText = random.styled().style(random.pick([.body, .title1]))
      let width: Double = random.number(in: 5...900)
      let fitting = TextFitting(maxLines: random.pick([0, 2]), minimumScale: random.pick([1, 1, 0.7]))
      let layouts: [TextLayout] = try [.shared, plainRenderer].map {
        try layOut(text, width: width, fitting, traits: .iOS, renderer: $0)
      }
      #expect(layouts[0].lines == layouts[1].lines, "seed \(seed)")
      #expect(layouts[0].allGlyphs == layouts[1].allGlyphs, "seed \(seed)")
      let height: Double = try Renderer.shared.prepare(text, traits: .iOS).height(at: width, fitting: fitting)
      #expect(height == layouts[0].frame.height, "seed \(seed)")
    }
  }

  /// "Einstellungen" is 107 points wide in Inter, and 13 times 0.026 em less on iOS.
  @Test func aCellOrAFlagAsksForThem() throws {
    let scratch = try Scratch()
    try scratch.write("s/de.lproj/L.strings", #""title" = "Einstellungen";"#.utf8)
    func status(key: String, flag: String) throws -> Int32 {
      try scratch.write("t.json", #"{"runs": [{"key": "*"}], "width": 136, "maxLines": 1 \#(key)}"#.utf8)
      return try scratch.shell("galley audit s --template t.json \(flag)").status
    }
    #expect(try status(key: "", flag: "") == 1)
    #expect(try status(key: #", "metrics": "ios""#, flag: "") == 0)
    #expect(try status(key: "", flag: "--metrics ios") == 0)
    #expect(try status(key: #", "metrics": "font""#, flag: "--metrics ios") == 1)
    #expect(try status(key: "", flag: "--metrics android") == 2)
    #expect(try status(key: "", flag: "--margin -5") == 0)
  }
}
