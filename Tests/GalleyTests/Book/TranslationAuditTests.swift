import GalleyBook
import GalleyScreens
import Testing

private func unit(_ value: String, state: String = "translated") -> String {
  #"{"stringUnit": {"state": "\#(state)", "value": "\#(value)"}}"#
}

private func plural(_ forms: KeyValuePairs<String, String>) -> String {
  #"{"variations": {"plural": {\#(forms.map { "\"\($0)\": \(unit($1))" }.joined(separator: ", "))}}}"#
}

private func traits(_ key: String, _ language: String, _ translation: String) throws -> Traits {
  let json: String =
    #"{"sourceLanguage": "en", "strings": {"\#(key)": {"localizations": {"\#(language)": \#(translation)}}}}"#
  var traits = Traits(locale: language)
  traits.strings = try StringCatalog(xcstrings: json.utf8)
  return traits
}

private struct Localized: Decorator {
  let key: String
  let arguments: [any FormatArgument]

  func attributedTitle(_ traits: Traits) -> AttributedText { traits.localized(key, arguments: arguments) }
}

struct TranslationAuditTests {
  private func problems(
    _ key: String, _ arguments: any FormatArgument..., in language: String, _ translation: String,
    extras: Set<AuditRule> = []
  ) throws -> [String] {
    let cell = AttributedCell(decorator: Localized(key: key, arguments: arguments))
    return try Audit(extras: extras).findings(in: RenderRequest(cell, traits: traits(key, language, translation))).map {
      String($0.message.dropFirst(key.count + 3))
    }
  }

  @Test func aPluralNeedsTheFormsThatWholeNumbersTake() throws {
    #expect(
      try problems("%lld files", 1, in: "ru", plural(["one": "%lld файл", "other": "%lld файла"])) == [
        #"lacks the plural form "few", which 2 takes"#, #"lacks the plural form "many", which 5 takes"#,
      ])
    // French has "many" only for millions, and Czech for fractions.
    #expect(try problems("%lld files", 1, in: "fr", plural(["one": "un fichier", "other": "%lld fichiers"])) == [])
    #expect(
      try problems("%lld files", 1, in: "cs", plural(["one": "%lld a", "few": "%lld b", "other": "%lld c"])) == [])
    #expect(try problems("%lld files", 1, in: "ru", plural(["zero": "Нет", "other": "Файлов: %lld"])) == [])
  }

  @Test func droppedArguments() throws {
    #expect(try problems("Hi, %@", "Ana", in: "ru", unit("Привет")) == ["drops argument 1, %@"])
    #expect(try problems("%@ has %d", "Ana", 2, in: "de", unit("% @ hat %2$d")) == ["drops argument 1, %@"])
    #expect(try problems("%@ has %d", "Ana", 2, in: "de", unit("%2$lld hat %1$@")) == [])
    let forms: String = plural(["one": "один файл", "few": "%lld файла", "many": "%lld файлов", "other": "%lld файла"])
    #expect(try problems("%lld files", 2, in: "ru", forms) == [#"drops argument 1, %lld, from its form "one""#])
  }

  @Test func aMistypedArgumentIsAFindingWhereDrawingItIsAnError() throws {
    #expect(
      try problems("%@ has %d", "Ana", 2, in: "de", unit("%d hat %@")) == [
        "reads argument 1 as %d, where the source has %@", "reads argument 2 as %@, where the source has %d",
      ])
    #expect(
      try problems("%@", "Ana", in: "de", unit("%@ %@")) == ["reads argument 2 as %@, which the source does not have"])
    #expect(failure { try layOut(traits("%@", "de", unit("%d")).localized("%@", "Ana")) } != nil)
  }

  @Test func reviewIsOptIn() throws {
    #expect(try problems("Bye", in: "de", unit("Tschüss", state: "needs_review")) == [])
    #expect(
      try problems("Bye", in: "de", unit("Tschüss", state: "needs_review"), extras: [.needsReview]) == [
        "is marked for review"
      ])
    #expect(try problems("Bye", in: "de", unit("Tschüss"), extras: [.needsReview]) == [])
  }
}

