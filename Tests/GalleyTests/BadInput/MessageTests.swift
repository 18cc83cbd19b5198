import GalleyBook
import Testing

/// A message names the cause, and its line, column and run.
struct MessageTests {
  private let scratch: Scratch

  init() throws { scratch = try Scratch() }

  /// `¿` stands for a byte of Windows-1252.
  private func bytes(_ text: String) -> [UInt8] { Array(text.utf8).replacing(Array("¿".utf8), with: [0xE9]) }

  @Test(arguments: [
    (#"{"text": "é" "size": 3}"#, "1:13: text: ", "a comma is missing"),
    ("{\"runs\": [{\"text\": \"a\"},\n  {\"text\": \"a\tb\"}]}", "2:14: runs[1].text: ", "holds a tab"),
    (#"{"runs": [{"image": "C:\Users"}]}"#, "1:24: runs[0].image: ", #"\U is no escape"#),
    ("{\r\n  // a note\r\n  \"text\": \"a\"}", "2:3: ", "no comments"), ("// a note\n", "1:1: ", "no comments"),
    ("{\"text\": \"a\",\n<<<<<<< HEAD\n\"size\": 3}", "2:1: ", "merge conflict"),
    (#"{"text": "caf¿"}"#, "1:14: ", "Windows-1252"),
    (#"{"text": "say "hi""}"#, "1:16: text: ", "write a quote inside"),
    (#"{'text': 'a'}"#, "1:2: ", "straight double quotes"),
    (#"{"text": "\ud83d"}"#, "1:11: text: ", "half of a character"),
    ("{\"text\": \"a\"\n{\"text\": \"b\"}", "1:13: ", "a } is missing"),
    (
      "[{\"text\": \"a\"}, {\"runs\": [\n{\"text\": \"a\", \"colour\": 1}]}]", "2:15: runs[0]: ",
      #"did you mean "color""#
    ),
    (
      #"{"runs": [{"text": "a"}, {"text": "b"}, {"text": "c", "font": "Intr"}]}"#, "1:55: runs[2].font: ",
      "unknown font"
    ),
    (
      #"{"runs": [{"list": ["a", [{"text": "b"}, {"icon": "stra"}]]}]}"#, "1:43: runs[0].list[1][1].icon: ",
      "unknown icon"
    ),
    (#"{"runs": [{"font": "Intr", "list": [[{"text": "b"}]]}]}"#, "1:12: runs[0].font: ", "unknown font"),
    (
      #"{"runs": [{"text": "a", "ruby": {"text": "b", "color": "rde"}}]}"#, "1:47: runs[0].ruby.color: ",
      "unknown colour"
    ),
    (#"{"row": [{}, {"runs": [{"text": "a"}, {"key": "k"}]}]}"#, "1:40: row[1].runs[1].key: ", "no string catalog"),
    (#"{"font": "Intr", "row": [{"runs": [{"text": "a"}]}]}"#, "1:2: font: ", "unknown font"),
    (#"{"font": "Intr", "runs": [{"text": "a"}]}"#, "1:2: font: ", "unknown font"),
    (#"{"runs": [{"image": "a\u001b[2J\n\u009b"}]}"#, "1:12: runs[0].image: ", #"a\u{1B}[2J\n\u{009B}"#),
  ])
  func aFaultInADocumentIsPlaced(json: String, place: String, cause: String) throws {
    try scratch.write("c", bytes(json))
    let errors: String = try scratch.shell("galley layout c").errors
    #expect(errors.hasPrefix("c:" + place), "\(errors)")
    #expect(errors.contains(cause), "\(errors)")
  }

  @Test(arguments: [
    ("L.strings", "\"a\" = \"b\"\n\"c\" = \"d\";", "L.strings:1:10: a ; is missing"),
    ("L.strings", "\"a\" = \"b\";\n<<<<<<< HEAD\n", "L.strings:2:1: this is a marker of a merge conflict"),
    ("L.strings", "\n\"a\" = \"caf¿\";", "L.strings:2:11: the byte 0xE9"),
    ("L.strings", "\"a\" = \"b;", "L.strings:1:7: a string has no closing"),
    (
      "L.xcstrings", "{\"sourceLanguage\": \"en\"\n\"strings\": {}}",
      "L.xcstrings:1:24: sourceLanguage: not valid JSON: a comma"
    ),
    (
      "L.xcstrings", "{\"sourceLanguage\": \"en\",\n\"strings\": {\"a.b\": 3}}",
      "L.xcstrings:2:13: strings.a.b: expected keys"
    ),
    ("L.stringsdict", "<plist><dict>\n<<<<<<< HEAD\n", "L.stringsdict:2:1: this is a marker"),
    ("L.stringsdict", "<plist><dict>\n<key>a</kye></dict></plist>", "L.stringsdict:2:7: expected </key>"),
    ("L.stringsdict", "<plist><dict>\n<key>a & b</key>", "L.stringsdict:2:8: write an &"),
  ])
  func aFaultInACatalogIsPlaced(file: String, content: String, expected: String) throws {
    let error: GalleyError = try #require(failure { try StringCatalog(paths: [scratch.write(file, bytes(content))]) })
    #expect(error.message.contains(expected))
    #expect(!error.message.contains("CocoaError"))
  }

  @Test(
    arguments: [
      ("filter", nil), ("cursor", nil), ("colour", "color"), ("fontSize", "size"), ("wdth", "width"),
      ("maxLine", "maxLines"), ("underl", "underline"),
    ] as [(String, String?)])
  func aNameIsSuggestedOnlyWhenItIsClose(key: String, suggestion: String?) throws {
    let message: String = try #require(failure { try CellDocument.all(in: #"{"\#(key)": 1}"#.utf8) }).message
    #expect(message.hasSuffix(suggestion.map { "did you mean \"\($0)\"?" } ?? "unknown key \"\(key)\""))
  }

  @Test(arguments: [
    ("transparent", "#00000000"), ("#f908", "#ff990088"), ("rgb(255, 149, 0)", "#ff9500"),
    ("RGBA(0,0,255,.5)", "#0000ff80"),
    ("rgb(100% 50% 0% / 25%)", "#ff800040"), ("rgb(300 -4 7.6)", "#ff0008"),
  ])
  func cssColoursAreRead(text: String, value: String) throws {
    #expect(try Color(text).resolved(for: Traits()).description == value)
  }

  @Test(arguments: ["rgb(1, 2)", "rgb(1 2, 3)", "rgb(1, 2, nan)", "rgb(1, 2, 3", "#12345"])
  func aBrokenColourIsRefused(text: String) {
    #expect(failure { try Color(text).resolved(for: Traits()) }?.kind == .invalidValue)
  }
}
