struct DocumentKey: CodingKey, Comparable {
  let stringValue: String
  var intValue: Int? { nil }

  init(stringValue: String) { self.stringValue = stringValue }
  init?(intValue: Int) { nil }

  static func < (a: DocumentKey, b: DocumentKey) -> Bool { a.stringValue < b.stringValue }
}

/// The keys of one kind of JSON object. Decoding walks the keys that are there, which is faster than probing for
/// all that might be, and finds the unknown ones.
struct KeyTable<Root: Sendable>: Sendable {
  struct Entry: Sendable {
    let key: DocumentKey
    let decode: @Sendable (KeyedDecodingContainer<DocumentKey>, inout Root) throws -> Void
    /// The same from a filled template, without the cost of a container.
    let read: @Sendable (ValueDecoder, inout Root) throws -> Void
    let encode: @Sendable (Root, inout KeyedEncodingContainer<DocumentKey>) throws -> Void
    let isSet: @Sendable (Root) -> Bool

    /// The entry for a key of a part of a larger object.
    func inside<Whole>(_ path: WritableKeyPath<Whole, Root> & Sendable) -> KeyTable<Whole>.Entry {
      KeyTable<Whole>.Entry(
        key: key, decode: { try decode($0, &$1[keyPath: path]) }, read: { try read($0, &$1[keyPath: path]) },
        encode: { try encode($0[keyPath: path], &$1) },
        isSet: { isSet($0[keyPath: path]) })
    }
  }

  let entries: [Entry]
  private let byName: [String: Entry]

  init(_ entries: [Entry]) {
    self.entries = entries
    byName = Dictionary(entries.map { ($0.key.stringValue, $0) }) { first, _ in first }
  }

  /// The names of the keys that `root` has.
  func names(in root: Root) -> [String] { entries.filter { $0.isSet(root) }.map(\.key.stringValue) }

  func decode(from decoder: any Decoder, into root: inout Root) throws {
    if let filled = decoder.filled, case .object(let fields) = filled.value {
      for (name, value) in fields.sorted(by: { $0.key < $1.key }) {
        let entry: Entry = try entry(named: name)
        if case .null = value { continue }
        try withKey(name) { try entry.read(filled.inner(value), &root) }
      }
      return
    }
    guard let container = try? decoder.container(keyedBy: DocumentKey.self) else {
      throw decoder.mismatch(expecting: "an object")
    }
    for key in container.allKeys.sorted() {
      let entry: Entry = try entry(named: key.stringValue)
      if try !container.decodeNil(forKey: key) { try withKey(key.stringValue) { try entry.decode(container, &root) } }
    }
  }

  private func entry(named name: String) throws -> Entry {
    if let entry = byName[name] { return entry }
    guard !TemplateFiller.directives.contains(name) else {
      throw GalleyError(.unknownName, key: name, "it is a key of templates, which need --data")
    }
    throw GalleyError.unknown("key", name, key: nil, known: entries.map(\.key.stringValue))
  }

  func encode(_ root: Root, to encoder: any Encoder) throws {
    var container: KeyedEncodingContainer<DocumentKey> = encoder.container(keyedBy: DocumentKey.self)
    for entry in entries { try entry.encode(root, &container) }
  }
}

extension KeyTable.Entry {
  /// Making a key path is slow the first time, so it is left until a document has that key.
  static func key<Value: DocumentValue>(
    _ name: String, _ path: @autoclosure @escaping @Sendable () -> WritableKeyPath<Root, Value?>,
    check: @escaping @Sendable (Value) throws -> Void = { _ in }
  ) -> Self {
    let key = DocumentKey(stringValue: name)
    @Sendable func set(_ value: Value, in root: inout Root) throws {
      try check(value)
      root[keyPath: path()] = value
    }
    return Self(
      key: key,
      decode: { try set(Value.directly(in: $0, at: key) ?? $0.decode(Coded<Value>.self, forKey: key).value, in: &$1) },
      read: { try set(Value(document: $0), in: &$1) },
      encode: { try $1.encodeIfPresent($0[keyPath: path()].map(Coded.init), forKey: key) },
      isSet: { $0[keyPath: path()] != nil })
  }

  static func key(
    _ name: String, _ path: @autoclosure @escaping @Sendable () -> WritableKeyPath<Root, Double?>,
    in range: ClosedRange<Double>
  )
    -> Self
  {
    key(name, path()) { try $0.check(in: range) }
  }
}

extension Double {
  /// Throws an error without a key, for the table to add it.
  func check(in range: ClosedRange<Double>) throws {
    guard !range.contains(self), var error = outOfRange(range, key: "") as? GalleyError else { return }
    error.key = nil
    throw error
  }
}

/// A JSON object whose keys are listed in a table.
protocol DocumentObject: DocumentValue {
  static var keys: KeyTable<Self> { get }
  init()
  /// Checks what no single key can.
  func validate() throws
}

extension DocumentObject {
  init(document decoder: any Decoder) throws {
    self.init()
    try Self.keys.decode(from: decoder, into: &self)
    try validate()
  }

  func encode(document encoder: any Encoder) throws { try Self.keys.encode(self, to: encoder) }
  func validate() throws {}
}
