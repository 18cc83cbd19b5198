import Foundation
import GalleyBook
import GalleyVector
import Testing

/// One budget holds for a whole cell, from its template to its file.
struct BudgetTests {
  private let scratch: Scratch

  init() throws { scratch = try Scratch() }

  private func request(_ json: String) throws -> RenderRequest {
    try CellDocument.all(in: json.utf8)[0].request(
      images: ImageFolder(path: scratch.path, allowsOutsidePaths: false, decodesOnDemand: true))
  }

  private func isRefused(_ work: () throws -> Any) -> Bool { failure(work)?.kind == .limitExceeded }

  /// 35 bytes that stand for 64 megapixels.
  private func hugeGIF(_ shade: UInt8) -> String {
    let bytes: [UInt8] =
      Array("GIF89a".utf8) + [
        0x40, 0x1F, 0x40, 0x1F, 0x80, 0, 0, shade, 0, 0, 255, 255, 255, 0x2C, 0, 0, 0, 0, 1, 0, 1, 0, 0, 2, 2, 0x44, 1,
        0, 0x3B,
      ]
    return #"{"image": "data:image/gif;base64,\#(Data(bytes).base64EncodedString())", "height": 9}"#
  }

  @Test(arguments: [
    #"{"column": [{"each": "x", "row": [{"each": "x"}]}]}"#,
    #"{"runs": [{"each": "x", "list": [[{"each": "x", "if": "no", "text": ""}]]}]}"#,
  ])
  func aTemplateCannotRepeatWithoutBound(template: String) throws {
    #expect(
      isRefused { try CellTemplate(json: template.utf8).documents(for: ["x": Array(repeating: 1, count: 1_500)]) })
  }

  @Test func theLabelsOfADocumentShareTheLimitOnText() throws {
    let label: String = #"{"text": "\#(String(repeating: "a", count: Limits.textBytes - 2))"}"#
    let error: GalleyError? = failure {
      try Renderer.shared.render(request(#"{"column": [{"text": "abc"}, \#(label)]}"#))
    }
    #expect(error?.message.contains("4 MB") == true)
  }

  @Test func anEmbeddedImageIsMeasuredFromItsHeaderAndPaidForOnce() throws {
    let same: String = Array(repeating: hugeGIF(0), count: 9).joined(separator: ",")
    let layout: TextLayout = try request(#"{"runs": [\#(same)]}"#).unscaledDrawing(renderer: .shared).texts[0].layout
    #expect(layout.lines[0].width == 81)
    guard case .picture(let picture) = layout.text.spans[0].attributes.object else { throw CancellationError() }
    #expect(picture.image.byteCount == 0)
    #expect(isRefused { try request(#"{"runs": [\#((0..<9).map(hugeGIF).joined(separator: ","))]}"#) })
  }

  @Test func whatReadingHasTakenIsNotLeftForDrawing() throws {
    var cell: RenderRequest = try request(#"{"text": "a", "width": 1000, "height": 1000}"#)
    cell.spentWork = WorkBudget.mostSteps - 1e6
    #expect(isRefused { try Renderer.shared.render(cell) })
    #expect(isRefused { try Renderer.shared.svg(Renderer.shared.drawing(for: cell)) })
    cell.spentWork = WorkBudget.mostSteps - 1e8
    let bitmap: Bitmap = try Renderer.shared.render(cell)
    #expect(isRefused { try bitmap.encoded(as: .webp()) })
  }

  @Test func eachSizeOfAnSVGCostsItsFonts() throws {
    try scratch.write(
      "a.svg", #"<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><text>東京</text></svg>"#.utf8)
    let views: String = (10..<130).map { #"{"image": "a.svg", "width": \#($0)}"# }.joined(separator: ",")
    #expect(isRefused { try Renderer.shared.render(request(#"{"wraps": true, "row": [\#(views)]}"#)) })
  }

  @Test func anAttributeThatMarkupRepeatsIsReadOnceOrRefused() throws {
    let address: String = "app://" + String(repeating: "a", count: 2_000)
    func references(_ count: Int) -> Markdown {
      Markdown(blocks: "[a]: \(address)\n\n" + String(repeating: "[a] ", count: count))
    }
    #expect(try layOut(references(40)).links.count == 40)
    // Later releases of cmark-gfm stop resolving references at 100 kB themselves, as GitHub does.
    #expect(try isRefused { try layOut(references(1_000)) } || layOut(references(1_000)).links.count <= 50)
    // Reading this style for each paragraph would be over the budget.
    let html: String =
      #"<p><b style="\#(String(repeating: "color:red;", count: 900))">"# + String(repeating: "<p>x", count: 1_200)
    #expect(try layOut(HTMLText(source: html)).lines.count == 1_200)
  }
}
