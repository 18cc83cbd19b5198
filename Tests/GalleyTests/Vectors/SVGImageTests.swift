import Foundation
import GalleyBook
import GalleyVector
import Testing

struct SVGImageTests {
  private static let disc: String = #"<circle cx="1" cy="1" r="1" fill="red"/>"#

  private func file(_ content: String, box: String = "0 0 4 2") -> String {
    #"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xi="http://www.w3.org/2001/XInclude" viewBox="\#(box)">\#(content)</svg>"#
  }

  private func image(_ content: String, box: String = "0 0 4 2") throws -> Image {
    try Image(bytes: file(content, box: box).utf8)
  }

  @Test(arguments: [10.0, 400])
  func itIsDrawnAtTheSizeThatItIsShown(height: Double) throws {
    let bitmap: Bitmap = try draw(Picture(image(SVGImageTests.disc), height: height))
    #expect(isClose(bitmap.darkness / (height * height), .pi, within: 0.03))
    // A sharp edge is about a pixel wide.
    #expect(Double(bitmap.places { $0.green > 10 && $0.green < 245 }.count) < 1.5 * 2 * .pi * height)
  }

  @Test func itsOwnSizeIsInPointsAndItCanBeTinted() throws {
    let marked = try Image(bytes: ("\u{FEFF}\n" + file(SVGImageTests.disc, box: "0 0 10.5 2")).utf8)
    #expect(try width(of: Picture(marked)) == 10.5)
    let tinted: Bitmap = try draw(Picture(marked, height: 10).tinted(.pureBlue))
    #expect(tinted.bounds(where: \.isBlue)?.width == 10)
    #expect(tinted.bounds(where: \.isRed) == nil)
  }

