import ICUShim

/// ICU's number format and plural rules for one locale. Both are immutable, so threads can share them.
final class LocaleNumbers: @unchecked Sendable {
  private static let known: Locked<[String: LocaleNumbers]> = Locked([:])

  private let pointer: OpaquePointer
  private let counts: Locked<[String: [Int]]?> = Locked(nil)

  private init(_ locale: LanguageTag, skeleton: String) throws {
    guard let pointer = galley_numbers_open(locale.text, Array(skeleton.utf16) + [0], Int32(skeleton.utf16.count))
    else {
      throw GalleyError.noFormat(for: "a number", in: locale)
    }
    self.pointer = pointer
  }

  deinit { galley_numbers_close(pointer) }

  /// The cached format for a locale and a `skeleton`, which is in the syntax of ICU's number skeletons.
  static func shared(_ locale: LanguageTag, skeleton: String) throws -> LocaleNumbers {
    try known.withLock { known in
      let key: String = "\(locale.text) \(skeleton)"
      if known.count > 512 { known = [:] }
      let numbers: LocaleNumbers = try known[key] ?? LocaleNumbers(locale, skeleton: skeleton)
      known[key] = numbers
      return numbers
    }
  }

  static func skeleton(fractionDigits: Int) -> String {
    fractionDigits == 0 ? "precision-integer" : "." + String(repeating: "0", count: fractionDigits)
  }

  /// The numbers up to 200 that take each plural form. That leaves out the forms of fractions and of millions.
  func countsByCategory() throws -> [String: [Int]] {
    try counts.withLock { counts in
      let found: [String: [Int]] =
        try counts ?? Dictionary(grouping: 0...200) { try format(String($0), wantsCategory: true) }
      counts = found
      return found
    }
  }

  func format(_ decimal: String, wantsCategory: Bool) throws -> String {
    var units = [UInt16](repeating: 0, count: 640)
    let count: Int32 = galley_numbers_format(pointer, decimal, wantsCategory, &units, Int32(units.count))
    guard count >= 0 else { throw GalleyError(.invalidValue, "ICU cannot format \(decimal)") }
    return String(decoding: units[..<Int(count)], as: UTF16.self)
  }
}

extension GalleyError {
  static func noFormat(for what: String, in locale: LanguageTag) -> GalleyError {
    let cause: String = galley_has_formats() ? "" : ", since its library libicui18n cannot be loaded"
    return GalleyError(.unavailable, "ICU cannot format \(what) in \(locale.text)\(cause)")
  }
}
