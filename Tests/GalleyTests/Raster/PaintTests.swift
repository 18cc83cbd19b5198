import GalleyBook
import Testing

/// Translucent ink, strokes and coloured marks.
struct PaintTests {
  private static let half = Color("#00000080")

  private func alphas(_ text: some TextContent, renderer: Renderer = .shared) throws -> [Int] {
    let bytes: [UInt8] = try draw(text, inset: 8, background: .clear, renderer: renderer).rgbaBytes
    return stride(from: 3, to: bytes.count, by: 4).map { Int(bytes[$0]) }
  }

  private static let overlaps: [@Sendable (Color) -> AttributedText] = [
    { "مستشفى جميل".color($0) },
    { ("مستش".color($0) + "فى".color($0).link("https://example.com")) },
    { "पुरानी चक्की".color($0) },
    { "minimum".tracking(-5).color($0) },
    { "gypsy\nhill".lineHeight(12).color($0) },
    { "😀😀".tracking(-20).color($0) },
    { "struck".strikethrough().color($0) },
    { "WAVE".color($0).stroke(width: 4) },
    { "WAVE".color(.clear).stroke(width: 4, color: $0) },
    { "one\ntwo".color(.clear).highlight($0, radius: 6, padding: 8) },
  ]

  @Test(arguments: overlaps.indices)
  func translucentInkIsEvenWhereItOverlapsItself(index: Int) throws {
    let half: [Int] = try alphas(PaintTests.overlaps[index](PaintTests.half).size(32))
    let opaque: [Int] = try alphas(PaintTests.overlaps[index](.black).size(32))
    #expect(opaque.count { $0 == 255 } > 200)
    #expect(half.max() ?? 0 <= 130)
    #expect(zip(half, opaque).count { abs($0 - $1 * 128 / 255) > 3 } <= half.count / 2_000)
  }

  @Test func aWideStrokeHasNoHoleAroundADot() throws {
    // A disc of the dot's radius and 20 pixels more.
    let radius: Double = (try draw(".".size(30).color(.black), inset: 14).darkness / .pi).squareRoot() + 20
    let bitmap: Bitmap = try draw(".".size(30).color(.black).stroke(width: 10), inset: 14)
    #expect(isClose(bitmap.darkness / (.pi * radius * radius), 1, within: 0.03))
  }

  @Test func lettersShowOnAHighlightOfTheirOwnColour() throws {
    #expect(try alphas("one\ntwo".size(32).color(PaintTests.half).highlight(PaintTests.half)).max() == 192)
  }

  @Test func theLayersOfAColourGlyphFadeAsOne() throws {
    var font = TestFont("Layers", characters: "A")
    font.tables["COLR"] = [0, 1, .longOffset([1, 0, 2]), .longOffset([1, 0, 1, 1]), 2]
    font.tables["CPAL"] = [0, 2, 1, 2, .longOffset([.bytes([0, 0, 255, 255, 255, 0, 0, 255])]), 0]
    let bitmap: Bitmap = try draw("A".font("Layers").size(40).color(PaintTests.half), renderer: Renderer(font))
    #expect(bitmap.places { $0 == RGBA(red: 127, green: 127, blue: 255, alpha: 255) }.count > 1_000)
  }

  @Test(arguments: ["HA", "جميل"], ["#00000000", "#0000ff40"])
  func aStrokeStaysOutsideItsLetters(word: String, fill: String) throws {
    let text: AttributedText = word.size(60).bold()
    let inside: [(x: Int, y: Int)] = try draw(text.color(.black), inset: 8).places { $0.red == 0 }
    let hollow: Bitmap = try draw(text.color(Color(fill)).stroke(width: 3, color: .pureRed), inset: 8)
    let stroked: Set<Int> = Set(hollow.places { $0.blue < 250 }.map { $0.y << 16 | $0.x })
    #expect(stroked.count > 500)
    #expect(inside.count > 500)
    #expect(inside.count { stroked.contains($0.y << 16 | $0.x) } == 0)
  }

  @Test(arguments: [
    ("س", "\u{64E}", "م"), ("ש", "\u{5B8}", "ל"), ("क", "\u{93F}", "त"), ("ก", "\u{E48}", "า"), ("e", "\u{301}", "t"),
    ("i", "\u{300}", "t"), ("a", "\u{323}", "t"), ("は", "\u{309A}", "t"), ("ê", "\u{301}", "t"),
    ("e", "\u{323}\u{302}", "t"), ("क", "\u{93C}", "त"), ("कि", "\u{902}", "त"), ("بّ", "\u{64E}", "م"),
  ])
  func aMarkCanHaveItsOwnColour(letter: String, mark: String, rest: String) throws {
    let painted: AttributedText = (Run(letter) + mark.color(.pureRed) + Run(rest)).size(60).color(.black)
    let plain: AttributedText = (letter + mark + rest).size(60).color(.black)
    #expect(try layOut(painted).allGlyphs == layOut(plain).allGlyphs)
    let bitmap: Bitmap = try draw(painted, inset: 10)
    // What is left black is the letters, whose ink does not depend on where they stand.
    let black: Double =
      Double(
        stride(from: 0, to: bitmap.rgbaBytes.count, by: 4).map { [bytes = bitmap.rgbaBytes] in 255 - Int(bytes[$0]) }
          .reduce(0, +)) / 255
    let letters: String = (letter == "i" ? "ı" : letter) + rest
    #expect(isClose(black / (try draw(letters.size(60).color(.black), inset: 10).darkness), 1, within: 0.02))
    #expect(bitmap.places(where: \.isRed).count > 30)
  }

  @Test(arguments: ["Bob", "سلام", "שלום"], ["\u{200E}", "\u{200F}", "\u{2069}", "\u{200B}", "\u{2060}", "\u{AD}"])
  func anInvisibleNeighbourLendsALetterNoColour(name: String, control: String) throws {
    for text in [name + control.color(.pureRed), control.color(.pureRed) + name] {
      #expect(try draw(text.size(60)).places(where: \.isColorful).isEmpty)
    }
  }
}
