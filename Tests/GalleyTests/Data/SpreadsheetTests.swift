import Foundation
import GalleyBook
import Testing

struct SpreadsheetTests {
  private let pair: String = #"{"text": "{{a}}:{{b}}"}"#

  @Test(
    arguments: [
      "a,b\n1,\"x, \"\"y\"\"\nz\"\n2,é\n", "a;b\r\n1;\"x, \"\"y\"\"\r\nz\"\r\n2;é",
      "a\tb\r1\t\"x, \"\"y\"\"\rz\"\r2\té\r",
      "\u{FEFF}\"a\",\"b\"\n\n1,\"x, \"\"y\"\"\nz\"\n,\n2,é,,\n\n", "sep=;\na ; b\n1;\"x, \"\"y\"\"\nz\"\n;\n2;é\n",
    ])
  func csvIsReadAsSpreadsheetsSaveIt(csv: String) throws {
    #expect(try filledTexts(pair, csv) == ["1:x, \"y\"\nz", "2:é"])
  }

  @Test(arguments: [
    "Table 1\nA,B\n1,2", "Guests,\n,\n\"Saved; by \"\"us\"\"\",today\na,b\n1,2", "# a note, \"unquoted\"\n\na|b\n1|2",
    "a;b;Preis, netto, brutto\n1;2;3,50", "note,a,note,b,,\nx,1,y,2,,", "\"long\nname\",a,b\nx,1,2",
    "a,b\n\u{FEFF}a,b\n1,2",
  ])
  func theHeaderIsTheRowThatHasTheTemplatesFields(csv: String) throws {
    #expect(try filledTexts(pair, csv) == ["1:2"])
  }

  @Test(arguments: [
    ("a\tb\n27\" screen\t5' 10\"", "27\" screen:5' 10\""), ("a,b\n27\" screen,\"x, y\"", "27\" screen:x, y"),
    ("a\tb\n\"Big\" Bob\t2", "\"Big\" Bob:2"), ("a,b\n=\"007\",2", "007:2"),
  ])
  func aQuoteThatWasNotEscapedIsText(csv: String, expected: String) throws {
    #expect(try filledTexts(pair, csv) == [expected])
  }

  @Test(arguments: [
    "Name\nname,table\nAna,3", "Name,Spring gala\nDate,2026\n\nid,name\n1,Ana", "Saved on,2026-03-14\nname,age\nAna,3",
    "Guests\nname\nAna", "name\n\"Ana\",\n", String(repeating: "\n", count: 60) + "name\nAna",
  ])
  func oneWordAloneIsNotTakenForTheHeader(csv: String) throws {
    #expect(try filledTexts(#"{"text": "{{name}}"}"#, csv) == ["Ana"])
  }

  @Test func aCommaInTheOnlyColumnIsText() throws {
    #expect(try filledTexts(#"{"text": "{{a}}"}"#, "a\n17,5\n\"x, y\"\na\n") == ["17,5", "x, y", "a"])
  }

