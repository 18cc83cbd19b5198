import Foundation
import GalleyBook
import Testing

struct DataCommandTests {
  private let scratch: Scratch

  init() throws {
    scratch = try Scratch()
    try scratch.write(
      "card.json",
      #"{"name": "{{id}}", "width": 120, "row": [{"id": "title", "text": "{{title}}", "maxLines": 1}]}"#.utf8)
    try scratch.write("rows.csv", "id,title\nshort,Otter\nlong,\"\(prose)\"\n".utf8)
  }

  private func objects(in output: String) throws -> [[String: Any]] {
    try output.split(separator: "\n").map {
      try #require(JSONSerialization.jsonObject(with: Data($0.utf8)) as? [String: Any])
    }
  }

  @Test func theAuditFindsTheRowThatWillNotFit() throws {
    let run = try scratch.shell("galley audit card.json --data rows.csv --variants default")
    #expect(run.status == 1)
    #expect(run.output.contains("long"))
    #expect(!run.output.contains("short"))
  }

  @Test func goldensAndTheSiteTakeData() throws {
    let check: String = "galley check card.json --data rows.csv --goldens g"
    #expect(
      try scratch.shell("\(check) --record; \(check) && galley site card.json --data rows.csv --out s").status == 0)
    #expect(try Files.contents(of: scratch.path + "/g").filter { $0.hasSuffix(".png") } == ["long.png", "short.png"])
    #expect(try scratch.shell("sed -i s/Otter/Vole/ rows.csv; \(check)").status == 1)
  }

  @Test func aBadRowIsNamedAndTheOthersAreDone() throws {
    try scratch.write("rows.jsonl", "{\"id\": \"a\"}\n{\"id\": \n{\"id\": \"c\", \"title\": \"x\"}\n".utf8)
    let run = try scratch.shell("galley render card.json --data rows.jsonl --out out")
    #expect(run.status == 2)
    #expect(run.errors.hasPrefix("rows.jsonl:1: row 1: card.json:1:"))
    #expect(run.errors.contains("no field \"title\""))
    #expect(try Files.contents(of: scratch.path + "/out") == ["c.png"])
  }

