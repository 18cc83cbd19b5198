/// Makes markup mean to the parser what it means to writers of Chinese, Japanese and Korean.
///
/// CommonMark tells emphasis by the spaces around it, which these languages do not write, and GitHub strikes through
/// what stands between two single tildes, which there mark a range or a tone of voice.
enum EastAsianMarkup {
  /// Returns `markup` with `plainTilde` in the place of each tilde that is text, and with `MarkupSource.letterGuard`
  /// wherever punctuation would keep a delimiter of emphasis from counting.
  static func adapt(_ markup: String.UnicodeScalarView, plainTilde: String) -> String.UnicodeScalarView {
    let isEastAsian: Bool = markup.contains(where: \.isEastAsian)
    guard isEastAsian || markup.contains("~") else { return markup }
    let source: [Unicode.Scalar] = Array(markup)
    var adapted = String.UnicodeScalarView()
    var start: Int = 0
    while start < source.count {
      let scalar: Unicode.Scalar = source[start]
      var end: Int = min(start + (scalar == "\\" ? 2 : 1), source.count)
      while (scalar == "*" || scalar == "~") && end < source.count && source[end] == scalar { end += 1 }
      defer { start = end }
      let before: Unicode.Scalar = start > 0 ? source[start - 1] : " "
      let after: Unicode.Scalar = end < source.count ? source[end] : " "
      let isInRange: Bool = scalar == "~" && !before.properties.isWhitespace && ("0"..."9").contains(after)
      let isInWord: Bool = scalar == "~" && before.isLetterOrDigit && after.isLetterOrDigit
      let isBesideEastAsian: Bool =
        (scalar == "*" || scalar == "~")
        && (reachesEastAsian(source[..<start].reversed()) || reachesEastAsian(source[end...]))
      if scalar == "~" && end == start + 1 && (isBesideEastAsian || isInRange || isInWord) {
        for part in plainTilde.unicodeScalars { adapted.append(part) }
        continue
      }
      var guards: (before: Bool, after: Bool) = (false, false)
      if scalar == "*" && isBesideEastAsian {
        // One asterisk also marks a footnote, a required field or a product, so it gets help only around a quotation.
        guards =
          end > start + 1
          ? (before.blocksEmphasis, after.blocksEmphasis)
          : ("」』”》".unicodeScalars.contains(before), "「『“《".unicodeScalars.contains(after))
      }
      if scalar == "~" && end == start + 2 {
        guards = (before.blocksEmphasis && after.isLetterOrDigit, after.blocksEmphasis && before.isLetterOrDigit)
      }
      if guards.before { adapted.append(MarkupSource.letterGuard) }
      for part in source[start..<end] { adapted.append(part) }
      if guards.after { adapted.append(MarkupSource.letterGuard) }
    }
    return adapted
  }

  /// Whether `scalars` start with an East Asian character, perhaps after a little Western punctuation.
  private static func reachesEastAsian(_ scalars: some Collection<Unicode.Scalar>) -> Bool {
    scalars.prefix(6).first { $0.isEastAsian || !$0.blocksEmphasis }?.isEastAsian == true
  }

  /// Whether a line break in the source between `before` and `after` stands for no space. Korean has spaces, and keeps
  /// it.
  static func joinsLines(_ before: Unicode.Scalar, _ after: Unicode.Scalar) -> Bool {
    let sides: [Unicode.Scalar] = [before, after]
    guard sides.contains(where: \.isEastAsian), !sides.contains(where: \.isHangul) else { return false }
    return sides.allSatisfy { $0.isEastAsian || "“”‘’…—".unicodeScalars.contains($0) }
      || sides.contains { $0.isEastAsian && $0.blocksEmphasis }
  }
}

extension Unicode.Scalar {
  fileprivate var isHangul: Bool {
    switch value {
    case 0x1100...0x11FF, 0x3131...0x318E, 0xA960...0xA97F, 0xAC00...0xD7FF, 0xFFA0...0xFFDC: true
    default: false
    }
  }

  /// Whether this is a Chinese, Japanese or Korean letter, or punctuation that is as wide as one.
  fileprivate var isEastAsian: Bool {
    switch value {
    case ..<0x1100: false
    case 0x2E80...0x9FFF, 0xF900...0xFAFF, 0xFE10...0xFE1F, 0xFE30...0xFE6F, 0xFF01...0xFFE6, 0x1B000...0x1B16F,
      0x20000...0x3FFFF, 0xE0100...0xE01EF:
      true
    default: isHangul
    }
  }

  /// Whether this is punctuation that can stop emphasis. An underscore does not count, since a letter beside it would
  /// stop its own emphasis.
  fileprivate var blocksEmphasis: Bool {
    !properties.isAlphabetic && !properties.isWhitespace && properties.numericType == nil && self != "_"
  }
}
