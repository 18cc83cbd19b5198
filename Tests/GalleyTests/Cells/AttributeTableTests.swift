import Foundation
import GalleyBook
import Testing

@testable import GalleyDocumentModel

/// What follows from a definition of `Attribute`, for every definition.
struct AttributeTableTests {
  /// A value for each type of attribute.
  private static let samples: [any Sendable] = [
    0.5, 2, true, "en", ["Inter"], Color.red, FontWeight.bold, TextStyle.body, LineStyle.wavy, Stroke(width: 2),
    Shadow(x: 1),
    ["tnum": 1], ["wght": 500.0], TextAlignment.center, [TabStop(9)], Wrap.never, LineBreaking.pretty,
    InlineObject.icon("home"), RelativeStyle(), WritingMode.vertical, TextOrientation.upright,
    Ruby("a"), LineSide.under, EmphasisMark.dot, PunctuationSpacing.flush, LinkDetection(),
    (try? LineHeightRule(multiple: 2, least: 0, most: 0)) as any Sendable,
    TextList(items: ["a"]).attributedText.spans[0].attributes.blockPath as any Sendable,
  ]

  private static func attributes(setting attribute: Attribute) -> TextAttributes {
    var attributes = TextAttributes()
    (attribute.definition as? any Settable)?.set(in: &attributes, toOneOf: samples)
    return attributes
  }

  @Test(arguments: Attribute.allCases)
  func itIsInheritedAndCarried(attribute: Attribute) throws {
    let own: TextAttributes = AttributeTableTests.attributes(setting: attribute)
    #expect(own != TextAttributes())
    #expect(Attribute.allCases.count { AttributeTableTests.attributes(setting: $0) == own } == 1)

    var heir: TextAttributes = AttributeTableTests.attributes(setting: attribute == .link ? .tracking : .link)
    var both: TextAttributes = heir
    heir.inherit(from: own)
    attribute.definition.copy(from: own, to: &both)
    #expect(heir == both)

    let text = AttributedText("a", attributes: own)
    #expect(AttributedText(AttributedString(text)) == text)

    guard let key = attribute.definition.key else { return }
    var document = CellDocument()
    document.runs = [RunDocument(text: "a", attributes: own)]
    let json: Data = try JSONEncoder().encode(document)
    #expect(String(decoding: json, as: UTF8.self).contains("\"\(key)\""))
    #expect(try JSONDecoder().decode(CellDocument.self, from: json) == document)
  }

  /// `make record` writes the lines of the schema's style object.
  @Test func theSchemaHasEachAttribute() throws {
    let path: String = packageFolder + "/docs/cell.schema.json"
    var lines: [String] = String(decoding: try Files.read(path), as: UTF8.self).components(separatedBy: "\n")
    let start: Int = try #require(lines.firstIndex(of: "    \"style\": {")) + 2
    let end: Int = try #require(lines[start...].firstIndex { $0.contains("\"isolate\"") })
    let expected: [String] = try Attribute.allCases.compactMap { attribute in
      try attribute.definition.key.map {
        "        \"\($0)\": {\"description\": \"\(attribute.definition.summary.replacing("\"", with: "\\\""))\", \(try AttributeTableTests.schema(of: attribute))},"
      }
    }
    guard try RecordMode.named() ?? .never != .never else { return #expect(Array(lines[start..<end]) == expected) }
    lines.replaceSubrange(start..<end, with: expected)
    try Files.write(Array(lines.joined(separator: "\n").utf8), to: path)
  }

  private static func schema(of attribute: Attribute) throws -> String {
    func bounds(_ range: ClosedRange<Double>) -> String {
      #""minimum": \#(range.lowerBound.plain), "maximum": \#(range.upperBound.plain)"#
    }
    func type(_ name: String) -> String { #""type": ["\#(name)", "null"]"# }
    func reference(_ name: String) -> String { ##""anyOf": [{"$ref": "#/$defs/\##(name)"}, {"type": "null"}]"## }
    if attribute == .font {
      return
        #""type": ["string", "array", "null"], "items": {"type": "string"}, "minItems": 1, "maxItems": \#(Limits.listedFonts)"#
    }
    if attribute == .lineHeight {
      return
        #""type": ["number", "string", "null"], \#(bounds(Limits.extent)), "pattern": "^[0-9]*[.]?[0-9]+ ?(%|mm|cm|in|pt)$""#
    }
    switch attribute.definition.valueType {
    case is Double.Type:
      let range: ClosedRange<Double> = try #require(attribute.definition.range)
      guard [Limits.length, Limits.extent, Limits.fontSize].contains(range) else {
        return "\(type("number")), \(bounds(range))"
      }
      return
        #""type": ["number", "string", "null"], \#(bounds(range)), "pattern": "^[+-]?[0-9]*[.]?[0-9]+ ?(mm|cm|in|pt)$""#
    case is FontWeight.Type:
      let names: String =
        "([Ee]xtra|[Uu]ltra|[Ss]emi|[Dd]emi)?[- ]?([Ll]ight|[Bb]old)|thin|hairline|normal|regular|medium|heavy|black|[1-9]00"
      return #""type": ["number", "string", "null"], \#(bounds(Limits.weight)), "pattern": "^(\#(names))$""#
    case is Int.Type: return type("integer") + ", " + (attribute.definition.range.map(bounds) ?? #""minimum": 0"#)
    case is Bool.Type: return type("boolean")
    case is String.Type: return type("string")
    case is Color.Type: return reference("color")
    case is Stroke.Type: return reference("stroke")
    case is Shadow.Type: return reference("shadow")
    case is LinkDetection.Type: return reference("linkDetection")
    case is [String: Int].Type:
      return
        #"\#(type("object")), "patternProperties": {"^[$]comment$": {}}, "additionalProperties": {\#(type("integer")), \#(bounds(Limits.feature))}"#
    case is [String: Double].Type:
      return
        #"\#(type("object")), "patternProperties": {"^[$]comment$": {}}, "additionalProperties": {\#(type("number")), \#(bounds(Limits.length))}"#
    case is [TabStop].Type:
      return
        ##"\##(type("array")), "items": {"anyOf": [{"$ref": "#/$defs/length"}, {"const": "end"}, {"$ref": "#/$defs/tabStop"}]}"##
    default:
      let choices: any CaseIterable.Type = try #require(attribute.definition.valueType as? any CaseIterable.Type)
      let names: [String] = (choices.allCases as any Collection).compactMap {
        ($0 as? any RawRepresentable<String>)?.rawValue
      }
      return #""enum": [\#(names.map(\.debugDescription).joined(separator: ", ")), null]"#
    }
  }
}

private protocol Settable {
  func set(in attributes: inout TextAttributes, toOneOf samples: [any Sendable])
}

extension Attribute.Definition: Settable {
  func set(in attributes: inout TextAttributes, toOneOf samples: [any Sendable]) {
    attributes[keyPath: path] = samples.lazy.compactMap { $0 as? Value }.first
  }
}
