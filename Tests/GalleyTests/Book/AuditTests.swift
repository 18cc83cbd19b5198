import GalleyBook
import Testing

struct AuditTests {
  private func rules(_ decorator: PlainDecorator, width: Double = 375, margin: Double = 0) throws -> [AuditRule] {
    try Audit(margin: margin).findings(in: RenderRequest(AttributedCell(decorator: decorator), width: width)).map(
      \.rule)
  }

  @Test func truncated() throws {
    let decorator = PlainDecorator("Total due", fitting: TextFitting(maxLines: 1))
    let exact: Double = Oracle.shape("Total due").width + 32
    #expect(try rules(decorator, width: exact - 0.1) == [.truncated])
    #expect(try rules(decorator, width: exact + 0.1) == [])
    #expect(try rules(decorator, width: exact + 5, margin: 10) == [.truncated])
    #expect(try rules(decorator, width: exact + 5, margin: 5) == [])
  }

  /// The text is 72 points wide, so 5 fewer are 7% of it.
  @Test func aNegativeMarginOnlyTakesFindingsAway() throws {
    let decorator = PlainDecorator("Total due", fitting: TextFitting(maxLines: 1))
    let exact: Double = Oracle.shape("Total due").width + 32
    #expect(try rules(decorator, width: exact - 5, margin: -5) == [.truncated])
    #expect(try rules(decorator, width: exact - 5, margin: -10) == [])
    let table = Table { Module { PlainDecorator("Total due".alignment(.end)) } }
    #expect(try Audit(margin: -40).findings(in: RenderRequest(table)).isEmpty)
  }

  /// "Einstellungen" is 107 points wide at 17 and 120 at xl's 19, and "Settings" is 89 at xxxl's 23.
  @Test func aStringCatalogIsAuditedInATemplateAndFindingsSayWhereTheyStart() throws {
    let scratch = try Scratch()
    try scratch.write("s/en.lproj/L.strings", #""title" = "Settings"; "count" = "%lld";"#.utf8)
    try scratch.write("s/de.lproj/L.strings", #""title" = "Einstellungen"; "count" = "%lld";"#.utf8)
    try scratch.write(
      "t.json", #"{"runs": [{"key": "*"}], "textStyle": "body", "maxLines": 1, "insets": [9, 0, 9, 0]}"#.utf8)
    let run = try scratch.shell("galley audit s --template t.json --widths 115,160,200 --rules truncated")
    #expect(run.status == 1)
    #expect(run.output.split(separator: "\n").count == 1)
    #expect(run.output.hasPrefix("title: truncated: cut off in de from xl up, at widths under 160: "))
  }

  @Test func brokenWord() throws {
    let exact: Double = Oracle.shape("otters").width + 32
    #expect(try rules(PlainDecorator("an otters"), width: exact - 0.1) == [.brokenWord])
    #expect(try rules(PlainDecorator("an otters"), width: exact + 0.1) == [])
  }

  @Test func clipped() throws {
    let text: AttributedText = Run("HÅ").size(40).lineHeight(30)
    #expect(try rules(PlainDecorator(text, insets: .zero)) == [.clipped])
    #expect(try rules(PlainDecorator(text)) == [])
  }

  @Test func missingGlyph() throws {
    #expect(try rules(PlainDecorator("ᚠ")) == [.missingGlyph])
    #expect(try rules(PlainDecorator("त" + Icon("star"))) == [])
  }

  /// On white, #767676 is 4.54:1 and #777777 is 4.48:1.
  @Test func contrast() throws {
    let faint: AttributedText = Run("a").color(Color("#777"))
    #expect(try rules(PlainDecorator(faint)) == [.contrast])
    #expect(try rules(PlainDecorator(Run("a").color(Color("#767676")))) == [])
    #expect(try rules(PlainDecorator(faint.size(18))) == [])
    #expect(try rules(PlainDecorator(faint.highlight(.black))) == [])
    let fade = Backdrop(gradient: Gradient(colors: [.white, .black], start: .zero, end: Point(x: 1, y: 0)))
    #expect(try rules(PlainDecorator("a", backdrop: fade)) == [])
    #expect(try rules(PlainDecorator("a".alignment(.end), backdrop: fade)) == [.contrast])
    let secondary = RenderRequest(AttributedCell(decorator: PlainDecorator(Run("a").color(.secondaryLabel))))
    #expect(
      try Audit().findings(in: secondary).first?.message.contains("3.4:1, below 4.5:1; this is Apple's secondaryLabel")
        == true)
  }

  @Test(arguments: [
    (##""background": "#fff""##, "", 0), (##""gradient": {"colors": ["#fff", "#eee"]}"##, "", 0),
    (##""background": "#fff""##, "--variants dark", 1),
    (##""color": "#000""##, "", 1), (##""background": "#000""##, "", 1),
    (##""background": "#000", "appearance": "dark""##, "", 0),
  ])
  func aCellWithAFixedBackgroundIsAuditedInItsOwnAppearance(keys: String, options: String, status: Int32) throws {
    let scratch = try Scratch()
    try scratch.write("c", #"{"text": "Hello", \#(keys)}"#.utf8)
    #expect(try scratch.shell("galley audit c \(options)").status == status)
    #expect(
      try scratch.shell("galley site c --out o \(options) && grep -c 'Nothing was found' o/index.html").status == status
    )
  }
}
