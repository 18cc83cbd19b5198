import Foundation
import GalleyBook
import Testing

/// Images at other sizes than their own.
struct ScalingTests {
  private func shown(_ image: Image, width: Double, height: Double) throws -> Bitmap {
    var drawing = try Drawing(size: Size(width: width, height: height))
    try drawing.append(.image(Drawing.PlacedImage(image, in: Rect(x: 0, y: 0, width: width, height: height))))
    return try Renderer.shared.render(drawing, scale: 1)
  }

  /// Red rises across it and green down it, by two levels for a pixel. Neither side is a multiple of 2.
  private func slopes(orientation: Int) throws -> Image {
    let bytes: [UInt8] = (0..<97).flatMap { (y: UInt8) -> [UInt8] in
      (0..<121).flatMap { (x: UInt8) -> [UInt8] in [2 * x, 2 * y, 0, 255] }
    }
    let file: [UInt8] = try Bitmap(Image(width: 121, height: 97, premultiplied: bytes)).encoded(as: .jpeg(quality: 100))
    let exif: [UInt8] = FontNode([
      .tag("Exif\0\0MM"), 42, .long(8), 1, 0x0112, 3, .long(1), .short(orientation), 0, .long(0),
    ])
    .packed
    return try Image(bytes: [0xFF, 0xD8, 0xFF, 0xE1, 0, UInt8(exif.count + 2)] + exif + file.dropFirst(2))
  }

  /// A picture that was out of place by one of its own pixels would be off by two levels on average.
  @Test(arguments: 1...8)
  func aJPEGThatIsDecodedSmallerKeepsItsPlace(orientation: Int) throws {
    let image: Image = try slopes(orientation: orientation)
    for side in [40.0, 16, 8] {
      let (reduced, whole): (Bitmap, Bitmap) = (
        try shown(image, width: side, height: side), try shown(Image(Bitmap(image)), width: side, height: side)
      )
      let inner: [(RGBA?, RGBA?)] = (2..<Int(side) - 2).flatMap { y in
        (2..<Int(side) - 2).map { (reduced[$0, y], whole[$0, y]) }
      }
      for channel in [\RGBA.red, \.green] {
        let offsets: [Int] = inner.map { Int($0.0?[keyPath: channel] ?? 0) - Int($0.1?[keyPath: channel] ?? 255) }
        #expect(abs(offsets.reduce(0, +)) < offsets.count)
        #expect(offsets.allSatisfy { abs($0) <= 3 })
      }
    }
  }

  /// Each three rows are one level, and the filter is symmetric, so away from the ends a third of the height has no steps.
  @Test(arguments: [2.0, 9])
  func aTallImageHasNoSeamBetweenBands(width: Double) throws {
    let bytes: [UInt8] = (0..<2 * 750).flatMap { [UInt8($0 / 6), 0, 0, 255] }
    let bitmap: Bitmap = try shown(Image(width: 2, height: 750, premultiplied: bytes), width: width, height: 250)
    #expect((2..<248).map { bitmap[1, $0]?.red } == (2..<248).map { UInt8($0) })
  }

  @Test func aPhotoIsDecodedOnlyAsLargeAsItIsShownAndASharedBackdropOnce() throws {
    let photo: Image = try slopes(orientation: 1)
    let asked: Locked<[Int]> = Locked([])
    let source = Image.Source(largestReduction: photo.largestReduction, isSound: false) { reduction in
      asked.withLock { $0.append(reduction) }
      return try photo.decoded(reducedBy: reduction)
    }
    let image = Image(width: photo.width, height: photo.height, isOpaque: true, source: source)
    let renderer = Renderer()
    for (text, width) in [("a", 61.0), ("b", 61), ("a", 60), ("a", 30), ("a", 20), ("b", 20), ("a", 10)] {
      let backdrop = Backdrop(image: image, gradient: Gradient(colors: [.clear, .black]))
      _ = try AttributedCell(decorator: PlainDecorator(text, backdrop: backdrop), height: 4)
        .render(width: width, scale: 1, renderer: renderer)
    }
    #expect(asked.withLock { $0 } == [1, 2, 2, 4, 8])
  }

  @Test(arguments: [(12, 12), (10, 7), (2, 2)])
  func nearestSamplingTakesThePixelUnderEachCentre(width: Int, height: Int) throws {
    let board = Image(
      width: 3, height: 3, premultiplied: (0..<9).flatMap { (index: UInt8) -> [UInt8] in [30 * index, 0, 0, 255] })
    let bitmap: Bitmap = try shown(board.sampling(.nearest), width: Double(width), height: Double(height))
    let expected: [UInt8] = (0..<width * height).flatMap { index -> [UInt8] in
      let column: Int = (2 * (index % width) + 1) * 3 / (2 * width)
      let row: Int = (2 * (index / width) + 1) * 3 / (2 * height)
      return [UInt8(30 * (3 * row + column)), 0, 0, 255]
    }
    #expect(bitmap.rgbaBytes == expected)
    #expect(try shown(board, width: Double(width), height: Double(height)) != bitmap)
  }

  @Test func documentsAskForSamplingAndDithering() throws {
    let scratch = try Scratch()
    try scratch.write("q.png", Files.read(fixture("quarters.png")))
    let cells: [String] = [
      #"{"runs": [{"image": "q.png", "width": 50, "sampling": "nearest"}]}"#,
      #"{"text": "", "leadingImage": {"image": "q.png", "width": 50, "sampling": "nearest"}}"#,
      #"{"text": "", "width": 90, "height": 45, "backgroundImage": "q.png", "backgroundSampling": "nearest"}"#,
    ]
    let own = Bitmap(try Image(contentsOfFile: fixture("quarters.png")))
    let colorCount: Int = Set(own.places { _ in true }.map { own[$0.x, $0.y] }).count
    try scratch.write("cells.jsonl", cells.joined(separator: "\n").utf8)
    #expect(try scratch.shell("galley render cells.jsonl --out out").status == 0)
    for index in cells.indices {
      let drawn = Bitmap(try Image(contentsOfFile: "\(scratch.path)/out/0000\(index).png"))
      let colors: Set<RGBA?> = Set(drawn.places { _ in true }.map { drawn[$0.x, $0.y] })
      #expect((colorCount...colorCount + 1).contains(colors.count))
    }
    let json: String = #"{"text": "", "gradient": {"colors": ["red", "blue"], "dither": true}}"#
    #expect(try JSONDecoder().decode(CellDocument.self, from: Data(json.utf8)).gradient?.isDithered == true)
  }
}
