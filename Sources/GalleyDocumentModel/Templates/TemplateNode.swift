/// A value of a template, with its placeholders, conditions and repeats read once for all rows.
indirect enum TemplateNode: Sendable {
  enum Segment: Sendable {
    case written(String)
    case placeholder(Placeholder)
  }

  /// A number, a boolean, null, or a string without placeholders.
  case literal(JSON)
  case text([Segment])
  case array([TemplateNode])
  case object([(name: String, value: TemplateNode)], Directives)

  init(_ json: JSON) throws {
    switch json.value {
    case .string(let text):
      let segments: [Segment] = try TemplateNode.segments(of: text)
      self = segments.contains { $0.placeholder != nil } ? .text(segments) : .literal(json)
    case .array(let items):
      self = .array(try items.indices.map { index in try withKey("[\(index)]") { try TemplateNode(items[index]) } })
    case .object(let object):
      let members: [(name: String, value: TemplateNode)] = try object.members.filter {
        !Directives.keys.contains($0.name) && $0.name != JSON.commentKey
      }.map { member in (member.name, try withKey(member.name) { try TemplateNode(member.value) }) }
      self = .object(members, try Directives(of: object))
    default:
      self = .literal(json)
    }
  }

  var directives: Directives? { if case .object(_, let directives) = self { directives } else { nil } }

  /// The items of an array, or the values of an object.
  var parts: [TemplateNode] {
    switch self {
    case .array(let items): items
    case .object(let members, _): members.map(\.value)
    case .literal, .text: []
    }
  }

  func member(_ name: String) -> TemplateNode? {
    if case .object(let members, _) = self { members.first { $0.name == name }?.value } else { nil }
  }

  /// The scopes in which the value stands: none, one, or one for each item that it is repeated for.
  func scopes(in scope: FieldScope) throws -> [FieldScope] { try directives?.scopes(in: scope) ?? [scope] }

  /// The value as if every condition held and every placeholder were empty. A string that had one is `joined`.
  var sketch: JSON {
    switch self {
    case .literal(let json): json
    case .text: JSON(.joined([]))
    case .array(let items): JSON(.array(items.map(\.sketch)))
    case .object(let members, _): JSON(.object(JSON.Object(members.map { ($0.name, $0.value.sketch) })))
    }
  }

  private static func segments(of text: String) throws -> [Segment] {
    guard text.utf8.contains(UInt8(ascii: "{")) else { return [] }
    var segments: [Segment] = []
    var written: String = ""
    var rest: Substring.UTF8View = text[...].utf8
    while let close = rest.closingBraces {
      let before: Substring.UTF8View = rest[..<close.lowerBound]
      // The name follows the last pair of braces, so that "{{{a}}}" is a value in braces.
      if let brace = before.lastIndex(of: UInt8(ascii: "{")), before[..<brace].last == UInt8(ascii: "{") {
        written += Substring(before[..<brace].dropLast())
        if !written.isEmpty { segments.append(.written(exchange(&written, with: ""))) }
        segments.append(.placeholder(try Placeholder(String(Substring(before[brace...].dropFirst())))))
      } else {
        written += Substring(rest[..<close.upperBound])
      }
      rest = rest[close.upperBound...]
    }
    written += Substring(rest)
    return written.isEmpty ? segments : segments + [.written(written)]
  }
}

extension TemplateNode.Segment {
  var placeholder: Placeholder? { if case .placeholder(let placeholder) = self { placeholder } else { nil } }
}

extension Substring.UTF8View {
  /// The first `}}`. `firstRange(of:)` is not specialised for bytes, and is slow in a long text.
  fileprivate var closingBraces: Range<Index>? {
    var last: Index?
    for index in indices {
      if let last, self[index] == UInt8(ascii: "}") { return last..<self.index(after: index) }
      last = self[index] == UInt8(ascii: "}") ? index : nil
    }
    return nil
  }
}
