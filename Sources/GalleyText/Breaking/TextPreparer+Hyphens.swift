extension TextPreparer {
  private func mayBeInAddress(_ position: Int) -> Bool {
    (0x21...0x7E).contains(utf16[position]) || characters[position].has([.letter, .number, .mark])
  }

  private func isCapital(_ position: Int) -> Bool {
    Unicode.Scalar(characters[position].scalar)?.properties.isUppercase == true
  }

  /// Whether text without spaces is a URL, an e-mail address or a domain, in which an added hyphen would mislead.
  private func isAddress(_ token: Range<Int>) -> Bool {
    token.dropFirst().dropLast(2).contains { position in
      let isInside: Bool = characters[position - 1].has([.letter, .number, .mark])
      return switch utf16[position] {
      case UInt16(UInt8(ascii: "@")): isInside
      case UInt16(UInt8(ascii: ":")): utf16[position...].starts(with: "://".utf16)
      case UInt16(UInt8(ascii: ".")):
        isInside && characters[position + 1].has(.letter) && characters[position + 2].has(.letter)
          // A capital after a small letter starts a sentence that has lost its space.
          && (isCapital(position - 1) || !isCapital(position + 1))
      default: false
      }
    }
  }

  mutating func addHyphenationPoints(in line: Range<Int>, firstBreak: Int, firstSpan: Int) throws {
    var span: Int = firstSpan
    var start: Int = line.lowerBound
    var tokenEnd: Int = start
    while start < line.upperBound {
      if start >= tokenEnd {
        tokenEnd = (start + 1..<line.upperBound).first { !mayBeInAddress($0) }.map { $0 + 1 } ?? line.upperBound
        if isAddress(start..<tokenEnd) {
          start = tokenEnd
          continue
        }
      }
      var end: Int = start
      while end < line.upperBound && (characters[end].has([.letter, .mark]) || utf16[end] == 0xAD) { end += 1 }
      defer { start = end + 1 }
      // A word with soft hyphens has been hyphenated by its author.
      guard end > start, !characters[start].script.isUnspacedScript, !utf16[start..<end].contains(0xAD) else {
        continue
      }
      while spans[span].end <= start { span += 1 }
      let language: LanguageTag = chains[styles[Int(spans[span].style)].chain].language ?? LanguageTag("en")
      for point in try context.hyphenation.dictionary(for: language)?.points(in: utf16[start..<end]) ?? []
      where units[point].has(.startsCluster) {
        breaks.append(opportunity(at: point, visibleEnd: point, addsHyphen: true))
      }
    }
    breaks[firstBreak...].sort { $0.position < $1.position }
  }
}
