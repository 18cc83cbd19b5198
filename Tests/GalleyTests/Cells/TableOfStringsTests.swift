import GalleyBook
import Testing

/// Folders of string files as projects have them.
struct TableOfStringsTests {
  private let scratch: Scratch

  init() throws {
    scratch = try Scratch()
    try scratch.write("s/en.lproj/Localizable.strings", #""title" = "Settings";"#.utf8)
  }

  private func text(_ key: String = "title", table: String? = nil, in locale: String = "en") throws -> String {
    var traits = Traits(locale: locale)
    traits.strings = try StringCatalog(paths: [scratch.path + "/s"])
    return try Renderer.shared.prepare(traits.localized(key, table: table)).text.string
  }

  @Test func linksAreFollowedAndKeepTheirLanguage() throws {
    try scratch.write("shared/de/Localizable.strings", #""title" = "Einstellungen";"#.utf8)
    try scratch.write("shared/french.txt", #""title" = "Réglages";"#.utf8)
    _ = try scratch.shell(
      "cd s; ln -s ../shared/de de.lproj; ln -s . loop; mkdir fr.lproj; ln -s ../../shared/french.txt fr.lproj/Localizable.strings"
    )
    #expect(try ["en", "de", "fr"].map { try text(in: $0) } == ["Settings", "Einstellungen", "Réglages"])
  }

  @Test func aHiddenCopyIsPassedOverAndAVisibleOneIsNamed() throws {
    try scratch.write("s/.build/en.lproj/Localizable.strings", #""title" = "Stale";"#.utf8)
    try scratch.write("s/Base.lproj/Localizable.strings", #""title" = "Base";"#.utf8)
    #expect(try text() == "Settings")
    try scratch.write("s/build/en.lproj/Localizable.strings", #""title" = "Stale";"#.utf8)
    #expect(failure { try text() }?.message.contains("s/build/en.lproj/Localizable.strings and ") == true)
  }

  @Test func tablesStayApart() throws {
    try scratch.write("s/en.lproj/Errors.strings", #""title" = "Error"; "lost" = "Lost"; "ok" = "OK";"#.utf8)
    try scratch.write("s/de.lproj/Errors.strings", #""title" = "Fehler";"#.utf8)
    try scratch.write("s/en.lproj/Menu.strings", #""ok" = "Fine";"#.utf8)
    #expect(
      try [text(), text(in: "de"), text(table: "Errors", in: "de"), text("lost")] == [
        "Settings", "Settings", "Fehler", "Lost",
      ])
    #expect(failure { try text("ok") }?.message.contains("Errors and Menu") == true)
    #expect(failure { try text(table: "Error") }?.message.contains(#"did you mean "Errors""#) == true)
    try scratch.write("t.json", #"{"runs": [{"key": "*"}], "width": 40, "maxLines": 1}"#.utf8)
    let lines: [Substring] = try scratch.shell("galley audit s --template t.json --rules truncated").output.split(
      separator: "\n")
    #expect(lines.map { $0.prefix { $0 != ":" } } == ["lost", "title", "Errors/ok", "Errors/title", "Menu/ok"])
  }

  @Test func aKeyThatIsItsOwnSourceStringNeedsNoEntryInItsTable() throws {
    try scratch.write("s/ru.lproj/Localizable.strings", #""Name" = "Имя";"#.utf8)
    try scratch.write("s/en.lproj/Root.strings", #""Name" = "Name";"#.utf8)
    #expect(try [text("Name"), text("Name", in: "ru")] == ["Name", "Имя"])
  }

  @Test(arguments: [[0xEF, 0xBB, 0xBF], [0xFF, 0xFE]] as [[UInt8]])
  func aFileThatIsOnlyAByteOrderMarkIsEmpty(mark: [UInt8]) throws {
    try scratch.write("s/de.lproj/Localizable.strings", mark)
    #expect(try text(in: "de") == "Settings")
  }
}
