import Foundation
import GalleyBook
import GalleyVector
import Testing

/// Poppler and qpdf are the readers.
struct PDFTests {
  private let scratch: Scratch

  init() throws { scratch = try Scratch() }

  private func read(_ text: some TextContent, by command: String, renderer: Renderer = .shared) throws -> String {
    try scratch.write("a.pdf", AttributedCell(decorator: PlainDecorator(text)).pdf(renderer: renderer))
    let run = try scratch.shell("qpdf --check a.pdf >/dev/null && \(command)")
    #expect(run.status == 0 && run.errors == "", "\(run.errors)")
    return run.output
  }

  private func copied(_ text: some TextContent) throws -> [Unicode.Scalar] {
    try read(text, by: "pdftotext a.pdf -").trimmingCharacters(in: .whitespacesAndNewlines).unicodeScalars
      .filter { !$0.properties.isBidiControl }
  }

  @Test(arguments: [
    "office affine", "Vie\u{323}\u{302}t Việt", "स्थिति किताब क्षत्रिय", "বাংলা কোনো", "น้ำ ผู้ใหญ่", "தமிழ் கொடு",
    "لا تنسوا مُحَمَّد الله", "שָׁלוֹם עולם", "港の図書館 한국어", "a 👩🏽‍🚀 (b) \\",
  ])
  func textIsCopiedInLogicalOrder(text: String) throws {
    #expect(try copied(Run(text).font("Noto Serif")) == Array(text.unicodeScalars))
  }

  @Test func noEffectRepeatsOrLosesText() throws {
    let text = AttributedText {
      (Run("of").color(.red) + "fice ").font("Noto Serif")
      "e" + Run("\u{301}").color(.red)
      Run(" WIDE ").tracking(4)
      Run("stroke ").stroke(width: 1)
      Run("shade ").shadow(x: 1)
      Run("faint ").color(.secondaryLabel)
      Run("ramp").color(Color(gradient: Gradient(colors: [.red, .blue])))
    }.size(13)
    #expect(try copied(text) == Array("office e\u{301} WIDE stroke shade faint ramp".unicodeScalars))
  }

  @Test(arguments: [SystemFont.garamond, SystemFont.firaCodeWOFF2, bundled("Inter-roman.var.ttf")])
  func anyKindOfFontIsASmallSubsetThatLooksTheSame(path: String) throws {
    guard SystemFont.isRead(path) else { return }
    let fonts = try FontLibrary(paths: [path])
    let renderer = Renderer(fonts: fonts)
    let text: AttributedText = Run("Quag").font(fonts.families[0]).size(90).weight(650)
    let listed: String = try read(
      text, by: "pdffonts a.pdf && pdftoppm -png -singlefile -r 144 a.pdf a", renderer: renderer)
    #expect(listed.contains("yes yes yes"))
    #expect(try Files.read(scratch.path + "/a.pdf").count < 4_000)
    let drawn = Bitmap(try Image(contentsOfFile: scratch.path + "/a.png"))
    let expected: Bitmap = try AttributedCell(decorator: PlainDecorator(text)).render(renderer: renderer)
    #expect(drawn.rgbaBytes.count == expected.rgbaBytes.count)
    // Poppler puts a large letter on a whole pixel.
    #expect(isClose(drawn.darkness / expected.darkness, 1))
    let error: Int = zip(drawn.rgbaBytes, expected.rgbaBytes).reduce(0) { $0 + abs(Int($1.0) - Int($1.1)) }
    #expect(Double(error) / 3 / 255 < 0.08 * expected.darkness)
  }

  @Test func onlyABlurAndABitmapEmojiAreImages() throws {
    func imageCount(_ text: some TextContent) throws -> Int {
      try read(text, by: "pdfimages -list a.pdf").split(separator: "\n").count {
        $0.split(separator: " ").dropFirst(2).first == "image"
      }
    }
    let faded = Color(gradient: Gradient(colors: [.red, .clear]))
    #expect(try imageCount(Run("jog").underline(.wavy).shadow(x: 2).stroke(width: 1) + Run("a").color(faded)) == 0)
    #expect(try imageCount(Run("a").shadow(blur: 2)) == 1)
    #expect(try imageCount("🍋") == 1)
  }

  @Test func whatIsOffThePageIsLeftOut() throws {
    let text: AttributedText = Run("aa").tracking(1e6).size(1).wrap(.never).underline(.dotted)
    let cell = AttributedCell(decorator: PlainDecorator(text, fitting: TextFitting(truncation: .clip)))
    #expect(try cell.pdf(width: 100, scale: 8).count < 50_000)
    var drawing = try Drawing(size: Size(width: 40, height: 30))
    try drawing.append(layOut("Otter bank"))
    #expect(try Renderer.shared.svg(drawing).ranges(of: "<use").count == 5)
  }

  @Test func aCodeKeepsItsSquares() throws {
    let levels: [UInt8] = (0..<11 * 3).map { $0 % 7 < 3 ? 0 : 255 }
    let code = Image(width: 11, height: 3, premultiplied: levels.flatMap { [$0, $0, $0, 255] }).sampling(.nearest)
    _ = try read(Picture(code, width: 110), by: "pdfimages -png a.pdf code")
    #expect(Bitmap(try Image(contentsOfFile: scratch.path + "/code-000.png")) == Bitmap(code))
  }

