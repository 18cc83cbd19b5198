extension StringCatalog {
  /// Arguments to try a key with: a long name for text, and counts that reach the plural forms of most languages.
  package func sampleArguments(for key: Key) -> [[ArgumentDocument]] {
    let arguments: [[ArgumentUse]] = (try? storage.entry(for: key))?.arguments(key: key.name) ?? []
    let areNumbers: [Bool] = arguments.map { $0.contains(where: \.kind.isNumber) }
    let name: ArgumentDocument = .runs(RunsDocument([RunDocument(text: "Alexandra")]))
    let counts: [Double] = areNumbers.contains(true) ? [0, 1, 2, 5, 11, 100] : [0]
    return counts.map { count in areNumbers.map { $0 ? .number(count) : name } }
  }
}
