/// The rules of Unicode Standard Annex 14 in Unicode 17, by their numbers, with all that they need to know of the text
/// so far.
struct BreakContext: Hashable {
  /// A character whose rule reaches across the spaces after it.
  private enum Anchor {
    case none, zeroWidthSpace, opening, openingQuote, closing, emDash
  }

  /// What came before the last character, in the cases where a rule needs to know.
  private enum Background {
    case none
    /// The last character is a quotation mark after an East Asian character.
    case eastAsian
    /// The last character is a hyphen at the start of a word, or after a Hebrew letter.
    case wordStart, hebrew
    /// The last character is a virama after an aksara.
    case aksara
    /// The last character is the second half of a flag.
    case regionalIndicator
    /// The last character is a separator in a number, or the bracket that closes one.
    case number
  }

  /// The last character that is not attached to another, as its rules resolve it.
  private var last = BreakKind(.edge)
  private var anchor: Anchor = .none
  private var background: Background = .none
  private var endsWithJoiner: Bool = false

  /// The context after one more character.
  func appending(_ given: BreakKind, by rules: LineRules) -> BreakContext {
    var context: BreakContext = self
    context.endsWithJoiner = given.breakClass == .joiner
    guard !absorbs(given) else { return context }
    let next: BreakKind = given.isAttached ? .letter : rules.resolve(given)
    context.last = next
    context.anchor = anchor(after: next.breakClass)
    context.background = background(of: next.breakClass)
    return context
  }

  /// Whether a line may start with `given`. `following(1)` is the first character after that one which is not attached.
  func allowsBreak(before given: BreakKind, by rules: LineRules, following: (Int) -> BreakKind) -> Bool {
    // LB10: a mark with nothing to attach to is a letter.
    let next: BreakKind = given.isAttached ? .letter : rules.resolve(given)
    let (before, after): (BreakClass, BreakClass) = (last.breakClass, next.breakClass)
    func ahead(_ distance: Int) -> BreakKind { rules.resolve(following(distance)) }

    // LB2, LB7
    if before == .edge || after == .space || after == .zeroWidthSpace { return false }
    // LB8
    if anchor == .zeroWidthSpace { return true }
    // LB8a, LB9, LB11, LB12
    if endsWithJoiner || absorbs(given) || before == .wordJoiner || after == .wordJoiner || before == .glue {
      return false
    }
    // LB12a
    if after == .glue && before != .space && !before.breaksAfter && !before.isHyphen { return false }
    // LB13, LB14, LB15a
    if after.closes || after == .exclamation || after == .slash || anchor == .opening || anchor == .openingQuote {
      return false
    }
    // LB15b. Where no space comes first, LB19 says the same.
    if before == .space && after == .finalQuote && ahead(1).breakClass.mayFollowClosingQuote { return false }
    // LB15c, LB15d
    if after == .infixSeparator { return before == .space && ahead(1).breakClass == .numeric }
    // LB16, LB17
    if (anchor == .closing && after == .nonstarter) || (anchor == .emDash && after == .emDash) { return false }
    // LB18
    if before == .space { return true }
    // LB19, LB19a: a line may break only on the outer side of a quotation mark, and between East Asian characters.
    if after.isQuote && !(after == .initialQuote && last.isEastAsian && ahead(1).isEastAsian) { return false }
    if before.isQuote && !(before == .finalQuote && background == .eastAsian && next.isEastAsian) { return false }
    // LB20
    if before == .object || after == .object { return true }
    if rules.loosens(between: last, and: given.breakClass, isInNumber: isInNumber) { return true }
    return !holdsByPunctuation(after) && !holdsInNumber(after, ahead: ahead) && !holdsInWord(next, ahead: ahead)
      && !holdsInKoreanWord(next)
  }

  /// LB9: a mark is treated as part of the character before it, unless that is a space or the line starts with the
  /// mark.
  private func absorbs(_ next: BreakKind) -> Bool {
    next.isAttached && last.breakClass != .edge && last.breakClass != .space && last.breakClass != .zeroWidthSpace
  }

  private func holdsByPunctuation(_ after: BreakClass) -> Bool {
    // LB20a, LB21a
    if (background == .wordStart && after.isLetter) || (background == .hebrew && after != .hebrew) { return true }
    // LB21, LB21b, LB22
    return after.breaksAfter || after.isHyphen || after == .nonstarter || last.breakClass == .breakBefore
      || (last.breakClass == .slash && after == .hebrew) || after == .inseparable
  }

  private var isInNumber: Bool { last.breakClass == .numeric || background == .number }

