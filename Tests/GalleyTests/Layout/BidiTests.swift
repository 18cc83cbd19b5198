import GalleyBook
import Testing

struct BidiTests {
  @Test func eachParagraphFindsItsOwnDirection() throws {
    let layout: TextLayout = try layOut("Hi שלום\nשלום Hi", width: 200)
    #expect(layout.lines.map(\.isRightToLeft) == [false, true])
    #expect(layout.lines[0].x == 0)
    #expect(isClose(layout.lines[1].x + layout.lines[1].width, 200))
  }

  @Test func aGivenDirectionOverridesTheFirstStrongCharacter() throws {
    #expect(try layOut("48 + 7", traits: .rightToLeft).allGlyphs.map(\.cluster) == [5, 4, 3, 2, 0, 1])
    #expect(try layOut("Hi", traits: Traits(locale: "ar_EG")).lines[0].isRightToLeft)
  }

  @Test func textIsWrappedBeforeItIsReorderedAndMirrored() throws {
    let layout: TextLayout = try layOut("אבג (דה 12) וז", width: 60)
    #expect(layout.texts == ["אבג (דה", "12) וז"])
    #expect(layout.glyphs(of: "(").map(\.id) == Oracle.shape(")").map(\.id))
    #expect(layout.glyphs(of: "12").map(\.id) == Oracle.shape("12").map(\.id))
  }

  @Test func iconsRunWithTheirText() throws {
    let layout: TextLayout = try layOut("א " + Icon("star").size(10) + " ב " + Icon("star").size(20))
    #expect(layout.allGlyphs.filter { $0.family == nil }.map(\.advance) == [20, 10])
  }

  @Test func isolatesNestAndKeepNeighboursApart() throws {
    func order(_ text: AttributedText, _ traits: Traits = Traits()) throws -> [Int?] {
      try layOut(text, traits: traits).allGlyphs.map(\.cluster)
    }
    #expect(try order("x" + Run("א") + "ב") == [0, 3, 1])
    #expect(try order("x" + "א".isolated() + "ב".isolated()) == [0, 1, 3])
    #expect(try order("x".isolated() + "y".isolated(), .rightToLeft) == [1, 0])
    #expect(try order("א".isolated() + "x!") == [0, 2, 3])
    #expect(try order(("א".isolated() + "x!").isolated(), .rightToLeft) == [0, 2, 3])
  }

  @Test func aParagraphThatIsOneIsolateTakesItsDirection() throws {
    #expect(try layOut("שלום".isolated()).lines[0].isRightToLeft)
    #expect(try !layOut(("שלום".isolated() + " wrote").isolated()).lines[0].isRightToLeft)
  }
}
