/// The glyphs of one line in logical order, gathered from the prepared text and shaped again where a cut needs it.
struct LineContent {
  /// The part of one stretch that is on the line.
  struct Piece: BitwiseCopyable {
    var start, end: Int
    var firstGlyph, endGlyph: Int
    var width: Fixed
    var tracking: Fixed
    var stretch: Int32
    /// An index into the flow's inserts, or -1 for the text itself.
    var insert: Int32
    var level: UInt8
    var kind: Stretch.Kind
  }

  static func defaultTabStop(after x: Fixed) -> Fixed {
    let interval: Fixed = 28 << 16
    return x + interval - (x % interval + interval) % interval
  }

  var pieces: [Piece] = []
  var glyphs: [ShapedGlyph] = []
  private var buffer: HarfBuzzBuffer?

  var width: Fixed { pieces.reduce(0) { $0 + $1.width } }

  /// Replaces the content with that of `line`.
  mutating func gather(_ line: LineSpan, of flow: borrowing TextFlow) {
    pieces.removeAll(keepingCapacity: true)
    glyphs.removeAll(keepingCapacity: true)
    append(line.head, of: flow.text)
    if line.insert >= 0 {
      let insert: Insert = flow.inserts[Int(line.insert)]
      append(insert.range, of: insert.text, insert: line.insert, raisedBy: insert.level & ~1)
    }
    append(line.tail, of: flow.text)
    if pieces.contains(where: { $0.kind == .tab || $0.tracking != 0 }) {
      dropOuterTracking()
      expandTabs(in: flow.text.paragraphs[flow.text.hardLines[line.hardLine].paragraph], from: line.indent)
    }
  }

  mutating func append(_ range: Range<Int>, of text: ShapedText, insert: Int32 = -1, raisedBy levels: UInt8 = 0) {
    guard !range.isEmpty else { return }
    var index: Int = text.stretchIndex(at: range.lowerBound)
    while index < text.stretches.count && text.stretches[index].start < range.upperBound {
      let stretch: Stretch = text.stretches[index]
      let (start, end): (Int, Int) = (max(stretch.start, range.lowerBound), min(stretch.end, range.upperBound))
      let (first, last): (TextUnit, TextUnit) = (text.units[start], text.units[end])
      let firstGlyph: Int = glyphs.count
      var width: Fixed = last.endX - first.x
      if stretch.kind == .text && (first.has(.unsafeToCut) || last.has(.unsafeToCut)) {
        width = reshape(start..<end, of: stretch, in: text)
      } else {
        text.glyphs.withUnsafeBufferPointer {
          glyphs += UnsafeBufferPointer(rebasing: $0[Int(first.glyph)..<Int(last.glyph)])
        }
        if end > start && last.has(.followsPairedGlyph) {
          glyphs[glyphs.count - 1].advance -= Int(last.kerning)
          glyphs[glyphs.count - 1].dx = 0
        }
      }
      pieces.append(
        Piece(
          start: start, end: end, firstGlyph: firstGlyph, endGlyph: glyphs.count, width: width,
          tracking: text.styles[Int(stretch.style)].tracking,
          stretch: Int32(truncatingIfNeeded: index), insert: insert, level: stretch.level &+ levels, kind: stretch.kind)
      )
      index += 1
    }
  }

  /// The text beyond the line stays as context, so that a word that is split keeps its joining.
  @inline(never)
  private mutating func reshape(_ range: Range<Int>, of stretch: Stretch, in text: ShapedText) -> Fixed {
    let buffer: HarfBuzzBuffer = self.buffer ?? HarfBuzzBuffer()
    self.buffer = buffer
    var raw: [RawGlyph] = []
    raw.reserveCapacity(range.count)
    let plan: ShapingPlan = text.plans[Int(stretch.plan)]
    buffer.shape(text.utf16, range: range, context: 0..<text.count, plan: plan, into: &raw)
    let first: Int = glyphs.count
    ShapedGlyph.append(
      raw, range: range, isRightToLeft: plan.isRightToLeft, style: text.styles[Int(stretch.style)], units: text.units,
      to: &glyphs)
    return glyphs[first...].reduce(0) { $0 + $1.advance }
  }

  /// Gives each tab the width that brings the text after it to its stop.
  mutating func expandTabs(in paragraph: borrowing ResolvedParagraph, from indent: Fixed) {
    var x: Fixed = indent
    for index in pieces.indices {
      defer { x += pieces[index].width }
      guard pieces[index].kind == .tab else { continue }
      let next: Int = paragraph.tabs.indices.partitionPoint { paragraph.tabs[$0].position > x }
      guard next < paragraph.tabs.count else {
        pieces[index].width = LineContent.defaultTabStop(after: x) - x
        continue
      }
      let (position, kind): (Fixed, TabStop.Kind) = paragraph.tabs[next]
      let following: Fixed = pieces[(index + 1)...].prefix { $0.kind != .tab }.reduce(0) { $0 + $1.width }
      pieces[index].width = max(position - x - (kind == .right ? following : kind == .center ? following / 2 : 0), 0)
    }
  }

  /// Puts the pieces in the order in which they stand from left to right (rule L2 of the bidi algorithm).
  mutating func reorder() {
    var level: UInt8 = pieces.reduce(0) { max($0, $1.level) }
    while level > 0 {
      var start: Int = 0
      while start < pieces.count {
        var end: Int = start
        while end < pieces.count && pieces[end].level >= level { end += 1 }
        for step in 0..<(end - start) / 2 { pieces.swapAt(start + step, end - 1 - step) }
        start = end + 1
      }
      level -= 1
    }
  }
}
