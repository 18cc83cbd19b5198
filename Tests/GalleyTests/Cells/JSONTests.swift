import Foundation
import GalleyBook
import Testing

/// The one parser of JSON, beside RFC 8259 and Foundation's own.
struct JSONTests {
  private func parse(_ text: some Sequence<UInt8>) throws -> JSON {
    try JSONParser.value(in: Array(text), from: 0, kind: .file).get().0
  }

  /// A tree as Foundation's encoder writes it, which is the same for equal trees.
  private func canonical(_ json: JSON) throws -> String {
    let encoder = JSONEncoder()
    encoder.outputFormatting = .sortedKeys
    return String(decoding: try encoder.encode(json), as: UTF8.self)
  }

  @Test(arguments: ["0", "-0", "19.90", "1e3", "1E+2", "-1.5e-7", "12345678901234567890123"])
  func aNumberIsKeptAsItIsWritten(text: String) throws {
    guard case .number(let kept) = try parse(text.utf8).value else { throw CancellationError() }
    #expect(kept == text)
    #expect(try parse(text.utf8).number == Double(text))
  }

  @Test(arguments: [
    "01", "+1", ".5", "1.", "1e", "-", "0x10", "NaN", "1.e3", "tru", "[1 2]", "[,]", "{\"a\"}", "1 1", "",
  ])
  func whatTheGrammarLacksIsRefused(text: String) {
    #expect(throws: JSONFault.self) { try parse(text.utf8) }
  }

  @Test(arguments: [Int.max, Int.min, 1 << 53 + 1])
  func aWholeNumberKeepsAllOfItsDigits(number: Int) throws {
    let json: JSON = try parse(String(number).utf8)
    #expect(json.integer == number)
    #expect(try JSONDecoder().decode(JSON.self, from: JSONEncoder().encode(json)).integer == number)
  }

  @Test func everyEscapeIsRead() throws {
    #expect(try parse(#""\"\\\/\b\f\n\r\t\u00e9\u00C9\ud83d\uDE00é""#.utf8).string == "\"\\/\u{8}\u{C}\n\r\téÉ😀é")
  }

  @Test func aKeyLeadsToWhereItIsWritten() throws {
    let json: JSON = try parse(#"{"a": [1, {"b": 2}]}"#.utf8)
    #expect(
      ["a", "a[1]", "a[1].b", "a[1].c", "a[7]"].map { json.offset(of: JSON.steps(of: $0)) } == [1, 10, 11, 10, 1])
  }

  @Test func aLargeObjectFindsEachKeyAndARepeatedOne() throws {
    let members: String = (0..<100).map { "\"k\($0)\": \($0)" }.joined(separator: ", ")
    let json: JSON = try parse("{\(members)}".utf8)
    for index in 0..<100 { #expect(json["k\(index)"]?.integer == index) }
    #expect(failure { try CellDocument.all(in: "{\(members), \"k3\": 0}".utf8) }?.key == "k3")
  }

  /// Each byte of a document is replaced by each sign of JSON in turn.
  @Test func itAgreesWithFoundationOnDamagedDocuments() throws {
    let whole: [UInt8] = Array(#"{"a": [1.5, -20, true, null, {"é": "x\n\u00e9"}], "b": {}, "c": [[]]}"#.utf8)
    var acceptedCount: Int = 0
    for index in whole.indices {
      for sign in Array(#"{}[]",:\ 1e-x"#.utf8) + [0x0A, 0xE9] {
        var bytes: [UInt8] = whole
        bytes[index] = sign
        let theirs: String? = try? canonical(JSONDecoder().decode(JSON.self, from: Data(bytes)))
        #expect((try? canonical(parse(bytes))) == theirs, "\(String(decoding: bytes, as: UTF8.self))")
        acceptedCount += theirs == nil ? 0 : 1
      }
    }
    #expect(acceptedCount > whole.count)
  }

  @Test func aTemplateShowsANumberAsItsRowWritesIt() throws {
    let template = try CellTemplate(json: #"{"text": "{{price}} {{id}}"}"#.utf8)
    let row: String = #"{"price": 19.90, "id": 12345678901234567890123}"#
    #expect(try template.documents(forRowsIn: row.utf8).map(\.text) == ["19.90 12345678901234567890123"])
  }
}
