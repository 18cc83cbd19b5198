import Foundation
import GalleyBook
import Testing

struct AttributedTextTests {
  @Test func whatGoesBetweenTwoIsolatesJoinsNeither() {
    var text: AttributedText = "ab".isolated() + "cd".isolated()
    let seam: String.Index = text.string.index(text.string.startIndex, offsetBy: 2)
    text.replaceSubrange(seam..<seam, with: " x ")
    #expect(text == "ab".isolated() + " x " + "cd".isolated())
  }

  @Test func builderJoinsRunsAndPutsParagraphsOnTheirOwnLines() {
    let showsNote: Bool = false
    let text = AttributedText {
      "a"
      Run("b").bold()
      Paragraph(spacingBefore: 3) { "c\nd" }
      if showsNote { Paragraph { "note" } }
      for letter in ["e", "f"] { letter }
    }
    #expect(text.string == "ab\nc\nd\nef")
    #expect(text.segments.map(\.text) == ["a", "b\n", "c\n", "d\nef"])
    #expect(text.segments.map(\.attributes.spacingBefore) == [nil, nil, 3, nil])
  }

  @Test func theInnermostModifierWins() {
    let text: AttributedText = (Run("a").color(.red).features(["tnum": 1]) + "b").color(.blue).features([
      "tnum": 0, "zero": 1,
    ])
    #expect(text.segments.map(\.attributes.color) == [.red, .blue])
    #expect(text.segments[0].attributes.features == ["tnum": 1, "zero": 1])
  }

  @Test func attributesAreReadAndSetByRange() throws {
    var text: AttributedText = Run("héllo ").bold() + "wörld"
    let range: Range<String.Index> = try #require(text.range(of: "lo wö"))
    #expect(text[range, \.weight] == nil)
    text[range, \.color] = .red
    #expect(text.segments.map(\.text) == ["hél", "lo ", "wö", "rld"])
    #expect(text[range, \.color] == .red)
    #expect(text.attributes(at: range.lowerBound).weight == .bold)
    #expect(text[range] == (Run("lo ").bold() + "wö").color(.red))
    text[range, \.color] = nil
    #expect(text == Run("héllo ").bold() + "wörld")
  }

  @Test func replacingInsideAnIsolateKeepsItWhole() throws {
    var text: AttributedText = "<" + "one two six".isolated() + ">"
    text.replaceSubrange(try #require(text.range(of: "two")), with: Run("3").bold())
    #expect(text == "<" + ("one " + Run("3").bold() + " six").isolated() + ">")
  }

  @Test func foundationsAttributedStringCarriesEverythingBothWays() throws {
    let text = AttributedText {
      Run("שרה").bold().color(.blue).language("he").isolated()
      Run(" a b").link("not a url: 100%").underline(.wavy, color: .red).shadow(y: 1).tracking(2)
      Icon("star").link("https://example.com/")
      TextList { "item" }.alignment(.end)
    }
    #expect(AttributedText(AttributedString(text)) == text)

    var foreign = AttributedString("tap")
    foreign.link = URL(string: "https://example.com/")
    foreign.size = 20
    #expect(AttributedText(foreign) == Run("tap").link("https://example.com/").size(20))
  }

  @Test func aFaultSurvivesTheTripThroughFoundation() {
    let broken: AttributedText = "a" + "bc".ruby(each: ["d"])
    #expect(failure { try layOut(AttributedText(AttributedString(broken))) }?.key == "ruby")
  }

  @Test func replacingDoesNotMultiplyAnnotations() throws {
    var text: AttributedText = Icon(systemName: "no.such.symbol") + "aaaaz"
    for _ in 0..<4 { text.replaceSubrange(try #require(text.range(of: "a")), with: "b") }
    #expect(text.annotations.count == 1)
  }

  @Test func colorsFollowTheTraitsWithApplesValues() throws {
    #expect(try Color.secondaryLabel.resolved(for: .light).description == "#3c3c4399")
    #expect(try Color("systemBlue").resolved(for: .dark).description == "#0a84ff")
    #expect(try Color.blue.resolved(for: Traits(increasesContrast: true)).description == "#0040dd")
    #expect(try Color("#F80").opacity(0.5).resolved(for: .dark).description == "#ff880080")
  }

  @Test func aThemeReplacesAndAddsColors() throws {
    let theme = Theme(colors: [
      "blue": Color(light: Color("#111"), dark: Color("#eee")), "brand": .blue, "loop": Color("loop"),
    ])
    #expect(try Color("brand").resolved(for: Traits(appearance: .dark, theme: theme)).description == "#eeeeee")
    #expect(failure { try Color("loop").resolved(for: Traits(theme: theme)) }?.kind == .invalidValue)
    #expect(
      failure { try Color("brnad").resolved(for: Traits(theme: theme)) }?.message.contains("did you mean \"brand\"")
        == true)
  }

  @Test(arguments: [(ContentSize.xs, 14.0, 19.0), (.default, 17, 22), (.xxxl, 23, 29), (.ax5, 53, 64.14)])
  func bodyFollowsTheContentSize(contentSize: ContentSize, size: Double, height: Double) throws {
    let line: TextLayout.Line = try layOut(Run("Hello").style(.body), traits: Traits(contentSize: contentSize)).lines[0]
    #expect(isClose(line.width, Oracle.shape("Hello", size: size).width))
    #expect(isClose(line.height, height))
  }

  @Test(arguments: [
    (Run("x").font("Intre"), "font", "\"Inter\""), (Icon("peopel").attributedText, "icon", "\"people\""),
    (Run("x").size(.nan), "size", "0.1 to 2000"), (Run("x").weight(0), "weight", "1 to 1000"),
    (Run("x").features(["tabular": 1]), "features", "four characters"),
    (Run("x").language("en us"), "language", "BCP 47"),
    (Run("x").lineSpacing(.infinity), "lineSpacing", "out of range"),
    (Run("x").shadow(blur: 501), "shadow.blur", "0 to 500"),
    (AttributedText(String(repeating: "x", count: 4 << 20 + 1)), "text", "4 MB"),
  ])
  func aFaultIsThrownWhenTheTextIsPrepared(text: AttributedText, key: String, advice: String) throws {
    let error: GalleyError = try #require(failure { try Renderer.shared.prepare(text) })
    #expect(error.key == key)
    #expect(error.message.contains(advice))
  }

  @Test func equalTextsJoinAlike() {
    let texts: [AttributedText] = [
      "a", Paragraph { "a" }.attributedText, "a\n", Paragraph { "a\n" }.attributedText, "",
      Paragraph { "" }.attributedText,
    ]
    for one in texts {
      for other in texts where one == other {
        #expect(one.hashValue == other.hashValue)
        #expect(("x" + one + "y").string == ("x" + other + "y").string)
      }
    }
    #expect(texts[0] != texts[1])
  }
}
