import Galley

/// A plural that has been looked up, but whose form cannot be chosen until it is given its arguments.
///
/// On iOS the string that `NSLocalizedString` returns secretly holds every form, which a string on Linux cannot do. So
/// the lookup returns a format that spells out the key and each argument, between Unicode's annotation characters.
/// Whichever function fills that format, its result can then be read back and replaced by the right form.
package enum PendingPlural {
  package static let start: Character = "\u{FFF9}"
  package static let separator: Character = "\u{FFFA}"
  package static let end: Character = "\u{FFFB}"

  /// Two letters in the format, which show any change of case that the app has made since the lookup.
  package static let caseWitness: String = "aA"

  /// The format that stands for a plural. Its fields are the table, the key, `caseWitness`, a letter for each
  /// argument's type, and the arguments.
  static func format(for key: StringCatalog.Key, types: [Translator.ArgumentType]) -> String {
    let specifiers: [String] = types.map {
      switch $0 {
      case .object: "%@"
      case .int: "%d"
      case .long: "%lld"
      case .double: "%.17g"
      }
    }
    let names: [String] = [key.table ?? "", key.name].map {
      $0.unicodeScalars.map { String($0.value) }.joined(separator: " ")
    }
    let fields: [String] = names + [caseWitness, String(specifiers.compactMap(\.last))] + specifiers
    return "\(start)\(fields.joined(separator: String(separator)))\(end)"
  }

  /// The key that a pending plural's first two fields name. They are spelt in numbers, so that no formatter or change
  /// of case alters them.
  package static func key(table: String, name: String) -> StringCatalog.Key {
    func text(_ field: String) -> String {
      String(
        String.UnicodeScalarView(field.split(separator: " ").compactMap { UInt32($0).flatMap(Unicode.Scalar.init) }))
    }
    return StringCatalog.Key(name: text(name), table: table.isEmpty ? nil : text(table))
  }
}
