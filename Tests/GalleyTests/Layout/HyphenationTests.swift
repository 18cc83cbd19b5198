import GalleyBook
import GalleyPlatform
import Testing

/// Galley reads libhyphen's dictionaries itself, so libhyphen is the oracle.
struct HyphenationTests {
  private typealias Load = @convention(c) (UnsafePointer<CChar>) -> OpaquePointer?
  private typealias Free = @convention(c) (OpaquePointer?) -> Void
  private typealias Hyphenate =
    @convention(c) (
      OpaquePointer?, UnsafePointer<UInt8>, Int32, UnsafeMutablePointer<UInt8>, OpaquePointer?,
      UnsafeMutablePointer<OpaquePointer?>, UnsafeMutablePointer<OpaquePointer?>, UnsafeMutablePointer<OpaquePointer?>
    ) -> Int32

  private func points(in word: String, language: String, renderer: Renderer = .shared) throws -> [Int] {
    try renderer.prepare(word.language(language).hyphenated()).breakPositions.dropLast()
  }

  /// For words in ASCII.
  private func libhyphenPoints(in words: [String], dictionary path: String) throws -> [[Int]] {
    let library: UnsafeMutableRawPointer = try #require(dlopen("libhyphen.so.0", RTLD_NOW))
    let dictionary: OpaquePointer? = unsafeBitCast(dlsym(library, "hnj_hyphen_load"), to: Load.self)(path)
    defer { unsafeBitCast(dlsym(library, "hnj_hyphen_free"), to: Free.self)(dictionary) }
    let hyphenate: Hyphenate = unsafeBitCast(dlsym(library, "hnj_hyphen_hyphenate2"), to: Hyphenate.self)
    return words.map { word in
      var marks = [UInt8](repeating: 0, count: word.count + 5)
      var (letters, places, cuts): (OpaquePointer?, OpaquePointer?, OpaquePointer?)
      _ = hyphenate(dictionary, Array(word.utf8) + [0], Int32(word.count), &marks, nil, &letters, &places, &cuts)
      return (2...word.count - 2).filter { !marks[$0 - 1].isMultiple(of: 2) }
    }
  }

  @Test(arguments: [
    ("en", "en_US"), ("en-PH", "en_US"), ("en-IN", "en_GB"), ("en-NZ", "en_GB"), ("sr-Latn", "sr-Latn_RS"),
    ("sr", "sr-Latn_RS"),
  ])
  func aLanguageTakesTheDictionaryOfItsRegionAndItsLetters(language: String, file: String) throws {
    let words: [String] = [
      "knowledge", "democracy", "university", "presentation", "univerzitet", "biblioteka", "measurement",
    ]
    let expected: [[Int]] = try libhyphenPoints(in: words, dictionary: "/usr/share/hyphen/hyph_\(file).dic")
    #expect(try words.map { try points(in: $0, language: language) } == expected)
    #expect(expected.joined().count > words.count)
  }

  @Test func serbianInCyrillicHasItsOwn() throws {
    #expect(try points(in: "библиотека", language: "sr-ME").contains(8))
  }

  @Test func theWordsOfACompoundAreHyphenatedApart() throws {
    let scratch = try Scratch()
    let lines: [String] = [
      "UTF-8", "COMPOUNDLEFTHYPHENMIN 3", "COMPOUNDRIGHTHYPHENMIN 2", "NOHYPHEN x,zz", "% a comment", "motor1",
      "1cycle", "NEXTLEVEL",
      "o1", "1t", "y1c", ".ro2", "1x", "1z", "a1",
    ]
    let path: String = try scratch.write("hyph_en_US.dic", (lines.joined(separator: "\n") + "\n").utf8)
    let renderer = Renderer(options: Renderer.Options(hyphenationFolder: scratch.path))
    let words: [String] = ["motorcycle", "motorrotation", "rotomotorcycleboat", "taxation", "pizzazzazz", "tomato"]
    #expect(
      try words.map { try points(in: $0, language: "en", renderer: renderer).sorted() }
        == libhyphenPoints(in: words, dictionary: path))
  }

  @Test func theUsersDictionariesComeBeforeTheUsualOnes() throws {
    let scratch = try Scratch()
    try scratch.write("hyph_cs_CZ.dic", "UTF-8\nr1b\n".utf8)
    try scratch.write("hyph_en_US.dic", "UTF-8\nh1e\n".utf8)
    let cells: [String] = [("cs", "mmmmrbmmmm"), ("en-US", "mmmmhemmmm"), ("de", "Zuckerwattedose")].map {
      #"{"text": "\#($1)", "language": "\#($0)", "hyphenate": true, "width": 116}"#
    }
    try scratch.write("c.jsonl", cells.joined(separator: "\n").utf8)
    let layouts: String = try scratch.shell("galley layout c.jsonl --dictionaries .").output
    #expect(
      ["mmmmr", "mmmmh", "Zucker"].allSatisfy { layouts.contains($0 + "-") || layouts.contains($0 + "‐") }, "\(layouts)"
    )
  }

  @Test func noHyphenChangesTheSpelling() throws {
    let scratch = try Scratch()
    try scratch.write("hyph_de.dic", "ISO8859-1\r\nc1k/k=k,1,2\r\nr1b\r\n".utf8)
    let renderer = Renderer(options: Renderer.Options(hyphenationFolder: scratch.path))
    #expect(try points(in: "Zuckerbrot", language: "de", renderer: renderer) == [6])
    #expect(
      failure { try points(in: "univerzitet", language: "sr-Latn", renderer: renderer) }?.message.contains(
        "hyph_sr_Latn.dic") == true)
  }
}
