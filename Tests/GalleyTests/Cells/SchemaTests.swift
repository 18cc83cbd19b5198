import Foundation
import GalleyBook
import Testing

@testable import GalleyDocumentModel

/// The names in the JSON Schema against the decoder's own. Tests/Manual/test_schema.py compares what each accepts.
struct SchemaTests {
  private let definitions: [String: [String: Any]]

  init() throws {
    let schema: Any = try JSONSerialization.jsonObject(with: Data(Files.read(packageFolder + "/docs/cell.schema.json")))
    definitions = try #require((schema as? [String: Any])?["$defs"] as? [String: [String: Any]])
  }

  private func properties(_ names: String...) -> [String: [String: Any]] {
    names.reduce(into: [:]) { $0.merge(definitions[$1]?["properties"] as? [String: [String: Any]] ?? [:]) { $1 } }
  }

  @Test func itHasTheDecodersKeys() {
    func keys<Object: DocumentObject>(_ type: Object.Type) -> [String] {
      type.keys.entries.map(\.name).sorted()
    }
    #expect(properties("cell", "style").keys.sorted() == keys(CellDocument.self))
    #expect(properties("view", "style").keys.sorted() == keys(ViewDocument.self))
    #expect(properties("run", "style").keys.sorted() == keys(RunDocument.self))
    #expect(properties("model").keys.sorted() == keys(ModelDocument.self))
    #expect(properties("leadingImage").keys.sorted() == keys(SideImageDocument.self))
  }

  @Test func itHasEveryChoice() {
    func names<Choice: CaseIterable & RawRepresentable<String>>(_ type: Choice.Type) -> [String] {
      type.allCases.map(\.rawValue)
    }
    let expected: [String: [String]] = [
      "textStyle": names(TextStyle.self), "underline": names(LineStyle.self), "alignment": names(TextAlignment.self),
      "wrap": names(Wrap.self), "breaking": names(LineBreaking.self), "truncation": names(Truncation.self),
      "contentSize": names(ContentSize.self), "direction": names(Direction.self), "appearance": names(Appearance.self),
    ]
    for (key, choices) in expected {
      #expect((properties("cell", "style")[key]?["enum"] as? [Any])?.compactMap { $0 as? String } == choices)
    }
    #expect((definitions["color"]?["anyOf"] as? [[String: Any]])?[1]["enum"] as? [String] == names(SystemColor.self))
  }
}
