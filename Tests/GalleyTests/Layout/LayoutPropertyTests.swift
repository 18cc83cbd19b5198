import GalleyBook
import Testing

/// The layout rules, over random styled text in mixed scripts at random widths.
struct LayoutPropertyTests {
  private func forEachCase(_ body: (AttributedText, Double, inout RandomText, Comment) throws -> Void) rethrows {
    for seed in RandomText.seeds {
      var random = RandomText(seed: seed)
      let (text, width): (AttributedText, Double) = (random.styled(), random.number(in: 5...320))
      try body(text, width, &random, "seed \(seed)")
    }
  }

  /// Whether a line shows one grapheme cluster, which cannot be broken however narrow the box is. A hyphen may follow.
  private func isOneCluster(_ line: TextLayout.Line, of layout: TextLayout) -> Bool {
    let shown: [Character] = layout.text(of: line).filter { character in
      !character.unicodeScalars.allSatisfy { $0.properties.isDefaultIgnorableCodePoint || $0.value < 0x20 }
    }
    // Khmer's coeng stacks the next consonant in the same cluster. Swift's own rules are older than that.
    let starts: Int = shown.dropLast().count { $0.unicodeScalars.last != "\u{17D2}" } + 1
    return starts <= (shown.last == "-" ? 2 : 1)
  }

  @Test func linesTileTheTextStackAndFit() throws {
    try forEachCase { text, width, random, seed in
      let styled: AttributedText = text.alignment(random.pick(TextAlignment.allCases)).breaking(
        random.pick(LineBreaking.allCases))
      let prepared: PreparedText = try Renderer.shared.prepare(styled)
      let layout: TextLayout = try prepared.layout(width: width)
      var (byte, y): (Int, Double) = (0, 0)
      for line in layout.lines {
        #expect(line.byteRange.lowerBound == byte, seed)
        #expect(isClose(line.top, y), seed)
        #expect(line.x > -0.001 || isOneCluster(line, of: layout), seed)
        #expect(line.x + line.width < width + 0.001 || isOneCluster(line, of: layout), seed)
        #expect(layout.glyphs(in: line).allSatisfy { $0.cluster.map(line.byteRange.contains) ?? true }, seed)
        #expect(layout.text(of: line).last != " ", seed)
        #expect(!layout.glyphs(in: line).contains { $0.id == 0 }, seed)
        (byte, y) = (line.byteRange.upperBound, line.top + line.height)
      }
      #expect(byte == text.byteCount, seed)
      #expect(layout.visibleText == text.string, seed)
      #expect(isClose(try prepared.height(at: width), y), seed)
      #expect(try layOut(text, width: width).lines.count >= layout.lines.count, seed)
    }
  }

  @Test func textIsStableAtItsMeasuredWidth() throws {
    try forEachCase { text, width, _, seed in
      let prepared: PreparedText = try Renderer.shared.prepare(text)
      let measured: Double = min(try prepared.size(at: width).width, width)
      #expect(
        try prepared.layout(width: measured).lines.map(\.byteRange)
          == prepared.layout(width: width).lines.map(\.byteRange), seed)
      #expect(try prepared.layout(width: prepared.naturalWidth()).texts == prepared.layout().texts, seed)
      #expect(try !prepared.layout(width: prepared.narrowestWidth()).lines.contains(where: \.splitsWord), seed)
    }
  }

  @Test func paintNeverChangesLayout() throws {
    try forEachCase { text, width, random, seed in
      var painted: AttributedText = text
      let edges: [String.Index] = Array(text.string.unicodeScalars.indices)
      for _ in 0..<4 {
        let ends: [String.Index] = [random.pick(edges), random.pick(edges)].sorted()
        painted.updateAttributes(in: ends[0]..<ends[1]) {
          ($0.color, $0.underline, $0.highlight, $0.link) = (.blue, .wavy, .yellow, "u")
        }
      }
      let layouts: [TextLayout] = try [painted, text].map { try layOut($0, width: width) }
      #expect(layouts[0].allGlyphs == layouts[1].allGlyphs, seed)
    }
  }

  @Test func trailingSpacesHang() throws {
    try forEachCase { text, width, random, seed in
      let bare: AttributedText = (text + "end.").alignment(random.pick(TextAlignment.allCases))
      let layouts: [TextLayout] = try [bare + "    ", bare].map { try layOut($0, width: width) }
      #expect(layouts[0].allGlyphs == layouts[1].allGlyphs, seed)
    }
  }

  @Test func truncationTouchesOnlyTheLastLine() throws {
    try forEachCase { text, width, random, seed in
      let fitting = TextFitting(maxLines: random.pick([1, 2, 3]), truncation: random.pick(Truncation.allCases))
      let (whole, cut): (TextLayout, TextLayout) = (
        try layOut(text, width: width + 40), try layOut(text, width: width + 40, fitting)
      )
      let hidesText: Bool = whole.texts.dropFirst(fitting.maxLines).contains { !$0.isEmpty }
      #expect(cut.lines.count == min(whole.lines.count, fitting.maxLines), seed)
      #expect(cut.isTruncated == hidesText, seed)
      #expect(cut.lines.dropLast() == whole.lines.prefix(cut.lines.count - 1), seed)
      #expect(cut.lines.last?.byteRange.upperBound == text.byteCount, seed)
      guard hidesText, let last = cut.lines.last else { return }
      #expect(last.width <= width + 40.001, seed)
      guard !text.string.unicodeScalars.contains("…") else { return }
      #expect(cut.text(of: last).unicodeScalars.contains("…") == (fitting.truncation != .clip), seed)
      #expect(!cut.text(of: last).contains(" …"), seed)
    }
  }
}
