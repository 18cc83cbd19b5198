import GalleyBook
import Testing

struct QueryTests {
  @Test func aLayoutAndARendererCanBeDumped() throws {
    var output: String = ""
    dump((try layOut("mill"), Renderer.shared), to: &output)
    #expect(output.contains("mill"))
  }

  @Test func pointsFindCharactersAndLinks() throws {
    let text: AttributedText = "é " + Run("link").link("u")
    let layout: TextLayout = try layOut(text)
    let inLink = Point(x: Oracle.shape("é l").width + 1, y: 5)
    #expect(layout.index(at: inLink) == text.range(of: "i")?.lowerBound)
    #expect(layout.link(at: inLink) == "u")
    #expect(layout.link(at: Point(x: 1, y: 5)) == nil)
    #expect(layout.index(at: Point(x: 500, y: 5)) == nil)
    #expect(layout.nearestIndex(to: Point(x: 500, y: 500)) == text.range(of: "k")?.lowerBound)
  }

  @Test func aRangeHasARectangleForEachLineAndDirection() throws {
    let wrapped: TextLayout = try layOut("one two six", width: 70)
    let rects: [Rect] = wrapped.rects(for: try #require(wrapped.text.range(of: "two si")))
    #expect(rects.count == 2)
    #expect(isClose(rects[0].maxX, Oracle.shape("one two").width))
    #expect(isClose(rects[1].width, Oracle.shape("si").width))
    let mixed: TextLayout = try layOut("ab אבג")
    #expect(mixed.rects(for: try #require(mixed.text.range(of: "b א"))).count == 2)
  }

  @Test func aLigatureIsSharedAmongItsLetters() throws {
    let layout: TextLayout = try layOut(Run("ffi").font("Noto Serif"))
    let third: Double = Oracle.shape("ffi", font: bundled("NotoSerif-Regular.ttf")).width / 3
    let range: Range<String.Index> = try #require(layout.text.range(of: "i"))
    let rect: Rect = try #require(layout.rects(for: range).first)
    #expect(isClose(rect.x, 2 * third))
    #expect(isClose(rect.width, third))
  }

  @Test func theAccessibilityLabelNamesIconsAndPictures() throws {
    let picture = Picture(try Image(contentsOfFile: fixture("quarters.png")))
    let text: AttributedText =
      Icon("local_shipping") + "On its wa\u{AD}y " + picture.accessibilityName("a map")
      + Icon("star").accessibilityName("") + picture
    #expect(
      try layOut(text, width: 60, TextFitting(maxLines: 1)).accessibilityLabel
        == "local shipping On its way a map image")
  }
}
