/// Word writes its bullets and some signs as ordinary letters of the fonts Symbol and Wingdings, or as those letters
/// moved up to U+F000. This gives the characters that they show.
enum SymbolFonts {
  private static let symbol: [UInt32: Unicode.Scalar] = table(
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz-·¨§©ª®¬«Þ´¸£³¹»¥Ö¼¾Ò Ó Ô",
    "ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖαβχδεφγηιϕκλμνοπθρστυϖωξψζ−•♦♣♥♠→←↔⇒×÷≤≥≠≈∞√…—® © ™")
  private static let wingdings: [UInt32: Unicode.Scalar] = table(
    "§\u{A0}\u{9F}lmnopqrstuvw¡¨«ØüûýþJKLàßáâèçð(*", "▪▪•●○■□◻❑❒⬧⧫◆❖⬥○◻★➢✓✗☒☑☺😐☹→←↑↓➔←⇨☎✉")
  /// The bullets that are certain even where their font has been stripped.
  private static let bare: [UInt32: Unicode.Scalar] = table("·§Øüv", "•▪➢✓❖")

  private static func table(_ written: String, _ shown: String) -> [UInt32: Unicode.Scalar] {
    assert(written.unicodeScalars.count == shown.unicodeScalars.count)
    return Dictionary(zip(written.unicodeScalars.map(\.value), shown.unicodeScalars)) { first, _ in first }
  }

  /// `text` as it shows in the font `family`.
  static func shown(_ text: String, in family: String?) -> String {
    let own: [UInt32: Unicode.Scalar]? = family == "symbol" ? symbol : family == "wingdings" ? wingdings : nil
    guard own != nil || (family == nil && text.utf8.contains(0xEF)) else { return text }
    return String(
      String.UnicodeScalarView(
        text.unicodeScalars.map { scalar in
          guard (0xF020...0xF0FF).contains(scalar.value) else {
            return scalar == "\u{A0}" ? scalar : own?[scalar.value] ?? scalar
          }
          return (own ?? bare)[scalar.value - 0xF000] ?? scalar
        }))
  }
}
