/// A part of one of Apple's format strings.
enum FormatPiece: Equatable {
  /// A placeholder for an argument, such as `%2$08.1f`, `%1$(name)@` or `%#@name@`.
  struct Specifier: Equatable {
    /// A width or a precision.
    enum Amount: Equatable {
      case fixed(Int)
      /// `*`, or `*2$`: the value of an argument, counted from 0, or of the next for nil.
      case argument(Int?)
    }

    /// The index of the argument, counted from 0, or nil for the next one.
    var argument: Int?
    var name: String?
    var flags: String = ""
    var width: Amount?
    var precision: Amount?
    /// The length modifier, such as `ll`.
    var length: String = ""
    var conversion: Unicode.Scalar = "@"
    var substitution: String?

    /// The specifier with only its length and conversion, such as `%lld`.
    var type: String { "%\(length)\(conversion)" }

    /// The specifier as printf takes it, for the argument at `position`, or for the next one for nil.
    func text(at position: Int?) -> String {
      func numbered(_ position: Int?) -> String { position.map { "\($0 &+ 1)$" } ?? "" }
      func text(_ amount: Amount) -> String {
        switch amount {
        case .fixed(let count): String(count)
        case .argument(let position): "*" + numbered(position)
        }
      }
      let size: String = (width.map(text) ?? "") + (precision.map { "." + text($0) } ?? "")
      return "%\(numbered(position))\(flags)\(size)\(length)\(conversion)"
    }
  }

  case literal(String)
  case specifier(Specifier)

  /// Splits a format into its pieces. A percent sign that starts no specifier, as in "100% sure", is text.
  static func parse(_ format: String) -> [FormatPiece] {
    var pieces: [FormatPiece] = []
    var literal = String.UnicodeScalarView()
    var rest: Substring.UnicodeScalarView = format[...].unicodeScalars
    while let scalar = rest.popFirst() {
      if scalar == "%", rest.first == "%" {
        rest.removeFirst()
      } else if scalar == "%", let (specifier, after) = specifier(atStartOf: rest),
        !isProse(specifier, before: literal, isFirst: pieces.isEmpty, after: after)
      {
        pieces += [.literal(String(literal)), .specifier(specifier)]
        literal = String.UnicodeScalarView()
        rest = after
        continue
      }
      literal.append(scalar)
    }
    return (pieces + [.literal(String(literal))]).filter { $0 != .literal("") }
  }

  /// Whether what looks like a specifier is ordinary text. Translators write "50 % de", "100%cotton" and "a%2Cb", which
  /// printf would read as specifiers.
  private static func isProse(
    _ specifier: Specifier, before: String.UnicodeScalarView, isFirst: Bool, after: Substring.UnicodeScalarView
  ) -> Bool {
    let hasSpace: Bool = specifier.flags.contains(" ")
    guard hasSpace || specifier.conversion == "c" || specifier.conversion == "C", specifier.argument == nil,
      specifier.name == nil
    else { return false }
    let followsNumber: Bool = before.suffix(2).last { !$0.properties.isWhitespace }?.properties.numericType != nil
    let startsWord: Bool =
      after.first.map { $0.properties.isAlphabetic || $0.properties.numericType != nil || $0 == "'" || $0 == "’" }
      ?? false
    guard hasSpace else {
      return followsNumber || startsWord || (specifier.conversion == "C" && specifier.width != nil)
    }
    let followsArgument: Bool = !isFirst && before.prefix(2).allSatisfy(\.properties.isWhitespace)
    return followsNumber || followsArgument || startsWord
      || !((specifier.precision != nil ? "dfeg" : "df").unicodeScalars.contains(specifier.conversion))
  }

  private static func specifier(atStartOf text: Substring.UnicodeScalarView) -> (
    Specifier, Substring.UnicodeScalarView
  )? {
    var rest: Substring.UnicodeScalarView = text
    func take(_ set: String, upTo count: Int = 16) -> String {
      let taken: Substring.UnicodeScalarView = rest.prefix(count).prefix(while: set.unicodeScalars.contains)
      rest = rest[taken.endIndex...]
      return String(taken)
    }
    let digits: String = "0123456789"
    func position() -> Int? {
      let start: Substring.UnicodeScalarView = rest
      if let position = Int(take(digits)), position > 0, take("$") == "$" { return position - 1 }
      rest = start
      return nil
    }
    func amount() -> Specifier.Amount? {
      take("*", upTo: 1) == "*" ? .argument(position()) : Int(take(digits)).map { .fixed($0) }
    }

    var specifier = Specifier(argument: position())
    if take("(", upTo: 1) == "(" {
      let name: Substring.UnicodeScalarView = rest.prefix(100).prefix { $0.properties.isXIDContinue }
      rest = rest[name.endIndex...]
      guard !name.isEmpty, take(")", upTo: 1) == ")" else { return nil }
      specifier.name = String(name)
    }
    specifier.flags = take("#+-0' ")
    specifier.width = amount()
    if take(".") == "." { specifier.precision = amount() ?? .fixed(0) }
    specifier.length = take("hlqLztj")
    guard let conversion = rest.popFirst(), "@dDiuUxXoOfFeEgGsScC".unicodeScalars.contains(conversion) else {
      return nil
    }
    specifier.conversion = conversion
    if conversion == "@" && specifier.flags == "#" {
      guard let end = rest.firstIndex(of: "@") else { return nil }
      specifier.substitution = String(rest[..<end])
      rest = rest[end...].dropFirst()
    }
    return (specifier, rest)
  }
}
