import GalleyBook
import Testing

/// Which bundled font a character takes, alone and beside others.
struct FallbackTests {
  private func family(of part: String, in text: some TextContent, renderer: Renderer = .shared) throws -> String? {
    try layOut(text, renderer: renderer).glyphs(of: part).first?.family
  }

  @Test(arguments: [
    ("கொள்ளை", "ta", "TamilUI"), ("విద్యార్థి", "te", "TeluguUI"), ("વિદ્યાર્થી", "gu", "GujaratiUI"), ("ኢትዮጵያ", "am", "Ethiopic"),
    ("ខ្មែរ", "km", "KhmerUI"), ("မြန်မာ", "my", "MyanmarUI"), ("ශ්\u{200D}රී", "si", "SinhalaUI"), ("ދިވެހި", "dv", "Thaana"),
    ("ܣܘܪܝܝܐ", "syr", "Syriac"), ("𞤆𞤵𞤤𞤢𞤪", "ff", "Adlam"), ("𝐁𝓸𝔞𝕥", "en", "Math"),
  ])
  func livingScriptsAreShapedInTheirOwnFonts(word: String, language: String, font: String) throws {
    let layout: TextLayout = try layOut(word.language(language))
    let expected: [Oracle.Glyph] = Oracle.shape(
      word, font: bundled("Scripts/NotoSans\(font)-Regular.ttf"), language: language)
    #expect(expected.match(layout.lines[0], of: layout))
    #expect(!layout.ids.contains(0))
  }

  @Test func aCharacterThatTheRunsFontCanBuildStaysInIt() throws {
    #expect(try layOut("↛").ids == Oracle.shape("↛").map(\.id))
  }

  @Test func everyBundledFamilyHasAFace() throws {
    let files: [String] = try Files.contents(of: bundled("Scripts")).filter { $0.hasSuffix("-Regular.ttf") }
    let names: Set<String> = Set(FontLibrary().families.map { $0.filter { $0 != " " } + "-Regular.ttf" })
    #expect(files.count > 50)
    #expect(files.filter { !names.contains($0) } == [])
  }

  @Test(arguments: ["🫩", "🫍", "🇨🇶", "🧑🏽‍🩰", "👯🏿‍♀️", "👩🏻‍🫯‍👩🏿"])
  func newerEmojiAreWhole(emoji: String) throws {
    let expected: [Oracle.Glyph] = Oracle.shape(emoji, font: bundled("NotoColorEmoji-Additions.ttf"))
    #expect(expected.count == 1)
    #expect(try layOut(emoji).ids == expected.map(\.id))
    #expect(try draw(emoji.size(40)).places(where: \.isInk).count > 500)
    // An emoji has no direction of its own.
    #expect(try layOut(emoji.hasPrefix("🇨🇶") ? "א" : emoji + "א").lines[0].isRightToLeft)
  }

  @Test(arguments: ["a", "ក", "က", "ක", "த", "क", "ก", "ب", "א", "𞤆", "한", "ᠮ"])
  func emojiSequencesAreWholeBesideAnyScript(letter: String) throws {
    for emoji in ["🇰🇭", "🇨🇨", "👍🏽", "👩🏽‍🍳", "7️⃣", "🏳\u{200D}⚧", "🏴󠁧󠁢󠁳󠁣󠁴󠁿"] {
      let expected: [Int] = Oracle.shape(emoji, font: bundled("NotoColorEmoji.ttf")).map(\.id)
      #expect(
        try layOut(letter + emoji + letter).allGlyphs.filter { $0.family == "Noto Color Emoji" }.map(\.id) == expected)
    }
  }

  @Test func aSequenceTakesTheFontThatHasItWhole() throws {
    var font = TestFont("Older", characters: "👍🏽", extraGlyphs: 1)
    font.tables["COLR"] = [0, 1, .longOffset([1, 0, 1]), .longOffset([3, 0]), 1]
    #expect(try layOut("👍👍🏽", renderer: Renderer(font)).allGlyphs.map(\.family) == ["Older", "Noto Color Emoji"])
  }

  @Test(arguments: ["✔", "✖", "☎", "✈", "♻", "⚙"])
  func aSymbolThatIsTextByDefaultTakesItsRunsColour(symbol: String) throws {
    let bitmap: Bitmap = try draw(symbol.size(40).color(.pureBlue))
    #expect(bitmap.places(where: \.isBlue).count > 100)
    #expect(bitmap.places { $0.blue < 255 }.isEmpty)
  }

  @Test(arguments: [
    ("他说“再等等”就走了", "“", "SC"), ("他说“OK”就走了", "”", "SC"), ("“再等等”", "“", "SC"), ("等等……", "…", "SC"),
    ("汤姆·汉克斯", "·", "SC"),
    ("そうか——いや", "—", "JP"), ("これはiPhone、", "、", "JP"), ("（OK）です", "（", "JP"), ("iPhone“设置”", "“", "SC"),
    ("他说‘it’s好’", "‘", "SC"),
  ])
  func sharedMarksTakeTheFormOfTheirChineseOrJapanese(text: String, mark: String, region: String) throws {
    #expect(try family(of: mark, in: text) == "Noto Sans CJK \(region)")
  }

  @Test(arguments: [
    ("He said “你好” to me", "“"), ("“你好” means hello", "”"), ("好友 · 3", "·"), ("田中’s book", "’"),
    ("I met 李明. “Nice to meet you.”", "“"), ("“Hello” 田中 said", "”"), ("他说it’s好", "’"), ("그는 “네”라고", "“"),
    ("你好\nWait…", "…"),
  ])
  func sharedMarksOfOtherTextStayInItsFont(text: String, mark: String) throws {
    #expect(try family(of: mark, in: text) == "Inter")
  }

  @Test(arguments: ["可选的有“calendar”、“contacts”、“tasks”和“memos”。", "“OK”、“Cancel”和“Help”是三个按钮。"])
  func theQuotationMarksOfOneChineseSentenceAreAllFullWidth(text: String) throws {
    let layout: TextLayout = try layOut(text.size(20).punctuation(.full))
    let marks: [TextLayout.Glyph] = zip(text, layout.allGlyphs).filter { "“”".contains($0.0) }.map(\.1)
    #expect(marks.map(\.advance) == Array(repeating: 20, count: text.count(where: "“”".contains)))
  }

  @Test func aSharedMarkFollowsItsTextIntoAnotherRunOrFont() throws {
    #expect(try family(of: "“", in: "“" + "你好".bold() + "”") == "Noto Sans CJK SC")
    #expect(try family(of: "।", in: "ਚੱਕੀ।") == "Noto Sans Gurmukhi UI")
    #expect(try family(of: "،", in: "ދިވެހި،") == "Noto Sans Thaana")
    let renderer = try Renderer(TestFont("Hindi", characters: "क।"), TestFont("Bengali", characters: "ক।"))
    #expect(try family(of: "।", in: "ক।", renderer: renderer) == "Bengali")
  }

  @Test func mongoliansNarrowSpaceShapesItsSuffix() throws {
    let words: String = "ᠮᠣᠩᠭᠣᠯ\u{202F}ᠤᠨ"
    let layout: TextLayout = try layOut(words.language("mn"))
    #expect(
      Oracle.shape(words, font: bundled("Scripts/NotoSansMongolian-Regular.ttf"), language: "mn").match(
        layout.lines[0], of: layout))
  }
}
