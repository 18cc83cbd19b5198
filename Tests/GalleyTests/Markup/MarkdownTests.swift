import GalleyBook
import Testing

struct MarkdownTests {
  @Test func markupBecomesAttributes() {
    let expected = AttributedText {
      Run("a").italic() + " " + Run("b").bold() + " " + Run("*c*").font("monospace") + " " + Run("d").strikethrough()
        + " "
      Run("e").bold().link("/x?a&b") + " © & &nope;\u{2028}f g\nh"
    }
    let source: String = "*a* **b** `*c*` ~~d~~ [**e**](/x?a&amp;b) &copy; &amp; &nope;  \nf\ng\n\nh"
    #expect(Markdown(source: source).attributedText == expected)
  }

  @Test(arguments: ["*x*", "](evil)", "`", "\\", "&copy;", " padded ", "\n\n# h", "\u{10FFFC}0\u{10FFFD}", ""])
  func interpolatedValuesStayText(value: String) {
    #expect(
      Markdown("**\(value)** and [t](/u/\(value))").attributedText == value.bold() + " and "
        + Run("t").link("/u/" + value))
  }

  @Test(arguments: [
    ("", "提示：", "船已靠岸"), ("他说", "「好」", "就走了"), ("これは", "(重要)", "です"), ("", "주의(필수)", "입니다"), ("看", "“OK”", "了"),
    ("", "“重要”", "ABC"),
  ])
  func emphasisHoldsBesideEastAsianPunctuation(before: String, inside: String, after: String) {
    #expect(Markdown(source: "\(before)**\(inside)**\(after)").attributedText == before + inside.bold() + after)
  }

  @Test func oneAsteriskIsEmphasisAroundAQuotationAndElsewhereText() {
    #expect(Markdown(source: "他说*「好」*了").attributedText == "他说" + "「好」".italic() + "了")
    for text in ["姓名*：张三，电话*：123", "3*（4+5）*2"] {
      #expect(Markdown(source: text).attributedText == AttributedText(text))
    }
  }

  @Test func twoTildesStrikeInsideAWord() {
    #expect(Markdown(source: "a~~b~~c").attributedText == "a" + "b".strikethrough() + "c")
    #expect(
      Markdown(source: "[`a~~b`](/c~~d)\u{1400}").attributedText == "a~~b".font("monospace").link("/c~~d") + "\u{1400}")
  }

  @Test func eastAsianMarkupLeavesCodeLinksAndEscapesAlone() {
    #expect(Markdown(source: "`好*(a~b)`").attributedText == "好*(a~b)".font("monospace"))
    #expect(Markdown(source: "看**[这里](/~a)**吧").attributedText == "看" + "这里".bold().link("/~a") + "吧")
    #expect(Markdown(source: #"好\*：\*了"#).attributedText == "好*：*了")
    #expect(Markdown(source: "a**(b)**c").attributedText == "a**(b)**c")
  }

  @Test(arguments: ["2~4명, 6~8명", "好呀~谢谢~", "10%~20% or 30%~40%", "월~금, 토~일", "字母A~Z、a~z"])
  func singleTildesOfRangesAndTonesStay(source: String) {
    #expect(Markdown(source: source).attributedText == AttributedText(source))
    #expect(Markdown(source: "~~旧~~" + source).attributedText == "旧".strikethrough() + source)
    #expect(Markdown(source: "~old~").attributedText == "old".strikethrough())
  }

  @Test(arguments: [
    ("船已\n靠岸", "船已靠岸"), ("です。\niPhone", "です。iPhone"), ("他说\n**好**", "他说好"), ("수달이\n온다", "수달이 온다"),
    ("船\nboat", "船 boat"),
  ])
  func aLineEndIsNoSpaceInChineseOrJapanese(source: String, expected: String) {
    #expect(Markdown(source: source).attributedText.string == expected)
  }

  @Test func interpolatedTextKeepsItsAttributes() {
    #expect(Markdown("*\(Run("a").color(.red)) \(3)*").attributedText == (Run("a").color(.red) + " 3").italic())
  }

  @Test(
    arguments: [
      ("Pack:\n\n- oars\n- rope", ["Pack:", "•\toars", "•\trope"]), ("a|b\n-|-\n1|2", ["a", "b", "1", "2"]),
      ("```\na\n b\n```", ["a", " b"]), ("# Tides\nhigh", ["Tides", "high"]), ("a[^n]\n\n[^n]: b", ["a1", "1.\tb"]),
      ("1. FC Köln\nwins", ["1. FC Köln wins"]), ("a <b>\n\n    c", ["a <b>", "c"]), ("- one\n", ["- one"]),
      ("\u{FEFF}# Tides\r\n\r\n- [x] a\r\n- [ ] b\r\n", ["Tides", "☑\ta", "☐\tb"]),
    ] as [(String, [String])])
  func severalLinesHaveTheBlocksThatTheyShow(source: String, expected: [String]) throws {
    #expect(try layOut(Markdown(source: source)).texts == expected)
  }

  @Test(arguments: ["a | b", "- c", "<b>", "[^1]", "www.example.com", "```"])
  func aValueInBlocksStaysText(value: String) {
    let text: AttributedText = Markdown("|x|y|\n|-|-|\n|\(value)|<i>\(value)</i>|\n\n- \(value)").attributedText
    #expect(text.string == "x\ny\n\(value)\n\(value)\n•\t\(value)")
    #expect(text.spans.allSatisfy { $0.attributes.link == nil })
  }

  @Test func aTagThatWouldSwallowTheRestIsText() throws {
    let text = Markdown(blocks: "Use a <title> tag.\n\n<style>p { color: red }</style>\n\nEnd")
    #expect(try layOut(text).texts == ["Use a <title> tag.", "End"])
    #expect(text.attributedText.spans.last?.attributes.color == .pureRed)
  }

  /// cmark-gfm changes a global table while it parses, and another thread's tildes would then be text.
  @Test func threadsReadAlike() async {
    let expected: AttributedText = "a " + "b".strikethrough()
    await withTaskGroup(of: Bool.self) { group in
      for _ in 0..<4 { group.addTask { (0..<500).allSatisfy { _ in Markdown("a ~~b~~").attributedText == expected } } }
      for await agrees in group { #expect(agrees) }
    }
  }

  @Test(arguments: [("a|b\n-|-|-\n", ""), ("www.a_", ""), ("![[]()", ""), ("- ", "\n")])
  func whatWouldTakeTheParserMinutesIsRefused(piece: String, then tail: String) {
    let source: String = String(repeating: piece, count: 60_000) + "a" + String(repeating: tail, count: 60_000)
    #expect(Markdown(blocks: source).attributedText.fault?.message.contains("less Markdown") == true)
  }

  @Test(arguments: ["# one", "1. two", "- three", "> four", "[five]: /six", "---", "<b>seven</b>"])
  func blockSyntaxIsShownAsTyped(source: String) {
    #expect(Markdown(source: source).attributedText == AttributedText(source))
  }
}
