import GalleyBook
import GalleyScreens
import Testing

struct ViewTests {
  private func patch(_ width: Double? = nil, _ height: Double? = nil) -> Box {
    Box().frame(width: width, height: height)
  }

  @Test func aRowSizesItselfAroundLabelsThatWrap() throws {
    let (episode, title): (Label, Label) = (Label(Run("IV").lineHeight(20)), Label(Run(prose).lineHeight(20)))
    let row = Box(episode, title) { parent in
      episode.leading == parent.leading + 16
      title.leading == episode.trailing + 8
      title.trailing <= parent.trailing - 16
      episode.centerY == parent.centerY
      title.centerY == parent.centerY
      title.top >= parent.top + 11
    }
    let number: Double = Oracle.shape("IV").width.rounded(.up)
    let height = Double(20 * (try layOut(prose, width: 260 - number).lines.count))
    let layout: ViewLayout = try row.layout(width: 300)
    #expect(height > 40)
    #expect(layout.size == Size(width: 300, height: height + 22))
    #expect(layout.frame(of: episode) == Rect(x: 16, y: height / 2 + 1, width: number, height: 20))
    #expect(layout.frame(of: title) == Rect(x: 24 + number, y: 11, width: 260 - number, height: height))
    let mirrored: ViewLayout = try row.layout(width: 300, traits: .rightToLeft)
    #expect(mirrored.frame(of: episode)?.maxX == 284)
    #expect(mirrored.frame(of: title)?.x == 16)
    #expect(try row.layout(width: nil).size == Size(width: 40 + number + width(of: prose).rounded(.up), height: 42))
  }

  @Test func sizesMultiplyAndPrioritiesGiveWay() throws {
    let (a, b): (Box, Box) = (Box(), Box())
    let layout: ViewLayout = try Box(a, b) { parent in
      a.edges == parent.edges.inset(by: 10)
      b.center == a.center
      (b.width == 500).priority(600)
      (b.width <= a.width / 2 - 5).priority(.high)
      b.height == 0.2 * b.width
    }.layout(width: 230, height: 100)
    #expect(layout.frame(of: a) == Rect(x: 10, y: 10, width: 210, height: 80))
    #expect(layout.frame(of: b) == Rect(x: 65, y: 40, width: 100, height: 20))
  }

  @Test func baselinesLineUp() throws {
    let (large, small): (Label, Label) = (Label(Run("A\nB").size(40)), Label("c").padding(3).frame(height: 70))
    let box = Box(large, small) { _ in small.firstBaseline == large.lastBaseline }
    let stack = Stack(.horizontal, alignment: .baseline) {
      large
      small
    }
    let boxed: [Double] = try box.layout().drawing.texts.flatMap(\.layout.lines).map(\.baseline)
    let stacked: [Double] = try stack.layout().drawing.texts.flatMap(\.layout.lines).map(\.baseline)
    #expect(isClose(boxed[1], boxed[2]))
    #expect(isClose(stacked[0], stacked[2]))
  }

  @Test func aNestedBoxSeesItsOwnPartOfTheSafeArea() throws {
    let button: Box = patch(nil, 30)
    let bar = Box(button) { button.edges == $0.safeArea.edges }
    let screen = Stack {
      Box().expanding()
      bar
    }
    let safeArea = Insets(top: 50, leading: 7, bottom: 34, trailing: 0)
    let layout: ViewLayout = try screen.layout(width: 100, height: 300, safeArea: safeArea, traits: .rightToLeft)
    #expect(layout.frame(of: bar) == Rect(x: 0, y: 236, width: 100, height: 64))
    #expect(layout.frame(of: button) == Rect(x: 0, y: 236, width: 93, height: 30))
  }

