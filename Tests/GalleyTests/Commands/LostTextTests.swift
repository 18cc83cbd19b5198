import Testing

/// Text that falls out of a cell of views fails the run, and the picture is still written.
struct LostTextTests {
  private let cell: String =
    #"{"name": "a", "height": 42, "insets": 0, "column": [{"text": "Item"}, {"text": "Tax"}, {"text": "Total"}]}"#

  @Test(arguments: ["--out o", "--out - >a.png", "--format pdf --out a.pdf", "--format svg --out o"])
  func renderFailsUnlessItIsWaived(options: String) throws {
    let scratch = try Scratch()
    try scratch.write("c.json", cell.utf8)
    let result = try scratch.shell("galley render c.json \(options)")
    #expect(result.status == 1 && result.errors.contains(#"a: clipped: "Total" is cut off"#))
    #expect(try scratch.shell("find . -name 'a.*' -size +0").output != "")
    try scratch.write("c.json", cell.replacing(#""name""#, with: #""waive": ["clipped"], "name""#).utf8)
    let waived = try scratch.shell("galley render c.json \(options)")
    #expect(waived.status == 0 && waived.errors == "")
  }

  @Test func thePipeGivesTheFindingWithThePicture() throws {
    let scratch = try Scratch()
    try scratch.write("c.json", cell.utf8)
    let answer: String = try scratch.shell("galley pipe <c.json").output
    #expect(
      answer.contains(#""findings":[{"rule":"clipped","message":"\"Total\" is cut off"#)
        && answer.contains(#""data":"iVBOR"#))
  }
}
