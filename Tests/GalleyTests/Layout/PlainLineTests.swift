import GalleyBook
import Testing

/// The path that finds breaks at spaces without ICU, on short strings of the characters that it looks at.
struct PlainLineTests {
  @Test(arguments: ["und", "ja", "ko", "fi"])
  func breaksAreThoseOfICU(language: String) throws {
    let alphabet: [String] = ["a", "7", " ", ".", "!", "\u{301}", "א", "।", "한", "-"]
    let strings: [String] = (0..<10_000).map { number in
      [1, 10, 100, 1_000].map { alphabet[number / $0 % 10] }.joined()
    }
    let text: AttributedText = stride(from: language.utf8.count, to: strings.count, by: 7).map { strings[$0] }.joined(
      separator: "\n"
    ).language(language)
    let positions: [[Int]] = try [Renderer.shared, plainRenderer].map { try $0.prepare(text).breakPositions }
    #expect(
      Set(positions[0]).symmetricDifference(positions[1]).map { text.string.split(separator: "\n")[$0 / 5] } == [])
  }
}
