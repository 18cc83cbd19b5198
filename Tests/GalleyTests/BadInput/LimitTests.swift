import GalleyBook
import Testing

/// Refusals under a cap of 1 GB, and files that cannot be written.
struct LimitTests {
  private let scratch: Scratch

  init() throws { scratch = try Scratch() }

  @Test(
    arguments: [
      (
        #"printf '{"text": "'; head -c 9000000 /dev/zero | tr '\0' a; echo '"}'"#,
        "text: the text is over the limit of 4 MB"
      ),
      (
        #"printf '{"runs": ['; yes '{},' | head -300000 | tr -d '\n'; echo '{}]}'"#,
        "runs: over the limit of 250000 runs"
      ),
      (#"printf '{"runs": '; yes [ | head -200 | tr -d '\n'"#, "deeper than the limit of 128"),
      (#"echo '{"text": "a", "size": 9, "size": 10}'"#, "size: the key is given twice"),
      (#"echo '{"text": "a", "size": NaN}'"#, "size: not valid JSON: NaN is not a number"),
      (#"truncate -s 3G a.png; echo '{"runs": [{"image": "a.png"}]}'"#, "over the limit of 256 MB"),
      (#"mkfifo a.png; echo '{"runs": [{"image": "a.png"}]}'"#, "a.png is not a file"),
      (#"ln -s /etc/hostname a.png; echo '{"runs": [{"image": "a.png"}]}'"#, "outside the document's folder"),
      (#"echo '{"name": "../a", "text": "a"}'"#, "not a plain file name"),
    ] as [(String, String)])
  func aBadCellIsRefusedAndTheNextIsDone(command: String, message: String) throws {
    let run = try scratch.shell(
      #"{ \#(command); printf '\n{"name": "next", "text": "a"}'; } >cells; \#(memoryCap) galley render cells --out out"#
    )
    #expect(run.status == 2, "\(run.errors)")
    #expect(run.errors.hasPrefix("cells:1:"), "\(run.errors)")
    #expect(run.errors.contains(message), "\(run.errors)")
    #expect(Files.names(in: scratch.path + "/out") == ["next.png"])
  }

  @Test func aTextThatIsFarTooTallIsRefusedFromItsStart() throws {
    // Shaping the whole text would end in the unknown icon instead.
    let text: AttributedText = String(repeating: "abcdefghijklmnopqrstuvwxy\n", count: 16_000) + Icon("none such")
    #expect(failure { try AttributedCell(decorator: PlainDecorator(text)).render() }?.key == "height")
  }

  @Test func tooManyFontSettingsAreRefused() {
    let text = AttributedText { for index in 0...2_000 { Run("a").language("en-x-\(index)") } }
    #expect(failure { try layOut(text) }?.kind == .limitExceeded)
  }

  @Test func endlessMarksAndBracketsKeepEveryCharacter() throws {
    let marks: TextLayout = try layOut("ก" + String(repeating: "\u{E48}", count: 10_000), width: 1)
    #expect(marks.lines.count == 1)
    #expect(marks.ids.count == 10_001)
    // Rule BD16 pairs the first 63, and the rest are neutrals between letters of one direction.
    let brackets: TextLayout = try layOut("א" + String(repeating: "(a", count: 200))
    #expect(brackets.allGlyphs.compactMap(\.cluster) == Array(3..<402) + [2, 0])
    let controls: TextLayout = try layOut(String(repeating: "\u{202B}\u{2066}", count: 5_000) + "ab")
    #expect(controls.ids == Oracle.shape("ab").map(\.id))
  }

  @Test func aWriteThatFailsLeavesTheOldGoldenAndNoOtherFile() throws {
    try scratch.write("old.json", #"{"name": "a", "text": "Old"}"#.utf8)
    try scratch.write("new.json", "{\"name\": \"a\", \"text\": \"\(prose)\"}".utf8)
    #expect(try scratch.shell("galley check old.json --goldens g --record").status == 0)
    let old: [UInt8] = try Files.read(scratch.path + "/g/a.png")
    // A limit on the size of files fails a write half way, as a full disk does. Thread Sanitizer must write none.
    let run = try scratch.shell("ulimit -f 2; TMPDIR=none galley check new.json --goldens g --record")
    #expect(run.status == 2)
    #expect(run.errors.contains("cannot write g/a.png: File too large"))
    #expect(try Files.contents(of: scratch.path + "/g") == ["a.png"])
    #expect(try Files.read(scratch.path + "/g/a.png") == old)
    #expect(try scratch.shell("galley render new.json --out old.json/out").errors.contains("cannot create the folder"))
  }

  @Test func aPipeIsWrittenToAndAPathIsNotCutAtNUL() throws {
    try scratch.write("a.json", #"{"name": "a", "text": "a"}"#.utf8)
    #expect(
      try scratch.shell("mkfifo a.png; cat a.png >copy & galley render a.json --out .; wait; test -p a.png -a -s copy")
        .status == 0)
    #expect(failure { try draw("a").writePNG(to: scratch.path + "/b\0.png") }?.kind == .invalidValue)
    #expect(!scratch.has("b"))
  }
}
