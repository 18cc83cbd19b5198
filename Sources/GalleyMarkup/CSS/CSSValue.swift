/// One part of the value of a CSS declaration.
enum CSSValue: Equatable, Sendable {
  /// A keyword or a name, in lower case.
  case word(String)
  /// The unit is in lower case, and is "%" or empty where it has no letters.
  case number(Double, unit: String)
  case string(String)
  /// What follows a "#".
  case hash(String)
  /// Parentheses alone have an empty name.
  case function(String, [CSSValue])
  /// A comma, a slash or an operator.
  case mark(Unicode.Scalar)

  var word: String? { if case .word(let word) = self { word } else { nil } }
  var string: String? { if case .string(let string) = self { string } else { nil } }
  var number: Double? { if case .number(let number, "") = self { number } else { nil } }

  /// A number or a percentage as a fraction, where `whole` is the number that 100% stands for.
  func fraction(of whole: Double = 1) -> Double? {
    guard case .number(let number, let unit) = self else { return nil }
    return unit == "%" ? number / 100 : unit.isEmpty ? number / whole : nil
  }

  /// Returns the parts of `text`, or nil if its parentheses nest too deep.
  static func parts(of text: String) -> [CSSValue]? {
    var scanner = CSSScanner(rest: Array(text.utf8)[...])
    return scanner.values(depth: 0)
  }
}

extension [CSSValue] {
  /// The one part, if there is just one.
  var only: CSSValue? { count == 1 ? self[0] : nil }
  /// The keywords, if there is nothing else.
  var words: [String]? { allSatisfy { $0.word != nil } ? compactMap(\.word) : nil }
  var betweenCommas: [[CSSValue]] { split(separator: .mark(","), omittingEmptySubsequences: false).map(Array.init) }
}
