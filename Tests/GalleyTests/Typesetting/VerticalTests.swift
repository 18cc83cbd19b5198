import GalleyBook
import GalleyVector
import Testing

struct VerticalTests {
  private let sentence: String = "「今日は、フェリーで港へ行く。」と彼女は言った。"

  private func column(
    _ text: some TextContent, width: Double? = nil, height: Double? = nil, _ fitting: TextFitting = TextFitting()
  )
    throws -> TextLayout
  {
    try layOut(text.language("ja").size(20).writingMode(.vertical), width: width, height: height, fitting)
  }

  @Test func aSpaceAfterCombinedTextStaysOutOfItsSquare() throws {
    func square(_ text: String) throws -> [UInt8] {
      try draw(text.orientation(.combined).writingMode(.vertical)).rgbaBytes
    }
    #expect(try square("12 ") == square("12"))
  }

  @Test func uprightGlyphsAreWhereHarfBuzzPutsThem() throws {
    let layout: TextLayout = try column(sentence.punctuation(.full))
    let expected: [Oracle.Glyph] = Oracle.shape(
      sentence, font: bundled("NotoSansCJK-Regular.ttc"), size: 20, language: "ja", runsDown: true)
    let line: TextLayout.Line = try #require(layout.lines.first)
    #expect(layout.ids == expected.map(\.id))
    #expect(layout.ids != (try layOut(sentence.language("ja")).ids))
    #expect(isClose(line.height, expected.width))
    #expect(isClose(line.baseline, line.frame.center.x))
    var pen: Double = line.top
    for (own, glyph) in zip(expected, layout.allGlyphs) {
      #expect(isClose(glyph.position.x, line.baseline + own.dx))
      #expect(isClose(glyph.position.y, pen - own.dy))
      pen += own.advance
    }
  }

  /// The classes are those of UAX 50.
  @Test(arguments: [
    ("漢あア한😀7\u{FE0F}\u{20E3}©（ー", GlyphOrientation.upright), ("Aéβя—=-ᠮ", .sideways), ("مرحبا", .sideways),
  ])
  func charactersStandAsUnicodeSays(text: String, orientation: GlyphOrientation) throws {
    #expect(try column(text).allGlyphs.allSatisfy { $0.orientation == orientation })
  }

  @Test func anUprightLetterOfAVariableFontIsCentredInItsRoom() throws {
    let bitmap: Bitmap = try draw("H".orientation(.upright).size(40).writingMode(.vertical))
    #expect(isClose(try #require(bitmap.bounds(where: \.isInk)).center.y, Double(bitmap.height) / 4, within: 1))
  }

  @Test func orientationCanBeSet() throws {
    #expect(try column("Ab".orientation(.upright)).allGlyphs.map(\.orientation) == [.upright, .upright])
    #expect(try column("漢".orientation(.sideways)).allGlyphs.map(\.orientation) == [.sideways])
    #expect(try column("بب".orientation(.upright)).ids == layOut("بب").ids)
  }

  @Test(arguments: [("第12回", 2, 3), ("第7回", 2, 3), ("第2026回", 4, 3), ("第 12 回", 2, nil)] as [(String, Int, Int?)])
  func aShortNumberTakesOneSquare(text: String, digits: Int, squares: Int?) throws {
    let cell: PlainDecorator = PlainDecorator(text.uprightDigits(digits).language("ja").size(20).writingMode(.vertical))
    let layout: TextLayout = try AttributedCell(decorator: cell).layout(width: nil).text
    #expect(layout.allGlyphs.filter { $0.advance == 0 || $0.advance > 15 }.allSatisfy { $0.orientation == .upright })
    if let squares { #expect(isClose(layout.lines[0].height, 20 * Double(squares))) }
    let ink: Rect = try #require(
      try draw(text.filter(\.isASCII).size(20).uprightDigits(digits).writingMode(.vertical)).bounds(where: \.isInk))
    #expect(ink.width <= 20.5)
  }

  @Test(arguments: ["第123回", "A4判", "約3.5倍", "iPhone 15を"])
  func otherNumbersLieOnTheirSides(text: String) throws {
    let digit: String = String(try #require(text.first { $0.isASCII && $0.isNumber }))
    #expect(try column(text).glyphs(of: digit).map(\.orientation) == [.sideways])
  }

  @Test func aSquareIsNeverBroken() throws {
    #expect(try column("あ12い".wrap(.characters), height: 5).texts == ["あ", "12", "い"])
  }

  @Test func sidewaysTextIsHorizontalTextTurned() throws {
    let text: AttributedText = "Harbour fig".size(30).stroke(width: 1, color: .pureRed).color(.black.opacity(0.5))
    let (across, down): (Bitmap, Bitmap) = (try draw(text, inset: 10), try draw(text.writingMode(.vertical), inset: 10))
    let flat: [(x: Int, y: Int)] = across.places(where: \.isRed)
    let turned: [(x: Int, y: Int)] = down.places(where: \.isRed)
    let sum: Int = try #require(flat.map(\.y).max()) + #require(turned.map(\.x).min())
    #expect(flat.count > 500)
    #expect(
      Set(flat.map { [$0.x, $0.y] }).symmetricDifference(turned.map { [$0.y, sum - $0.x] }).count < flat.count / 50)
  }

