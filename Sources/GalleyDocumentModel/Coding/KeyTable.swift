/// The keys of one kind of JSON object. Reading walks the keys that are there, which is faster than probing for
/// all that might be, and finds the unknown ones.
struct KeyTable<Root: Sendable>: Sendable {
  struct Entry: Sendable {
    let name: String
    let read: @Sendable (DocumentSource, inout Root) throws -> Void
    /// Gives the key's value in an object, or nil where the key is absent.
    let value: @Sendable (Root) -> (any DocumentValue)?
    /// Whether the key is read before the others, wherever it stands, so that they can replace what it sets.
    var isReadFirst: Bool = false

    /// The entry for a key of a part of a larger object.
    func inside<Whole>(_ path: WritableKeyPath<Whole, Root> & Sendable) -> KeyTable<Whole>.Entry {
      KeyTable<Whole>.Entry(name: name, read: { try read($0, &$1[keyPath: path]) }, value: { value($0[keyPath: path]) })
    }
  }

  let entries: [Entry]
  private let byName: [String: Entry]
  private let first: Entry?

  init(_ entries: [Entry]) {
    self.entries = entries
    byName = Dictionary(entries.map { ($0.name, $0) }) { first, _ in first }
    first = entries.first(where: \.isReadFirst)
  }

  func has(_ name: String) -> Bool { byName[name] != nil }

  /// The names of the keys that `root` has.
  func names(in root: Root) -> [String] { entries.filter { $0.value(root) != nil }.map(\.name) }

  func read(_ source: DocumentSource, into root: inout Root) throws {
    let object: JSON.Object = try source.require(source.json.object, expecting: "an object")
    func read(_ entry: Entry, from value: JSON) throws {
      let own: DocumentSource = source.inner(value)
      try withKey(entry.name) { try own.unlessUnfilled { try entry.read(own, &root) } }
    }
    if let first, let value = source.json[first.name] { try read(first, from: value) }
    for member in object.members {
      if let entry = byName[member.name] {
        if !entry.isReadFirst, !member.value.isNull { try read(entry, from: member.value) }
      } else if member.name != JSON.commentKey {
        source.context.check?.fail()
        throw error(forUnknownKey: member.name)
      }
    }
  }

  func json(of root: Root) throws -> JSON {
    JSON(
      .object(JSON.Object(try entries.compactMap { entry in try entry.value(root).map { (entry.name, try $0.json) } })))
  }

  private func error(forUnknownKey name: String) -> GalleyError {
    guard !Directives.keys.contains(name) else {
      return GalleyError(.unknownName, key: name, "it is a key of templates, which need --data")
    }
    let known: [String] = entries.map(\.name)
    if Root.self == CellDocument.self, ViewDocument.keys.has(name) {
      return GalleyError(
        .unknownName, key: name, "it is a key of a view inside a row, a column or an overlay, and not of the cell")
    }
    return GalleyError.unknown("key", name, key: nil, known: known, meant: CSSNames.key(for: name, among: known))
  }
}

extension KeyTable.Entry {
  /// The entry for the key `name`, which is stored at `path`. Making a key path is slow the first time, so it is left
  /// until a document has that key.
  package static func key<Value: DocumentValue>(
    _ name: String, _ path: @autoclosure @escaping @Sendable () -> WritableKeyPath<Root, Value?>,
    check: @escaping @Sendable (Value) throws -> Void = { _ in }
  ) -> Self {
    Self(
      name: name,
      read: { source, root in
        let value = try Value(document: source)
        try check(value)
        root[keyPath: path()] = value
      }, value: { $0[keyPath: path()] })
  }

  package static func key(
    _ name: String, _ path: @autoclosure @escaping @Sendable () -> WritableKeyPath<Root, Double?>,
    in range: ClosedRange<Double>
  )
    -> Self
  {
    key(name, path()) { try $0.check(in: range) }
  }
}

extension KeyTable.Entry {
  /// The entry for `style`, which applies some of the cell's named styles by the keys of `table`.
  static func style(by table: @escaping @Sendable () -> KeyTable<Root>) -> Self {
    Self(
      name: "style", read: { try NamedStyles.apply($0, by: table(), to: &$1) }, value: { _ in nil }, isReadFirst: true)
  }
}

extension Double {
  /// Throws if the number is outside `range`. The error has no key, since the `KeyTable` adds that.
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
  init(document source: DocumentSource) throws {
    self.init()
    try Self.keys.read(source, into: &self)
    try validate()
  }

  var json: JSON { get throws { try Self.keys.json(of: self) } }
  func validate() throws {}
}
