import Foundation
import GalleyBook
import Testing

struct DocumentTests {
  static let everyKey: String = """
    {"name": "all", "width": 200, "height": 90, "scale": 1, "insets": [1, 2, 3, 4], "background": {"light": "#fff", "dark": "black"},
     "backgroundImage": "quarters.png", "gradient": {"colors": ["red", "clear"], "locations": [0, 1], "start": [0, 0], "end": [1, 1], "kind": "radial"},
     "cornerRadius": 4, "leadingImage": {"image": "quarters.png", "width": 9, "height": 9, "cornerRadius": 2, "spacing": 3, "alignment": "top", "alt": "a"},
     "maxLines": 3, "truncation": "middle", "token": "~", "minimumScale": 0.9, "verticalAlignment": "top", "appearance": "dark",
     "contentSize": "xl", "increasedContrast": true, "locale": "de", "direction": "auto", "waive": ["contrast"], "isolate": false,
     "font": "Inter", "size": 12, "weight": 500, "italic": true, "textStyle": "body", "color": {"color": "label", "opacity": 0.5}, "language": "en",
     "runs": [{"text": "a", "highlight": "yellow", "highlightRadius": 1, "highlightPadding": 1, "underline": "wavy", "underlineColor": "red",
       "strikethrough": "double", "strikethroughColor": "red", "stroke": {"width": 1, "color": "red"}, "shadow": {"x": 1, "y": 1, "blur": 1, "color": "red"},
       "tracking": 1, "baselineOffset": 1, "features": {"tnum": 1}, "variations": {"wght": 600}, "link": "u", "isolate": true, "alignment": "end",
       "lineHeight": 20, "lineSpacing": 1, "paragraphSpacing": 1, "spacingBefore": 1, "firstLineIndent": 1, "indent": 1, "trailingIndent": 1,
       "tabs": [10, {"position": 50, "kind": "right"}], "wrap": "characters", "breaking": "pretty", "hyphenate": false, "paragraphMaxLines": 2},
      {"markdown": "*b*"}, {"icon": "star", "alt": "rated"}, {"list": ["c", [{"text": "d"}]], "marker": "3."},
      {"image": "quarters.png", "width": 8, "height": 4, "cornerRadius": 1, "imageAlignment": "center"}]}
    """

  private func request(_ json: String) throws -> RenderRequest {
    try CellDocument.all(in: json.utf8)[0].request(images: ImageFolder(path: fixture("")))
  }

  @Test func everyKeySurvivesEncodingAndRenders() throws {
    let document: CellDocument = try JSONDecoder().decode(CellDocument.self, from: Data(DocumentTests.everyKey.utf8))
    #expect(try JSONDecoder().decode(CellDocument.self, from: JSONEncoder().encode(document)) == document)
    #expect(try Renderer.shared.render(request(DocumentTests.everyKey)).width == 200)
  }

  @Test func aDocumentDrawsWhatTheSameSwiftDoes() throws {
    let json: String =
      ##"{"size": 15, "width": 120, "color": "#F00", "alignment": "Center", "font": null, "runs": [{"text": "Ana ", "weight": 700}, {"icon": "people"}]}"##
    let text: AttributedText = (Run("Ana ").bold() + Icon("people")).size(15).color(.pureRed).alignment(.center)
    #expect(
      try Renderer.shared.render(request(json)) == AttributedCell(decorator: PlainDecorator(text)).render(width: 120))
  }

  @Test(arguments: [
    "{\"text\":\"a\"}\n{\"text\":\"}\\\"\"}", "\u{FEFF}{\"text\":\"a\"}\r\n\r\n{\"text\":\"}\\\"\"}\r\n",
    "[\n  {\n    \"text\": \"a\"\n  },\n  {\"text\": \"}\\\"\"}\n]\n",
    "{\n\"text\": \"a\"\n}\n{\n\"text\": \"}\\\"\"\n}",
  ])
  func everyFormOfFileGivesTheSameCellsHoweverItArrives(json: String) throws {
    #expect(try CellDocument.all(in: json.utf8).map(\.text) == ["a", "}\""])
    var splitter = DocumentSplitter()
    var texts: [String?] = []
    for byte in json.utf8 {
      splitter.append([byte])
      while let cell = splitter.next() { texts.append(try cell.document(assets: nil).text) }
    }
    #expect(texts == ["a", "}\""])
  }

  @Test(arguments: ["{\"text\": \"x\", ", "{\"runs\": [", "{\"text\": \"x", "{\"text\": ", "oops", "{\"text\": \"x\"]"])
  func aBrokenLineCostsOnlyItself(line: String) {
    var splitter = DocumentSplitter()
    splitter.append(Array("{\"text\":\"a\"}\n\(line)\n{\"text\":\"b\"}\n{\"text\":\"c\"}\n".utf8))
    splitter.finish()
    var found: [String] = []
    while let cell = splitter.next() {
      found.append("\(cell.line) \((try? cell.document(assets: nil).text) ?? "bad")")
    }
    #expect(found == ["1 a", "2 bad", "3 b", "4 c"])
  }

  @Test(arguments: [
    (#"{"runs": [{"text": "x"}, {"text": "y", "size": "big"}]}"#, "runs[1].size", "expected a number"),
    (#"{"runs": [{"text": "x", "colour": "red"}]}"#, "runs[0]", "did you mean \"color\""),
    (#"{"text": "x", "wrap": "word"}"#, "wrap", "did you mean \"words\""),
    (#"{"text": "x", "scale": 17}"#, "scale", "0.1 to 16"),
    (#"{"text": "x", "name": "../x"}"#, "name", "plain file name"),
    (#"{"text": "x", "markdown": "y"}"#, "markdown", "one of"),
    (#"{"runs": [{"text": "x", "fontSize": 3}]}"#, "runs[0]", "did you mean \"size\""),
    (#"{"runs": [{"text": "x", "width": 3}]}"#, "runs[0].width", "image"),
    (#"{"decorator": "birthdate", "model": {"names": []}}"#, "model", "did you mean \"name\""),
    (#"{"runs": [{"image": "../Support/Oracle.swift"}]}"#, "runs[0].image", "outside"),
  ])
  func anErrorNamesItsKey(json: String, key: String, advice: String) throws {
    let error: GalleyError = try #require(failure { try request(json) })
    #expect(error.key == key)
    #expect(error.message.contains(advice))
  }
}
