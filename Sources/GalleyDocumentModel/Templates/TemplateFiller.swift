/// What a row of data has put into a cell, beyond what the cell's JSON can hold.
final class Insertions {
  /// The locale in which `formatted` was written.
  var locale: String?
  /// The values that have been through a filter. A `JSON.Piece` refers to one by its index.
  var formatted: [(value: FormattedValue, text: AttributedText)] = []
  /// Each image's path that has a value in it, with what the template itself writes before the first value.
  var chosenPaths: [String: String] = [:]
}

/// Fills one cell of a template from one row of data.
struct TemplateFiller {
  /// An item of a filled array: its index in the template, and its scope, which is nil for a gap in a grid's row.
  private typealias Entry = (index: Int, scope: FieldScope?)

  /// The keys whose values stay apart from the template's own text.
  private static let textKeys: [String] = ["text", "markdown", "html", "token", "list", "arguments"]
  /// The other keys whose values a reader sees. For any key in neither list, such as a name or a width, a filter writes
  /// with `LocaleFormats.plain` and not in the cell's locale.
  private static let wordKeys: [String] = ["alt", "ruby", "marker"]
  private static let imageKeys: [String] = ["image", "backgroundImage"]
  private static let viewKeys: [String] = ["row", "column", "grid", "overlay"]

  /// How many more values and bytes the filled cell may have. Without these limits, repeats inside repeats could make a
  /// huge cell of a small row of data.
  private var valuesLeft: Int = Limits.cellValues
  private var bytesLeft: Int = Limits.cellBytes
  private var viewCount: Int = 0
  private let insertions = Insertions()

  static func fill(_ cell: TemplateNode, in scope: FieldScope) throws -> (json: JSON, insertions: Insertions) {
    var filler = TemplateFiller()
    let locale: String? = try withKey("locale") {
      try cell.member("locale").flatMap { try filler.fill($0, key: "locale", in: scope).string }
    }
    filler.insertions.locale = locale
    return (try filler.fill(cell, key: "", in: scope), filler.insertions)
  }

  /// The strings of a cell that cannot be filled as a whole: each one that can be, up to the limits of a cell.
  static func looseTexts(of cell: TemplateNode, in scope: FieldScope) -> [String] {
    var filler = TemplateFiller()
    func texts(of node: TemplateNode, in scope: FieldScope) -> [String] {
      let parts: [TemplateNode] = node.parts
      guard !parts.isEmpty else { return (try? filler.fill(node, key: "", in: scope).texts) ?? [] }
      guard (try? filler.spend(values: parts.count + 1)) != nil else { return [] }
      return parts.flatMap { part in
        ((try? filler.spentScopes(for: part, in: scope)) ?? [scope]).flatMap { texts(of: part, in: $0) }
      }
    }
    return texts(of: cell, in: scope)
  }

  /// Turns a key of the filled cell into the key of the same place in the template. The indices of the two differ where
  /// items are repeated or left out.
  static func writtenKey(of key: String, in cell: TemplateNode, scope: FieldScope) -> String {
    var place: (node: TemplateNode?, scope: FieldScope) = (cell, scope)
    var names: [String] = []
    return JSON.steps(of: key).map { step in
      guard case .array(let items) = place.node, let wanted = Int(step.dropFirst().dropLast()) else {
        place.node = place.node?.member(step)
        names.append(step)
        return step
      }
      var filler = TemplateFiller()
      let all: [Entry] =
        (try? filler.entries(of: items, keepsColumns: names.suffix(2) == ["grid", "row"], in: place.scope)) ?? []
      guard wanted < all.count else { return step }
      place = (items[all[wanted].index], all[wanted].scope ?? place.scope)
      return "[\(all[wanted].index)]"
    }.joined(separator: ".").replacing(".[", with: "[")
  }

  /// What the items of an array become. With `keepsColumns`, an item that a condition drops leaves a gap, unless its
  /// neighbour stands in its place.
  private mutating func entries(of items: [TemplateNode], keepsColumns: Bool, in scope: FieldScope) throws -> [Entry] {
    var entries: [Entry] = []
    for (index, item) in items.enumerated() {
      try withKey("[\(index)]") {
        try spend(values: 1)
        let scopes: [FieldScope] = try spentScopes(for: item, in: scope)
        guard keepsColumns, let own = item.directives, own.list == nil else {
          entries += scopes.map { (index, $0) }
          return
        }
        let sharesColumn: Bool = index > 0 && items[index - 1].directives?.isAlternative(to: own) == true
        if sharesColumn, scopes.isEmpty { return }
        if sharesColumn, let last = entries.last, last.scope == nil { entries.removeLast() }
        entries.append((index, scopes.first))
      }
    }
    return entries
  }

