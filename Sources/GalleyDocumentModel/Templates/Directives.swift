/// The `each`, `if` and `unless` of an object of a template.
struct Directives: Sendable {
  static let keys: [String] = ["if", "unless", "each"]

  let list: FieldName?
  let needed: Condition?
  let barred: Condition?

  init(of object: JSON.Object) throws {
    func read<Value>(_ key: String, _ read: (JSON) throws -> Value) throws -> Value? {
      try withKey(key) { try object[key].flatMap { $0.isNull ? nil : try read($0) } }
    }
    list = try read("each", Condition.fieldName)
    needed = try read("if", Condition.init)
    barred = try read("unless", Condition.init)
  }

  /// Whether the object stands in the place of `other`, since both have a condition on one field, and not the same one.
  func isAlternative(to other: Directives) -> Bool {
    guard let own = needed ?? barred, let theirs = other.needed ?? other.barred, list == nil, other.list == nil else {
      return false
    }
    return own.field.folded == theirs.field.folded
      && ((needed == nil) != (other.needed == nil) || !own.hasTests(of: theirs))
  }

  /// The scopes in which the object stands: none, one, or one for each item of its list.
  func scopes(in scope: FieldScope) throws -> [FieldScope] {
    let repeats: [FieldScope] = try withKey("each") { try self.repeats(in: scope) }
    guard needed != nil || barred != nil else { return repeats }
    return try repeats.filter { own in
      try withKey("if") { try needed?.holds(in: own) } != false
        && withKey("unless") { try barred?.holds(in: own) } != true
    }
  }

  private func repeats(in scope: FieldScope) throws -> [FieldScope] {
    guard let list else { return [scope] }
    // A row may lack the list only where the object's `if` names that same list.
    let value: JSON = try needed?.field == list ? scope.field(list) ?? JSON(.null) : scope.requiredField(list)
    if let items = value.items { return items.enumerated().map { scope.adding($1, number: $0 + 1) } }
    guard !scope.isTrue(value, of: list) else {
      throw GalleyError(.invalidValue, "the field \(list.written.debugDescription) is not an array")
    }
    return []
  }
}
