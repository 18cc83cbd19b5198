import GalleyBook
import Testing

/// The audit of a string catalog as real apps have one.
struct CatalogAuditTests {
  private let scratch: Scratch

  init() throws { scratch = try Scratch() }

  /// The lines of an audit of some `.lproj` folders, whose strings have the keys k0, k1 and so on.
  private func audit(_ languages: [String: [String]], keys: String = "", _ flags: String = "") throws -> [Substring] {
    for (language, strings) in languages {
      try scratch.write(
        "S/\(language).lproj/Localizable.strings", strings.enumerated().map { #""k\#($0)" = "\#($1)";"# }.joined().utf8)
    }
    try scratch.write("t.json", #"{\#(keys)"runs": [{"key": "*"}]}"#.utf8)
    let run = try scratch.shell("galley audit S --template t.json --variants light \(flags)")
    #expect(run.errors.isEmpty)
    return run.output.split(separator: "\n")
  }

  @Test func aSentenceThatIsACopyOfItsSourceIsFoundInAnotherScript() throws {
    let source: [String] = ["%@ is typing now", "Apple Watch Ultra", "OK", "https://example.com/a/b"]
    #expect(
      try audit(["en": source, "ja": source, "de": source, "sr@latin": source]) == [
        #"k0: untranslated: untranslated in ja: "k0" is a copy of its source"#
      ])
  }

  @Test func aFolderMayBeNamedAsGettextNamesIt() throws {
    _ = try audit(["en": ["a"], "sr@latin": ["b"], "sr_BA@latin": ["c"], "ca@valencia": ["d"]])
    #expect(
      try StringCatalog(paths: [scratch.path + "/S"]).languages == ["ca-valencia", "en", "sr-Latn", "sr-Latn-BA"])
  }

  @Test func aStringWithoutWordsNeedsNoTranslation() throws {
    #expect(try audit(["en": ["Hello", "%@ · %@", "…", "Bye"], "de": ["Hallo"]]).map { $0.prefix(3) } == ["k3:"])
  }

  @Test(arguments: ["", "--json"])
  func aMissingLanguageIsOneLine(flags: String) throws {
    let lines: [Substring] = try audit(["en": (0..<30).map { "Word \($0)" }, "de": ["Wort"]], flags)
    #expect(lines.count == 1 && lines[0].contains("29 of 30 strings have no translation for de"))
  }

  @Test func applesFaintColoursAreOneLine() throws {
    let words: [String: [String]] = ["en": ["One", "Two", "Three"]]
    let lines: [Substring] = try audit(words, keys: #""color": "secondaryLabel", "#)
    #expect(lines.count == 1 && lines[0].hasSuffix("(3 cells have text that is faint in Apple's own colours)"))
    #expect(try audit(words, keys: ##""color": "#bbb", "##).count == 3)
  }
}
