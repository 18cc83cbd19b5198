import Foundation
import GalleyBook
import Testing

/// The expected forms are CLDR's. Its versions differ in which space they use, so all spaces count as one.
struct FilterTests {
  private func plain(_ text: String) -> String { String(text.map { $0.isWhitespace ? " " : $0 }) }

  private func shown(_ text: String, _ value: String, in locale: String = "en") throws -> String {
    plain(try filledTexts(#"{"locale": "\#(locale)", "text": "\#(text)"}"#, #"{"v": \#(value), "unit": "jpy"}"#)[0])
  }

  @Test(arguments: [
    ("en", "number", "1234.5", "1,234.5"), ("de", "number: 2", "1234.5", "1.234,50"),
    ("hi", "number", "12345678", "1,23,45,678"), ("ar-EG", "number", "12", "١٢"),
    ("en", "number", "12345678901234567891", "12,345,678,901,234,567,891"), ("en", "number", "1e3", "1,000"),
    ("en", "number: 0", "2.5", "3"), ("en", "number: 2", "1.005", "1.01"), ("en", "number: 2", "-0.001", "0.00"),
    ("en", "compact", "1234", "1.2K"), ("ja", "compact", "128000", "13万"), ("en", "compact: 2", "1234", "1.23K"),
    ("en", "percent", "0.075", "7.5%"), ("tr", "percent", "0.25", "%25"), ("en", "percent: 0", "0.256", "26%"),
    ("en-US", "currency: USD", "1299.9", "$1,299.90"), ("de", "currency: eur", "-3", "-3,00 €"),
    ("en", "currency: EUR, 0", "19.9", "€20"), ("en", "currency: [unit]", "1200", "¥1,200"),
    ("de", "date: long", #""2026-03-14""#, "14. März 2026"),
    ("en", "date", #""2026-03-14T23:30:00-08:00""#, "Mar 14, 2026"),
    ("en-GB", "date: short", #""20260314""#, "14/03/2026"), ("en", "time", #""2026-03-14 21:05:09.5""#, "9:05 PM"),
    ("de", "time: medium", #""9:05:09 pm""#, "21:05:09"), ("de", "time: long", #""21:05""#, "21:05:00"),
    ("de", "time: long", #""20260314T210509+0530""#, "21:05:09 GMT+5:30"),
    ("de", "time: long", #""00:05Z""#, "00:05:00 UTC"),
    ("es", "list", #"["Ana", "Inés"]"#, "Ana e Inés"), ("en", "list", #"["a", "", 2, null, "c"]"#, "a, 2, and c"),
    ("en", "currency: USD | list", "[1, 2]", "$1.00 and $2.00"), ("en", "upper | list", #"["a", "b"]"#, "A and B"),
    ("en", "list | upper", #"["a", "b"]"#, "A AND B"), ("en", "list | default: nobody", "[]", "nobody"),
    ("tr", "upper", #""izmir""#, "İZMİR"), ("el", "lower", #""ΟΔΟΣ""#, "οδος"),
    ("de", "date: long | upper", #""2026-03-14""#, "14. MÄRZ 2026"),
    ("en", "default: none", #"" ""#, "none"), ("en", "default: none", "0", "0"),
    ("en", "default: 'a | b'", "null", "a | b"),
    ("en", "default: [unit]", "null", "jpy"), ("en", "default: 0 | number: 1", "null", "0.0"),
    ("en", "number | default: -", ##""#N/A""##, "-"), ("en", "default: it's", "null", "it's"),
  ])
  func aFilterWritesAValueAsItsLocaleDoes(locale: String, filter: String, value: String, expected: String) throws {
    #expect(try shown("{{v | \(filter)}}", value, in: locale) == expected)
  }

  @Test func aDecoratorHasTheSameFormats() {
    let traits = Traits(locale: "de")
    let texts: [AttributedText] = [
      traits.number(1_234), traits.number(0.256, style: .percent.fractionDigits(0)),
      traits.number(2_500_000, style: .compact), traits.number(Decimal(1_990) / 100, style: .currency("EUR")),
      traits.time(TimeOfDay(Date(timeIntervalSince1970: 5_400), in: .gmt)),
    ]
    #expect(texts.map { plain($0.string) } == ["1.234", "26 %", "2,5 Mio.", "19,90 €", "01:30"])
    for wrong in [traits.number(1, style: .currency("EUO")), traits.time(TimeOfDay(hour: 24, minute: 0))] {
      #expect(failure { try Renderer.shared.prepare(wrong) } != nil)
    }
  }

  @Test(arguments: [
    #""text": "{{v | number}}""#, #""markdown": "*{{v | number}}*""#, #""html": "<b>{{v | number}}</b>""#,
    #""runs": [{"text": "{{v | number}}"}]"#, #""row": [{"text": "{{v | number}}"}]"#,
  ])
  func aFilterFollowsTheLocaleOfEachVariant(content: String) throws {
    let request: RenderRequest = try documents("{\(content)}", #"{"v": 1234.5}"#)[0].request()
    let texts: [String] = try [request, Variant.locale("de").applied(to: request)].map {
      try Renderer.shared.drawing(for: $0).texts[0].layout.text.string
    }
    #expect(texts == ["1,234.5", "1.234,5"])
  }

  @Test func aKeyThatNobodyReadsIsWrittenInEnglish() throws {
    let cell: CellDocument = try documents(
      #"{"locale": "{{l}}", "name": "{{id | lower}}", "row": [{"width": "{{n | percent}}", "alt": "{{id | lower}}"}]}"#,
      "l,id,n\ntr,IRMAK,0.25")[0]
    #expect(try documents(#"{"row": [{"code": "EUR{{n | number: 2}}"}]}"#, "n\n1327.9")[0].row?[0].code == "EUR1327.90")
    #expect(cell.name == "irmak")
    #expect(cell.row?[0].width == .percent(25))
    #expect(cell.row?[0].attributes.accessibilityName == "ırmak")
  }

  @Test(arguments: [
    ("number", #""many""#, "no number"), ("number", ##""#N/A""##, "no number"), ("number", "1e999", "no number"),
    ("date", #""2026-02-30""#, "no date"), ("date", "46095", "no date"), ("time", #""2026-03-14""#, "no time"),
    ("time", #""25:00""#, "no time"), ("currency: EUR", #""$5""#, "no amount in EUR"), ("upper", "[1]", "| list"),
  ])
  func aValueOfAnotherKindIsAnError(filter: String, value: String, phrase: String) {
    #expect(failure { try shown("{{v | \(filter)}}", value) }?.message.contains(phrase) == true)
  }

  @Test(arguments: [
    (#"{"text": "{{v | numbr}}"}"#, "text", #"did you mean "number""#),
    (#"{"text": "{{v | number 2}}"}"#, "text", "colon"),
    (#"{"text": "{{v | number: two}}"}"#, "text", "decimals"), (#"{"text": "{{v | currency}}"}"#, "text", "a code"),
    (#"{"text": "{{v | currency: EUO}}"}"#, "text", "unknown currency"),
    (#"{"text": "{{v | date: %Y}}"}"#, "text", "short"),
    (#"{"text": "{{v | upper | date}}"}"#, "text", "comes first"),
    (#"{"text": "{{v | upper: 1}}"}"#, "text", "nothing"),
    (#"{"txet": "{{v}}"}"#, nil, #"did you mean "text""#),
    (#"{"row": [{"size": "{{a}}"}, {"if": "b", "text": "{{c}}", "colour": "red"}]}"#, "row[1]", "colour"),
    (#"{"text": "{{v}}", "shadow": {"x": "{{x}}", "blurr": 1}}"#, "shadow", "blurr"),
    (#"{"text": "{{v}}", "insets": ["{{a}}", "wide"]}"#, "insets[1]", "wide"),
    (#"{"text": "{{v}}", "alignment": "centre"}"#, "alignment", "center"),
    (#"{"text": "a", "if": {"field": "a", "equals": 1}}"#, "if", "equals"),
    (#"{"runs": [{"text": "a", "each": "{{a}}"}]}"#, "runs[0].each", "without braces"),
  ])
  func aWrongTemplateIsRefusedWhenItIsLoaded(template: String, key: String?, phrase: String) throws {
    let error: GalleyError = try #require(failure { try CellTemplate(json: template.utf8) })
    #expect(error.key == key)
    #expect(error.message.hasPrefix("line 1, column ") && error.message.contains(phrase))
  }

  @Test func whatOnlyARowCanSayIsLeftToTheRow() throws {
    let template: String = """
      {"name": "{{n}}", "width": "{{n}}mm", "insets": ["{{n}}", 2], "styles": {"s": {"size": "{{n}}"}},
       "gradient": {"colors": ["{{c}}", "red"], "start": ["{{n}}", 0]}, "border": {"width": ["{{n}}", 1]},
       "row": [{"style": "{{s}}", "text": "a", "features": {"tnum": "{{n}}"}, "color": {"light": "{{c}}", "dark": "red"}}]}
      """
    #expect(try documents(template, "n,c,s\n9,blue,s")[0].row?[0].attributes.size == 9)
  }
}
