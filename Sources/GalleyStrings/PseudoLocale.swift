/// Locales that are made from the source language, to try a layout before there are translations.
package enum PseudoLocale {
  /// `en-XA`: accented, 40% longer, and in brackets that show where a string is cut.
  case accented
  /// `ar-XB`: each word runs right to left.
  case mirrored

  private static let accents: [Character: Character] = Dictionary(
    uniqueKeysWithValues: zip(
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ", "áƀçðéƒĝĥîĵķļɱñöþǫŕšţûṽŵẋýžÅƁÇÐÉƑĜĤÎĴĶĻṀÑÖÞǪŔŠŢÛṼŴẊÝŽ"))

  package init?(_ tag: LanguageTag) {
    switch tag.text {
    case "en-xa": self = .accented
    case "ar-xb": self = .mirrored
    default: return nil
    }
  }

  /// Changes a format's own text. Arguments stay as they are.
  func transform(_ literal: String) -> String {
    guard self == .mirrored else { return String(literal.map { PseudoLocale.accents[$0] ?? $0 }) }
    return literal.split(separator: " ", omittingEmptySubsequences: false)
      .map { $0.contains(where: \.isLetter) ? "\u{200F}\u{202E}\($0)\u{202C}\u{200F}" : $0 }.joined(separator: " ")
  }

  func finish(_ text: AttributedText) -> AttributedText {
    guard self == .accented else { return text }
    let words: [Character] = Array(" öñé ţŵö ţĥŕéé ƒöûŕ ƒîṽé")
    let missing: Int = max((text.string.count * 2 + 4) / 5 - 2, 0)
    return "[" + text + String((0..<missing).map { words[$0 % words.count] }) + "]"
  }
}
