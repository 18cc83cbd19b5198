import Foundation
import GalleyBook
import GalleyCommands
import Testing

/// What `check` and `audit` write for a pull request, and failures with one cause.
struct PullRequestTests {
  private let scratch: Scratch

  init() throws { scratch = try Scratch() }

  private func text(of file: String) throws -> String {
    String(decoding: try Files.read("\(scratch.path)/\(file)"), as: UTF8.self)
  }

  /// The name and the kind of fault of each case, as Python's XML parser reads them.
  private func cases(in file: String) throws -> [String] {
    let script: String = """
      import sys, xml.etree.ElementTree as xml
      for case in xml.parse(sys.argv[1]).iter("testcase"): print(case.get("name"), *(fault.tag for fault in case))
      """
    try scratch.write("cases.py", script.utf8)
    return try scratch.shell("/usr/bin/python3 cases.py \(file)").output.split(separator: "\n").map(String.init)
  }

  @Test func failuresWithOneCauseAreOneEntryAndAreAcceptedTogether() throws {
    func write(color: String, last: String) throws {
      let texts: KeyValuePairs<String, String> = ["a": "One", "b": "Two", "c": "Three", "d": last]
      let cells: [String] = texts.map { #"{"name": "\#($0)", "text": "\#($1)", "color": "\#(color)", "width": 90}"# }
      try scratch.write(
        "c.jsonl", (cells + [#"{"name": "same", "text": "", "width": 9}"#]).joined(separator: "\n").utf8)
    }
    try write(color: "#f00", last: "Four")
    #expect(try scratch.shell("galley check c.jsonl --goldens g --record").status == 0)
    try write(color: "#00f", last: "Five")
    let output: String = try scratch.shell(
      "galley check c.jsonl --goldens g --junit o/j.xml --summary o/s.md --report o"
    ).output
    #expect(output.hasPrefix("a, b, c: colour differs: #ff0000 → #0000ff\n  To accept these 3: galley accept"))
    #expect(output.contains("\nd: line 1 now reads 'Five'"))
    #expect(try cases(in: "o/j.xml") == ["a failure", "b failure", "c failure", "d failure", "same"])
    #expect(try text(of: "o/s.md").split(separator: "\n").count { $0.hasPrefix("- ") } == 2)
    #expect(try text(of: "o/index.html").contains("3 goldens with one cause"))

    let command = try #require(output.split(separator: "\n")[1].split(separator: ": ").last)
    #expect(try scratch.shell(String(command)).output.hasSuffix("3 accepted\n"))
    #expect(try scratch.shell(String(command)).status == 2)
    #expect(try scratch.shell("galley check c.jsonl --goldens g").output.contains("4 matched, 1 failed"))
  }

  @Test func aUsersTextStaysTextAndABadCellIsAnError() throws {
    let cut: String = #""text": "``<b>\u0001\uffff@all & ]]> and a great deal more", "maxLines": 1, "width": 220"#
    try scratch.write("c.jsonl", #"{"name": "<a>&`", \#(cut)} {"name": "fine", "text": "a"} {"txet": ""}"#.utf8)
    #expect(try scratch.shell("galley audit c.jsonl --junit j.xml --summary s.md").status == 2)
    #expect(try cases(in: "j.xml") == ["<a>&` failure", "fine", "(input) error"])
    let summary: String = try text(of: "s.md")
    #expect(summary.contains("1 of 2 failed"))
    #expect(summary.contains("Not every cell"))
    #expect(summary.contains("\n- `` <a>&` ``: ``` truncated: "))
  }

  @Test func aFilterChoosesTheStoriesOfAnAuditAndMustChooseSome() {
    let book = Book("B", variants: []) {
      Component("C") {
        Story("sound") { PlainDecorator("a") }
        Story("box") { PlainDecorator("\u{10FFF0}") }
      }
    }
    let statuses: [Int32] = ["sound", "box", "typo"].map { CommandLineTool.run(["audit", "--filter", $0], book: book) }
    #expect(statuses == [0, 1, 2])
    #expect(CommandLineTool.run(["render", "--out", scratch.path, "--filter", "typo"], book: book) == 2)
  }

  @Test func aLongSummaryIsCutToFitAComment() throws {
    let cells: [String] = (0..<600).map {
      #"{"text": "\#($0) is a number that is cut off", "maxLines": 1, "width": 160}"#
    }
    let name = String(repeating: "n", count: 60)
    try scratch.write(
      "c.jsonl", cells.enumerated().map { #"{"name": "\#(name)\#($0)", "# + $1.dropFirst() }.joined().utf8)
    #expect(try scratch.shell("galley audit c.jsonl --variants default --summary s.md").status == 1)
    #expect((59_000...60_100).contains(try text(of: "s.md").utf8.count))
    #expect(try text(of: "s.md").hasSuffix(" more\n"))
  }
}
