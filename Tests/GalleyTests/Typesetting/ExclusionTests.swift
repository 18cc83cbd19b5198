import GalleyBook
import Testing

struct ExclusionTests {
  private let text: AttributedText = (prose + " " + prose + " " + prose).size(14).lineHeight(20)

  private func fitting(_ shapes: Exclusion..., maxLines: Int = 0) -> TextFitting {
    var fitting = TextFitting(maxLines: maxLines)
    fitting.exclusions = shapes
    return fitting
  }

  @Test(arguments: [Traits(), .rightToLeft])
  func textFlowsOnBothSidesInTheOrderOfReading(traits: Traits) throws {
    let shape = Exclusion(Rect(x: 100, y: 20, width: 80, height: 40))
    let layout: TextLayout = try layOut(text.alignment(.justified), width: 300, fitting(shape), traits: traits)
    let row: [[Double]] = traits == Traits() ? [[0, 100], [180, 300]] : [[180, 300], [0, 100]]
    let whole: [[Double]] = [[0, 300]]
    let ends: [[Double]] = layout.lines.prefix(6).map { [$0.x.rounded(), $0.frame.maxX.rounded()] }
    #expect(ends == whole + row + row + whole)
    #expect(layout.lines.prefix(6).map(\.top) == [0, 20, 20, 40, 40, 60])
  }

  @Test func linesFollowACircle() throws {
    let layout: TextLayout = try layOut(text, width: 300, fitting(Exclusion(center: Point(x: 0, y: 50), radius: 50)))
    #expect(layout.lines.prefix(6).map { $0.x.rounded() } == [40, 49, 50, 49, 40, 0])
  }

  @Test func textPassesWhatLeavesNoRoom() throws {
    let layout: TextLayout = try layOut(
      text, width: 300, fitting(Exclusion(Rect(x: 10, y: 25, width: 280, height: 500_000))))
    #expect(layout.lines.prefix(2).map(\.top) == [0, 500_025])
    #expect(layout.lines.allSatisfy { !$0.splitsWord })
  }

  @Test func aLimitCountsRows() throws {
    let shape = Exclusion(Rect(x: 100, y: 0, width: 80, height: 400))
    for layout in [
      try layOut(text, width: 300, fitting(shape, maxLines: 2)),
      try layOut(text.paragraphMaxLines(2), width: 300, fitting(shape)),
      try layOut(text, width: 300, height: 40, fitting(shape)),
    ] {
      #expect(layout.lines.map(\.top) == [0, 0, 20, 20])
      #expect(layout.lines.map(\.isTruncated) == [false, false, false, true])
    }
  }

  @Test func shapesStayWhereTheyAreWhenTextIsCentred() throws {
    let shape = Exclusion(Rect(x: 0, y: 140, width: 120, height: 20))
    let layout: TextLayout = try layOut(text, width: 300, height: 300, fitting(shape))
    #expect(isClose(layout.frame.center.y, 150, within: 11))
    #expect(layout.lines.allSatisfy { $0.frame.intersection(shape.frame).isEmpty })
    #expect(layout.lines.contains { $0.x == 120 })
  }

  @Test(arguments: [Traits(), .rightToLeft])
  func textGoesOnBeneathAFloatingImage(traits: Traits) throws {
    let image = LeadingImage(Picture(Image(try draw("a")), width: 50, height: 30), spacing: 10).floating
    func layout(_ text: AttributedText) throws -> CellLayout {
      try AttributedCell(decorator: PlainDecorator(text, insets: Insets(5), leadingImage: image)).layout(
        width: 300, traits: traits)
    }
    let long: CellLayout = try layout(text)
    let starts: [Double] = long.text.lines.prefix(3).map { ($0.isRightToLeft ? 300 - $0.frame.maxX : $0.x).rounded() }
    #expect(starts == [65, 65, 5])
    #expect(long.leadingImageFrame == Rect(x: traits == Traits() ? 5 : 245, y: 5, width: 50, height: 30))
    #expect(try layout("a").size.height == 40)
  }

