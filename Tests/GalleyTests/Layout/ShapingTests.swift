import GalleyBook
import Testing

struct ShapingTests {
  static let fonts: [(family: String, file: String, face: UInt32, language: String)] = [
    ("Inter", bundled("Inter-roman.var.ttf"), 0, "en"), ("Noto Serif", bundled("NotoSerif-Regular.ttf"), 0, "en"),
    ("Noto Sans Arabic UI", bundled("NotoSansArabicUI-Regular.ttf"), 0, "ar"),
    ("Noto Sans Hebrew", bundled("NotoSansHebrew-Regular.ttf"), 0, "he"),
    ("Noto Sans Devanagari UI", bundled("NotoSansDevanagariUI-Regular.ttf"), 0, "hi"),
    ("Noto Sans Bengali UI", bundled("NotoSansBengaliUI-Regular.ttf"), 0, "bn"),
    ("Noto Sans Thai UI", bundled("NotoSansThaiUI-Regular.ttf"), 0, "th"),
    ("Noto Sans CJK KR", bundled("NotoSansCJK-Regular.ttc"), 1, "ko"),
  ]

  @Test(arguments: fonts)
  func everyWrappedLineHasHarfBuzzsGlyphs(font: (family: String, file: String, face: UInt32, language: String)) throws {
    var checked: Int = 0
    for seed in RandomText.seeds.prefix(RandomText.seeds.count / 6) {
      var random = RandomText(seed: seed)
      let text: AttributedText = random.sentence(font.language).font(font.family).language(font.language)
      let layout: TextLayout = try layOut(text, width: random.number(in: 150...300))
      for line in layout.lines
      where layout.glyphs(in: line).allSatisfy({ $0.family == font.family && $0.cluster != nil }) {
        let shown: String = layout.text(of: line)
        guard shown.contains(where: \.isLetter) else { continue }
        #expect(
          Oracle.shape(shown, font: font.file, face: font.face, language: font.language).match(line, of: layout),
          "\(shown)")
        checked += 1
      }
    }
    #expect(checked >= 10)
  }

  @Test func weightIsContinuousInAVariableFontAndNearestInAStaticOne() throws {
    #expect(isClose(try width(of: Run("Weight").weight(450)), Oracle.shape("Weight", weight: 450).width))
    #expect(isClose(try width(of: Run("Weight").font("Inter-SemiBold")), Oracle.shape("Weight", weight: 600).width))
    for (weight, file) in [(FontWeight.light, "Regular"), (.medium, "Regular"), (.semibold, "Bold"), (.black, "Bold")] {
      let expected: Double = Oracle.shape("Weight", font: bundled("NotoSerif-\(file).ttf")).width
      #expect(isClose(try width(of: Run("Weight").font("noto serif").weight(weight)), expected))
    }
  }

  @Test func featuresReachHarfBuzz() throws {
    #expect(try layOut(Run("1108").features(["tnum": 1])).ids == Oracle.shape("1108", feature: "tnum").map(\.id))
    #expect(try layOut(Run("->").features(["calt": 0])).ids.count == 2)
  }

  @Test func arabicStaysJoinedAcrossAChangeOfStyle() throws {
    let whole: [Int] = Oracle.shape("يكتبون", font: bundled("NotoSansArabicUI-Regular.ttf")).map(\.id)
    #expect(try layOut("يكت" + Run("بون").size(24)).ids == whole)
    #expect(try layOut(Run("يكت").bold() + "بون").glyphs(of: "بون").map(\.id) == Array(whole.prefix(3)))
  }

  @Test func aSplitArabicWordKeepsItsJoining() throws {
    let whole: [Int] = Oracle.shape("يكتبون", font: bundled("NotoSansArabicUI-Regular.ttf")).map(\.id)
    #expect(try layOut("يكتبون", width: 1).ids == whole.reversed())
  }

  @Test func trackingSpacesLettersButNotThoseThatJoin() throws {
    #expect(isClose(try width(of: Run("minimum").tracking(3)), Oracle.shape("minimum").width + 18))
    #expect(try width(of: Run("يكتبون").tracking(3)) == width(of: "يكتبون"))
  }

  @Test func aLigatureDoesNotSurviveABreakInsideIt() throws {
    let halves: [[Oracle.Glyph]] = ["shelf", "filler"].map { Oracle.shape($0, font: bundled("NotoSerif-Regular.ttf")) }
    let layout: TextLayout = try layOut(Run("shelf\u{200B}filler").font("Noto Serif"), width: 50)
    #expect(layout.lines.map { layout.glyphs(in: $0).map(\.id) } == halves.map { $0.map(\.id) })
  }

  @Test func aScriptIsShapedAlikeAsPrimaryFontAndAsFallback() throws {
    let expected: [Oracle.Glyph] = Oracle.shape("শিক্ষক", font: bundled("NotoSansBengaliUI-Regular.ttf"))
    for layout in [try layOut("শিক্ষক"), try layOut(Run("শিক্ষক").font("Noto Sans Bengali UI"))] {
      #expect(expected.match(layout.lines[0], of: layout))
    }
  }

  @Test func controlsTakeNoGlyphAndNoRoom() throws {
    let layout: TextLayout = try layOut("H\0\u{1B}\u{1C}\u{200E}H")
    #expect(Oracle.shape("HH").match(layout.lines[0], of: layout))
  }
}