  /// Fills the value of `key`, in an object that is itself the value of `outerKey`.
  private mutating func fill(_ node: TemplateNode, key: String, outerKey: String = "", in scope: FieldScope) throws
    -> JSON
  {
    try spend(values: 1)
    switch node {
    case .literal(let json):
      if case .string(let text) = json.value { try spend(bytes: text.utf8.count) }
      return json
    case .text(let segments):
      return JSON(try fill(segments, key: key, in: scope))
    case .array(let items):
      let keepsColumns: Bool = (outerKey, key) == ("grid", "row")
      return JSON(
        .array(
          try entries(of: items, keepsColumns: keepsColumns, in: scope).map { index, own in
            try withKey("[\(index)]") {
              if TemplateFiller.viewKeys.contains(key) { try countView() }
              return try own.map { try fill(items[index], key: key, in: $0) } ?? JSON(.object(JSON.Object()))
            }
          }))
    case .object(let members, _):
      var filled = JSON.Object()
      for (name, member) in members {
        try withKey(name) {
          guard member.directives != nil else {
            filled.add(try fill(member, key: name, outerKey: key, in: scope), named: name)
            return
          }
          let scopes: [FieldScope] = try spentScopes(for: member, in: scope)
          guard scopes.count <= 1 else {
            throw GalleyError(.invalidValue, key: "each", "only an item of an array can be repeated")
          }
          if let own = scopes.first { filled.add(try fill(member, key: name, in: own), named: name) }
        }
      }
      return JSON(.object(filled))
    }
  }

  private mutating func fill(_ segments: [TemplateNode.Segment], key: String, in scope: FieldScope) throws -> JSON.Value
  {
    let isText: Bool = TemplateFiller.textKeys.contains(key)
    let isSeen: Bool = isText || TemplateFiller.wordKeys.contains(key)
    let pieces: [JSON.Piece] = try segments.map { try piece(for: $0, isSeen: isSeen, in: scope) }
    if TemplateFiller.imageKeys.contains(key) { return imagePath(of: pieces) }
    // A catalog's string may want its argument as a number.
    if isText, key != "arguments" || pieces.count > 1 || pieces[0] != .inserted(pieces[0].text) {
      return .joined(pieces)
    }
    guard pieces.count == 1 else { return .string(pieces.map(\.text).joined()) }
    let whole: String = pieces[0].text
    // An empty value leaves its key at the default.
    guard !whole.isEmpty || (isSeen && key != "marker") else { return .null }
    return .untyped(whole, number: number(in: whole, from: segments[0], in: scope))
  }

  private mutating func piece(for segment: TemplateNode.Segment, isSeen: Bool, in scope: FieldScope) throws
    -> JSON.Piece
  {
    let piece: JSON.Piece
    switch segment {
    case .written(let text):
      piece = .written(text)
    case .placeholder(let placeholder):
      try spend(values: placeholder.cost(in: scope))
      let value: FormattedValue = try placeholder.value(in: scope)
      if case .text(let text) = value {
        piece = .inserted(text)
        break
      }
      let text: AttributedText = try value.text(in: isSeen ? LocaleFormats(insertions.locale) : .plain)
      piece = .formatted(text.string, index: insertions.formatted.count)
      insertions.formatted.append((value, text))
    }
    try spend(bytes: piece.text.utf8.count)
    return piece
  }

  /// What a field with a decimal comma or groups of thousands is as a number, for a key that takes one.
  private func number(in text: String, from segment: TemplateNode.Segment, in scope: FieldScope) -> Double? {
    guard text.utf8.count <= 40, text.utf8.contains(where: { $0 == UInt8(ascii: ",") || $0 == UInt8(ascii: ".") }),
      text.utf8.allSatisfy("0123456789-,.".utf8.contains), let field = segment.placeholder?.field,
      let value = try? scope.field(field), value.string == text
    else { return nil }
    return (try? DataNumber(text, conventions: scope.rules.conventions))?.value
  }

  private func imagePath(of pieces: [JSON.Piece]) -> JSON.Value {
    // An image that comes with its row takes the place of a path, whatever the template writes around it.
    for case .inserted(let value) in pieces where DataURI.isOne(value) { return .string(value) }
    let path: String = pieces.map(\.text).joined()
    guard !path.isEmpty else { return .null }
    let start: String = if case .written(let text) = pieces[0] { text } else { "" }
    insertions.chosenPaths[path] = start
    return .string(path)
  }

  /// The scopes in which `node` stands. The repeats that a condition leaves out count against the limit on values too.
  private mutating func spentScopes(for node: TemplateNode, in scope: FieldScope) throws -> [FieldScope] {
    let scopes: [FieldScope] = try node.scopes(in: scope)
    if let list = node.directives?.list, let items = try scope.field(list)?.items {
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
