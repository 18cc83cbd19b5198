/// Finds where the words of a line may be hyphenated.
struct Hyphenator {
  let library: HyphenationLibrary
  let fonts: FontCache
  let text: DecodedText
  let styles: ResolvedStyles

  /// Calls `body` with each position in `line` that a hyphen may go before. `firstSpan` holds the start of `line`.
  func forEachPoint(in line: Range<Int>, from firstSpan: SpanIndex, _ body: (Int) -> Void) throws {
    var span: SpanIndex = firstSpan
    var start: Int = line.lowerBound
    var tokenEnd: Int = start
    var missing: Set<String> = []
    while start < line.upperBound {
      if start >= tokenEnd {
        tokenEnd = (start + 1..<line.upperBound).first { !mayBeInAddress($0) }.map { $0 + 1 } ?? line.upperBound
        if isAddress(start..<tokenEnd) {
          start = tokenEnd
          continue
        }
      }
      var end: Int = start
      while end < line.upperBound && (text.characters[end].has([.letter, .mark]) || text.utf16[end] == .softHyphen) {
        end += 1
      }
      defer { start = end + 1 }
      // A word with soft hyphens has been hyphenated by its author.
      guard end > start, !text.characters[start].script.isUnspacedScript, !text.utf16[start..<end].contains(.softHyphen)
      else { continue }
      text.spanEnds.move(&span, to: start)
      let language: LanguageTag = fonts[styles.runStyle(of: span).fonts].object.language ?? LanguageTag("en")
      guard !missing.contains(language.text) else { continue }
      let dictionary: HyphenationDictionary? = try styles.spans[span].origin.blaming {
        do {
          return try library.dictionary(for: language, script: text.characters[start].script)
        } catch let error as GalleyError where error.kind == .unavailable && styles.spans[span].mayLackDictionary {
          missing.insert(language.text)
          return nil
        }
      }
      for point in dictionary?.points(in: text.utf16[start..<end]) ?? []
      where text.flags[point].contains(.startsCluster) {
        body(point)
      }
    }
  }

  private func mayBeInAddress(_ position: Int) -> Bool {
    let visibleASCII: ClosedRange<UInt16> = 0x21...0x7E
    return visibleASCII.contains(text.utf16[position]) || text.characters[position].has([.letter, .number, .mark])
  }

  private func isCapital(_ position: Int) -> Bool {
    Unicode.Scalar(text.characters[position].scalar)?.properties.isUppercase == true
  }

  /// Whether text without spaces is a URL, an e-mail address or a domain, in which an added hyphen would mislead.
  private func isAddress(_ token: Range<Int>) -> Bool {
    token.dropFirst().dropLast(2).contains { position in
      let isInside: Bool = text.characters[position - 1].has([.letter, .number, .mark])
      return switch text.utf16[position] {
      case UInt16(UInt8(ascii: "@")): isInside
      case UInt16(UInt8(ascii: ":")): text.utf16[position...].starts(with: "://".utf16)
      case UInt16(UInt8(ascii: ".")):
        isInside && text.characters[position + 1].has(.letter) && text.characters[position + 2].has(.letter)
          // A capital after a small letter starts a sentence that has lost its space.
          && (isCapital(position - 1) || !isCapital(position + 1))
      default: false
      }
    }
  }
}