struct CatalogMarkupTests {
  @Test func markdownKeepsSpaceAndArgumentsStayText() throws {
    let own: Traits = try traits("k %@ %@", "de", unit(#" **%@** mag\n*das*  [hier](%@) "#))
    let text: AttributedText = own.localizedMarkdown("k %@ %@", "*Ana*", "app://x")
    #expect(text.string == " *Ana* mag\ndas  hier ")
    #expect(text.segments.filter { $0.attributes.weight == .bold }.map(\.text) == ["*Ana*"])
    #expect(text.segments.filter { $0.attributes.isItalic == true }.map(\.text) == ["das"])
    #expect(text.segments.compactMap(\.attributes.link) == ["app://x"])
    #expect(own.localized("k %@ %@", "a", "b").string.hasPrefix(" **a**"))
    let document = try CellDocument.all(
      in: #"{"runs": [{"key": "k %@ %@", "arguments": ["*Ana*", "app://x"], "asMarkdown": true}]}"#.utf8)
    #expect(
      try Renderer.shared.drawing(for: document[0].request(traits: own)).texts.first?.layout.text.string == text.string)
  }

  @Test(arguments: [
    ("Add ^[%lld ticket](inflect: true).", "Add 2 ticket."),
    ("^[%lld [big](x) ^[é](morphology: { number: 'one' })](inflect: true, agreeWithArgument: 1)", "2 [big](x) é"),
    ("%lld^[x](https://a.b) ^[y] [z](a: b)", "2^[x](https://a.b) ^[y] [z](a: b)"),
  ])
  func inflectionMarkupIsNeverDrawn(format: String, expected: String) throws {
    #expect(try traits("%lld", "de", unit(format)).localized("%lld", 2).string == expected)
    #expect(try traits(format, "de", "{}").localized(format, 2).string == expected)
  }
}

struct ImageAuditTests {
  /// A disc in one colour, on nothing.
  private func logo(_ color: Color) throws -> Image {
    Image(try draw(Icon("circle").size(20).color(color), background: .clear))
  }

  private func findings(_ content: some Renderable, _ extra: AuditRule, traits: Traits = Traits()) throws -> [String] {
    #expect(try Audit().findings(in: RenderRequest(content, traits: traits)).isEmpty)
    return try Audit(extras: [extra]).findings(in: RenderRequest(content, traits: traits)).map(\.message)
  }

  private func cell(_ text: some TextContent, leading: SideImage? = nil, backdrop: Image? = nil) -> AttributedCell {
    AttributedCell(decorator: PlainDecorator(text, backdrop: Backdrop(image: backdrop), leadingImage: leading))
  }

  @Test func names() throws {
    let image: Image = try logo(.white)
    #expect(
      try findings(cell(Icon("home") + Picture(image)), .unnamedImage).map { $0.prefix(15) } == [
        "the icon \"home\"", "an image has no",
      ])
    #expect(
      try findings(cell(Icon("home").accessibilityName("") + Picture(image).accessibilityName("Logo")), .unnamedImage)
        == [])
    #expect(try findings(cell("a", leading: LeadingImage(Picture(image))), .unnamedImage).count == 1)
    #expect(
      try findings(
        cell("a", leading: LeadingImage(Picture(image), accessibilityName: ""), backdrop: image), .unnamedImage) == [])
    #expect(try findings(ImageView(image), .unnamedImage).count == 1)
    #expect(try findings(ImageView(image).accessibilityName("Logo"), .unnamedImage) == [])
  }

  /// On white, #949494 is 3.03:1 and #959595 is 2.99:1.
  @Test func contrast() throws {
    #expect(try findings(cell(Icon("home").color(Color("#949494"))), .imageContrast) == [])
    #expect(
      try findings(cell(Icon("home").color(Color("#959595"))), .imageContrast) == [
        "an icon in #959595 on #ffffff has a contrast of 2.9:1, below 3:1"
      ])
    let black: AttributedCell = cell(Picture(try logo(.black)))
    #expect(try findings(black, .imageContrast) == [])
    #expect(try findings(black, .imageContrast, traits: .dark).count == 1)
    #expect(try findings(cell(Picture(try logo(.black).template())), .imageContrast, traits: .dark) == [])
    #expect(try findings(cell(Picture(Image(try draw("  ")))), .imageContrast) == [])
  }

  @Test func theCommandTakesExtrasAndCellsWaiveThem() throws {
    let scratch = try Scratch()
    try scratch.write(
      "c.jsonl",
      #"{"name": "a", "runs": [{"icon": "home"}]} {"name": "b", "runs": [{"icon": "home"}], "waive": ["unnamed-image"]}"#
        .utf8)
    #expect(try scratch.shell("galley audit c.jsonl").status == 0)
    let run = try scratch.shell("galley audit c.jsonl --also unnamed-image")
    #expect(run.status == 1)
    #expect(run.output.split(separator: "\n").map { $0.prefix(25) } == ["a: unnamed-image: unnamed"])
  }
}
