import GalleyBook
import GalleyScreens
import Testing

/// Drawings that a caller builds and reads. Tests/Package/Outside does the same with only the public interface.
struct DrawingTests {
  private static let red = RGBA(red: 255, green: 0, blue: 0)
  private static let square = Rect(x: 0, y: 0, width: 10, height: 10)

  private static func run(_ text: AttributedText) throws -> Drawing.GlyphRun {
    guard case .glyphs(let run) = try #require(Drawing(layOut(text)).items.first) else { throw CancellationError() }
    return run
  }

  /// Each puts a number in one place of an item.
  private static let items: [@Sendable (Double) throws -> Drawing.Item] = [
    { .box(Drawing.Box(Rect(x: $0, y: 0, width: 5, height: 5), color: red)) },
    { .box(Drawing.Box(Rect(x: 0, y: 0, width: $0, height: $0), cornerRadius: $0, color: red)) },
    { .hairline(Drawing.Box(Rect(x: 0, y: $0, width: $0, height: 5), color: red)) },
    { .rule(Drawing.Rule(Rect(x: 0, y: 0, width: $0, height: $0), style: .wavy, color: red)) },
    {
      .gradient(try Drawing.GradientFill(Gradient(colors: [.red, .blue]), in: Rect(x: 0, y: 0, width: $0, height: 5)))
    },
    {
      let image = Image(width: 1, height: 1, premultiplied: [0, 0, 0, 255])
      return .image(
        Drawing.PlacedImage(image, in: Rect(x: 0, y: 0, width: 5, height: $0), cornerRadius: $0, fillsByCropping: true))
    },
    {
      .shadow(
        Drawing.CastShadow(
          of: [.box(Drawing.Box(square, color: red))], offset: Point(x: $0, y: 0), blur: $0, color: red))
    },
    {
      .group(
        Drawing.Group(
          [.box(Drawing.Box(square, color: red))], offset: Point(x: 0, y: $0), clippedTo: square, cornerRadius: $0))
    },
    {
      var run: Drawing.GlyphRun = try run("a")
      run.size = $0
      return .glyphs(run)
    },
    {
      var run: Drawing.GlyphRun = try run("😀")
      run.glyphs = Drawing.Glyphs([
        Drawing.Glyph(id: 0, position: .zero), Drawing.Glyph(id: 300, position: Point(x: $0, y: 9), advance: $0),
      ])
      run.color.alpha = 100
      run.minX = $0
      return .glyphs(run)
    },
  ]

  @Test(arguments: items.indices)
  func aNumberIsDrawnOrRefused(index: Int) throws {
    for number in [0, 1e-9, 0.5, -3, 499, 1e6, -1e6, 1e7, .infinity, .nan] {
      var drawing = try Drawing(size: Size(width: 10, height: 10))
      let error: GalleyError? = failure { try drawing.append(DrawingTests.items[index](number)) }
      #expect(error != nil || abs(number) <= 1e6, "\(number)")
      #expect(error == nil || number != 0.5)
      #expect(try Renderer.shared.render(drawing, scale: 1).width == 10)
    }
  }

  @Test func itemsThatNestOrRepeatWithoutEndAreRefused() throws {
    for copies in [1, 2] {
      var item: Drawing.Item = .box(Drawing.Box(DrawingTests.square, color: DrawingTests.red))
      for _ in 0..<(copies == 1 ? 200 : 2) {
        item = .group(
          Drawing.Group(Array(repeating: item, count: copies == 1 ? 1 : 3_000), clippedTo: DrawingTests.square))
      }
      var drawing = try Drawing(size: Size(width: 10, height: 10))
      #expect(failure { try drawing.append(item) }?.kind == .limitExceeded)
    }
  }

  private func render(_ items: [Drawing.Item]) throws -> Bitmap {
    var drawing = try Drawing(size: Size(width: 100, height: 100), background: RGBA(red: 255, green: 255, blue: 255))
    for item in items { try drawing.append(item) }
    return try Renderer.shared.render(drawing, scale: 1)
  }

  /// The box of the pixels that are not white.
  private func ink(of bitmap: Bitmap) -> Rect? {
    (0..<bitmap.height).flatMap { y in
      (0..<bitmap.width).filter { bitmap[$0, y] != RGBA(red: 255, green: 255, blue: 255) }.map {
        Rect(x: Double($0), y: Double(y), width: 1, height: 1)
      }
    }.union
  }

  @Test func workThatLiesOutsideTheImageIsCountedToo() throws {
    let box: Drawing.Item = .box(Drawing.Box(DrawingTests.square, color: DrawingTests.red))
    let rule = Drawing.Rule(Rect(x: 0, y: 0, width: 100, height: 1e6), color: DrawingTests.red, avoiding: [box])
    let dot = try Drawing.GradientFill(Gradient(colors: [.red, .blue]), in: Rect(x: 0, y: 0, width: 1, height: 1))
    let dots = Drawing.Group(Array(repeating: .gradient(dot), count: 100_000), clippedTo: DrawingTests.square)
    #expect(failure { _ = try render([.rule(rule)]) }?.kind == .limitExceeded)
    #expect(failure { _ = try render([.group(dots)]) }?.kind == .limitExceeded)
  }

