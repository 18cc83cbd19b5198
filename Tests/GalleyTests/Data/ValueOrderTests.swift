import GalleyBook
import Testing

struct ValueOrderTests {
  /// The characters of a template's one line, from left to right.
  private func drawn(_ keys: String, _ row: String, fastPaths: Bool = true) throws -> String {
    let renderer: Renderer = fastPaths ? .shared : Renderer(options: Renderer.Options(usesFastPaths: false))
    let request: RenderRequest = try documents(#"{"width": 900, \#(keys)}"#, row)[0].request()
    let layout: TextLayout = try renderer.drawing(for: request).texts[0].layout
    let bytes: [UInt8] = Array(layout.text.string.utf8)
    return String(layout.allGlyphs.compactMap { String(decoding: bytes[($0.cluster ?? 0)...], as: UTF8.self).first })
  }

  private static let contents: [String] = [
    #""text": "{{v}}""#, #""text": "שלום {{v}}""#, #""text": "{{v}} مرحبا""#, #""markdown": "مرحبا **{{v}}**.""#,
    #""html": "<i>שלום</i> {{v}}""#, #""runs": [{"text": "مرحبا "}, {"text": "{{v}}"}]"#, #""text": "Call {{v}}""#,
  ]

  @Test(arguments: contents, ["ar", "en"])
  func aValueKeepsItsOrder(content: String, locale: String) throws {
    let leftToRight: [String] = [
      "22 Gull Lane", "C++", "+44 20 7946 0000", "2026-03-14", "-5", "(a)", ":-)", "٠١٢ ٣٤٥", "1/2",
    ]
    let rightToLeft: [String: String] = ["12 אבג!": "!גבא 12", "אבג CD דהו": "והד CD גבא"]
    for (value, expected) in leftToRight.map({ ($0, $0) }) + rightToLeft.map({ ($0.key, $0.value) }) {
      let keys: String = #""locale": "\#(locale)", \#(content)"#
      let line: String = try drawn(keys, jsonRow(value))
      #expect(line.contains(expected), "\(value)")
      #expect(try drawn(keys, jsonRow(value), fastPaths: false) == line)
    }
  }

  @Test func valuesSideBySideAreNotSwapped() throws {
    let row: String = #"{"a": "J.", "b": "Doe Ltd.", "h": "09", "m": "30", "x": "אב", "y": "גד"}"#
    #expect(try drawn(#""locale": "he", "text": "{{a}} {{b}} {{h}}:{{m}}""#, row) == "J. Doe Ltd. 09:30")
    #expect(try drawn(#""locale": "he", "runs": [{"text": "{{a}}/"}, {"text": "{{b}}"}]"#, row) == "J./Doe Ltd.")
    #expect(try drawn(#""locale": "en", "text": "{{x}} {{y}}""#, row) == "דג בא")
  }

  @Test func valuesWithoutLettersFollowTheirSentence() throws {
    let row: String = #"{"a": "10%", "b": "$20", "c": "30", "u": "ana"}"#
    #expect(try drawn(#""text": "אב {{a}} | {{b}} | {{c}}""#, row) == "30 | $20 | 10% בא")
    #expect(try drawn(#""locale": "he", "text": "-{{a}} {{u}} {{b}}""#, row) == "ana $20 -10%")
    #expect(try drawn(#""text": "אב {{u}}@x.org {{c}}""#, row) == "ana@x.org 30 בא")
  }

  @Test func aValueWithoutLettersDoesNotDecideItsParagraph() throws {
    #expect(try drawn(#""runs": [{"text": "{{v}}"}, {"text": " אב"}]"#, jsonRow("+1 23")) == "בא +1 23")
  }

  @Test func aSentenceThatStartsWithAForeignNameFollowsItsCard() throws {
    #expect(try drawn(#""locale": "he", "text": "{{v}}""#, jsonRow("AB גדה וזח")) == "חזו הדג AB")
  }
}
