/// A character of no one script, whose form depends on the text that it belongs to.
///
/// They are listed here, and not taken from Script_Extensions, which grows from one version of ICU to the next.
enum SharedCharacter {
  /// Quotation marks that are full-width in Chinese and Japanese.
  case openingQuote, closingQuote
  /// Ellipses, dashes and dots that are so too.
  case wideInChinese
  /// Punctuation that Latin does not have: of East Asia, of Arabic, and the dandas.
  case punctuation
  /// A joiner, or Mongolian's narrow space, which shapes the letter after it.
  case prefix

  init?(_ scalar: UInt32) {
    switch scalar {
    case 0x2018, 0x201C: self = .openingQuote
    case 0x2019, 0x201D: self = .closingQuote
    case 0xB7, 0x2014, 0x2015, 0x2025...0x2027, 0x203B, 0x22EF, 0x2E3A, 0x2E3B: self = .wideInChinese
    case 0x60C, 0x61B, 0x61F, 0x640, 0x6D4, 0x964, 0x965, 0x1802, 0x1803, 0x1805, 0x3000...0x3003, 0x3008...0x301F,
      0x30A0, 0x30FB, 0x30FC, 0xFF01...0xFF20, 0xFF3B...0xFF40, 0xFF5B...0xFF65:
      self = .punctuation
    case 0x200C, 0x200D, 0x202F: self = .prefix
    default: return nil
    }
  }
}

/// Finds the letters that the shared characters of one paragraph belong to.
struct HostFinder {
  /// No letter further away is looked at, so that a text of only punctuation costs no more than any other.
  private static let reach: Int = 48

  private let characters: [CharacterProperties]
  private let paragraph: Range<Int>
  /// The other mark of each pair of quotation marks.
  private var partners: [Int: Int]?

  /// `characters` must have their scripts resolved.
  init(_ characters: [CharacterProperties], paragraph: Range<Int>) {
    self.characters = characters
    self.paragraph = paragraph
  }

  /// The position of the letter whose font and script the shared character at `position` takes, if `hasIt` agrees.
  @inline(__always)
  mutating func host(of position: Int, hasIt: (CharacterProperties) -> Bool) -> Int? {
    func checked(_ host: Int?) -> Int? { host.flatMap { hasIt(characters[$0]) ? $0 : nil } }
    switch SharedCharacter(characters[position].scalar) {
    case .punctuation:
      return checked(nearest(.host, to: position, step: -1)) ?? checked(nearest(.host, to: position, step: 1))
    case .prefix:
      guard position + 1 < paragraph.upperBound, characters[position + 1].has(.host) else { return nil }
      let isMongolian: Bool = characters[position + 1].script == Tag(tag: "Mong")
      return isMongolian || characters[position].has(.ignorable) ? checked(position + 1) : nil
    case .openingQuote, .closingQuote:
      return checked(hostOfQuote(at: position))
    case .wideInChinese, nil:
      return checked(touchingHost(of: position))
    }
  }

  /// Both marks of a pair take one form: that of the sentence around them, or where that is unclear, of the quotation.
  private mutating func hostOfQuote(at position: Int) -> Int? {
    if partners == nil { partners = pairQuotes() }
    guard let partner = partners?[position] else {
      return characters[position].scalar == 0x2019 && isWesternLetter(position + 1) ? nil : touchingHost(of: position)
    }
    let (open, close): (Int, Int) = (min(position, partner), max(position, partner))
    let outside: [Int] = [nearest(.letter, to: open, step: -1), nearest(.letter, to: close, step: 1)].compactMap { $0 }
    let hosts: [Int] = outside.filter(isChineseOrJapanese)
    if hosts.count == 2 { return hosts[0] }
    // Spaces around a quotation are the Western way.
    let isSpaced: Bool = [open - 1, close + 1].contains { paragraph.contains($0) && characters[$0].scalar == 0x20 }
    if isSpaced && hosts.isEmpty && !outside.isEmpty { return nil }
    let inside: [Int] = [nearest(.letter, to: open, step: 1), nearest(.letter, to: close, step: -1)].compactMap { $0 }
    return inside.first(where: isChineseOrJapanese) ?? (isSpaced ? nil : hosts.first)
  }

  private func pairQuotes() -> [Int: Int] {
    var partners: [Int: Int] = [:]
    var open: [UInt32: Int] = [:]
    for position in paragraph where characters[position].has(.shared) {
      let scalar: UInt32 = characters[position].scalar
      if SharedCharacter(scalar) == .openingQuote {
        open[scalar + 1] = position
      } else if !isApostrophe(position), let start = open.removeValue(forKey: scalar) {
        (partners[start], partners[position]) = (position, start)
      }
    }
    return partners
  }

  private func isApostrophe(_ position: Int) -> Bool {
    characters[position].scalar == 0x2019 && isWesternLetter(position - 1) && isWesternLetter(position + 1)
  }

  private func isWesternLetter(_ position: Int) -> Bool {
    paragraph.contains(position) && characters[position].has(.letter) && !characters[position].has(.host)
  }

  /// A Chinese or Japanese letter with only punctuation between. Spaces around a dash or a dot are the Western way.
  private func touchingHost(of position: Int) -> Int? {
    [-1, 1].lazy.compactMap { nearest([.letter, .number, .breakingSpace], to: position, step: $0) }.first(
      where: isChineseOrJapanese)
  }

  /// Korean sets these marks as Latin does.
  private func isChineseOrJapanese(_ position: Int) -> Bool {
    characters[position].has(.letter) && [.han, .hiragana, .katakana, .bopomofo].contains(characters[position].script)
  }

  @inline(__always)
  private func nearest(_ any: CharacterProperties.Flags, to start: Int, step: Int) -> Int? {
    var position: Int = start &+ step
    while paragraph.contains(position) && abs(position &- start) <= HostFinder.reach {
      if characters[position].has(any) { return position }
      position &+= step
    }
    return nil
  }
}
