/// The room that one line may take, along the direction of its text.
struct LineSlot: Equatable, BitwiseCopyable {
  /// The slot's distance from the edge of the box where the paragraph's lines start.
  var start: Length
  var length: Length

  var end: Length { start + length }

  func shortened(by amount: Length) -> LineSlot { LineSlot(start: start, length: length - amount) }

  /// What is left after `amount` is taken from its start.
  func advanced(by amount: Length) -> LineSlot { LineSlot(start: start + amount, length: length - amount) }
}

/// One line as breaking leaves it, before its glyphs are placed: ranges of the text around an optional insert.
package struct BrokenLine: BitwiseCopyable {
  var start: Int
  /// The end of what is shown before the insert.
  var visibleEnd: Int
  /// Where the next line starts.
  var end: Int
  /// What is shown after the insert, by head and middle truncation.
  var tailStart: Int = 0
  var tailEnd: Int = 0
  var slot: LineSlot
  /// `top`, `height` and `baseline` go across the direction of the text. Positions count from the edge of the box where
  /// the first line is.
  package var top: Length = .zero
  package var height: Length = .zero
  var baseline: Length = .zero
  /// For the last line of a table, how much further down the table ends.
  var clearance: Length = .zero
  var hardLine: IndexOf<HardLine>
  /// The break opportunity at which it ends or, where it splits a word, the next one.
  var lastBreak: IndexOf<BreakOpportunity>
  var insert: IndexOf<Insert>?
  var endsHardLine: Bool = false
  var splitsWord: Bool = false
  var isTruncated: Bool = false
  /// Whether it starts no tier: it is in that of the line before it, or beside other lines of its table.
  var isBeside: Bool = false

  var head: Range<Int> { start..<visibleEnd }
  var tail: Range<Int> { tailStart..<tailEnd }
  package var bottom: Length { top + height }
}

extension MeasuredParagraph {
  /// The slot of one of its lines in a box that is `width` wide.
  func slot(in width: Length, isFirst: Bool) -> LineSlot {
    let indent: Length = isFirst ? style.firstLineIndent : style.indent
    return LineSlot(start: indent, length: width - indent - style.trailingIndent)
  }
}