  @Test func aBackdropIsCroppedEvenly() throws {
    let stripes: Image = try image(
      #"<rect width="4" height="2" fill="blue"/><rect x="1" width="2" height="2" fill="red"/>"#)
    let cell = AttributedCell(decorator: PlainDecorator("", backdrop: Backdrop(image: stripes)), height: 30)
    #expect(try cell.render(width: 30).places(where: \.isRed).count == 60 * 60)
  }

  @Test func anImageSetMayHoldOne() throws {
    let scratch = try Scratch()
    try scratch.write("A.xcassets/logo.imageset/a.svg", file(SVGImageTests.disc).utf8)
    try scratch.write(
      "A.xcassets/logo.imageset/Contents.json", #"{"images": [{"idiom": "universal", "filename": "a.svg"}]}"#.utf8)
    let logo: Image = try AssetCatalog(paths: [scratch.path + "/A.xcassets"]).image(named: "logo")
    #expect(try draw(Picture(logo, height: 50)).bounds(where: \.isRed)?.width == 50)
  }

  @Test(arguments: [nil, Color.pureBlue])
  func itStaysAVectorInSVGAndPDF(tint: Color?) throws {
    let ramp: String =
      #"<linearGradient id="a"><stop stop-color="red"/><stop offset="1" stop-color="red"/></linearGradient>"#
    var picture = Picture(
      try image(ramp + ##"<script>a()</script><rect x="1" width="2" height="1" fill="url(#a)"/>"##), height: 20)
    picture.tint = tint
    let cell = AttributedCell(decorator: PlainDecorator(picture, insets: Insets(10)))
    let scratch = try Scratch()
    let svg: String = try cell.svg()
    #expect(!svg.contains("<image"))
    #expect(!svg.contains("script"))
    try scratch.write("a.svg", svg.utf8)
    try scratch.write("a.pdf", cell.pdf())
    let run = try scratch.shell(
      "qpdf --check a.pdf >&2 && rsvg-convert -z 2 a.svg >svg.png && pdftocairo -png -singlefile -r 144 a.pdf pdf && pdfimages -list a.pdf"
    )
    #expect(run.status == 0)
    #expect(!run.output.contains(" image "))
    for name in ["svg", "pdf"] {
      let drawn = Bitmap(try Image(contentsOfFile: "\(scratch.path)/\(name).png"))
      #expect(drawn.bounds { tint == nil ? $0.isRed : $0.isBlue } == Rect(x: 20, y: 10, width: 20, height: 10))
    }
  }

  @Test func itReadsNoOtherFile() throws {
    let content: String = #"<image href="file://\#(fixture("quarters.png"))" width="4" height="2"/>"#
    #expect(try draw(Picture(image(content), height: 20)).places(where: \.isInk).isEmpty)
  }

  /// Each would be drawn by a browser, and left out or misdrawn by librsvg.
  @Test(arguments: [
    (#"<image href="red.png" width="4" height="2"/>"#, "red.png"),
    (##"<use href="red.svg#a"/>"##, "<use> of another file"),
    (#"<xi:include href="red.svg"/>"#, "<xi:include>"), ("<style>@import url(red.css);</style>", "@import"),
    (##"<text><textPath href="#a">a</textPath></text>"##, "<textPath>"),
    ("<foreignObject><p/></foreignObject>", "<foreignObject>"),
    (#"<text x="1 2">ab</text>"#, "list of places"),
    (#"<text dominant-baseline="central">a</text>"#, "dominant-baseline"),
    (#"<rect fill="oklch(60% 0.2 30)"/>"#, "oklch("), (#"<rect style="fill: color(display-p3 1 0 0)"/>"#, "display-p3"),
    (#"<g style="--a: red"/><rect fill="var(--a, blue)"/>"#, "var(--a"),
    ("<style>svg { background: linear-gradient(red, blue) }</style>", "linear-gradient"),
    ("<style>@media not all and (prefers-color-scheme: dark) { a { fill: red } }</style>", "@media"),
    (#"<rect style="display: \#(String(repeating: "var(", count: 40_000))"/>"#, "var("),
    ("<style>rect { stroke: hwb(0 0% 0%) }</style>", "hwb("), (#"<rect fill="var(--unset)"/>"#, "var(--unset"),
    (#"<g style="--a: red"/><g style="--a: blue" fill="var(--a)"/>"#, "var(--a"),
    (#"<rect transform="rotate(9)" transform-origin="center"/>"#, "transform-origin"),
    (#"<rect width="9vw"/>"#, "unit vw"),
    (#"<path stroke="red" vector-effect="non-scaling-stroke"/>"#, "vector-effect"),
    (#"<rect style="clip-path: circle(9%)"/>"#, "circle("),
    ("<style>@media screen { a { fill: red } }</style>", "@media"), ("<style>:is(a) { fill: red }</style>", ":is"),
  ])
  func whatCannotBeDrawnIsRefusedByName(content: String, name: String) {
    #expect(failure { try image(content) }?.message.contains(name) == true)
  }

  /// A browser draws each as a red rectangle.
  @Test(arguments: [
    #"<rect width="4" height="2" fill="var(--brand, var(--other, rgb(255, 0, 0)))"/>"#,
    #"<style>:root { --a: red } @media (prefers-color-scheme: dark) { :root { --a: blue } } rect { fill: var(--a) } a:hover { fill: lab(0 0 0) }</style><rect width="4" height="2"/>"#,
    ##"<rect width="4" height="2" fill="#f00" style="fill: color(display-p3 1 0 0); transform-origin: center; vector-effect: none"/>"##,
    #"<a href="https://example.com"><rect width="4" height="2" fill="red"/></a>"#,
    "<style>svg { background: red }</style>",
    #"<style>:root { --a: red; --b: var(--a) } .unused { scale: 2 }</style><rect width="4" height="2" style="fill: light-dark(var(--b), blue)"/>"#,
    #"<g style="display: none"><image href="a.png"/></g><rect width="4" height="2" fill="red" transform="translate (0, 0)"/>"#,
    "<style>svg { background: rgba(255, 0, 0, 1) none repeat scroll 0% 0% }</style>",
    #"<!-- <textPath> --><switch><foreignObject requiredExtensions="a"/><rect width="4" height="2" fill="red"/></switch>"#,
    ##"<filter id="f" x="0" width="2"><feDropShadow dx="2" dy="0" stdDeviation="0" flood-color="red"/></filter><rect width="2" height="2" fill="red" filter="url(#f)"/>"##,
    #"<rect width="4" height="2" fill="magenta"/><rect width="4" height="2" fill="yellow" style="mix-blend-mode: multiply"/>"#,
  ])
  func whatCanBeDrawnIsInEveryFormat(content: String) throws {
    let cell = AttributedCell(decorator: PlainDecorator("", backdrop: Backdrop(image: try image(content))), height: 20)
    let scratch = try Scratch()
    try scratch.write("png.png", cell.render(width: 40).png())
    try scratch.write("a.svg", cell.svg(width: 40).utf8)
    try scratch.write("a.pdf", cell.pdf(width: 40))
    #expect(
      try scratch.shell("rsvg-convert -z 2 a.svg >svg.png && pdftocairo -png -singlefile -r 144 a.pdf pdf").status == 0)
    for name in ["png", "svg", "pdf"] {
      let drawn = Bitmap(try Image(contentsOfFile: "\(scratch.path)/\(name).png"))
      #expect(drawn.places(where: \.isRed).count >= 76 * 36, "\(name)")
    }
  }

  @Test func anEmbeddedImageIsDrawnAsItIsOnItsOwn() throws {
    func pixels(of image: Image) throws -> Bitmap { try draw(Picture(image, width: 64, height: 32)) }
    let turned: [UInt8] = try Files.read(fixture("quarters-6.jpg"))
    let webP: [UInt8] = try Bitmap(Image(contentsOfFile: fixture("quarters.png"))).encoded(as: .webp())
    for bytes in [turned, webP, Array(file(#"<text y="2" font-size="2.5">Hi</text>"#).utf8)] {
      let uri: String = "data:image/jpg;base64," + Data(bytes).base64EncodedString(options: .lineLength64Characters)
      let outer: Image = try image(
        #"<image width="4" height="2" preserveAspectRatio="none" href="\#(uri.replacing("\r\n", with: "&#10;"))"/>"#)
      let (drawn, expected): (Bitmap, Bitmap) = (try pixels(of: outer), try pixels(of: Image(bytes: bytes)))
      let error: Int = zip(drawn.rgbaBytes, expected.rgbaBytes).reduce(0) { $0 + abs(Int($1.0) - Int($1.1)) }
      #expect(expected.darkness > 300 && Double(error) / 3 / 255 < 0.15 * expected.darkness)
    }
    #expect(failure { try image(#"<image href="data:image/png;base64,iVBORw0KGgo="/>"#) }?.kind == .corruptData)
  }

  @Test(arguments: [
    ("kill -TERM $$", "stopped by signal 15"), ("kill -KILL $$", "stopped by signal 9"),
    ("kill -XCPU $$", "over the limit"),
    ("kill -ABRT $$", "crashed with signal 6"), ("kill -KILL $(cut -d' ' -f4 /proc/$PPID/stat)", ""),
  ])
  func aConverterThatIsStoppedIsReportedTrulyAndLeavesNoFolder(script: String, message: String) throws {
    let scratch = try Scratch()
    try scratch.write("a.svg", file("").utf8)
    try scratch.write("bin/rsvg-convert", "#!/bin/sh\n\(script)\n".utf8)
    let run = try scratch.shell(
      #"chmod +x bin/*; mkdir t; echo '{"runs": [{"image": "a.svg"}]}' | TMPDIR=t PATH=$PWD/bin:$PATH galley render - --out out; "#
        + "for n in $(seq 100); do rmdir t 2>/dev/null && break; sleep 0.1; done")
    #expect(message.isEmpty || run.errors.contains(message))
    #expect(!scratch.has("t"))
  }

  /// `make test` installs Fira Code and Roboto for the system.
  @Test func itsTextTakesNoFontFromTheSystem() throws {
    func pixels(in family: String) throws -> [UInt8] {
      let text: String = #"<text y="15" font-size="15" font-family="\#(family)">Wig</text>"#
      return try draw(Picture(image(text, box: "0 0 40 20"))).rgbaBytes
    }
    #expect(try pixels(in: "Fira Code, Roboto") == pixels(in: "Inter"))
    #expect(try pixels(in: "serif") != pixels(in: "Inter"))
  }

  @Test func aCharacterReferenceFindsItsFont() throws {
    let drawn: [Bitmap] = try ["日本", "&#x65E5;&#26412;"].map {
      try draw(Picture(image(#"<text y="15" font-size="15">\#($0)</text>"#, box: "0 0 40 20")))
    }
    #expect(drawn[0] == drawn[1])
  }

  @Test func aBrokenOrCostlyOneIsAnError() throws {
    #expect(failure { try image("<g>") }?.message.contains("XML parse error") == true)
    #expect(failure { try Image(bytes: "<html></html>".utf8) }?.kind == .corruptData)
    let copies: String = (1..<30).map {
      ##"<g id="a\##($0)"><use href="#a\##($0 - 1)"/><use href="#a\##($0 - 1)"/></g>"##
    }.joined()
    #expect(failure { try draw(Picture(image(#"<rect id="a0" width="1" height="1"/>"# + copies))) } != nil)
  }

  @Test func aMissingProgramIsNamedByItsPackage() throws {
    let scratch = try Scratch()
    try scratch.write("a.svg", file("").utf8)
    let run = try scratch.shell(
      #"echo '{"runs": [{"image": "a.svg"}]}' | env PATH=/nowhere "$(which galley)" render - --out out"#)
    #expect(run.errors.contains("librsvg2-bin"))
  }

  /// `Image(bytes:)` always asks librsvg for the size.
  @Test(arguments: [
    (#"width="30px" height="20px" viewBox="0 0 4 2""#, 1), (#"viewBox="-1 0 24 30""#, 1),
    (#"width="30" height="20""#, 1),
    (#"width="30" viewBox="0 0 4 2""#, 2), (#"width="1in" height="20""#, 2), (#"width="30.5" height="20""#, 2),
    (#"width="100%" height="100%" viewBox="0 0 4 2""#, 2), (#"width="30" height="20" style="width: 10px""#, 2),
  ])
  func theCommandRunsTheConverterOnceWhereTheSizeIsPlain(attributes: String, runs: Int) throws {
    let scratch = try Scratch()
    let file: String = #"<svg xmlns="http://www.w3.org/2000/svg" \#(attributes)>\#(SVGImageTests.disc)</svg>"#
    try scratch.write("a.svg", file.utf8)
    try scratch.write(
      "bin/rsvg-convert", "#!/bin/sh\necho run >> '\(scratch.path)/runs'\nexec /usr/bin/rsvg-convert \"$@\"\n".utf8)
    let run = try scratch.shell(
      #"chmod +x bin/*; echo '{"name": "a", "runs": [{"image": "a.svg"}]}' | PATH=$PWD/bin:$PATH galley render - --out out"#
    )
    #expect(run.status == 0)
    #expect(try Files.read(scratch.path + "/runs").count == 4 * runs)
    let image = try Image(bytes: file.utf8)
    let cell = AttributedCell(decorator: PlainDecorator(AttributedText { Picture(image) }))
    #expect(try Bitmap(Image(contentsOfFile: scratch.path + "/out/a.png")) == cell.render())
  }

  @Test func aBrokenOneOfAPlainSizeFailsItsCellByName() throws {
    let scratch = try Scratch()
    try scratch.write("a.svg", file("<g>").utf8)
    for format in ["png", "svg", "pdf"] {
      let run = try scratch.shell(
        #"echo '{"runs": [{"image": "a.svg"}]}' | galley render - --format \#(format) --out out"#)
      #expect(run.status == 2)
      #expect(run.errors.contains("a.svg cannot be drawn") && run.errors.contains("XML parse error"))
    }
  }
}
