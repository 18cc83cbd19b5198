import GalleyScreens
import Testing

/// What flexbox does with text and images, which Tests/Pages/test_flexbox.py cannot ask a browser. Frames are worked
/// out by hand, and a line of text at the default size is about 20.6 points tall.
struct FlexTests {
  private let long: String = String(repeating: "tide ", count: 60)

  @Test func viewsGrowAndShrinkByWeight() throws {
    let growing: [String: Rect] = try viewFrames(
      #""row": [{"id": "a", "basis": 20, "grow": 1}, {"id": "b", "basis": 60, "grow": 3}]"#)
    #expect(growing.mapValues(\.width) == ["a": 50, "b": 150])
    let shrinking: [String: Rect] = try viewFrames(
      #""row": [{"id": "a", "width": 100, "shrink": 1}, {"id": "b", "width": 150, "shrink": 2}, {"id": "c", "width": 30}]"#
    )
    #expect(shrinking.mapValues(\.width) == ["a": 80, "b": 90, "c": 30])
  }

  @Test(arguments: ["", #", "shrink": 1"#, #", "minWidth": 10"#, #", "grow": 1, "basis": 0"#])
  func noWordIsSplitWhileAnotherViewCanWrap(keys: String) throws {
    let texts: [[String]] = try cellDrawing(
      #"{"width": 170, "insets": 0, "row": [{"text": "\#(long)"\#(keys)}, {"text": "Unsubscribe"\#(keys)}]}"#
    ).texts.map(\.layout.texts)
    #expect(texts[1] == ["Unsubscribe"])
  }

  @Test(arguments: ["column", "row"])
  func fixedViewsKeepTheirPlacesInsideOtherViews(inner: String) throws {
    let boxes: String = ["a", "b"].map { #"{"\#(inner)": [{"id": "\#($0)", "width": 80, "height": 80}]}"# }.joined(
      separator: ",")
    #expect(try viewFrames(width: 100, #""row": [\#(boxes)]"#)["b"]?.x == 80)
    #expect(
      try viewFrames(
        #""height": 100, "column": [\#(boxes.replacing("{\"\(inner)", with: "{\"expands\": true, \"\(inner)"))]"#)["b"]?
        .y == 80)
  }

  @Test(arguments: [
    "%@", #"{"column": [%@]}"#, #"{"align": "center", "row": [%@]}"#, #"{"align": "end", "overlay": [%@]}"#,
  ])
  func aTitleGivesWayToItsByline(holder: String) throws {
    let title: String = holder.replacing("%@", with: #"{"text": "\#(long)"}"#)
    let drawing: Drawing = try cellDrawing(
      #"{"width": 200, "height": 100, "insets": 0, "column": [\#(title), {"expands": true}, {"text": "by Ines"}]}"#)
    #expect(drawing.texts.map(\.layout.lines.count) == [3, 1])
    #expect(drawing.texts[1].layout.frame.maxY <= 100 && drawing.texts[1].layout.frame.y >= 79)
    #expect(drawing.lostText == [])
  }

  /// Half of the room is two and a half lines. The two halves make a fifth.
  @Test func truncatedLabelsShareWhatIsLeftOfALine() throws {
    let drawing: Drawing = try cellDrawing(
      #"{"width": 200, "height": 106, "insets": 0, "column": [{"text": "\#(long)"}, {"text": "\#(long)"}]}"#)
    #expect(drawing.texts.map(\.layout.lines.count) == [3, 2])
  }

  @Test func aLabelThatMayNotShrinkIsNotTruncated() throws {
    let drawing: Drawing = try cellDrawing(
      #"{"width": 200, "height": 106, "insets": 0, "column": [{"text": "\#(long)"}, {"text": "a\nb\nc\nd", "shrink": 0}]}"#
    )
    #expect(drawing.texts.map(\.layout.lines.count) == [1, 4])
  }

  @Test func textThatFallsOutsideIsNamed() throws {
    let cell: String =
      #"{"width": 200, "height": 42, "insets": 0, "column": [{"text": "Item"}, {"text": "Tax"}, {"text": "Total"}]}"#
    #expect(try Renderer.shared.render(cellRequest(cell)).lostText == ["Total"])
    var page = try Drawing(size: Size(width: 999, height: 999))
    try page.append(cellDrawing(cell))
    #expect(page.lostText == ["Total"])
    #expect(try cellDrawing(cell.replacing("42", with: "63")).lostText == [])
    let round: String =
      #"{"column": [{"height": 21, "cornerRadius": 2, "column": [{"text": "Item"}, {"text": "Total"}]}, {"height": 50}]}"#
    #expect(try cellDrawing(round).lostText == ["Total"])
    #expect(try cellDrawing(#"{"height": 60, "column": [{"code": "A-1", "width": 90}]}"#).lostText == ["A-1"])
    let stack = Stack { [Label("Item"), Label("Total")] as [any View] }
    #expect(try stack.layout(height: 21).drawing.lostText == ["Total"])
    #expect(try ScrollView(stack).layout(height: 21).drawing.lostText == [])
  }

  /// The image is square.
  @Test(
    arguments: [
      ("column", #""height": 20"#, [20.0, 20]), ("row", #""width": 20"#, [20, 20]),
      ("overlay", #""height": 20"#, [20, 20]),
      ("row", #""width": 150"#, [100, 100]), ("column", #""maxHeight": 30"#, [30, 30]),
      ("column", #""height": 20, "width": "100%""#, [200, 20]),
      ("column", #""height": 20, "imageMode": "fill""#, [200, 20]),
      ("row", #""height": 20, "expands": true"#, [200, 20]), ("column", #""aspectRatio": 4"#, [200, 50]),
    ] as [(String, String, [Double])])
  func anImageIsCroppedOnlyWhereBothOfItsLengthsAreSet(stack: String, keys: String, size: [Double]) throws {
    let square: String = try Renderer.shared.render(cellRequest(#"{"width": 4, "height": 4, "row": []}"#)).dataURI
    let frame: Rect? = try viewFrames(#""height": 100, "\#(stack)": [{"id": "a", "image": "\#(square)", \#(keys)}]"#)[
      "a"]
    #expect(frame.map { [$0.width, $0.height] } == size)
  }

  @Test(arguments: ["ltr", "rtl"])
  func aGridsRowsShareTheirColumns(direction: String) throws {
    let found: [String: Rect] = try viewFrames(
      """
      "direction": "\(direction)", "grid": [
        {"spacing": 10, "row": [{"id": "a", "minWidth": 20}, {"id": "b", "expands": true}, {"id": "c", "minWidth": 5}]},
        {"id": "rule", "height": 1},
        {"spacing": 10, "row": [{"id": "d", "width": 50}, {"id": "e"}, {"id": "f", "minWidth": 30}]},
        {"row": [{"id": "g"}]}]
      """)
    #expect(found.mapValues(\.width) == ["a": 50, "b": 100, "c": 30, "rule": 200, "d": 50, "e": 100, "f": 30, "g": 50])
    #expect(found["f"]?.x == (direction == "ltr" ? 170 : 0))
  }

  @Test func aNarrowGridWrapsItsWidestColumn() throws {
    let drawing: Drawing = try cellDrawing(
      #"{"width": 220, "insets": 0, "grid": [{"row": [{"text": "\#(long)"}, {"text": "7"}]}, {"row": [{"text": "a"}, {"text": "1,204.50 €"}]}]}"#
    )
    #expect(drawing.texts[3].layout.lines.count <= 2 && drawing.texts[3].layout.lines.allSatisfy { !$0.splitsWord })
    #expect(drawing.texts[1].layout.frame.x == drawing.texts[3].layout.frame.x)
  }

  @Test func swiftHasEachKeyOfADocument() throws {
    let document: String = """
      {"width": 240, "height": 300, "insets": 8, "justify": "between", "column": [
        {"wraps": true, "spacing": [2, 6], "alignLines": "end", "justify": "evenly", "minHeight": 70, "row": [
          {"width": "60%", "aspectRatio": 8, "background": "red"}, {"text": "a", "basis": 120, "grow": 1, "shrink": 2}]},
        {"spacing": 3, "grid": [{"row": [{"text": "Jo"}, {"text": "1"}]}, {"row": [{"text": "Bartholomew"}, {"text": "2"}]}]},
        {"code": "A-1", "symbology": "aztec", "height": 60, "alignSelf": "center", "margin": [4, 0, 0, "10%"]},
        {"text": "PAID", "position": {"top": 20, "trailing": "10%"}, "rotation": -12,
         "border": {"width": [1, 0, 2, 0], "style": "dashed", "color": "blue"}}]}
      """
    let view: Stack = Stack(justification: .between) {
      WrappingStack(spacing: 2, lineSpacing: 6, justification: .evenly, lineAlignment: .end) {
        Box().frame(width: .percent(60)).aspectRatio(8).background(.red)
        Label("a").flex(grow: 1, shrink: 2, basis: 120)
      }.frame(minHeight: 70)
      Grid(spacing: 3) {
        Stack(.horizontal) { [Label("Jo"), Label("1")] as [any View] }
        Stack(.horizontal) { [Label("Bartholomew"), Label("2")] as [any View] }
      }
      Barcode("A-1", symbology: .aztec).frame(height: 60).alignSelf(.center).margin(top: 4, trailing: .percent(10))
      Label("PAID").position(top: 20, trailing: .percent(10)).rotation(degrees: -12)
        .border(.blue, widths: Insets(top: 1, leading: 0, bottom: 2, trailing: 0), style: .dashed)
    }.padding(8).frame(height: 300)
    #expect(try Renderer.shared.render(cellRequest(document)) == view.render(width: 240))
  }

  @Test func aViewOutsideAStackKeepsItsMarginOrSaysWhyNot() throws {
    let box: Box = Box().frame(height: 10).margin(5)
    #expect(try box.layout(width: 100).frame(of: box) == Rect(x: 5, y: 5, width: 90, height: 10))
    #expect(failure { try Box(box) { _ in }.layout() }?.message.contains("needs a stack") == true)
  }

  /// Measuring each level twice would be over the limit of work long before it ended.
  @Test(arguments: [
    #""align": "baseline""#, #""align": "center", "height": "90%""#, #""aspectRatio": 1.1, "insets": 1"#,
    #""wraps": true, "maxHeight": 500, "insets": 0.7"#,
    #""maxWidth": "95%", "align": "start", "grow": 1, "basis": "30%""#,
  ])
  func workGrowsInStepWithDepth(keys: String) throws {
    func work(depth: Int) throws -> Double {
      let tree: String = (0..<depth).reduce(#"{"text": "\#(long)"}"#) { view, level in
        #"{\#(keys), "\#(level.isMultiple(of: 2) ? "row" : "column")": [\#(view), {"text": "ab cd"}]}"#
      }
      return try cellDrawing(#"{"width": 900, "height": 400, "column": [\#(tree)]}"#).spentWork
    }
    #expect(try work(depth: 44) < 4 * work(depth: 22))
  }
}
