import GalleyBook
import Testing

@testable import GalleyModel

struct SymbolTests {
  private func pixels(_ text: some TextContent, _ direction: Direction) throws -> Bitmap {
    try AttributedCell(decorator: PlainDecorator(text.size(24), insets: .zero)).render(
      width: nil, traits: Traits(direction: direction))
  }

  @Test func everySymbolHasAnIcon() throws {
    #expect(SystemSymbol.all.count > 300)
    let all: AttributedText = SystemSymbol.all.keys.reduce(into: AttributedText()) { $0 += Icon(systemName: $1) }
    #expect(try layOut(all).ids.count { $0 != 0 } == SystemSymbol.all.count)
  }

  @Test func aFilledSymbolFallsBackAndAnUnknownOneIsABox() throws {
    #expect(Icon(systemName: "gearshape.fill").attributedText == Icon("settings").attributedText)
    #expect(Icon(systemName: "heart").attributedText != Icon(systemName: "heart.fill").attributedText)
    let unknown = Icon(systemName: "chevron.forwrd")
    #expect(try layOut(unknown).frame == layOut(Icon("settings")).frame)
    let findings: [Audit.Finding] = try Audit().findings(
      in: RenderRequest(AttributedCell(decorator: PlainDecorator(unknown))))
    #expect(findings.map(\.rule) == [.missingGlyph] && findings[0].message.contains("did you mean \"chevron.forward\""))
  }

  @Test func aDirectionalIconIsTurnedOverRightToLeft() throws {
    let plain: Bitmap = try pixels(Icon(systemName: "arrowshape.turn.up.backward"), .leftToRight)
    let mirrored: Bitmap = try pixels(Icon(systemName: "arrowshape.turn.up.backward"), .rightToLeft)
    #expect(plain != mirrored)
    let differences: [Int] = (0..<plain.width * plain.height).map { index in
      let (x, y): (Int, Int) = (index % plain.width, index / plain.width)
      return abs(Int(plain[x, y]?.red ?? 0) - Int(mirrored[plain.width - 1 - x, y]?.red ?? 0))
    }
    #expect(differences.max() ?? 255 <= 10)
    #expect(try pixels(Icon("reply").mirrors(), .rightToLeft) == mirrored)
    #expect(try pixels(Icon("reply"), .rightToLeft) == plain)
    #expect(try pixels(Icon(systemName: "arrowshape.turn.up.left"), .rightToLeft) == plain)
  }

  @Test func theInkOfAMirroredIconIsWhereItIsDrawn() throws {
    let traits = Traits(direction: .rightToLeft)
    let drawing = Drawing(
      try layOut(Icon("play_arrow").size(48).mirrors(), traits: traits), background: RGBA(packed: .max))
    let ink: Rect = try #require(Renderer.shared.render(drawing).bounds(where: \.isInk))
    let said: Rect = try #require(drawing.items.first?.inkBounds)
    #expect(isClose(ink.x, said.x, within: 0.5))
    #expect(isClose(ink.maxX, said.maxX, within: 0.5))
  }

  @Test func documentsNameSymbols() throws {
    let json: String = #"{"runs": [{"symbol": "arrow.forward"}, {"icon": "reply", "mirrors": true}]}"#
    let request: RenderRequest = try CellDocument.all(in: json.utf8)[0].request()
    let text: AttributedText? = try Renderer.shared.drawing(for: request).texts.first?.layout.text
    #expect(text == Icon("arrow_forward").mirrors() + Icon("reply").mirrors())
  }
}