  @Test(
    arguments: [
      ("a,b,a\n1,2,3", "two columns"), ("a,b,c\n\"x, y\",5\" z", "a quote is inside"), ("a,b\n1,2,3", "3 fields"),
      ("a,b\n1,\"2\n3,4", "never closed"),
      ("a\0,\0b\0", "UTF-16"), ("c,b\n1,2", #"no column "a", which the template uses; it has "c", "b""#),
      ("a,b\n1", "row 1: the row has no field \"b\""), ("\"a,b\n1,2", "never closed"),
      (String(repeating: "x,y\n", count: 99), #"no column "a" or "b""#), (#"{"a": [1]}"#, "array"),
    ])
  func doubtfulDataGetsAMessage(rows: String, phrase: String) {
    #expect(failure { try documents(pair, rows) }?.description.contains(phrase) == true)
  }

  @Test(arguments: ["name,status\nInes,paid\nJo,open", "status\nopen\npaid\nopen", ",status\n0,open\n1,open"])
  func aValueIsNotTakenForTheHeaderThatLacksIt(csv: String) {
    let message: String? = failure { try documents(#"{"text": "{{paid}}"}"#, csv) }?.message
    #expect(message?.contains("no column") == true && message?.contains("status") == true)
  }

  private func read(_ filter: String, _ field: String, between delimiter: String, in locale: String?) throws -> String {
    try filledTexts(
      #"{"text": "{{v | \#(filter)}}"}"#, "k\(delimiter)v\na\(delimiter)\"\(field)\"", dataLocale: locale)[0]
  }

  @Test(arguments: [
    ("1,234.5", ",", nil, "1,234.5"), ("1.234,5", ",", nil, "1,234.5"), ("1\u{202F}234,5", ";", nil, "1,234.5"),
    ("1’234.5", ";", nil, "1,234.5"), ("12,34,567", ",", nil, "1,234,567"), ("1.234.567", ";", nil, "1,234,567"),
    ("17,5", ",", nil, "17.5"), ("0,125", ",", nil, "0.125"), ("1.234", ",", nil, "1.234"),
    ("1,234", ";", nil, "1.234"),
    ("1,234", ",", "en", "1,234"), ("1.234", ",", "de", "1,234"), ("1.234", ";", "de-CH", "1.234"),
    ("($1,200.00)", ",", nil, "-1,200"), ("−3,5 €", ";", nil, "-3.5"), ("12-", ",", nil, "-12"),
    ("25%", ",", nil, "0.25"),
    ("1,5E+3", ";", nil, "1,500"), (".5", ",", nil, "0.5"), ("١٢٫٥", ",", nil, "12.5"), ("+007", ",", nil, "7"),
    ("－１２．５", ",", nil, "-12.5"),
  ])
  func aNumberIsReadAsItsCellShowsIt(field: String, delimiter: String, locale: String?, expected: String) throws {
    #expect(try read("number", field, between: delimiter, in: locale) == expected)
  }

  @Test(arguments: [
    ("2026/3/4", nil), ("04.03.2026", nil), ("2026年3月4日", nil), ("4-Mar-2026", nil),
    ("Wednesday, March 4th, 2026", nil),
    ("3/4/2026 9:30 AM", "en-US"), ("04/03/2026", "en-GB"), ("4-3-2026", "nl"), ("4. März 2026", "de"),
    ("miércoles, 4 de marzo de 2026", "es"), ("4 мар 2026", "ru"), ("2026. 3. 4. 오후 3:30", nil),
  ])
  func aDateIsReadAsItsCellShowsIt(field: String, locale: String?) throws {
    #expect(try read("date", field, between: ",", in: locale) == "Mar 4, 2026")
  }

  @Test(arguments: [
    ("number", "1,234", ",", "1234 or a little over 1; give dataLocale"), ("number", "1.234", ";", "give dataLocale"),
    ("date", "03/04/2026", ",", "month 3 or in month 4; give dataLocale"), ("date", "3/14/26", ",", "four digits"),
    ("currency: VND", "15.000 ₫", ",", "give dataLocale"), ("number", "$1,200", ";", "give dataLocale"),
    ("date", "14/3/2569", ",", "another calendar"), ("date", "1/0/1900", ",", "no date"),
    ("time", "2 days, 3:00:00", ",", "no time"), ("currency: EUR", "5 kr", ",", "no amount in EUR"),
    ("number", "1,2,3", ",", "no number"), ("number", "1.2.2026", ",", "no number"),
    ("number", "1 2", ",", "no number"),
    ("number", "5 kg", ",", "no number"), ("number", "--5", ",", "no number"), ("date", "13/14/2026", ",", "no date"),
  ])
  func nothingIsGuessed(filter: String, field: String, delimiter: String, phrase: String) {
    #expect(failure { try read(filter, field, between: delimiter, in: nil) }?.message.contains(phrase) == true)
  }

  @Test(arguments: [
    ("R$ 1.234,56", "BRL", "R$1,234.56"), ("12,50 kr.", "DKK", "DKK\u{A0}12.50"),
    ("CHF 1'234.50", "CHF", "CHF\u{A0}1,234.50"),
    ("1200円", "JPY", "¥1,200"), ("5 usd", "USD", "$5.00"), ("US$5", "USD", "$5.00"),
    (" $(1,234.50)", "USD", "-$1,234.50"),
    (" $-   ", "USD", "$0.00"), ("Rs.5", "INR", "₹5.00"),
  ])
  func anAmountMayHaveItsOwnCurrencyBesideIt(field: String, code: String, expected: String) throws {
    #expect(try read("currency: \(code)", field, between: ",", in: nil) == expected)
  }

  @Test(arguments: ["오후 9:30", "2026/3/14 下午 09:30", "2026-03-14 PM 9:30", "9:30 p.m.", "2026/03/14 9:30:00 PM GMT+1"])
  func theHalfOfTheDayCountsWhereverItStands(field: String) throws {
    #expect(try read("time", field, between: ",", in: nil).filter { !$0.isWhitespace } == "9:30PM")
  }

  @Test func aLocaleThatPutsTheYearFirstDecidesNoOtherOrder() throws {
    #expect(try read("date", "25/04/2026", between: ",", in: "sv") == "Apr 25, 2026")
    #expect(failure { try read("date", "03/04/2026", between: ",", in: "sv") } != nil)
  }

  @Test func aKeyTakesADecimalComma() throws {
    let cell: CellDocument = try documents(
      #"{"name": "{{a}}", "size": "{{a}}", "row": [{"aspectRatio": "{{b}}", "width": "{{a}}%"}]}"#, "a;b\n17,5;1,778")[
        0]
    #expect(cell.name == "17,5" && cell.attributes.size == 17.5)
    #expect(cell.row?[0].aspectRatio == 1.778 && cell.row?[0].width == .percent(17.5))
  }

  @Test func anotherEncodingIsNamed() throws {
    let template = try CellTemplate(json: pair.utf8)
    let files: [String: [UInt8]] = [
      "windows-1252": Array("a,b\n".utf8) + [0x80, 0x2C, 0xE9],
      "shift_jis": Array("a,b\n".utf8) + [0x95, 0x5C, 0x2C, 0xB1],
      "utf-16": [0xFF, 0xFE] + "a\tb\r\n😀\té".utf16.flatMap { [UInt8($0 & 0xFF), UInt8($0 >> 8)] },
    ]
    for (encoding, expected) in [("windows-1252", "€:é"), ("shift_jis", "表:ｱ"), ("utf-16", "😀:é")] {
      let file: [UInt8] = try #require(files[encoding])
      #expect(try template.documents(forRowsIn: file, encoding: encoding).map(\.text) == [expected])
      #expect(failure { try template.documents(forRowsIn: file) }?.message.contains("UTF-8") == true)
      // A stream may be cut inside a character.
      let transcoder = try Transcoder(from: encoding)
      let pieces: [UInt8] = try file.indices.flatMap {
        try transcoder.utf8(of: [file[$0]], isLast: $0 == file.count - 1)
      }
      #expect(try template.documents(forRowsIn: pieces).map(\.text) == [expected])
    }
    let broken: [UInt8] = Array("a,b\n1,2\n3,".utf8) + [0x95]
    #expect(
      failure { try template.documents(forRowsIn: broken, encoding: "shift_jis") }?.message
        == "row 2: the text is not valid shift_jis")
    #expect(
      try template.documents(forRowsIn: Array("a,b\n1,".utf8) + [0x8C, 0x63], encoding: "euc-kr").map(\.text) == ["1:똠"]
    )
    #expect(failure { try template.documents(forRowsIn: [], encoding: "klingon") }?.kind == .unknownName)
  }
}
