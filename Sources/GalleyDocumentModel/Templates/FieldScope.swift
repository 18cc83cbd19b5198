/// The fields that a part of a template can name: those of each item that it is repeated for, and then those of the row
/// of data.
struct FieldScope: Sendable {
  /// What holds for all the rows of some data.
  struct Rules: Sendable {
    var conventions: DataConventions
    /// Whether strings are read as the fields of CSV are, since the data has no other way to write false or zero.
    var areStringsUntyped: Bool
    /// The folded names of the fields whose values the template shows or compares.
    var shownFields: Set<String>
  }

  /// A row of data, or an item of one of its arrays.
  private final class Level: Sendable {
    let value: JSON
    let number: Int
    let outer: Level?
    /// The names of an object's members by their folded forms, under the path to that object. They are worked out only
    /// for an object in which an exact name was not found.
    private let foldedNames: Locked<[[String]: [String: [String]]]> = Locked([:])

    init(_ value: JSON, number: Int, outer: Level?) {
      self.value = value
      self.number = number
      self.outer = outer
    }

    /// The member called `name` of the object that `path` leads to. With `isLoose`, its folded name is enough.
    func member(_ name: FieldName, of object: JSON.Object, at path: [FieldName], isLoose: Bool) throws -> JSON? {
      if let exact = object[name.written] { return exact }
      guard isLoose else { return nil }
      let names: [String] = foldedNames.withLock { known in
        let key: [String] = path.map(\.written)
        if known[key] == nil { known[key] = Dictionary(grouping: object.members.map(\.name), by: FieldName.folding) }
        return known[key]?[name.folded] ?? []
      }
      guard names.count < 2 else {
        throw GalleyError(
          .invalidValue,
          "\(name.written.debugDescription) may mean the field \(names[0].debugDescription) or \(names[1].debugDescription)"
        )
      }
      return names.first.flatMap { object[$0] }
    }

    func field(_ name: FieldName, isLoose: Bool) throws -> (value: JSON?, hasFirstStep: Bool) {
      guard let fields = value.object else { return (nil, false) }
      // A column may have a dot in its name.
      if let whole = try member(name, of: fields, at: [], isLoose: isLoose) { return (whole, true) }
      guard let first = name.steps.first, var found = try member(first, of: fields, at: [], isLoose: isLoose) else {
        return (nil, false)
      }
      for (index, step) in name.steps.enumerated().dropFirst() where !found.isNull {
        let inner: JSON? =
          try found.object.flatMap { try member(step, of: $0, at: Array(name.steps[..<index]), isLoose: true) }
          ?? found.items.flatMap { items in Int(step.written).flatMap { items.indices.contains($0) ? items[$0] : nil } }
        guard let inner else { return (nil, true) }
        found = inner
      }
      return (found, true)
    }
  }

  private var innermost: Level
  let rules: Rules

  /// Creates the scope of the row of data with a `number`, which counts from 1.
  init(row: JSON, number: Int, rules: Rules) {
    innermost = Level(row, number: number, outer: nil)
    self.rules = rules
  }

  /// The field called `name`, from the innermost level that has it, or nil where it is absent. A field of the very name
  /// wins over one that differs in letter case or spacing.
  func field(_ name: FieldName) throws -> JSON? {
    if name.written == FieldName.item { return innermost.value }
    if name.written == FieldName.number { return JSON(.number(String(innermost.number))) }
    func search(isLoose: Bool) throws -> (value: JSON?, hasFirstStep: Bool) {
      var level: Level? = innermost
      while let own = level {
        let found: (value: JSON?, hasFirstStep: Bool) = try own.field(name, isLoose: isLoose)
        if found.hasFirstStep { return found }
        level = own.outer
      }
      return (nil, false)
    }
    let exact: (value: JSON?, hasFirstStep: Bool) = try search(isLoose: false)
    return exact.hasFirstStep ? exact.value : try search(isLoose: true).value
  }

  /// The field called `name`, which must be there.
  func requiredField(_ name: FieldName) throws -> JSON {
    if let value = try field(name) { return value }
    let names: [String] = sequence(first: innermost, next: \.outer).flatMap {
      $0.value.object?.members.prefix(100).map(\.name) ?? []
    }
    let unknown: GalleyError = .unknown("field", name.written, key: nil, known: names)
    throw GalleyError(.unknownName, "the row has no" + unknown.message.dropFirst("unknown".count))
  }

  /// Whether a condition holds on `value`, which is that of the field `name`.
  func isTrue(_ value: JSON, of name: FieldName) -> Bool {
    rules.shownFields.contains(name.foldedLastStep)
      ? value.isTrue(isUntyped: rules.areStringsUntyped) : value.isTrueAsAnswer
  }

  /// The scope of an item of an array, whose `number` counts from 1.
  func adding(_ item: JSON, number: Int) -> FieldScope {
    var scope: FieldScope = self
    scope.innermost = Level(item, number: number, outer: innermost)
    return scope
  }
}