  /// Inter's capitals are 0.727 em tall.
  @Test func aDropCapReachesFromTheFirstCapitalsToALaterBaseline() throws {
    let source: AttributedText = ("H".color(.pureRed) + text).size(14).lineHeight(20).dropCap(lines: 3)
    let layout: TextLayout = try layOut(source, width: 300)
    let ink: Rect = try #require(
      try Renderer.shared.render(Drawing(layout, background: RGBA(packed: .max)), scale: 2).bounds(where: \.isRed))
    #expect(layout.text == source)
    #expect(layout.texts[0] == "H")
    #expect(isClose(ink.y, layout.lines[1].baseline - 0.727 * 14, within: 0.6))
    #expect(isClose(ink.maxY, layout.lines[3].baseline, within: 0.6))
    #expect(layout.lines[1...4].map { $0.x > ink.maxX } == [true, true, true, false])
    #expect(layout.index(at: ink.center) == source.string.startIndex)
  }

  @Test(arguments: [
    ("“Yes”", "“Y"), ("L’eau", "L’"), ("A cat", "A"), ("क्षेत्र", "क्षे"), ("เมื่อวาน", "เมื่"), ("@ana", "@ana"),
    ("😀 cat", "😀 cat"), (" cat", " cat"),
  ])
  func aDropCapIsTheFirstLetter(text: String, first: String) throws {
    #expect(try layOut(text.dropCap()).texts[0] == first)
  }

  @Test func aShortParagraphHoldsItsDropCap() throws {
    let layout: TextLayout = try layOut("Hi\nHo".lineHeight(20).dropCap(lines: 3), width: 200)
    #expect(layout.lines[2].top >= layout.lines[0].baseline + 40)
    #expect(isClose(layout.frame.maxY, layout.lines[2].baseline + 40))
  }

  @Test(arguments: ["Åland", "किताब", "Quay", "“Jam”", "Once.\nÉcole"], WritingMode.allCases)
  func aDropCapsInkHasRoom(text: String, mode: WritingMode) throws {
    let layout: TextLayout = try layOut(text.dropCap().writingMode(mode))
    let inks: [Rect] = Drawing(layout).items.compactMap(\.inkBounds)
    #expect(inks.allSatisfy { layout.frame.outset(x: 1.5, y: 1.5).union($0) == layout.frame.outset(x: 1.5, y: 1.5) })
  }

  @Test(arguments: WritingMode.allCases)
  func aCellWithNoRoomStillEnds(mode: WritingMode) throws {
    let cell = PlainDecorator("ab".dropCap().writingMode(mode), fitting: fitting(Exclusion(center: .zero, radius: 30)))
    #expect(try AttributedCell(decorator: cell, height: 5).layout(width: 5).text.lines.last?.byteRange.upperBound == 2)
  }

  @Test func aLineThatMayNotWrapGoesBelowOrIsTruncated() throws {
    let shape = Exclusion(Rect(x: 100, y: 0, width: 40, height: 50))
    #expect(try layOut(text.wrap(.never), width: 300, fitting(shape)).lines.map(\.top) == [50])
    #expect(try layOut(text.wrap(.never), width: 300, fitting(shape, maxLines: 1)).lines.map(\.x) == [140])
  }

  @Test func listsAndQuotesMoveWithTheirLines() throws {
    let shape = Exclusion(Rect(x: 0, y: 0, width: 61, height: 200))
    let list: TextLayout = try layOut(TextList(.numbers, items: [text]), width: 300, fitting(shape))
    #expect(isClose(try #require(list.glyphs(of: "Seven").first).position.x, list.lines[1].x))
    #expect(try Drawing(layOut(Markdown(blocks: "> a"), width: 300, fitting(shape))).boxes.map(\.frame.x) == [61])
  }

  @Test func badShapesAreRefused() {
    let shape = Exclusion(Rect(x: 0, y: 0, width: 9, height: 9))
    var many = TextFitting()
    many.exclusions = Array(repeating: shape, count: 101)
    #expect(failure { try layOut(text, many) }?.kind == .limitExceeded)
    #expect(
      failure { try layOut(text, fitting(shape, Exclusion(center: .zero, radius: .nan))) }?.key == "exclusions[1].x")
    #expect(failure { try layOut(text.writingMode(.vertical), fitting(shape)) }?.key == "width")
    #expect(failure { try layOut("Ab".size(300).dropCap(lines: 20)) }?.key == "dropCap")
    #expect(failure { try layOut(text.dropCap(lines: 21)) }?.key == "dropCap")
  }

  @Test(arguments: [(60.0, 400.0), (300, 50)])
  func aDropCapTakesFewerLinesRatherThanOutgrowItsBox(width: Double, height: Double) throws {
    let layout: TextLayout = try layOut(("W" + prose).dropCap(lines: 8), width: width, height: height)
    let ink: Rect = try #require(Drawing(layout).items.first?.inkBounds)
    #expect(layout.texts[0] == "W")
    #expect(ink.maxX <= width && ink.maxY <= height && ink.height > 25)
  }
}