  @Test func aWrongTemplateOrHeaderIsOneError() throws {
    try scratch.write("wrong.json", #"{"txet": "{{title}}"}"#.utf8)
    try scratch.write("unpaid.json", #"{"unless": "paid", "text": "UNPAID"}"#.utf8)
    for (template, start) in [("wrong", "wrong.json:1:2: unknown key"), ("unpaid", "rows.csv:1: the header has no")] {
      let run = try scratch.shell("galley layout \(template).json --data rows.csv")
      #expect(run.status == 2 && run.output.isEmpty)
      #expect(run.errors.contains(start) && run.errors.split(separator: "\n").count == 1)
    }
  }

  @Test func oneCauseIsToldOnce() throws {
    try scratch.write("day.json", #"{"text": "{{day | date}}"}"#.utf8)
    try scratch.write("days.csv", ("day\n" + (2...14).map { "1/\($0)/2026\n" }.joined() + "2/1/2026").utf8)
    let run = try scratch.shell("galley layout day.json --data days.csv")
    let lines: [Substring] = run.errors.split(separator: "\n")
    try #require(run.status == 2 && lines.count == 2)
    #expect(lines[0].hasPrefix("days.csv:2: row 1: ") && lines[0].contains("give --data-locale"))
    #expect(lines[1] == "days.csv: the error of row 1 is also that of rows 2, 3, 4, 5, 6, 7, 8, 9, 10, 11 and 1 more")
    #expect(try objects(in: run.output).count == 2)
    #expect(try scratch.shell("galley layout day.json --data days.csv --data-locale en-US").status == 0)
  }

  @Test func dataOfAnotherEncodingAsksForItsName() throws {
    try scratch.write("old.csv", Array("id,title\na,".utf8) + [0xE9] + Array("\nb,".utf8) + [0xFC])
    let run = try scratch.shell("galley layout card.json --data old.csv")
    #expect(run.status == 2 && run.errors.ranges(of: "--encoding").count == 1)
    #expect(try scratch.shell("galley layout card.json --data - --encoding latin1 < old.csv").output.contains("ü"))
  }

  @Test func aNameThatNamesNoFileMayBeSharedOrHaveASlash() throws {
    try scratch.write("twins.csv", "id,title\nInes,1\nInes,2\n2026/001,3\n".utf8)
    let statuses: [Int] = try ["layout", "audit", "render --format pdf --out all.pdf", "render --out out"].map {
      Int(try scratch.shell("galley \($0) card.json --data twins.csv").status)
    }
    #expect(statuses == [0, 0, 0, 2])
  }

  @Test func aRowOfThePipeStaysInTheFolderThatTheTemplateWrites() throws {
    for path in ["site/logos/a.png", "site/secret.png"] { try scratch.write(path, Files.read(fixture("quarters.png"))) }
    try scratch.write("site/logo.json", #"{"row": [{"image": "logos/{{v}}"}]}"#.utf8)
    try scratch.write("in", try ["a.png", "../secret.png", "b.png"].map(jsonRow).joined(separator: "\n").utf8)
    let errors: [String?] = try objects(in: scratch.shell("galley pipe site/logo.json --data - < in").output).map {
      $0["error"] as? String
    }
    #expect(errors[0] == nil && errors[1]?.contains("is outside logos/") == true)
    #expect(errors[2]?.contains("cannot read logos/b.png") == true)
  }

  @Test func aRowThatIsNotJSONHasItsPlaceInTheData() throws {
    try scratch.write("rows.jsonl", "{\"id\": \"a\", \"title\": \"x\"}\n{\"id\": x}\n".utf8)
    let run = try scratch.shell("galley layout card.json --data rows.jsonl")
    #expect(run.errors.hasPrefix("rows.jsonl:2:8: row 2: "))
    #expect(!run.errors.contains("card.json"))
  }

  @Test(arguments: ["", #""id": "a", "#])
  func aTextThatIsFarTooTallIsRefusedByItsStart(keys: String) throws {
    try scratch.write("tall.json", "{\(keys)\"text\": \"\(String(repeating: "word ", count: 600_000))\"}".utf8)
    #expect(try scratch.shell("galley render tall.json --out out").errors.contains("the text is so tall"))
  }

  @Test func withoutDataBracesAreText() throws {
    let run = try scratch.shell(#"echo '{"text": "{{a}}"}' | galley layout -"#)
    #expect(try objects(in: run.output)[0]["text"] as? String == "{{a}}")
  }

  @Test func layoutPrintsTheViewsThatHaveAnID() throws {
    let cell: [String: Any] = try objects(in: scratch.shell("galley layout card.json --data rows.csv").output)[0]
    let view: [String: Any] = try #require((cell["views"] as? [[String: Any]])?.first)
    #expect(view["id"] as? String == "title")
    #expect(view["x"] as? Double == 16)
    #expect(view["width"] as? Double == Oracle.shape("Otter").width.rounded(.up))
  }

  @Test func oneImageGoesToStandardOutput() throws {
    try scratch.write("a.json", #"{"name": "a", "text": "x"}"#.utf8)
    #expect(
      try scratch.shell("galley render a.json --small --out . && galley render a.json --small --out - | cmp - a.png")
        .status == 0)
    let second = try scratch.shell("galley render card.json --data rows.csv --out -")
    #expect(second.status == 2)
    #expect(second.output == "")
  }

  @Test func thePipeAnswersEachLineInOrder() throws {
    let cell: String = #"{"name": "a", "text": "x", "width": 50, "height": 30}"#
    try scratch.write("in", [cell, #"{"text": "#, "", #"{"name": "b", "text": 1}"#, cell].joined(separator: "\n").utf8)
    let answers: [[String: Any]] = try objects(in: scratch.shell("galley pipe < in").output)
    #expect(answers.map { $0["error"] != nil } == [false, true, true, true, false])
    #expect(answers[3]["name"] as? String == "b")
    #expect(answers[4]["width"] as? Int == 100)
    let file: Data = try #require(Data(base64Encoded: answers[4]["data"] as? String ?? ""))
    #expect(try Bitmap(Image(bytes: file)) == Renderer.shared.render(CellDocument.all(in: cell.utf8)[0].request()))
  }

  @Test func thePipeAnswersEachRowOnce() throws {
    try scratch.write("a.json", #"{"if": "a", "text": "{{a}}"}"#.utf8)
    try scratch.write("in", ["oops", #"{"a": 1"#, #"{"a": ""}"#, #"{"a": 4}"#].joined(separator: "\n").utf8)
    let answers: [[String: Any]] = try objects(in: scratch.shell("galley pipe a.json --data - < in").output)
    #expect(answers.map { $0["error"] != nil } == [true, true, true, false])
  }

  @Test func noRowsAndNoDataAreSaid() throws {
    #expect(try scratch.shell("echo id,title | galley audit card.json --data -").errors.contains("no row"))
    #expect(try scratch.shell(#"echo '{"if": "a", "text": ""}' | galley layout -"#).errors.contains("--data"))
  }

  @Test func thePipeAnswersBeforeItsInputEnds() throws {
    let run = try scratch.shell(
      #"coproc galley pipe; echo '{"text": "x"}' >&"${COPROC[1]}"; read -r -t 60 answer <&"${COPROC[0]}"; echo "$answer""#
    )
    #expect(try objects(in: run.output).first?["data"] != nil)
  }

  @Test func aDataURIIsTheImageItself() throws {
    func pixels(_ path: String) throws -> [UInt8] {
      let json: String = #"{"backgroundImage": "\#(path)", "runs": [{"image": "\#(path)"}]}"#
      return try Renderer.shared.render(
        CellDocument.all(in: json.utf8)[0].request(images: ImageFolder(path: fixture("")))
      ).rgbaBytes
    }
    let digits: String = try Data(Files.read(fixture("quarters.png"))).base64EncodedString()
    #expect(try pixels("data:image/png;base64," + digits) == pixels("quarters.png"))
    #expect(failure { try pixels("data:image/png,abc") }?.message.contains("base64") == true)
  }
}
