import Foundation
import FoundationXML
import GalleyBook
import GalleyVector
import Testing

/// Tests/Pages/test_vectors.py compares how the files look with the goldens.
struct SVGOutputTests {
  private func root(_ text: some TextContent) throws -> XMLElement {
    try #require(XMLDocument(xmlString: AttributedCell(decorator: PlainDecorator(text)).svg()).rootElement())
  }

  private func all(_ name: String, in root: XMLElement) -> [XMLElement] {
    (root.children ?? []).compactMap { $0 as? XMLElement }.flatMap { ($0.name == name ? [$0] : []) + all(name, in: $0) }
  }

  @Test func eachGlyphIsDefinedOnceForAnySize() throws {
    let svg: XMLElement = try root(Run("abab a").size(10) + Run("b 🍋🍋").size(40))
    #expect(all("path", in: all("defs", in: svg)[0]).count == 2)
    #expect(all("image", in: svg).count == 1)
    #expect(all("text", in: svg).isEmpty)
  }

  @Test func itCarriesItsTextAndItsLinksAsText() throws {
    let hostile: String = #""/><script>a</script>&]]>'"#
    let svg: XMLElement = try root(
      Run(hostile).link("https://example.com/é?a=<&b") + "\u{1}" + Icon("star").accessibilityName("rated"))
    #expect(all("script", in: svg).isEmpty)
    #expect(all("title", in: svg).map(\.stringValue) == [hostile + " rated"])
    #expect(
      all("a", in: svg).map { $0["xlink:href"] } == [
        "https://example.com/%c3%a9?a=%3c&b"
      ])
  }

  @Test(arguments: ["javascript:a()", " JaVa\tScRiPt:a()", "\u{1}javascript:a()", "data:text/html,a", "vbscript:a"])
  func aLinkThatRunsCodeIsDropped(url: String) throws {
    #expect(all("a", in: try root(Run("a").link(url))).isEmpty)
    let pdf: [UInt8] = try AttributedCell(decorator: PlainDecorator(Run("a").link(url))).pdf()
    #expect(pdf.firstRange(of: "/URI".utf8) == nil)
  }

  @Test func aLinkCoversItsWordsWhereverItsLabelIs() throws {
    var drawing = try Drawing(size: Size(width: 200, height: 100))
    try drawing.append(layOut(Run("Otter").link("u").lineHeight(20)), at: Point(x: 30, y: 40))
    let frame: Rect = try #require(drawing.links.first?.frames.first)
    #expect([frame.x, frame.y, frame.height] == [30, 40, 20])
    #expect(isClose(frame.width, Oracle.shape("Otter").width))
  }

  /// Ids are shared by all the SVG in one web page.
  @Test func twoFilesUseOneIDOnlyForOneShape() throws {
    let paths: [XMLElement] = try ["ab", "bc"].flatMap { all("path", in: all("defs", in: try root($0))[0]) }
    func values(_ name: String) -> [String?] { paths.map { $0[name] } }
    #expect(Set(values("id")).count == 3)
    #expect(values("id")[1] == values("id")[2])
    #expect(values("d")[1] == values("d")[2])
  }

  @Test func aPhotoIsStoredNoLargerThanItShows() throws {
    let photo = try Image(bytes: draw(prose, inset: 200).encoded(as: .jpeg()))
    let image: XMLElement = all("image", in: try root(Picture(photo, width: 50, height: 20)))[0]
    #expect(image["width"] == "200")
    #expect(image["xlink:href"]?.hasPrefix("data:image/jpeg") == true)
  }

  @Test(arguments: [
    (Truncation.tail, Wrap.words, "Free start…"), (.head, .words, "…free end"), (.clip, .never, "Free start W"),
  ])
  func itDoesNotCarryTextThatIsCut(truncation: Truncation, wrap: Wrap, title: String) throws {
    let text: AttributedText = "Free start WWWWSECRETWWWW free end".link("u").wrap(wrap)
    let fitting = TextFitting(maxLines: wrap == .never ? 0 : 1, truncation: truncation)
    let width: Double = Oracle.shape(title).width + (truncation == .clip ? -2 : 6)
    let file: String = try AttributedCell(decorator: PlainDecorator(text, insets: .zero, fitting: fitting)).svg(
      width: width)
    #expect(!file.contains("SECRET"))
    #expect(all("title", in: try #require(XMLDocument(xmlString: file).rootElement())).map(\.stringValue) == [title])
  }

  @Test func itDoesNotCarryLinesThatAreClippedAway() throws {
    var drawing = try Drawing(size: Size(width: 100, height: 40))
    try drawing.append(layOut("above\none\ntwo\nbelow".lineHeight(20)), at: Point(x: 0, y: -20))
    #expect(drawing.visibleText == "one\ntwo\n")
  }

  /// librsvg is the reader. A ligature is cut between a gradient and a colour, and a line passes what has pixels.
  @Test(arguments: [
    "a 😀 🍋 b".underline(color: .pureRed), "عليكم بالعالم".underline(.thick, color: .pureRed),
    ("of".color(Color(gradient: Gradient(colors: [.pureRed, .pureRed]))) + "fice").font("Noto Serif"),
  ])
  func itIsRedWhereThePNGIs(text: AttributedText) throws {
    let scratch = try Scratch()
    let cell = AttributedCell(decorator: PlainDecorator(text.size(40)))
    try scratch.write("a.svg", cell.svg().utf8)
    #expect(try scratch.shell("rsvg-convert -z 2 a.svg > a.png").status == 0)
    let columns: [Set<Int>] = try [cell.render(), Bitmap(Image(contentsOfFile: scratch.path + "/a.png"))].map {
      Set($0.places(where: \.isRed).map(\.x))
    }
    #expect(columns[0].count > 40 && columns[0].symmetricDifference(columns[1]).count < 6)
  }
}

extension XMLElement {
  /// `attribute(forName:)` finds nothing on Linux under a default namespace.
  fileprivate subscript(name: String) -> String? { attributes?.first { $0.name == name }?.stringValue }
}
