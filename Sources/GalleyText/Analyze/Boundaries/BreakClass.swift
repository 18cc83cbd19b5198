/// A character's line-breaking class, from Unicode Standard Annex 14. Each comment gives the annex's name for it.
///
/// `scripts/unicode-tables` numbers the classes by the order of these cases, so run it again after changing that.
enum BreakClass: UInt8, BitwiseCopyable {
  /// The start or the end of a hard line, and BK, CR, LF and NL, which make one.
  case edge
  /// SP
  case space
  /// ZW
  case zeroWidthSpace
  /// ZWJ
  case joiner
  /// CM
  case mark
  /// WJ
  case wordJoiner
  /// GL
  case glue
  /// AL, and what rule LB1 resolves to it
  case alphabetic
  /// HL
  case hebrew
  /// NU
  case numeric
  /// ID, EB and EM. An emoji's modifier is in its grapheme cluster, which does the work of rule LB30b.
  case ideographic
  /// H2, H3, JL, JV and JT, and the compatibility jamo. Korean words stay whole, which does the work of rule LB26.
  case hangul
  /// OP
  case opening
  /// CL where it is a bracket
  case closingBracket
  /// The rest of CL, such as the ideographic full stop
  case closingStop
  /// CP
  case closingParenthesis
  /// QU where it is initial punctuation
  case initialQuote
  /// QU where it is final punctuation
  case finalQuote
  /// The rest of QU
  case quote
  /// EX
  case exclamation
  /// IS
  case infixSeparator
  /// SY
  case slash
  /// NS
  case nonstarter
  /// IN
  case inseparable
  /// PR
  case prefix
  /// PO
  case postfix
  /// HY
  case hyphenMinus
  /// HH
  case hyphen
  /// BA where it is a space of fixed width
  case fixedSpace
  /// The rest of BA
  case breakAfter
  /// BB
  case breakBefore
  /// B2
  case emDash
  /// CB
  case object
  /// RI
  case regionalIndicator
  /// AK
  case aksara
  /// AP
  case aksaraPrebase
  /// AS
  case aksaraStart
  /// VF
  case finalVirama
  /// VI
  case virama
  /// U+25CC, which is AL and can also stand for an aksara
  case dottedCircle

  // `LineRules` resolves each of the classes below to one of those above.

  /// SA where it is no mark. A dictionary finds the words in a sequence of these.
  case southeastAsian
  /// The rest of SA
  case southeastAsianMark
  /// CJ: a small kana, or the mark that lengthens one
  case smallKana
  /// “
  case leftDoubleQuote
  /// ”
  case rightDoubleQuote
  /// 〜 and ゠, which are NS
  case wideHyphen
  /// 々 and its kin, which are NS
  case iterationMark
  /// ・ and the other centred marks that are NS
  case centredMark
  /// ！ and ？, which are EX
  case wideExclamation
  /// ‐ and –, which are HH
  case shortDash
  /// PO where it may be wide, such as ％
  case widePostfix
}

/// All that the rules of line breaking ask of one character, in a byte.
struct BreakKind: Hashable, BitwiseCopyable {
  private static var classMask: UInt8 { 0x3F }
  private static var eastAsianBit: UInt8 { 0x40 }
  private static var wordBit: UInt8 { 0x80 }

  let rawValue: UInt8

  private init(rawValue: UInt8) { self.rawValue = rawValue }

  init(of scalar: UInt32) { rawValue = UnicodeTables.value(of: scalar, in: UnicodeTables.breakKinds) }
  init(_ breakClass: BreakClass) { rawValue = breakClass.rawValue }

  /// The kind of the letter A.
  static var letter: BreakKind { BreakKind(rawValue: BreakClass.alphabetic.rawValue | wordBit) }

  var breakClass: BreakClass { BreakClass(rawValue: rawValue & BreakKind.classMask) ?? .alphabetic }
  /// Whether its East Asian width is wide, full or half.
  var isEastAsian: Bool { rawValue & BreakKind.eastAsianBit != 0 }
  var isLetterOrNumber: Bool { rawValue & BreakKind.wordBit != 0 }

  var isSoutheastAsian: Bool {
    rawValue & BreakKind.classMask == BreakClass.southeastAsian.rawValue
      || rawValue & BreakKind.classMask == BreakClass.southeastAsianMark.rawValue
  }

  /// Whether it only belongs to the character before it.
  var isAttached: Bool { breakClass == .mark || breakClass == .joiner || breakClass == .southeastAsianMark }

  /// Returns this kind with its class replaced by `other`.
  func taken(as other: BreakClass) -> BreakKind {
    BreakKind(rawValue: rawValue & ~BreakKind.classMask | other.rawValue)
  }
}
