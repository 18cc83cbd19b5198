import GalleyPlatform

/// A template, a row of data, or the one filled with the other.
enum JSONValue: Sendable {
  case null
  case boolean(Bool)
  /// As it is written in text.
  case number(String)
  case string(String)
  /// Text that is also a number or a boolean, where one is asked for: a field of CSV, or a value in a filled template.
  case field(String)
  /// A filled string of text or markup.
  case markup(Markup)
  case array([JSONValue])
  case object([String: JSONValue])

  /// Nil for an array or an object.
  var text: String? {
    switch self {
    case .null: ""
    case .boolean(let value): String(value)
    case .number(let text), .string(let text), .field(let text): text
    case .markup(let markup): markup.string
    case .array, .object: nil
    }
  }

  /// The text of all the values in it.
  var texts: [String] {
    switch self {
    case .array(let items): items.flatMap(\.texts)
    case .object(let fields): fields.values.flatMap(\.texts)
    default: text.map { [$0] } ?? []
    }
  }

  var isTrue: Bool {
    switch self {
    case .boolean(let value): value
    case .number(let text): Double(text) != 0
    case .field(let text):
      // A spreadsheet writes a zero in its column's format.
      text.lowercased() != "false" && !text.isEmpty && !(text.first == "0" && text.allSatisfy("0.,".contains))
    case .array(let items): !items.isEmpty
    default: text != ""
    }
  }
}

extension JSONValue: Decodable {
  init(from decoder: any Decoder) throws {
    let value: any SingleValueDecodingContainer = try decoder.singleValueContainer()
    if let text = try? value.decode(String.self) {
      self = .string(text)
    } else if let real = try? value.decode(Double.self) {
      // An identifier may have more digits than a `Double` keeps.
      let isShort: Bool = abs(real) < 1e15 && (abs(real) > 1e-4 || real == 0)
      self = .number(isShort ? real.plain : (try? value.decode(Decimal.self))?.description ?? real.plain)
    } else if let fields = try? decoder.container(keyedBy: DocumentKey.self) {
      self = .object(
        try fields.allKeys.reduce(into: [:]) { $0[$1.stringValue] = try fields.decode(JSONValue.self, forKey: $1) })
    } else if (try? decoder.unkeyedContainer()) != nil {
      self = .array(try value.decode([JSONValue].self))
    } else {
      self = value.decodeNil() ? .null : .boolean(try value.decode(Bool.self))
    }
  }
}
