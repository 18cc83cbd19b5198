import Foundation
import GalleyBook
import GalleyScreens
import Testing

/// Frames are worked out by hand from the sizes that the boxes are given.
struct DocumentViewTests {
  @Test func aRowSharesItsSpareRoomAndMirrors() throws {
    let row: String = """
      "spacing": 10, "row": [{"id": "a", "width": 40, "height": 30}, {"id": "b", "expands": true}, {"id": "c", "expands": true}]
      """
    #expect(
      try viewFrames(row) == [
        "a": Rect(x: 0, y: 0, width: 40, height: 30), "b": Rect(x: 50, y: 0, width: 70, height: 30),
        "c": Rect(x: 130, y: 0, width: 70, height: 30),
      ])
    #expect(try viewFrames(#""direction": "rtl", "# + row).mapValues(\.x) == ["a": 160, "b": 80, "c": 0])
  }

  @Test(arguments: [("start", 0.0), ("center", 0.5), ("end", 1.0)])
  func viewsAreAlignedAcross(align: String, share: Double) throws {
    let views: String = #"[{"width": 20, "height": 50}, {"id": "a", "width": 40, "height": 10}]"#
    #expect(try viewFrames(#""align": "\#(align)", "row": \#(views)"#)["a"]?.y == 40 * share)
    #expect(try viewFrames(#""align": "\#(align)", "column": \#(views)"#)["a"]?.x == 160 * share)
    #expect(
      try viewFrames(#""align": "\#(align)", "overlay": \#(views)"#)["a"]
        == Rect(x: 160 * share, y: 40 * share, width: 40, height: 10))
  }

  @Test func aRowWrapsWhereTheNextViewWouldNotFit() throws {
    let chips: String = [95, 95, 1, 150].enumerated().map { #"{"id": "\#($0)", "width": \#($1), "height": 20}"# }
      .joined(separator: ",")
    let found: [String: Rect] = try viewFrames(#""wraps": true, "spacing": 10, "row": [\#(chips)]"#)
    #expect(found.mapValues { [$0.x, $0.y] } == ["0": [0, 0], "1": [105, 0], "2": [0, 30], "3": [11, 30]])
  }

  @Test func underMaxWidthALabelHugsItsWidestLine() throws {
    let widest: Double = try #require(layOut(prose, width: 150).lines.map(\.width).max())
    let found: [String: Rect] = try viewFrames(
      width: 300, #""column": [{"id": "a", "text": "\#(prose)", "maxWidth": 170, "insets": 10}]"#)
    #expect(found["a"]?.width == widest.rounded(.up) + 20)
  }

  @Test func aSentenceWrapsBeforeAButtonsWordIsSplit() throws {
    let texts: [[String]] = try cellDrawing(
      #"{"width": 220, "insets": 0, "row": [{"text": "\#(prose)"}, {"text": "Unsubscribe"}]}"#
    ).texts.map(\.layout.texts)
    #expect(texts[0].count > 3)
    #expect(texts[1] == ["Unsubscribe"])
  }

  @Test func stylePassesDownAndFittingDoesNot() throws {
    let labels: [TextLayout] = try cellDrawing(
      #"{"size": 30, "column": [{"weight": 700, "row": [{"text": "Hi"}]}, {"text": "\#(prose)", "maxLines": 1}]}"#
    ).texts.map(\.layout)
    #expect(labels[0].lines[0].width == (try width(of: Run("Hi").size(30).bold())))
    #expect(labels[1].isTruncated)
    #expect(failure { try cellRequest(#"{"maxLines": 1, "column": [{"text": "a"}]}"#) }?.key == "maxLines")
  }

  @Test func aDocumentAndSwiftGiveTheSamePixels() throws {
    let document: String = """
      {"width": 200, "insets": 12, "background": "white", "spacing": 6, "column": [
        {"row": [{"text": "Otters"}, {"expands": true}, {"text": "7", "opacity": 0.5}]},
        {"wraps": true, "spacing": 4, "row": [
          {"text": "river bank", "insets": 5, "cornerRadius": 8, "background": "yellow", "boxShadow": {"y": 2, "blur": 3}},
          {"text": "old mill pond", "insets": 5, "border": {"width": 2, "color": "red"}, "gradient": {"colors": ["blue", "green"]}}]},
        {"align": "center", "overlay": [{"width": 50, "height": 50, "background": "blue"}, {"text": "a b c d e f", "maxWidth": 40}]}]}
      """
    let view: Stack = Stack(spacing: 6) {
      Stack(.horizontal) {
        Label("Otters")
        Spacer()
        Label("7").opacity(0.5)
      }
      WrappingStack(spacing: 4) {
        Label("river bank").padding(5).background(.yellow, cornerRadius: 8).boxShadow(y: 2, blur: 3)
        Label("old mill pond").padding(5).border(.red, width: 2).background(
          gradient: Gradient(colors: [.blue, .green]))
      }
      Overlay(alignment: .center) {
        Box().frame(width: 50, height: 50).background(.blue)
        Label("a b c d e f").frame(maxWidth: 40)
      }
    }.padding(12).background(.white)
    #expect(try Renderer.shared.render(cellRequest(document)).rgbaBytes == view.render(width: 200).rgbaBytes)
  }

  @Test func aBorderStaysInsideItsFrame() throws {
    let bitmap: Bitmap = try Renderer.shared.render(
      cellRequest(
        ##"{"width": 40, "insets": 10, "column": [{"height": 20, "border": {"width": 3, "color": "#f00"}}]}"##))
    #expect(bitmap.bounds(where: \.isInk) == Rect(x: 10, y: 10, width: 20, height: 20))
    #expect(bitmap.places(where: \.isRed).count == 40 * 40 - 28 * 28)
  }

  @Test func opacityFadesAViewAsAWhole() throws {
    let bitmap: Bitmap = try Renderer.shared.render(
      cellRequest(
        ##"{"width": 4, "insets": 0, "column": [{"opacity": 0.4, "overlay": [{"height": 4, "background": "#f00"}, {"background": "#00f"}]}]}"##
      ))
    #expect(bitmap[2, 2] == RGBA(red: 153, green: 153, blue: 255))
  }

  @Test func aShadowIsCastByItsOffset() throws {
    let bitmap: Bitmap = try Renderer.shared.render(
      cellRequest(
        ##"{"width": 40, "insets": 10, "column": [{"height": 20, "background": "#00f", "boxShadow": {"x": 3, "y": 5, "color": "#f00"}}]}"##
      ))
    #expect(bitmap.bounds(where: \.isRed) == Rect(x: 13, y: 15, width: 20, height: 20))
  }

  @Test func aViewReadsItsTraitsAndAStoryReturnsAnyView() throws {
    let reader = TraitReader { Box().frame(height: $0.appearance == .dark ? 30 : 10) }
    #expect(try reader.layout().size.height == 10)
    #expect(try reader.layout(traits: .dark).size.height == 30)
    let story = Story("Any") { () -> any View in reader }
    #expect(try Renderer.shared.drawing(for: story.request(traits: Traits())).size.height == 10)
  }

  @Test func viewsSurviveEncoding() throws {
    let json: String = """
      {"spacing": 2, "align": "end", "id": "all", "column": [
        {"wraps": true, "row": [{"html": "<b>a</b>", "maxLines": 1}, {"markdown": "# b", "blocks": true}]},
        {"image": "quarters.png", "imageMode": "fit", "maxWidth": 9, "opacity": 0.5, "border": {"width": 1}}]}
      """
    let document: CellDocument = try CellDocument.all(in: json.utf8)[0]
    #expect(try JSONDecoder().decode(CellDocument.self, from: JSONEncoder().encode(document)) == document)
  }

  @Test(
    arguments: [
      (#"{"row": [{"text": "a", "image": "quarters.png"}]}"#, "row[0]"),
      (#"{"column": [{}, {"row": [{"opacity": 2}]}]}"#, "column[1].row[0].opacity"),
      (#"{"column": [{"text": "a", "color": "bleu"}]}"#, "column[0].color"),
      (#"{"column": [{"image": "../Support/Helpers.swift"}]}"#, "column[0].image"),
      (#"{"column": [{"text": "a", "align": "center"}]}"#, "column[0].align"),
      (#"{"overlay": [], "wraps": true}"#, "wraps"),
    ])
  func anErrorNamesItsView(json: String, key: String) {
    #expect(failure { try cellDrawing(json) }?.key?.hasPrefix(key) == true)
  }

  @Test(
    arguments: [
      (
        #"{"height": 30, "column": [{"text": "one"}, {"text": "two"}]}, {"height": 40}"#,
        [#""two" runs out of its view"#]
      ),
      (#"{"height": 42, "column": [{"text": "one"}, {"text": "two"}]}, {"height": 40}"#, []),
      (
        #"{"width": 90, "height": 90, "cornerRadius": 45, "text": "a\nb\nc"}"#,
        [#""a\nb\nc" is cut by the round corners of its view"#]
      ),
      (#"{"width": 90, "height": 90, "cornerRadius": 45, "text": "a\nb\nc", "alignment": "center"}"#, []),
    ] as [(String, [String])])
  func theAuditFindsTextThatItsViewDoesNotHold(views: String, messages: [String]) throws {
    #expect(try Audit().findings(in: cellRequest(#"{"column": [\#(views)]}"#)).map(\.message) == messages)
  }

  @Test func viewsThatNestTooDeepAreRefused() {
    let json: String = (0..<55).reduce("{}") { inner, _ in #"{"row": [\#(inner)]}"# }
    #expect(failure { try cellDrawing(json) }?.kind == .limitExceeded)
  }

  /// Measuring each level twice would take longer than any machine lasts.
  @Test(.timeLimit(.minutes(1))) func viewsWithAMaxWidthAreMeasuredOnceAtEachDepth() throws {
    let label: String = #"{"id": "a", "text": "\#(prose)"}"#
    func nested(_ depth: Int) throws -> Rect? {
      try viewFrames(
        width: 400, #""row": [\#((0..<depth).reduce(label) { view, _ in #"{"maxWidth": 300, "row": [\#(view)]}"# })]"#)[
          "a"]
    }
    let found: [Rect?] = try [1, 44].map(nested)
    #expect(found[0] != nil && found[0] == found[1])
    // Here each depth has other widths to try.
    let uneven: String = (0..<44).reduce(label) { view, depth in
      #"{"maxWidth": \#(700 - 9 * depth), "insets": 0.3, "row": [\#(view)\#(depth % 3 == 0 ? #", {"text": "ab cd"}"# : "")]}"#
    }
    #expect(try viewFrames(width: 400, #""row": [\#(uneven)]"#)["a"] != nil)
  }

  @Test(arguments: [
    #""text": "One line", "size": 13.3"#, #""decorator": "birthdate""#,
    #""text": "Beside an image", "leadingImage": {"image": "quarters.png", "height": 40.5}"#,
  ])
  func anIDChangesNothingOfACell(keys: String) throws {
    let named: RenderRequest = try cellRequest(#"{"id": "cell", \#(keys)}"#)
    let plain: RenderRequest = try cellRequest("{\(keys)}")
    #expect(try Renderer.shared.drawing(for: named).size == Renderer.shared.drawing(for: plain).size)
    #expect(try Renderer.shared.render(named) == Renderer.shared.render(plain))
    #expect(try Renderer.shared.drawing(for: named).hitMap.regions.map(\.name) == ["cell"])
  }

  /// The height is whole, so a clear border leaves nothing to differ.
  @Test(
    arguments: [
      #""leadingImage": {"image": "quarters.png", "height": 40, "alignment": "top"}"#,
      #""trailingImage": {"image": "quarters.png", "height": 30, "float": true}"#,
      #""exclusions": [{"x": 0, "y": 0, "width": 90, "height": 40}], "insets": [3, 5, 7, 11]"#,
    ], ["ltr", "rtl"])
  func aCellWithABorderTakesAllTheKeysOfACell(keys: String, direction: String) throws {
    let cell: String =
      #""text": "Seven quiet otters swam past the old mill", "width": 200, "height": 100, "direction": "\#(direction)", \#(keys)"#
    let bordered: RenderRequest = try cellRequest(#"{"border": {"color": "clear"}, \#(cell)}"#)
    #expect(try Renderer.shared.render(bordered) == Renderer.shared.render(cellRequest("{\(cell)}")))
  }
}
