/// What `text-transform` does to the letters of an element.
struct TextTransform: Equatable, Sendable {
  private enum Case: String {
    case uppercase, lowercase, capitalize
  }

  private static let largeKana: [Unicode.Scalar: Unicode.Scalar] = Dictionary(
    uniqueKeysWithValues: zip(
      "ぁぃぅぇぉゕゖっゃゅょゎァィゥェォヵㇰヶㇱㇲッㇳㇴㇵㇶㇷㇸㇹㇺャュョㇻㇼㇽㇾㇿヮｧｨｩｪｫｯｬｭｮ".unicodeScalars,
      "あいうえおかけつやゆよわアイウエオカクケシスツトヌハヒフヘホムヤユヨラリルレロワｱｲｳｴｵﾂﾔﾕﾖ".unicodeScalars))

  private var letterCase: Case?
  private var widens: Bool = false
  private var enlargesKana: Bool = false

  init() {}

  init?(_ words: [String]) {
    for word in words where words != ["none"] {
      switch word {
      case "full-width": widens = true
      case "full-size-kana": enlargesKana = true
      default:
        guard letterCase == nil, let own = Case(rawValue: word) else { return nil }
        letterCase = own
      }
    }
  }

  /// Returns `text` with its letters changed by the rules of their language. `previous` is what stands before it.
  func applied(to text: AttributedText, after previous: Unicode.Scalar?) -> AttributedText {
    guard self != TextTransform(), text.fault == nil else { return text }
    var (changed, isInWord): (AttributedText, Bool) = (AttributedText(), previous?.isLetterOrDigit == true)
    for (index, span) in zip(text.spans.indices, text.spans) {
      let part: AttributedText = text.slice(text.start(ofSpan: index)..<span.end)
      var own = AttributedText(
        applied(to: part.string, language: span.attributes.language, isInWord: &isInWord), attributes: span.attributes)
      if part.insertedValues == [0..<part.byteCount] { own.insertedValues = [0..<own.byteCount] }
      changed.append(part.isolates.isEmpty ? own : own.isolated())
    }
    return changed
  }

  private func applied(to string: String, language: String?, isInWord: inout Bool) -> String {
    let cased: String =
      letterCase == .uppercase || letterCase == .lowercase
      ? LanguageTag(language ?? "und").changingCase(of: string, toUpper: letterCase == .uppercase) : string
    var result: String = ""
    for scalar in cased.unicodeScalars {
      if letterCase == .capitalize && !isInWord {
        result += scalar.properties.titlecaseMapping
      } else {
        result.unicodeScalars.append(scalar)
      }
      isInWord = scalar.isLetterOrDigit || (isInWord && (scalar.properties.isCaseIgnorable || scalar == "_"))
    }
    guard widens || enlargesKana else { return result }
    return String(
      String.UnicodeScalarView(
        result.unicodeScalars.map { scalar in
          guard widens, (0x20...0x7E).contains(scalar.value) else {
            return enlargesKana ? TextTransform.largeKana[scalar] ?? scalar : scalar
          }
          return scalar == " " ? "\u{3000}" : Unicode.Scalar(scalar.value + 0xFEE0) ?? scalar
        }))
  }
}

extension Unicode.Scalar {
  var isLetterOrDigit: Bool { properties.isAlphabetic || properties.numericType != nil }
}