  private func holdsInNumber(_ after: BreakClass, ahead: (Int) -> BreakKind) -> Bool {
    let before: BreakClass = last.breakClass
    // LB23
    if (before.isLetter && after == .numeric) || (before == .numeric && after.isLetter) { return true }
    // LB23a, LB27
    if (before == .prefix && after.isSquare) || (before.isSquare && after == .postfix) { return true }
    // LB24
    if (before.isAffix && after.isLetter) || (before.isLetter && after.isAffix) { return true }
    // LB25
    if after.isAffix { return isInNumber }
    if after == .numeric {
      return before.isAffix || before == .hyphenMinus || before == .infixSeparator || (isInNumber && !before.closes)
    }
    return before.isAffix && after == .opening
      && ahead(ahead(1).breakClass == .infixSeparator ? 2 : 1).breakClass == .numeric
  }

  private func holdsInWord(_ next: BreakKind, ahead: (Int) -> BreakKind) -> Bool {
    let (before, after): (BreakClass, BreakClass) = (last.breakClass, next.breakClass)
    // LB28, LB29
    if (before.isLetter || before == .infixSeparator) && after.isLetter { return true }
    // LB28a
    if before == .aksaraPrebase && after.isAksara { return true }
    if background == .aksara && (after == .aksara || after == .dottedCircle) { return true }
    if before.isAksara
      && (after == .virama || after == .finalVirama || (after.isAksara && ahead(1).breakClass == .finalVirama))
    {
      return true
    }
    // LB30
    if (before.isLetter || before == .numeric) && after == .opening { return !next.isEastAsian }
    if before == .closingParenthesis && (after.isLetter || after == .numeric) { return !last.isEastAsian }
    // LB30a
    return before == .regionalIndicator && after == .regionalIndicator && background != .regionalIndicator
  }

  /// The annex allows a break between any two Hangul syllables. As on iOS, a Korean word stays whole, and so do its
  /// particles after a bracket, a quotation mark or a percent sign.
  private func holdsInKoreanWord(_ next: BreakKind) -> Bool {
    guard next.breakClass == .hangul else { return last.breakClass == .hangul && next.isLetterOrNumber }
    return last.isLetterOrNumber
      || [.closingBracket, .closingParenthesis, .finalQuote, .postfix].contains(last.breakClass)
  }

  private func anchor(after next: BreakClass) -> Anchor {
    switch next {
    case .space: anchor
    // French sets a thin space inside its quotation marks, which is no place to break either.
    case .fixedSpace: anchor == .openingQuote ? anchor : .none
    case .zeroWidthSpace: .zeroWidthSpace
    case .opening: .opening
    case .initialQuote: last.breakClass.mayPrecedeOpeningQuote ? .openingQuote : .none
    case .emDash: .emDash
    default: next.closes ? .closing : .none
    }
  }

  private func background(of next: BreakClass) -> Background {
    let before: BreakClass = last.breakClass
    if next.isHyphen {
      return before == .hebrew
        ? .hebrew : [.edge, .space, .zeroWidthSpace, .object, .glue].contains(before) ? .wordStart : .none
    }
    if next == .finalQuote && last.isEastAsian { return .eastAsian }
    if next == .virama && before.isAksara { return .aksara }
    if next == .regionalIndicator && before == next && background == .none { return .regionalIndicator }
    return (next == .slash || next == .infixSeparator || next.closes) && isInNumber && !before.closes ? .number : .none
  }
}

/// The sets of classes that the rules name.
extension BreakClass {
  fileprivate var isLetter: Bool { self == .alphabetic || self == .hebrew || self == .dottedCircle }
  fileprivate var isSquare: Bool { self == .ideographic || self == .hangul }
  fileprivate var isAksara: Bool { self == .aksara || self == .aksaraStart || self == .dottedCircle }
  fileprivate var isAffix: Bool { self == .prefix || self == .postfix }
  fileprivate var isQuote: Bool { self == .quote || self == .initialQuote || self == .finalQuote }
  fileprivate var isHyphen: Bool { self == .hyphenMinus || self == .hyphen }
  fileprivate var breaksAfter: Bool { self == .breakAfter || self == .fixedSpace }
  fileprivate var closes: Bool { self == .closingBracket || self == .closingStop || self == .closingParenthesis }

  private var partsWords: Bool { [.edge, .space, .fixedSpace, .zeroWidthSpace, .glue].contains(self) || isQuote }
  fileprivate var mayPrecedeOpeningQuote: Bool { partsWords || self == .opening }

  fileprivate var mayFollowClosingQuote: Bool {
    partsWords || closes || [.wordJoiner, .exclamation, .infixSeparator, .slash].contains(self)
  }
}
