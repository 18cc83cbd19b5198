/// Finds the host of each `SharedCharacter` in one paragraph: the nearby letter whose font and script it takes.
struct HostFinder {
  /// How many units away a letter may be, so that a text of only punctuation costs no more than any other.
  private static let reach: Int = 48

  private let characters: PerUnit<CharacterProperties>
  private let paragraph: Range<Int>
  /// The other mark of each pair of quotation marks.
  private var partners: [Int: Int]?
  /// For the opening mark of each quotation that stands directly in a Chinese or Japanese sentence, the position of a
  /// letter of that sentence.
  private var sentenceHosts: [Int: Int]?

  /// Creates a finder for one paragraph. `characters` must have their scripts resolved.
  init(_ characters: PerUnit<CharacterProperties>, paragraph: Range<Int>) {
    self.characters = characters
    self.paragraph = paragraph
  }

  /// The first answer that `take` gives for a letter that the shared character at `position` may belong to.
  mutating func host<Answer>(of position: Int, take: (CharacterProperties) -> Answer?) -> Answer? {
    let host: Int?
    switch SharedCharacter(characters[position].scalar) {
    case .punctuation:
      if let before = nearest(.host, to: position, step: -1), let answer = take(characters[before]) { return answer }
      host = nearest(.host, to: position, step: 1)
    case .prefix:
      guard position + 1 < paragraph.upperBound, characters[position + 1].has(.host) else { return nil }
      host = characters[position + 1].script == .mongolian || characters[position].has(.ignorable) ? position + 1 : nil
    case .openingQuote, .closingQuote:
      host = hostOfQuote(at: position)
    case .wideInChinese, nil:
      host = touchingHost(of: position)
    }
    return host.flatMap { take(characters[$0]) }
  }

  /// Returns the position of the letter that a quotation mark belongs to. Both marks of a pair take one form: that of
  /// the sentence around them or, where that is unclear, of the quotation.
  private mutating func hostOfQuote(at position: Int) -> Int? {
    if partners == nil { partners = pairQuotes() }
    guard let partner = partners?[position] else {
      return characters[position].scalar == .apostrophe && isWesternLetter(position + 1)
        ? nil : touchingHost(of: position)
    }
    let open: Int = min(position, partner)
    let close: Int = max(position, partner)
    let before: Int? = nearest(.letter, to: open, step: -1)
    let after: Int? = nearest(.letter, to: close, step: 1)
    if let host = chineseOrJapanese(before), chineseOrJapanese(after) != nil { return host }
    if sentenceHosts == nil { sentenceHosts = findSentenceHosts() }
    if let host = sentenceHosts?[open] { return host }
    let outside: Int? = chineseOrJapanese(before) ?? chineseOrJapanese(after)
    // Chinese and Japanese put no spaces around a quotation, so spaces suggest the Western marks.
    let isSpaced: Bool = isSpace(open - 1) || isSpace(close + 1)
    if isSpaced && outside == nil && (before ?? after) != nil { return nil }
    return chineseOrJapanese(nearest(.letter, to: open, step: 1))
      ?? chineseOrJapanese(nearest(.letter, to: close, step: -1)) ?? (isSpaced ? nil : outside)
  }

  /// Finds the `sentenceHosts`. A sentence is Chinese or Japanese where, outside its quotations, it has more of their
  /// words and punctuation than it has words in other scripts. Two of their letters count as a word.
  private func findSentenceHosts() -> [Int: Int] {
    var hosts: [Int: Int] = [:]
    var sentence: (quotations: [Int], host: Int?, lead: Int) = ([], nil, 0)
    func endSentence() {
      for open in sentence.quotations where sentence.lead > 0 { hosts[open] = sentence.host }
      sentence = ([], sentence.host, 0)
    }
    var position: Int = paragraph.lowerBound
    while position < paragraph.upperBound {
      let character: CharacterProperties = characters[position]
      if character.has(.shared), let close = partners?[position], close > position {
        sentence.quotations.append(position)
        position = close
      } else if let host = chineseOrJapanese(position) {
        sentence.host = host
        sentence.lead += 1
      } else if character.has(.letter) {
        if position == paragraph.lowerBound || !characters[position - 1].has([.letter, .mark]) { sentence.lead -= 2 }
      } else {
        if character.has(.shared) && character.has(.eastAsian) { sentence.lead += 2 }
        if endsSentence(position) { endSentence() }
      }
      position += 1
    }
    endSentence()
    return hosts
  }

  /// Whether the character at `position` ends a sentence. A narrow stop needs a space after it, since it also stands
  /// inside numbers and names.
  private func endsSentence(_ position: Int) -> Bool {
    switch Unicode.Scalar(characters[position].scalar) {
    case "。", "！", "？": true
    case ".", "!", "?": isSpace(position + 1)
    default: false
    }
  }

  private func pairQuotes() -> [Int: Int] {
    var partners: [Int: Int] = [:]
    var open: (single: Int?, double: Int?) = (nil, nil)
    for position in paragraph where characters[position].has(.shared) {
      let kind: SharedCharacter? = SharedCharacter(characters[position].scalar)
      let isSingle: Bool = characters[position].scalar <= .apostrophe
      if kind == .openingQuote {
        if isSingle { open.single = position } else { open.double = position }
      } else if kind == .closingQuote, !isApostrophe(position),
        let start = isSingle ? open.single.take() : open.double.take()
      {
        partners[start] = position
        partners[position] = start
      }
    }
    return partners
  }

  private func isApostrophe(_ position: Int) -> Bool {
    characters[position].scalar == .apostrophe && isWesternLetter(position - 1) && isWesternLetter(position + 1)
  }

  private func isWesternLetter(_ position: Int) -> Bool {
    paragraph.contains(position) && characters[position].has(.letter) && !characters[position].has(.host)
  }

  /// Returns the position of a Chinese or Japanese letter with only punctuation between it and `position`. A space ends
  /// the search, since a dash or a dot between spaces takes its Western form.
  private func touchingHost(of position: Int) -> Int? {
    let ends: CharacterProperties.Flags = [.letter, .number, .breakingSpace]
    return chineseOrJapanese(nearest(ends, to: position, step: -1))
      ?? chineseOrJapanese(nearest(ends, to: position, step: 1))
  }

  /// Returns `position` if it has a Chinese or Japanese letter. Korean is left out, since it sets these marks as Latin
  /// does.
  private func chineseOrJapanese(_ position: Int?) -> Int? {
    guard let position, characters[position].has(.letter) else { return nil }
    switch characters[position].script {
    case .han, .hiragana, .katakana, .bopomofo: return position
    default: return nil
    }
  }

  private func isSpace(_ position: Int) -> Bool {
    paragraph.contains(position) && characters[position].scalar == .space
  }

  private func nearest(_ any: CharacterProperties.Flags, to start: Int, step: Int) -> Int? {
    var position: Int = start &+ step
    while paragraph.contains(position) && abs(position &- start) <= HostFinder.reach {
      if characters[position].has(any) { return position }
      position &+= step
    }
    return nil
  }
}
