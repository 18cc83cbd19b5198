/// Shows one argument as printf does, but with the digits and separators of a locale.
struct FormatField {
  /// The largest width or precision. A larger one counts as this.
  private static let widest: Int = 100

  private let conversion: Unicode.Scalar
  private let flags: String
  private let length: String
  private let width: Int
  private let precision: Int?
  private let locale: LanguageTag

  /// Creates the field of a specifier. A negative width aligns to the left, and a negative precision is none.
  init(_ specifier: FormatPiece.Specifier, width: Int, precision: Int?, locale: LanguageTag) {
    conversion = specifier.conversion
    length = specifier.length
    self.locale = locale
    flags = specifier.flags + (width < 0 ? "-" : "")
    self.width = Int(min(width.magnitude, UInt(FormatField.widest)))
    self.precision = precision.flatMap { $0 < 0 ? nil : min($0, FormatField.widest) }
  }

  var isNumeric: Bool { ArgumentUse.Kind(conversion: conversion).isNumber }

  /// `value` as the field shows it, or nil where the conversion cannot show a value of that kind.
  func text(for value: FormatValue) throws -> AttributedText? {
    if conversion == "@", let written = value.written { return AttributedText(written).isolated() }
    switch (conversion, value.storage) {
    case ("@", .text(let text)):
      return text.isolated()
    case ("s", .text(var text)), ("S", .text(var text)):
      if let precision { text.replaceSubrange(text.string.prefix(precision).endIndex..<text.string.endIndex, with: "") }
      return padded(text.isolated())
    case ("c", .integer(let code)), ("C", .integer(let code)):
      return UInt32(exactly: code).flatMap(Unicode.Scalar.init).map { padded(AttributedText(String($0))) }
    case ("x", .integer(let whole)), ("X", .integer(let whole)), ("o", .integer(let whole)), ("O", .integer(let whole)):
      return padded(AttributedText(radixDigits(of: unsigned(whole))))
    case ("u", .integer(let whole)), ("U", .integer(let whole)):
      return try integer(String(unsigned(whole)), isSigned: false)
    case ("d", .integer(let whole)), ("D", .integer(let whole)), ("i", .integer(let whole)):
      return try integer(String(whole), isSigned: true)
    default:
      guard let decimal = value.decimal, let skeleton = try skeleton(for: decimal) else { return nil }
      return try number(decimal, skeleton: skeleton, fillsWithZeros: flags.contains("0"))
    }
  }

  /// `whole` as an unsigned number. A negative number wraps round at the size that the specifier gives its type.
  private func unsigned(_ whole: Int) -> UInt {
    let bits: Int = ["": conversion == "U" || conversion == "O" ? 64 : 32, "h": 16, "hh": 8][length] ?? 64
    return whole < 0 ? UInt(bitPattern: whole) & (.max >> (64 - bits)) : UInt(whole)
  }

  private func radixDigits(of value: UInt) -> String {
    let isOctal: Bool = conversion == "o" || conversion == "O"
    var digits: String =
      value == 0 && precision == 0 ? "" : String(value, radix: isOctal ? 8 : 16, uppercase: conversion == "X")
    let prefix: String = flags.contains("#") && !isOctal && value != 0 ? "0\(conversion)" : ""
    let least: Int = precision ?? (flags.contains("0") && !flags.contains("-") ? width - prefix.count : 0)
    digits = String(repeating: "0", count: max(least - digits.count, 0)) + digits
    return (flags.contains("#") && isOctal && digits.first != "0" ? "0" : prefix) + digits
  }

  private func integer(_ decimal: String, isSigned: Bool) throws -> AttributedText {
    guard decimal != "0" || precision != 0 else {
      return padded(AttributedText(!isSigned ? "" : flags.contains("+") ? "+" : flags.contains(" ") ? " " : ""))
    }
    return try number(
      decimal, skeleton: precision.map(FormatField.skeleton(wholeDigits:)) ?? "", isSigned: isSigned,
      fillsWithZeros: flags.contains("0") && precision == nil)
  }

  private static func skeleton(wholeDigits count: Int) -> String {
    "group-off integer-width/*" + String(repeating: "0", count: max(count, 1))
  }

  /// The ICU skeleton by which the field rounds a real number, or nil for a conversion that takes none.
  func skeleton(for decimal: String) throws -> String? {
    let digits: Int = precision ?? 6
    let scientific: String = "scientific/*ee/sign-always "
    let point: String = flags.contains("#") ? " decimal-always" : ""
    switch conversion {
    case "@": return ""
    case "f", "F": return LocaleNumbers.skeleton(fractionDigits: digits) + point
    case "e", "E": return scientific + LocaleNumbers.skeleton(fractionDigits: digits) + point
    case "g", "G":
      let significant: String = "@" + String(repeating: flags.contains("#") ? "@" : "#", count: max(digits - 1, 0))
      let rounded: String = try LocaleNumbers.shared(LanguageTag("en"), skeleton: scientific + significant).format(
        decimal, wantsCategory: false)
      let exponent: Int = rounded.split(separator: "E").last.flatMap { Int($0) } ?? 0
      return ((-4..<max(digits, 1)).contains(exponent) ? "" : scientific) + significant + point
    default: return nil
    }
  }

  private func number(_ decimal: String, skeleton: String, isSigned: Bool = true, fillsWithZeros: Bool) throws
    -> AttributedText
  {
    func format(_ skeleton: String) throws -> String {
      let sign: String = isSigned && flags.contains("+") ? " sign-always" : ""
      let text: String = try LocaleNumbers.shared(locale, skeleton: skeleton + sign).format(
        decimal, wantsCategory: false)
      let space: String = isSigned && sign.isEmpty && flags.contains(" ") && decimal.first != "-" ? " " : ""
      return space + (conversion == "e" || conversion == "g" ? text.replacing("E", with: "e") : text)
    }
    guard fillsWithZeros, !flags.contains("-"), width > 0 else { return padded(AttributedText(try format(skeleton))) }
    // The zeros go between the sign and the first digit, and are the locale's own.
    var text: String = try format(skeleton + " group-off")
    let zero: String = try LocaleNumbers.shared(locale, skeleton: "").format("0", wantsCategory: false)
    text.insert(
      contentsOf: String(repeating: zero, count: missingWidth(of: text)),
      at: text.firstIndex(where: \.isNumber) ?? text.startIndex)
    return AttributedText(text)
  }

  /// How many characters `text` lacks of the field's width. The invisible marks of direction that some locales put
  /// around a sign do not count.
  private func missingWidth(of text: String) -> Int {
    width == 0 ? 0 : max(width - text.count { $0.unicodeScalars.first?.properties.isBidiControl == false }, 0)
  }

  private func padded(_ text: AttributedText) -> AttributedText {
    let spaces = AttributedText(String(repeating: " ", count: missingWidth(of: text.string)))
    return flags.contains("-") ? text + spaces : spaces + text
  }
}

extension FormatValue {
  var decimal: String? {
    switch storage {
    case .text: nil
    case .integer(let whole): String(whole)
    case .real(let real): real.isFinite ? String(real) : nil
    }
  }
}
