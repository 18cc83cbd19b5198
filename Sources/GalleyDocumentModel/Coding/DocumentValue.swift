/// A type as cell documents spell it. Its errors are `GalleyError`s, to which each level adds its key.
protocol DocumentValue: Sendable {
  init(document source: DocumentSource) throws
  /// The JSON that reads back as this value.
  var json: JSON { get throws }
}

/// One value of a document, with what is needed to read it.
struct DocumentSource {
  /// What all the values of one document share. It is one reference, since every value carries it.
  final class Context {
    /// The colour sets of an asset catalog. A set wins over a semantic colour of the same name.
    let colorSets: [String: Color]
    /// What a row of data has put in, for a cell of a template.
    let insertions: Insertions?
    /// The check that is under way, for a template that no row has filled.
    let check: TemplateCheck?
    /// The cell's styles, while a value may name one.
    var styles: NamedStyles?
    /// Whether the cell's `name` may come to be a file's, and so must be a plain one.
    var mayNameFile: Bool = true

    init(colorSets: [String: Color] = [:], insertions: Insertions? = nil, check: TemplateCheck? = nil) {
      self.colorSets = colorSets
      self.insertions = insertions
      self.check = check
    }
  }

  let json: JSON
  var context = Context()

  func inner(_ json: JSON) -> DocumentSource { DocumentSource(json: json, context: context) }

  /// Returns `found`. For nil, it throws an error that says what was expected and what is there.
  func require<Value>(_ found: Value?, expecting expected: @autoclosure () -> String) throws -> Value {
    guard let found else { throw mismatch(expecting: expected()) }
    return found
  }

  func mismatch(expecting expected: String) -> GalleyError {
    GalleyError(.invalidValue, "expected \(expected), not \(json.summary)")
  }
}

extension JSON {
  /// The key of a remark for people, which any object of a document may have.
  static let commentKey: String = "$comment"
}

extension String: DocumentValue {
  init(document source: DocumentSource) throws { self = try source.require(source.json.string, expecting: "a string") }
  var json: JSON { JSON(.string(self)) }
}

extension Double: DocumentValue {
  init(document source: DocumentSource) throws { self = try source.require(source.json.number, expecting: "a number") }
  var json: JSON { JSON(.number(plain)) }
}

extension Int: DocumentValue {
  init(document source: DocumentSource) throws {
    self = try source.require(source.json.integer, expecting: "a whole number")
  }

  var json: JSON { JSON(.number(String(self))) }
}

extension Bool: DocumentValue {
  init(document source: DocumentSource) throws {
    self = try source.require(source.json.boolean, expecting: "true or false")
  }

  var json: JSON { JSON(.boolean(self)) }
}

extension Array: DocumentValue where Element: DocumentValue {
  init(document source: DocumentSource) throws {
    let items: [JSON] = try source.require(source.json.items, expecting: "an array")
    guard items.count <= Limits.runs else {
      throw GalleyError(.limitExceeded, "\(items.count) items are over the limit of \(Limits.runs)")
    }
    self = []
    reserveCapacity(items.count)
    for (index, item) in items.enumerated() {
      let own: DocumentSource = source.inner(item)
      try withKey("[\(index)]") { try own.unlessUnfilled { append(try Element(document: own)) } }
    }
  }

  var json: JSON { get throws { JSON(.array(try map { try $0.json })) } }
}

extension Dictionary: DocumentValue where Key == String, Value: DocumentValue {
  init(document source: DocumentSource) throws {
    self = [:]
    for member in try source.require(source.json.object, expecting: "an object").members
    where !member.value.isNull && member.name != JSON.commentKey {
      self[member.name] = try withKey(member.name) { try Value(document: source.inner(member.value)) }
    }
  }

  var json: JSON { get throws { JSON(.object(JSON.Object(try map { ($0.key, try $0.value.json) }))) } }
}

extension DocumentValue where Self: CaseIterable & RawRepresentable<String> {
  init(document source: DocumentSource) throws {
    self = try .named(
      source.require(source.json.string, expecting: "one of " + Self.allCases.map(\.rawValue).joined(separator: ", ")))
  }

  var json: JSON { rawValue.json }
}
