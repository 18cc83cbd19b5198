/// The pieces of a line that has only text in one direction, from left to right, read where the text has them.
///
/// Most lines are such, and need not be gathered. The pieces index the text's own glyphs.
struct PlainLine: Sequence, IteratorProtocol {
  private let stretches: Rows<Stretch>
  private let settings: Rows<Setting>
  private let styles: BufferView<IndexOf<RunStyle>, SizedStyle>
  private let units: PerUnit<UnitEdge>
  private let level: UInt8
  /// What is left of the line, and the stretch at its left end.
  private var start, end: Int
  private var index: IndexOf<Stretch>
  let width: Length

  /// Nil where the line needs gathering.
  @inline(__always)
  init?(_ line: LineSpan, of text: MeasuredText) {
    units = text.measures.units
    guard text.shaped.lines[line.hardLine].isPlain, !text.needsGathering(line.hardLine), !line.isTruncated,
      line.insert == nil, line.start < line.visibleEnd, !units[line.start].isUnsafeToCut,
      !units[line.visibleEnd].isUnsafeToCut
    else { return nil }
    stretches = text.shaped.stretches
    settings = text.shaped.settings
    styles = text.measures.styles
    level = text.shaped.setting(of: text.shaped.lines[line.hardLine].firstStretch).level
    start = line.start
    end = line.visibleEnd
    index = text.shaped.stretch(at: level.isRightToLeft ? end &- 1 : start)
    width = units[end].endX - units[start].x
  }

  @inline(__always)
  mutating func next() -> LineContent.Piece? {
    guard start < end else { return nil }
    let own: IndexOf<Stretch> = index
    let first: Int = Swift.max(stretches[own].start, start)
    let last: Int = Swift.min(stretches[own].end, end)
    if level.isRightToLeft {
      end = first
      index = index.previous
    } else {
      start = last
      index = index.next
    }
    return LineContent.Piece(
      start: first, end: last, width: units[last].endX - units[first].x,
      sharedStyle: styles.borrow(settings[stretches[own].setting].style), firstGlyph: units[first].glyph,
      endGlyph: units[last].glyph, stretch: own, insert: nil, level: level, kind: .text)
  }
}
