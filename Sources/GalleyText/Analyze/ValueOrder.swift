/// Decides what the values that a template put into one paragraph need, so that each reads in its own order.
///
/// The bidi algorithm lets digits and punctuation follow the text around them, which turns `+44 20 7946` round in an
/// Arabic sentence. Setting every value apart would cure that, but would swap `{{first}} {{last}}`. So a value with
/// left-to-right letters counts as one left-to-right word, and so does one without letters that follows such a word.
struct ValueOrder {
  /// The values whose characters all count as left-to-right letters.
  private(set) var leftToRight: [Range<Int>] = []
  /// The values that are set apart, and take the direction of their first letter.
  private(set) var isolated: [Range<Int>] = []

  init(of values: [Range<Int>], in paragraph: Range<Int>, of text: DecodedText, isRightToLeft: Bool) {
    var followsRightToLeft: Bool = isRightToLeft
    var (previousStart, previousEnd): (Int, Int) = (paragraph.lowerBound, paragraph.lowerBound)
    for range in values {
      if let letter = (previousStart..<range.lowerBound).last(where: {
        text.characters[$0].has([.letter, .rightToLeft])
      }) {
        followsRightToLeft = text.characters[letter].has(.rightToLeft)
      }
      defer { (previousStart, previousEnd) = (range.lowerBound, range.upperBound) }
      let characters: [CharacterProperties] = range.filter { !UTF16.isTrailSurrogate(text.utf16[$0]) }.map {
        text.characters[$0]
      }
      if characters.contains(where: { $0.has(.rightToLeft) }) {
        if ValueOrder.needsIsolate(characters, inRightToLeft: isRightToLeft) { isolated.append(range) }
      } else if characters.contains(where: { $0.has(.letter) }) {
        leftToRight.append(range)
      } else if range.count(where: { text.flags[$0].contains(.startsCluster) }) > 1, !ValueOrder.isNumber(characters) {
        // A sign that the template writes at the start of the word, as in `-{{discount}}`, is a part of it.
        let sign: Int = range.lowerBound - 1
        let hasSign: Bool =
          sign >= previousEnd && "+-−#".utf16.contains(text.utf16[sign])
          && (sign == paragraph.lowerBound || text.characters[sign - 1].has(.breakingSpace))
        let whole: Range<Int> = hasSign ? sign..<range.upperBound : range
        leftToRight.append(whole)
        if followsRightToLeft { isolated.append(whole) }
      }
    }
  }

  /// Whether a value is digits with single separators between them, which the algorithm keeps together by itself. Such
  /// a number is left to it, so that a sign beside it stays where the language has it.
  private static func isNumber(_ characters: [CharacterProperties]) -> Bool {
    characters.split(omittingEmptySubsequences: false) { ",.:/٫٬".unicodeScalars.map(\.value).contains($0.scalar) }
      .allSatisfy { !$0.isEmpty && $0.allSatisfy { $0.has(.number) } }
  }

  private static func needsIsolate(_ characters: [CharacterProperties], inRightToLeft: Bool) -> Bool {
    let letters: [Bool] = characters.filter { $0.has([.letter, .rightToLeft]) }.map { $0.has(.rightToLeft) }
    let rightToLeftCount: Int = letters.count { $0 }
    // A sentence may well start with a foreign name. It then follows its paragraph.
    let isRightToLeft: Bool = 2 * rightToLeftCount >= letters.count
    guard letters.first == isRightToLeft else { return false }
    // A number at the start would join a Latin word before it.
    guard isRightToLeft != inRightToLeft else { return isRightToLeft && characters[0].has(.number) }
    let endsWithLetter: Bool = characters.last { !$0.has(.mark) }?.has(.letter) == true
    return rightToLeftCount < letters.count || !characters[0].has(.letter) || !endsWithLetter
  }
}
