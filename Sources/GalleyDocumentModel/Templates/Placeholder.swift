/// What stands between `{{` and `}}`: a field, and the filters that its value goes through.
struct Placeholder: Sendable {
  /// A value on its way through the filters.
  private enum Stage {
    case data(JSON)
    case written(FormattedValue)
    /// The items of an array, each written by itself.
    case items([FormattedValue])

    var isEmpty: Bool {
      switch self {
      case .data(let value): value.items?.isEmpty ?? (value.text.map(Placeholder.isBlank) == true)
      case .written(let value): value.isEmpty
      case .items(let items): items.isEmpty
      }
    }
  }

  let field: FieldName
  private let filters: [Filter]

  init(_ source: String) throws {
    let parts: [Substring] = Placeholder.parts(of: source)
    guard parts.count <= 9 else { throw GalleyError(.limitExceeded, "a placeholder has at most 8 filters") }
    field = FieldName(String(parts[0]).trimmingSpace.withoutQuotes)
    filters = try parts.dropFirst().map(Filter.init)
    if let last = filters.lastIndex(where: \.readsData), !filters[..<last].allSatisfy(\.isStandIn) {
      throw GalleyError(
        .invalidValue, "a filter of numbers, dates or times comes first, since it reads the value as the data has it")
    }
  }

  /// All the fields that the placeholder reads.
  var fields: [FieldName] { [field] + filters.compactMap(\.field) }

  /// What filling it costs, in values of a cell. A filter goes through each item of an array.
  func cost(in scope: FieldScope) throws -> Int {
    filters.isEmpty ? 0 : try 4 * filters.count * fields.reduce(0) { try $0 + (scope.field($1)?.items?.count ?? 1) }
  }

  func value(in scope: FieldScope) throws -> FormattedValue {
    let hasStandIn: Bool = filters.contains(where: \.isStandIn)
    var stage: Stage = .data(hasStandIn ? try scope.field(field) ?? JSON(.null) : try scope.requiredField(field))
    for filter in filters {
      switch filter {
      case .standIn(let argument):
        if stage.isEmpty { stage = .data(try argument.value(in: scope)) }
      case .list:
        let items: [FormattedValue] = try items(of: stage, by: filter, in: scope).filter { !$0.isEmpty }
        stage = .written(items.count > 1 ? .list(items) : items.first ?? .text(""))
      case .changeCase, .number, .currency, .date, .time:
        let items: [FormattedValue] = try items(of: stage, by: filter, in: scope).map { item in
          if case .changeCase(let toUpper) = filter, !item.isEmpty { .cased(item, toUpper: toUpper) } else { item }
        }
        let isArray: Bool =
          switch stage {
          case .data(let value): value.items != nil
          case .written: false
          case .items: true
          }
        stage = isArray ? .items(items) : .written(items[0])
      }
    }
    switch stage {
    case .written(let value): return value
    case .data(let value): return try field.text(of: value)
    case .items: throw field.errorOfCollection(isArray: true)
    }
  }

  /// The value, or each item of an array, once `filter` has read what is not written yet.
  private func items(of stage: Stage, by filter: Filter, in scope: FieldScope) throws -> [FormattedValue] {
    switch stage {
    case .written(let value): return [value]
    case .items(let items): return items
    case .data(let whole):
      // A `default` after a filter of numbers or dates also takes the place of a spreadsheet's #N/A.
      let takesErrors: Bool = filter.readsData && filters.last { $0.isStandIn || $0.readsData }?.isStandIn == true
      return try (whole.items ?? [whole]).map { value in
        let isEmpty: Bool = value.text.map(takesErrors ? SpreadsheetWords.isMissing : Placeholder.isBlank) == true
        return isEmpty ? .text("") : try filter.read(value, of: field, in: scope)
      }
    }
  }

  private static func isBlank(_ text: String) -> Bool { text.utf8.count <= 100 && text.allSatisfy(\.isWhitespace) }

  /// The parts between the bars. A bar is text inside the quotes that start a name or follow a colon.
  private static func parts(of source: String) -> [Substring] {
    var parts: [Substring] = []
    var (start, quote, mayOpenQuote): (String.Index, Character?, Bool) = (source.startIndex, nil, true)
    for index in source.indices {
      let character: Character = source[index]
      if quote != nil {
        if character == quote { quote = nil }
      } else if mayOpenQuote, character == "'" || character == "\"" {
        quote = character
      } else if character == "|" {
        parts.append(source[start..<index])
        start = source.index(after: index)
      }
      mayOpenQuote = character == ":" || (mayOpenQuote && character.isWhitespace)
    }
    return parts + [source[start...]]
  }
}
