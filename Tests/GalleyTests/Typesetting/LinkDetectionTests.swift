import GalleyBook
import Testing

struct LinkDetectionTests {
  private func links(in text: some TextContent, _ rules: LinkDetection = LinkDetection()) throws -> [String] {
    let layout: TextLayout = try layOut(text.detectingLinks(rules))
    return layout.links.map { "\(layout.text.string[$0.range]) \($0.url)" }
  }

  @Test(arguments: [
    ("See https://a.example/b?c=1#d.", "https://a.example/b?c=1#d"),
    ("(HTTP://a.example:80/x_(y))", "HTTP://a.example:80/x_(y)"),
    ("at https://ana:1@a.example/x,", "https://ana:1@a.example/x"),
    ("詳細はhttps://a.exampleです。", "https://a.example"), ("见https://a.example/wiki/東京。", "https://a.example/wiki/東京"),
    ("https://a.example/abcを見て", "https://a.example/abc"), ("«https://пример.рф/путь»", "https://пример.рф/путь"),
    ("انظر https://مثال.مصر، ثم", "https://مثال.مصر"), ("https://例え.テスト/ ", "https://例え.テスト/"),
    ("See https://a.example/Ebb–flow today", "https://a.example/Ebb–flow"),
    ("https://a.example/ジョン・スミス、", "https://a.example/ジョン・スミス"), ("https://a.example/CO₂.", "https://a.example/CO₂"),
    ("https://a.example/b—and more", "https://a.example/b"), ("https://a.example/b– and", "https://a.example/b"),
    ("https://a.example/b・詳細", "https://a.example/b"),
  ])
  func aURLEndsWhereItsSentenceGoesOn(text: String, url: String) throws {
    #expect(try links(in: text) == ["\(url) \(url)"])
  }

  @Test(arguments: [
    ("www.a.example, too", "www.a.example https://www.a.example"),
    ("<a.b+c@d.example>.", "a.b+c@d.example mailto:a.b+c@d.example"),
    ("連絡はana@a.exampleまで", "ana@a.example mailto:ana@a.example"), ("Hi @ana_b.", "@ana_b mention:ana_b"),
    ("@anaさん", "@ana mention:ana"), ("@ana@a.example!", "@ana@a.example mention:ana@a.example"),
    ("@Ян", "@Ян mention:%D0%AF%D0%BD"),
    ("今日は＃晴。", "＃晴 tag:%E6%99%B4"), ("#कि ", "#कि tag:%E0%A4%95%E0%A4%BF"),
    ("#a\u{200C}b", "#a\u{200C}b tag:a%E2%80%8Cb"),
  ])
  func eachKindHasItsLink(text: String, link: String) throws { #expect(try links(in: text) == [link]) }

  @Test(arguments: [
    "C# and F#m", "#123", "&#x41;", "a @ b", "left-pad@1.3.0", "http://", "awww.so.cute", "www.x", "#\u{FE0F}\u{20E3}",
    "javascript:a.b",
  ])
  func otherTextIsLeftAlone(text: String) throws { #expect(try links(in: text).isEmpty) }

  @Test func rulesChooseKindsAndLeaveLinksAsTheyAre() throws {
    let tags = LinkDetection(findsURLs: false, findsAddresses: false, mentionPrefix: nil, tagPrefix: "app://t/")
    #expect(try links(in: "https://a.example/?#b a@b.example @c #d", tags) == ["#d app://t/d"])
    #expect(try links(in: "#a".link("own") + " #" + "b".bold() + " #c".detectingLinks(.off)) == ["#a own", "#b tag:b"])
    #expect(try draw("#a".detectingLinks()).rgbaBytes == draw("#a".link("u")).rgbaBytes)
  }
}
