import GalleyBook
import GalleyScreens
import Testing

/// Rotations, borders and barcodes.
struct ViewPaintTests {
  private func picture(_ keys: String, size: Int = 100, cell: String = "") throws -> Bitmap {
    try Renderer.shared.render(
      cellRequest(
        #"{"width": \#(size), "height": \#(size), "scale": 1, "insets": 0, "justify": "center", "align": "center", \#(cell) "row": [{\#(keys)}]}"#
      ))
  }

  /// How many pixels of red there are on white, with a part for each that is partly red.
  private func redArea(_ bitmap: Bitmap) -> Double {
    stride(from: 1, to: bitmap.width * bitmap.height * 4, by: 4).reduce(into: (0.0, bitmap.rgbaBytes)) {
      $0.0 += 1 - Double($0.1[$1]) / 255
    }.0
  }

  @Test func aQuarterTurnOnlyMovesPixels() throws {
    let label: String = #""text": "Ag", "width": 40, "height": 40, "background": "yellow""#
    let (upright, turned): (Bitmap, Bitmap) = try (
      picture(label, size: 40), picture(label + #", "rotation": 90"#, size: 40)
    )
    #expect((0..<40).allSatisfy { y in (0..<40).allSatisfy { x in upright[x, y] == turned[39 - y, x] } })
  }

  @Test(arguments: ["ltr", "rtl"])
  func aRotationKeepsTheAreaAndMirrors(direction: String) throws {
    let bitmap: Bitmap = try picture(
      ##""width": 80, "height": 10, "background": "#f00", "rotation": 30"##, cell: #""direction": "\#(direction)","#)
    #expect(abs(redArea(bitmap) - 800) < 4)
    // 30 points from the centre, along the bar.
    #expect(
      bitmap[76, direction == "ltr" ? 65 : 35]?.isRed == true
        && bitmap[76, direction == "ltr" ? 35 : 65]?.isInk == false)
  }

  @Test func aRotatedViewIsTappedWhereItShows() throws {
    let bar: Box = Box().frame(width: 80, height: 10).rotation(degrees: 90)
    let layout: ViewLayout = try Overlay(alignment: .center) { bar }.layout(width: 100, height: 100)
    #expect(layout.hits(bar, at: Point(x: 50, y: 15)) && !layout.hits(bar, at: Point(x: 15, y: 50)))
  }

  @Test(
    arguments: [
      (#"{"text": "A long stamp", "rotation": 90}"#, [.clipped]), (#"{"text": "A long stamp", "rotation": 5}"#, []),
      (#"{"text": "a", "rotation": 20, "background": "black"}"#, [.contrast]),
      (#"{"text": "a", "rotation": 20, "background": "black", "color": "white"}"#, []),
      (#"{"text": "Total due"}, {"text": "PAID", "rotation": 20, "position": {}}"#, [.overlap]),
      (##"{"code": "a", "height": 30, "color": "#ccc"}"##, [.contrast]),
      (#"{"text": "Total"}, {"code": "a", "height": 30, "background": "clear", "position": {}}"#, [.overlap]),
    ] as [(String, [AuditRule])])
  func theAuditSeesWhereThingsShow(views: String, rules: [AuditRule]) throws {
    let cell: String = #"{"width": 200, "height": 60, "justify": "center", "align": "center", "row": [\#(views)]}"#
    #expect(try Audit().findings(in: cellRequest(cell)).map(\.rule) == rules)
  }

  @Test func eachEdgeHasItsOwnThickness() throws {
    let bitmap: Bitmap = try picture(
      ##""width": 100, "height": 100, "border": {"width": [1, 2, 3, 4], "color": "#f00"}"##)
    #expect([bitmap[1, 50], bitmap[50, 0], bitmap[96, 50], bitmap[50, 97]].allSatisfy { $0?.isRed == true })
    #expect([bitmap[2, 1], bitmap[95, 96]].allSatisfy { $0?.isInk == false })
    #expect(redArea(bitmap) == 100 * 100 - 94 * 96)
  }

  /// The expected areas are those of dashes of 3 with gaps of 2, and of circles a diameter apart, around a ring.
  @Test(arguments: [("dashed", 0.6), ("dotted", Double.pi / 8)])
  func dashesAndDotsFollowRoundCorners(style: String, share: Double) throws {
    let bitmap: Bitmap = try picture(
      ##""width": 100, "height": 100, "cornerRadius": 50, "border": {"width": 4, "style": "\##(style)", "color": "#f00"}"##
    )
    #expect(abs(redArea(bitmap) / (.pi * (50 * 50 - 46 * 46)) - share) < 0.03)
    #expect(bitmap[2, 2]?.isInk == false && bitmap[50, 50]?.isInk == false)
  }

  @Test func aTranslucentBorderIsNoDarkerAtItsCorners() throws {
    let bitmap: Bitmap = try picture(##""width": 100, "height": 100, "border": {"width": [4, 6], "color": "#0008"}"##)
    #expect(bitmap[1, 1] == bitmap[50, 1] && bitmap[1, 1]?.isInk == true)
  }

  @Test(
    arguments: [
      ("qr", "https://example.com/t/A-1042"), ("qr", "港の灯台 é"), ("code128", "A-1042"), ("ean13", "4006381333931"),
    ], [#""scale": 1.7"#, #""appearance": "dark", "color": "white", "direction": "rtl""#])
  func zbarReadsACode(code: (symbology: String, text: String), keys: String) throws {
    let scratch = try Scratch()
    let view: String = #"{"code": "\#(code.text)", "symbology": "\#(code.symbology)", "width": 151.3}"#
    try scratch.write("a.json", #"{"name": "a", \#(keys), "row": [\#(view)]}"#.utf8)
    let read = try scratch.shell(
      """
      galley render a.json --out . && galley render a.json --out . --format pdf && pdftoppm -r 300 -png -singlefile a.pdf b \
        && zbarimg -q --raw --nodbus a.png b.png
      """)
    #expect(read.output == code.text + "\n" + code.text + "\n")
  }

  /// EAN-13 has 95 modules, and 11 blank ones on each side. The page is read at 10 pixels to a point.
  @Test(arguments: [("", 95 * 8.8), (#""dpi": 360,"#, 95 * 8.0)])
  func aCodeInAPDFFillsItsFrameOrFitsAPrintersDots(keys: String, pixels: Double) throws {
    let scratch = try Scratch()
    let view: String = #"{"code": "4006381333931", "symbology": "ean13", "width": \#(117 * 0.88), "height": 4}"#
    try scratch.write("a.json", #"{\#(keys) "name": "a", "width": 120, "insets": 2, "row": [\#(view)]}"#.utf8)
    let script: String = "galley render a.json --out . --format pdf && pdftocairo -r 720 -png -singlefile a.pdf a"
    #expect(try scratch.shell(script).status == 0)
    let columns: [Int] = try Bitmap(Image(contentsOfFile: scratch.path + "/a.png")).places { $0.red < 128 }.map(\.x)
    #expect(abs(Double(try #require(columns.max()) - #require(columns.min()) + 1) - pixels) <= 1)
  }

  /// The sizes are the least of each standard, with the quiet zone.
  @Test(arguments: [(Symbology.qr, 21.0 + 8), (.dataMatrix, 10.0 + 2), (.aztec, 15.0 + 2)])
  func modulesAreWholePixels(symbology: Symbology, modules: Double) throws {
    let bitmap: Bitmap = try picture(#""code": "1", "symbology": "\#(symbology.rawValue)", "width": 100"#)
    let columns: [Int] = bitmap.places(where: \.isInk).map(\.x)
    #expect(
      Double(try #require(columns.max()) - #require(columns.min()) + 1) == (100 / modules).rounded(.down)
        * (modules - (symbology == .qr ? 8 : 2)))
    #expect(bitmap.places(where: { $0.red != 0 && $0.red != 255 }).isEmpty)
  }

  @Test(
    arguments: [
      (#""code": "4006381333932", "symbology": "ean13""#, "check digit"),
      (#""code": "123", "symbology": "ean13""#, "12 digits"),
      (#""code": "港", "symbology": "code128""#, "cannot hold"), (#""code": "a", "width": 20"#, "29 by 29 pixels"),
      (#""code": "\#(String(repeating: "a", count: 3_000))""#, "too long"), (#""code": """#, "some text"),
    ])
  func aCodeThatCannotBeScannedIsRefused(keys: String, cause: String) {
    #expect(failure { try picture(keys) }?.message.contains(cause) == true)
  }
}
