/// The breaks that ICU allows and Galley does not.
enum BreakTailoring {
  /// Whether only spaces lie between a break and the quotation mark that belongs with the other side, as in French.
  /// These are rules LB15a and LB15b of Unicode 15.1.
  @inline(__always)
  static func partsQuotation(_ position: Int, in line: Range<Int>, of text: DecodedText) -> Bool {
    let characters: PerUnit<CharacterProperties> = text.characters.view
    guard characters[position - 1].has(.breakingSpace), !characters[position - 1].has(.tab) else { return false }
    func isBoundary(_ position: Int, or flags: CharacterProperties.Flags) -> Bool {
      !line.contains(position) || characters[position].has([.breakingSpace, .opensQuote, .closesQuote, flags])
        || characters[position].isOne(of: "\"'\u{A0}\u{200B}\u{202F}")
    }
    if characters[position].has(.closesQuote)
      && (isBoundary(position + 1, or: .closesBracket) || characters[position + 1].isOne(of: "!,./:;?\u{2060}、。"))
    {
      return true
    }
    var mark: Int = position - 1
    while mark > line.lowerBound && characters[mark].has(.breakingSpace) { mark -= 1 }
    return characters[mark].has(.opensQuote) && isBoundary(mark - 1, or: .opensBracket)
  }

  /// ICU allows a break between any two Hangul syllables. As on iOS, a Korean word stays whole, with its particles.
  @inline(__always)
  static func isInsideKoreanWord(_ position: Int, in text: DecodedText) -> Bool {
    (text.characters[position &- 1].script == .hangul || text.characters[position].script == .hangul)
      && joinsHangul(position, in: text)
  }

  @inline(never)
  private static func joinsHangul(_ position: Int, in text: DecodedText) -> Bool {
    let before: CharacterProperties = text.characters[position - 1]
    let after: CharacterProperties = text.characters[position]
    if after.isHangul { return before.has([.letter, .number, .mark, .closesBracket]) || before.isOne(of: "%’”") }
    var base: Int = position - 1
    while base > 0 && !text.flags[base].contains(.startsCluster) { base -= 1 }
    return text.characters[base].isHangul && after.has([.letter, .number])
  }
}

extension CharacterProperties {
  /// A syllable, a conjoining jamo or a compatibility jamo.
  fileprivate var isHangul: Bool {
    (0xAC00...0xD7FF).contains(scalar) || (0x1100...0x11FF).contains(scalar) || (0x3131...0x318E).contains(scalar)
  }

  fileprivate func isOne(of others: String) -> Bool {
    !has([.letter, .number]) && others.unicodeScalars.contains { $0.value == scalar }
  }
}
