/// Fills one cell of a template from one row.
struct TemplateFiller {
  /// Comparing a few short strings is quicker than hashing one.
  static let directives: [String] = ["if", "unless", "each"]
  private static let markupKeys: [String] = ["text", "markdown", "html"]
  private static let viewKeys: [String] = ["row", "column", "overlay"]

  /// Repeats inside repeats could make a huge cell of a small row. These are the limits of a cell's own JSON.
  private var valuesLeft: Int = Limits.cellValues
  private var bytesLeft: Int = Limits.cellBytes
  private var viewCount: Int = 0

  static func fill(_ cell: JSONValue, in scope: FieldScope) throws -> JSONValue {
    var filler = TemplateFiller()
    return try filler.fill(cell, key: "", in: scope)
  }

  /// The strings of a cell that cannot be filled as a whole: each one that can be, up to the limits of a cell.
  static func looseTexts(of cell: JSONValue, in scope: FieldScope) -> [String] {
    var filler = TemplateFiller()
    func texts(of value: JSONValue, in scope: FieldScope) -> [String] {
      let parts: [JSONValue]
      switch value {
      case .array(let items): parts = items
      case .object(let fields): parts = Array(fields.values)
      default: return (try? filler.fill(value, key: "", in: scope).texts) ?? []
      }
      guard (try? filler.spend(values: parts.count + 1)) != nil else { return [] }
      return parts.flatMap { part in
        ((try? filler.spentScopes(for: part, in: scope)) ?? [scope]).flatMap { texts(of: part, in: $0) }
      }
    }
    return texts(of: cell, in: scope)
  }

  /// The key in the template of what has `key` once it is filled.
  static func origin(of key: String, in cell: JSONValue, scope: FieldScope) -> String {
    var place: (value: JSONValue?, scope: FieldScope) = (cell, scope)
    return JSONInspector.path(of: key).map { step in
      if case .object(let fields) = place.value {
        place.value = fields[step]
      } else if case .array(let items) = place.value, let wanted = Int(step.dropFirst().dropLast()) {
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

  static func scopes(for value: JSONValue, in scope: FieldScope) throws -> [FieldScope] {
    if case .object(let fields) = value { try scope.scopes(for: fields) } else { [scope] }
  }

  private mutating func fill(_ value: JSONValue, key: String, in scope: FieldScope) throws -> JSONValue {
    try spend(values: 1)
    switch value {
    case .string(let text):
      return try fill(text, key: key, in: scope)
    case .array(let items):
      var filled: [JSONValue] = []
      for (index, item) in items.enumerated() {
        try withKey("[\(index)]") {
          try spend(values: 1)
          for own in try spentScopes(for: item, in: scope) {
            if TemplateFiller.viewKeys.contains(key) { try countView() }
            filled.append(try fill(item, key: key, in: own))
          }
        }
      }
      return .array(filled)
    case .object(let fields):
      var filled = [String: JSONValue](minimumCapacity: fields.count)
      for (name, field) in fields.sorted(by: { $0.key < $1.key }) where !TemplateFiller.directives.contains(name) {
        try withKey(name) {
          guard case .object = field else {
            filled[name] = try fill(field, key: name, in: scope)
            return
          }
          let scopes: [FieldScope] = try spentScopes(for: field, in: scope)
          guard scopes.count <= 1 else {
            throw GalleyError(.invalidValue, key: "each", "only an item of an array can be repeated")
          }
          filled[name] = try scopes.first.map { try fill(field, key: name, in: $0) }
        }
      }
      return .object(filled)
    default:
      return value
    }
  }

  private mutating func fill(_ text: String, key: String, in scope: FieldScope) throws -> JSONValue {
    try spend(bytes: text.utf8.count)
    guard text.utf8.contains(UInt8(ascii: "{")) else { return .string(text) }
    var parts: [Markup.Part] = []
    var rest: Substring.UTF8View = text[...].utf8
    while let close = rest.closingBraces {
      let before: Substring.UTF8View = rest[..<close.lowerBound]
      // The name follows the last pair of braces, so that "{{{a}}}" is a value in braces.
      guard let brace = before.lastIndex(of: UInt8(ascii: "{")), before[..<brace].last == UInt8(ascii: "{") else {
        parts.append(.source(String(Substring(rest[..<close.upperBound]))))
        rest = rest[close.upperBound...]
        continue
      }
      let name: String = String(Substring(before[brace...].dropFirst())).trimmingSpace
      guard let value = try scope.value(of: name).text else {
        throw GalleyError(
          .invalidValue, "the field \(name.debugDescription) is an array or an object, and so is no text")
      }
      try spend(bytes: value.utf8.count)
      parts += [.source(String(Substring(before[..<brace].dropLast()))), .value(AttributedText(value))]
      rest = rest[close.upperBound...]
    }
    let markup = Markup(parts: (parts + [.source(String(Substring(rest)))]).filter { $0 != .source("") })
    if TemplateFiller.markupKeys.contains(key) { return .markup(markup) }
    guard markup.parts.count == 1, case .value(let whole) = markup.parts[0] else { return .string(markup.string) }
    // An empty value leaves its key at the default.
    return whole.isEmpty && !["alt", "token", "arguments", "list", "ruby"].contains(key) ? .null : .field(whole.string)
  }

  /// The repeats that a condition leaves out cost too.
  private mutating func spentScopes(for value: JSONValue, in scope: FieldScope) throws -> [FieldScope] {
    let scopes: [FieldScope] = try TemplateFiller.scopes(for: value, in: scope)
    if case .object(let fields) = value, case .string(let list)? = fields["each"], case .array(let items)? = scope[list]
    {
      try spend(values: items.count - scopes.count)
    }
    return scopes
  }

  /// A cell that could not be laid out within its budget is refused before the rest of it is filled and decoded.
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