  @Test func aConflictNamesItsConstraintsAndNoOthers() throws {
    let (a, b): (Box, Label) = (patch(60).named("avatar"), Label("Hello"))
    let box = Box(a, b) { parent in
      a.top == parent.top
      a.leading == parent.leading + 16
      b.leading == a.trailing + 8
      b.trailing <= parent.trailing
      b.width >= 100
    }
    let error: GalleyError = try #require(failure { try box.layout(width: 150) })
    #expect(error.kind == .conflict)
    #expect(
      error.message.hasSuffix(
        #"avatar.width == 60; avatar.leading == parent.leading + 16; Label("Hello").leading == avatar.trailing + 8; "#
          + #"Label("Hello").trailing <= parent.trailing; Label("Hello").width >= 100; parent is 150 wide"#))
    #expect(
      failure { try Box(a) { _ in a.top == b.top }.layout() }?.message == #"Label("Hello") is not directly in the box"#)
  }

  @Test func aStackSharesItsRoom() throws {
    let (a, gap, b): (Box, Box, Box) = (patch(30, 10), Box().expanding(), patch(20, 40))
    let row = Stack(.horizontal, spacing: 5, alignment: .end) { [a, gap, b] as [any View] }
    let layout: ViewLayout = try row.padding(2).layout(width: 104)
    #expect(layout.frame(of: a) == Rect(x: 2, y: 32, width: 30, height: 10))
    #expect(layout.frame(of: b)?.x == 82)
    let (short, long): (Label, Label) = (Label("Two words"), Label(prose))
    let wrapped: ViewLayout = try Stack(.horizontal) { [long, short] as [any View] }.layout(width: 250)
    #expect(try wrapped.frame(of: short)?.width == width(of: "Two words").rounded(.up))
    #expect(wrapped.frame(of: short)?.maxX == 250)
  }

  @Test func aNestedBoxIsGivenOnlySizesThatItCanTake() throws {
    let (dot, label): (Box, Label) = (patch(24, 24), Label("Wi-Fi"))
    let badge: Box = Box(dot) { dot.edges == $0.edges }.named("badge")
    let row = Box(label, badge) { parent in
      label.leading == parent.leading
      badge.leading == label.trailing
      badge.trailing == parent.trailing
    }
    #expect(try row.layout().frame(of: badge) == Rect(x: 351, y: 0, width: 24, height: 24))
    #expect(
      try Stack { badge.expanding() }.layout(height: 99).frame(of: badge) == Rect(x: 0, y: 0, width: 24, height: 24))
    #expect(failure { try Box(badge) { badge.edges == $0.edges }.layout(width: 10) }?.key == "badge.constraints")

    let table = TableView(Table { Module(rows: Array(repeating: "Row", count: 30_000)) })
    let fixed = Box(table) { [table.edges == $0.edges, table.height == 100] }
    #expect(try Stack { fixed }.layout().size.height == 100)
    #expect(try Stack { fixed }.layout(height: 500).frame(of: fixed)?.height == 100)
  }

  @Test func aRowThatCannotWrapTruncatesAndExpandingViewsAreEqual() throws {
    let (file, open): (Label, Button) = (
      Label(String(repeating: "x", count: 90), fitting: TextFitting(maxLines: 1)), Button("Open")
    )
    let layout: ViewLayout = try Stack(.horizontal) { [file, open] as [any View] }.layout()
    #expect(layout.frame(of: open)?.maxX == 375)
    #expect(layout.drawing.texts.map(\.layout.isTruncated) == [true, false])
    let pair = Stack(.horizontal, spacing: 5) {
      [open.expanding(), Button("Something longer").expanding()] as [any View]
    }
    #expect(try pair.layout().frame(of: open)?.width == 185)
  }

  @Test func aViewFillsItsRowAndAHeaderStaysClear() throws {
    let table = Table(style: .grouped) {
      Module(header: Row(Box().frame(height: 10))) { Label("").background(.pureRed) }
    }
    let bitmap: Bitmap = try table.render(width: 80)
    #expect(bitmap.bounds(where: \.isRed) == Rect(x: 16, y: 10, width: 48, height: 44))
    #expect(bitmap[80, 5] == bitmap[1, 5])
  }

