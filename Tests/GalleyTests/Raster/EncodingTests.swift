import GalleyBook
import Testing

@testable import GalleyCodecs

/// The files that Galley writes, and the GIF that it reads.
struct EncodingTests {
  private func number(in file: [UInt8], after marker: String, offset: Int, size: Int) throws -> Int {
    let start: Int = try #require(file.firstRange(of: marker.utf8)).upperBound + offset
    return file[start..<start + size].reduce(0) { $0 << 8 | Int($1) }
  }

  private func meanDistance(_ a: Bitmap, _ b: Bitmap) -> Double {
    Double(zip(a.rgbaBytes, b.rgbaBytes).reduce(0) { $0 + abs(Int($1.0) - Int($1.1)) }) / Double(4 * a.width * a.height)
  }

  /// Grey, with a palette, and in full colour, each opaque or not.
  @Test(arguments: [
    ("Owl", "#000", "#fff"), ("Owl", "#f00", "#fed"), ("Owl", "#f00", "clear"), ("🦉", "#000", "#fff"),
    ("🦉", "#000", "clear"),
  ])
  func everyKindOfBitmapSurvivesEveryFormat(text: String, color: String, background: String) throws {
    let run: AttributedText = Run(text).color(Color(color))
    let bitmap: Bitmap = try draw(run, inset: 3, background: Color(background))
    func decoded(_ encoding: Bitmap.Encoding) throws -> Bitmap {
      Bitmap(try Image(bytes: bitmap.encoded(as: encoding)))
    }
    #expect(try decoded(.webp()) == bitmap)
    #expect(try decoded(.webp(compression: .small)) == bitmap)
    #expect(meanDistance(try decoded(.webp(quality: 95)), bitmap) > 0)
    let onWhite: Bitmap = background == "clear" ? try draw(run, inset: 3) : bitmap
    #expect(meanDistance(try decoded(.jpeg(quality: 98)), onWhite) < 1)
    #expect(meanDistance(try decoded(.jpeg(quality: 10)), onWhite) > 1)
  }

