extension CaseIterable where Self: RawRepresentable<String> {
  /// The case called `name` in any letter case, or an error that suggests the nearest.
  package static func named(_ name: String) throws -> Self {
    guard let found = Self(rawValue: name) ?? allCases.first(where: { $0.rawValue.lowercased() == name.lowercased() })
    else {
      let known: [String] = allCases.map(\.rawValue)
      let nearest: String = GalleyError.unknown("value", name, key: nil, known: known).message
      throw GalleyError(
        .unknownName, "\(nearest)\(nearest.hasSuffix("?") ? "" : ".") The values are \(known.joined(separator: ", ")).")
    }
    return found
  }
}
