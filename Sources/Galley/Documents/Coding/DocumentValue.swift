/// A type as cell documents spell it. Its errors are `GalleyError`s, to which each level adds its key.
protocol DocumentValue: Sendable {
  init(document decoder: any Decoder) throws
  func encode(document encoder: any Encoder) throws
  /// A type that a container decodes itself takes it from there, which spares making a decoder. Otherwise it is nil.
  static func directly(in container: KeyedDecodingContainer<DocumentKey>, at key: DocumentKey) -> Self?
}

extension DocumentValue {
  static func directly(in container: KeyedDecodingContainer<DocumentKey>, at key: DocumentKey) -> Self? { nil }
}

/// Hands a `DocumentValue` to a coder.
struct Coded<Value: DocumentValue>: Codable {
  var value: Value

  init(_ value: Value) { self.value = value }
  init(from decoder: any Decoder) throws { value = try Value(document: decoder) }
  func encode(to encoder: any Encoder) throws { try value.encode(document: encoder) }
}

extension Decoder {
  /// Nil unless it reads a filled template. Comparing the types spares other decoders a slow cast.
  var filled: ValueDecoder? { Self.self == ValueDecoder.self ? self as? ValueDecoder : nil }

  func single<Value: Decodable>(_ type: Value.Type, expecting expected: @autoclosure () -> String) throws -> Value {
    guard let value = try? singleValueContainer().decode(type) else { throw mismatch(expecting: expected()) }
    return value
  }

  func mismatch(expecting expected: String) -> GalleyError {
    GalleyError(.invalidValue, "expected \(expected), not \(found)")
  }

  private var found: String {
    if (try? unkeyedContainer()) != nil { return "an array" }
    if (try? container(keyedBy: DocumentKey.self)) != nil { return "an object" }
    guard let value = try? singleValueContainer(), !value.decodeNil() else { return "null" }
    if let text = try? value.decode(String.self) { return "the string " + String(text.prefix(60)).debugDescription }
    if let number = try? value.decode(Double.self) { return number.plain }
    return (try? value.decode(Bool.self))?.description ?? "a number out of range or a string that is not valid UTF-8"
  }
}

extension Encoder {
  func single(_ value: some Encodable) throws {
    var container: any SingleValueEncodingContainer = singleValueContainer()
    try container.encode(value)
  }
}

/// Runs `body`, and puts `key` before the key of any error from it.
package func withKey<Result>(_ key: @autoclosure () -> String, _ body: () throws -> Result) throws -> Result {
  do {
    return try body()
  } catch var error as GalleyError {
    guard case let key = key(), !key.isEmpty else { throw error }
    error.key = key + (error.key.map { $0.hasPrefix("[") ? $0 : "." + $0 } ?? "")
    throw error
  }
}

extension String: DocumentValue {
  init(document decoder: any Decoder) throws {
    self = try decoder.filled?.string ?? decoder.single(String.self, expecting: "a string")
  }
  static func directly(in container: KeyedDecodingContainer<DocumentKey>, at key: DocumentKey) -> String? {
    try? container.decode(String.self, forKey: key)
  }
  func encode(document encoder: any Encoder) throws { try encoder.single(self) }
}

extension Double: DocumentValue {
  init(document decoder: any Decoder) throws {
    self = try decoder.filled?.number ?? decoder.single(Double.self, expecting: "a number")
  }
  static func directly(in container: KeyedDecodingContainer<DocumentKey>, at key: DocumentKey) -> Double? {
    try? container.decode(Double.self, forKey: key)
  }
  func encode(document encoder: any Encoder) throws { try encoder.single(self) }
}

extension Int: DocumentValue {
  init(document decoder: any Decoder) throws { self = try decoder.single(Int.self, expecting: "a whole number") }
  func encode(document encoder: any Encoder) throws { try encoder.single(self) }
}

extension Bool: DocumentValue {
  init(document decoder: any Decoder) throws { self = try decoder.single(Bool.self, expecting: "true or false") }
  func encode(document encoder: any Encoder) throws { try encoder.single(self) }
}

extension Array: DocumentValue where Element: DocumentValue {
  init(document decoder: any Decoder) throws {
    if let filled = decoder.filled, case .array(let items) = filled.value, items.count <= Limits.runs {
      self = try items.indices.map { index in
        try withKey("[\(index)]") { try Element(document: filled.inner(items[index])) }
      }
      return
    }
    guard var container = try? decoder.unkeyedContainer() else { throw decoder.mismatch(expecting: "an array") }
    guard container.count ?? 0 <= Limits.runs else {
      throw GalleyError(.limitExceeded, "\(container.count ?? 0) items are over the limit of \(Limits.runs)")
    }
    self = []
    while !container.isAtEnd {
      let index: Int = count
      append(try withKey("[\(index)]") { try container.decode(Coded<Element>.self).value })
    }
  }

  func encode(document encoder: any Encoder) throws { try encoder.single(map(Coded.init)) }
}

extension Dictionary: DocumentValue where Key == String, Value: DocumentValue {
  init(document decoder: any Decoder) throws {
    guard let container = try? decoder.container(keyedBy: DocumentKey.self) else {
      throw decoder.mismatch(expecting: "an object")
    }
    self = [:]
    for key in container.allKeys.sorted() {
      self[key.stringValue] = try withKey(key.stringValue) {
        try container.decodeIfPresent(Coded<Value>.self, forKey: key)?.value
      }
    }
  }

  func encode(document encoder: any Encoder) throws { try encoder.single(mapValues(Coded.init)) }
}

extension CaseIterable where Self: RawRepresentable<String> {
  /// The case called `name` in any letter case, or an error that suggests the nearest.
  package static func named(_ name: String) throws -> Self {
    guard let found = Self(rawValue: name) ?? allCases.first(where: { $0.rawValue.lowercased() == name.lowercased() })
    else {
      let known: [String] = allCases.map(\.rawValue)
      let nearest: String = GalleyError.unknown("value", name, key: nil, known: known).message
      throw GalleyError(
        .unknownName, "\(nearest)\(nearest.hasSuffix("?") ? "" : ".") The values are \(known.joined(separator: ", ")).")
    }
    return found
  }
}

extension DocumentValue where Self: CaseIterable & RawRepresentable<String> {
  init(document decoder: any Decoder) throws {
    self = try .named(
      decoder.single(String.self, expecting: "one of " + Self.allCases.map(\.rawValue).joined(separator: ", ")))
  }

  func encode(document encoder: any Encoder) throws { try encoder.single(rawValue) }
}
