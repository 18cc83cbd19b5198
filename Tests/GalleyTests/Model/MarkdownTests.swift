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

  @Test func interpolatedTextKeepsItsAttributes() {
    #expect(Markdown("*\(Run("a").color(.red)) \(3)*").attributedText == (Run("a").color(.red) + " 3").italic())
  }

  @Test(arguments: ["# one", "1. two", "- three", "> four", "[five]: /six", "---", "<b>seven</b>"])
  func blockSyntaxIsShownAsTyped(source: String) {
    #expect(Markdown(source: source).attributedText == AttributedText(source))
  }
}
