/// Text broken into lines, with every glyph in its place. Positions are points, with y downwards.
public struct TextLayout: Sendable {
  /// One line.
  public struct Line: Hashable, Sendable {
    /// Its UTF-8 offsets in the text, with its trailing spaces and newline, and with anything that it hides.
    public let byteRange: Range<Int>
    /// The left edge.
    public let x: Double
    /// The width without trailing spaces.
    public let width: Double
    /// The top edge.
    public let top: Double
    /// The height of the line box. Ink may overhang it.
    public let height: Double
    /// The y of the baseline.
    public let baseline: Double
    /// Whether its paragraph runs right to left.
    public let isRightToLeft: Bool
    /// Whether it hides text.
    public let isTruncated: Bool
    /// Whether it ends inside a word, for lack of room.
    public let splitsWord: Bool
    /// Indices into the layout's runs.
    package let runs: Range<Int>
    let index: Int
  }

  /// The glyphs of one stretch on one line, from left to right.
  package struct GlyphRun: Sendable, BitwiseCopyable {
    /// Its units in the text that `source(of:)` gives.
    package var start, end: Int
    package var firstGlyph, endGlyph: Int
    package var x, width: Double
    package var stretch: Int32
    /// An index into the flow's inserts, or -1 for the text itself.
    package var insert: Int32
    var isRightToLeft: Bool
    /// Whether it is one space, which has no ink.
    package var isBlank: Bool
  }

  package struct PlacedGlyph: Sendable, BitwiseCopyable {
    package var x, y, advance: Double
    package var cluster: Int32
    package var id: UInt16
  }

  /// The lines, from the top.
  public let lines: [Line]
  /// The box that the lines were aligned in: as wide as was asked, and as tall as they are.
  public let frame: Rect
  package let runs: [GlyphRun]
  package let placed: [PlacedGlyph]
  let flow: TextFlow

  /// The whole text, with what is hidden.
  public var text: AttributedText { flow.text.source }
  /// Whether any text is hidden.
  public var isTruncated: Bool { flow.isTruncated }
  /// The factor by which the text was shrunk to fit.
  public var fontScale: Double { flow.text.fontScale }

  package var shaped: ShapedText { flow.text }

  /// Whether any span has paint beyond its colour.
  package var hasEffects: Bool {
    flow.text.spans.contains { $0.effects != nil }
      || flow.inserts.contains { $0.text.spans.contains { $0.effects != nil } }
  }

  package func source(of run: GlyphRun) -> ShapedText {
    run.insert < 0 ? flow.text : flow.inserts[Int(run.insert)].text
  }

  package init(_ flow: TextFlow, origin: Point, width: Double) {
    let text: ShapedText = flow.text
    let boxWidth: Fixed = flow.width == TextFlow.unbounded ? width.fixed : flow.width
    var lines: [Line] = []
    var runs: [GlyphRun] = []
    // Filling all at once is far quicker than run by run.
    let blank = PlacedGlyph(x: 0, y: 0, advance: 0, cluster: 0, id: 0)
    var placed = [PlacedGlyph](repeating: blank, count: flow.isTruncated ? 0 : text.glyphs.count)
    var placedCount: Int = 0
    var content = LineContent()
    lines.reserveCapacity(flow.lines.count)
    if !flow.isTruncated { runs.reserveCapacity(flow.lines.count + text.stretches.count) }
    content.glyphs.reserveCapacity(64)
    content.pieces.reserveCapacity(24)

    for (index, span) in flow.lines.enumerated() {
      let paragraph: ResolvedParagraph = text.paragraphs[text.hardLines[span.hardLine].paragraph]
      let room: Fixed = boxWidth - span.indent - paragraph.trailingIndent
      content.gather(span, of: flow)
      if paragraph.alignment == .justified && !span.endsHardLine {
        content.justify(adding: room - content.width, text: text)
      }
      content.reorder()
      let lineWidth: Fixed = content.width
      let left: Fixed =
        (paragraph.isRightToLeft ? paragraph.trailingIndent : span.indent)
        + paragraph.offset(forSlack: room - lineWidth)

      let firstRun: Int = runs.count
      var pen: Fixed = left
      for piece in content.pieces where piece.kind != .invisible {
        let source: ShapedText = piece.insert < 0 ? text : flow.inserts[Int(piece.insert)].text
        let baseline: Fixed =
          span.baseline - source.styles[Int(source.stretches[Int(piece.stretch)].style)].baselineOffset
        let isRightToLeft: Bool = piece.level & 1 == 1
        let count: Int = piece.endGlyph - piece.firstGlyph
        runs.append(
          GlyphRun(
            start: piece.start, end: piece.end, firstGlyph: placedCount, endGlyph: placedCount + count,
            x: origin.x + pen.points, width: piece.width.points, stretch: piece.stretch, insert: piece.insert,
            isRightToLeft: isRightToLeft, isBlank: piece.end - piece.start == 1 && source.utf16[piece.start] == 0x20))
        if placedCount + count > placed.count {
          placed += repeatElement(blank, count: placedCount + count - placed.count)
        }
        placed.withUnsafeMutableBufferPointer { placed in
          content.glyphs.withUnsafeBufferPointer { glyphs in
            var x: Fixed = pen
            for step in 0..<count {
              let glyph: ShapedGlyph = glyphs[isRightToLeft ? piece.endGlyph &- 1 &- step : piece.firstGlyph &+ step]
              placed[placedCount &+ step] = PlacedGlyph(
                x: origin.x + (x &+ Int(glyph.dx)).points, y: origin.y + (baseline &- Int(glyph.dy)).points,
                advance: glyph.advance.points, cluster: glyph.cluster, id: glyph.id)
              x &+= glyph.advance
            }
          }
        }
        pen += piece.width
        placedCount += count
      }
      lines.append(
        Line(
          byteRange: text.bytes(span.start..<span.end), x: origin.x + left.points, width: lineWidth.points,
          top: origin.y + span.top.points, height: span.height.points, baseline: origin.y + span.baseline.points,
          isRightToLeft: paragraph.isRightToLeft, isTruncated: span.isTruncated, splitsWord: span.splitsWord,
          runs: firstRun..<runs.count, index: index))
    }
    placed.removeLast(placed.count - placedCount)
    self.flow = flow
    self.lines = lines
    self.runs = runs
    self.placed = placed
    frame = Rect(x: origin.x, y: origin.y, width: width, height: flow.height)
  }
}

extension ResolvedParagraph {
  /// How far a line stands from the left of its room. One that is too wide keeps its start in view.
  fileprivate func offset(forSlack slack: Fixed) -> Fixed {
    switch slack < 0 ? .start : alignment {
    case .start, .justified: isRightToLeft ? slack : 0
    case .end: isRightToLeft ? 0 : slack
    case .left: 0
    case .right: slack
    case .center: slack / 2
    }
  }
}