  @Test func filesCarryTheirScaleAsAResolution() throws {
    let bitmap: Bitmap = try AttributedCell().render(width: 10, scale: 3)
    // 216 dots to an inch are 8,503.9 to a metre.
    #expect(try (0..<2).map { try number(in: bitmap.png(), after: "pHYs", offset: 4 * $0, size: 4) } == [8_504, 8_504])
    #expect(try number(in: bitmap.png(), after: "pHYs", offset: 8, size: 1) == 1)
    // After JFIF's version come its unit, where 1 is the inch, and its two densities.
    #expect(try number(in: bitmap.encoded(as: .jpeg()), after: "JFIF\0", offset: 2, size: 5) == 0x01_00D8_00D8)
    let webp: [UInt8] = try bitmap.encoded(as: .webp())
    let fraction: Int = try number(in: webp, after: "MM\0*", offset: 14, size: 4) - 4
    #expect(try number(in: webp, after: "MM\0*", offset: 6, size: 2) == 0x011A)
    #expect(
      try number(in: webp, after: "MM\0*", offset: fraction, size: 4)
        == 216 * number(in: webp, after: "MM\0*", offset: fraction + 4, size: 4))
  }

  @Test func aWebPSaysThatItHasAlphaOnlyIfAPixelDoes() throws {
    for (side, flag) in [(4.0, 0), (2, 0x10)] {
      var drawing = try Drawing(size: Size(width: 4, height: 4))
      let red = RGBA(red: 255, green: 0, blue: 0)
      try drawing.append(.box(Drawing.Box(Rect(x: 0, y: 0, width: side, height: side), color: red)))
      let file: [UInt8] = try Renderer.shared.render(drawing).encoded(as: .webp())
      #expect(try number(in: file, after: "VP8X", offset: 4, size: 1) & 0x10 == flag)
    }
  }

  @Test func whatAFormatCannotHoldIsRefused() throws {
    let wide: Bitmap = try AttributedCell(decorator: PlainDecorator(""), height: 1).render(width: 65_501, scale: 1)
    #expect(failure { try wide.encoded(as: .webp()) }?.message.contains("WebP's limit of 16383") == true)
    #expect(failure { try wide.encoded(as: .jpeg()) }?.key == "width")
    for encoding in [Bitmap.Encoding.jpeg(quality: 0), .webp(quality: 101), .jpeg(quality: .max)] {
      #expect(failure { try draw("a").encoded(as: encoding) }?.key == "quality")
    }
  }

  @Test func theCommandWritesEachFormat() throws {
    let scratch = try Scratch()
    try scratch.write("a.json", #"{"name": "a", "text": "Owl"}"#.utf8)
    let render: String = "galley render a.json --out out"
    #expect(try scratch.shell("\(render) --format jpeg --quality 50 && \(render) --format webp").status == 0)
    let bitmap: Bitmap = try AttributedCell(decorator: PlainDecorator("Owl")).render()
    #expect(try Files.read(scratch.path + "/out/a.jpg") == bitmap.encoded(as: .jpeg(quality: 50)))
    #expect(try Bitmap(Image(contentsOfFile: scratch.path + "/out/a.webp")) == bitmap)
    for (flags, cause) in [
      ("--quality 50", "PNG is lossless"), ("--format gif", "png, jpeg, webp"),
      ("--format jpeg --quality 0", "1 to 100"),
    ] {
      #expect(try scratch.shell("\(render) \(flags)").errors.contains(cause))
    }
  }

  /// The fixture's frame is interlaced, 16 by 20 at (3, 2) of a larger screen, with a colour for each row and a clear first column.
  @Test func aGIFsFirstFrameIsPutOnItsScreen() throws {
    let file: [UInt8] = try Files.read(fixture("bands.gif"))
    let bitmap = Bitmap(try Image(bytes: file))
    #expect((bitmap.width, bitmap.height) == (20, 24))
    #expect(bitmap.places { $0.alpha > 0 }.count == 15 * 20)
    for row in 0..<20 {
      #expect(bitmap[4, 2 + row] == RGBA(red: UInt8(10 * row), green: 100, blue: UInt8(255 - 10 * row)))
    }
    for kept in [8, 20, file.count - 20] {
      #expect(failure { try Image(bytes: file.prefix(kept)) }?.kind == .corruptData)
    }
  }

  @Test func aGIFWithoutColorsIsClear() throws {
    let screen: [UInt8] = Array("GIF89a".utf8) + [1, 0, 1, 0, 0, 0, 0]
    let frame: [UInt8] = [0x2C, 0, 0, 0, 0, 1, 0, 1, 0, 0, 2, 2, 0x44, 1, 0]
    #expect(try Bitmap(Image(bytes: screen + frame + [0x3B])).rgbaBytes == [0, 0, 0, 0])
  }

  /// Streams that are alive together have different addresses, as those of different processes do. On its own, ISA-L
  /// gives other bytes for this input at one address in 60.
  @Test(arguments: [Bitmap.Compression.fast, .small])
  func compressedBytesDoNotDependOnWhereTheCompressorIs(compression: Bitmap.Compression) {
    let rows: [UInt8] = (0..<72).map { $0 % 9 == 0 ? 0 : 255 }
    let streams: [DeflateStream] = (0..<600).map { _ in DeflateStream(compression) }
    let outputs: [[UInt8]] = streams.map { stream in
      var output: [UInt8] = []
      for ending in [ISALStream.Ending.freshStart, .nothing] {
        stream.compress(rows[...], before: ending, into: &output)
      }
      return output
    }
    #expect(Set(outputs).count == 1)
  }

  /// zlib checks each stream's blocks and its sum. The shortest margin has 99,073 bytes, and longer ones 8,256 more each.
  @Test(arguments: [0, 99_072, 99_073, 99_074, 900_000], [0, 99_072, 99_073, 900_000])
  func blankMarginsComeBackWholeAndAddLessThanATenth(before: Int, after: Int) {
    // Only the last has enough ink to keep its margins apart.
    let ink: [UInt8] = (1...40_000).map { UInt8(1 + $0 * $0 % 65_521 % 255) }
    for content in [[], [7], [7] + repeatElement(0, count: 120_000) + [9], ink] as [[UInt8]] {
      let bytes: [UInt8] = [UInt8](repeating: 0, count: before) + content + [UInt8](repeating: 0, count: after)
      var stream: [UInt8] = []
      // What follows the scanlines is no part of them.
      Deflater.compress(bytes + [5], count: bytes.count, .fast, into: &stream)
      #expect(Deflater.decompressed(stream[...], mostBytes: 1 << 21) == bytes)
      var whole: [UInt8] = ISALStream.zlibHeader
      DeflateStream(.fast).compress(bytes[...], before: .nothing, into: &whole)
      let restOfShortestPNG: Int = 93
      #expect(10 * (stream.count - whole.count) < whole.count + restOfShortestPNG)
      guard !content.isEmpty else { continue }
      let kept: [Int] = [before, after].map { $0 < 99_073 ? $0 : ($0 - 1) % 8_256 }
      #expect(BlankMargins(of: bytes, count: bytes.count).content.count == kept[0] + content.count + kept[1])
    }
  }

  @Test func aLosslessWebPOfACardIsSmallerThanItsPNGWithOrWithoutFastPaths() throws {
    let gradient: Gradient = Gradient(colors: [.blue, .orange], start: Point(x: 0, y: 0), end: Point(x: 1, y: 1))
    for backdrop in [nil, gradient] {
      let cell = AttributedCell(
        decorator: PlainDecorator(prose.size(30).color(.red), backdrop: Backdrop(gradient: backdrop)), height: 150)
      let bitmaps: [Bitmap] = try [Renderer.shared, plainRenderer].map { try cell.render(width: 300, renderer: $0) }
      let file: [UInt8] = try bitmaps[0].encoded(as: .webp())
      #expect(try Bitmap(Image(bytes: file)) == bitmaps[0])
      #expect(file.count < bitmaps[0].png().count)
      #expect(try bitmaps[1].encoded(as: .webp()) == file)
    }
  }
}
