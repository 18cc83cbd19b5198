/// The fields that a part of a template can name: those of each item that it is repeated for, and then those of the row
/// of data.
struct FieldScope: Sendable {
  private var levels: [JSON]

  init(row: JSON) { levels = [row] }

  /// The field called `name`, from the innermost level that has it, or nil where it is absent.
  subscript(name: String) -> JSON? {
    guard name != "." else { return levels.last }
    for level in levels.reversed() {
      guard let fields = level.object else { continue }
      // A column of CSV may have a dot in its name.
      if let whole = fields[name] { return whole }
      let path: [String] = name.utf8.contains(UInt8(ascii: ".")) ? name.split(separator: ".").map(String.init) : []
      guard let first = path.first.flatMap({ fields[$0] }) else { continue }
      return path.dropFirst().reduce(first) { (value: JSON?, step) in
        switch value?.value {
        case .object(let fields): fields[step]
        case .array(let items): Int(step).flatMap { items.indices.contains($0) ? items[$0] : nil }
        case .null: value
        default: nil
        }
      }
    }
    return nil
  }

  func value(of name: String) throws -> JSON {
    if let value = self[name] { return value }
    let unknown: GalleyError = .unknown("field", name, key: nil, known: names)
    throw GalleyError(.unknownName, "the row has no" + unknown.message.dropFirst("unknown".count))
  }

  /// The scopes in which an object stands: none, one, or one for each item, as its `each`, `if` and `unless` say.
  func scopes(for object: JSON.Object) throws -> [FieldScope] {
    guard object.members.contains(where: { TemplateFiller.directives.contains($0.name) }) else { return [self] }
    func name(_ key: String) throws -> String? {
      switch object[key]?.value {
      case nil, .null: return nil
      case .string(let name) where !name.contains("{{"): return name
      default: throw GalleyError(.invalidValue, key: key, "expected the name of a field, without braces")
      }
    }
    var scopes: [FieldScope] = [self]
    let needed: String? = try name("if")
    let barred: String? = try name("unless")
    if let list = try name("each") {
      // Asking for the list itself is how a row may go without it.
      let value: JSON = try needed == list ? self[list] ?? JSON(.null) : withKey("each") { try self.value(of: list) }
      if let items = value.items {
        scopes = items.map(adding)
      } else if value.isTrue {
        throw GalleyError(.invalidValue, key: "each", "the field \(list.debugDescription) is not an array")
      } else {
        scopes = []
      }
    }
    return try scopes.filter { scope in
      try needed.map { try scope.holds($0, key: "if") } != false
        && barred.map { try scope.holds($0, key: "unless") } != true
    }
  }

  /// Whether the condition on the field `name` holds. An absent field is false, but a name that looks like a slip is an
  /// error.
  private func holds(_ name: String, key: String) throws -> Bool {
    if let value = self[name] { return value.isTrue }
    guard !name.contains(where: "!=<>".contains) else {
      throw GalleyError(.invalidValue, key: key, "expected the name of a field, and no expression")
    }
    let lowercased: String = name.lowercased()
    guard names.contains(where: { $0.utf8.count == name.utf8.count && $0.lowercased() == lowercased }) else {
      return false
    }
    return try withKey(key) { try value(of: name) }.isTrue
  }

  private var names: [String] {
    levels.flatMap { $0.object?.members.map(\.name) ?? [] }
  }

  private func adding(_ item: JSON) -> FieldScope {
    var scope: FieldScope = self
    scope.levels.append(item)
    return scope
  }
}
