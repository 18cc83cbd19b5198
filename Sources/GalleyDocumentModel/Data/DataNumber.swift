/// A number as a spreadsheet saves it, which is as its cell shows it: `1.234,50 €`, `(12.00)` or `25%`.
struct DataNumber {
  /// The number with a decimal point and no groups, and perhaps an exponent.
  private(set) var digits: String
  /// The sign or the name of a currency that stood beside it, without points.
  private(set) var unit: String = ""

  var value: Double { Double(digits) ?? 0 }

  /// Reads a number, or returns nil for any other text. Only with `isMoney` may it have a unit of letters alone.
  ///
  /// - Throws: A `GalleyError` for a number that has two readings.
  init?(_ text: String, conventions: DataConventions, isMoney: Bool = false) throws {
    guard text.utf8.count <= 200 else { return nil }
    let body: String = String(text.unicodeScalars.compactMap(DataNumber.plain))
    let parts: (number: Substring, signs: [Character]) = DataNumber.parts(of: body)
    let own: String = String(parts.signs.filter("+-%()".contains))
    unit = String(parts.signs.filter { !"+-%()".contains($0) })
    let isUnit: Bool = unit.count <= 4 && unit.allSatisfy { $0.isLetter || $0.isCurrencySymbol }
    guard ["", "+", "-", "()", "%", "+%", "-%", "%-", "(%)"].contains(own), isUnit,
      isMoney || unit.isEmpty || unit.contains(where: \.isCurrencySymbol)
    else { return nil }
    // The accounting format shows zero as a dash.
    guard !parts.number.isEmpty else {
      guard own == "-", !unit.isEmpty else { return nil }
      digits = "0"
      return
    }
    let isNegative: Bool = own.contains(where: "-(".contains)
    var exponent: Int = own.contains("%") ? -2 : 0
    let halves: [Substring] = parts.number.split(maxSplits: 1, omittingEmptySubsequences: false) { "eE".contains($0) }
    if halves.count == 2 {
      guard let power = Int(halves[1]), (-300...300).contains(power) else { return nil }
      exponent += power
    }
    guard
      let plain = try DataNumber.withoutGroups(
        halves[0], of: text, conventions: unit.isEmpty ? conventions : conventions.ofMoney)
    else { return nil }
    digits = (isNegative ? "-" : "") + plain + (exponent == 0 ? "" : "e\(exponent)")
    guard Double(digits)?.isFinite == true else { return nil }
  }

  /// Reads a field's value, which in JSON may be a number already.
  init?(_ value: JSON, conventions: DataConventions, isMoney: Bool = false) throws {
    var own: DataConventions = conventions
    if case .number = value.value { own.isPointDecimal = true }
    guard let text = value.text else { return nil }
    try self.init(text, conventions: own, isMoney: isMoney)
  }

  /// The text from the first digit to the last, and what stands around that but for spaces and the points of a unit.
  private static func parts(of body: String) -> (number: Substring, signs: [Character]) {
    func signs(in text: some StringProtocol) -> [Character] { Array(text).filter { $0 != " " && $0 != "." } }
    guard var start = body.firstIndex(where: \.isASCIIDigit), let last = body.lastIndex(where: \.isASCIIDigit) else {
      return ("", signs(in: body))
    }
    // The point of ".5" is the number's, and that of "Rs.5" the unit's.
    if let mark = body[..<start].last, ".,".contains(mark), body[..<start].dropLast().last?.isLetter != true {
      start = body.index(before: start)
    }
    return (body[start...last], signs(in: body[..<start] + body[last...].dropFirst()))
  }

  /// The ASCII character that a digit or a sign of any script stands for, or nil for a mark of direction.
  private static func plain(_ scalar: Unicode.Scalar) -> Character? {
    guard !scalar.isASCII else { return Character(scalar) }
    switch scalar {
    case "\u{200E}", "\u{200F}", "\u{61C}": return nil
    case "−": return "-"
    case "٫": return "."
    case "٬", "’": return "'"
    case "٪": return "%"
    // East Asian keyboards type full-width forms.
    case "！"..."～": return Character(Unicode.Scalar(UInt8(scalar.value - 0xFEE0)))
    case _ where scalar.properties.isWhitespace: return " "
    default:
      guard scalar.properties.numericType == .decimal, let digit = scalar.properties.numericValue else {
        return Character(scalar)
      }
      return Character(String(Int(digit)))
    }
  }

  /// The digits of `written` with a decimal point, or nil if its separators are no number's.
  private static func withoutGroups(_ written: Substring, of text: String, conventions: DataConventions) throws
    -> String?
  {
    let marks: [Character] = written.filter { !$0.isASCIIDigit }
    var groups: [Substring] = written.split(omittingEmptySubsequences: false) { !$0.isASCIIDigit }
    guard let last = marks.last else { return written.isEmpty ? nil : String(written) }
    guard marks.allSatisfy(".,' ".contains) else { return nil }
    // The last mark is decimal if it is the only one of its kind, unless it could also be a lone mark of thousands.
    var isDecimal: Bool = ".,".contains(last) && !marks.dropLast().contains(last)
    if isDecimal, marks.count == 1, areThousands(groups) {
      guard let known = last == "." ? conventions.isPointDecimal : conventions.isCommaDecimal else {
        throw conventions.ambiguity(
          of: text, between: "\(groups.joined()) or a little over \(groups[0])", examples: "en or de")
      }
      isDecimal = known
    }
    let fraction: String = isDecimal ? "." + groups.removeLast() : ""
    guard Set(marks.dropLast(isDecimal ? 1 : 0)).count <= 1, groups.count == 1 || areThousands(groups) else {
      return nil
    }
    return (groups[0].isEmpty ? "0" : groups.joined()) + fraction
  }

  /// Whether digits are grouped as thousands are. India groups all but the last three by two.
  private static func areThousands(_ groups: [Substring]) -> Bool {
    (1...3).contains(groups[0].count) && groups[0].first != "0" && groups.last?.count == 3
      && groups.dropFirst().allSatisfy { (2...3).contains($0.count) }
  }
}

extension Character {
  var isASCIIDigit: Bool { asciiValue.map { $0 &- UInt8(ascii: "0") < 10 } ?? false }
}
