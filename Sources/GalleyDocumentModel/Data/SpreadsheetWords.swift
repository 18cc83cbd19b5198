/// What spreadsheets, databases and people write in a cell for false, and for no value.
enum SpreadsheetWords {
  /// No such word has more bytes, even with spaces around it.
  private static let longest: Int = 60
  /// `FALSE` as spreadsheets save it in each language, and then the word for no.
  private static let no: Set<String> = words(
    """
    false falsch faux falso onwaar falskt falsk usann epätosi fałsz nepravda hamis yanlış yanliş fals faltsua väär \
    aplams klaidinga netačno netočno napačno salah sai ложь хибність невярно нетачно ψευδές ψευδεσ ψευδες \
    שקר خطأ نادرست असत्य เท็จ 假 偽 거짓 \
    f n off no nein non não nao nee nej nei ei nie ne nem hayır hayir nu tidak không нет ні не όχι οχι \
    לא لا خیر नहीं ไม่ ไม่ใช่ 否 不是 いいえ 아니요 아니오 ☐ ✗ ✘ ❌
    """)
  /// The errors of formulas that end with neither `!` nor `?`, and then what programs write for a missing value.
  private static let missing: Set<String> = words(
    """
    #n/a #nv #n/b #n/d #i/t #н/д #δ/υ #yok #hiányzik #není_k_dispozici #nedostupný \
    n/a na <na> nan nat null none nil \\n - – —
    """)

  static func isNo(_ text: String) -> Bool {
    text.utf8.count <= longest && no.contains(text.trimmingSpace.lowercased())
  }

  static func isMissing(_ text: String) -> Bool {
    guard text.utf8.count <= longest else { return false }
    let word: String = text.trimmingSpace.lowercased()
    return word.isEmpty || missing.contains(word) || (word.first == "#" && (word.last == "!" || word.last == "?"))
  }

  private static func words(_ list: String) -> Set<String> { Set(list.split(separator: " ").map(String.init)) }
}
