/// Finds URLs, e-mail addresses, mentions and tags in plain text, in one pass.
///
/// A link in ASCII ends at the first letter of a script without spaces, as in example.comです.
struct LinkScanner {
  struct Link {
    var bytes: Range<Int>
    var url: String
  }

  /// The limits of RFC 5321 and RFC 1035, which also keep the work on a long word in step with its length.
  private static var longestMailbox: Int { 64 }
  private static var longestHost: Int { 253 }

  private let text: [Unicode.Scalar]
  private let firstByte: Int
  private let rules: LinkDetection

  init(_ scalars: Substring.UnicodeScalarView, at firstByte: Int, rules: LinkDetection) {
    text = Array(scalars)
    self.firstByte = firstByte
    self.rules = rules
  }

  func links() -> [Link] {
    var links: [Link] = []
    var byte: Int = firstByte
    var start: Int = 0
    while start < text.count {
      let match: (end: Int, url: String?)? =
        startsWord(start) ? url(at: start) ?? address(at: start) ?? name(at: start) : nil
      let end: Int = match?.end ?? start + 1
      let length: Int = text[start..<end].reduce(0) { $0 + UTF8.width($1) }
      if let url = match?.url { links.append(Link(bytes: byte..<byte + length, url: url)) }
      byte += length
      start = end
    }
    return links
  }

  private func startsWord(_ index: Int) -> Bool {
    guard index > 0 else { return true }
    let before: Unicode.Scalar = text[index - 1]
    return before.isWordPart ? before.isUnspaced && !text[index].isUnspaced : !"&@#/".unicodeScalars.contains(before)
  }

  /// Whether a word goes on at `index`, from a letter before it.
  private func continuesWord(_ index: Int) -> Bool {
    index < text.count && text[index].isWordPart && !leavesASCII(index)
  }

  private func leavesASCII(_ index: Int) -> Bool {
    index > 0 && text[index - 1].isASCII && text[index - 1].isWordPart && text[index].isUnspaced
  }

  private func string(_ range: Range<Int>) -> String { String(String.UnicodeScalarView(text[range])) }

  private func has(_ prefix: String, at start: Int) -> Bool {
    text[start...].prefix(prefix.utf8.count).elementsEqual(prefix.unicodeScalars) {
      $0 == $1 || ($1.properties.isLowercase && $0.value == $1.value - 32)
    }
  }

  /// Matches a URL at `start`. Where URLs are not wanted it still gives the end, without a link, so that the # in a URL
  /// is no tag.
  private func url(at start: Int) -> (end: Int, url: String?)? {
    let scheme: String? = ["https://", "http://"].first { has($0, at: start) }
    guard scheme != nil || has("www.", at: start) else { return nil }
    let authority: Int = start + (scheme?.utf8.count ?? 0)
    let user: Int = text[authority...].prefix(LinkScanner.longestMailbox).prefix {
      $0.isASCII && ($0.isWordPart || ".-:%".unicodeScalars.contains($0))
    }.endIndex
    let hasUser: Bool = scheme != nil && user < text.count && text[user] == "@"
    let host: (end: Int, labels: Int) = host(at: hasUser ? user + 1 : authority)
    guard host.labels >= (scheme == nil ? 3 : 1) else { return nil }
    var end: Int = host.end
    if end + 1 < text.count && text[end] == ":" && text[end + 1].isASCIIDigit {
      end = text[(end + 1)...].prefix(while: \.isASCIIDigit).endIndex
    }
    if end < text.count && "/?#".unicodeScalars.contains(text[end]) { end = path(at: end) }
    return (end, rules.findsURLs ? (scheme == nil ? "https://" : "") + string(start..<end) : nil)
  }

  private func host(at start: Int) -> (end: Int, labels: Int) {
    var end: Int = start
    var labels: Int = 0
    var index: Int = start
    while index - start < LinkScanner.longestHost && continuesWord(index) {
      if index == start || text[index - 1] == "." { labels += 1 }
      index += 1
      end = index
      // A full stop before Han is the end of a sentence, unless the name is in Han too.
      if index + 1 < text.count && text[index] == "." && (!text[index + 1].isUnspaced || text[index - 1].isUnspaced) {
        index += 1
      } else if index < text.count && text[index] == "・" && text[index - 1].isUnspaced && isInsideName(index) {
        index += 1
      } else {
        index = text[index...].prefix(LinkScanner.longestHost).prefix { $0 == "-" }.endIndex
      }
    }
    return (end, labels)
  }

  /// Returns the end of a URL's path. The path keeps a closing bracket that it opened, and leaves the punctuation at
  /// its end to the sentence.
  private func path(at start: Int) -> Int {
    var end: Int = start
    var depth: Int = 0
    for index in start..<text.count {
      let own: Unicode.Scalar = text[index]
      let goesOn: Bool =
        own.isASCII
        ? own.value > 0x20 && !"<>\"`\u{7F}".unicodeScalars.contains(own)
        : continuesWord(index) || own.isPartOfNumber || isInsideName(index)
      guard goesOn else { break }
      if own == "(" || own == "[" { depth += 1 }
      if own == ")" || own == "]" { depth -= 1 }
      guard depth >= 0 else { break }
      if !".,;:!?'*([".unicodeScalars.contains(own) { end = index + 1 }
    }
    return end
  }

