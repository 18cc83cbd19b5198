/// Carries a tree to and from a user's own coder, for the public types that are `Codable`.
extension JSON: Codable {
  private struct Key: CodingKey {
    let stringValue: String
    var intValue: Int? { nil }

    init(stringValue: String) { self.stringValue = stringValue }
    init?(intValue: Int) { nil }
  }

  package init(from decoder: any Decoder) throws {
    if let members = try? decoder.container(keyedBy: Key.self) {
      // A decoder gives its keys in no fixed order, and the first fault that is found should not depend on that.
      let keys: [Key] = members.allKeys.sorted { $0.stringValue < $1.stringValue }
      self.init(.object(Object(try keys.map { ($0.stringValue, try members.decode(JSON.self, forKey: $0)) })))
      return
    }
    let single: any SingleValueDecodingContainer = try decoder.singleValueContainer()
    if single.decodeNil() {
      self.init(.null)
    } else if let text = try? single.decode(String.self) {
      self.init(.string(text))
    } else if let flag = try? single.decode(Bool.self) {
      self.init(.boolean(flag))
    } else if (try? decoder.unkeyedContainer()) != nil {
      self.init(.array(try single.decode([JSON].self)))
    } else if let whole = try? single.decode(Int.self) {
      self.init(.number(String(whole)))
    } else if let number = try? single.decode(Double.self) {
      self.init(.number(number.plain))
    } else {
      throw GalleyError(.invalidValue, "a number is out of range, or a string is not valid UTF-8")
    }
  }

  package func encode(to encoder: any Encoder) throws {
    if let object {
      var members: KeyedEncodingContainer<Key> = encoder.container(keyedBy: Key.self)
      for member in object.members { try members.encode(member.value, forKey: Key(stringValue: member.name)) }
      return
    }
    var single: any SingleValueEncodingContainer = encoder.singleValueContainer()
    switch value {
    case .boolean(let flag): try single.encode(flag)
    case .number(let text):
      if let whole = Int(text) { try single.encode(whole) } else { try single.encode(Double(text)) }
    case .array(let items): try single.encode(items)
    default: try single.encode(string)
    }
  }
}
