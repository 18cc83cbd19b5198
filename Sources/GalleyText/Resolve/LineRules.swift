/// How a language, and the keywords of its tag, tailor the rules of line breaking. They follow CSS Text's `line-break`.
struct LineRules: Equatable, Sendable, BitwiseCopyable {
  private enum Language: String {
    case chinese = "zh"
    case japanese = "ja"
    case korean = "ko"
    case other
  }
  private enum Strictness: String { case loose, normal, strict }

  private let language: Language
  private let strictness: Strictness
  private(set) var keepsPhrases: Bool

  init(_ tag: LanguageTag?) {
    let keywords: ArraySlice<String> = tag?.subtags.drop { $0 != "u" } ?? []
    func value(of key: String) -> String { keywords.drop { $0 != key }.dropFirst().first ?? "" }
    language = tag.flatMap { Language(rawValue: $0.language) } ?? .other
    strictness = Strictness(rawValue: value(of: "lb")) ?? .strict
    keepsPhrases = value(of: "lw") == "phrase" && language == .japanese
  }

  /// These rules with phrases kept whole. Phrases are found only in Japanese, so text in any language but Chinese and
  /// Korean is treated as Japanese.
  var keepingPhrases: LineRules {
    var rules: LineRules = language == .other ? LineRules(LanguageTag("ja")) : self
    rules.keepsPhrases = rules.language == .japanese
    return rules
  }

  private var isChineseOrJapanese: Bool { language == .chinese || language == .japanese }

  /// Rule LB1: the class that a character has under these rules.
  func resolve(_ kind: BreakKind) -> BreakKind {
    let isLoose: Bool = strictness == .loose
    let resolved: BreakClass =
      switch kind.breakClass {
      case .southeastAsian: .alphabetic
      case .southeastAsianMark: .mark
      case .smallKana: strictness == .strict ? .nonstarter : .ideographic
      // In these two languages, it is certain which mark opens a quotation.
      case .leftDoubleQuote: isChineseOrJapanese ? .opening : .initialQuote
      case .rightDoubleQuote: isChineseOrJapanese ? .closingBracket : .finalQuote
      case .wideHyphen: isChineseOrJapanese && strictness != .strict ? .ideographic : .nonstarter
      case .iterationMark: isLoose ? .ideographic : .nonstarter
      case .centredMark: isChineseOrJapanese && isLoose ? .ideographic : .nonstarter
      case .wideExclamation: isChineseOrJapanese && isLoose ? .ideographic : .exclamation
      case .shortDash: .hyphen
      case .widePostfix: .postfix
      case let other: other
      }
    return kind.taken(as: resolved)
  }

  /// Whether loose rules allow a break that the annex does not. `before` has been resolved, and `after` has not.
  func loosens(between before: BreakKind, and after: BreakClass, isInNumber: Bool) -> Bool {
    guard strictness == .loose else { return false }
    return switch after {
    case .inseparable: before.breakClass == .inseparable
    case .shortDash: before.breakClass == .ideographic
    case .widePostfix: isChineseOrJapanese && !isInNumber
    case .ideographic: isChineseOrJapanese && before.breakClass == .prefix && before.isEastAsian
    default: false
    }
  }
}