  /// Whether a sign such as a dash or a middle dot joins two parts of one name, as in Ebb–flow or ジョン・スミス.
  private func isInsideName(_ index: Int) -> Bool {
    guard text[index].joinsNames, index + 1 < text.count, text[index + 1].isWordPart else { return false }
    let leavesASCII: Bool = text[index - 1].isASCII && text[index - 1].isWordPart && text[index + 1].isUnspaced
    return !leavesASCII && !["http://", "https://", "www."].contains { has($0, at: index + 1) }
  }

  private func address(at start: Int) -> (end: Int, url: String?)? {
    guard text[start].isWordPart else { return nil }
    let sign: Int = (start..<text.count).prefix(LinkScanner.longestMailbox).prefix {
      $0 == start || ".+-%'".unicodeScalars.contains(text[$0])
        || (text[$0].isWordPart && text[$0].isUnspaced == text[start].isUnspaced)
    }.upperBound
    guard sign < text.count, text[sign] == "@" else { return nil }
    let host: (end: Int, labels: Int) = host(at: sign + 1)
    // A package's version is no address, and nor is Han that runs into a mention.
    guard host.labels >= 2, !text[host.end - 1].isASCIIDigit else { return nil }
    return (host.end, rules.findsAddresses ? "mailto:" + encoded(start..<host.end, keeping: "@+'") : nil)
  }

  private func name(at start: Int) -> (end: Int, url: String?)? {
    let isTag: Bool = text[start] == "#" || text[start] == "＃"
    guard isTag || text[start] == "@" || text[start] == "＠", start + 1 < text.count, text[start + 1].isWordPart,
      !text[start + 1].properties.isGraphemeExtend
    else { return nil }
    var end: Int = start + 1
    if isTag {
      // A tag may mix scripts, as #iPhone発売 does.
      while end < text.count && (text[end].isWordPart || (text[end] == "・" && continuesWord(end + 1))) { end += 1 }
      guard text[start + 1..<end].contains(where: \.properties.isAlphabetic) else { return nil }
    } else {
      end = host(at: end).end
      // A mention may name a user on another server.
      if end < text.count, text[end] == "@", case let server = host(at: end + 1), server.labels >= 2 {
        end = server.end
      }
    }
    return (end, (isTag ? rules.tagPrefix : rules.mentionPrefix).map { $0 + encoded(start + 1..<end, keeping: "@") })
  }

  /// Returns the text of `range` with percent escapes, so that a name stays a name in its URL. `others` are the signs
  /// that are kept beside letters, digits, dots, hyphens and underscores.
  private func encoded(_ range: Range<Int>, keeping others: String) -> String {
    string(range).utf8.map { byte in
      let scalar = Unicode.Scalar(byte)
      let isPlain: Bool =
        scalar.isASCII
        && (scalar.isWordPart || ".-".unicodeScalars.contains(scalar) || others.unicodeScalars.contains(scalar))
      return isPlain ? String(scalar) : "%" + String(byte, radix: 16, uppercase: true)
    }.joined()
  }
}

extension Unicode.Scalar {
  fileprivate var isASCIIDigit: Bool { ("0"..."9").contains(self) }

  /// Whether the scalar is a number that is no digit, such as the small 2 of a formula or a Roman numeral, or is a
  /// degree sign.
  fileprivate var isPartOfNumber: Bool {
    self == "°" || properties.generalCategory == .otherNumber || properties.generalCategory == .letterNumber
  }

  /// Whether the scalar is a sign that may join two parts of a name. A long dash is left to the sentence.
  fileprivate var joinsNames: Bool {
    switch properties.generalCategory {
    case .dashPunctuation: !"—―⸺⸻".unicodeScalars.contains(self)
    case .connectorPunctuation, .mathSymbol, .currencySymbol, .modifierSymbol: true
    default: "·‧・･’׳״་＆".unicodeScalars.contains(self)
    }
  }

  /// Letters, marks and digits, with the joiners that Persian and Indic words have.
  fileprivate var isWordPart: Bool {
    guard !isASCII else { return isASCIIDigit || self == "_" || (0x61...0x7A).contains(value | 0x20) }
    switch properties.generalCategory {
    case .uppercaseLetter, .lowercaseLetter, .titlecaseLetter, .modifierLetter, .otherLetter, .decimalNumber,
      .nonspacingMark,
      .spacingMark:
      return !properties.isVariationSelector || value > 0xFFFF
    default: return self == "\u{200C}" || self == "\u{200D}"
    }
  }

  /// Whether the scalar is of a script that has no space between a link and the next word: Han, kana, Bopomofo, Thai,
  /// Lao, Burmese, Khmer, or Hangul, whose particles follow a word directly.
  fileprivate var isUnspaced: Bool {
    value >= 0xE00
      && (isEastAsian || value < 0xF00 || (0x1000...0x109F).contains(value) || (0x1780...0x17FF).contains(value))
  }
}