  @Test func linesFollowAsTheModeSays() throws {
    let leftwards: TextLayout = try column(sentence, width: 200, height: 170, TextFitting(verticalAlignment: .top))
    let rightwards: TextLayout = try column(
      sentence.writingMode(.verticalLeftToRight), width: 200, height: 170, TextFitting(verticalAlignment: .top))
    #expect(leftwards.texts == rightwards.texts)
    #expect(leftwards.lines.count > 2)
    for (index, (left, right)) in zip(leftwards.lines, rightwards.lines).enumerated() {
      #expect(isClose(left.frame.maxX, 200 - Double(index) * left.width))
      #expect(isClose(right.x, Double(index) * right.width))
    }
    #expect(isClose(try column(sentence, width: 200, height: 170).frame.center.x, 100))
  }

  @Test func alignmentAndFittingGoAlongTheLines() throws {
    #expect(isClose(try column("あい".alignment(.center), height: 100).lines[0].top, 30))
    #expect(isClose(try column("あい".alignment(.end), height: 100).lines[0].top, 60))
    #expect(isClose(try column("あいうえおかき".alignment(.justified), height: 110).lines[0].height, 110))
    #expect(try column("あいうえおかき", width: 40, height: 100).texts == ["あいうえ︙"])
    let shrunk: TextLayout = try column("あいうえおかきく", height: 100, TextFitting(maxLines: 1, minimumScale: 0.5))
    #expect(isClose(shrunk.fontScale, 100 / 160, within: 0.002))
  }

  @Test func queriesAreOnThePage() throws {
    let layout: TextLayout = try column("あい" + "うえ".link("u") + "おかき", height: 100)
    let x: Double = layout.lines[0].frame.center.x
    #expect(layout.link(at: Point(x: x, y: 50)) == "u")
    #expect(layout.link(at: Point(x: x, y: 30)) == nil)
    #expect(layout.nearestIndex(to: Point(x: -50, y: 25)).map { layout.text.string[$0] } == "き")
    let rects: [Rect] = layout.rects(for: try #require(layout.text.range(of: "うえ")))
    #expect(rects == [Rect(x: layout.lines[0].x, y: 40, width: layout.lines[0].width, height: 40)])
  }

  @Test(arguments: [("ja", 1.0), ("zh", -1.0)])
  func anUnderlineIsOnTheSideThatCSSGives(language: String, side: Double) throws {
    let bitmap: Bitmap = try draw(
      "国国".size(40).language(language).underline(.double, color: .pureRed).writingMode(.vertical), inset: 10)
    let rule: Rect = try #require(bitmap.bounds(where: \.isRed))
    #expect(isClose(rule.height, 80, within: 0.6))
    #expect(side * (rule.center.x - Double(bitmap.width) / 4) > 20 + rule.width / 2)
  }

  @Test func aPictureAndAHighlightStayUpright() throws {
    let image = Image(try draw(" ", inset: 5, background: .pureRed))
    let bitmap: Bitmap = try draw(
      ("国国".highlight(.pureBlue).color(.pureBlue) + Picture(image, width: 12, height: 30)).size(20).writingMode(
        .vertical))
    let picture: Rect = try #require(bitmap.bounds(where: \.isRed))
    #expect([picture.y, picture.width, picture.height] == [40, 12, 30])
    #expect(isClose(picture.center.x, Double(bitmap.width) / 4, within: 0.6))
    #expect(bitmap.bounds(where: \.isBlue)?.height == 40)
  }

  @Test func theAuditWorksAlongTheLines() throws {
    func rules(_ text: AttributedText, insets: Double = 10, margin: Double = 0) throws -> [AuditRule] {
      let cell = AttributedCell(
        decorator: PlainDecorator(text.size(20).writingMode(.vertical), insets: Insets(insets)), height: 125)
      return try Audit(margin: margin).findings(in: RenderRequest(cell, width: 55)).map(\.rule)
    }
    #expect(try rules("あいうえお") == [])
    #expect(try rules("あいうえお", margin: 20) == [.truncated])
    #expect(try rules("あい" + "otter".color(.white).highlight(.black)) == [])
    #expect(try rules("あい" + "otter".highlight(.black)) == [.contrast])
    #expect(try rules("otter".alignment(.end), insets: -9) == [.clipped])
  }

  @Test func aLabelWrapsAtItsOwnHeight() throws {
    let json: String =
      #"{"width": "fit", "insets": 0, "size": 20, "lineHeight": 30, "row": [{"text": "あいうえおかき", "writingMode": "vertical", "height": 60}]}"#
    let request: RenderRequest = try CellDocument.all(in: Array(json.utf8))[0].request()
    #expect(
      try request.content.drawing(width: nil, traits: Traits(), renderer: .shared).size == Size(width: 90, height: 60))
  }

  @Test func aPDFHasItsTextInOrder() throws {
    let cell = AttributedCell(
      decorator: PlainDecorator("12月のOtterは港へ行く".language("ja").size(20).writingMode(.vertical)), height: 160)
    let scratch = try Scratch()
    try scratch.write(
      "a.pdf", Renderer.shared.pdf(cell.drawing(width: nil, traits: Traits(), renderer: .shared), scale: 2))
    #expect(try scratch.shell("/usr/bin/pdftotext a.pdf -").output.filter { !$0.isWhitespace } == "12月のOtterは港へ行く")
  }

  /// UAX 50, section 3.2.1.
  @Test func aClusterWithAnEnclosingMarkIsUpright() throws {
    #expect(try column("あA\u{20DD}あ").allGlyphs.allSatisfy { $0.orientation == .upright })
  }
}
