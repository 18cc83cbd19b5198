import GalleyBook
import Testing

/// Each example has a bar at each boundary that the named rule of Unicode 17 gives.
struct BoundaryTests {
  private func marked(_ example: String, style: (String) -> AttributedText = { AttributedText($0) }) throws -> [String]
  {
    let text = String(String.UnicodeScalarView(example.unicodeScalars.filter { $0 != "|" }))
    let units: [UInt16] = Array(text.utf16)
    return try [Renderer.shared, plainRenderer].map { renderer in
      let ends: [Int] = try renderer.prepare(style(text)).breakPositions
      return zip([0] + ends, ends).map { String(decoding: units[$0..<$1], as: UTF16.self) }.joined(separator: "|")
    }
  }

  @Test(arguments: [
    ("LB8", "a\u{200B} |)b"), ("LB8a", "水\u{200D}水|水"), ("LB9", "水\u{301}|水"), ("LB11", "水\u{2060}水"),
    ("LB12a", "a-|\u{A0}水\u{A0}水"), ("LB13", "a !|b /|c"), ("LB14", "( 水"), ("LB15a", "a |« b"),
    ("LB15b", "a » |b |»c"),
    ("LB15c", "a |.5 . |b"), ("LB16", "a) 々"), ("LB17", "a|— —|b"), ("LB19", "水\"水\"水"),
    ("LB19a", "看|“长|城”|和|看|‘长|城’|和“a”和"), ("LB20", "a|\u{FFFC}|b"), ("LB20a", "-a |‐b |well-|known"),
    ("LB21a", "אב-|גד |אב־|גד |אב-cd"), ("LB21b", "a/|b/אב"), ("LB22", "水…|水"), ("LB23", "a1b"), ("LB23a", "$水%|水"),
    ("LB25", "$(1,000.5)% |10/20 |-3 |a/|4"), ("LB28a", "\u{1B13}\u{1B44}\u{1B13}|\u{1B13}"), ("LB29", "e.g.so"),
    ("LB30", "a(b)c|（d）|e"), ("LB30a", "🇯🇵|🇧🇷|🇩"), ("LB30b", "👍🏽|👍"),
  ])
  func linesBreakByTheAnnex(rule: String, example: String) throws {
    #expect(try marked(example) == [example, example])
  }

  /// These are the examples of CSS Text's `line-break`.
  @Test(arguments: [
    ("ja", "カ|フェ|字〜|字々|字・|字！|字–|字％|￥字……"), ("ja-u-lb-normal", "カ|フ|ェ|字|〜|字々|字・|字！|字–|字％|￥字……"),
    ("ja-u-lb-loose", "カ|フ|ェ|字|〜|字|々|字|・|字|！|字|–|字|％|￥|字…|…"), ("en-u-lb-loose", "フ|ェ|字〜|字|々|字・|字％"),
    ("zh", "有|“calendar”|和"), ("ko", "한국어 |“단어”를 |10%는 |(주)회사|·|은행"),
  ])
  func aLanguageTailorsTheRules(language: String, example: String) throws {
    #expect(try marked(example) { $0.language(language) } == [example, example])
  }

  @Test func aDictionaryDividesOnlyItsOwnScript() throws {
    let example: String = "ภาษา|ไทยabc |(สวัสดี|ครับ) |אב-|גד"
    #expect(try marked(example) == [example, example])
  }

  @Test func keepingPhrasesLeavesOtherScriptsAlone() throws {
    let example: String = "今日は|天気が |אב-|גד"
    #expect(try marked(example) { $0.keepingPhrases() } == [example, example])
  }

  @Test(arguments: [
    ("GB4", "a|\u{200E}|\u{301}"), ("GB6", "\u{1100}\u{1100}가\u{1161}\u{11A8}|\u{1161}"),
    ("GB8", "각\u{11A8}|각|\u{1161}"),
    ("GB9a", "कि|क"), ("GB9b", "\u{600}a|b"), ("GB9c", "क्ष|क्\u{200D}ष|क्\u{200C}|ष|a\u{94D}|ष"),
    ("GB9c, since Unicode 17", "\u{1B13}\u{1B44}\u{1B13}|ក្ក"), ("GB11", "👩🏽\u{200D}🍳|a\u{200D}|🍳"), ("GB12", "a|🇯🇵|🇧🇷|🇩"),
  ])
  func clustersFollowTheAnnex(rule: String, example: String) throws {
    #expect(try marked(example) { $0.wrap(.characters) } == [example, example])
  }
}