  @Test func pagesShareWhatTheyHaveAndLeaveAsTheyCome() throws {
    let logo = try Image(contentsOfFile: fixture("quarters.png"))
    var parts: [[UInt8]] = []
    let writer = PDFWriter { parts.append($0) }
    for number in 0..<300 {
      let text: AttributedText = Picture(logo) + Run("Seat \(number)").link("https://example.com/(\(number)")
      try writer.addPage(RenderRequest(AttributedCell(decorator: PlainDecorator(text), height: 80), width: 200))
    }
    #expect(!parts.isEmpty)
    #expect(failure { try writer.addPage(RenderRequest(AttributedCell(), scale: 0)) }?.key == "scale")
    try writer.finish()
    #expect(failure { try writer.finish() } != nil)
    let file: [UInt8] = parts.flatMap(\.self)
    #expect(file.ranges(of: "/DeviceRGB".utf8).count == 1)
    #expect(file.ranges(of: "/FontFile2".utf8).count == 1)
    try scratch.write("a.pdf", file)
    let run = try scratch.shell("qpdf --check a.pdf && pdfinfo a.pdf && pdfinfo -url a.pdf && pdftotext -f 300 a.pdf -")
    #expect(run.status == 0)
    for phrase in ["200 x 80 pts", "https://example.com/(299", "Seat 299"] { #expect(run.output.contains(phrase)) }
  }

  @Test func theCommandWritesTheSameBytesOnAnyNumberOfThreads() throws {
    let cells: [String] = (0..<80).map {
      #"{"text": "\#($0) 港 🍋", "color": "\#($0 == 7 ? "bleu" : "secondaryLabel")"}"#
    }
    try scratch.write("cells.jsonl", cells.joined(separator: "\n").utf8)
    let run = try scratch.shell(
      "for n in 1 4; do galley render cells.jsonl --format pdf --out new/$n.pdf --jobs $n; done; cmp new/?.pdf && pdfinfo new/1.pdf"
    )
    #expect(run.status == 0)
    #expect(run.errors.hasPrefix("cells.jsonl:8:"))
    #expect(run.output.contains(try Regex("Pages: +79")))
  }

  @Test func aFileIsKeptWhereNoPageIsMade() throws {
    try scratch.write("a.pdf", "old".utf8)
    #expect(try scratch.shell(#"echo '{"txet": 1}' | galley render - --format pdf --out a.pdf"#).status == 2)
    #expect(try Files.read(scratch.path + "/a.pdf") == Array("old".utf8))
  }

  @Test func textIsCopiedAsItReadsThroughDropCapsMarksAndGradients() throws {
    let ramp = Color(gradient: Gradient(colors: [.red, .blue]))
    func words(_ text: some TextContent) throws -> [Substring] {
      try read(text, by: "pdftotext -raw a.pdf -").split(whereSeparator: \.isWhitespace)
    }
    for text in [prose, "A " + prose, "“" + prose, "A"] {
      #expect(try words(text.dropCap()) == text.split(separator: " "))
    }
    #expect(try words("これは" + "強調".emphasis() + "です") == ["これは強調です"])
    #expect(try words("one " + "two 🍋 three ".color(ramp) + "four") == ["one", "two", "🍋", "three", "four"])
  }

  /// ISO 32000-1, Annex C.2.
  @Test func aPageOfOver14400PointsHasALargerUnit() throws {
    let file = String(
      decoding: try AttributedCell(decorator: PlainDecorator("a"), height: 20_000).pdf(width: 300, scale: 1),
      as: UTF8.self)
    #expect(file.contains("/MediaBox[0 0 150 10000]") && file.contains("/UserUnit 2"))
  }

  /// ISO 32000-1, 7.10.4.
  @Test(
    arguments: [[0, 0.5, 0.5, 1], [0, 0, 1, 1], [0.3, 0.3, 0.3, 0.300_001]],
    [Color.pureBlue, .clear, Color.pureBlue.opacity(0.5)])
  func theBoundsOfAGradientIncreaseStrictly(locations: [Double], color: Color) throws {
    let gradient = Gradient(colors: [.pureRed, .pureRed, color, color], locations: locations)
    let file: [UInt8] = try AttributedCell(decorator: PlainDecorator("", backdrop: Backdrop(gradient: gradient))).pdf()
    let lists: [[Double]] = String(decoding: file, as: UTF8.self).matches(of: /Bounds\[([^\]]*)\]/).map {
      [0] + $0.1.split(separator: " ").compactMap { Double($0) } + [1]
    }
    #expect(!lists.isEmpty)
    for places in lists { #expect(zip(places, places.dropFirst()).allSatisfy(<), "\(places)") }
  }

  @Test func aFontSaysThatItsContoursMayOverlapAndHasItsChecksum() throws {
    _ = try read("+", by: "qpdf --qdf a.pdf plain.pdf")
    let file: [UInt8] = try Files.read(scratch.path + "/plain.pdf")
    let font = Array(file[try #require(file.firstRange(of: [0, 1, 0, 0, 0, 6])).lowerBound...])
    func number(at start: Int, size: Int) -> Int { font[start..<start + size].reduce(0) { $0 << 8 | Int($1) } }
    // The first table is glyf, whose first glyph has a header, the ends of its contours, and no instructions.
    let glyph: Int = number(at: 12 + 8, size: 4)
    #expect(font[glyph + 10 + 2 * number(at: glyph, size: 2) + 2] & 0x40 != 0)
    let end: Int = number(at: 12 + 5 * 16 + 8, size: 4) + number(at: 12 + 5 * 16 + 12, size: 4)
    #expect(stride(from: 0, to: end, by: 4).reduce(0) { $0 + number(at: $1, size: 4) } & 0xFFFF_FFFF == 0xB1B0_AFBA)
  }
}
