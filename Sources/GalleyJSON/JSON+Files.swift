import GalleyPlatform

/// Reading a file that another tool wrote, such as one of Xcode's catalogs.
extension JSON {
  /// Parses a whole file, and gives its tree to `read`. A fault in either is an error with its line, column and key.
  package static func read<Result>(file: [UInt8], path: String, _ read: (JSON) throws -> Result) throws -> Result {
    let transcoded: String? = file.hasUTF16Mark ? String(bytes: file, encoding: .utf16) : nil
    let bytes: [UInt8] = transcoded.map { Array($0.utf8) } ?? file
    let start: Int = bytes.starts(with: [0xEF, 0xBB, 0xBF]) ? 3 : 0
    func error(_ problem: String, at offset: Int) -> GalleyError {
      FileFault.at(TextPlace().advanced(over: bytes[..<(start + offset)]), in: path, problem)
    }
    switch JSONParser.value(in: bytes, from: start, kind: .file) {
    case .failure(let fault):
      throw FileFault.ofEncoding(bytes, path: path) ?? error(fault.error.description, at: fault.offset)
    case .success((let root, _)):
      do { return try withDeepStack { try read(root) } } catch let fault as JSONFault {
        let key: String = root.steps(toOffset: fault.offset).joined(separator: ".")
        throw error((key.isEmpty ? "" : key + ": ") + fault.error.message, at: fault.offset)
      }
    }
  }

  /// The member called `name`, which must be there.
  package func required(_ name: String) throws -> JSON {
    guard let member = try requiredObject()[name], !member.isNull else { throw fault("\(name) is missing") }
    return member
  }

  package func requiredObject() throws -> Object { try require(object, "keys and values") }
  package func requiredItems() throws -> [JSON] { try require(items, "an array") }
  package func requiredString() throws -> String { try require(string, "a string") }
  package func requiredInteger() throws -> Int { try require(integer, "a whole number") }
  package func requiredBoolean() throws -> Bool { try require(boolean, "true or false") }

  private func require<Result>(_ found: Result?, _ expected: StaticString) throws -> Result {
    guard let found else { throw fault("expected \(expected)") }
    return found
  }

  private func fault(_ problem: String) -> JSONFault { JSONFault(GalleyError(.corruptData, problem), at: offset) }

  /// The names and indices that lead to the value at `offset`.
  private func steps(toOffset offset: Int) -> [String] {
    let inner: [(step: String, value: JSON)] =
      object?.members.map { ($0.name, $0.value) } ?? items?.enumerated().map { (String($0), $1) } ?? []
    guard let (step, value) = inner.last(where: { $0.value.offset <= offset }) else { return [] }
    return [step] + value.steps(toOffset: offset)
  }
}
