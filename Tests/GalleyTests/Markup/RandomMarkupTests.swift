import GalleyBook
import Testing

/// Seeded trees of boxes, lists and tables, under every kind of limit.
struct RandomMarkupTests {
  private struct Page {
    var random: RandomText
    /// Each word is there once, in this order.
    var words: [String] = []

    mutating func text() -> String {
      (0..<Int.random(in: 1...5, using: &random)).map { _ in
        words.append(random.pick(["w", "word", "מלה", "港"]) + String(words.count) + ".")
        return words[words.count - 1]
      }.joined(separator: random.pick([" ", " ", "<br>"]))
    }

    mutating func blocks(depth: Int) -> String {
      (0..<Int.random(in: 1...2, using: &random)).map { _ in block(depth: depth) }.joined()
    }

    private mutating func style() -> String {
      let all: [String] = [
        "padding: 3px 2%", "margin: 5px 4px", "border: 1px solid red", "background: #eee", "direction: rtl",
        "font-size: 90%",
        "text-align: center", "width: 80%", "border-collapse: collapse", "vertical-align: baseline", "height: 40px", "",
        "", "",
      ]
      return " style='\(random.pick(all)); \(random.pick(all))'"
    }

    private mutating func block(depth: Int) -> String {
      let name: String = depth == 0 ? "p" : random.pick(["p", "div", "blockquote", "ul", "table", "table", "pre"])
      let (open, count): (String, Int) = ("<\(name)\(style())>", Int.random(in: 1...3, using: &random))
      let inside: String =
        switch name {
        case "p", "pre": text()
        case "ul": (0..<count).map { _ in "<li>" + blocks(depth: depth - 1) }.joined()
        case "table": (0..<count).map { _ in "<tr>" + cell(depth: depth - 1) + cell(depth: 0) }.joined()
        default: blocks(depth: depth - 1)
        }
      return "\(open)\(inside)</\(name)>"
    }

    private mutating func cell(depth: Int) -> String {
      "<td\(random.pick(["", "", "", " rowspan=2", " colspan=2"]))\(style())>"
        + (random.pick([true, true, true, false]) ? blocks(depth: depth) : "")
    }
  }

  private func check(_ layout: TextLayout, seed: UInt64) {
    let frames: [Rect] = layout.lines.map(\.frame).filter { !$0.isEmpty }.map { $0.outset(x: -0.01, y: -0.01) }
    for (index, frame) in frames.enumerated() {
      #expect(frame.intersection(layout.frame.outset(x: 0.01, y: 0.01)).width > frame.width - 0.01, "seed \(seed)")
      #expect(frame.maxY <= layout.frame.maxY, "seed \(seed)")
      #expect(frames[..<index].allSatisfy { $0.intersection(frame).isEmpty }, "seed \(seed)")
    }
    #expect(
      Drawing(layout).boxes.allSatisfy { layout.frame.outset(x: 1, y: 1).contains($0.frame.center) }, "seed \(seed)")
  }

  @Test func everyWordShowsOnceInsideItsLabelAndOverNoOther() throws {
    for seed in RandomText.seeds {
      var page = Page(random: RandomText(seed: seed))
      let text: AttributedText = HTMLText(source: page.blocks(depth: 2)).size(10)
      let prepared: PreparedText = try Renderer.shared.prepare(text)
      let width: Double = page.random.pick([300, 420, 900])
      let whole: TextLayout = try prepared.layout(width: width)
      let shown: String = whole.texts.joined().filter { !" \t•◦\u{200B}".contains($0) }
      #expect(shown == page.words.joined(), "seed \(seed)")
      #expect(try prepared.height(at: width) == whole.frame.height, "seed \(seed)")
      check(whole, seed: seed)
      check(try prepared.layout(), seed: seed)
      // A view measures its label, and then lays it out at the width that it took.
      let taken: Size = try prepared.size(at: width)
      #expect(try prepared.height(at: taken.width) <= taken.height + 0.01, "seed \(seed)")
      check(
        try layOut(text.writingMode(page.random.pick([.vertical, .verticalLeftToRight])), height: width), seed: seed)

      var fitting = TextFitting(maxLines: page.random.pick([0, 1, 3, 7]), minimumScale: page.random.pick([1, 1, 0.7]))
      fitting.exclusions = page.random.pick([[], [], [Exclusion(Rect(x: 0, y: 10, width: 60, height: 30))]])
      let cut: TextLayout = try prepared.layout(
        width: width, height: page.random.pick([nil, 60, 150]), fitting: fitting)
      let all: String = cut.texts.joined().filter { !" \t•◦\u{200B}".contains($0) }
      #expect(cut.isTruncated || all == shown, "seed \(seed)")
      #expect(cut.lines.last?.byteRange.upperBound ?? 0 == text.byteCount, "seed \(seed)")
      if fitting.exclusions.isEmpty { check(cut, seed: seed) }
    }
  }
}
