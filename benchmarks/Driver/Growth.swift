import Galley
import GalleyPlatform

/// One long paragraph, to show that cost is linear in its length.
enum Growth {
  static func measure(_ kind: String, byteCount: Int) throws -> Figures {
    let renderer = Renderer()
    func layOut(_ text: AttributedText) throws -> Int {
      try renderer.prepare(text).layout(
        width: 343, fitting: TextFitting(maxLines: kind == "truncated" ? 3 : 0, truncation: .middle)
      ).lines.count
    }
    _ = try layOut(text(kind, byteCount: 2_000))
    let before: Double = peakMemory()
    let text: AttributedText = text(kind, byteCount: byteCount)
    let start: Double = microseconds()
    let lines: Int = try layOut(text)
    return ["time": microseconds() - start, "memory": peakMemory() - before, "lines": Double(lines)]
  }

  private static func text(_ kind: String, byteCount: Int) -> AttributedText {
    let letters: [Character] = Array(kind == "right-to-left" ? "ابتحدرسعفقكلمنهوي" : "abcdeghilmnoprstuw")
    var text = AttributedText()
    var state: UInt64 = 1
    var count: Int = 0
    func random(below limit: Int) -> Int {
      state = state &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
      return Int(state >> 33) % limit
    }
    while text.byteCount < byteCount {
      let word: String =
        String((0..<2 + random(below: 7)).map { _ in letters[random(below: letters.count)] })
        + (kind == "no spaces" ? "" : " ")
      count += 1
      text.append(kind == "style at every word" && count % 2 == 0 ? word.bold() : word.attributedText)
    }
    return kind == "balanced" ? text.breaking(.balanced) : text
  }
}
