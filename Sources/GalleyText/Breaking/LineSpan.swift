/// One line, as ranges of the prepared text around an optional insert: a hyphen or a truncation token.
struct LineSpan: Sendable, BitwiseCopyable {
  var start: Int
  /// The end of what is shown before the insert.
  var visibleEnd: Int
  /// Where the next line starts.
  var end: Int
  /// What is shown after the insert, by head and middle truncation.
  var tailStart: Int = 0
  var tailEnd: Int = 0
  var hardLine: Int
  /// The break opportunity at which it ends or, where it splits a word, the next one.
  var lastBreak: Int
  var indent: Fixed
  var top: Fixed = 0
  var height: Fixed = 0
  var baseline: Fixed = 0
  /// An index into the flow's inserts, or -1.
  var insert: Int32 = -1
  var endsHardLine: Bool = false
  var splitsWord: Bool = false
  var isTruncated: Bool = false

  var head: Range<Int> { start..<visibleEnd }
  var tail: Range<Int> { tailStart..<tailEnd }
}

/// Text that is added to a line, prepared on its own.
struct Insert: Sendable {
  var text: ShapedText
  var range: Range<Int>
  var width: Fixed
  /// The bidi level at which it stands in its line.
  var level: UInt8
}
