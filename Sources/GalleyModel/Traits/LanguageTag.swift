import ICUShim

/// A BCP 47 tag, read leniently: `pt_BR`, `pt-br` and `pt-BR` are one tag.
package struct LanguageTag: Hashable, Sendable {
  /// The subtags, in lower case.
  package let subtags: [String]

  package init(_ text: String) {
    subtags = text.lowercased().split(omittingEmptySubsequences: false) { $0 == "-" || $0 == "_" }.map(String.init)
  }

  /// Refuses text that does not have the form of a tag.
  package init(validating text: String, key: String) throws {
    self.init(text)
    let isWellFormed: Bool = subtags.allSatisfy { subtag in
      (1...8).contains(subtag.utf8.count) && subtag.allSatisfy { $0.isASCII && ($0.isLetter || $0.isNumber) }
    }
    guard isWellFormed, text.utf8.count <= 100, language.count <= 3, language.allSatisfy(\.isLetter) else {
      throw GalleyError(
        .invalidValue, key: key, "\(String(text.prefix(80)).debugDescription) is not a BCP 47 tag such as \"pt-BR\"")
    }
  }

  package var text: String { subtags.joined(separator: "-") }
  /// In the usual letter case, as in `zh-Hant-TW`.
  package var conventionalText: String {
    ([language]
      + subtags.dropFirst().map {
        $0.count == 2 ? $0.uppercased() : $0.count == 4 ? $0.prefix(1).uppercased() + $0.dropFirst() : $0
      })
      .joined(separator: "-")
  }
  package var language: String { subtags[0] }
  package var region: String? { subtags.dropFirst().prefix { $0.count > 1 }.first { $0.count == 2 } }

  /// Returns `string` in capitals or in small letters, by the rules of this language.
  package func changingCase(of string: String, toUpper: Bool) -> String {
    let units: [UInt16] = Array(string.utf16)
    // Changing the case of a letter makes at most three UTF-16 units of each one.
    var changed = [UInt16](repeating: 0, count: 3 * units.count + 1)
    let count: Int32 = galley_change_case(text, toUpper, units, Int32(units.count), &changed, Int32(changed.count))
    return count < 0 ? string : String(decoding: changed[..<Int(count)], as: UTF16.self)
  }
}
