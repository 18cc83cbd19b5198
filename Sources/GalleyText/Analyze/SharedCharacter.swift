/// A character of no one script, whose form depends on the text that it belongs to.
///
/// They are listed here, and not taken from Script_Extensions, which grows from one version of ICU to the next.
enum SharedCharacter {
  /// Quotation marks that are full-width in Chinese and Japanese.
  case openingQuote, closingQuote
  /// Ellipses, dashes and dots that are full-width in Chinese and Japanese.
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
