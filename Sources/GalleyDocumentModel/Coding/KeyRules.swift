// Every run of every cell goes through these rules. Inlined, and with static strings, their lists need no allocation.

/// Throws unless exactly one of the keys is present.
@inline(__always)
func requireOne(of keys: KeyValuePairs<StaticString, Bool>, in object: String) throws {
  guard keys.count(where: { $0.value }) != 1 else { return }
  throw errorOfChoice(among: keys.map { ("\($0.key)", $0.value) }, in: object)
}

/// Throws for the first of `keys` that is present, unless `owner` is.
@inline(__always)
func require(_ owner: String, _ isPresent: Bool, for keys: KeyValuePairs<StaticString, Bool>, in object: String) throws
{
  guard !isPresent, let stray = keys.first(where: { $0.value }) else { return }
  throw GalleyError(.invalidValue, key: "\(stray.key)", "only a \(object) with \"\(owner)\" takes this key")
}

private func errorOfChoice(among keys: [(name: String, isPresent: Bool)], in object: String) -> GalleyError {
  let present: [String] = keys.filter(\.isPresent).map(\.name)
  let choices: String = keys.map(\.name).joined(separator: ", ")
  return GalleyError(
    .invalidValue, key: present.last,
    "a \(object) holds one of \(choices), and this one has \(present.isEmpty ? "none" : present.joined(separator: " and "))"
  )
}
