import GalleyBook
import Testing

struct ConditionTests {
  /// Whether `condition` holds for each row, in a template that shows nothing of it.
  private func holds(_ condition: String, _ rows: String) throws -> [Bool] {
    try filledTexts(#"{"runs": [{"if": \#(condition), "text": "yes"}, {"unless": \#(condition), "text": "no"}]}"#, rows)
      .map { $0 == "yes" }
  }

  private func jsonRows(_ values: [String]) -> String { values.map { #"{"v": \#($0)}"# }.joined(separator: "\n") }

  @Test func whatIsEmptyOrZeroIsFalse() throws {
    #expect(try !holds(#""v""#, "{}\n" + jsonRows(["null", #""""#, "false", "0", "0.0", "[]"])).contains(true))
    #expect(try !holds(#""v""#, jsonRows(["true", "2", "[0]", "{}", #""a""#])).contains(false))
    #expect(failure { try holds(#""!v""#, #"{"v": 1}"#) }?.message.contains("no expression") == true)
  }

  @Test func aFieldThatIsOnlyAConditionTakesASpreadsheetsWords() throws {
    let no: [String] = [
      "FALSE", "FALSCH", "FAUX", "YANLIŞ", "ЛОЖЬ", "ΨΕΥΔΕΣ", "No", "#N/A", "#DIV/0!", "NULL", "0,00 €", "0%", "-",
    ]
    let yes: [String] = ["TRUE", "WAHR", "VRAI", "ναι", "x", "0,01", "#1", "north"]
    #expect(try holds(#""v""#, "k;v\n" + (no + yes).map { "a;\($0)\n" }.joined()) == (no + yes).map(yes.contains))
  }

  @Test func aFieldThatIsShownKeepsItsWords() throws {
    let template: String = #"{"runs": [{"text": "-"}, {"if": "Country", "text": "{{country}}"}]}"#
    #expect(try filledTexts(template, "country\nNO\nNA\nfalse\n$0.00\n") == ["-NO", "-NA", "-", "-"])
    #expect(try filledTexts(template, #"{"country": "0"}"#) == ["-0"])
  }

  @Test func aConditionCompares() throws {
    #expect(try holds(#"{"field": "v", "is": "pro"}"#, "v\npro\n\"Pro \"\nprovider") == [true, true, false])
    #expect(try holds(#"{"field": "v", "is": [1, "x"]}"#, "k;v\na;1,0\nb;X\nc;11\nd;") == [true, true, false, false])
    #expect(try holds(#"{"field": "v", "is": null}"#, "{}\n" + jsonRows([#""""#, "0"])) == [true, true, false])
    #expect(try holds(#"{"field": "v", "is": false}"#, "v\nFAUX\nVRAI") == [true, false])
    #expect(
      try holds(#"{"field": "v", "above": 1, "below": 3}"#, jsonRows(["1", "2", "3", "null"])) == [
        false, true, false, false,
      ])
    #expect(failure { try holds(#"{"field": "v", "above": 1}"#, "v\nmany") }?.message.contains("no number") == true)
  }

  @Test func aViewThatIsDroppedFromAGridLeavesItsColumnEmpty() throws {
    let template: String = """
      {"grid": [{"row": [{"if": "a", "text": "a"}, {"if": "a", "text": "A"}, {"if": "b", "text": "b"}, {"unless": "b", "text": "B"},
        {"if": {"field": "c", "is": 1}, "text": "1"}, {"if": {"field": "c", "is": 2}, "text": "2"}, {"text": "z", "size": "{{n}}"}]}]}
      """
    let rows: [[String?]?] = try documents(template, "a,b,c,n\n1,1,1,\n0,0,2,\n0,1,3,").map {
      $0.grid?[0].row?.map(\.text)
    }
    #expect(rows == [["a", "A", "b", "1", "z"], [nil, nil, "B", "2", "z"], [nil, nil, "b", nil, "z"]])
    #expect(failure { try documents(template, "a,b,c,n\n0,0,0,big") }?.key == "grid[0].row[6].size")
  }

  @Test func aMarkAfterADotIsAPartOfTheName() throws {
    #expect(try filledTexts(#"{"text": "{{a.\u0301}}"}"#, #"{"a": {"\u0301": 1}}"#) == ["1"])
  }

  @Test func itemsAndRowsAreNumberedFromOne() throws {
    let template: String = """
      {"runs": [{"text": "{{@number}}:"}, {"each": "v", "unless": {"field": "@number", "is": 2}, "text": " {{@number}}{{.}}"}]}
      """
    #expect(try filledTexts(template, jsonRows([#"["a", "b", "c"]"#, "[]"])) == ["1: 1a 3c", "2:"])
  }

  @Test func aNameMatchesWhateverItsCaseAndSpacing() throws {
    #expect(try holds(#""is_paid""#, "Is Paid\nTRUE\nFALSE") == [true, false])
    #expect(try filledTexts(#"{"text": "{{home-city}} {{a.b c}}"}"#, #"{"homeCity": 1, "A": {"B_C": 2}}"#) == ["1 2"])
    for rows in ["Name,name\nA,a", #"{"Name": "A", "name": "a"}"#] {
      #expect(try filledTexts(#"{"text": "{{name}}{{Name}}"}"#, rows) == ["aA"])
      #expect(failure { try documents(#"{"text": "{{NAME}}"}"#, rows) }?.message.contains("may mean") == true)
    }
  }
}
