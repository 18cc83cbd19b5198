import GalleyBook
import Testing

struct GradientTests {
  private func bitmap(_ gradient: Gradient, width: Double = 300, height: Double = 40) throws -> Bitmap {
    try AttributedCell(decorator: PlainDecorator("", backdrop: Backdrop(gradient: gradient)), height: height)
      .render(width: width, scale: 1)
  }

  /// How far along the line from (0, 0) to `end` the middle of each pixel is, with its red.
  private func samples(of bitmap: Bitmap, end: Point) -> [(progress: Double, red: Double)] {
    let (dx, dy): (Double, Double) = (end.x * Double(bitmap.width), end.y * Double(bitmap.height))
    let bytes: [UInt8] = bitmap.rgbaBytes
    return (0..<bitmap.width * bitmap.height).map { index in
      let (x, y): (Double, Double) = (Double(index % bitmap.width) + 0.5, Double(index / bitmap.width) + 0.5)
      return (min(max((x * dx + y * dy) / (dx * dx + dy * dy), 0), 1), Double(bytes[4 * index]))
    }
  }

  /// The last is too steep for its rows to be moved by whole pixels.
  @Test(arguments: [Point(x: 1, y: 1), Point(x: -0.5, y: 7), Point(x: 0.01, y: 7), Point(x: 0.1, y: 0.5)])
  func aSlantingGradientIsWithinALevelOfItsFormula(end: Point) throws {
    let drawn: Bitmap = try bitmap(Gradient(colors: [.black, .pureRed], start: .zero, end: end))
    #expect(try #require(samples(of: drawn, end: end).map { abs(255 * $0.progress - $0.red) }.max()) <= 1.07)
  }

  @Test func aHardStopKeepsItsPlace() throws {
    let end = Point(x: 1, y: 1)
    let drawn: Bitmap = try bitmap(
      Gradient(colors: [.black, .black, .pureRed, .pureRed], locations: [0, 0.5, 0.5, 1], start: .zero, end: end))
    let clear: [(progress: Double, red: Double)] = samples(of: drawn, end: end).filter {
      abs($0.progress - 0.5) > 1 / 4_000
    }
    #expect(clear.allSatisfy { $0.red == ($0.progress < 0.5 ? 0 : 255) })
  }

  @Test func ditheringKeepsTheLevelsBetweenTwoCloseColors() throws {
    let gradient = Gradient(colors: [Color("#100000"), Color("#120000")], start: .zero, end: Point(x: 1, y: 0))
    func worstBlock(_ gradient: Gradient) throws -> Double {
      let all: [(progress: Double, red: Double)] = samples(
        of: try bitmap(gradient, width: 320, height: 8), end: gradient.end)
      return (0..<40).map { block in
        abs(all.indices.filter { $0 % 320 / 8 == block }.reduce(0) { $0 + 16 + 2 * all[$1].progress - all[$1].red })
          / 64
      }.max() ?? .infinity
    }
    #expect(try worstBlock(gradient) > 0.4)
    #expect(try worstBlock(gradient.dithered()) < 0.05)
  }

  @Test func aRadialGradientRunsFromTheMiddleToTheCorners() throws {
    let bytes: [UInt8] = try bitmap(Gradient(colors: [.black, .pureRed], kind: .radial), width: 100, height: 100)
      .rgbaBytes
    for (x, y) in [(50, 50), (0, 0), (99, 99), (50, 0), (10, 70)] {
      let offset = SIMD2(Double(x) - 49.5, Double(y) - 49.5)
      #expect(
        isClose(Double(bytes[4 * (100 * y + x)]), 255 * ((offset * offset).sum() / 5_000).squareRoot(), within: 1.1))
    }
  }

  @Test(
    arguments: [Gradient.Kind.linear, .radial],
    [Size(width: 20, height: 0), Size(width: 0, height: 20), Size(width: 0.1, height: 0.1)])
  func aGradientOfNoAreaDrawsNothing(kind: Gradient.Kind, size: Size) throws {
    let gradient = Gradient(colors: [.black, .pureRed], kind: kind)
    var drawing = try Drawing(size: Size(width: 40, height: 40), background: RGBA(packed: .max))
    for own in [gradient, gradient.dithered()] {
      try drawing.append(
        .gradient(Drawing.GradientFill(own, in: Rect(x: 5, y: 5, width: size.width, height: size.height))))
    }
    #expect(try Renderer.shared.render(drawing).places(where: \.isInk).isEmpty)
  }
}
