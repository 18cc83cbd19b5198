/// What marks the items of a list, by CSS Counter Styles 3.
enum CounterStyle: Equatable, Sendable {
  case unmarked
  /// One text for every item.
  case symbol(String)
  /// Ten digits, and the fewest that a number has.
  case digits([Character], padding: Int = 1, suffix: String = ".")
  /// Letters, which go on as the columns of a spreadsheet do.
  case letters([Character], suffix: String = ".")
  /// Signs that add up, from the largest.
  case sums(signs: [String], values: [Int])
  /// Digits with a sign after each for its power of ten. Japanese leaves out a one before such a sign, and any zero.
  case chinese(isJapanese: Bool)

  static let disc: CounterStyle = .symbol("•")
  static let decimal: CounterStyle = .digits(Array("0123456789"))

  private static let named: [String: CounterStyle] = {
    func characters(from first: UInt32, count: UInt32) -> [Character] {
      (first..<first + count).compactMap(Unicode.Scalar.init).map(Character.init)
    }
    /// Letters for 1 to 9, 10 to 90 and so on.
    func decades(_ letters: some Sequence<Character>) -> CounterStyle {
      let signs: [String] = letters.map(String.init)
      let values: [Int] = signs.indices.map { ($0 % 9 + 1) * [1, 10, 100, 1_000, 10_000][$0 / 9] }
      return .sums(signs: signs.reversed(), values: values.reversed())
    }
    let roman: String = "M CM D CD C XC L XL X IX V IV I"
    let romanValues: [Int] = [1_000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1]
    let groups: KeyValuePairs<String, CounterStyle> = [
      "none": .unmarked, "disc": disc, "circle": .symbol("◦"), "square": .symbol("▪"), "disclosure-open": .symbol("▾"),
      "disclosure-closed": .symbol("▸"), "decimal-leading-zero": .digits(Array("0123456789"), padding: 2),
      "lower-alpha lower-latin": .letters(characters(from: 0x61, count: 26)),
      "upper-alpha upper-latin": .letters(characters(from: 0x41, count: 26)),
      "lower-greek": .letters(characters(from: 0x3B1, count: 25).filter { $0 != "ς" }),
      "lower-roman": .sums(signs: roman.lowercased().words, values: romanValues),
      "upper-roman": .sums(signs: roman.words, values: romanValues),
      "armenian upper-armenian": decades(characters(from: 0x531, count: 36)),
      "lower-armenian": decades(characters(from: 0x561, count: 36)),
      "georgian": decades("აბგდევზჱთიკლმნჲოპჟრსტჳფქღყშჩცძწჭხჴჯჰჵ"),
      // 15 and 16 are written so that they spell no name of God.
      "hebrew": .sums(
        signs: "ת ש ר ק צ פ ע ס נ מ ל כ יט יח יז טז טו י ט ח ז ו ה ד ג ב א".words,
        values: [400, 300, 200, 100, 90, 80, 70, 60, 50, 40, 30, 20, 19, 18, 17, 16, 15, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1]),
      "hiragana": .letters(Array("あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよらりるれろわゐゑをん"), suffix: "、"),
      "katakana": .letters(Array("アイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨラリルレロワヰヱヲン"), suffix: "、"),
      "hiragana-iroha": .letters(Array("いろはにほへとちりぬるをわかよたれそつねならむうゐのおくやまけふこえてあさきゆめみしゑひもせす"), suffix: "、"),
      "katakana-iroha": .letters(Array("イロハニホヘトチリヌルヲワカヨタレソツネナラムウヰノオクヤマケフコエテアサキユメミシヱヒモセス"), suffix: "、"),
      "cjk-heavenly-stem": .letters(Array("甲乙丙丁戊己庚辛壬癸"), suffix: "、"),
      "cjk-earthly-branch": .letters(Array("子丑寅卯辰巳午未申酉戌亥"), suffix: "、"),
      "cjk-decimal": .digits(Array("〇一二三四五六七八九"), suffix: "、"),
      "cjk-ideographic simp-chinese-informal trad-chinese-informal": .chinese(isJapanese: false),
      "japanese-informal": .chinese(isJapanese: true),
    ]
    let zeros: [String: UInt32] = [
      "arabic-indic": 0x660, "persian": 0x6F0, "urdu": 0x6F0, "devanagari": 0x966, "bengali": 0x9E6, "gurmukhi": 0xA66,
      "gujarati": 0xAE6, "oriya": 0xB66, "tamil": 0xBE6, "telugu": 0xC66, "kannada": 0xCE6, "malayalam": 0xD66,
      "thai": 0xE50, "lao": 0xED0, "tibetan": 0xF20, "myanmar": 0x1040, "khmer": 0x17E0, "cambodian": 0x17E0,
      "mongolian": 0x1810,
    ]
    var named: [String: CounterStyle] = zeros.mapValues { .digits(characters(from: $0, count: 10)) }
    for (names, style) in groups { for name in names.words { named[name] = style } }
    return named
  }()

  /// Reads a name or a string. As in a browser, a name that is not known counts in decimals.
  init?(_ value: CSSValue) {
    guard let own = value.word.map({ CounterStyle.named[$0] ?? .decimal }) ?? value.string.map(CounterStyle.symbol)
    else {
      return nil
    }
    self = own
  }

  var counts: Bool { if case .symbol = self { false } else { self != .unmarked } }

  /// A number as `counter()` gives it, without the stop that a marker has after it.
  func number(_ number: Int) -> String { marker(for: number).map { counts ? String($0.dropLast()) : $0 } ?? "" }

  /// The marker of the item `number`. A number that the style cannot write is a decimal.
  func marker(for number: Int) -> String? {
    switch self {
    case .unmarked:
      return nil
    case .symbol(let text):
      // A long marker would be repeated for every item.
      return String(text.trimmingSpace.unicodeScalars.prefix(32))
    case .digits(let digits, let padding, let suffix):
      let own: [Character] = String(number.magnitude).compactMap(\.wholeNumberValue).map { digits[$0] }
      let start: [Character] = number < 0 ? ["-"] : Array(repeating: digits[0], count: max(padding - own.count, 0))
      return String(start + own) + suffix
    case .letters(let letters, let suffix) where number > 0:
      let rests = sequence(first: number) { $0 > letters.count ? ($0 - 1) / letters.count : nil }
      return String(rests.map { letters[($0 - 1) % letters.count] }.reversed()) + suffix
    case .sums(let signs, let values) where number > 0 && number < 4 * values[0]:
      var rest: Int = number
      let parts: [String] = zip(signs, values).map { sign, value in
        defer { rest %= value }
        return String(repeating: sign, count: rest / value)
      }
      return parts.joined() + "."
    case .chinese(let isJapanese) where (1..<10_000).contains(number):
      return CounterStyle.chinese(number, isJapanese: isJapanese) + "、"
    default:
      return CounterStyle.decimal.marker(for: number)
    }
  }

  private static func chinese(_ number: Int, isJapanese: Bool) -> String {
    var (text, hasGap): (String, Bool) = ("", false)
    for (power, sign) in zip([1_000, 100, 10, 1], ["千", "百", "十", ""]) {
      let digit: Int = number / power % 10
      guard digit > 0 else {
        hasGap = !text.isEmpty && !isJapanese
        continue
      }
      let isUnsaid: Bool = digit == 1 && power > 1 && (isJapanese || number < 20)
      text += (hasGap ? "零" : "") + (isUnsaid ? "" : String(Array("零一二三四五六七八九")[digit])) + sign
      hasGap = false
    }
    return text
  }
}
