import GalleyBook
import Testing

@testable import GalleyVectorFiles

/// qpdf rewrites one page in each way that PDF allows, and Poppler draws what Galley makes of it.
struct PDFImportTests {
  private static let svg: String = """
    <svg xmlns="http://www.w3.org/2000/svg" width="80" height="40"><linearGradient id="g"><stop stop-color="red"/>\
    <stop offset="1" stop-color="#00f" stop-opacity=".5"/></linearGradient><circle cx="30" cy="20" r="18" fill="url(#g)"/></svg>
    """

  private let scratch: Scratch

  init() throws {
    scratch = try Scratch()
    try scratch.write("a.svg", PDFImportTests.svg.utf8)
  }

  private func rewritten(by flags: String) throws -> [UInt8] {
    #expect(try scratch.shell("rsvg-convert -f pdf a.svg > a.pdf && qpdf \(flags) a.pdf b.pdf").status == 0)
    return try Files.read(scratch.path + "/b.pdf")
  }

  /// A file with one page of 60 by 30 points, which the form fills.
  private func file(importing source: [UInt8]) throws -> [UInt8] {
    var bytes: [UInt8] = []
    let file = PDFFile { bytes += $0 }
    let form: PDFFile.Reference = try PDFImport.form(ofPageIn: source, into: file)
    let pages: PDFFile.Reference = file.reserve()
    let content: PDFFile.Reference = file.addStream("", Array("60 0 0 30 0 0 cm /F Do".utf8))
    let page: PDFFile.Reference = file.add(
      "<</Type/Page/Parent \(pages)/MediaBox[0 0 60 30]/Resources<</XObject<</F \(form)>>>>/Contents \(content)>>")
    file.add("<</Type/Pages/Kids[\(page)]/Count 1>>", as: pages)
    try file.finish(root: file.add("<</Type/Catalog/Pages \(pages)>>"))
    return bytes
  }

  @Test(arguments: [
    "--object-streams=disable", "--object-streams=generate", "--qdf", "--linearize",
    "--linearize --object-streams=generate", "--object-streams=generate --stream-data=uncompress",
  ])
  func aPageIsDrawnAlikeHoweverItsFileIsLaidOut(flags: String) throws {
    try scratch.write("c.pdf", file(importing: rewritten(by: flags)))
    let draw: String = "pdftoppm -png -singlefile -scale-to-x 120 -scale-to-y 60"
    let run = try scratch.shell("qpdf --check c.pdf && \(draw) a.pdf a && \(draw) c.pdf c")
    #expect(run.status == 0 && run.errors == "", "\(run.errors)")
    let (original, copy): (Bitmap, Bitmap) = try (
      Bitmap(Image(contentsOfFile: scratch.path + "/a.png")), Bitmap(Image(contentsOfFile: scratch.path + "/c.png"))
    )
    #expect(original[30, 30]?.green ?? 255 < 100)
    let distances: [Int] = zip(original.rgbaBytes, copy.rgbaBytes).map { abs(Int($0) - Int($1)) }
    #expect(distances.reduce(0, +) < distances.count)
  }

  @Test func whatLooksLikeAReferenceInAStringOrACommentIsNone() throws {
    var parser = PDFParser(Array("<</A(1 0 R \\) (x)) % 2 0 R\n/B[3 0 R 4 5]/C<41>>>".utf8)[...])
    let object: PDFObject = try parser.object()
    #expect(object["A"]?.text == "(1 0 R \\) (x))" && object["C"]?.text == "<41>")
    #expect(object["B"]?.items?.map(\.integer) == [nil, 4, 5])
  }

  @Test(arguments: ["--qdf", "--object-streams=generate --stream-data=uncompress"])
  func aDamagedFileIsCopiedOrRefusedAsUnreadable(flags: String) throws {
    let whole: [UInt8] = try rewritten(by: flags)
    let errors: [GalleyError] = stride(from: 0, to: whole.count, by: 7).compactMap { index in
      var damaged: [UInt8] = whole
      damaged[index] = Array("9<[(/ R".utf8)[index / 7 % 7]
      return failure { try file(importing: damaged) }
    }
    #expect(errors.count > 10 && errors.allSatisfy { $0.kind == .corruptData })
  }
}
