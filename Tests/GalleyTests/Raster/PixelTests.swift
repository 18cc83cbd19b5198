import GalleyBook
import Testing

struct PixelTests {
  @Test func sizesRoundUpToWholePixels() throws {
    let cell = AttributedCell(decorator: PlainDecorator("", insets: .zero), height: 0.1 * 3)
    let bitmap: Bitmap = try cell.render(width: 100.21, scale: 10)
    #expect((bitmap.width, bitmap.height) == (1_003, 3))
    #expect(try AttributedCell(decorator: PlainDecorator("", insets: .zero)).render(width: nil).height == 1)
    #expect(failure { try AttributedCell().render(width: 40_000) }?.kind == .limitExceeded)
  }

  @Test func glyphsStandAtQuartersOfAPixel() throws {
    func center(_ shift: Double) throws -> Double {
      let insets = Insets(top: 0, leading: 4 + shift, bottom: 0, trailing: 0)
      let bitmap: Bitmap = try AttributedCell(decorator: PlainDecorator("l", insets: insets)).render(
        width: 20, scale: 1)
      let row: [Double] = (0..<20).map { Double(255 - (bitmap[$0, 10]?.red ?? 0)) }
      return row.enumerated().reduce(0) { $0 + Double($1.offset) * $1.element } / row.reduce(0, +)
    }
    for shift in [0.25, 0.5, 0.75] { #expect(isClose(try center(shift) - center(0), shift, within: 0.12)) }
  }

  @Test func translucentTextBlendsByArithmetic() throws {
    // Half of the way from 200 to 0, and from 100 to 255.
    let bitmap: Bitmap = try draw(
      Run("█").font("monospace").size(30).color(Color("#00ff0080")), background: Color("#c86400"))
    #expect(bitmap[bitmap.width / 2, bitmap.height / 2] == RGBA(red: 100, green: 178, blue: 0))
  }

  @Test func whiteOnClearHasNoDarkFringe() throws {
    let bitmap: Bitmap = try draw(Run("Owl").color(.white), background: .clear)
    #expect(bitmap.places { $0.alpha > 0 && $0.alpha < 255 }.count > 50)
    #expect(bitmap.places { $0.alpha > 0 && $0.red < 255 }.isEmpty)
  }

  @Test func inkOverhangsItsLineAndItsAdvance() throws {
    let text: AttributedText = Run("jiff").italic().size(48)
    #expect(try #require(draw(text, inset: 20).bounds(where: \.isInk)).x < 19)
    #expect(
      isClose(try draw(text.lineHeight(10), inset: 30).darkness, try draw(text, inset: 30).darkness, within: 0.001))
  }

  @Test func emojiAreInColorAndNotShaved() throws {
    let (tight, padded): (Bitmap, Bitmap) = (try draw("🌙😴"), try draw("🌙😴", inset: 10))
    #expect(tight.places(where: \.isColorful).count > 500)
    #expect(isClose(tight.darkness, padded.darkness, within: padded.darkness / 100))
  }

  @Test func aLigatureIsPaintedInParts() throws {
    let bitmap: Bitmap = try draw((Run("f").color(.pureRed) + Run("fi").color(.pureBlue)).font("Noto Serif").size(40))
    let third: Double = Oracle.shape("ffi", font: bundled("NotoSerif-Regular.ttf"), size: 40).width / 3
    #expect(isClose(try #require(bitmap.bounds(where: \.isRed)).maxX, third, within: 0.5))
    #expect(isClose(try #require(bitmap.bounds(where: \.isBlue)).x, third, within: 0.5))
  }

  @Test func anUnderlineSkipsDescenders() throws {
    func gaps(_ text: String) throws -> Int {
      let columns: Set<Int> = Set(
        try draw(Run(text).size(30).underline(color: .pureRed), inset: 2).places(where: \.isRed).map(\.x))
      return columns.count { !columns.contains($0 + 1) } - 1
    }
    #expect(try gaps("nnnnn") == 0)
    #expect(try gaps("npnpn") == 2)
  }

  @Test func aHighlightWrapsAcrossLines() throws {
    let layout: TextLayout = try layOut("aa " + Run("bb cc").highlight(.pureRed) + " dd", width: 50)
    let bitmap: Bitmap = try Renderer.shared.render(Drawing(layout, background: RGBA(red: 255, green: 255, blue: 255)))
    #expect(bitmap[2, 1]?.isRed == false)
    #expect(bitmap[60, 1]?.isRed == true)
    #expect(bitmap[2, 44]?.isRed == true)
    #expect(bitmap[60, 44]?.isRed == false)
  }

  @Test(arguments: [0.0, 6, 30])
  func aShadowIsMovedAndSpreadByItsBlur(blur: Double) throws {
    let glyph: AttributedText = Run("█").font("monospace").size(30)
    let plain: Bitmap = try draw(glyph, inset: 45)
    let shadow: Bitmap = try draw(glyph.color(.black).shadow(x: 4, y: 2, blur: blur, color: .pureRed), inset: 45)
    let (letter, cast): (Rect, Rect) = (
      try #require(plain.bounds(where: \.isInk)), try #require(shadow.bounds { $0.green < 250 && $0.red > 250 })
    )
    #expect(cast.maxX >= letter.maxX + 3.5 + blur / 3)
    #expect(cast.maxX <= letter.maxX + 4 + blur * 1.2)
  }

  /// A bitmap under 32 pixels wide takes the SSE loop, and a wider one AVX2 where the CPU has it.
  @Test(arguments: [12.0, 100])
  func everyGrayLoopAgreesWithTheScalarOne(width: Double) throws {
    let cell = AttributedCell(
      decorator: PlainDecorator(Run("W@").size(40).color(Color("#33333399")).wrap(.never), insets: Insets(-3)))
    let bitmaps: [Bitmap] = try [.shared, plainRenderer].map { try cell.render(width: width, scale: 1, renderer: $0) }
    #expect(bitmaps[0] == bitmaps[1])
    #expect(bitmaps[0].darkness > 20)
  }

  @Test func aHugeGlyphIsDrawnOnlyWhereItShows() throws {
    let cell = AttributedCell(
      decorator: PlainDecorator(Run("█").font("monospace").size(2_000), insets: .zero), height: 10)
    #expect(try cell.render(width: 10, scale: 16)[80, 80] == RGBA(red: 0, green: 0, blue: 0))
  }

  @Test(arguments: [
    (0 as UInt8, "#000", "#fff"), (3, "#f00", "#fff"), (3, "#f00", "clear"), (2, "emoji", "#fff"),
    (6, "emoji", "clear"),
  ])
  func pngTakesTheLeastFormThatIsLossless(colorType: UInt8, color: String, background: String) throws {
    let text: AttributedText = color == "emoji" ? "🌈🦦" : Run("Lossless").color(Color(color))
    let bitmap: Bitmap = try draw(text, background: Color(background))
    for compression in [Bitmap.Compression.fast, .small] {
      let png: [UInt8] = bitmap.png(compression: compression)
      #expect(png[25] == colorType)
      #expect(Bitmap(try Image(bytes: png)) == bitmap)
    }
  }
}
