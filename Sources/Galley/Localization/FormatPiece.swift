/// A part of one of Apple's format strings.
enum FormatPiece: Equatable {
  /// `%2$08.1f`, or `%#@name@`.
  struct Specifier: Equatable {
    /// Counted from 0, or nil for the next.
    var argument: Int?
    var flags: String = ""
    var width: Int = 0
    var precision: Int?
    var conversion: Unicode.Scalar = "@"
    var substitution: String?
  }

  case literal(String)
  case specifier(Specifier)

  /// A percent sign that starts no specifier, as in "100% sure", is text.
  static func parse(_ format: String) -> [FormatPiece] {
    var pieces: [FormatPiece] = []
    var literal = String.UnicodeScalarView()
    var rest: Substring.UnicodeScalarView = format[...].unicodeScalars
    while let scalar = rest.popFirst() {
      if scalar == "%", rest.first == "%" {
        rest.removeFirst()
      } else if scalar == "%", let (specifier, after) = specifier(atStartOf: rest) {
        pieces += [.literal(String(literal)), .specifier(specifier)]
        (literal, rest) = (String.UnicodeScalarView(), after)
        continue
      }
      literal.append(scalar)
    }
    return (pieces + [.literal(String(literal))]).filter { $0 != .literal("") }
  }

  private static func specifier(atStartOf text: Substring.UnicodeScalarView) -> (
    Specifier, Substring.UnicodeScalarView
  )? {
    var rest: Substring.UnicodeScalarView = text
    func take(_ set: String) -> String {
      let taken: Substring.UnicodeScalarView = rest.prefix(16).prefix(while: set.unicodeScalars.contains)
      rest = rest[taken.endIndex...]
      return String(taken)
    }
    let digits: String = "0123456789"
    var specifier = Specifier()
    if let position = Int(take(digits)), position > 0, take("$") == "$" {
      specifier.argument = position - 1
    } else {
      rest = text
    }
    specifier.flags = take("#+-0'")
    specifier.width = min(Int(take(digits)) ?? 0, 100)
    if take(".") == "." { specifier.precision = min(Int(take(digits)) ?? 0, 100) }
    _ = take("hlqLztj")
    guard let conversion = rest.popFirst(), "@dDiuUxXoOfFeEgGsS".unicodeScalars.contains(conversion) else { return nil }
    specifier.conversion = conversion
    if conversion == "@" && specifier.flags == "#" {
      guard let end = rest.firstIndex(of: "@") else { return nil }
      specifier.substitution = String(rest[..<end])
      rest = rest[end...].dropFirst()
    }
    return (specifier, rest)
  }
}
