/// Fills one cell of a template from one row of data.
struct TemplateFiller {
  /// The keys of conditions and repeats. They are an array, since comparing a few short strings is quicker than hashing
  /// one.
  static let directives: [String] = ["if", "unless", "each"]
  private static let markupKeys: [String] = ["text", "markdown", "html"]
  private static let viewKeys: [String] = ["row", "column", "grid", "overlay"]

  /// With `bytesLeft`, what is left of the limits on a cell's own JSON. Repeats inside repeats could otherwise make a
  /// huge cell of a small row of data.
  private var valuesLeft: Int = Limits.cellValues
  private var bytesLeft: Int = Limits.cellBytes
  private var viewCount: Int = 0

  static func fill(_ cell: JSON, in scope: FieldScope) throws -> JSON {
    var filler = TemplateFiller()
    return try filler.fill(cell, key: "", in: scope)
  }

  /// The strings of a cell that cannot be filled as a whole: each one that can be, up to the limits of a cell.
  static func looseTexts(of cell: JSON, in scope: FieldScope) -> [String] {
    var filler = TemplateFiller()
    func texts(of value: JSON, in scope: FieldScope) -> [String] {
      guard let parts = value.items ?? value.object?.members.map(\.value) else {
        return (try? filler.fill(value, key: "", in: scope).texts) ?? []
      }
      guard (try? filler.spend(values: parts.count + 1)) != nil else { return [] }
      return parts.flatMap { part in
        ((try? filler.spentScopes(for: part, in: scope)) ?? [scope]).flatMap { texts(of: part, in: $0) }
      }
    }
    return texts(of: cell, in: scope)
  }

  /// The key in the template of what has `key` once it is filled.
  static func writtenKey(of key: String, in cell: JSON, scope: FieldScope) -> String {
    var place: (value: JSON?, scope: FieldScope) = (cell, scope)
    return JSON.steps(of: key).map { step in
      if let fields = place.value?.object {
        place.value = fields[step]
      } else if let items = place.value?.items, let wanted = Int(step.dropFirst().dropLast()) {
        let all: [(index: Int, scope: FieldScope)] = items.indices.flatMap { index in
          ((try? scopes(for: items[index], in: place.scope)) ?? []).map { (index, $0) }
        }
        guard wanted < all.count else { return step }
        place = (items[all[wanted].index], all[wanted].scope)
        return "[\(all[wanted].index)]"
      }
      return step
    }.joined(separator: ".").replacing(".[", with: "[")
  }

  static func scopes(for value: JSON, in scope: FieldScope) throws -> [FieldScope] {
    try value.object.map(scope.scopes) ?? [scope]
  }

  private mutating func fill(_ value: JSON, key: String, in scope: FieldScope) throws -> JSON {
    try spend(values: 1)
    switch value.value {
    case .string(let text):
      return JSON(try fill(text, key: key, in: scope))
    case .array(let items):
      var filled: [JSON] = []
      for (index, item) in items.enumerated() {
        try withKey("[\(index)]") {
          try spend(values: 1)
          for own in try spentScopes(for: item, in: scope) {
            if TemplateFiller.viewKeys.contains(key) { try countView() }
            filled.append(try fill(item, key: key, in: own))
          }
        }
      }
      return JSON(.array(filled))
    case .object(let fields):
      var filled = JSON.Object()
      for member in fields.members
      where !TemplateFiller.directives.contains(member.name) && member.name != JSON.commentKey {
        let (name, field): (String, JSON) = (member.name, member.value)
        try withKey(name) {
          guard case .object = field.value else {
            filled.add(try fill(field, key: name, in: scope), named: name)
            return
          }
          let scopes: [FieldScope] = try spentScopes(for: field, in: scope)
          guard scopes.count <= 1 else {
            throw GalleyError(.invalidValue, key: "each", "only an item of an array can be repeated")
          }
          if let own = scopes.first { filled.add(try fill(field, key: name, in: own), named: name) }
        }
      }
      return JSON(.object(filled))
    default:
      return value
    }
  }

  private mutating func fill(_ text: String, key: String, in scope: FieldScope) throws -> JSON.Value {
    try spend(bytes: text.utf8.count)
    guard text.utf8.contains(UInt8(ascii: "{")) else { return .string(text) }
    var parts: [JSON.Piece] = []
    var rest: Substring.UTF8View = text[...].utf8
    while let close = rest.closingBraces {
      let before: Substring.UTF8View = rest[..<close.lowerBound]
      // The name follows the last pair of braces, so that "{{{a}}}" is a value in braces.
      guard let brace = before.lastIndex(of: UInt8(ascii: "{")), before[..<brace].last == UInt8(ascii: "{") else {
        parts.append(.written(String(Substring(rest[..<close.upperBound]))))
        rest = rest[close.upperBound...]
        continue
      }
      let name: String = String(Substring(before[brace...].dropFirst())).trimmingSpace
      guard let value = try scope.value(of: name).text else {
        throw GalleyError(
          .invalidValue, "the field \(name.debugDescription) is an array or an object, and so is no text")
      }
      try spend(bytes: value.utf8.count)
      parts += [.written(String(Substring(before[..<brace].dropLast()))), .inserted(value)]
      rest = rest[close.upperBound...]
    }
    parts.append(.written(String(Substring(rest))))
    parts.removeAll { $0 == .written("") }
    if TemplateFiller.markupKeys.contains(key) { return .joined(parts) }
    guard parts.count == 1, case .inserted(let whole) = parts[0] else { return .string(parts.map(\.text).joined()) }
    // An empty value leaves its key at the default.
    return whole.isEmpty && !["alt", "token", "arguments", "list", "ruby"].contains(key) ? .null : .untyped(whole)
  }

  /// The scopes in which `value` stands. The repeats that a condition leaves out count against the limit on values too.
  private mutating func spentScopes(for value: JSON, in scope: FieldScope) throws -> [FieldScope] {
    let scopes: [FieldScope] = try TemplateFiller.scopes(for: value, in: scope)
    if let list = value["each"]?.string, let items = scope[list]?.items {
      try spend(values: items.count - scopes.count)
    }
    return scopes
  }

  /// Counts one more view, so that a cell that could not be laid out within its budget is refused before the rest of it
  /// is filled and decoded.
  private mutating func countView() throws {
    viewCount += 1
    try WorkBudget.check(ViewDocument.work * Double(viewCount), remedy: ViewDocument.remedyForWork)
  }

  private mutating func spend(values: Int = 0, bytes: Int = 0) throws {
    valuesLeft -= values
    bytesLeft -= bytes
    guard valuesLeft < 0 || bytesLeft < 0 else { return }
    throw GalleyError(
      .limitExceeded, "filled with this row, the cell is over the limit of \(Limits.cellValues) values or 64 MB")
  }
}

extension Substring.UTF8View {
  /// The first `}}`. `firstRange(of:)` is not specialised for bytes, and takes as long as all the rest of filling.
  fileprivate var closingBraces: Range<Index>? {
    var last: Index?
    for index in indices {
      if let last, self[index] == UInt8(ascii: "}") { return last..<self.index(after: index) }
      last = self[index] == UInt8(ascii: "}") ? index : nil
    }
    return nil
  }
}