  @Test func anImageKeepsItsAspect() throws {
    let image = Image(
      try AttributedCell(decorator: PlainDecorator("", background: .pureRed), height: 5).render(width: 10))
    let view = ImageView(image)
    #expect(try view.layout(width: 50).size.height == 25)
    #expect(try view.frame(height: 4).layout(width: nil).size.width == 8)
    #expect(try Box(view) { _ in view.height == 4 }.layout().frame(of: view)?.width == 8)
    #expect(
      try ImageView(image, mode: .fit).frame(height: 30).render(width: 20).bounds(where: \.isRed)
        == Rect(x: 0, y: 10, width: 20, height: 10))
  }

  @Test func tapsReachTheFrontmostViewThroughScrollsAndRows() async throws {
    let log = Log<String>()
    let (back, front): (Box, Label) = (patch(50, 50).onTap { log.add("back") }, Label("").frame(width: 20, height: 20))
    let box: Box = Box(back, front.named("front")) { _ in }.frame(height: 100).onTap { log.add("box") }
    let row = Stack(.horizontal) { Button("Go") { log.add("button") } }
    let table = TableView(
      Table {
        Module {
          row
        } onSelect: {
          log.add("row \($0)")
        }
      })
    let layout: ViewLayout = try ScrollView(Stack { [box, table] as [any View] }, offset: 10).layout(height: 120)
    for (x, y) in [(5.0, 5.0), (5, 15), (90, 15), (5, 100), (200, 100), (5, 125)] {
      try await layout.tap(at: Point(x: x, y: y))
    }
    #expect(log.take() == ["box", "back", "box", "button", "row 0"])
    #expect(layout.hits(front, at: Point(x: 5, y: 5)))
    #expect(layout.name(at: Point(x: 5, y: 15)) == nil)
  }

  @Test func aTableInABoxTakesItsHeightAndLaysOutOnlyThat() throws {
    let table = TableView(Table { Module(rows: Array(repeating: "Row", count: 100_000)) })
    let layout: ViewLayout = try Box(table) { table.edges == $0.edges }.layout(
      height: 150, safeArea: Insets(top: 20, leading: 0, bottom: 0, trailing: 0))
    #expect(layout.visibleText.count == 3)
    #expect(layout.drawing.texts[0].visibleFrame.center.y.rounded() == 42)
  }

  @Test func deepNestingIsCheapUpToItsLimit() throws {
    func nested(_ depth: Int) -> any View {
      (0..<depth).reduce(Label("Deep") as any View) { inner, level in
        level % 2 == 0 ? Stack { inner } as any View : Box(inner) { inner.edges == $0.edges.inset(by: 1) }
      }
    }
    #expect(try nested(46).layout().size.height == 21 + 46)
    #expect(failure { try nested(48).layout() }?.kind == .limitExceeded)
  }

  @Test func theOrderOfModifiersThatSetDifferentThingsPlaysNoPart() throws {
    func pixels(_ view: Box) throws -> Bitmap { try view.frame(width: 40, height: 40).render(width: 40) }
    let round: Bitmap = try pixels(Box().background(.pureRed).cornerRadius(8))
    #expect(round.rgbaBytes[0..<4] != [255, 0, 0, 255])
    #expect(try pixels(Box().cornerRadius(8).background(.pureRed)) == round)
    let fill = Backdrop(gradient: Gradient(colors: [.pureRed, .pureBlue]))
    #expect(try pixels(Box().cornerRadius(8).backdrop(fill)) == pixels(Box().backdrop(fill).cornerRadius(8)))
  }

  @Test func paddingAddsToWhatAViewHas() throws {
    let box: Box = Box().padding(4).padding(Insets(top: 8, leading: 1, bottom: 2, trailing: 3))
    #expect(try box.layout(width: nil).size == Size(width: 4 + 1 + 4 + 3, height: 4 + 8 + 4 + 2))
  }
}
