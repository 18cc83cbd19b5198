import GalleyBook
import Testing

/// Small input that would cost much is refused before the work starts.
struct CostTests {
  private func refusal(_ text: AttributedText, width: Double = 375, height: Double? = nil, scale: Double = 2)
    -> GalleyError.Kind?
  {
    failure { try AttributedCell(decorator: PlainDecorator(text), height: height).render(width: width, scale: scale) }?
      .kind
  }

  @Test func tooMuchDrawingIsRefused() {
    let lines = String(repeating: "a\n", count: 1_000)
    #expect(refusal(lines.highlight(.red, padding: 1_000_000)) == .limitExceeded)
    #expect(
      refusal(String(repeating: "漢", count: 300).stroke(width: 500), width: 1_000, height: 1_000, scale: 4)
        == .limitExceeded)
    #expect(
      refusal(String(repeating: "W", count: 2_000).size(2_000).tracking(-1_899), width: 2_000, height: 2_500)
        == .limitExceeded)
    let thread = Image(width: 1, height: 65_535, premultiplied: Array(repeating: 255, count: 4 * 65_535))
    #expect(refusal(Picture(thread, width: 8_000, height: 10).attributedText, width: 8_000) == .limitExceeded)
  }

  @Test func textThatMultipliesIsRefused() throws {
    var traits = Traits()
    traits.strings = try StringCatalog(xcstrings: #"{"sourceLanguage": "en", "strings": {"%1$@ %1$@": {}}}"#.utf8)
    func nested(_ depth: Int) -> AttributedText {
      (0..<depth).reduce("a") { text, _ in traits.localized("%1$@ %1$@", text) }
    }
    #expect(nested(3).string == "a a a a a a a a")
    #expect(refusal(nested(60)) == .limitExceeded)
    #expect(
      refusal(
        TextList(.symbol(String(repeating: "\n", count: 2_400)), items: Array(repeating: "a", count: 1_000))
          .attributedText) == .limitExceeded)
    let fitting = TextFitting(token: AttributedText(String(repeating: "x", count: 5_000)))
    #expect(
      failure { try layOut(String(repeating: "a b\n", count: 100).paragraphMaxLines(1), width: 1, fitting) }?.kind
        == .limitExceeded)
    #expect(failure { try layOut(String(repeating: "\n", count: 1_000_000)) }?.kind == .limitExceeded)
  }

  @Test func aLargeImageIsEncodedInBandsWithTheSamePixels() throws {
    var pixels: [UInt8] = []
    for index in 0..<12_000 { pixels += [index % 251, index / 300, index % 7, 255].map { UInt8($0) } }
    let photo = Image(width: 300, height: 40, premultiplied: pixels)
    let bitmap: Bitmap = try AttributedCell(decorator: PlainDecorator("", backdrop: Backdrop(image: photo)), height: 40)
      .render(width: 300, scale: 1)
    let file: [UInt8] = bitmap.png(compression: .fast, text: [:], bandPixels: 500)
    #expect(file.split(separator: "IDAT".utf8).count > 10)
    #expect(try Image(bytes: file) == photo)
  }

  /// Rows repeat in runs of every length, across the edges of bands and up to the last.
  @Test(arguments: [Bitmap.Compression.fast, .small], [1, 31, 32, 33, 48, 49, 100])
  func marginsAreCopiedWithTheSamePixels(compression: Bitmap.Compression, repeats: Int) throws {
    var pixels: [UInt8] = []
    let rows: [Int] = [0, 1, 2].flatMap { [9 - $0] + repeatElement($0, count: repeats + $0) }
    for row in rows { for x in 0..<300 { pixels += [x % 251, x / 251 + 2 * row, x % 7, 255].map { UInt8($0) } } }
    let photo = Image(width: 300, height: rows.count, premultiplied: pixels)
    let bitmap: Bitmap = try AttributedCell(
      decorator: PlainDecorator("", backdrop: Backdrop(image: photo)), height: Double(rows.count)
    )
    .render(width: 300, scale: 1)
    for bandPixels in [300, 3_000] {
      #expect(try Image(bytes: bitmap.png(compression: compression, text: [:], bandPixels: bandPixels)) == photo)
    }
  }

  @Test func aCacheThatIsALittleTooSmallKeepsMostOfACycle() {
    var cache = BoundedCache<Int, Int>(budget: 6)
    let misses: Int = (0..<700).count { step in
      defer { cache.insert(step, cost: 1, for: step % 7) }
      return cache[step % 7] == nil
    }
    #expect(misses < 250)
    #expect(cache.cost == 6)
  }

  @Test func measuringReadsOnlyAnImagesHeaderAndEverySpellingIsOneImage() throws {
    let scratch = try Scratch()
    try scratch.write("cut.png", Files.read(fixture("quarters.png")).dropLast(30))
    try scratch.write("turned.jpg", Files.read(fixture("quarters-6.jpg")))
    let json: String =
      #"{"insets": 0, "width": "fit", "runs": [{"image": "turned.jpg"}, {"image": ".//turned.jpg"}, {"image": "cut.png"}]}"#
    try scratch.write("c", json.utf8)
    #expect(try scratch.shell("galley layout c").output.contains(#""width":96,"#))
    #expect(try scratch.shell("galley render c --out o").errors.contains("runs[2].image: cut.png is broken"))
    let folder = ImageFolder(path: scratch.path, allowsOutsidePaths: false, decodesOnDemand: true)
    // Equal neighbours share a span.
    #expect(try CellDocument.all(in: json.utf8)[0].cell(images: folder).layout(width: nil).text.text.spans.count == 2)
  }
}
