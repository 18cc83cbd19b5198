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
    // Letters may change their number of bytes, so the text is cut wherever a span, an isolate or a value starts or ends.
    let ranges: [Range<Int>] = text.isolates + text.insertedValues
    let edges: [Int] = Set([0] + text.spans.map(\.end) + ranges.flatMap { [$0.lowerBound, $0.upperBound] }).sorted()
    var newEdges: [Int: Int] = [0: 0]
    for (start, end) in zip(edges, edges.dropFirst()) {
      let attributes: TextAttributes = text.spans[text.spanIndex(at: start)].attributes
      let part = String(text.string.unicodeScalars[text.range(ofBytes: start..<end)])
      changed.append(
        AttributedText(applied(to: part, language: attributes.language, isInWord: &isInWord), attributes: attributes))
      newEdges[end] = changed.byteCount
    }
    guard text.hasNotes else { return changed }
    func moved(_ range: Range<Int>) -> Range<Int> {
      (newEdges[range.lowerBound] ?? 0)..<(newEdges[range.upperBound] ?? 0)
    }
    changed.isolates = text.isolates.map(moved)
    changed.insertedValues = text.insertedValues.map(moved)
    changed.annotations = text.annotations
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
