import Foundation
import GalleyBook

/// Seeded random text. `GALLEY_SEEDS=5000` runs the property tests over more seeds than CI does.
struct RandomText: RandomNumberGenerator {
  static let seeds: Range<UInt64> =
    0..<(ProcessInfo.processInfo.environment["GALLEY_SEEDS"].flatMap { UInt64($0) } ?? 120)

  static let words: [String: [String]] = [
    "en": [
      "AVATAR", "To", "Yew", "office", "fluffy", "shelf\u{200B}filler", "3 x 4", "1 : 2", "A - B", "->", "=>", "!==",
      "www", "(sic)", "“Quite,”",
      "Thy.", "so?!", "B52s,", "7;", "a.5", "!", "no!way", "1/2", "1⁄2", "e\u{301}te\u{301}", "water\u{AD}wheel",
      "well-known", "a\u{A0}b", "Geschwindigkeit", "ijs",
      "Quay", "a\u{64E}a", "f", "x", "$5.00",
    ],
    "ru": ["Утёс", "где", "мельница,", "ТУТ", "й", "Ελλάδα"],
    "ar": ["يكتبون", "لا", "الطاحونة", "مرّتين", "(مستقبل)", "الله", "بـ", "كلّ،"],
    "he": ["שלום", "שָׁלוֹם", "(עולם)", "לוטרות,", "תו"],
    "hi": ["क्षेत्र", "किसी", "पुरानी", "हिन्दी।", "र्कि", "क्\u{200D}ष"],
    "bn": ["শিক্ষক", "কোথায়", "ভোঁদড়", "গ্রামের"],
    "th": ["แมวชอบนอน", "น้ำ", "ที่ไหน", "ผู้ใหญ่"],
    "ja": ["カワウソが", "「水車小屋」", "ですって、", "ティー", "直す。", "か\u{3099}"],
    "ko": ["조용한", "수달이", "물레방아", "\u{1112}\u{1161}\u{11AB}"],
    "km": ["ក្មេងប្រាំ", "ថ្ងៃ។", "மூன்று", "ਪੜ੍ਹਨ।", "ሰባት", "მოვა", "Յոթ", "𝐁𝐨"],
    "zh": ["他说“再等等……”", "“OK”", "—", "汤姆·汉克斯，", "iPhone、", "« a »", "it’s", "\u{0B}"],
    "emoji": ["👩🏽‍🍳", "🇧🇷", "7\u{FE0F}\u{20E3}", "❤\u{FE0E}", "😀😀", "\u{202E}ab\u{202C}", "\0", "١٢٣"],
  ]

  private var state: UInt64

  init(seed: UInt64) { state = seed }

  /// SplitMix64.
  mutating func next() -> UInt64 {
    state &+= 0x9E37_79B9_7F4A_7C15
    let a: UInt64 = (state ^ state >> 30) &* 0xBF58_476D_1CE4_E5B9
    let b: UInt64 = (a ^ a >> 27) &* 0x94D0_49BB_1331_11EB
    return b ^ b >> 31
  }

  mutating func pick<Value>(_ values: [Value]) -> Value { values[Int(next() % UInt64(values.count))] }
  mutating func number(in range: ClosedRange<Double>) -> Double { Double.random(in: range, using: &self) }

  mutating func sentence(_ language: String, words count: Int = 12) -> String {
    (0..<count).map { _ in pick(RandomText.words[language] ?? []) }.joined(separator: " ")
  }

  /// Runs of several scripts and styles, with newlines, icons and odd spaces. Runs may meet inside a word.
  mutating func styled() -> AttributedText {
    var text = AttributedText()
    for _ in 0..<pick([1, 3, 6, 9]) {
      var run = AttributedText(
        sentence(pick(RandomText.words.keys.sorted()), words: pick([1, 2, 4]))
          + pick([" ", " ", " ", "", "   ", "\n", "\r\n", "\u{2028}", "\t"]))
      if pick([true, false, false, false, false]) { run = Icon("star") + run }
      switch next() % 10 {
      case 0: run = run.bold()
      case 1: run = run.size(number(in: 9...30))
      case 2: run = run.italic().color(.red)
      case 3: run = run.font("Noto Serif")
      case 4: run = run.tracking(number(in: -0.5...2))
      case 5: run = run.isolated()
      case 6: run = run.baselineOffset(number(in: -4...4))
      default: break
      }
      text += run
    }
    return text
  }
}
