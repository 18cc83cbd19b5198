import Foundation
import GalleyBook
import Testing

/// Format strings and `.strings` files as Xcode and translators write them.
struct FormatTests {
  private func catalog(_ formats: [String: String]) throws -> StringCatalog {
    let units: [String: Any] = formats.mapValues { ["stringUnit": ["value": $0]] }
    let file: [String: Any] = ["sourceLanguage": "en", "strings": ["k": ["localizations": units]]]
    return try StringCatalog(xcstrings: JSONSerialization.data(withJSONObject: file))
  }

  private func text(_ catalog: StringCatalog, _ arguments: [any FormatArgument] = [], in locale: String = "en") throws
    -> String
  {
    var traits = Traits(locale: locale)
    traits.strings = catalog
    return try Renderer.shared.prepare(traits.localized("k", arguments: arguments)).text.string
  }

  /// The C library's own answer.
  private func printed(_ format: String, _ arguments: any CVarArg...) -> String {
    var bytes = [CChar](repeating: 0, count: 200)
    let count: Int32 = withVaList(arguments) { vsnprintf(&bytes, 200, format, $0) }
    return String(decoding: bytes.prefix(Int(count)).map(UInt8.init), as: UTF8.self)
  }

  /// The numbers are below 1,000, where a locale starts to group digits.
  @Test(arguments: ["", "-", "+", " ", "0", "#", "+0", "-0", "#0", " 0"], ["", "9", ".0", ".3", "12.2"])
  func flagsWidthsAndPrecisionsFollowPrintf(flags: String, size: String) throws {
    for conversion in ["d", "lld", "u", "x", "llX", "hhx", "o", "f", "e", "G"] {
      let strings: StringCatalog = try catalog(["en": "[%1$\(flags)\(size)\(conversion)]"])
      let format: String = "[%\(flags)\(size)\(conversion)]"
      if "feG".contains(conversion) {
        for value in [0, 7.126, -123.456, 0.000_012_3] {
          #expect(try text(strings, [value]) == printed(format, value), "\(format)")
        }
      } else {
        for value in [0, 7, conversion == "u" ? 250 : -45] {
          #expect(try text(strings, [value]) == printed(format, value), "\(format)")
        }
      }
    }
  }

  @Test func starsCharactersAndStringsFollowPrintf() throws {
    let strings: StringCatalog = try catalog(["en": "[%*d] [%.*f] [%c] [%-5.2s] [% d]"])
    #expect(try text(strings, [-4, 7, 1, 2.26, 65, "boat", 3]) == "[7   ] [2.3] [A] [bo   ] [ 3]")
    #expect(try text(catalog(["en": "%03d"]), [7], in: "ar-EG") == "٠٠٧")
  }

  @Test(arguments: [
    "100% sure", "100%cotton", "10 % e 20 %", "50 % de plus", "en % d’eau", "a%2Cb", "5% (net)d", "% i alt",
  ])
  func aPercentSignInProseIsText(prose: String) throws { #expect(try text(catalog(["en": prose])) == prose) }

  @Test func aPercentSignAfterAnArgumentIsText() throws {
    #expect(try text(catalog(["en": "%lld % d. Werts"]), [5]) == "5 % d. Werts")
  }

  @Test func namedPlaceholdersAreFilledInAnyOrder() throws {
    let strings: StringCatalog = try catalog([
      "en": "%(name)@ has %(count)lld, %(name)@", "de": "%(count)lld hat %(name)@", "fr": "%2$(count).1f à %1$(name)@",
    ])
    #expect(
      try ["en", "de", "fr"].map { try text(strings, ["Ana", 3], in: $0) } == [
        "Ana has 3, Ana", "3 hat Ana", "3,0 à Ana",
      ])
  }

  @Test(arguments: [
    ("es-MX", "es-419"), ("es-ES", "es"), ("en-AU", "en-GB"), ("en-IN", "en-GB"), ("en-US", "en"), ("pt-AO", "pt-PT"),
    ("pt", "pt-BR"), ("zh-MO", "zh-HK"), ("de-AT", "de"), ("ar-DZ", "ar"), ("nn", "no"), ("hi-Latn", "en-GB"),
  ])
  func aLocaleFallsBackToItsParent(locale: String, parent: String) throws {
    let tags: [String] = [
      "en", "en-GB", "es", "es-419", "pt-BR", "pt-PT", "zh-Hant", "zh-HK", "de", "de-CH", "ar", "ar-MA", "no",
    ]
    #expect(try text(catalog(Dictionary(uniqueKeysWithValues: zip(tags, tags))), in: locale) == parent)
  }

  @Test(arguments: [String.Encoding.utf8, .utf16])
  func everyEscapeOfAStringsFileIsRead(encoding: String.Encoding) throws {
    let scratch = try Scratch()
    let file: String =
      #"// note"# + "\r\n"
      + #"k = "old"; /* "x" */ 'k' = "é\U00e9\u2022\UD83D\UDE00\101\335\a\b\f\v\t\r\n\"\'\\\q"; "alone";"#
    let strings = try StringCatalog(paths: [scratch.write("L.strings", #require(file.data(using: encoding)))])
    #expect(try text(strings) == "éé•😀Aé\u{7}\u{8}\u{C}\u{B}\t\r\n\"'\\q")
    #expect(strings.keys == ["alone", "k"])
  }

  @Test(arguments: [
    (#"/**/ k = "a";"#, "a"), (#"/*/ k = "b"; */ k = "a";"#, "a"), (#"/* a / b **/k="a";"#, "a"),
    (#"k = "/* a */";"#, "/* a */"), (#"k = "a\\";"#, #"a\"#), (#"k = "\"a\"";"#, #""a""#), (#"k = 'a"b';"#, #"a"b"#),
    (#"k = "\u12x";"#, "u12x"), (#"k = "\UE9x";"#, "éx"), ("\u{3000}k = \"a\"; // é\u{2028}k = \"b\";", "b"),
  ])
  func aStringOrACommentEndsAtItsOwnSign(file: String, expected: String) throws {
    let scratch = try Scratch()
    #expect(try text(StringCatalog(paths: [scratch.write("L.strings", file.utf8)])) == expected)
  }

  @Test(arguments: [
    PropertyListSerialization.PropertyListFormat.xml.rawValue,
    PropertyListSerialization.PropertyListFormat.binary.rawValue,
  ])
  func aCompiledStringsFileIsRead(format: UInt) throws {
    let scratch = try Scratch()
    let data: Data = try PropertyListSerialization.data(
      fromPropertyList: ["k": "é"], format: #require(.init(rawValue: format)), options: 0)
    #expect(try text(StringCatalog(paths: [scratch.write("L.strings", data)])) == "é")
  }

  @Test(arguments: [
    ("%lld item for %.2f", "%lld items for %.2f", "1 item for 2.50"),
    ("%2$.2f for %1$lld item", "%2$.2f for %1$lld items", "2.50 for 1 item"),
  ])
  func aPluralGoesByTheDigitsOfItsOwnArgument(one: String, other: String, expected: String) throws {
    let forms: [String: Any] = ["one": one, "other": other].mapValues { ["stringUnit": ["value": $0]] }
    let file: [String: Any] = [
      "sourceLanguage": "en", "strings": ["k": ["localizations": ["en": ["variations": ["plural": forms]]]]],
    ]
    #expect(try text(StringCatalog(xcstrings: JSONSerialization.data(withJSONObject: file)), [1, 2.5]) == expected)
  }
}