  @Test func aGlyphThatItsFaceLacksIsRefused() throws {
    var run: Drawing.GlyphRun = try DrawingTests.run("a")
    let last = UInt16(run.face.glyphCount - 1)
    run.glyphs = Drawing.Glyphs([Drawing.Glyph(id: last + 1, position: .zero)])
    #expect(failure { _ = try render([.glyphs(run)]) }?.key == "glyphs.id")
    #expect(failure { _ = try Renderer.shared.artwork(of: last + 1, in: run.face) }?.kind == .invalidValue)
    #expect(failure { _ = try Renderer.shared.artwork(of: last, in: run.face) } == nil)
  }

  @Test func translucentInkShowsOnWhatHasCoveredTheSameInk() throws {
    var letter: Drawing.GlyphRun = try DrawingTests.run("H".size(60))
    letter.color.alpha = 128
    let rule = Drawing.Rule(Rect(x: 0, y: 80, width: 100, height: 4), color: letter.color)
    let all = Rect(x: 0, y: 0, width: 100, height: 100)
    let box: Drawing.Item = .box(Drawing.Box(all, color: RGBA(red: 255, green: 255, blue: 255)))
    let own: [Drawing.Item] = [.glyphs(letter), .rule(rule)]
    for cover in [box, .group(Drawing.Group([box], clippedTo: all))] {
      #expect(try render(own + [cover] + own) == render(own))
    }
    #expect(try render(own + own)[50, 81] == RGBA(red: 127, green: 127, blue: 127))
  }

  @Test func anEmojiKeepsToItsRunsEdgesAndIsWholeWhenFaded() throws {
    var run: Drawing.GlyphRun = try DrawingTests.run("😀".size(40))
    run.glyphs = Drawing.Glyphs([0, 45].map { Drawing.Glyph(id: run.glyphs[0].id, position: Point(x: $0, y: 50)) })
    let whole: Rect? = try ink(of: render([.glyphs(run)]))
    run.color.alpha = 254
    #expect(try ink(of: render([.glyphs(run)])) == whole)
    run.color.alpha = 255
    run.maxX = 25
    #expect(try ink(of: render([.glyphs(run)]))?.maxX == 25)
  }

  @Test func aShadowStaysInItsInkBoundsAndARuleThatIsOffHasNoInk() throws {
    let frame = Rect(x: 40, y: 40, width: 20, height: 20)
    let shadow: Drawing.Item = .shadow(
      Drawing.CastShadow(of: [.box(Drawing.Box(frame, color: DrawingTests.red))], blur: 20, color: DrawingTests.red))
    #expect(try ink(of: render([shadow]))?.union(#require(shadow.inkBounds)) == shadow.inkBounds)
    #expect(try ink(of: render([.rule(Drawing.Rule(frame, style: .off, color: DrawingTests.red))])) == nil)
  }

  @Test func appendedTextOverhangsItsBoxAndIsAudited() throws {
    let layout: TextLayout = try layOut("a".highlight(.red, padding: 8), width: nil)
    var drawing = try Drawing(size: Size(width: 100, height: 100), background: RGBA(red: 255, green: 255, blue: 255))
    try drawing.append(layout, at: Point(x: 20, y: 20))
    #expect(try ink(of: Renderer.shared.render(drawing, scale: 1))?.x == 12)
    #expect(drawing.texts.map { $0.pose.apply(to: Point.zero) } == [Point(x: 20, y: 20)])
    #expect(failure { try drawing.append(layout, at: Point(x: .nan, y: 0)) }?.kind == .invalidValue)
  }

  @Test func anOutlineHasTheBoxThatHarfBuzzGives() throws {
    let run: Drawing.GlyphRun = try DrawingTests.run("H".bold())
    let outline: [Drawing.PathSegment] = try #require(
      Renderer.shared.artwork(of: run.glyphs[0].id, in: run.face).layers.first
    ).outline
    let corners: [Rect] = outline.compactMap {
      if case .line(let point) = $0 { Rect(x: point.x, y: point.y, width: 0, height: 0) } else { nil }
    }
    let box: Rect = try #require(corners.union)
    let expected: Rect = run.face.font.inkBounds(of: run.glyphs[0].id)
    #expect(
      [box.x - expected.x, box.y - expected.y, box.maxX - expected.maxX, box.maxY - expected.maxY].allSatisfy {
        abs($0) < 0.001
      })
    #expect(outline.last == .close)
    #expect(run.face.variations["wght"] == 700)
  }

  @Test func anEmojiIsAPicture() throws {
    let run: Drawing.GlyphRun = try DrawingTests.run("😀")
    let artwork: Drawing.GlyphArtwork = try Renderer.shared.artwork(of: run.glyphs[0].id, in: run.face)
    #expect(artwork.layers.isEmpty)
    #expect(artwork.picture?.image.width == 136)
  }

  @Test func aViewInsideADrawingOfOnesOwnIsStillTappedAndAudited() async throws {
    struct Framed: Renderable {
      var inner: Label

      func drawing(width: Double?, traits: Traits, renderer: Renderer) throws -> Drawing {
        var drawing = try Drawing(size: Size(width: width ?? 0, height: 60))
        try drawing.append(inner.drawing(width: 100, traits: traits, renderer: renderer), at: Point(x: 200, y: 10))
        return drawing
      }
    }
    let framed = Framed(inner: Label("\u{10FFFD}").onTap {})
    let drawing: Drawing = try framed.drawing(width: 375, traits: Traits(), renderer: .shared)
    #expect(try await Tap.run(at: Point(x: 210, y: 20), in: drawing))
    #expect(try await !Tap.run(at: Point(x: 10, y: 20), in: drawing))
    #expect(try Audit().findings(in: RenderRequest(framed)).map(\.rule) == [.missingGlyph])
  }
}
