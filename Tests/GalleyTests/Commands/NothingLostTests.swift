import Foundation
import GalleyBook
import GalleyCommands
import Testing

/// What the commands must not replace, delete or install.
struct NothingLostTests {
  private let scratch: Scratch
  private let logo: [UInt8]

  init() throws {
    scratch = try Scratch()
    logo = try Files.read(fixture("quarters.png"))
    try scratch.write("logo.png", logo)
  }

  private func write(_ file: String, _ cells: KeyValuePairs<String, String>) throws {
    try scratch.write(
      file, cells.map { #"{"name": "\#($0)", "text": "\#($1)", "scale": 1}"# }.joined(separator: "\n").utf8)
  }

  private static let own: String = #"{"name": "logo", "runs": [{"image": "logo.png"}]}"#
  private static let later: String =
    #"{"name": "logo", "text": "a"}"# + "\n" + #"{"text": "b", "backgroundImage": "./logo.png"}"#

  @Test(arguments: [
    (own, "cat c | galley render - --out ."), (own, "galley check c --goldens . --record"),
    (own, "mkdir o; ln -s ../logo.png o; galley render c --out o"), (later, "galley render c --out . --jobs 1"),
    (later, "galley render - --out . --jobs 1 <c"), (later, "galley check c --goldens . --record --jobs 1"),
    (later, "cat c | galley render - --out . --jobs 1"),
    (later, "cat c | galley check - --goldens . --record --jobs 1"),
  ])
  func noCommandReplacesAnImageThatItReads(cells: String, line: String) throws {
    try scratch.write("c", cells.utf8)
    let run = try scratch.shell(line)
    #expect(run.status == 2)
    #expect(run.errors.contains("logo.png is not replaced, since this run reads it"))
    #expect(try Files.read(scratch.path + "/logo.png") == logo)
  }

  @Test(arguments: [
    #"{"runs": [{"image": "logo.png"}], "colour": "red"}"#, #"{"runs": [{"imgae": "logo.png"}]}"#,
    #"{"backgroundImage": ".\/logo.png" "text": "a"}"#, #"{"html": "<img src=logo.png>", "size": "big"}"#,
  ])
  func theImageOfABadCellIsNotReplaced(bad: String) throws {
    try scratch.write("c", (#"{"name": "logo", "text": "a"}"# + "\n" + bad).utf8)
    #expect(try scratch.shell("galley render c --out . --jobs 1").status == 2)
    #expect(try Files.read(scratch.path + "/logo.png") == logo)
  }

  @Test(arguments: ["b,logo,big", "b,logo,9,extra", #"b,logo,"9"#])
  func theImageOfABadRowIsNotReplaced(bad: String) throws {
    try scratch.write("other.png", logo)
    try scratch.write(
      "t", #"{"name": "{{id}}", "text": "a", "backgroundImage": "{{folder}}/{{photo}}.png", "size": "{{size}}"}"#.utf8)
    try scratch.write("rows.csv", "folder,id,photo,size\n.,logo,other,9\n.,\(bad)\n".utf8)
    #expect(
      try scratch.shell("galley render t --data rows.csv --out . --jobs 1").errors.contains("logo.png is not replaced"))
    #expect(try Files.read(scratch.path + "/logo.png") == logo)
  }

  @Test(arguments: ["--junit g/a.png", "--summary link", "--junit r --summary ./r", "--report o --junit o/index.html"])
  func aReportReplacesNeitherAGoldenNorAnotherReport(options: String) throws {
    try write("c", ["a": "a"])
    #expect(try scratch.shell("galley check c --goldens g --record && ln -s g/a.png link").status == 0)
    #expect(try scratch.shell("galley check c --goldens g \(options)").status == 2)
    #expect(try scratch.shell("galley check c --goldens g").status == 0)
  }

  @Test(arguments: [
    "missing", "c --no-such-option", "c --font missing", "c --junit other --summary other --report other",
  ])
  func aRunThatCannotStartLeavesNoPassingReport(words: String) throws {
    try write("c", ["a": "a"])
    let reports: String = "--goldens g --junit=j --summary s --report o"
    #expect(
      try scratch.shell("galley check c --record \(reports) && ! grep 'Not every cell' j s o/index.html").status == 0)
    #expect(
      try scratch.shell("galley check \(words) \(reports); grep -l 'Not every cell' j s o/index.html").output
        == "j\ns\no/index.html\n")
  }

  @Test(arguments: [
    ("a.png", "render a.png --out ."), ("index.html", "site index.html --out ."),
    ("index.html", "check index.html --goldens g --report ."),
  ])
  func noCommandReplacesItsDocument(file: String, line: String) throws {
    try write(file, ["a": "a"])
    #expect(try scratch.shell("galley \(line)").errors.contains("is not replaced"))
    #expect(try Files.read(scratch.path + "/" + file).first == UInt8(ascii: "{"))
  }

  @Test func pruningLeavesAnotherOwnersGoldens() throws {
    try write("a", ["a": "a", "old": "a", "moved": "m"])
    try write("b", ["b": "b"])
    try write("c", ["c": "c"])
    let record: String = "--goldens g --record"
    #expect(
      try scratch.shell("galley check a \(record) && galley check b \(record) && cat c | galley check - \(record)")
        .status == 0)
    try write("a", ["a": "a"])
    try write("b", ["b": "b", "moved": "m"])
    let run = try scratch.shell("galley check b \(record) && cd g && galley check ../a --goldens . --prune")
    #expect(Files.names(in: scratch.path + "/g").sorted() == ["a.png", "b.png", "c.png", "moved.png"])
    #expect(run.output.contains("c: stale or another's"))
    #expect(try scratch.shell("rm b; galley check a --goldens g --prune-unowned").status == 0)
    #expect(Files.names(in: scratch.path + "/g") == ["a.png"])
  }

  @Test(arguments: ["sed -i s/one/uno/ c", "sed -i s/new/old/ c", "sed -i 's/\"new\"/new/' c", "cp g/two.png logo.png"])
  func aFailureWhoseCellHasChangedIsNotAccepted(change: String) throws {
    try scratch.write(
      "c",
      (#"{"name": "one", "text": "old", "backgroundImage": "logo.png"}"# + "\n" + #"{"name": "two", "text": "a"}"#).utf8
    )
    _ = try scratch.shell(
      "galley check c --goldens g --record; sed -i 's/old/new/; s/\"a\"/\"b\"/' c; galley check c --goldens g")
    let golden: [UInt8] = try Files.read(scratch.path + "/g/one.png")
    let run = try scratch.shell("\(change); galley accept --goldens g")
    #expect(run.status == 1)
    #expect(run.output.contains("one: not accepted"))
    #expect(run.output.contains("two: accepted"))
    #expect(try Files.read(scratch.path + "/g/one.png") == golden)
  }

  @Test func aStoryThatHasChangedIsNotAccepted() throws {
    func run(_ command: String, _ text: String) -> Int32 {
      let book = Book("B", variants: []) { Component("C") { Story("s") { PlainDecorator(text) }.scale(1) } }
      return CommandLineTool.run([command, "--goldens", scratch.path + "/g"], book: book)
    }
    #expect([run("check", "a"), run("accept", "b")] == [1, 1])
    #expect(!scratch.has("g/C/s.png"))
    #expect([run("accept", "a"), run("check", "a")] == [0, 0])
  }

  @Test func recordingKeepsALinkAndAMode() throws {
    try write("c", ["a": "a"])
    let run = try scratch.shell(
      "galley check c --goldens real --record; mkdir g; ln -s ../real/a.png g; chmod 640 real/a.png; sed -i 's/t\": \"a/t\": \"b/' c; "
        + "galley check c --goldens g --record && galley check c --goldens real && stat -c '%F %a' g/a.png real/a.png")
    #expect(run.output.hasSuffix("symbolic link 777\nregular file 640\n"))
  }

  @Test func draftsOfAKilledRunAreRemoved() throws {
    try write("c", ["a": "a"])
    let run = try scratch.shell(
      "mkdir o; touch -d '1 hour ago' o/.galley-4194304-7 o/.galley-$$-7; galley render c --out o; ls -A o | wc -l")
    #expect(!scratch.has("o/.galley-4194304-7"))
    #expect(run.output == "2\n")
  }
}
